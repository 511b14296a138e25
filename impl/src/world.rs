//! The engine's state, and the step that changes it in place.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use educe::Educe;
use scene::{
    Action, Dice, Differences, Hero, Item, Key, Limit, Lying, MAX_ITEMS, Map, Open, Place, Ruleset, Species,
    Square, Unsupported,
};

use crate::board::Board;
use crate::creature::{Belongings, Creature, Creatures};
use crate::hero::Body;
use crate::id::{Id, Ids};
use crate::message::Message;
use crate::patch::Patch;
use crate::watched::Watched;

/// What a step gives in place of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The answer to a question.
    Is(&'static str),
    /// A pet starts a fight with the monster of this key.
    Attacks(Key),
    /// A pet turns on the hero.
    AttacksHero,
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Is(answer) => f.write_str(answer),
            Self::Attacks(key) => write!(f, "attacks {key}"),
            Self::AttacksHero => f.write_str("attacks the hero"),
        }
    }
}

/// What the last step gave, besides its changes.
#[derive(Educe, Default)]
#[educe(Clone)]
pub struct Report {
    pub messages: ArrayVec<Message, 64>,
    pub free_action: bool,
    /// Whether the one warning of low hit points has been given.
    pub warned: bool,
    pub answer: Option<Answer>,
    /// The monster that has changed species, which ends the step.
    pub transformed: Option<Id>,
    /// Who was put on one of several squares, where no page says which.
    pub placed: Ids,
    /// The same squares for the hero.
    pub hero_allowed: Option<Patch>,
    /// Where those who were put down have left a mark behind.
    pub left_marks: ArrayVec<Square, { Id::COUNT }>,
    /// Who has died, and is an onlooker until the step is over.
    pub killed: Ids,
    pub unsupported: Option<Unsupported>,
    pub open: Open,
    /// How many of the messages came before the messages were left open.
    pub vouched: Option<u8>,
}

/// A scene in the form that the engine steps.
///
/// It holds room for the largest scene, about 20 KB, so that a step follows no pointer to find a square or a monster.
/// To go back to a start again and again, use [`Clone::clone_from`], which copies only the part in use.
#[derive(Educe)]
#[educe(Clone)]
pub struct World {
    pub(crate) rules: Ruleset,
    pub(crate) differs: Differences,
    /// As it was loaded. The board has the terrain as it is now.
    pub(crate) map: Map,
    /// The map as sight has it, if any rock or boulder can block a view.
    pub(crate) view: Option<Map>,
    pub(crate) place: Place,
    pub(crate) floor: Vec<Lying>,
    /// What has come down since it was loaded, which has room of its own so that a step need not allocate.
    pub(crate) fallen: ArrayVec<Lying, 32>,
    /// Its `max_hp`, its pack and its company are kept in the fields below.
    pub(crate) hero: Hero,
    pub(crate) max_hp: Watched,
    pub(crate) body: Body,
    pub(crate) pack: ArrayVec<Item, { MAX_ITEMS + 3 }>,
    pub(crate) steed: Option<Id>,
    pub(crate) holder: Option<Id>,
    pub(crate) engulfer: Option<Id>,
    /// Where the hero last looked around from, which lags in mid-step.
    pub(crate) viewpoint: Square,
    /// The creature of each key.
    pub(crate) ids: [Option<Id>; 128],
    /// Who is still in the scene.
    pub(crate) present: Ids,
    pub(crate) leashed: Ids,
    /// Who has been marked or trapped, and so may have something to give away on coming into view.
    pub(crate) unrevealed: Ids,
    pub(crate) report: Report,
    pub(crate) board: Board,
    pub(crate) creatures: Creatures,
    /// For each of the scene's monsters.
    pub(crate) belongings: Vec<Belongings>,
}

