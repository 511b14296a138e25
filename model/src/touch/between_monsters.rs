//! One monster touches another.

use scene::{Attack, Harm, Intrinsic, Key, Kind, Limit, stop_at};

use super::beyond::between_monsters::Fight;
use super::beyond::effects::is_negation_told;
use super::beyond::holds::grasps_nothing;
use super::list::entry;
use super::{adapt, has_touch, is_gloved, is_negated, passives, roll_damage, touch_in};
use crate::claims::touch::*;
use crate::game::bodies::petrifies;
use crate::game::death;
use crate::game::names::possessive;
use crate::turn::Turn;

pub fn attack(turn: &mut Turn, attacker: Key, target: Key) {
    let (monster, victim) = (turn.monsters[&attacker].clone(), turn.monsters[&target].clone());
    let (species, in_grace) = (monster.species, monster.grace_turns > 0);
    if !has_touch(turn, species, in_grace) {
        return;
    }
    stop_at! { turn;
        monster.is_helpless() => Limit::MonsterHelpless.of(species),
        monster.hidden => Limit::MonsterHidden.of(species),
        victim.hidden => Limit::MonsterHidden.of(victim.species),
        monster.at == turn.hero.at => Limit::MonsterWithHero.of(species),
    }
    // The game has a test for this, which can never succeed.
    let fatal =
        petrifies(victim.species) && !is_gloved(&monster.wearing) && !species.resists.contains(Harm::Stoning);
    if fatal && !turn.corrects(MONSTERS_AVOID_COCKATRICES) {
        return;
    }
    let to_hit = victim.ac() + monster.level + 4 * i32::from(victim.confused || victim.is_helpless());
    turn.monster(target).asleep = false;
    let watched = if turn.differs().either_fighter_shows_a_fight {
        [attacker, target].into_iter().any(|key| turn.sees_square(turn.monsters[&key].at) && turn.spots(key))
    } else {
        turn.sees_square(monster.at)
            && turn.sees_square(victim.at)
            && (turn.spots(attacker) || turn.spots(target))
    };
    let (mut fight, mut last_hit) = (Fight { attacker, target, watched, heard: false }, false);
    // Before each later attack the game looks for the target on its square, where a steed is never found.
    let has_one = turn.hero.riding == Some(target) && turn.differs().steeds_meet_one_attack;
    for slot in 0..if has_one { 1 } else { species.attacks.len() } {
        let Some(attack) = touch_in(turn, species, slot, in_grace, last_hit) else { continue };
        turn.cite(MELEE_ATTACK);
        last_hit = turn.dice.chance(to_hit - 1, 20 + slot as i32);
        let attack =
            adapt(turn, species, attack, victim.species, victim.species.resists.contains(Harm::Cold));
        if let Some(verb) = grasps_nothing(turn, attack.harm, victim.species).filter(|_| last_hit) {
            last_hit = false;
            if watched && turn.spots(target) {
                let (whose, whom) = (possessive(&turn.the(attacker)), turn.the(target));
                turn.say(format!("{whose} {verb} attempt passes right through {whom}!"));
            }
        } else if fight.report(turn, last_hit) {
            fight.hit(turn, attack, fatal);
        }
        if turn.is_over() || !turn.monsters[&attacker].is_present() {
            return;
        }
        if !turn.monsters[&target].is_present() {
            turn.leave_open_for(attacker, Limit::KillerGrows);
        }
        let had_amulet = wears_life_saving(turn, attacker);
        last_hit |= passives::against_monster(turn, target, attacker, last_hit);
        let (monster, victim) = (&turn.monsters[&attacker], &turn.monsters[&target]);
        let has_died = !monster.is_present() || had_amulet && !wears_life_saving(turn, attacker);
        if has_died || !victim.is_present() || monster.is_helpless() {
            return;
        }
    }
}

fn wears_life_saving(turn: &Turn, key: Key) -> bool {
    turn.monsters[&key].wearing.iter().any(|item| item.kind == Kind::AmuletOfLifeSaving)
}

impl Fight {
    /// Tells of a hit or a miss. True if it is a hit that goes on to do something.
    fn report(&mut self, turn: &mut Turn, hit: bool) -> bool {
        if !self.watched {
            if hit
                && turn.monsters[&self.target].species.is("shade")
                && turn.differs().unwatched_touches_miss_shades
            {
                return false;
            }
            if !std::mem::replace(&mut self.heard, true) {
                let far = turn.monsters[&self.attacker].at.squared_distance(turn.hero.at) > 15;
                turn.hear(if far { "some noises in the distance." } else { "some noises." });
            }
            return hit;
        }
        turn.mark_if_unseen(self.attacker);
        turn.mark_if_unseen(self.target);
        if hit && self.passes_through(turn) {
            return false;
        }
        turn.cite(MESSAGE_TOUCHES_MONSTER);
        let (attacker, target) = (turn.the(self.attacker), turn.the(self.target));
        turn.say(format!("{attacker} {} {target}.", if hit { "touches" } else { "misses" }));
        hit
    }

    fn hit(&self, turn: &mut Turn, attack: Attack, fatal: bool) {
        if fatal {
            turn.cite(MONSTER_IS_STONED);
            if self.watched && turn.spots(self.attacker) {
                let name = turn.the(self.attacker);
                turn.say(format!("{name} turns to stone!"));
            }
            return self.die_outright(turn, self.attacker, "");
        }
        let (monster, victim) = (turn.monsters[&self.attacker].clone(), turn.monsters[&self.target].clone());
        turn.cite(entry(monster.species, attack.harm));
        let damage = roll_damage(turn, attack);
        let works = !monster.cancelled && !is_negated(turn, attack.harm, self.target);
        let susceptible = match attack.harm {
            Harm::Paralysis => victim.frozen_turns == 0,
            _ => !victim.species.confers(Intrinsic::DrainResistance),
        };
        if !works && !monster.cancelled && is_negation_told(turn, attack.harm, susceptible) {
            self.tell(turn, "avoids harm.");
        }
        if works {
            turn.cite(entry(monster.species, attack.harm));
        }
        let damage = match attack.harm {
            Harm::Death | Harm::Pestilence | Harm::Famine => self.rider_touch(turn, attack.harm, damage),
            Harm::Wrap => self.brush(turn),
            Harm::Physical if self.passes_through(turn) => 0,
            Harm::Cold | Harm::Fire | Harm::Shock | Harm::Acid if !works => 0,
            harm if works => self.take_effect(turn, harm, damage),
            _ => damage,
        };
        if damage > 0 {
            death::damage_monster(turn, self.target, damage);
        }
    }
}
