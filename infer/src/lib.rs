//! The odds of a subject that rolls as NetHack does.
//!
//! Such code cannot say that its `rn2(100)` is only a test, or that it feeds nothing reported, so its roll paths
//! multiply. Each roll of a run has a [`Name`], and the result is a function of independent values, one for each name.
//! That space is cut into cells within which probing finds one result, and the cells' probabilities are added up.
//! Nothing here knows the subject or the rules. `docs/inference.md` has the method and its limits.

mod cutting;
mod every_path;
mod guided;
mod handle;
mod inference;
mod loops;
mod name;
mod player;
mod tree;
mod wish;

use scene::{Dice, Effort, Odds, Random, Refusal};

pub use guided::{Guided, odds_of};
pub use handle::{DiceHandle, Port, WithHandle};
use inference::Inference;
pub use name::{Die, Name, Namer, Rolls, culprits};
pub use player::Player;
use player::{Runner, Stop};
pub use wish::Wish;

/// The odds of a step: exact if it has few roll paths, inferred if few runs will do, and otherwise sampled.
pub fn odds<P: Player>(player: &mut P, effort: Effort) -> Result<Odds<P::Result>, Refusal> {
    let allowance = Allowance::from(effort);
    let mut runner = Runner::new(player, allowance.runs, effort.seed);
    let mut splits = Vec::new();
    let mut work_out = || {
        let known = runner.play(&[Wish::lowest(Default::default())])?;
        if let Some(shares) = every_path::follow(&mut runner, &known[0], allowance.paths)? {
            return Ok((shares, None));
        }
        let tree = Inference::new(&mut runner, allowance, &mut splits).infer(known)?;
        Ok((tree.shares(), Some(allowance.checks)))
    };
    match work_out() {
        Ok((shares, inferred)) => {
            let mut odds = runner.into_odds(shares);
            odds.inferred = inferred;
            Ok(odds)
        }
        Err(Stop::Refused(refusal)) => Err(refusal),
        Err(Stop::GaveUp) => sample(player, effort, splits),
    }
}

/// The likeliest that a behaviour can be and still be missed, more than once in a hundred, by this many random runs.
pub fn could_have_missed(checks: u32) -> f64 {
    1.0 - 0.01_f64.powf(1.0 / f64::from(checks))
}

/// An effort that follows every path where this one could only infer, and that probes far more where it cannot.
pub fn deeper(effort: Effort) -> Effort {
    Effort {
        paths: effort.paths.saturating_mul(Allowance::DEARER),
        samples: effort.samples.max(2000).saturating_mul(10),
        seed: effort.seed.wrapping_add(1),
    }
}

/// What an effort allows.
#[derive(Clone, Copy)]
struct Allowance {
    /// Up to this many roll paths are all followed.
    paths: u64,
    /// After this many runs, the step is sampled.
    runs: u64,
    /// Inferred odds must foretell this many random runs in a row.
    checks: u32,
}

impl Allowance {
    /// Following a 25th of the usual paths costs about what checking an inference does.
    const DEARER: u64 = 25;
    const FEWEST_CHECKS: u32 = 100;
}

impl From<Effort> for Allowance {
    fn from(Effort { paths, samples, .. }: Effort) -> Self {
        let checks = (samples / 20).max(Self::FEWEST_CHECKS);
        Self { paths: paths.div_ceil(Self::DEARER), runs: paths.saturating_mul(5), checks }
    }
}

/// The cause is the dice that were split most or, if none was, the widest of the first run.
fn sample<P: Player>(player: &mut P, effort: Effort, splits: Vec<Die>) -> Result<Odds<P::Result>, Refusal> {
    const BATCH: u32 = 250;
    let (mut seeds, mut widest) = (Random::new(effort.seed), None);
    let batches = (0..effort.samples).step_by(BATCH as usize).map(|done| {
        let wishes = (0..BATCH.min(effort.samples - done)).map(|_| Wish::random(seeds.below(1 << 31)));
        let runs = player.play(&wishes.collect::<Vec<_>>())?;
        widest
            .get_or_insert_with(|| culprits(runs[0].0.iter().map(|(name, _)| (name.die, name.die.width()))));
        Ok(runs.into_iter().map(|(_, result)| result).collect::<Vec<_>>())
    });
    let samples = batches.flat_map(|batch| match batch {
        Ok(results) => results.into_iter().map(Ok).collect(),
        Err(refusal) => vec![Err(refusal)],
    });
    let mut odds = Odds::from_samples(samples)?;
    odds.cause = culprits(splits.into_iter().map(|die| (die, 1))).or(widest.flatten());
    Ok(odds)
}
