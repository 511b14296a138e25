//! What the game does in a touch attack, where the page says nothing.

pub mod aim;
pub mod between_monsters;
pub mod by_hero;
pub mod cancellation;
pub mod effects;
pub mod holds;
pub mod on_hero;
pub mod pack;
pub mod passives;
