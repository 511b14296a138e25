//! A step as the model has it, in terms that can be compared between scenes.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use model::Model;
use model::claims::ClaimSet;
use scene::{Case, Effort, Fraction, Odds, Outcome, Rules};

use crate::features::Feature;
use properties::compare::effects::effects;
use properties::compare::fields::pattern_of;
use properties::generate::is_playable;
use properties::shrink::FAMILIAR;

/// A step with the model's odds.
pub struct Probe {
    pub case: Case,
    pub odds: Odds,
    pub used: ClaimSet,
    /// How many times the step was run.
    runs: u64,
    features: OnceLock<Vec<(String, Feature)>>,
    behaviour: OnceLock<Behaviour>,
}

/// One outcome's changes, whatever the scene: each field with what happens to it.
pub type Changes = Vec<(String, String)>;

/// What an action does, and how often.
pub type Behaviour = BTreeSet<(Changes, Fraction)>;

/// How far a scene is from plain, and then how long it takes.
pub type Cost = (usize, u64);

/// As in a default check.
pub const EFFORT: Effort = Effort { paths: 5000, samples: 2000, seed: 0 };

impl Probe {
    /// The first step of a case, if it can be played and has exact odds within this many roll paths.
    pub fn within(case: Case, paths: u64) -> Option<Self> {
        Self::with(case, Effort { paths, samples: 1, seed: 0 }).filter(|probe| probe.odds.is_exact())
    }

    pub fn new(case: Case) -> Option<Self> {
        Self::within(case, EFFORT.paths)
    }

    /// The same, sampled if it must be.
    pub fn by_any_means(case: Case) -> Option<Self> {
        Self::with(case, EFFORT)
    }

    fn with(mut case: Case, effort: Effort) -> Option<Self> {
        case.actions.truncate(1);
        case.tidy();
        is_playable(&case).then_some(())?;
        let (mut model, mut runs) = (Model::corrected(), 0);
        let odds = Odds::of(effort, |dice| {
            runs += 1;
            model.step(&case.scene, &case.actions[0], dice)
        });
        Some(Self {
            odds: odds.ok()?,
            used: model.reached,
            runs,
            case,
            features: OnceLock::new(),
            behaviour: OnceLock::new(),
        })
    }

    /// A neighbouring case. One with far more paths than this is not worth the time.
    pub fn near(&self, case: Case) -> Option<Self> {
        Self::within(case, (4 * self.runs).clamp(200, EFFORT.paths))
    }

    /// Each feature of its scene, with its name.
    pub fn features(&self) -> impl Iterator<Item = &(String, Feature)> {
        let named = |feature: Feature| (feature.name(&self.case), feature);
        self.features.get_or_init(|| Feature::all(&self.case.scene).into_iter().map(named).collect()).iter()
    }

    /// A partial port is least likely to have forms and steeds.
    pub fn cost(&self) -> Cost {
        let (scene, hero) = (&self.case.scene, &self.case.scene.hero);
        let exotic = usize::from(hero.form.is_some()) + usize::from(hero.riding.is_some());
        let unfamiliar = scene.cast().filter(|species| !species.is_any(&FAMILIAR)).count();
        let things = self.features().count()
            + 2 * scene.monsters.len()
            + scene.traps.len()
            + 3 * exotic
            + 2 * unfamiliar;
        (things + self.runs.ilog(8) as usize, self.runs)
    }

    pub fn behaviour(&self) -> &Behaviour {
        self.behaviour.get_or_init(|| {
            let (scene, before) = (&self.case.scene, Outcome::new(self.case.scene.clone()));
            let changes = |outcome: &Outcome| -> Changes {
                // A monster that changes species is called by both names.
                let mut named = Cow::Borrowed(scene);
                for (key, new) in outcome
                    .scene
                    .monsters
                    .iter()
                    .filter(|(key, new)| new.species != scene.monsters[key].species)
                {
                    named.to_mut().monsters.insert(key.to_ascii_uppercase(), new.clone());
                }
                effects(&before, outcome).iter().map(|effect| effect.relative(&named)).collect()
            };
            self.odds
                .project(changes)
                .iter()
                .map(|(changes, share)| (changes.clone(), share.clone()))
                .collect()
        })
    }

    /// Whether it uses the same claims as another, to the same effect.
    pub fn does_as(&self, other: &Self) -> bool {
        self.used == other.used && self.behaviour() == other.behaviour()
    }

    /// Whether it has the same messages as another, down to the monsters' names.
    pub fn says_as(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|probe| probe.odds.project(|outcome| outcome.messages.clone()));
        ours == theirs
    }

    /// The fields in which other odds for this step differ, each taken alone.
    pub fn fields_at_odds_with(&self, other: &Odds) -> BTreeSet<String> {
        if self.odds == *other {
            return BTreeSet::new();
        }
        let before = Outcome::new(self.case.scene.clone());
        let shares = |odds: &Odds| {
            let mut shares = Odds::default();
            for (outcome, share) in odds.iter() {
                effects(&before, outcome)
                    .into_iter()
                    .for_each(|effect| shares.add((effect.field, effect.after), share));
            }
            shares
        };
        let (ours, theirs) = (shares(&self.odds), shares(other));
        let differing =
            ours.results().chain(theirs.results()).filter(|key| ours.of_result(key) != theirs.of_result(key));
        differing.map(|(field, _)| pattern_of(field)).collect()
    }

    /// The fields that a port which ignores a feature gets wrong, or `None` if the step makes no sense without it.
    pub fn turns_on(&self, feature: &Feature) -> Option<BTreeSet<String>> {
        let forgetful = self.near(feature.taken_from(&self.case)?)?;
        let reported = forgetful.odds.project(|outcome| {
            let mut outcome = outcome.clone();
            feature.put_in(&mut outcome.scene);
            outcome
        });
        Some(self.fields_at_odds_with(&reported))
    }
}

/// What can happen at all: each field that changes, with its new value unless that is a number, and each message.
pub fn possibilities(behaviour: &Behaviour) -> BTreeSet<String> {
    let told = |(field, change): &(String, String)| -> Vec<String> {
        let without_numbers = |text: &str| text.replace(|letter: char| letter.is_ascii_digit(), "");
        match field.as_str() {
            "messages" => {
                let messages: Vec<String> = serde_json::from_str(change).unwrap_or_default();
                messages.iter().map(|message| format!("{:?}", without_numbers(message))).collect()
            }
            _ if change.starts_with(['[', '+', '-']) || field.ends_with(".species") => vec![field.clone()],
            _ => vec![format!("{field} = {}", without_numbers(change))],
        }
    };
    behaviour.iter().flat_map(|(changes, _)| changes).flat_map(told).collect()
}
