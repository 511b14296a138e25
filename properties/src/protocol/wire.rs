//! What the lines hold.

use std::collections::BTreeMap;

use scene::{
    Abilities, Action, Effort, Fraction, Gap, Key, Odds, Open, Outcome, Refusal, Roll, Scene, Square, words,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The version of the protocol.
pub const VERSION: u32 = 1;

words!(
    /// How a subject answers.
    Mode, "mode" {
        /// With whole odds.
        Odds = "odds",
        /// By following tapes of rolls, while we enumerate.
        Tape = "tape",
        /// By whole runs that follow a tape as far as it goes, while we infer the odds.
        Guided = "guided",
        /// From seeds, which we can only sample.
        Seed = "seed",
    }
);

/// A line of Touchstone's protocol.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "it only gathers the schemas")]
enum Line {
    Greeting(Greeting),
    Hello(Box<Hello>),
    Request(Box<Request>),
    Reply(Reply),
}

/// The JSON Schema of every line.
pub fn schema() -> Value {
    schemars::schema_for!(Line).into()
}

/// Our first line.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Greeting {
    /// The version of the protocol that we speak.
    pub touchstone: u32,
}

/// The subject's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Hello {
    /// The version of the protocol that it speaks.
    pub protocol: u32,
    /// How it answers.
    pub mode: Mode,
    /// What it has.
    #[serde(flatten)]
    pub abilities: Abilities,
    /// Any other keys, which are a mistake.
    #[serde(flatten)]
    #[schemars(skip)]
    pub unknown: Map<String, Value>,
}

/// One question. It has `effort`, or `tapes`, `seeds` or both, by the subject's mode.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Request {
    /// A number that the reply repeats.
    pub id: u64,
    /// The scene, with every field given and only terrain on its map.
    pub scene: Scene,
    /// The action.
    pub action: Action,
    /// How much work the odds may take.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// For each run, the values of its first rolls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tapes: Option<Vec<Vec<u32>>>,
    /// For each run, a seed for the subject's own generator.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeds: Option<Vec<u32>>,
}

/// The answer to a request: its runs, or one reason why there are none.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// The request's number.
    pub id: u64,
    /// One for each tape or seed, in order, or one for each outcome of the odds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<Run>,
    /// How many samples the odds rest on, if they are sampled: no fewer than were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub samples: Option<u32>,
    /// The rolls that were the cause of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// How many random runs the odds were checked against, if they are inferred.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inferred: Option<u32>,
    /// Why the subject declines the scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsupported: Option<String>,
    /// Why it could not be brought into the scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub could_not_set_up: Option<String>,
    /// What went wrong inside it, if it can still say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crashed: Option<String>,
}

impl Reply {
    /// A reply with no runs.
    pub fn refusing(id: u64, refusal: Refusal) -> Self {
        let reply = Self { id, ..Self::default() };
        match refusal {
            Refusal::Unsupported(why) => Self { unsupported: Some(why), ..reply },
            Refusal::CouldNotSetUp(why) => Self { could_not_set_up: Some(why), ..reply },
            Refusal::Crashed(why) | Refusal::TimedOut(why) => Self { crashed: Some(why), ..reply },
        }
    }

    /// Its reason for having no runs.
    pub fn refusal(&self) -> Option<Refusal> {
        let unsupported = self.unsupported.clone().map(Refusal::Unsupported);
        self.crashed
            .clone()
            .map(Refusal::Crashed)
            .or(self.could_not_set_up.clone().map(Refusal::CouldNotSetUp))
            .or(unsupported)
    }
}

/// One roll of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rolled {
    /// What was rolled.
    #[serde(flatten)]
    pub roll: Roll,
    /// The value that was used, in the guided mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// The place in the subject's code that rolled it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
}

impl Rolled {
    /// The complaint against a roll that no dice can make, or a value that it does not have.
    pub(super) fn objection(&self) -> Option<String> {
        let is_possible = match self.roll {
            Roll::Below(limit) => limit > 0,
            Roll::Chance(ways, total) => total > 0 && ways <= total,
            Roll::Dice(count, sides) => {
                count == 0 || (1..=1000).contains(&sides) && count <= 100 && count * sides <= 5000
            }
        };
        (!is_possible || self.value.is_some_and(|value| !self.roll.values().contains(&value)))
            .then(|| format!("it asked for a roll that cannot be made: {}", json!(self)))
    }
}

