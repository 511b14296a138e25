//! What each passive attack does, but for the stoning that the page speaks of.
//!
//! It follows the game's `passiveum`, `passivemm` and `passive`.

use scene::{Attack, Flag, HERO, Harm, Intrinsic, Key, Limit, Species};

use super::effects::{paralyse, tell_of};
use super::on_hero;
use crate::game::bodies::stagger_verb;
use crate::game::death;
use crate::game::erosion::{Erosion, erode_armour, erode_weapon};
use crate::game::names::possessive;
use crate::touch::by_hero::Blow;
use crate::turn::Turn;

/// A passive attack with no dice of its own gets one more than its owner has levels.
fn roll(turn: &mut Turn, passive: Attack, level: i32) -> i32 {
    let count = if passive.count > 0 { passive.count.into() } else { level + 1 };
    turn.dice.total(count, passive.sides.into())
}

/// Acid on a monster: one time in 30 its armour, and one in 6 its weapon.
pub fn corrode_gear(turn: &mut Turn, key: Key) {
    if !turn.monsters[&key].wearing.is_empty() && turn.dice.one_in(30) {
        erode_armour(turn, key, Erosion::Corrosion);
    }
    if turn.monsters[&key].wielding.is_some() && turn.dice.one_in(6) {
        erode_weapon(turn, key, Erosion::Corrosion, true);
    }
}

/// A mold or jelly feeds on the heat that it draws.
fn feed(hp: &mut i32, max_hp: &mut i32, damage: i32) {
    *hp += damage / 2;
    *max_hp = (*max_hp).max(*hp);
}

fn is_overfull(max_hp: i32, level: i32) -> bool {
    max_hp > 8 * (level + 1)
}

fn feed_monster(turn: &mut Turn, key: Key, damage: i32) {
    let monster = turn.monster(key);
    feed(&mut monster.hp, &mut monster.max_hp, damage);
    if is_overfull(monster.max_hp, monster.level) {
        turn.leave_open_for(key, Limit::MonsterDivides);
    }
}

fn rounded(turn: &mut Turn, damage: i32) -> i32 {
    damage + i32::from(turn.differs().feeding_rounds_by_coin && turn.dice.one_in(2))
}

fn has_working_eyes(turn: &Turn, key: Key, on_invisible: bool) -> bool {
    let monster = &turn.monsters[&key];
    !monster.blind
        && !monster.species.has(Flag::Eyeless)
        && (!on_invisible || monster.species.has(Flag::SeesInvisible))
}

/// The hero's form answers a monster's touch. False if that ends the monster's round.
pub fn of_hero(turn: &mut Turn, key: Key, passive: Attack) -> bool {
    let (form, monster, name) = (turn.body(), turn.monsters[&key].clone(), turn.the(key));

    let resists = monster.species.resists.contains(passive.harm);
    let mut hurts = false;
    match passive.harm {
        Harm::Acid => {
            if turn.dice.one_in(2) {
                turn.say(format!("{name} is splashed by your acid!"));
                if resists {
                    turn.say(format!("{name} is not affected."));
                }
                hurts = !resists;
            }
            corrode_gear(turn, key);
        }

        _ if turn.dice.one_in(3) => {}
        Harm::Physical => {
            turn.say("You explode!");
            turn.lose_form();
            return false;
        }
        Harm::Paralysis => return !hero_freezes(turn, key, passive, form),
        Harm::Stun if !monster.stunned => {
            turn.monster(key).stunned = true;
            turn.say(format!("{name} {}s.", stagger_verb(monster.species)));
        }
        Harm::Cold | Harm::Fire | Harm::Shock => {
            let (mild, fierce) = match passive.harm {
                Harm::Cold => ("mildly chilly.", "suddenly very cold!"),
                Harm::Fire => ("mildly warm.", "suddenly very hot!"),
                _ => ("slightly tingled.", "jolted with your electricity!"),
            };
            turn.say(format!("{name} is {}", if resists { mild } else { fierce }));
            hurts = !resists;
        }
        _ => {}
    }
    let damage = if hurts { roll(turn, passive, form.level.into()) } else { 0 };
    if passive.harm == Harm::Cold && hurts {
        let (heat, hero) = (rounded(turn, damage), &mut turn.hero);
        feed(&mut hero.hp, &mut hero.max_hp, heat);
        if is_overfull(hero.max_hp, form.level.into()) {
            turn.leave_open(Limit::HeroDivides);
        }
    }
    turn.monster(key).hp -= damage;
    if turn.monsters[&key].hp > 0 {
        return true;
    }
    turn.say(format!("{name} dies!"));
    !death::killed_by_hero(turn, key)
}

