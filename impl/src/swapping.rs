//! A step into a pet.

use scene::{Dice, Kind, Limit, Size, stop_at};

use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::noise::Cry;
use crate::world::World;

impl World {
    /// True if the step comes to nothing, or to a limit.
    #[cold]
    pub(crate) fn stands_fast(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (species, body) = (self[id].species, self.body);
        let is_friendly = !(self.hero.confused
            || body.stunned
            || body.hallucinating
            || self.hero.wields(Kind::Stormbringer));
        let has_own_ways = species.symbol == ';'
            || matches!(&*species.name, "Oracle" | "displacer beast" | "long worm" | "vrock");
        let is_prey =
            self[id].hidden && !self[id].peaceful && matches!(species.symbol, 'p' | 't') && self.senses(id);
        let is_reckless = self.hero.form.is_some()
            || self.steed.is_some()
            || self
                .hero
                .wielding
                .is_some_and(|item| item.kind == Kind::Cleaver || !item.kind.is(scene::Trait::Enchantable));
        if is_prey && !is_reckless {
            self.leave_open(Limit::HeroAttacks);
        } else if has_own_ways || self[id].hidden || !(is_friendly && self[id].is_tame() && self.spots(id)) {
            self.limit(Limit::WalkingIntoMonster.of(species));
        } else if self.hero.hidden {
            self.limit(Limit::HeroHidden);
        } else if dice.one_in(7) {
            self.stop_for(id, "is in the way!");
        } else if self.differs.the_helpless_never_swap && self[id].is_helpless()
            || (species.speed == 0 || self[id].frozen_turns > 0) && !dice.one_in(6)
        {
            self.say_of(id, Message::DoesntMove);
        } else {
            return false;
        }
        true
    }

    fn stop_for(&mut self, id: Id, why: &'static str) {
        let who = self.name(id, Article::Yours).capital();
        self.say(Message::YouStop(who, why));
    }

    /// True if the pet is now where the hero was.
    #[cold]
    pub(crate) fn swap_with(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (species, from, to) = (self[id].species, self.hero.at, self[id].at);
        let (left, wary, trapped) =
            (self.board[from], self.differs.pets_mind_where_they_swap, self[id].trapped);
        let is_laden = !self.belongings[id.index()].wearing.is_empty();
        stop_at! { self;
            trapped && !(self.board[to].has_web() && self.board[to].seen()) => Limit::WalkingIntoMonster.of(species),
            self.board.is_pinched(from, to) && (is_laden || species.size > Size::Medium) => Limit::DiagonalSqueeze,
            !wary && left.terrain.is_liquid() => Limit::WalkingIntoMonster.of(species),
        }
        let turns_wild = trapped && !wary && self.hurt_trapped_pet(id, dice);
        let refusal = match wary {
            _ if self[id].traits.orthogonal && from.x != to.x && from.y != to.y => {
                Some("can't move diagonally.")
            }
            true if trapped => Some("can't move out of that web."),
            true if left.trap.is_some() || left.has(self.unsafe_terrain(id)) => {
                Some("doesn't want to swap places.")
            }
            _ => None,
        };
        if let Some(why) = refusal {
            stop_at! { self; turns_wild => Limit::WalkingIntoMonster.of(species) }
            self.stop_for(id, why);
            return false;
        }
        let message = if turns_wild {
            Message::Frighten(self.the(id))
        } else {
            Message::Swap(self.name(id, Article::Yours))
        };
        self.say(message);
        self.put_hero(to);
        self.relocate(id, from);
        self[id].trapped = false;
        if left.has_web() {
            self.monster_enters_web(id, dice);
        } else if left.trap.is_some_and(|kind| self.triggers_trap(id, kind, dice)) {
            self.leave_open(Limit::PetSwappedOntoTrap);
        }
        if self[id].trapped {
            self.hero.record -= 3;
            if !turns_wild {
                self.abuse(id, dice);
            }
        }
        true
    }

    /// True if it turns on the hero.
    fn hurt_trapped_pet(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let turns = dice.one_in(self[id].tameness);
        if turns {
            let pet = &mut self[id];
            (pet.peaceful, pet.asleep, pet.provoked, pet.tameness, pet.abuse) = (false, false, true, 0, 0);
            self.slip_leash(id);
        }
        self.cry(id, if turns { Cry::Growl } else { Cry::Yelp });
        turns
    }
}
