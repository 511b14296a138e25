//! What the pages take for granted. Where they are silent, the game's behaviour fills the gap.

pub mod aftermath;
pub mod bodies;
pub mod death;
pub mod erosion;
pub mod hero;
pub mod hunger;
pub mod items;
pub mod life;
pub mod looking;
pub mod names;
pub mod noise;
pub mod placing;
pub mod sight;
pub mod swapping;
pub mod traps;
pub mod walking;
