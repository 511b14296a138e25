//! The naive reference: each rule as its page states it, with any correction beside it.
//!
//! This file is the registry of pages: their modules, [`Page`], and the rule for each action. What the game does where
//! a page says nothing is in that page's `beyond`, or in `game` if several pages take it for granted. Nothing here is
//! written for speed.

mod ceiling;
mod leash;
pub mod notes;
mod touch;
mod web;

pub mod claims;
mod game;
mod model;
mod turn;
pub mod witnesses;

use scene::{Action, Spell, words};

pub use model::{Checkpoint, Model};
use turn::Turn;

words!(
    /// One of the wiki pages. Each has a file of its name in `claims/`, or nothing compiles.
    Page, "page" { Web = "web", Leash = "leash", Ceiling = "ceiling", Touch = "touch" }
);

impl Page {
    /// Its title on the wiki.
    pub fn title(self) -> &'static str {
        match self {
            Self::Web => "Web",
            Self::Leash => "Leash",
            Self::Ceiling => "Ceiling",
            Self::Touch => "Touch attack",
        }
    }
}

fn act(turn: &mut Turn, action: Action) {
    match action {
        Action::Move { toward, who: None } => game::walking::hero_steps(turn, toward),
        Action::Move { toward, who: Some(key) } => game::walking::monster_steps(turn, key, toward),
        Action::Spin {} => web::spinning::spin(turn),
        Action::Untrap { toward } => web::untrapping::untrap(turn, toward),
        Action::Fight { toward } => web::fighting::fight(turn, toward),
        Action::Burn { toward } => web::fire::reach_square(turn, toward),
        Action::Zap { item, toward } => game::items::zap(turn, item, toward),
        Action::Quaff { item } => game::items::quaff(turn, item),
        Action::Apply { item, toward } => game::items::apply(turn, item, toward),
        Action::Unleash { pet, toward } => leash::applying::apply_attached(turn, pet, toward),
        Action::DropLeash { pet } => leash::applying::drop(turn, pet),
        Action::Roam { who } => leash::roaming::roam(turn, who),
        Action::Teleport { by, to } => leash::teleporting::teleport(turn, by, to),
        Action::Leave { by } => leash::leaving::leave(turn, by),
        Action::Abuse { who } => leash::losing::abuse(turn, who),
        Action::Polymorph { who, into } => leash::losing::polymorph(turn, who, into),
        Action::Engulf { who } => leash::losing::engulf(turn, who),
        Action::Touch { who, toward } => touch::touch(turn, who, toward),
        Action::Hide { who: None } => ceiling::hiding::hero_hides(turn),
        Action::Hide { who: Some(key) } => ceiling::hiding::monster_hides(turn, key),
        Action::Kick { toward } => ceiling::throne::kick(turn, toward),
        Action::Read { item } => ceiling::earth::read(turn, item),
        Action::Throw { item, toward } if toward.is_compass() => web::missiles::throw(turn, item, toward),
        Action::Throw { item, toward } => ceiling::throwing::throw(turn, item, toward),
        Action::Cast { spell: Spell::Dig, toward } => ceiling::rocks::dig(turn, toward),
        Action::StartingKit { role } => leash::generation::starting_kit(turn, role),
        Action::RandomItem { from } => leash::generation::random_item(turn, from),
        Action::StockRoom { monster, cluttered } => web::generation::stock_room(turn, monster, cluttered),
        Action::RandomTrap { kind: None } => web::generation::random_trap(turn),
        Action::RandomTrap { kind: Some(kind) } => ceiling::outdoors::random_trap(turn, kind),
        Action::AvoidsWeb { who, toward } => web::monsters::keeps_off(turn, who, toward),
        Action::Dip { item } => leash::upgrading::dip(turn, item),
        Action::DipLeash { pet } => leash::upgrading::dip_attached(turn, pet),
        Action::PlaceWeb { bare: true, .. } => web::generation::place_bare_web(turn),
        Action::PlaceWeb { genocided, occupied, .. } => web::generation::place_web(turn, genocided, occupied),
        Action::SpiderNest {} => web::generation::spider_nest(turn),
        Action::RopeGolemRemains {} => leash::generation::rope_golem_remains(turn),
    }
    game::aftermath::follow(turn, action);
}
