//! NetHack's webs, leashes, ceilings and touch attacks, as the game has them, bugs included.
//!
//! A [`World`] is loaded from a scene once. Each step then changes it in place, gives its messages as small
//! values, and allocates nothing. A step's time follows its count of instructions, so small helpers are forced inline
//! and rare paths out of line.
//!
//! This file is the registry of pages: their modules, their messages, and the rule for each action.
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

#[macro_use]
mod message;

mod ceiling;
mod leash;
mod swapping;
mod touch;
mod web;

mod appetite;
mod board;
mod cell;
mod creature;
mod edge;
mod erosion;
mod floor;
mod gear;
mod hero;
mod id;
mod items;
mod kill;
mod life;
mod movement;
mod naming;
mod noise;
mod open;
mod patch;
mod placing;
mod senses;
mod traits;
mod traps;
mod watched;
mod world;

use scene::{Action, Dice, Spell};

pub use edge::Engine;
pub use message::{Ceiling, Load, Maker, Message};
pub use naming::{Name, Whose};
pub use scene::Unsupported;
pub use world::{Answer, World};

gather_wording!([message web leash ceiling touch]);

impl World {
    #[inline(always)]
    fn act(&mut self, action: Action, dice: &mut (impl Dice + ?Sized)) -> Result<(), Unsupported> {
        match action {
            Action::Move { toward, who: None } => self.walk(toward, dice),
            Action::Move { toward, who: Some(key) } => self.monster_walks(self.find(key)?, toward, dice),
            Action::Spin {} => self.spin(dice),
            Action::Untrap { toward } => self.untrap(toward, dice),
            Action::Fight { toward } => self.fight_web(toward, dice),
            Action::Burn { toward } => self.burn(toward),
            Action::Zap { item, toward } => self.zap(item, toward, dice),
            Action::Quaff { item } => self.quaff(item, dice),
            Action::Apply { .. } if self.lacks_hands_to_apply() => self.say_why_not(Message::NoHands),
            Action::Apply { item, toward } => self.apply(item, toward, dice),
            Action::Unleash { pet, toward } => self.take_leash_off(self.find(pet)?, toward, dice),
            Action::DropLeash { pet } => self.drop_leash(self.find(pet)?),
            Action::Roam { who } => self.roam(self.find(who)?, dice),
            Action::Teleport { by, to } => self.teleport(by, to, dice),
            Action::Leave { by } => self.leave(by, dice),
            Action::Abuse { who } => self.abuse(self.find(who)?, dice),
            Action::Polymorph { who, into } => self.polymorph(self.find(who)?, into, dice),
            Action::Engulf { who } => self.engulf(self.find(who)?, dice),
            Action::Touch { who: None, toward } => self.touch(toward, dice),
            Action::Touch { who: Some(key), toward } => self.monster_touches(self.find(key)?, toward, dice),
            Action::Hide { who: None } => self.hide(),
            Action::Hide { who: Some(key) } => self.monster_hides(self.find(key)?, dice),
            Action::Kick { toward } => self.kick(toward, dice),
            Action::Read { item } => self.read(item, dice),
            Action::Throw { item, toward } if toward.is_compass() => self.hurl(item, toward, dice),
            Action::Throw { item, toward } => self.throw(item, toward, dice),
            Action::Cast { spell: Spell::Dig, toward } => self.dig(toward, dice),
            Action::StartingKit { role } => self.starting_kit(role, dice),
            Action::RandomItem { from } => self.random_item(from, dice),
            Action::StockRoom { monster, cluttered } => self.stock_room(monster, cluttered, dice),
            Action::RandomTrap { kind: None } => self.random_trap(dice),
            Action::RandomTrap { kind: Some(kind) } => self.random_overhead_trap(kind, dice),
            Action::AvoidsWeb { who, toward } => self.weighs_web(self.find(who)?, toward, dice),
            Action::Dip { item } => self.upgrade(item),
            Action::DipLeash { pet } => self.upgrade_leash(self.find(pet)?),
            Action::PlaceWeb { genocided, occupied, bare } => self.place_web(genocided || occupied || bare),
            Action::SpiderNest {} => self.spider_nest(dice),
            Action::RopeGolemRemains {} => self.rope_golem_remains(dice),
        }
        Ok(())
    }
}
