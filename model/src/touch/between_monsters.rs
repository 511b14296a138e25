//! One monster touches another.

use scene::{Attack, Flag, Harm, Intrinsic, Key, Limit, stop_at};

use super::effects::*;
use super::{
    adapt, grasps_nothing, has_touch, is_gloved, is_negated, is_negation_told, passives, roll_damage,
    touch_in,
};
use crate::claims::touch::*;
use crate::game::bodies::{petrifies, stagger_verb};
use crate::game::death;
use crate::game::erosion::{Erosion, erode_armour};
use crate::game::names::possessive;
use crate::turn::Turn;

/// One round of a fight.
struct Fight {
    attacker: Key,
    target: Key,
    /// Whether the hero is told what happens.
    watched: bool,
    heard: bool,
}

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
    for slot in 0..species.attacks.len() {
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
        last_hit |= passives::against_monster(turn, target, attacker, last_hit);
        let (monster, victim) = (&turn.monsters[&attacker], &turn.monsters[&target]);
        if !monster.is_present() || !victim.is_present() || monster.is_helpless() {
            return;
        }
    }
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

    /// Whether the target is a shade. Unwatched, only a physical touch is spared by that.
    fn passes_through(&self, turn: &mut Turn) -> bool {
        let victim = turn.monsters[&self.target].clone();
        if victim.species.is("shade") && (turn.sees_square(victim.at) || turn.senses(self.target)) {
            let (attacker, target) = (turn.the(self.attacker), turn.the(self.target));
            turn.say(format!("{} attack passes harmlessly through {target}.", possessive(&attacker)));
            turn.mark_if_unseen(self.target);
        }
        victim.species.is("shade")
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
        let works = !monster.cancelled && !is_negated(turn, attack.harm, victim.species, &victim.wearing);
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

    /// Gives the damage left.
    fn take_effect(&self, turn: &mut Turn, harm: Harm, damage: i32) -> i32 {
        let (key, victim) = (self.target, turn.monsters[&self.target].clone());
        let species = victim.species;
        match harm {
            Harm::Cold | Harm::Fire | Harm::Shock => return self.element(turn, harm, damage),
            Harm::Acid => return self.acid(turn, damage),
            Harm::Paralysis
                if victim.frozen_turns == 0
                    && (!turn.differs().monsters_paralyse_one_in_three || turn.dice.one_in(3)) =>
            {
                if self.watched && turn.spots(key) {
                    let (target, attacker) = (turn.the(key), turn.the(self.attacker));
                    turn.say(format!("{target} is frozen by {attacker}."));
                }
                let turns = turn.dice.between(1, 10);
                paralyse(turn, key, turns);
            }
            Harm::Slowing if slow(turn, key) => self.tell_if_spotted(turn, "slows down."),
            Harm::Stun => {
                tell_of(turn, key, &format!("{}s for a moment.", stagger_verb(species)));
                turn.monster(key).stunned = true;
                return if self.passes_through(turn) { 0 } else { damage };
            }
            Harm::DrainLife if !species.confers(Intrinsic::DrainResistance) && turn.dice.one_in(3) => {
                let drained = turn.dice.total(2, 6);
                return self.drain(turn, drained);
            }
            Harm::Stoning if hardens_to_stone(species) => harden(turn, key),
            Harm::Stoning if !species.resists.contains(Harm::Stoning) => {
                self.tell(turn, "turns to stone!");
                self.die_outright(turn, key, "");
            }
            Harm::Rust if species.is("iron golem") => {
                self.tell(turn, "falls to pieces!");
                self.die_outright(turn, key, "rust");
            }
            Harm::Rust => erode_armour(turn, key, Erosion::Rust),
            Harm::Sliming if !resists_slime(species) && turn.dice.one_in(4) => {
                let article =
                    if turn.differs().slimed_pets_are_yours && victim.is_tame() { "your " } else { "the " };
                let name = (self.watched && turn.sees(key)).then(|| turn.unsaddled(article, key));
                turn_to_slime(turn, key);
                if victim.invisible && name.is_some() {
                    turn.limit(Limit::InvisibleSlimed);
                }
                let slime = if victim.saddled { "a saddled green slime" } else { "a green slime" };
                // The game takes a monster that is named "It" for one that it could not see.
                match name {
                    Some(name)
                        if name.eq_ignore_ascii_case("it") && !turn.differs().the_slimed_may_be_named_it =>
                    {
                        turn.say(format!("{slime} appears!"))
                    }
                    Some(name) => turn.say(format!("{name} turns into {slime}!")),
                    None => {}
                }
                return 0;
            }
            _ => {}
        }
        damage
    }

    /// Gives the damage.
    fn drain(&self, turn: &mut Turn, drained: i32) -> i32 {
        let victim = turn.monsters[&self.target].clone();
        self.tell_if_spotted(turn, weakens(turn));
        lower_maximum(turn, self.target, drained);
        turn.monster(self.target).level = (victim.level - 1).max(0);
        if victim.level == 0 { victim.hp } else { drained }
    }

    /// A Rider's touch. Gives the damage.
    fn rider_touch(&self, turn: &mut Turn, harm: Harm, damage: i32) -> i32 {
        let species = turn.monsters[&self.target].species;
        let eats =
            [Flag::Carnivore, Flag::Herbivore, Flag::Metallivore].iter().any(|&flag| species.has(flag));
        match harm {
            _ if !turn.differs().riders_harm_monsters => 0,
            Harm::Famine if !eats => 0,
            Harm::Pestilence if species.confers(Intrinsic::SicknessResistance) => 0,
            Harm::Death => {
                let drained =
                    if species.has(Flag::Undead) { turn.dice.between(1, damage / 2) } else { damage };
                self.drain(turn, drained)
            }
            _ => damage,
        }
    }

    /// An eel's wrap does nothing to a monster.
    fn brush(&self, turn: &mut Turn) -> i32 {
        if turn.differs().wraps_between_monsters_are_told
            && (turn.sees(self.attacker) || turn.sees(self.target))
        {
            let (attacker, target) =
                (turn.the_or_something(self.attacker), turn.the_or_something(self.target));
            turn.say(format!("{attacker} brushes against {target}."));
        }
        0
    }

    fn element(&self, turn: &mut Turn, harm: Harm, damage: i32) -> i32 {
        let (key, species) = (self.target, turn.monsters[&self.target].species);
        let (what, resisted) = match harm {
            Harm::Cold => ("is covered in frost!".to_owned(), "The frost doesn't seem to chill"),
            Harm::Fire => (format!("is {}!", how_it_burns(species)), "The fire doesn't seem to burn"),
            _ => ("gets zapped!".to_owned(), "The zap doesn't shock"),
        };
        self.tell(turn, &what);
        if harm == Harm::Fire && burns_completely(species) {
            self.tell(turn, "burns completely!");
            self.die_outright(turn, key, "roast");
            return 0;
        }
        if !species.resists.contains(harm) {
            return damage;
        }
        if self.watched && turn.sees(key) {
            let name = turn.the(key);
            turn.say(format!("{resisted} {name}!"));
        }
        affect_golem(turn, key, harm, damage);
        0
    }

    fn acid(&self, turn: &mut Turn, damage: i32) -> i32 {
        let resists = turn.monsters[&self.target].species.resists.contains(Harm::Acid);
        self.tell(
            turn,
            if resists { "is covered in acid, but it seems harmless." } else { "is covered in acid!" },
        );
        if !resists && self.watched && turn.sees(self.target) {
            let name = turn.the(self.target);
            turn.say(format!("It burns {name}!"));
        }
        passives::corrode_gear(turn, self.target);
        if resists { 0 } else { damage }
    }

    /// A death that is not from damage. If it is a pet's and unwatched, the hero feels it.
    fn die_outright(&self, turn: &mut Turn, key: Key, epitaph: &str) {
        if !death::dies(turn, key, false) || !turn.monsters[&key].is_tame() {
            return;
        }
        if !epitaph.is_empty() && turn.differs().golems_are_mourned {
            turn.say("You have a sad feeling for a moment, then it passes.");
            let name = turn.your(key);
            return turn.say(format!("May {name} {epitaph} in peace."));
        }
        if self.watched {
            return;
        }
        let message = match epitaph {
            "" => "You have a peculiarly sad feeling for a moment, then it passes.".to_owned(),
            _ => format!("May {} {epitaph} in peace.", turn.the(key)),
        };
        turn.say(message);
    }

    fn tell(&self, turn: &mut Turn, what: &str) {
        if self.watched {
            tell_of(turn, self.target, what);
        }
    }

    fn tell_if_spotted(&self, turn: &mut Turn, what: &str) {
        if self.watched && turn.spots(self.target) {
            let name = turn.the(self.target);
            turn.say(format!("{name} {what}"));
        }
    }
}
