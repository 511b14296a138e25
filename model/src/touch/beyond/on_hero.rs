//! What a touch that has landed does to the hero.
//!
//! It follows the game's `hitmu` and `losexp`.

use scene::{Fate, Flag, HERO, Harm, Intrinsic, Key, Kind, Limit, Power, Role, Terrain};

use super::effects::{
    burns_completely, hardens_to_stone, hero_resists_slowing, how_it_burns, is_negation_told, resists_slime,
};
use super::holds::{is_sticky, slips, wear_off_grease};
use super::pack;
use crate::game::bodies::{is_fiery, stagger_verb};
use crate::game::erosion::{Erosion, erode_armour};
use crate::game::names::possessive;
use crate::game::{hunger, life};
use crate::turn::Turn;

pub fn tell_of_negation(turn: &mut Turn, harm: Harm) {
    let susceptible = match harm {
        Harm::Paralysis => turn.hero.frozen_turns == 0,
        _ => !turn.has(Intrinsic::DrainResistance),
    };
    if harm == Harm::Sliming && turn.differs().warding_is_told {
        turn.say("You escape harm.");
    } else if is_negation_told(turn, harm, susceptible) {
        turn.say("You avoid harm.");
    }
}

/// The touch of a cancelled monster, or one that magic cancellation stopped. Gives the damage left.
pub fn blocked_touch(turn: &mut Turn, key: Key, harm: Harm, damage: i32) -> i32 {
    match harm {
        Harm::Cold | Harm::Fire | Harm::Shock | Harm::Acid => 0,
        Harm::Stoning if turn.dice.one_in(3) => {
            let name = turn.the(key);
            turn.hear(&format!("a cough from {name}!"));
            0
        }
        Harm::Pestilence | Harm::Famine => take_effect(turn, key, harm, damage),
        Harm::Wrap if turn.hero.stuck_to == Some(key) => take_effect(turn, key, harm, damage),
        _ => damage,
    }
}

/// Gives the damage left.
pub fn take_effect(turn: &mut Turn, key: Key, harm: Harm, damage: i32) -> i32 {
    let (hero, body) = (turn.hero.clone(), turn.body());
    match harm {
        Harm::Cold | Harm::Shock => return element(turn, key, harm, damage),
        Harm::Fire => return burn(turn, key, damage),
        Harm::Acid if !turn.dice.one_in(3) => return 0,
        Harm::Acid if turn.has(Intrinsic::AcidResistance) => {
            turn.say("You're covered in acid, but it seems harmless.");
            return 0;
        }
        Harm::Acid => turn.say("You're covered in acid!  It burns!"),
        Harm::Paralysis if hero.frozen_turns == 0 && turn.dice.one_in(3) => freeze(turn, key),
        Harm::DrainLife if !turn.has(Intrinsic::DrainResistance) && turn.dice.one_in(3) => drain_level(turn),
        Harm::Slowing if hero.fast && !hero_resists_slowing(turn) && turn.dice.one_in(4) => {
            turn.hero.fast = false;
            turn.say(if turn.has_power(Power::Speed) {
                "Your quickness feels less natural."
            } else {
                "You slow down."
            });
        }
        Harm::Stun if turn.dice.one_in(4) => {
            stun(turn);
            return damage / 2;
        }
        Harm::Stoning if turn.dice.one_in(3) => hiss(turn, key),
        Harm::Sticking if hero.stuck_to.is_none() && !is_sticky(body) => turn.hero.stuck_to = Some(key),
        Harm::Wrap if !is_sticky(body) => wrap(turn, key),
        Harm::Rust if body.is("iron golem") => {
            turn.say("You rust!");
            turn.lose_form();
        }
        Harm::Rust => erode_armour(turn, HERO, Erosion::Rust),
        Harm::Sliming => return slime(turn, damage),
        Harm::Pestilence => sicken(turn, key),
        Harm::Famine => {
            let name = turn.the(key);
            turn.say(format!("{name} reaches out, and your body shrivels."));
            let lost = turn.dice.between(40, 79);
            hunger::lose_nutrition(turn, lost);
        }
        _ => {}
    }
    damage
}

