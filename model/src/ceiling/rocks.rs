//! Digging and throwing upward.

use scene::{Direction, Flag, Item, Kind, Material, Size, Terrain, TrapKind};

use super::{has_ceiling, has_hard_helmet, helmet, overhead, underfoot};
use crate::claims::ceiling::*;
use crate::game::items;
use crate::turn::Turn;

pub fn dig(turn: &mut Turn, toward: Direction) {
    let on_stairs = matches!(turn.map.at(turn.hero.at), Terrain::Upstairs | Terrain::Downstairs);
    if turn.hero.engulfed_by.is_some() || !(toward == Direction::Up || toward == Direction::Down && on_stairs)
    {
        return turn.unsupported("digging that way is on no page");
    }
    turn.cite(DIGGING_UP);
    // The game tests for Air and Water by name here, and not for a ceiling.
    if !has_ceiling(turn) && (turn.has_no_ground() || !turn.differs().only_earth_has_a_ceiling) {
        return;
    }
    let ceiling = overhead(turn);
    turn.cite(DIGGING_UP);
    if on_stairs {
        turn.say(format!("The beam bounces off the stairs and hits the {ceiling}."));
    }
    turn.say(format!("You loosen a rock from the {ceiling}."));
    turn.say(format!("It falls on your {}!", turn.body().head));
    let damage = turn.dice.between(1, if has_hard_helmet(turn) { 2 } else { 6 });
    turn.mishap(damage);
}

pub fn throw(turn: &mut Turn, item: Item, toward: Direction) {
    let fragile = item.kind.facts().material == Material::Glass || item.kind == Kind::LizardCorpse;
    let charged = item.kind.has_charges();
    let ordinary = turn.hero.carrying.contains(&item) && !item.is_blessed() && !fragile && !charged;
    let over_trap = turn.trap_at(turn.hero.at).is_some_and(|trap| trap.kind != TrapKind::Web);
    let able = !turn.body().has(Flag::Handless) && turn.hero.engulfed_by.is_none();
    if toward != Direction::Up
        || !ordinary
        || over_trap
        || !able
        || turn.map.at(turn.hero.at) == Terrain::Downstairs
    {
        return turn.unsupported("only a plain, sturdy item thrown upward from firm ground is modelled");
    }
    turn.cite(LIST_IS_WHOLE);
    items::use_up(turn, item);
    let passes = item.kind == Kind::Rock && super::lets_rock_through(turn, turn.body());
    let (thing, ceiling, floor) = (turn.an_item(item), overhead(turn), underfoot(turn));
    let flight = if !has_ceiling(turn) {
        if turn.differs().quests_can_be_outdoors {
            turn.cite(THROWING_OUTDOORS);
        }
        "flies up into"
    } else if turn.dice.one_in(5) {
        "almost hits"
    } else {
        "hits"
    };
    turn.cite(LIST_IS_WHOLE);
    turn.say(format!("{thing} {flight} the {ceiling}, then falls back on top of your {}.", turn.body().head));
    let soft = item.kind.facts().material == Material::Cloth
        || matches!(item.kind, Kind::ScrollOfEarth | Kind::EucalyptusLeaf);
    if soft && turn.differs().soft_throws_are_harmless {
        return turn.say("It doesn't hurt.");
    }
    let damage = weight_of_blow(turn, item);
    let damage = match helmet(turn) {
        None if passes => 0,
        Some(helmet) if helmet.is_hard() && !turn.differs().helmets_take_off_two => damage.min(1),
        Some(helmet) if helmet.is_hard() && damage > 2 => damage - 2,
        _ => damage,
    };
    match helmet(turn) {
        None if passes => turn.say("The rock hits you but doesn't hurt."),
        Some(_) if passes => super::regret_helmet(turn),
        Some(helmet) if helmet.is_hard() && damage > 2 => turn.say("Your helmet only slightly protects you."),
        Some(helmet) if helmet.is_hard() && damage < turn.hero.hp => {
            turn.say("Fortunately, you are wearing a hard helmet.")
        }
        Some(helmet) => {
            turn.say(format!("Your {} does not protect you.", if helmet.is_hard() { "helm" } else { "hat" }))
        }
        None => {}
    }
    if turn.map.at(turn.hero.at) != Terrain::Air {
        turn.say(format!("{thing} hits the {floor}."));
    }
    // 3.6.7 allows for half physical damage twice over.
    if damage > 0 {
        turn.mishap(if turn.differs().heavy_throws_vary { damage } else { turn.softened(damage) });
    }
}

/// A weapon does its own damage, and anything else goes by weight.
fn weight_of_blow(turn: &mut Turn, item: Item) -> i32 {
    let (facts, body) = (item.kind.facts(), turn.body());
    let sides = facts.damage[usize::from(body.size >= Size::Large)];
    if sides == 0 || facts.material <= Material::Leather && body.has(Flag::ThickHide) {
        match turn.differs().heavy_throws_vary {
            true => turn.dice.between(1, (facts.weight + 99) / 100).min(6),
            false => (facts.weight / 100).clamp(1, 6),
        }
    } else {
        turn.dice.between(1, sides)
    }
}