fn hero_freezes(turn: &mut Turn, key: Key, passive: Attack, form: Species) -> bool {
    let (name, by_gaze) = (turn.the(key), form.is("floating eye"));
    if by_gaze && !(has_working_eyes(turn, key, turn.has(Intrinsic::Invisibility)) && turn.dice.chance(2, 3))
    {
        return false;
    }
    if by_gaze && turn.hero.is_blind() {
        turn.say("As a blind floating eye, you cannot defend yourself.");
        return false;
    }
    turn.say(format!("{name} is frozen by {}", if by_gaze { "your gaze!" } else { "you." }));
    let turns = if by_gaze && turn.dice.one_in(4) { 127 } else { roll(turn, passive, form.level.into()) };
    paralyse(turn, key, turns);
    true
}

/// A monster answers another's touch, even one that missed. True if a floating eye's gaze went unmet, which
/// the game takes for a hit.
pub fn against_monster(turn: &mut Turn, owner: Key, key: Key, passive: Attack, hit: bool) -> bool {
    let (defender, monster) = (turn.monsters[&owner].clone(), turn.monsters[&key].clone());

    let resists = monster.species.resists.contains(passive.harm);
    let whose = |turn: &mut Turn| if turn.sees(key) { turn.the(owner) } else { String::new() };
    let mut hurts = false;
    match passive.harm {
        Harm::Acid => {
            if hit && turn.dice.one_in(2) {
                let whose = possessive(&whose(turn));
                tell_of(turn, key, &format!("is splashed by {whose} acid!"));
                if resists {
                    tell_of(turn, key, "is not affected.");
                }
                hurts = !resists;
            }
            corrode_gear(turn, key);
        }
        _ if !defender.is_present() || defender.cancelled || turn.dice.one_in(3) => {}
        Harm::Paralysis => {
            let by_gaze = defender.species.is("floating eye");
            if by_gaze && (defender.blind || !has_working_eyes(turn, key, defender.invisible)) {
                return true;
            }
            let name = whose(turn);
            tell_of(
                turn,
                key,
                &if by_gaze {
                    format!("is frozen by {} gaze!", possessive(&name))
                } else {
                    format!("is frozen by {name}.")
                },
            );
            let turns = if by_gaze && turn.dice.one_in(4) {
                127
            } else {
                roll(turn, passive, defender.species.level.into())
            };
            paralyse(turn, key, turns);
        }
        Harm::Stun if !monster.stunned => {
            turn.monster(key).stunned = true;
            tell_of(turn, key, &format!("{}s...", stagger_verb(monster.species)));
        }
        Harm::Cold | Harm::Fire | Harm::Shock => {
            let (mild, fierce) = match passive.harm {
                Harm::Cold => ("is mildly chilly.", "is suddenly very cold!"),
                Harm::Fire => ("is mildly warmed.", "is suddenly very hot!"),
                _ => ("is mildly tingled.", "is jolted with electricity!"),
            };
            tell_of(turn, key, if resists { mild } else { fierce });
            hurts = !resists;
        }
        _ => {}
    }
    if hurts {
        let damage = roll(turn, passive, defender.species.level.into());
        if passive.harm == Harm::Cold {
            feed_monster(turn, owner, damage);
        }
        death::damage_monster(turn, key, damage);
    }
    false
}

