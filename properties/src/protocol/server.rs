//! Answers requests as one of our own subjects.

use std::io::{self, BufRead, Write};

use scene::{Dice, Odds, Outcome, Random, Refusal, Roll, Rules};
use serde::Serialize;
use serde_json::json;

use super::{Greeting, Hello, Mode, Reply, Request, Rolled, Run, VERSION};

/// Whether rules roll as NetHack does, so that their whole odds are to be inferred.
#[derive(Clone, Copy)]
pub struct RawDice(pub bool);

/// Speaks the protocol until the input ends. A line that is not part of it is an error.
pub fn serve(
    rules: &mut dyn Rules,
    mode: Mode,
    raw_dice: RawDice,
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
            &answer(rules, raw_dice, &request).unwrap_or_else(|refusal| Reply::refusing(request.id, refusal)),
        )?;
    }
    Ok(())
}

fn send(output: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    output.write_all((serde_json::to_string(line)? + "\n").as_bytes())?;
    output.flush()
}

fn answer(rules: &mut dyn Rules, RawDice(is_raw): RawDice, request: &Request) -> Result<Reply, Refusal> {
    let Request { id, scene, action, .. } = request;
    let case = scene::Case::new(scene.clone(), *action);
    case.validate().map_err(|problem| Refusal::CouldNotSetUp(problem.to_string()))?;
    if let Some(effort) = request.effort {
        let step = |dice: &mut dyn Dice| rules.step(scene, action, dice);
        let odds = if is_raw { infer::odds_of(effort, step) } else { Odds::of(effort, step) }?;
        let (runs, Odds { samples, inferred, cause, .. }) = (Run::all_of(&odds, scene), odds);
        return Ok(Reply { id: *id, runs, samples, inferred, cause, ..Reply::default() });
    }
    let before = json!(scene);
    let mut play = |tape: &[u32], seed: u32| {
        let mut dice = Tape { values: tape, rolls: Vec::new(), site: None, beyond: Random::new(seed.into()) };
        let outcome = rules.step(scene, action, &mut dice);
        (dice.rolls, outcome)
    };
    let run = |outcome: Result<Outcome, Refusal>| outcome.map(|outcome| Run::of(&outcome, &before));
    let runs: Result<_, _> = match (&request.tapes, &request.seeds) {
        (Some(tapes), Some(seeds)) => {
            let played = tapes.iter().zip(seeds).map(|(tape, &seed)| play(tape, seed));
            played.map(|(rolls, outcome)| Ok(Run { rolls, ..run(outcome)? })).collect()
        }
        (Some(tapes), None) => {
            let as_far_as_the_tape = |tape: &Vec<u32>| {
                let (rolls, outcome) = play(tape, 0);
                let run = if rolls.len() > tape.len() { Run::default() } else { run(outcome)? };
                let rolls = rolls.into_iter().map(|rolled| Rolled { value: None, site: None, ..rolled });
                Ok(Run { rolls: rolls.take(tape.len() + 1).collect(), ..run })
            };
            tapes.iter().map(as_far_as_the_tape).collect()
        }
        (None, seeds) => seeds.iter().flatten().map(|&seed| run(play(&[], seed).1)).collect(),
    };
    Ok(Reply { id: *id, runs: runs?, ..Reply::default() })
}

/// Follows a tape wherever its value is in range, and notes every roll.
struct Tape<'a> {
    values: &'a [u32],
    rolls: Vec<Rolled>,
    site: Option<String>,
    beyond: Random,
}

impl Dice for Tape<'_> {
    fn roll(&mut self, roll: Roll) -> u32 {
        let taped = self.values.get(self.rolls.len()).copied().filter(|value| roll.values().contains(value));
        let value = taped.unwrap_or_else(|| self.beyond.roll(roll));
        self.rolls.push(Rolled { roll, value: Some(value), site: self.site.take() });
        value
    }

    fn site(&mut self, name: &str) {
        self.site = Some(name.to_owned());
    }
}
