//! The harness: it draws scenes, compares a subject's odds with the model's, holds it to the laws, and
//! shrinks what differs. [`run`] does all of that, and gives a [`Report`].
//!
//! A port in Rust implements [`scene::Rules`], and calls [`assert_agrees`] from a test:
//!
//! ```
//! use nh_touchstone_properties::scene::*;
//! use nh_touchstone_properties::{Plan, assert_agrees};
//!
//! struct Port;
//!
//! impl Rules for Port {
//!     fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
//!         let Action::StartingKit { role } = *action else { unreachable!("nothing else is declared") };
//!         let leash = role == Role::Tourist && !dice.one_in(25) && dice.one_in(25);
//!         let answer = Some(if leash { "leash" } else { "no leash" }.to_owned());
//!         Ok(Outcome { answer, time_passed: false, ..Outcome::new(scene.clone()) })
//!     }
//!
//!     fn abilities(&self) -> Abilities {
//!         Abilities { actions: Some(Verb::StartingKit.into()), ..Abilities::default() }
//!     }
//! }
//!
//! assert_agrees(|| Port, &Plan::default());
//! ```

pub mod baseline;
pub mod blame;
pub mod change;
pub mod compare;
pub mod digest;
pub mod fields;
pub mod generate;
pub mod html;
pub mod judge;
pub mod junit;
pub mod laws;
mod plan;
pub mod protocol;
pub mod recording;
mod report;
mod run;
pub mod sequence;
pub mod sheet;
pub mod shrink;
mod statistics;
mod summary;
pub mod table;
mod tally;
pub mod text;

pub use model::claims::Page;
pub use plan::*;
pub use report::*;
pub use run::*;
pub use scene;
pub use summary::sketch;
