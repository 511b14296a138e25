//! Digging and throwing upward.

use scene::{Direction, Flag, Item, Kind, Limit, Material, Size, Terrain, TrapKind, stop_at};

use super::{has_ceiling, has_hard_helmet, helmet, overhead, underfoot};
use crate::claims::ceiling::*;
use crate::game::items;
use crate::turn::Turn;

pub fn dig(turn: &mut Turn, toward: Direction) {
    let on_stairs = matches!(turn.map.at(turn.hero.at), Terrain::Upstairs | Terrain::Downstairs);
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        !matches!(toward, Direction::Up | Direction::Down) => Limit::DiggingDirection.of(toward),
    }
    if toward == Direction::Down && !on_stairs {
        return super::beyond::digging::dig_down(turn);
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
    turn.take_physical_damage(damage);
    if turn.hero.fate.is_none() {
        turn.lay(turn.hero.at, Item::new(Kind::Rock));
    }
}

pub fn throw(turn: &mut Turn, item: Item, toward: Direction) {
    stop_at! { turn;
        toward != Direction::Up => Limit::ThrowDirection.of(toward),
        !turn.hero.carrying.contains(&item) => Limit::NotInPack.of(item),
        item.is_blessed() => Limit::ThrowBlessed.of(item),
        item.kind.facts(turn.rules).material == Material::Glass => Limit::ThrowFragile.of(item),
        item.kind == Kind::LizardCorpse => Limit::ThrowCorpse,
        item.kind.has_charges() => Limit::ChargedItemName.of(item),
        turn.body().has(Flag::Handless) => Limit::ThrowWithoutHands.of(turn.body()),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.map.at(turn.hero.at) == Terrain::Downstairs => Limit::ThrowOverStairs,
    }
    if let Some(trap) = turn.trap_at(turn.hero.at).filter(|trap| trap.kind != TrapKind::Web) {
        return turn.limit(Limit::ThrowOverTrap.of(trap.kind));
    }
    turn.cite(LIST_IS_WHOLE);
    items::use_up(turn, item);
    turn.lay(turn.hero.at, item);
    if item.kind == Kind::LongSword && turn.differs().swords_are_thrown_clumsily {
        turn.say("You clumsily throw the long sword.");
    }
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
    let soft = item.kind.facts(turn.rules).material == Material::Cloth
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
        turn.take_physical_damage(if turn.differs().throws_are_halved_once {
            damage
        } else {
            turn.after_half_damage(damage)
        });
    }
}

/// A weapon does its own damage, and anything else goes by weight.
fn weight_of_blow(turn: &mut Turn, item: Item) -> i32 {
    let (facts, body) = (item.kind.facts(turn.rules), turn.body());
    let sides = facts.damage[usize::from(body.size >= Size::Large)];
    let soft = [Material::Veggy, Material::Flesh, Material::Paper, Material::Cloth, Material::Leather];
    if sides == 0 || soft.contains(&facts.material) && body.has(Flag::ThickHide) {
        match turn.differs().heavy_throws_vary {
            true => turn.dice.between(1, (facts.weight + 99) / 100).min(6),
            false => (facts.weight / 100).clamp(1, 6),
        }
    } else {
        turn.dice.between(1, sides)
    }
}
