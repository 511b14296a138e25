//! NetHack's webs, leashes, ceilings and touch attacks, as the game has them, bugs included.
//!
//! A [`World`] is loaded from a scene once. Each step then changes it in place, gives its messages as small
//! values, and allocates nothing. A step's time follows its count of instructions, so small helpers are forced inline
//! and rare paths out of line.
//!
//! ```
//! use nh_touchstone_engine::World;
//! use scene::{Action, Direction, Random};
//!
//! let case = scene::file::read("map = '@\"'\nactions = [{ do = 'move', toward = 'east' }]")?;
//! let mut world = World::new(&case.scene);
//! world.step(Action::step(Direction::East), &mut Random::new(7))?;
//!
//! assert_eq!(world.text(&world.messages()[0]), "You stumble into a spider web!");
//! assert!((1..=2).contains(&world.scene().hero.stuck_turns));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ceiling;
mod cell;
mod creature;
mod edge;
mod erosion;
mod gear;
mod generation;
mod hero;
mod id;
mod items;
mod kill;
mod leash;
mod message;
mod movement;
mod naming;
mod noise;
mod patch;
mod placing;
mod senses;
mod touch;
mod traits;
mod traps;
mod untrap;
mod web;
mod world;

pub use edge::Engine;
pub use message::{Ceiling, Load, Maker, Message};
pub use naming::{Name, Whose};
pub use scene::Unsupported;
pub use world::{Answer, World};
