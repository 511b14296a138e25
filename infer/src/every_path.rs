//! Exact odds, where the roll paths are few. A whole run shows every roll on its path, so none is made in vain.

use scene::Weights;

use crate::player::{Player, Run, Runner, Shares, Stop};
use crate::wish::{Cell, Wish};

/// Gives `None` if there are over `most` paths, or if one run makes that very likely.
pub fn follow<P: Player>(runner: &mut Runner<P>, first: &Run, most: u64) -> Result<Option<Shares>, Stop> {
    const BATCH: usize = 64;
    let (mut shares, mut weights, mut paths) = (Shares::new(), Weights::default(), 1);
    // Each run goes with how many of its rolls were pinned. Its other rolls' other values are still to be followed.
    let (mut arrived, mut open) = (vec![(0, first.clone())], Vec::new());
    loop {
        for (pinned, run) in arrived {
            let widths = run.iter().map(|(name, _)| u64::from(name.die.width()));
            paths += widths.clone().skip(pinned).map(|width| width - 1).sum::<u64>();
            if paths > most || widths.fold(1, u64::saturating_mul) / 8 > most {
                return Ok(None);
            }
            for (place, (name, taken)) in run.iter().enumerate().skip(pinned) {
                let others = name.die.roll.values().filter(|&value| value != taken);
                open.extend(others.map(|value| (run.clone(), place, value)));
            }
            let path: Vec<_> = run.iter().map(|(name, value)| (name.die.roll, value)).collect();
            shares.push((run.result, weights.of_path(&path)));
        }
        if open.is_empty() {
            return Ok(Some(shares));
        }
        let batch = open.split_off(open.len().saturating_sub(BATCH));
        let wish = |(run, place, value): &(Run, usize, u32)| {
            Wish::lowest(
                Cell::default().pinning(run.iter().take(*place).chain([(run.rolls[*place].0, *value)])),
            )
        };
        let runs = runner.play(&batch.iter().map(wish).collect::<Vec<_>>())?;
        arrived = batch.iter().map(|(_, place, _)| place + 1).zip(runs).collect();
    }
}
