//! What the hero's touch does to the monster that it has landed on.

use scene::{Dice, Harm, Speed, Terrain};

use crate::erosion::Decay;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Name;
use crate::traits::{Stuff, Touch};
use crate::world::World;

impl World {
    pub(super) fn observe(&mut self, message: Message) {
        if !self.body.blind {
            self.say(message);
        }
    }

    /// Gives the damage.
    pub(super) fn afflict_target(&mut self, id: Id, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let (who, flesh, damage) = (self.the(id), &self[id].traits.flesh, touch.damage(dice));
        let resists = self[id].species.resists.contains(touch.harm);
        match (touch.harm, flesh.stuff) {
            (Harm::Fire, Stuff::Tinder(stuff)) => {
                self.observe(Message::MonsterIs(who, flesh.burning));
                self.say(if self.body.blind {
                    Message::SmellBurning(stuff)
                } else {
                    Message::BurnsCompletely(who)
                });
                self.kill(id, dice);
            }
            (element @ (Harm::Fire | Harm::Cold), _) => {
                let [state, what, verb] = if element == Harm::Fire {
                    [flesh.burning, "fire", "heat"]
                } else {
                    ["covered in frost", "frost", "chill"]
                };
                self.observe(Message::MonsterIs(who, state));
                if !resists {
                    return damage;
                }
                self.observe(Message::Resists(what, verb, who));
                self.absorb(id, element, damage);
            }
            (Harm::Paralysis, _) if self[id].frozen_turns > 0 && !self.differs.paralysis_is_alike_for_all => {
                return damage;
            }
            (Harm::Paralysis, _) if damage < self[id].hp && dice.one_in(3) => {
                self.observe(Message::FrozenByYou(who, "!"));
                self.immobilize(id, 1 + dice.below(10) as i32);
                return damage;
            }
            (Harm::DrainLife, _) if !flesh.drain_proof && dice.one_in(3) => self.sap(id, who, dice),
            (Harm::Stoning, _) if flesh.hardens && !resists => self.solidify(id, dice),
            (Harm::Stoning, _) if !resists => self.petrify(id, who, dice),
            (Harm::Rust, stuff) => {
                if stuff == Stuff::Iron {
                    self.say(Message::FallsToPieces(who));
                    self.kill(id, dice);
                }
                self.decay_armour(Some(id), Decay::Rust, dice);
            }
            (Harm::Slowing, _) if self.slow_down(id) => {
                self.witness(id, Message::SlowsDown);
                return damage;
            }
            (Harm::Sticking, _) if !flesh.clinging => self.holder = Some(id),
            (Harm::Wrap, _) if !flesh.clinging => return self.coil_round(id, who, dice),
            (Harm::Sliming, _) if !flesh.slime_proof && dice.one_in(4) => {
                self.say(Message::YouSlime(who));
                self.liquefy(id, dice);
            }
            _ => return damage,
        }
        0
    }

    fn sap(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) {
        self.say(self.weakening()(who));
        let lost = dice.total(2, 6);
        self.shrivel(id, lost);
        let victim = &mut self[id];
        victim.hp -= lost;
        if victim.level == 0 || victim.hp < 1 {
            self.say(if self[id].traits.living || !self.differs.drains_leave_a_minimum {
                Message::Dies(who)
            } else {
                Message::Expires(who)
            });
            self.kill(id, dice);
        } else {
            victim.level -= 1;
        }
    }

    fn petrify(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) {
        if self.shows_speed(id) {
            self.witness(id, Message::SlowingDown);
        }
        if self[id].speed != Speed::Slow {
            self[id].speed = Speed::Normal;
        }
        if self.watches(id) {
            self.say(Message::TurnsToStone(who, "."));
        }
        self.kill(id, dice);
    }

    /// Gives the damage, which drowning makes total.
    fn coil_round(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) -> i32 {
        if self.differs.wraps_brush_past {
            self.say(Message::YouBrush(who.possessive(), "tail"));
        } else if self.holder.is_some() {
            if self.board[self.hero.at].terrain == Terrain::Water && !self[id].traits.flesh.gills {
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
