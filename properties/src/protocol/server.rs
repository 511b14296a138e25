//! Answers requests as one of our own subjects.

use std::io::{self, BufRead, Write};

use scene::{Dice, Odds, Random, Refusal, Roll, Rules};
use serde::Serialize;
use serde_json::json;

use super::{Greeting, Hello, Mode, Reply, Request, Run, VERSION};

/// Speaks the protocol until the input ends. A line that is not part of it is an error.
pub fn serve(
    rules: &mut dyn Rules,
    mode: Mode,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut lines = input.lines();
    let Some(first) = lines.next() else { return Ok(()) };
    serde_json::from_str::<Greeting>(&first?)?;
    send(
        &mut output,
        &Hello { protocol: VERSION, mode, abilities: rules.abilities(), unknown: Default::default() },
    )?;
    for line in lines {
        let request: Request = serde_json::from_str(&line?)?;
        send(
            &mut output,
            &answer(rules, &request).unwrap_or_else(|refusal| Reply::refusing(request.id, refusal)),
        )?;
    }
    Ok(())
}

fn send(output: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    output.write_all((serde_json::to_string(line)? + "\n").as_bytes())?;
    output.flush()
}

fn answer(rules: &mut dyn Rules, request: &Request) -> Result<Reply, Refusal> {
    let Request { id, scene, action, .. } = request;
    let case = scene::Case::new(scene.clone(), *action);
    case.validate().map_err(|problem| Refusal::CouldNotSetUp(problem.to_string()))?;
    if let Some(effort) = request.effort {
        let odds = Odds::of(effort, |dice| rules.step(scene, action, dice))?;
        return Ok(Reply {
            id: *id,
            runs: Run::all_of(&odds, scene),
            samples: odds.samples,
            ..Reply::default()
        });
    }
    let (before, mut runs) = (json!(scene), Vec::new());
    for tape in request.tapes.iter().flatten() {
        let mut dice = Tape { values: tape, asked: Vec::new(), beyond: Random::new(0) };
        let outcome = rules.step(scene, action, &mut dice);
        let run = if dice.asked.len() > tape.len() { Run::default() } else { Run::of(&outcome?, &before) };
        runs.push(Run { rolls: dice.asked, ..run });
    }
    for &seed in request.seeds.iter().flatten() {
        runs.push(Run::of(&rules.step(scene, action, &mut Random::new(seed.into()))?, &before));
    }
    Ok(Reply { id: *id, runs, ..Reply::default() })
}

/// Follows a tape, notes the first roll past its end, and then lets the step finish with any values.
struct Tape<'a> {
    values: &'a [u32],
    asked: Vec<Roll>,
    beyond: Random,
}

impl Dice for Tape<'_> {
    fn roll(&mut self, roll: Roll) -> u32 {
        let taped = self.values.get(self.asked.len()).copied().filter(|value| roll.values().contains(value));
        if self.asked.len() <= self.values.len() {
            self.asked.push(roll);
        }
        taped.unwrap_or_else(|| self.beyond.roll(roll))
    }
}
