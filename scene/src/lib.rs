//! Touchstone's shared vocabulary. It holds facts and formats, and no rule of the pages. The few other rules that
//! both sides must share are in [`givens`].
//!
//! A step is `(scene, action, dice) -> outcome`: see [`Rules`]. Running a step once for every roll path
//! gives its exact [`Odds`], and anything that can give odds is a [`Subject`].

#[macro_use]
mod words;

mod abilities;
mod action;
mod coverage;
mod dice;
mod differences;
pub mod file;
mod fraction;
pub mod givens;
mod hero;
mod item;
mod limit;
mod map;
mod monster;
mod odds;
mod open;
mod outcome;
mod paths;
mod place;
mod race;
mod role;
mod scene;
mod schema;
mod scope;
mod species;
mod strength;
mod subject;
mod trap;
mod validate;
mod vocabulary;

pub use abilities::*;
pub use action::*;
pub use coverage::*;
pub use dice::*;
pub use differences::*;
pub use fraction::*;
pub use hero::*;
pub use item::*;
pub use limit::*;
pub use map::*;
pub use monster::*;
pub use odds::*;
pub use open::*;
pub use outcome::*;
pub use paths::*;
pub use place::*;
pub use race::*;
pub use role::*;
pub use scene::*;
pub use species::*;
pub use strength::*;
pub use subject::*;
pub use trap::*;
pub use validate::*;
pub use vocabulary::*;
pub use words::*;