/// A monster answers the hero's touch. `armed` is for a touch that was made with a weapon.
pub fn against_hero(turn: &mut Turn, key: Key, passive: Attack, blow: Blow, armed: bool) {
    let monster = turn.monsters[&key].clone();

    let (hit, hero) = (blow != Blow::Missed, turn.hero.clone());
    match passive.harm {
        Harm::Acid if hit => splash_hero(turn, key, passive, armed),

        Harm::Rust if hit && armed && !monster.cancelled => erode_weapon(turn, HERO, Erosion::Rust, false),
        Harm::Disenchant if hit && !monster.cancelled => {
            if hero.wielding.is_some_and(|item| item.kind.has_charges() && !item.empty) {
                turn.leave_open(Limit::ChargeDrained);
            }
        }
        Harm::Missile if turn.has(Intrinsic::MagicResistance) => {
            turn.say("A hail of magic missiles narrowly misses you!")
        }
        Harm::Missile => {
            turn.say("You are hit by magic missiles appearing from thin air!");
            let damage = roll(turn, passive, monster.level);
            turn.lose_hp(damage);
        }
        _ if blow == Blow::Killed || monster.cancelled || turn.dice.one_in(3) => {}
        Harm::Paralysis => freeze_hero(turn, key, passive),
        Harm::Stun => on_hero::stun(turn),
        Harm::Cold | Harm::Fire | Harm::Shock => {
            let (resistance, mild, fierce) = match passive.harm {
                Harm::Cold => {
                    (Intrinsic::ColdResistance, "You feel a mild chill.", "You are suddenly very cold!")
                }
                Harm::Fire => {
                    (Intrinsic::FireResistance, "You feel mildly warm.", "You are suddenly very hot!")
                }
                _ => (
                    Intrinsic::ShockResistance,
                    "You feel a mild tingle.",
                    "You are jolted with electricity!",
                ),
            };
            turn.say(if turn.has(resistance) { mild } else { fierce });
            let damage = if turn.has(resistance) { 0 } else { roll(turn, passive, monster.level) };
            turn.lose_hp(damage);
            if passive.harm == Harm::Cold && damage > 0 && !turn.is_over() {
                let heat = rounded(turn, damage);
                feed_monster(turn, key, heat);
            }
        }
        _ => {}
    }
}

fn splash_hero(turn: &mut Turn, key: Key, passive: Attack, armed: bool) {
    if turn.dice.one_in(2) {
        let by = if turn.hero.is_blind() {
            String::new()
        } else {
            format!(" by {} acid", possessive(&turn.the(key)))
        };
        turn.say(format!("You are splashed{by}!"));
        if !turn.has(Intrinsic::AcidResistance) {
            let damage = roll(turn, passive, turn.monsters[&key].level);
            turn.lose_hp(damage);
        }
        if !turn.is_over() && !turn.hero.wearing.is_empty() && turn.dice.one_in(30) {
            erode_armour(turn, HERO, Erosion::Corrosion);
        }
    }
    if armed && !turn.is_over() && turn.dice.one_in(6) {
        erode_weapon(turn, HERO, Erosion::Corrosion, false);
    }
}

fn freeze_hero(turn: &mut Turn, key: Key, passive: Attack) {
    let (monster, free) = (turn.monsters[&key].clone(), turn.has(Intrinsic::FreeAction));
    let (by_gaze, name) = (monster.species.is("floating eye"), turn.the(key));
    if by_gaze && !turn.sees(key) {
        return;
    }
    if by_gaze && monster.blind {
        let (plain, described) =
            (monster.name.is_none() && !monster.invisible, "The blind floating eye cannot defend itself.");
        if plain {
            turn.say(described)
        } else {
            turn.leave_open(Limit::BlindEyeName)
        }
        if turn.dice.one_in(500) {
            turn.lose_luck(1);
        }
        return;
    }
    let gaze = format!("{} gaze!", possessive(&name));
    turn.say(match (by_gaze, free) {
        (true, true) => format!("You momentarily stiffen under {gaze}"),
        (true, false) => format!("You are frozen by {gaze}"),
        (false, true) => "You momentarily stiffen.".to_owned(),
        (false, false) => format!("You are frozen by {name}!"),
    });
    if !free {
        turn.hero.frozen_turns =
            if by_gaze && turn.dice.one_in(4) { 127 } else { roll(turn, passive, monster.level) };
    }
}
