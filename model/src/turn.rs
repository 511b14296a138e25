//! One step in progress: the scene as it changes, the dice, and the record of claims used.

use std::ops::{Deref, DerefMut};

use scene::{
    Dice, Differences, HERO, Item, Key, Limit, Lying, Map, Monster, Outcome, Refusal, Scene, Square, Trap,
    Unsupported,
};

use crate::claims::{Claim, ClaimSet, Erratum};
use crate::{Checkpoint, Model};

/// Rules reach the scene through it: `turn.hero`, `turn.traps`.
pub struct Turn<'a> {
    pub dice: &'a mut dyn Dice,
    /// Where the hero's view was last worked out from. In mid-step it lags behind the hero.
    pub viewpoint: Square,
    /// The map with the boulders that block the view from there.
    pub view: Map,
    pub reached: ClaimSet,
    pub checkpoints: Option<Vec<Checkpoint>>,
    /// The monster that has changed species in this step.
    pub transformation: Option<Key>,
    /// Who has died in this step. The game keeps them on its list of monsters until the turn is over.
    pub dead: Vec<Key>,
    /// The squares that marked monsters have been taken from in this step. The marks are still there.
    pub left_marks: Vec<Square>,
    /// Whether the hero has been warned of low hit points, which the game does not repeat for 50 turns.
    pub has_warned: bool,
    outcome: Outcome,
    uncorrected: ClaimSet,
    differences: Differences,
    unsupported: Option<Unsupported>,
}

impl<'a> Turn<'a> {
    pub fn new(scene: &Scene, dice: &'a mut dyn Dice, model: &Model) -> Self {
        let mut differences = scene.rules.differences();
        if let Some(difference) = model.overlooked {
            *(difference.switch)(&mut differences) = false;
        }
        let (outcome, reached) = (Outcome::new(scene.clone()), ClaimSet::default());
        Self {
            dice,
            viewpoint: scene.hero.at,
            view: scene.view(),
            reached,
            checkpoints: None,
            transformation: None,
            dead: Vec::new(),
            left_marks: Vec::new(),
            has_warned: false,
            outcome,
            uncorrected: model.uncorrected,
            differences,
            unsupported: None,
        }
    }

    pub fn finish(mut self) -> Result<Outcome, Refusal> {
        self.tidy();
        self.unsupported.map_or(Ok(self.outcome), |limit| Err(limit.refusal()))
    }

    /// Says that what follows comes from this claim. Call it before the rolls and effects, so that a
    /// difference in them is laid at the right door.
    pub fn cite(&mut self, claim: impl Into<Claim>) {
        let claim = claim.into();
        self.reached.insert(claim);
        if let Some(checkpoints) = &mut self.checkpoints {
            checkpoints.push(Checkpoint { claim, before: self.outcome.clone() });
        }
    }

    /// Cites a claim that the page gets wrong, and tells whether to follow the game in place of the page.
    pub fn corrects(&mut self, erratum: Erratum) -> bool {
        self.cite(erratum);
        !self.uncorrected.contains(erratum.into())
    }

    /// Voids the step: it has run into something that is not established. The first limit that it meets is the one given.
    pub fn limit(&mut self, limit: impl Into<Unsupported>) {
        if !self.outcome.open.is_everything() {
            self.unsupported.get_or_insert(limit.into());
        }
    }

    /// Stops vouching for the fields that a rule on no page may change here.
    pub fn leave_open(&mut self, limit: Limit) {
        self.outcome.open.add(limit, None);
    }

    /// The same, for a limit that is about one monster.
    pub fn leave_open_for(&mut self, key: Key, limit: Limit) {
        self.outcome.open.add(limit, Some(key));
    }

    pub fn is_open(&self, field: &str) -> bool {
        self.outcome.open.covers(field)
    }

    /// Says that what follows turns on a field. If that is open, then so is everything.
    pub fn relies_on(&mut self, field: &str) {
        if self.is_open(field) {
            self.leave_open(Limit::OpenFieldMatters);
        }
    }

