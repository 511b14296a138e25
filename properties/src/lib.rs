//! The harness: it draws scenes, compares a subject's odds with the model's, holds it to the laws, and
//! shrinks what differs. [`run`] does all of that, and gives a [`Report`].

pub mod blame;
pub mod compare;
pub mod fields;
pub mod generate;
pub mod judge;
pub mod laws;
pub mod protocol;
pub mod recording;
mod report;
mod run;
pub mod sequence;
pub mod shrink;
mod statistics;
mod summary;
pub mod table;
pub mod text;

pub use report::*;
pub use run::*;
pub use summary::sketch;
