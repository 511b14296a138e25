//! What the game does with a pet, where the page says nothing.

pub mod roaming;
pub mod teleporting;
