//! The drum of earthquake.

use scene::{Branch, Dice, Fate, Flag, Item, Limit, Square, Terrain, TrapKind, stop_at};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::traits::Hider;
use crate::world::World;

impl World {
    pub(crate) fn play_drum(&mut self, drum: Item, dice: &mut (impl Dice + ?Sized)) {
        stop_at! { self;
            drum.empty => Limit::NoCharges.of(drum),
            self.hero.confused => Limit::HeroConfused,
            self.body.stunned => Limit::HeroStunned,
            self.body.hallucinating => Limit::HallucinatedTune,
            self.engulfer.is_some() => Limit::HeroEngulfed,
        }
        self.say(Message::StartPlaying);
        self.say(Message::Rolling);
        self.say(Message::Shaking(match self.place.branch {
            Branch::Earth | Branch::Air | Branch::Fire | Branch::Water => "plane",
            Branch::Astral => "astral plane",
            Branch::Vlad => "tower",
            Branch::Sokoban => "puzzle",
            Branch::Gehennom if self.place.is_bottom() => "sanctum",
            _ => "dungeon",
        }));
        let (center, force) = (self.hero.at, (self.hero.level + 2) / 3);
        self.leave_open(Limit::Chasms);
        let span = |middle: i8, length: usize| {
            (middle - 2 * force as i8).max(0)..(middle + 2 * force as i8 + 1).min(length as i8)
        };
        for x in span(center.x, self.map.width()) {
            for y in span(center.y, self.map.height()) {
                let square = Square::new(x, y);
                if let Some(id) = self.board[square].occupant {
                    self.shake(id);
                }
                if self.is_worth_a_chasm(square) && dice.one_in(14 - force) && self.open_chasm(square, dice) {
                    return;
                }
            }
        }
        if !self.present.is_empty() {
            self.leave_open(Limit::MonsterFlees);
        }
        if let Some(holder) = self.holder {
            self.leave_open_for(holder, Limit::HolderFlees);
        }
        for id in self.present.iter() {
            if self[id].at.squared_distance(center) < 1680 {
                (self[id].asleep, self[id].frozen_turns) = (false, 0);
            }
        }
    }

    fn shake(&mut self, id: Id) {
        self.wake_and_anger(id);
        match self.set_hidden(id, false) {
            true if self.differs.drums_know_who_hangs && self[id].traits.hider == Some(Hider::Floor) => {}
            true if self.sees_square_of(id) => {
                let who = self.name_or_it(id, Article::A);
                self.say(Message::ShakenLoose(who));
            }
            true if !self.differs.only_piercers_thump => self.hear(Message::Thump),
            true if self[id].traits.hider == Some(Hider::Piercer) => self.hear(Message::OneThump),
            _ => {}
        }
    }

    /// Whether a chasm there would be more than a new pit.
    #[inline]
    fn is_worth_a_chasm(&self, square: Square) -> bool {
        let cell = self.board[square];
        (square == self.hero.at || self.has_something_to_lose(square))
            && !cell.has(Contents::ROCK | Contents::LIQUID | Contents::AIR)
            && !matches!(cell.terrain, Terrain::Upstairs | Terrain::Downstairs)
            && !matches!(cell.trap, Some(TrapKind::VibratingSquare | TrapKind::Portal))
    }

    #[inline(always)]
    fn has_something_to_lose(&self, square: Square) -> bool {
        self.board[square].has(Contents::MONSTER | Contents::ITEMS)
            || self.board[square].terrain.is_furniture()
            || self.board.has_liquid && !self.board.around_with(square, Contents::LIQUID).is_empty()
    }

    /// True if the quake is followed no further.
    fn open_chasm(&mut self, square: Square, dice: &mut (impl Dice + ?Sized)) -> bool {
        if self.has_something_to_lose(square) || self.board[square].trap.is_some() {
            self.leave_open(Limit::ChasmTakesSomething);
        } else if self.body.species.has(Flag::Clings) || self.flies() || self.levitates() {
            self.say(Message::ChasmOpens);
            self.say(Message::ClingOn);
            return false;
        } else {
            self.say(Message::FallIntoChasm);
            if self.take_physical_damage(1 + dice.below(6) as i32, dice) {
                self.hero.fate = Some(Fate::Caught);
            }
        }
        true
    }
}
