//! Odds in words: in full for snapshots, and boiled down for people.

pub mod answer;
pub mod change;
pub mod document;
pub mod grid;
pub mod json;
pub mod round;
pub mod summary;
pub mod sweep;
pub mod table;
pub mod text;
