//! What the game does with a pet or a leash, where the page says nothing.

pub mod generation;
pub mod roaming;
pub mod teleporting;
