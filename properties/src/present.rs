//! Odds in words: in full for snapshots, and boiled down for people.

pub mod change;
pub mod grid;
pub mod round;
pub mod summary;
pub mod table;
pub mod text;
