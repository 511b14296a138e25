//! A polymorphed hero touches a monster.

use scene::{Attack, Flag, Harm, Intrinsic, Item, Key, Kind, Limit, Method, Role, Size, Slot, stop_at, worn};

use super::beyond::aim::{check_caitiff, miss, to_hit_monster};
use super::beyond::by_hero::take_effect;
use super::beyond::effects::{is_negation_told, tell_of};
use super::beyond::holds::grasps_nothing;
use super::list::entry;
use super::{adapt, has_touch, is_negated, passives, roll_damage};
use crate::claims::touch::*;
use crate::game::{death, hunger, noise};
use crate::turn::Turn;

/// What came of one touch, as the target's passive attack sees it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blow {
    #[default]
    Missed,
    Landed,
    /// Even if life saving then undid it.
    Killed,
}

pub fn attack(turn: &mut Turn, key: Key) {
    let (hero, form, target) = (turn.hero.clone(), turn.body(), turn.monsters[&key].clone());
    let witnessed = target.peaceful
        && !target.is_tame()
        && turn.present().any(|(other, monster)| other != key && monster.peaceful);
    if !has_touch(turn, form, false) {
        return;
    }
    stop_at! { turn;
        hero.confused => Limit::HeroConfused,
        hero.is_stunned() => Limit::HeroStunned,
        hero.hidden => Limit::HeroHidden,
        hero.stuck_to.is_some_and(|other| other != key) => Limit::HeroHeld,
        witnessed => Limit::PeacefulOnlookers.of(target.species),
        target.hidden => Limit::MonsterHidden.of(target.species),
        target.species.symbol == 'l' => Limit::LeprechaunDodges,
    }
    turn.cite(HERO_CAN_TOUCH);
    hunger::exert(turn);
    if turn.is_over() {
        return;
    }
    check_caitiff(turn, key);
    for &attack in form.attacks.iter().filter(|attack| attack.method == Method::Touch) {
        turn.relies_on(&format!("monsters.{key}.hp"));
        turn.cite(HERO_CAN_TOUCH);
        let attack = adapt(turn, form, attack, target.species, target.species.resists.contains(Harm::Cold));
        let weapon = hero.wielding.filter(|_| form.symbol == 'L');
        let mut to_hit =
            to_hit_monster(turn, key) + weapon.map_or(0, |weapon| weapon.kind.facts(turn.rules).to_hit);
        if weapon.is_some() && hero.riding.is_some() {
            to_hit -= if hero.skilled_rider { 1 } else { 2 };
        }
        let blow = match (turn.dice.chance(to_hit - 1, 20), weapon) {
            (false, _) => miss(turn, key),
            (true, None) => touch(turn, key, attack),
            (true, Some(weapon)) => strike(turn, key, attack, weapon),
        };
        if !turn.is_over() {
            passives::against_hero(turn, key, blow, weapon.is_some());
        }
        if turn.is_over() || !turn.monsters[&key].is_present() {
            return;
        }
        if turn.hero.frozen_turns > 0 {
            break;
        }
    }
    turn.mark_if_unseen(key);
}

fn touch(turn: &mut Turn, key: Key, attack: Attack) -> Blow {
    noise::wake_and_anger(turn, key);
    let (name, (bonus, rings)) = (turn.the(key), hand_bonus(turn, key));
    turn.cite(MESSAGE_YOU_TOUCH);
    if turn.monsters[&key].species.is("shade") && bonus == 0 {
        turn.say(format!("Your touch passes harmlessly through {name}."));
        return Blow::Missed;
    }
    if let Some(verb) = grasps_nothing(turn, attack.harm, turn.monsters[&key].species) {
        turn.say(format!("Your {verb} attempt passes right through {name}!"));
        return Blow::Missed;
    }
    turn.say(format!("You touch {name}."));
    if rings > 0 {
        turn.say(format!("Your silver {} {name}!", if rings == 1 { "ring sears" } else { "rings sear" }));
    }
    // The page adds the bonus to any touch; the game rolls it, and keeps it only for a physical one.
    let counts = bonus > 0 && (!turn.corrects(GLOVES_AND_RINGS) || attack.harm == Harm::Physical);
    inflict(turn, key, attack, if counts { bonus } else { 0 })
}

