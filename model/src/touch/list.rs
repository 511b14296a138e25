//! The page's list of who has a touch, and what kind.

use scene::{Harm, Method, Species};

use crate::claims::Claim;
use crate::claims::touch::*;

/// The entry of the page's list that this kind of touch comes under.
pub fn entry(species: Species, harm: Harm) -> Claim {
    match harm {
        _ if species.attack(Method::Touch).is_none() => ENGULF_BECOMES_TOUCH.into(),
        _ if species.symbol == 'b' => BLOBS,
        _ if species.is_any(&["guardian naga", "barrow wight", "ice devil"]) => NEW_TOUCHERS,
        Harm::Physical if species.symbol == 'L' => LICHES_BRUISE.into(),
        _ if species.symbol == 'L' => LICHES,
        Harm::Stoning => COCKATRICES,
        Harm::Sticking => STICKY_FUNGI,
        Harm::Physical if species.symbol == 'F' => STICKY_FUNGI,
        Harm::Physical => PYTHON_AND_GHOST,
        Harm::Sliming => GREEN_SLIME,
        Harm::Rust => RUST_MONSTER,
        Harm::DrainLife => WRAITH,
        Harm::Slowing | Harm::Paralysis => SKELETON_AND_SHADE,
        Harm::Wrap => EELS,
        Harm::Fire => SALAMANDER,
        Harm::Death => DEATH,
        _ => RIDERS_TOUCH_TWICE.into(),
    }
}
