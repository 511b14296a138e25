//! The Web page.

pub mod beyond;
pub mod fighting;
pub mod fire;
pub mod generation;
pub mod hero;
pub mod missiles;
pub mod monsters;
pub mod spinning;
pub mod untrapping;

use scene::{Flag, Species, Trap};

use crate::claims::web::*;
use crate::game::bodies::{is_fiery, is_whirly};
use crate::turn::Turn;

/// How a body gets through a web without tearing it.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Burn,
    Dissolve,
    Flow,
}

fn passage(turn: &mut Turn, species: Species) -> Option<Passage> {
    let burns_none =
        is_fiery(species) && !species.is("fire elemental") && turn.differs().only_fire_elementals_burn_webs;
    if burns_none || species.is("gelatinous cube") && turn.differs().cubes_dissolve_no_webs {
        // The page names only the fire vortex.
        if turn.corrects(FEWER_BURNED_WEBS) || is_whirly(species) {
            return is_whirly(species).then_some(Passage::Flow);
        }
    }
    if is_fiery(species) {
        turn.cite(FIRE_BURNS);
        return Some(Passage::Burn);
    }
    let shapeless = species.has(Flag::Amorphous) || is_whirly(species);
    if species.has(Flag::Acidic) {
        // The page has every acidic monster dissolve it.
        let solid = !shapeless && !species.is("gelatinous cube");
        return if turn.corrects(ACID_DISSOLVES) && solid { None } else { Some(Passage::Dissolve) };
    }
    if shapeless {
        turn.cite(AMOEBOIDS_PASS);
        return Some(Passage::Flow);
    }
    (species.has(Flag::Unsolid) && turn.corrects(UNSOLID_PASS)).then_some(Passage::Flow)
}

pub fn a_or_your(web: Trap) -> &'static str {
    if web.yours { "your" } else { "a" }
}