    /// Puts an item on the floor.
    pub fn lay(&mut self, at: Square, item: Item) {
        self.floor.push(Lying { at, item });
    }

    /// Prints a message, with its first letter in capitals.
    pub fn say(&mut self, message: impl Into<String>) {
        let mut message = message.into();
        message[..1].make_ascii_uppercase();
        if !self.is_open("messages") {
            self.outcome.messages.push(message);
        }
    }

    /// Prints a message, unless it was the last one too.
    pub fn say_once(&mut self, message: &str) {
        if self.outcome.messages.last().is_none_or(|last| last != message) {
            self.say(message);
        }
    }

    pub fn hear(&mut self, sound: &str) {
        if !self.hero.deaf {
            self.say(format!("You hear {sound}"));
        }
    }

    pub fn differs(&self) -> Differences {
        self.differences
    }

    pub fn takes_no_time(&mut self) {
        self.outcome.time_passed = false;
    }

    pub fn takes_time(&mut self) {
        self.outcome.time_passed = true;
    }

    /// Prints a message in place of acting.
    pub fn say_why_not(&mut self, message: impl Into<String>) {
        self.say(message);
        self.takes_no_time();
    }

    pub fn answer(&mut self, answer: &str) {
        self.outcome.answer = Some(answer.to_owned());
        self.takes_no_time();
    }

    pub fn monster(&mut self, key: Key) -> &mut Monster {
        self.monsters.get_mut(&key).expect("the key is in the scene")
    }

    pub fn trap(&mut self, at: Square) -> &mut Trap {
        self.traps.iter_mut().find(|trap| trap.at == at).expect("a trap is there")
    }

    pub fn remove_trap(&mut self, at: Square) {
        self.traps.retain(|trap| trap.at != at);
    }

    /// Names the target of a fight that is not followed.
    pub fn attacks(&mut self, target: &str) {
        self.outcome.answer = Some(format!("attacks {target}"));
    }

    /// The items of a monster, or of the [`HERO`]: the one in hand, and those worn.
    pub fn gear(&mut self, key: Key) -> (&mut Option<Item>, &mut Vec<Item>) {
        let scene = &mut self.outcome.scene;
        match scene.monsters.get_mut(&key) {
            Some(monster) => (&mut monster.wielding, &mut monster.wearing),
            None => (&mut scene.hero.wielding, &mut scene.hero.wearing),
        }
    }

    /// Puts a monster, or the [`HERO`], on one of these squares. No page says which. Some may be taken, by
    /// others that were put down in the same way.
    pub fn put_on_any(&mut self, key: Key, squares: Vec<Square>) {
        let is_free = |square: &&Square| self.monster_at(**square).is_none_or(|other| other == key);
        let free: Vec<Square> = squares.iter().filter(is_free).copied().collect();
        let at = free[self.dice.any(free.len() as u32) as usize];
        self.settle(key, at);
        if key == HERO {
            self.viewpoint = at;
        }
        if squares.len() > 1 {
            self.outcome.allowed.insert(key, squares);
        }
    }

    /// Puts a monster, or the [`HERO`], on a square that is certain.
    pub fn settle(&mut self, key: Key, at: Square) {
        self.outcome.put(key, at);
        self.outcome.allowed.remove(&key);
    }

    /// The creatures whose squares are one of several.
    pub fn unsettled(&self) -> Vec<Key> {
        self.outcome.allowed.keys().copied().collect()
    }

    /// Each creature whose square is not settled, with the squares that it may be on.
    pub fn allowed(&self) -> impl Iterator<Item = (&Key, &Vec<Square>)> {
        self.outcome.allowed.iter()
    }

    /// Whether the action has come to an end that no page follows: the hero's, a change of species, or all left open.
    pub fn is_over(&self) -> bool {
        self.hero.fate.is_some() || self.transformation.is_some() || self.outcome.open.is_everything()
    }
}

impl Deref for Turn<'_> {
    type Target = Scene;
    fn deref(&self) -> &Scene {
        &self.outcome.scene
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.outcome.scene
    }
}
