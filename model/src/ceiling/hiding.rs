//! Hiding on the ceiling, and dropping from it.

use scene::{Fate, Flag, HERO, Item, Key, Kind, Limit, Slot, Species, Square, Terrain, Trait, stop_at, worn};

use super::{has_ceiling, has_hard_helmet, hides_on_ceiling, overhead, underfoot};
use crate::claims::ceiling::*;
use crate::game::names::possessive;
use crate::game::{death, placing};
use crate::turn::Turn;

fn hides_on_ceiling_or_floor(species: Species) -> bool {
    hides_on_ceiling(species) || species.is("trapper")
}

fn can_hide(turn: &mut Turn, species: Species) -> bool {
    turn.cite(WHO_HIDES);
    let can_hide = hides_on_ceiling_or_floor(species);
    if !can_hide {
        turn.limit(Limit::NotAHider.of(species));
    }
    can_hide
}

pub fn hero_hides(turn: &mut Turn) {
    if !can_hide(turn, turn.body()) {
        return;
    }
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
    }
    if turn.differs().hiding_is_silent {
        if std::mem::replace(&mut turn.hero.hidden, true) {
            turn.say_why_not("You are already hiding.");
        }
        return;
    }
    if turn.is_stuck() {
        return turn.say_why_not("You can't hide while you're trapped.");
    }
    turn.cite(LURKER_FLIES);
    let goes_up = turn.body().has(Flag::Clings) || turn.is_flying();
    if if goes_up { !has_ceiling(turn) } else { turn.has_no_ground() } {
        turn.hero.hidden = false;
        return turn.say_why_not(format!(
            "There is nowhere to hide {} you.",
            if goes_up { "above" } else { "beneath" }
        ));
    }
    let place = if goes_up { overhead(turn) } else { underfoot(turn) };
    match std::mem::replace(&mut turn.hero.hidden, true) {
        true => turn.say_why_not(format!("You are already hiding on the {place}.")),
        false => turn.say(format!("You are now hiding on the {place}.")),
    }
}

pub fn monster_hides(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    stop_at! { turn;
        turn.map.at(monster.at).is_liquid() => Limit::HidingOverLiquid.of(monster.species),
        monster.at == turn.hero.at => Limit::MonsterWithHero.of(monster.species),
    }
    if !can_hide(turn, monster.species) || monster.cancelled || turn.hero.stuck_to == Some(key) {
        return;
    }
    if turn.differs().hiders_need_a_ceiling && hides_on_ceiling(monster.species) && !has_ceiling(turn) {
        return;
    }
    let held = monster.trapped && !turn.trap(monster.at).kind.is_pit();
    let felt = turn.senses(key) && monster.at.steps_to(turn.hero.at) == 1;
    if !held
        && !felt
        && !turn.sees_square(monster.at)
        && turn.map.at(monster.at) == Terrain::Floor
        && turn.dice.one_in(3)
    {
        turn.monster(key).hidden = true;
    }
}

/// Whether the hero would walk onto its square, and not attack.
pub fn lies_in_wait(turn: &Turn, key: Key) -> bool {
    let monster = &turn.monsters[&key];
    let plain_square = turn.trap_at(monster.at).is_none() && !turn.map.at(monster.at).is_liquid();
    monster.hidden && !monster.marked && !turn.senses(key) && plain_square
}

/// Whether the hero would attack it, with a blow that can neither move nor kill the hero.
pub fn is_found_out(turn: &Turn, key: Key) -> bool {
    let (hero, monster) = (&turn.hero, &turn.monsters[&key]);
    let is_ordinary = |weapon: Item| weapon.kind.is(Trait::Enchantable) && weapon.kind != Kind::Cleaver;
    let is_plain_blow = hero.form.is_none() && hero.riding.is_none() && hero.wielding.is_none_or(is_ordinary);
    monster.hidden
        && hides_on_ceiling_or_floor(monster.species)
        && !monster.peaceful
        && turn.senses(key)
        && is_plain_blow
}

/// After the hero's step.
pub fn spring_on_hero(turn: &mut Turn) {
    let near = turn.present().filter(|(_, monster)| monster.hidden && monster.at.steps_to(turn.hero.at) <= 1);
    for key in near.map(|(key, _)| key).collect::<Vec<Key>>() {
        let monster = turn.monsters[&key].clone();
        let sprung = monster.at == turn.hero.at
            || hides_on_ceiling(monster.species) && !turn.corrects(SPRINGS_WHEN_NEAR);
        if sprung && !turn.is_over() {
            surprise(turn, key);
        }
    }
}

