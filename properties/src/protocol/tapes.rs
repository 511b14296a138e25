//! Enumerates a subject's roll paths from outside, a batch of tapes at a time.

use infer::{Die, culprits};
use scene::{Action, Dice, Effort, MAX_ROLLS, Odds, Random, Refusal, Roll, Scene, Weights};

use super::client::{BATCH, TWO_WAYS, text_of};
use super::{Remote, Run};

/// A sampled run that asks for more rolls than this is taken never to end.
const ENDLESS: usize = 2 * MAX_ROLLS;

/// The rolls so far on one path, with their values.
type Path = Vec<(Roll, u32)>;

/// How far a tape took the subject.
enum Reach {
    Finished(String),
    Asks(Roll),
}

pub fn odds(
    remote: &mut Remote,
    scene: &Scene,
    action: &Action,
    effort: Effort,
) -> Result<Odds<String>, Refusal> {
    let mut player = Player { remote, scene, action };
    match player.enumerate(effort.paths)? {
        Some(exact) => Ok(exact),
        None => player.sample(effort),
    }
}

struct Player<'a> {
    remote: &'a mut Remote,
    scene: &'a Scene,
    action: &'a Action,
}

impl Player<'_> {
    fn enumerate(&mut self, budget: u64) -> Result<Option<Odds<String>>, Refusal> {
        let (mut odds, mut weights) = (Odds::default(), Weights::default());
        let (mut open, mut paths) = (vec![Path::new()], 1);
        while !open.is_empty() {
            let batch = open.split_off(open.len().saturating_sub(BATCH));
            for (path, reach) in batch.iter().zip(self.play(&batch)?) {
                match reach {
                    Reach::Finished(run) => odds.add(run, &weights.of_path(path)),
                    Reach::Asks(roll) => {
                        paths += u64::from(roll.values().end() - roll.values().start());
                        if paths > budget || path.len() == MAX_ROLLS {
                            return Ok(None);
                        }
                        open.extend(roll.values().map(|value| [&path[..], &[(roll, value)]].concat()));
                    }
                }
            }
        }
        Ok(Some(odds))
    }

    fn sample(&mut self, effort: Effort) -> Result<Odds<String>, Refusal> {
        let (mut dice, mut runs, mut cause) = (Random::new(effort.seed), Vec::new(), None);
        // The first sample goes alone, so that a subject which rolls without end is found out cheaply.
        let rest = effort.samples as usize - 1;
        for size in [1].into_iter().chain((0..rest).step_by(BATCH).map(|done| BATCH.min(rest - done))) {
            let mut open = vec![Path::new(); size];
            while !open.is_empty() {
                let reaches = self.play(&open)?;
                for (mut path, reach) in std::mem::take(&mut open).into_iter().zip(reaches) {
                    match reach {
                        Reach::Finished(run) => {
                            let thrown = path.iter().map(|&(roll, _)| Die::new(roll, None));
                            cause = cause.or_else(|| culprits(thrown.map(|die| (die, die.width()))));
                            runs.push(Ok(run));
                        }
                        Reach::Asks(_) if path.len() == ENDLESS => {
                            return Err(self.remote.breach(&format!(
                                "it rolls without end: over {ENDLESS} rolls in one action; the guided mode has no limit"
                            )));
                        }
                        Reach::Asks(roll) => {
                            path.push((roll, dice.roll(roll)));
                            open.push(path);
                        }
                    }
                }
            }
        }
        let mut odds = Odds::from_samples::<Refusal>(runs.into_iter())?;
        odds.cause = cause;
        Ok(odds)
    }

    /// Plays each path's tape. The first is played twice, to catch chance that does not come from the tape.
    fn play(&mut self, paths: &[Path]) -> Result<Vec<Reach>, Refusal> {
        let tapes = paths
            .iter()
            .chain(&paths[..1])
            .map(|path| path.iter().map(|&(_, value)| value).collect())
            .collect();
        let mut runs = self.remote.ask(self.scene, self.action, |request| request.tapes = Some(tapes))?.runs;
        let again = runs.pop().expect("there is a run for each tape");
        let next = |run: &Run| run.rolls.get(paths[0].len()).map(|rolled| rolled.roll);
        let repeats = next(&again) == next(&runs[0]) && (next(&again).is_some() || again == runs[0]);
        let keeps_to = |(path, run): (&Path, &Run)| {
            path.iter().map(|(roll, _)| roll).eq(run.rolls.iter().take(path.len()).map(|rolled| &rolled.roll))
        };
        if !repeats || !paths.iter().zip(&runs).all(keeps_to) {
            return Err(self.remote.breach(TWO_WAYS));
        }
        let reach = |(path, run): (&Path, Run)| match run.rolls.get(path.len()) {
            None => Ok(Reach::Finished(text_of(run))),
            Some(rolled) => rolled.objection().map_or(Ok(Reach::Asks(rolled.roll)), Err),
        };
        paths
            .iter()
            .zip(runs)
            .map(reach)
            .collect::<Result<_, _>>()
            .map_err(|cause| self.remote.breach(&cause))
    }
}
