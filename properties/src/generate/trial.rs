//! Trial runs of the model, which tell whether a drawn scene is worth checking.

use model::Model;
use model::claims::Page;
use scene::{Case, Dice, Random, Roll, Rules};

/// A scene with no more roll paths than this is always kept.
const CHEAP: f64 = 32.0;
const PROBES: usize = 3;

/// Whether its first step uses a claim of the page. One that the model declines is kept, to be counted as
/// unsupported.
pub fn bears_on(page: Page, case: &Case) -> bool {
    let mut model = Model::corrected();
    model.step(&case.scene, &case.actions[0], &mut Random::new(0)).is_err()
        || model.reached.iter().any(|claim| claim.page() == page)
}

/// True with a chance of [`CHEAP`] over its first step's roll paths, which are guessed from the widest of a few.
pub fn is_affordable(case: &Case, seed: u64) -> bool {
    let (mut probe, mut widest) = (Probe { dice: Random::new(seed), branches: 1.0 }, 1.0);
    for _ in 0..PROBES {
        _ = Model::corrected().step(&case.scene, &case.actions[0], &mut probe);
        widest = std::mem::replace(&mut probe.branches, 1.0).max(widest);
        if widest == 1.0 {
            break;
        }
    }
    f64::from(probe.dice.below(1000)) < 1000.0 * CHEAP / widest
}

/// Dice that take each branch equally often. The product of the branches on a path then estimates the paths.
struct Probe {
    dice: Random,
    branches: f64,
}

impl Dice for Probe {
    fn roll(&mut self, roll: Roll) -> u32 {
        let (lowest, highest) = roll.values().into_inner();
        self.branches *= f64::from(highest - lowest + 1);
        lowest + self.dice.below(highest - lowest + 1)
    }

    fn any(&mut self, _count: u32) -> u32 {
        0
    }
}