/// The damage from blessed gloves or from silver rings, and how many rings it came from.
fn hand_bonus(turn: &mut Turn, key: Key) -> (i32, usize) {
    let (species, form) = (turn.monsters[&key].species, turn.body());
    let unholy = species.has(Flag::Undead) || species.has(Flag::Demon);
    let imp = species.symbol == 'i' && !species.is("tengu");
    let hates_silver = species.has(Flag::Were)
        || species.has(Flag::Demon)
        || species.symbol == 'V'
        || species.is("shade")
        || imp;
    let rings = turn.hero.wearing.iter().filter(|item| item.kind == Kind::SilverRing).count();
    match worn(&turn.hero.wearing, Slot::Gloves) {
        Some(gloves) if gloves.is_blessed() && unholy => {
            turn.cite(GLOVES_AND_RINGS);
            (turn.dice.between(1, 4), 0)
        }
        None if rings > 0 && hates_silver => {
            if form
                .attacks
                .iter()
                .filter(|attack| matches!(attack.method, Method::Touch | Method::Weapon | Method::Claw))
                .count()
                > 1
            {
                turn.limit(Limit::WhichHand.of(form));
            }
            turn.cite(GLOVES_AND_RINGS);
            (turn.dice.between(1, 20), rings)
        }
        _ => (0, 0),
    }
}

/// A lich's touch is a blow with its weapon, with the cold to follow.
fn strike(turn: &mut Turn, key: Key, attack: Attack, weapon: Item) -> Blow {
    turn.cite(LICH_USES_WEAPON);
    let target = turn.monsters[&key].clone();
    if !turn.differs().blows_land_before_waking {
        noise::wake_and_anger(turn, key);
    }
    let divides = target.species.is_any(&["black pudding", "brown pudding", "long worm"]);
    stop_at! { turn;
        !matches!(weapon.kind, Kind::Dagger | Kind::LongSword) => Limit::OtherWeapon.of(weapon),
        weapon.is_blessed() => Limit::BlessedWeapon.of(weapon),
        target.species.is("shade") => Limit::WeaponOnShade,
        divides => Limit::WeaponDivides.of(target.species),
        target.is_tame() => Limit::WeaponOnPet.of(target.species),
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
    }

    let sides = weapon.kind.facts(turn.rules).damage[usize::from(target.species.size >= Size::Large)];
    let damage = (turn.dice.between(1, sides) - i32::from(weapon.rust.max(weapon.corrosion))).max(1);
    turn.monster(key).hp -= damage;
    if turn.monsters[&key].hp <= 0 {
        death::announce_and_kill(turn, key);
        return Blow::Killed;
    }
    let (verb, name) = (if turn.hero.role == Role::Barbarian { "smite" } else { "hit" }, turn.the(key));
    let stop = if damage > 4 && turn.sees(key) { "!" } else { "." };
    turn.say(format!("You {verb} {name}{stop}"));
    noise::wake_and_anger(turn, key);
    let target = &turn.monsters[&key];
    if target.hp < target.max_hp / 2 && turn.dice.one_in(25) {
        turn.leave_open(Limit::MonsterFlees);
    }
    if attack.harm == Harm::Physical { Blow::Landed } else { inflict(turn, key, attack, 0) }
}

fn inflict(turn: &mut Turn, key: Key, attack: Attack, bonus: i32) -> Blow {
    let (target, entry) = (turn.monsters[&key].clone(), entry(turn.body(), attack.harm));
    turn.cite(entry);
    // An unarmed demon may summon another in place of the touch.
    if turn.body().has(Flag::Demon) && turn.hero.wielding.is_none() && turn.dice.one_in(13) {
        turn.say("Some hell-p has arrived!");
        turn.leave_open(Limit::Newcomer);
        return Blow::Missed;
    }
    let rolled = roll_damage(turn, attack);
    let negated = is_negated(turn, attack.harm, key);
    let susceptible = match attack.harm {
        Harm::Paralysis => rolled < target.hp,
        _ => !target.species.confers(Intrinsic::DrainResistance),
    };
    if negated && is_negation_told(turn, attack.harm, susceptible) {
        tell_of(turn, key, "avoids harm.");
    }
    if !negated {
        turn.cite(entry);
    }
    let damage = match attack.harm {
        Harm::Physical => {
            let damage = bonus + if target.species.is("shade") { 0 } else { rolled };
            if target.species.has(Flag::ThickHide) { (damage + 1) / 2 } else { damage }
        }
        Harm::Cold | Harm::Fire if negated => bonus,
        harm => bonus + if negated { rolled } else { take_effect(turn, key, harm, rolled) },
    };
    let dead_already = turn.monsters[&key].hp == 0;
    if turn.is_over() || !dead_already && damage < turn.monsters[&key].hp {
        turn.monster(key).hp -= damage;
        return Blow::Landed;
    }
    let unseen_pet = turn.monsters[&key].is_tame() && !turn.sees_square(target.at);
    if unseen_pet {
        turn.say("You feel embarrassed for a moment.");
    }
    match (dead_already, unseen_pet) {
        (true, _) => {}
        (false, true) => _ = death::killed_by_hero(turn, key),
        (false, false) => death::announce_and_kill(turn, key),
    }
    Blow::Killed
}
