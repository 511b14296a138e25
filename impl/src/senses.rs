//! What the hero sees and senses.

use scene::{Flag, Limit, Power, Sound, Square, TrapKind};

use crate::cell::Mark;
use crate::id::Id;
use crate::message::Message;
use crate::naming::{Article, Name};
use crate::world::World;

/// What the hero makes of a monster. Most steps ask several times and few change it, so it is kept: whatever
/// changes the hero's senses or a monster's shape updates it, and a move behind walls forgets the sight.
#[derive(Clone, Copy, Default)]
pub struct Perception {
    /// The hero is known to see it.
    pub seen: bool,
    /// And would call it by its own name.
    pub recognized: bool,
    /// The hero is known not to see it.
    unseen: bool,
    sensed: bool,
    /// How it is referred to if it is made out.
    pub name: Name,
}

impl Perception {
    /// Notes whether the hero sees it, which may not be known.
    #[inline]
    fn note(&mut self, sight: Option<bool>, sober: bool) {
        (self.seen, self.unseen) = (sight == Some(true), sight == Some(false));
        self.recognized = self.seen && sober;
    }
}

impl World {
    pub(crate) fn update_perceptions(&mut self) {
        (0..self.belongings.len()).for_each(|index| self.update_perception(Id::at(index)));
    }

    pub(crate) fn update_perception(&mut self, id: Id) {
        let (creature, body) = (&self[id], &self.body);
        let species = creature.species;
        let in_reach = self.is_within_reach(id);
        let attuned = !species.flags.is_disjoint(body.warned_of)
            || body.traits.hunts_shriekers && species.sound == Sound::Shriek
            || body.blind && body.telepathic && !species.has(Flag::Mindless);
        self[id].perception =
            Perception { sensed: attuned && in_reach, name: self.current_name(id), ..Perception::default() };
        self.note_sight(id);
    }

    #[inline]
    fn note_sight(&mut self, id: Id) -> bool {
        let veiled = self[id].hidden || self.body.blind || self[id].invisible && !self.body.sees_invisible;
        let (sight, sober) = (!veiled && self.in_line(self[id].at), !self.body.hallucinating);
        self[id].perception.note(Some(sight), sober);
        sight
    }

    /// It has moved.
    #[inline]
    pub(crate) fn lose_sight_of(&mut self, id: Id) {
        if self.view.is_some() {
            self[id].perception.note(None, false);
        }
    }

    /// Gives whether it was hidden before.
    #[inline]
    pub(crate) fn set_hidden(&mut self, id: Id, hidden: bool) -> bool {
        let was = std::mem::replace(&mut self[id].hidden, hidden);
        if was != hidden {
            self.note_sight(id);
        }
        was
    }

    #[inline]
    pub(crate) fn look_from(&mut self, square: Square) {
        self.viewpoint = square;
        if self.view.is_some() {
            self.present.iter().for_each(|id| self[id].perception.note(None, false));
        }
    }

    /// Whether the way to a square is clear, whatever the state of the hero's eyes.
    #[inline]
    pub(crate) fn in_line(&self, square: Square) -> bool {
        self.engulfer.is_none() && self.has_view(self.viewpoint, square)
    }

    #[inline]
    pub(crate) fn has_view(&self, from: Square, to: Square) -> bool {
        self.view.as_ref().is_none_or(|view| view.is_in_view(from, to))
    }

    #[inline]
    pub(crate) fn in_view(&self, square: Square) -> bool {
        !self.body.blind && self.in_line(square)
    }

    /// Whether its square is in view.
    #[inline(always)]
    pub(crate) fn sees_square_of(&self, id: Id) -> bool {
        self[id].perception.seen || self.in_view(self[id].at)
    }

    #[inline(always)]
    pub(crate) fn sees(&mut self, id: Id) -> bool {
        self[id].perception.seen || !self[id].perception.unseen && self.look_again(id)
    }

    #[cold]
    fn look_again(&mut self, id: Id) -> bool {
        self.note_sight(id)
    }

    #[inline(always)]
    pub(crate) fn senses(&self, id: Id) -> bool {
        self[id].perception.sensed || self.body.mind_range >= 0 && self.is_mind_in_range(id)
    }

    /// It goes by where both are just now, and so is not kept.
    #[cold]
    fn is_mind_in_range(&self, id: Id) -> bool {
        self.is_within_reach(id)
            && !self[id].species.has(Flag::Mindless)
            && self[id].at.squared_distance(self.hero.at) <= self.body.mind_range
    }

    fn is_within_reach(&self, id: Id) -> bool {
        !self.differs.the_engulfed_sense_nothing || self.engulfer.unwrap_or(id) == id
    }

    #[inline(always)]
    pub(crate) fn spots(&mut self, id: Id) -> bool {
        self.senses(id) || self.sees(id)
    }

    /// Leaves a mark on the hero's map where something unseen has shown itself.
    #[inline(always)]
    pub(crate) fn mark_if_unseen(&mut self, id: Id) {
        if !self.spots(id) && self.steed != Some(id) {
            self[id].marked = true;
            self.unrevealed.insert(id);
        }
    }

    /// Whoever is now in view loses any mark, and gives away a trap that can be seen to hold them.
    #[inline(never)]
    pub(crate) fn redraw(&mut self) {
        for id in self.unrevealed.and(self.present).iter() {
            let (at, cell) = (self[id].at, self.board[self[id].at]);
            let is_physical = matches!(
                cell.trap,
                Some(TrapKind::Web | TrapKind::Bear | TrapKind::Pit | TrapKind::SpikedPit)
            );
            let gives_away = self[id].trapped && is_physical && !cell.seen();
            if (gives_away || self[id].marked) && self.spots(id) && self.in_view(at) {
                self[id].marked = false;
                self.board[at].mark(Mark::Seen, gives_away);
            } else if self[id].marked && self.may_show_as_a_warning(id) {
                self.leave_open_for(id, Limit::MarkUnderWarning);
            }
        }
    }

    #[cold]
    fn may_show_as_a_warning(&self, id: Id) -> bool {
        let (hero, creature) = (&self.hero, &self[id]);
        let most_levels = if self.report.open.covers("hero.level") { i32::MAX } else { hero.level };
        let is_a_threat = !creature.peaceful && creature.level > 3;
        is_a_threat
            && hero.at.squared_distance(creature.at) <= 99
            && (self.body.gifts.powers.contains(Power::Warning)
                || hero.role.gives_warning(self.rules, most_levels))
    }

    /// Says something of a monster, if the hero sees it.
    #[inline(always)]
    pub(crate) fn say_if_seen(&mut self, id: Id, message: impl FnOnce(Name) -> Message) {
        if self.sees(id) {
            let who = self.name(id, Article::The);
            self.say(message(who));
        }
    }

    /// Says something of a monster, seen or not.
    #[inline(always)]
    pub(crate) fn say_of(&mut self, id: Id, message: impl FnOnce(Name) -> Message) {
        let who = self.the(id);
        self.say(message(who));
    }
}