impl World {
    /// Does one action, which [`Scene::admit`](scene::Scene::admit) must allow. After a limit, the world is in
    /// no state to go on from.
    #[inline]
    pub fn step(&mut self, action: Action, dice: &mut (impl Dice + ?Sized)) -> Result<(), Unsupported> {
        self.report.messages.clear();
        self.report.killed = Ids::default();
        (self.report.placed, self.report.hero_allowed, self.report.transformed) =
            (Ids::default(), None, None);
        (self.report.free_action, self.report.answer, self.report.unsupported) = (false, None, None);
        self.report.open.clear();
        self.report.left_marks.clear();
        (self.report.vouched, self.report.warned) = (None, false);
        if self.hero.fate.is_some() {
            return Err(Limit::HeroHasLeft.into());
        }
        // The view is worked out as a scene is loaded, and has no boulder that has fallen since.
        if !self.fallen.is_empty() && self.has_stale_view() {
            return Err(Limit::BoulderAmongMonsters.into());
        }
        self.act(action, dice)?;
        if self.hero.fate.is_some() || self.report.transformed.is_some() {
            self.leave_the_end_open();
        }
        if !self.unrevealed.is_empty() && !action.is_question() {
            self.redraw();
        }
        self.report.unsupported.map_or(Ok(()), Err)
    }

    #[cold]
    fn has_stale_view(&self) -> bool {
        !self.present.is_empty() && self.fallen.iter().any(|lying| lying.item.kind == scene::Kind::Boulder)
    }

    /// The messages of the last step, as far as it vouches for them.
    #[inline]
    pub fn messages(&self) -> &[Message] {
        self.report.vouched.map_or(&self.report.messages, |count| &self.report.messages[..count.into()])
    }

    /// What the last step does not vouch for. A further step from an open field is not the game's.
    pub fn open(&self) -> &Open {
        &self.report.open
    }

    /// Whether the last step used up a move.
    pub fn time_passed(&self) -> bool {
        !self.report.free_action
    }

    /// The last step's answer, if it was a question or started a fight.
    pub fn answer(&self) -> Option<Answer> {
        self.report.answer
    }

    #[inline]
    pub(crate) fn find(&self, key: Key) -> Result<Id, Unsupported> {
        let found = self.ids.get(key as usize).copied().flatten().filter(|&id| self.present.contains(id));
        found.ok_or(Limit::MonsterHasLeft.of(key))
    }

    pub(crate) fn species_at(&self, index: u16) -> Species {
        Species::at(self.rules, index.into())
    }

    #[inline(always)]
    pub(crate) fn say(&mut self, message: Message) {
        match self.report.messages.len() < self.report.messages.capacity() {
            true => self.report.messages.push(message),
            false => self.limit(Limit::TooManyMessages),
        }
    }

    #[inline(always)]
    pub(crate) fn hear(&mut self, message: Message) {
        if !self.hero.deaf {
            self.say(message);
        }
    }

    /// Says why not, and takes no time.
    #[inline(always)]
    pub(crate) fn say_why_not(&mut self, message: Message) {
        self.say(message);
        self.report.free_action = true;
    }

    #[inline]
    pub(crate) fn reply(&mut self, answer: &'static str) {
        (self.report.answer, self.report.free_action) = (Some(Answer::Is(answer)), true);
    }

    /// Voids the step. The first limit that it meets is the one given.
    #[cold]
    #[inline(always)]
    pub(crate) fn limit(&mut self, limit: impl Into<Unsupported>) {
        if !self.is_all_open() {
            self.report.unsupported.get_or_insert(limit.into());
        }
    }

    /// Whether the step has come to an end that no page follows.
    #[inline]
    pub(crate) fn is_cut_short(&self) -> bool {
        self.hero.fate.is_some() || self.report.transformed.is_some() || self.is_all_open()
    }
}

impl Index<Id> for World {
    type Output = Creature;
    #[inline]
    fn index(&self, id: Id) -> &Creature {
        &self.creatures.slots[id.slot()]
    }
}

impl IndexMut<Id> for World {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Creature {
        &mut self.creatures.slots[id.slot()]
    }
}