fn element(turn: &mut Turn, key: Key, harm: Harm, damage: i32) -> i32 {
    let (felt, resistance, resisted) = match harm {
        Harm::Cold => {
            ("You're covered in frost!".to_owned(), Intrinsic::ColdResistance, "The frost doesn't seem cold!")
        }
        Harm::Shock => {
            ("You get zapped!".to_owned(), Intrinsic::ShockResistance, "The zap doesn't shock you!")
        }
        _ => (
            format!("You're {}!", how_it_burns(turn.body())),
            Intrinsic::FireResistance,
            "The fire doesn't feel hot!",
        ),
    };
    turn.say(felt);
    let resists = turn.has(resistance);
    if resists {
        turn.say(resisted);
    }
    pack::expose(turn, key, harm, damage);
    if resists { 0 } else { damage }
}

fn burn(turn: &mut Turn, key: Key, damage: i32) -> i32 {
    if burns_completely(turn.body()) {
        turn.say("You're on fire!");
        turn.say("You go up in flames!");
        turn.lose_form();
        return 0;
    }
    let damage = element(turn, key, Harm::Fire, damage);
    if !turn.is_over() && std::mem::take(&mut turn.hero.sliming) {
        turn.say("The slime that covers you is burned away!");
    }
    damage
}

fn freeze(turn: &mut Turn, key: Key) {
    if turn.has(Intrinsic::FreeAction) {
        return turn.say("You momentarily stiffen.");
    }
    let by = if turn.hero.is_blind() { String::new() } else { format!(" by {}", turn.the(key)) };
    turn.say(format!("You are frozen{by}!"));
    turn.hero.frozen_turns = turn.dice.between(1, 10);
}

pub fn stun(turn: &mut Turn) {
    if !turn.hero.is_stunned() {
        turn.say(if turn.hero.riding.is_some() {
            "You wobble in the saddle.".to_owned()
        } else {
            format!("You {}...", stagger_verb(turn.body()))
        });
    }
    turn.hero.stunned = true;
}

fn drain_level(turn: &mut Turn) {
    let floored = turn.differs().drains_leave_a_minimum;
    let farewell = match turn.hero.role {
        Role::Knight => "Fare thee well",
        Role::Samurai => "Sayonara",
        Role::Tourist => "Aloha",
        Role::Valkyrie => "Farvel",
        _ => "Goodbye",
    };
    if turn.hero.level > 1 || turn.differs().the_last_level_gets_a_goodbye {
        turn.say(format!("{farewell} level {}.", turn.hero.level));
    }
    if turn.hero.level == 1 {
        life::hero_dies(turn);
    } else {
        if turn.hero.role.gains_at(turn.rules, turn.hero.level) || turn.hero.race.gains_at(turn.hero.level) {
            turn.leave_open(Limit::AbilityLost);
        }
        turn.hero.level -= 1;
    }
    if turn.is_over() {
        return;
    }
    let Some(form) = turn.hero.form else {
        let hero = &mut turn.hero;
        let least = if floored { hero.level.max(10).min(hero.max_hp) } else { 1 };
        if floored && hero.max_hp - hero.hp_per_level < least {
            hero.hp = hero.hp.min(least);
        }
        (hero.hp, hero.max_hp) =
            ((hero.hp - hero.hp_per_level).max(1), (hero.max_hp - hero.hp_per_level).max(least));
        return;
    };
    if form.symbol == '\'' {
        turn.leave_open(Limit::GolemDrained);
    }
    let adult_dragon = form.symbol == 'D' && form.has(Flag::Nasty);
    let loss = if adult_dragon { turn.dice.between(4, 8) } else { turn.dice.between(1, 4) };
    turn.hero.max_hp = (turn.hero.max_hp - loss).max(0);
    turn.lose_hp(loss);
}

fn hiss(turn: &mut Turn, key: Key) {
    let name = turn.the(key);
    let is_seen = !turn.hero.is_blind() && turn.differs().hissing_is_seen;
    if is_seen && turn.hero.is_hallucinating() {
        turn.hear("hissing.");
        turn.say(format!("{name} appears to be blowing you a kiss..."));
    } else if is_seen && turn.hero.deaf {
        turn.say(format!("{name} seems to grimace."));
    } else {
        turn.hear(&format!("{} hissing!", possessive(&name)));
    }
    let charmed = turn.hero.holds(Kind::LizardCorpse) && !turn.differs().lizards_do_not_ward;
    let unlucky_moon = turn.place.new_moon && !charmed;
    let immune = turn.hero.stoning || turn.has(Intrinsic::StoningResistance);
    if immune || !unlucky_moon && !turn.dice.one_in(10) {
        return;
    }
    if hardens_to_stone(turn.body()) {
        turn.hero.fate = Some(Fate::Transformed);
    } else {
        turn.hero.stoning = true;
    }
}

