//! What the game does with traps and falling things, where the page says nothing.

pub mod chasms;
pub mod earth;
pub mod falling;
pub mod hero_traps;
pub mod monster_traps;
pub mod thrown;
