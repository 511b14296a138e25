//! Finds the claim that a difference belongs under. It looks at one scene alone, so that the answer does
//! not depend on what else a run has met.

use model::claims::{Claim, ClaimSet, Erratum};
use model::{Checkpoint, Model};
use scene::{Action, Effort, Odds, Outcome, Scene, Subject};

use crate::compare::fields::{Fields, OPEN};
use crate::compare::{agree, differing_fields, views};

/// A step on which a subject differs from the model.
pub struct Dispute<'a> {
    /// The scene.
    pub scene: &'a Scene,
    /// The action.
    pub action: &'a Action,
    /// The effort that the model's odds took.
    pub effort: Effort,
    /// The claims that the model used.
    pub reached: ClaimSet,
    /// The model's odds.
    pub expected: &'a Odds,
    /// The subject's.
    pub got: &'a Odds,
    /// The fields that the subject reports.
    pub declared: Option<&'a [String]>,
}

/// One of the model's roll paths: its end, and the claims on the way.
type Trace = (Fields, Vec<(Claim, Fields)>);

impl Dispute<'_> {
    /// The claims to report it under, of which there is at least one, and whether the subject does just what the pages
    /// wrongly say of them. A plain step uses none, and goes under the claim that it takes a web to stop one.
    pub fn blame(&self) -> (Vec<Claim>, bool) {
        let errata = self.mistakes_of_the_page();
        if !errata.is_empty() {
            return (errata.into_iter().map(Claim::from).collect(), true);
        }
        let claim = self.claim_in_force().or(self.reached.iter().next());
        (vec![claim.unwrap_or(model::claims::web::PREVENTS_MOVEMENT)], false)
    }

    /// The one erratum that the subject lacks, if it does just what the model does without it. If it does
    /// what the pages say, then every erratum that matters here.
    fn mistakes_of_the_page(&self) -> Vec<Erratum> {
        let reads_as = |mut model: Model, odds: &Odds| {
            let reading = model.odds(self.scene, self.action, self.effort);
            reading.is_ok_and(|reading| agree(&reading, odds, self.declared))
        };
        let met = || self.reached.iter().filter_map(Claim::erratum);
        let mut matter: Vec<Erratum> =
            met().filter(|&erratum| !reads_as(Model::without([erratum]), self.expected)).collect();
        if let Some(&alone) = matter.iter().find(|&&erratum| reads_as(Model::without([erratum]), self.got)) {
            return vec![alone];
        }
        if !reads_as(Model::as_written(), self.got) {
            return Vec::new();
        }
        // Two may matter only together, and then correcting either one changes what the pages say.
        if matter.is_empty() {
            let all_but = |erratum| Model::without(Erratum::all().filter(|&other| other != erratum));
            matter.extend(met().filter(|&erratum| !reads_as(all_but(erratum), self.got)));
        }
        matter
    }

    /// The claim that the model was following when it made the first change that the subject did not.
    fn claim_in_force(&self) -> Option<Claim> {
        let [expected, got] = views(self.expected, self.got, self.declared);
        let traces = self.traces()?;
        let lacking = |trace: &&Trace| got.of_result(&trace.0) < expected.of_result(&trace.0);
        let novel: Vec<&Fields> =
            got.results().filter(|fields| expected.results().all(|known| known != *fields)).collect();
        let pairs = traces
            .results()
            .filter(lacking)
            .flat_map(|trace| novel.iter().map(move |&fields| (trace, fields)));
        if let Some((trace, fields)) =
            pairs.take(10_000).min_by_key(|(trace, fields)| distance(&trace.0, fields))
        {
            let fields_at_odds = differing_fields(&expected, &got);
            return first_departure(trace, fields, &fields_at_odds);
        }
        // The same outcomes with other odds: the claim at which a path with too little parts from one with
        // too much, or else the last of a path that the subject never takes.
        let surplus = traces.results().filter(|trace| got.of_result(&trace.0) > expected.of_result(&trace.0));
        let short = traces.results().find(lacking)?;
        let shared =
            |other: &Trace| short.1.iter().zip(&other.1).take_while(|(one, other)| one == other).count();
        let parting = surplus.map(shared).max().unwrap_or(short.1.len());
        short.1[..parting].last().map(|(claim, _)| *claim)
    }

    fn traces(&self) -> Option<Odds<Trace>> {
        let (model, fields) =
            (Model::corrected(), |outcome: &Outcome| Fields::vouched(outcome, self.declared));
        let effort = Effort { paths: self.effort.paths.min(2000), samples: 200, ..self.effort };
        let paths = Odds::of(effort, |dice| {
            let (outcome, checkpoints) = model.trace(self.scene, self.action, dice)?;
            let checkpoints = checkpoints.into_iter().map(|Checkpoint { claim, before }| (claim, before));
            Ok::<_, scene::Refusal>((outcome, checkpoints.collect::<Vec<_>>()))
        });
        let way = |checkpoints: &[(Claim, Outcome)]| {
            checkpoints.iter().map(|(claim, before)| (*claim, fields(before))).collect()
        };
        Some(paths.ok()?.project(|(outcome, checkpoints)| (fields(outcome), way(checkpoints))))
    }
}

fn messages(fields: &Fields) -> Vec<String> {
    serde_json::from_str(fields.get("messages")).unwrap_or_default()
}

/// Outcomes are near if few fields differ, and nearer for each message that they start with in common.
fn distance(one: &Fields, other: &Fields) -> (usize, std::cmp::Reverse<usize>) {
    let common = messages(one).iter().zip(messages(other)).take_while(|(one, other)| *one == other).count();
    (one.changed_from(other).count(), std::cmp::Reverse(common))
}

/// The first claim of a path under which the model did something that is not in the subject's outcome. If
/// the subject only did more, it is the path's last.
fn first_departure((end, checkpoints): &Trace, got: &Fields, at_odds: &[String]) -> Option<Claim> {
    let said = messages(got);
    let wrong: Vec<&str> = end
        .changed_from(got)
        .filter(|name| end.get(name) != OPEN)
        .filter(|name| at_odds.is_empty() || at_odds.iter().any(|other| other == name))
        .collect();
    let afters = checkpoints.iter().skip(1).map(|(_, before)| before).chain([end]);
    let departs = |((_, before), after): &(&(Claim, Fields), &Fields)| {
        wrong.iter().any(|&name| match name {
            "messages" => !said.starts_with(&messages(after)),
            _ => before.get(name) != after.get(name),
        })
    };
    let place = checkpoints
        .iter()
        .zip(afters)
        .position(|step| departs(&step))
        .or(checkpoints.len().checked_sub(1))?;
    // A claim about a message is to blame only for its words. If more differs, the rule that led to it is.
    let only_words = wrong == ["messages"] && said.len() == messages(end).len();
    let mut so_far = checkpoints[..=place].iter().rev();
    so_far
        .find(|(claim, _)| only_words || !claim.id().contains("/message-"))
        .or(checkpoints.get(place))
        .map(|(claim, _)| *claim)
}
