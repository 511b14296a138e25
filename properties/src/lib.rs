//! The harness: it draws scenes, compares a subject's odds with the model's, holds it to the laws, and
//! shrinks what differs. [`run`] does all of that, and gives a [`Report`].
//!
//! A port in Rust implements [`scene::Rules`], and calls [`assert_agrees`] from a test:
//!
//! ```
//! use nh_touchstone_properties::scene::*;
//! use nh_touchstone_properties::{Plan, assert_agrees};
//!
//! struct MyPort;
//!
//! impl Rules for MyPort {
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
//! assert_agrees(|| MyPort, &Plan::default());
//! ```
//!
//! One that rolls as NetHack does, with `dice.below(n)` for each `rn2(n)`, is checked as `|| Guided(MyPort)`. One that
//! owns its generator implements [`Port`] and keeps a [`DiceHandle`]. [`Check`] adds a baseline and reports.

pub mod compare;
pub mod inquiry;
pub mod present;
pub mod sequence;

// A check needs files, threads and processes, which the page does not have.
#[cfg(not(target_family = "wasm"))]
pub mod baseline;
#[cfg(not(target_family = "wasm"))]
pub mod check;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod generate;
#[cfg(not(target_family = "wasm"))]
pub mod laws;
#[cfg(not(target_family = "wasm"))]
mod pages;
#[cfg(not(target_family = "wasm"))]
pub mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod recording;
#[cfg(not(target_family = "wasm"))]
pub mod report;
#[cfg(not(target_family = "wasm"))]
pub mod shrink;
#[cfg(not(target_family = "wasm"))]
pub mod suite;

#[cfg(not(target_family = "wasm"))]
pub use check::{Check, Plan, Shard, assert_agrees, check, run};
pub use infer::{DiceHandle, Guided, Port, WithHandle};
pub use model::claims::Page;
#[cfg(not(target_family = "wasm"))]
pub use report::{Finding, Mismatch, Report, Standing, Status, Uncompared, sketch};
pub use scene;
