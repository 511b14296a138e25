//! What the hero's touch does to the monster that it has landed on.

use scene::{Dice, Harm, Speed, Terrain};

use crate::erosion::Erosion;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Name;
use crate::traits::{Substance, Touch};
use crate::world::World;

impl World {
    pub(super) fn say_unless_blind(&mut self, message: Message) {
        if !self.body.blind {
            self.say(message);
        }
    }

    /// Gives the damage.
    pub(super) fn afflict_target(&mut self, id: Id, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let (who, touched, damage) = (self.the(id), &self[id].traits.touch, touch.damage(dice));
        let resists = self[id].species.resists.contains(touch.harm);
        match (touch.harm, touched.substance) {
            (Harm::Fire, Substance::Flammable(substance)) => {
                self.say_unless_blind(Message::MonsterIs(who, touched.burning));
                self.say(if self.body.blind {
                    Message::SmellBurning(substance)
                } else {
                    Message::BurnsCompletely(who)
                });
                self.kill_by_hero(id, dice);
            }
            (element @ (Harm::Fire | Harm::Cold), _) => {
                let [state, what, verb] = if element == Harm::Fire {
                    [touched.burning, "fire", "heat"]
                } else {
                    ["covered in frost", "frost", "chill"]
                };
                self.say_unless_blind(Message::MonsterIs(who, state));
                if !resists {
                    return damage;
                }
                self.say_unless_blind(Message::Resists(what, verb, who));
                self.affect_golem(id, element, damage);
            }
            (Harm::Paralysis, _) if self[id].frozen_turns > 0 && !self.differs.the_hero_paralyses_afresh => {
                return damage;
            }
            (Harm::Paralysis, _) if damage < self[id].hp && dice.one_in(3) => {
                self.say_unless_blind(Message::FrozenByYou(who, "!"));
                self.paralyse(id, 1 + dice.below(10) as i32);
                return damage;
            }
            (Harm::DrainLife, _) if !touched.drain_proof && dice.one_in(3) => {
                self.drain_target_level(id, who, dice)
            }
            (Harm::Stoning, _) if touched.hardens && !resists => self.turn_to_stone_golem(id, dice),
            (Harm::Stoning, _) if !resists => self.petrify(id, who, dice),
            (Harm::Rust, substance) => {
                if substance == Substance::Iron {
                    self.say(Message::FallsToPieces(who));
                    self.kill_by_hero(id, dice);
                }
                self.erode_armour(Some(id), Erosion::Rust, dice);
            }
            (Harm::Slowing, _) if self.slow_down(id) => {
                self.say_if_seen(id, Message::SlowsDown);
                return damage;
            }
            (Harm::Sticking, _) if !touched.sticky => self.holder = Some(id),
            (Harm::Wrap, _) if !touched.sticky => return self.wrap_monster(id, who, dice),
            (Harm::Sliming, _) if !touched.slime_proof && dice.one_in(4) => {
                self.say(Message::YouSlime(who));
                self.turn_to_slime(id, dice);
            }
            _ => return damage,
        }
        0
    }

    fn drain_target_level(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) {
        self.say(self.weakening()(who));
        let lost = dice.total(2, 6);
        self.lower_max_hp(id, lost);
        let victim = &mut self[id];
        victim.hp -= lost;
        if victim.level == 0 || victim.hp < 1 {
            self.say(if self[id].traits.living || !self.differs.the_nonliving_expire {
                Message::Dies(who)
            } else {
                Message::Expires(who)
            });
            self.kill_by_hero(id, dice);
        } else {
            victim.level -= 1;
        }
    }

    fn petrify(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) {
        if self.shows_speed(id) {
            self.say_if_seen(id, Message::SlowingDown);
        }
        if self[id].speed != Speed::Slow {
            self[id].speed = Speed::Normal;
        }
        if self.sees_square_of(id) {
            self.say(Message::TurnsToStone(who, "."));
        }
        self.kill_by_hero(id, dice);
    }

    /// Gives the damage, which drowning makes total.
    fn wrap_monster(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) -> i32 {
        if self.differs.the_heros_wrap_only_brushes {
            self.say(Message::YouBrush(who.possessive(), "tail"));
        } else if self.holder.is_some() {
            if self.board[self.hero.at].terrain == Terrain::Water && !self[id].traits.touch.breathes_water {
                self.say(Message::YouDrown(who));
                return self[id].hp;
            }
        } else if dice.chance(9, 10) {
            self.say(Message::YouBrush(who.possessive(), &self[id].species.facts().leg));
        } else if !self.slides_off(
            Some(id),
            |slick, armour| Message::YouSlipOff(who.possessive(), slick, armour),
            dice,
        ) {
            self.say(Message::YouSwingAround(who));
            self.holder = Some(id);
        }
        0
    }
}