fn surprise(turn: &mut Turn, key: Key) {
    turn.cite(HIDER_SURPRISES);
    (turn.monster(key).hidden, turn.monster(key).asleep) = (false, false);
    let (monster, name) = (turn.monsters[&key].clone(), turn.a(key));
    if monster.species.symbol == 'p' {
        let ceiling = overhead(turn);
        turn.cite(PIERCER_DROPS);
        turn.say(format!("{name} suddenly drops from the {ceiling}!"));
        if !monster.is_tame() {
            pierce(turn, key);
        }
    } else if monster.is_tame() {
        let from_above = hides_on_ceiling(monster.species) || turn.corrects(TRAPPER_IS_ON_THE_FLOOR);
        let place = if from_above { overhead(turn) } else { underfoot(turn) };
        turn.say(format!("{name} jumps near you from the {place}."));
    } else if monster.peaceful {
        turn.say(format!("You surprise {}!", if turn.hero.is_blind() { "something" } else { &name }));
        (turn.monster(key).peaceful, turn.monster(key).provoked) = (false, true);
    } else {
        turn.cite(LURKER_DROPS_HARMLESSLY);
        turn.say(format!("{name} attacks you by surprise!"));
        if hides_on_ceiling(monster.species) && !turn.corrects(LURKER_ENGULFS_AT_ONCE) {
            (turn.hero.engulfed_by, turn.hero.fate) = (Some(key), Some(Fate::Engulfed));
        }
    }
    if !turn.is_over() {
        turn.cite(HIDER_SURPRISES);
        placing::put_near_hero(turn, key);
    }
}

fn pierce(turn: &mut Turn, key: Key) {
    if has_hard_helmet(turn) && turn.corrects(HELMET_SOFTENS_PIERCER) {
        return turn.say("Its blow glances off your helm.");
    }
    let (name, hits) = (turn.your_pet(key, "a falling "), turn.dice.chance(turn.hero.ac + 2, 20));
    turn.say(format!("You are {}hit by {name}!", if hits { "" } else { "almost " }));
    if hits {
        let damage = turn.dice.total(4, 6);
        turn.lose_hp(turn.after_half_damage(if has_hard_helmet(turn) { damage / 2 } else { damage }));
    }
}

/// A monster steps to where the hero is hiding, and they change places or nearly.
pub fn hero_drops(turn: &mut Turn, key: Key) {
    turn.cite(MONSTERS_ARE_SURPRISED);
    let (monster, from) = (turn.monsters[&key].clone(), turn.hero.at);
    let mut squares: Vec<Square> = from.neighbours().into();
    squares.retain(|&square| {
        !turn.map.at(square).is_rock()
            && turn
                .monster_at(square)
                .is_none_or(|other| other == key && !turn.differs().dropping_never_swaps)
    });
    let hangs = hides_on_ceiling(turn.body()) || turn.differs().trappers_hide_on_the_ceiling;
    stop_at! { turn;
        monster.misled => Limit::MonsterMisled.of(monster.species),
        monster.species.is("long worm") => Limit::DroppingOnLongWorm,
        monster.species.is("grid bug") => Limit::DroppingOnGridBug,
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
        !hangs => Limit::HeroHidesOnFloor.of(turn.body()),
    }
    if !placing::are_bare(turn, &[&squares[..], &[from]].concat()) {
        return;
    }
    let ceiling = overhead(turn);
    turn.cite(if turn.body().is("trapper") { TRAPPER_WAS_ON_THE_CEILING } else { MONSTERS_ARE_SURPRISED });
    turn.say(format!("You fall from the {ceiling}!"));
    (turn.hero.hidden, turn.monster(key).marked) = (false, false);
    turn.settle(key, from);
    turn.put_on_any(HERO, squares);
    if turn.body().symbol != 'p' {
        return;
    }
    let name = turn.the(key);
    if worn(&monster.wearing, Slot::Helmet).is_some_and(|helmet| helmet.is_hard()) {
        return turn.say(format!("Your blow glances off {} helm.", possessive(&name)));
    }
    // The game has this test the wrong way round: the better the armour, the likelier the hit.
    let hits = turn.dice.chance(18 - monster.ac(), 20);
    turn.say(format!("{name} is {}hit by a falling piercer (you)!", if hits { "" } else { "almost " }));
    if hits {
        turn.monster(key).hp -= turn.dice.total(3, 6);
        if turn.monsters[&key].hp <= 0 {
            death::announce_and_kill(turn, key);
        }
    }
}
