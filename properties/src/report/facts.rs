//! What every form of report says of a run as a whole.

use itertools::Itertools;
use scene::{Abilities, ActionPart, Refusal, Ruleset, Verb};
use serde_json::{Value, json};

use super::{Assessments, Report, Standing, Status};
use crate::Shard;
use crate::baseline::Named;
use crate::present::text::{counted, grouped, listed, missed_by_inference};

/// A heading, and what is said under it.
type Fact = (&'static str, String);

impl Report {
    /// The first line: how much was checked, in each ruleset.
    pub(super) fn headline(&self) -> String {
        let share = |(index, (rules, verdicts)): (usize, (&Ruleset, &Assessments))| {
            let (agreeing, all) = (verdicts.count(Status::Agrees), verdicts.claims.len());
            let differ = if verdicts.count(Status::Differs) == 1 { "differs" } else { "differ" };
            let rest = [
                (Status::Differs, differ),
                (Status::InDoubt, "in doubt"),
                (Status::NotChecked, "not checked"),
            ];
            let rest = rest.into_iter().filter(|&(status, _)| verdicts.count(status) > 0);
            let rest: String =
                rest.map(|(status, words)| format!("; {} {words}", verdicts.count(status))).collect();
            let all = if index == 0 { counted(all as u64, "claim") } else { all.to_string() };
            format!("{agreeing} of {all}{rest} ({rules})")
        };
        let shares = self.verdicts.iter().enumerate().map(share).collect::<Vec<_>>().join(" | ");
        match self.standing() {
            _ if shares.is_empty() => format!("{} {}", self.subject, self.conclusion()),
            Standing::Agrees if self.differences.is_empty() => format!("{} agrees on {shares}", self.subject),
            _ => format!("{} {}. It agrees on {shares}", self.subject, self.conclusion()),
        }
    }

    /// What the run comes to, in words that follow the subject's name.
    pub(super) fn conclusion(&self) -> String {
        let new =
            self.differences.iter().filter(|difference| !difference.known).unique_by(|found| found.name());
        let (laws, claims): (Vec<_>, Vec<_>) = new.partition(|difference| difference.law.is_some());
        let (laws, claims) = (laws.len() as u64, claims.len() as u64);
        let lost = self.baseline.as_ref().map_or(0, |review| review.no_longer_checked.len() as u64);
        match self.standing() {
            Standing::Agrees if self.differences.is_empty() => {
                "agrees with the model where it was checked".to_owned()
            }
            Standing::Agrees => "differs from the model only as the baseline accepts".to_owned(),
            Standing::Differs => {
                let ways = [
                    (claims > 0).then(|| format!("differs from the model on {}", counted(claims, "claim"))),
                    (laws > 0).then(|| format!("breaks {}", counted(laws, "law"))),
                    (lost > 0).then(|| format!("is no longer checked on {}", counted(lost, "claim"))),
                ];
                ways.into_iter().flatten().collect::<Vec<_>>().join(" and ")
            }
            Standing::Broken if self.interrupted => {
                format!("was interrupted after {}", counted(self.scenes, "scene"))
            }
            Standing::Broken if self.abandoned => "kept failing, so the run was stopped".to_owned(),
            Standing::Broken if self.has_failures() => "failed on some scenes".to_owned(),
            Standing::Broken => {
                "was not checked: no scene that it answered could show a claim to be wrong".to_owned()
            }
        }
    }

    pub(super) fn settings(&self) -> String {
        let rules =
            if self.rules.len() == Ruleset::ALL.len() { "all".to_owned() } else { listed(self.rules) };
        let shard =
            if self.shard == Shard::default() { String::new() } else { format!(", shard {}", self.shard) };
        format!("rules {rules}, seed {}{shard}", self.seed)
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        let mut facts =
            [self.counts(), self.of_inference(), self.of_sampling(), self.of_baseline(), self.of_gaps()]
                .concat();
        facts.retain(|(_, fact)| !fact.is_empty());
        facts
    }

    fn counts(&self) -> Vec<Fact> {
        let those_met = |counts: &[(u64, &str)]| {
            listed(
                counts
                    .iter()
                    .filter(|(count, _)| *count > 0)
                    .map(|(count, what)| format!("{} {what}", grouped(*count))),
            )
        };
        let ways = those_met(&[
            (self.exact, "exact"),
            (self.inferred, "inferred"),
            (self.sampled, "sampled"),
            (self.unsupported, "unsupported"),
            (self.could_not_set_up, "could not be set up"),
            (self.crashed, "crashed"),
            (self.timed_out, "timed out"),
        ]);
        let share = self.shard.share(self.suite);
        let suite = match self.scenes {
            _ if self.suite == 0 => String::new(),
            taken if taken < share => format!("only {} of its {}", grouped(taken), counted(share, "scene")),
            all => format!("{}, then {} drawn", counted(share, "scene"), grouped(all - share)),
        };
        let by_rules =
            self.exact_by_rules.iter().map(|(rules, count)| format!("{} in {rules}", grouped(*count)));
        let (steps, left) = (grouped(self.steps), grouped(self.steps_not_taken));
        vec![
            ("scenes", format!("{}: {ways}", grouped(self.scenes))),
            ("suite", suite),
            (
                "short",
                if self.ran_out { "hardly any further scene is within what it declares" } else { "" }
                    .to_owned(),
            ),
            ("exact", listed(by_rules.filter(|_| self.rules.len() > 1))),
            ("steps", format!("{steps} compared, {left} left when their sequence ended")),
            ("open", self.left_open()),
            (
                "pages",
                those_met(&self.pages.iter().map(|(page, count)| (*count, page.word())).collect::<Vec<_>>()),
            ),
        ]
    }

    fn left_open(&self) -> String {
        let share = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
        let (all, quiet) =
            (share(self.open_steps, self.steps), share(self.open_quiet_steps, self.quiet_steps));
        match self.open_steps {
            0 => String::new(),
            _ => format!(
                "some field in {all:.1}% of steps, and {quiet:.1}% of those in which nobody dies, leaves or is caught"
            ),
        }
    }

    fn of_inference(&self) -> Vec<Fact> {
        let rarest = (self.inference_could_have_missed > 0.0)
            .then(|| missed_by_inference(self.inference_could_have_missed));
        rarest.map(|rarest| ("inference", format!("in any one step, {rarest}"))).into_iter().collect()
    }

    fn of_sampling(&self) -> Vec<Fact> {
        let (error, alarm) = ((100.0 * self.could_have_missed).ceil(), self.false_alarm_bound * 1.5);
        let mut causes: Vec<_> = self.sampled_for.iter().collect();
        causes.sort_by_key(|&(_, scenes)| std::cmp::Reverse(scenes));
        let causes = causes
            .iter()
            .take(3)
            .map(|(rolls, scenes)| format!("{} for: {rolls}", counted(**scenes, "scene")));
        let bounds = [
            (error > 0.0).then(|| {
                format!("could have missed an error of up to {error} percentage points in an outcome's odds")
            }),
            (alarm > 0.0).then(|| format!("the chance of any false alarm is under {alarm:.0e}")),
        ];
        bounds.into_iter().flatten().chain(causes).map(|fact| ("sampling", fact)).collect()
    }

    fn of_baseline(&self) -> Vec<Fact> {
        let Some(review) = &self.baseline else { return Vec::new() };
        let named = |Named { name, rules }: &Named| format!("{name} ({rules})");
        let known = self.differences.iter().filter(|difference| difference.known);
        let mut facts: Vec<Fact> =
            known.map(|difference| ("known", difference.name().to_owned())).sorted().dedup().collect();
        facts.extend(review.fixed.iter().map(|fixed| ("now fixed", named(fixed))));
        facts.extend(review.no_longer_checked.iter().map(|lost| ("no longer checked", named(lost))));
        if review.unseen > 0 && !self.updates_baseline {
            let scenes = counted(review.unseen, "scene");
            facts.push((
                "baseline",
                format!("has not seen {scenes} that differ as its own do; --update-baseline adds them"),
            ));
        }
        if !review.by_name_alone.is_empty() {
            let names = listed(&review.by_name_alone);
            facts.push(("baseline", format!("accepts by name alone: {names}")));
            facts.push((
                "baseline",
                "cannot catch another wrong answer under those, in any ruleset, or tell that one is fixed; a whole run \
                 with --update-baseline records their scenes"
                    .to_owned(),
            ));
        }
        facts
    }

    fn of_gaps(&self) -> Vec<Fact> {
        let unfollowed =
            self.unfollowed.iter().map(|why| ("not checked", format!("every branch of the actions: {why}")));
        let mut facts: Vec<Fact> = unfollowed.collect();
        if let Some(actions) = self.declared.actions.filter(|actions| actions.len() < Verb::ALL.len()) {
            let few = (1..Verb::ALL.len() / 2).contains(&actions.len());
            let named: Vec<&str> = if few { actions } else { !actions }.iter().map(Verb::word).collect();
            facts.push((
                "not checked",
                format!("{} {}", if few { "any action but" } else { "the actions" }, named.join(", ")),
            ));
        }
        if let Some(fields) = &self.declared.fields {
            facts.push(("not checked", format!("any field but {}", fields.join(", "))));
        }
        facts.extend(undeclared(&self.declared).into_iter().map(|gap| ("not checked", gap)));
        facts.extend(self.declared.other_facts.iter().map(|fact| ("other facts", fact.clone())));
        let declined = self.refusals.iter().filter_map(|entry| match &entry.refusal {
            Refusal::Unsupported(reason) => Some((entry, reason)),
            _ => None,
        });
        facts.extend(declined.take(3).map(|(entry, reason)| {
            let whose = if entry.by_model { " by the model" } else { "" };
            ("unsupported", format!("{}{whose}: {reason}", grouped(entry.scenes)))
        }));
        facts
    }
}

/// What a subject's parts, lacked fields and lists of things leave out, in lines that fit a report.
fn undeclared(Abilities { vocabulary, parts, lacks, only, except, .. }: &Abilities) -> Vec<String> {
    const FIELDS_IN_A_LINE: usize = 5;
    let entries = |table: Value| table.as_object().cloned().unwrap_or_default().into_iter();
    let names = |list: &Value| listed(list.as_array().into_iter().flatten().filter_map(Value::as_str));
    let part = |part: &ActionPart| {
        listed(entries(json!(part)).skip(1).map(|(key, value)| format!("{key} = {value}")))
    };
    let of_verb = |verb| parts.iter().filter(|part| part.verb == verb).map(part).join(" or ");
    let mut lines = parts
        .iter()
        .map(|part| part.verb)
        .unique()
        .map(|verb| format!("any {verb} but with {}", of_verb(verb)))
        .collect_vec();
    let is_behind = vocabulary.unwrap_or(1) < scene::VOCABULARY;
    lines.extend(
        is_behind.then(|| format!("what vocabulary {} adds: most items, races and doors", scene::VOCABULARY)),
    );
    lines.extend(lacks.chunks(FIELDS_IN_A_LINE).map(|fields| format!("the fields {}", listed(fields))));
    lines.extend(entries(json!(only)).map(|(sort, list)| match names(&list) {
        none if none.is_empty() => format!("scenes with {sort}"),
        names => format!("any {sort} but {names}"),
    }));
    let excepted = entries(json!(except)).map(|(sort, list)| (sort, names(&list)));
    lines.extend(
        excepted.filter(|(_, names)| !names.is_empty()).map(|(sort, names)| format!("the {sort} {names}")),
    );
    lines
}
