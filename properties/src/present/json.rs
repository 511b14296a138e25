//! Answers as JSON.

use scene::{Case, Fraction, Odds, Outcome, file};
use serde_json::{Value, json};

use crate::present::round::attacks_left_out;
use crate::sequence::{Answer, Ending, Outcomes, Sweep, Trial, Verdict, square_of_trap};

/// The answer about a case.
pub fn answer(case: &Case, answer: &Answer) -> Value {
    let mut document = match &answer.outcomes {
        Outcomes::Whole(odds) => {
            graded(odds, |outcome, probability| whole(outcome, probability, &answer.left_out))
        }
        Outcomes::Asked { fields, goal, endings, mean_tries, .. } => {
            let mut document = graded(endings, |ending, probability| asked(ending, probability, fields));
            document["asked"] = json!(fields);
            if let Some(goal) = goal {
                let share = |verdict| endings.that(|ending| ending.verdict == Some(verdict));
                document["until"] = json!({
                    "goal": goal.to_string(),
                    "met": share(Verdict::Yes),
                    "unmet": share(Verdict::No),
                    "open": share(Verdict::Open),
                    "mean_tries": mean_tries,
                });
            }
            document
        }
    };
    document["left_out"] = json!(answer.left_out);
    document["reasons"] = json!(answer.reasons);
    document["attacks_left_out"] = json!(attacks_left_out(case));
    document
}

/// The answer for each value of a field.
pub fn sweep(sweep: &Sweep) -> Value {
    let entry = |trial: &Trial| {
        let mut entry = match &trial.answer {
            Ok(told) => answer(&trial.case, told),
            Err(reason) => json!({ "unsupported": reason }),
        };
        entry["value"] = trial.value.as_str().into();
        entry
    };
    let values: Value = sweep.trials.iter().map(entry).collect();
    json!({ "field": sweep.field, "partial": sweep.is_partial, "values": values })
}

fn graded<T>(odds: &Odds<T>, outcome: impl Fn(&T, &Fraction) -> Value) -> Value {
    let outcomes: Value = odds.iter().map(|(result, probability)| outcome(result, probability)).collect();
    json!({ "exact": odds.is_exact(), "inferred": odds.inferred, "samples": odds.samples, "outcomes": outcomes })
}

fn whole(outcome: &Outcome, probability: &Fraction, left_out: &[&str]) -> Value {
    let mut scene = file::drawn(&outcome.scene);
    for (table, key) in left_out.iter().filter_map(|name| name.split_once('.')) {
        scene[table].as_object_mut().expect("it is a table").shift_remove(key);
    }
    json!({
        "probability": probability,
        "messages": outcome.messages,
        "time_passed": outcome.time_passed,
        "answer": outcome.answer,
        "allowed": outcome.allowed,
        "open": outcome.open.fields(),
        "limits": outcome.open,
        "scene": scene,
    })
}

/// It has the keys of a whole outcome, with only the fields that were asked for and are known.
fn asked(ending: &Ending, probability: &Fraction, fields: &[String]) -> Value {
    let unknown = fields.iter().zip(&ending.values).filter(|(_, value)| value.is_none());
    let mut outcome = json!({
        "probability": probability,
        "messages": [],
        "time_passed": null,
        "answer": null,
        "allowed": {},
        "open": unknown.map(|(name, _)| name).collect::<Vec<_>>(),
        "limits": ending.open,
        "scene": {},
    });
    for (name, value) in fields.iter().zip(&ending.values) {
        if let Some(value) = value {
            *place_of(name, &mut outcome) = serde_json::from_str(value).expect("a field is JSON");
        }
    }
    if let Some(verdict) = ending.verdict {
        outcome["met"] = json!((verdict != Verdict::Open).then_some(verdict == Verdict::Yes));
    }
    outcome
}

/// Where a field goes in an outcome. Traps are a list, in which each has its square.
fn place_of<'a>(name: &str, outcome: &'a mut Value) -> &'a mut Value {
    if matches!(name, "time_passed" | "answer") {
        return &mut outcome[name];
    }
    let Some((at, (_, key))) = square_of_trap(name).zip(name.rsplit_once('.')) else {
        return name.split('.').fold(&mut outcome["scene"], |table, key| &mut table[key]);
    };
    let scene = outcome["scene"].as_object_mut().expect("it is a table");
    let traps = scene.entry("traps").or_insert(json!([])).as_array_mut().expect("it is a list");
    let index = traps.iter().position(|trap| trap["at"] == json!(at)).unwrap_or_else(|| {
        traps.push(json!({ "at": at }));
        traps.len() - 1
    });
    &mut traps[index][key]
}
