//! What one monster's touch does to another.
//!
//! It follows the game's `mdamagem`.

use scene::{Flag, Harm, Intrinsic, Key, Kind, Limit};

use super::effects::*;
use super::passives;
use crate::game::bodies::stagger_verb;
use crate::game::death;
use crate::game::erosion::{Erosion, erode_armour};
use crate::game::names::possessive;
use crate::turn::Turn;

/// One round of a fight.
pub struct Fight {
    pub attacker: Key,
    pub target: Key,
    /// Whether the hero is told what happens.
    pub watched: bool,
    pub heard: bool,
}

impl Fight {
    /// Whether the target is a shade. Unwatched, only a physical touch is spared by that.
    pub fn passes_through(&self, turn: &mut Turn) -> bool {
        let victim = turn.monsters[&self.target].clone();
        if victim.species.is("shade") && (turn.sees_square(victim.at) || turn.senses(self.target)) {
            let (attacker, target) = (turn.the(self.attacker), turn.the(self.target));
            turn.say(format!("{} attack passes harmlessly through {target}.", possessive(&attacker)));
            turn.mark_if_unseen(self.target);
        }
        victim.species.is("shade")
    }

    /// Gives the damage left.
    pub fn take_effect(&self, turn: &mut Turn, harm: Harm, damage: i32) -> i32 {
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
                    turn.leave_open(Limit::InvisibleSlimed);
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
    pub fn rider_touch(&self, turn: &mut Turn, harm: Harm, damage: i32) -> i32 {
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
    pub fn brush(&self, turn: &mut Turn) -> i32 {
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
        let has_ring = turn.monsters[&key].wearing.iter().any(|item| item.kind == Kind::SilverRing);
        if harm == Harm::Shock && has_ring {
            turn.leave_open_for(key, Limit::MonstersRing);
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
    pub fn die_outright(&self, turn: &mut Turn, key: Key, epitaph: &str) {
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

    pub fn tell(&self, turn: &mut Turn, what: &str) {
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