fn wrap(turn: &mut Turn, key: Key) {
    let (name, body) = (turn.the(key), turn.body());
    if turn.hero.stuck_to == Some(key) {
        let breathes_water = body.has(Flag::Swims) || turn.has(Intrinsic::MagicalBreathing);
        if turn.map.at(turn.monsters[&key].at) == Terrain::Water && !breathes_water {
            turn.say(format!("{name} drowns you..."));
            life::hero_dies(turn);
        }
    } else if turn.hero.stuck_to.is_some() || !turn.dice.one_in(10) {
        turn.say(format!("{name} brushes against your {}.", body.leg));
    } else if let Some((armour, item)) = slips(turn, HERO) {
        turn.say(format!("{name} slips off of your {armour}!"));
        wear_off_grease(turn, HERO, item);
    } else {
        let name = if turn.differs().unseen_eels_are_something { turn.the_or_something(key) } else { name };
        turn.say(format!("{name} swings itself around you!"));
        turn.hero.stuck_to = Some(key);
    }
}

fn slime(turn: &mut Turn, damage: i32) -> i32 {
    if resists_slime(turn.body()) || turn.has(Intrinsic::Unchanging) {
        turn.say(if is_fiery(turn.body()) { "The slime burns away!" } else { "You are unaffected." });
        return 0;
    }
    turn.say(if turn.hero.sliming { "Yuck!" } else { "You don't feel very well." });
    turn.hero.sliming = true;
    damage
}

fn sicken(turn: &mut Turn, key: Key) {
    let name = turn.the(key);
    turn.say(format!("{name} reaches out, and you feel fever and chills."));
    if turn.has(Intrinsic::SicknessResistance) {
        return turn.say("You feel a slight illness.");
    }
    turn.say(if turn.hero.sick { "You feel much worse." } else { "You feel deathly sick." });
    turn.hero.sick = true;
}

pub fn deadly_touch(turn: &mut Turn, key: Key, damage: i32, drains: &mut bool) -> i32 {
    let name = turn.the(key);
    turn.say(format!("{name} reaches out with its deadly touch."));
    if turn.body().has(Flag::Undead) {
        turn.say("Was that the touch of death?");
        return if turn.differs().the_undead_take_half_from_death { (damage + 1) / 2 } else { damage };
    } else if turn.dice.chance(5, 20) {
        turn.say("Lucky for you, it didn't work!");
        return 0;
    } else if !turn.has(Intrinsic::MagicResistance) && turn.dice.chance(3, 15) {
        touch_of_death(turn);
        return 0;
    } else {
        turn.say("You feel your life force draining away...");
        *drains = true;
    }
    damage
}

/// Where it does not simply kill, half of its damage comes off the maximum, and counts toward the whole.
fn touch_of_death(turn: &mut Turn) {
    if !turn.differs().death_wounds {
        return life::hero_dies(turn);
    }
    turn.say("You feel drained...");
    if turn.hero.form.is_some() {
        turn.hero.hp = 0;
        return turn.lose_form();
    }
    let (hero, damage) = (turn.hero.clone(), 50 + turn.dice.total(8, 6));
    if damage / 2 >= hero.max_hp {
        return life::hero_dies(turn);
    }
    turn.hero.max_hp = (hero.max_hp - damage / 2).max(hero.level).max(3);
    turn.hero.hp = hero.hp.min(turn.hero.max_hp);
    let lost = hero.hp - turn.hero.hp;
    turn.lose_hp_with_warning((damage - lost).max(1));
}

/// Negative armour class and half physical damage come off first. Death's touch also lowers the maximum.
pub fn take_touch_damage(turn: &mut Turn, mut damage: i32, drains: bool) {
    let hero = turn.hero.clone();
    if hero.ac < 0 {
        damage = (damage - turn.dice.between(1, -hero.ac)).max(1);
    }
    damage = turn.after_half_damage(damage);
    if drains {
        let loss = match hero.max_hp {
            most if hero.form.is_some() || most > 25 * hero.level => damage,
            most if most > 10 * hero.level => turn.dice.between(0, damage / 2) + damage / 2,
            most if most > 5 * hero.level => turn.dice.between(0, damage / 2) + damage / 4,
            _ => turn.dice.between(0, damage / 2),
        };
        let least = hero.form.map_or(hero.level, |form| hero.level.min(form.level.into()));
        turn.hero.max_hp = (hero.max_hp - loss).max(least.min(hero.max_hp));
    }
    turn.lose_hp(damage);
}