/// What came of one tape or seed, or one outcome of the odds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Run {
    /// Its probability, in the odds mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<Fraction>,
    /// The rolls, in the guided and tape modes. In the tape mode, if they outrun the tape, nothing else is read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Rolled>,
    /// The messages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<String>,
    /// Whether the action used up a move. It did, unless this says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_passed: Option<bool>,
    /// The answer to a question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The squares that a creature might have been put on, for a subject that knows them all.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub allowed: BTreeMap<Key, Vec<Square>>,
    /// The fields that it does not vouch for. They follow from `limits`, and are not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<String>,
    /// The limits that leave those fields open. A port gives none.
    #[serde(skip_serializing_if = "Open::is_empty")]
    #[schemars(with = "Vec<Gap>")]
    pub limits: Open,
    /// What changed in the scene, as a JSON merge patch (RFC 7396). The whole scene will also do.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub changes: Map<String, Value>,
}

impl Run {
    /// An outcome, as changes to the JSON of the scene `before`.
    pub fn of(outcome: &Outcome, before: &Value) -> Self {
        Self {
            messages: outcome.messages.clone(),
            time_passed: (!outcome.time_passed).then_some(false),
            answer: outcome.answer.clone(),
            allowed: outcome.allowed.clone(),
            open: outcome.open.fields(),
            limits: outcome.open.clone(),
            changes: changes(before, json!(outcome.scene)),
            ..Self::default()
        }
    }

    /// Each outcome of the odds.
    pub fn all_of(odds: &Odds, before: &Scene) -> Vec<Self> {
        let before = json!(before);
        odds.iter()
            .map(|(outcome, probability)| Self {
                probability: Some(probability.clone()),
                ..Self::of(outcome, &before)
            })
            .collect()
    }

    /// The outcome that it describes.
    pub fn outcome(&self, before: &Scene) -> Result<Outcome, String> {
        let mut scene = before.clone();
        for (key, patch) in &self.changes {
            let bad = |error| format!("changes.{key}: {error}");
            // Most runs touch little, so only the part that is patched goes through JSON.
            match key.as_str() {
                "hero" => scene.hero = patched(&scene.hero, patch).map_err(bad)?,
                "monsters" if patch.is_object() => {
                    scene.monsters = patched(&scene.monsters, patch).map_err(bad)?
                }
                "traps" if patch.is_array() => scene.traps = Vec::deserialize(patch).map_err(bad)?,
                _ => scene = patched(&scene, &json!({ key: patch })).map_err(bad)?,
            }
        }
        if !scene.monsters.keys().eq(before.monsters.keys()) {
            return Err("changes.monsters: a monster is never added or removed; give it a fate".to_owned());
        }
        scene.tidy();
        let (messages, answer, allowed) = (self.messages.clone(), self.answer.clone(), self.allowed.clone());
        Ok(Outcome {
            messages,
            time_passed: self.time_passed.unwrap_or(true),
            answer,
            allowed,
            open: self.limits.clone(),
            scene,
        })
    }

    /// The odds that these runs describe.
    pub fn odds(runs: &[Self], samples: Option<u32>, before: &Scene) -> Result<Odds, String> {
        let mut odds = Odds::default();
        odds.samples = samples;
        for run in runs {
            odds.add(run.outcome(before)?, run.probability.as_ref().ok_or("an outcome has no probability")?);
        }
        match odds.that(|_| true) {
            _ if samples == Some(0) => Err("the odds rest on no samples".to_owned()),
            total if total == Fraction::ONE => Ok(odds),
            total => Err(format!("the probabilities add up to {total}")),
        }
    }
}

fn patched<T: Serialize + for<'a> Deserialize<'a>>(before: &T, patch: &Value) -> serde_json::Result<T> {
    let mut document = json!(before);
    json_patch::merge(&mut document, patch);
    serde_json::from_value(document)
}

/// The merge patch between two objects with the same keys.
fn changes(before: &Value, after: Value) -> Map<String, Value> {
    let Value::Object(after) = after else { return Map::new() };
    let changed = after.into_iter().filter(|(key, member)| before[key] != *member);
    changed
        .map(|(key, member)| {
            (key.clone(), if member.is_object() { changes(&before[&key], member).into() } else { member })
        })
        .collect()
}
