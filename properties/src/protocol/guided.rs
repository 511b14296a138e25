//! Steers a subject's whole runs from outside, so that its odds can be inferred.
//!
//! A wish names its rolls, and a tape can only count them. So each tape is a guess at which rolls will come, and is
//! mended and sent again where the guess was wrong.

use infer::{Die, Name, Namer, Player, Rolls, Wish};
use rustc_hash::FxHashMap;
use scene::{Action, Effort, Odds, Refusal, Scene};

use super::client::{TWO_WAYS, text_of};
use super::{Remote, Run};

/// After this many tapes for one wish, only what it cannot do without is put right.
const TRIES_AT_THE_WHOLE_WISH: u32 = 3;
/// No guess runs further ahead than this.
const LONGEST_GUESS: usize = 2000;

pub fn odds(
    remote: &mut Remote,
    scene: &Scene,
    action: &Action,
    effort: Effort,
) -> Result<Odds<String>, Refusal> {
    infer::odds(&mut Steered { remote, scene, action, first: None, next: FxHashMap::default() }, effort)
}

struct Steered<'a> {
    remote: &'a mut Remote,
    scene: &'a Scene,
    action: &'a Action,
    first: Option<Die>,
    /// The die that last came after each roll: with one value, and with any.
    next: FxHashMap<(Name, Option<u32>), Option<Die>>,
}

impl Player for Steered<'_> {
    type Result = String;

    fn play(&mut self, wishes: &[Wish]) -> Result<Vec<(Rolls, String)>, Refusal> {
        let is_first = self.next.is_empty();
        let mut played = vec![Default::default(); wishes.len()];
        // Each wish that is not yet met, with the rolls that are right so far.
        let mut open: Vec<(usize, Rolls)> = (0..wishes.len()).map(|index| (index, Rolls::new())).collect();
        for tries in 1.. {
            if open.is_empty() {
                break;
            }
            let tapes =
                open.iter().map(|(index, start)| (self.guess(&wishes[*index], start), wishes[*index].seed));
            let runs = self.run(tapes.collect())?;
            for ((index, start), (rolls, text)) in std::mem::take(&mut open).into_iter().zip(runs) {
                if !rolls.starts_with(&start) {
                    return Err(self.remote.breach(TWO_WAYS));
                }
                let wish = &wishes[index];
                let mended = |(place, &(name, value)): (usize, &(Name, u32))| {
                    let wished =
                        wish.value(name).filter(|&wished| wished != value && place >= start.len())?;
                    (tries < TRIES_AT_THE_WHOLE_WISH || !wish.allows(name, value))
                        .then(|| [&rolls[..place], &[(name, wished)]].concat())
                };
                match rolls.iter().enumerate().find_map(mended) {
                    Some(start) => open.push((index, start)),
                    None => played[index] = (rolls, text),
                }
            }
        }
        if let Some(run) = played.first().filter(|_| is_first) {
            self.repeat(run, wishes[0].seed ^ 1)?;
        }
        Ok(played)
    }
}

impl Steered<'_> {
    /// A tape that starts with these rolls, and goes on as the wish would if the rolls come as they last did.
    fn guess(&self, wish: &Wish, start: &Rolls) -> Vec<u32> {
        let (mut tape, mut namer) = (Vec::new(), Namer::default());
        // A value that strayed onto another die would load it.
        let mut coming = self.first.filter(|_| !wish.is_random());
        while let Some(die) = start.get(tape.len()).map(|(name, _)| name.die).or(coming) {
            let name = namer.next(die);
            let value = start.get(tape.len()).map(|&(_, value)| value).or(wish.value(name));
            tape.push(value.unwrap_or(die.roll.values().end() + 1));
            let after = self.next.get(&(name, value)).or(self.next.get(&(name, None)));
            coming = after.copied().flatten().filter(|_| tape.len() < start.len() + LONGEST_GUESS);
        }
        tape
    }

    /// A run's whole tape with another seed must give the same run, or chance is coming from elsewhere.
    fn repeat(&mut self, run: &(Rolls, String), seed: u32) -> Result<(), Refusal> {
        let again = self.run(vec![(run.0.iter().map(|&(_, value)| value).collect(), seed)])?;
        if again[0] == *run { Ok(()) } else { Err(self.remote.breach(TWO_WAYS)) }
    }

    fn run(&mut self, tapes: Vec<(Vec<u32>, u32)>) -> Result<Vec<(Rolls, String)>, Refusal> {
        let (tapes, seeds) = tapes.into_iter().unzip();
        let reply = self.remote.ask(self.scene, self.action, |request| {
            (request.tapes, request.seeds) = (Some(tapes), Some(seeds));
        })?;
        let runs: Result<_, String> =
            reply.runs.into_iter().map(|run| Ok((self.learn(&run)?, text_of(run)))).collect();
        runs.map_err(|cause| self.remote.breach(&cause))
    }

    /// Names a run's rolls, and notes which came after which.
    fn learn(&mut self, run: &Run) -> Result<Rolls, String> {
        let (mut rolls, mut namer) = (Rolls::new(), Namer::default());
        for rolled in &run.rolls {
            rolled.objection().map_or(Ok(()), Err)?;
            let value = rolled.value.ok_or("it listed a roll without the value that it used")?;
            rolls.push((namer.next(Die::new(rolled.roll, rolled.site.as_deref())), value));
        }
        let dice = rolls.iter().map(|(name, _)| Some(name.die)).chain([None]);
        self.first = dice.clone().next().flatten();
        for (&(name, value), next) in rolls.iter().zip(dice.skip(1)) {
            self.next.extend([((name, Some(value)), next), ((name, None), next)]);
        }
        Ok(rolls)
    }
}
