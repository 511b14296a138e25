//! Runs an action on a stack of its own, so that the game can be paused at each roll and abandoned at any.

use std::cell::{Cell, RefCell};

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use scene::{Action, Dice, Fate, Limit, Random, Roll};

use super::collapse::{Treatment, treatment};
use super::memory::Ptr;

/// One of the game's calls for a random number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    Rn2(u32),
    Rnd(u32),
    /// The `rnd` that decides whether an attack hits.
    ToHit(u32),
    D(u32, u32),
    /// The plain roll that `rnl` starts with.
    Rnl(u32),
    /// The roll inside `rnl` for whether Luck counts.
    Luck(u32),
}

impl Die {
    pub fn roll(self) -> Roll {
        match self {
            Self::Rn2(sides)
            | Self::Rnd(sides)
            | Self::ToHit(sides)
            | Self::Rnl(sides)
            | Self::Luck(sides) => Roll::Below(sides),
            Self::D(count, sides) => Roll::Dice(count, sides),
        }
    }
}

/// Why the game is not running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// It wants a roll. The depth of its stack tells one caller from another.
    Roll { die: Die, depth: usize },
    /// The action is over.
    Done { time_passed: bool },
    /// The question has its answer.
    Answered(&'static str),
    /// The hero's part has come to an end that no page follows.
    Ended(Fate),
    /// So has this monster's.
    MonsterEnded(Ptr, Fate),
    /// A pet starts a fight with this monster, or with the hero.
    Attacks(Ptr),
    /// The action cannot be put to the game.
    Unsupported(Limit),
    /// The game reported an error of its own, with this format string.
    Impossible(Ptr),
}

/// What the game's replaced functions need to know of the action under way.
#[derive(Clone, Copy)]
struct Running {
    yielder: *const Yielder<u32, Pause>,
    action: Action,
    collapsing: bool,
}

/// What one replaced function leaves for another, in the course of one action.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Notes {
    /// The plain roll of an `rnl` that is under way.
    pub plain_roll: Option<u32>,
    /// The next `rnd` is a roll to hit.
    pub aiming: bool,
    pub has_attacked: bool,
    /// Each hit throws damage dice, even none, where it may otherwise leave no trace but in a local.
    pub empty_throws: u32,
    /// The result of the last `resist`, which otherwise waits unseen in a local.
    pub resisted: bool,
    /// The level that the hero is bound for, and what is to be said on getting there.
    pub destination: Option<Ptr>,
    pub on_arrival: Option<Ptr>,
    /// A monster is in water or lava, and anything that comes of it is its end.
    pub sinking: bool,
    /// The monster whose step this is.
    pub walker: Option<Ptr>,
    /// A monster is getting a new body, of which only the sex is observed.
    pub reshaping: bool,
    pub hardening: bool,
}

pub fn note<T>(change: impl FnOnce(&mut Notes) -> T) -> T {
    NOTES.with_borrow_mut(change)
}

thread_local! {
static NOTES: RefCell<Notes> = RefCell::default();
    static RUNNING: Cell<Option<Running>> = const { Cell::new(None) };
    static MESSAGES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// For the rolls of setting up, and those that nothing observed depends on.
    static IDLE_DICE: RefCell<Random> = RefCell::new(Random::new(0));
}

/// The action under way, or `None` while a scene is being set up.
pub fn action() -> Option<Action> {
    RUNNING.get().map(|running| running.action)
}

pub fn print(message: String) {
    MESSAGES.with_borrow_mut(|messages| messages.push(message));
}

pub fn roll(die: Die) -> u32 {
    let (lowest, highest) = die.roll().values().into_inner();
    let unseen = |running: Running| {
        let collapsed =
            running.collapsing && treatment(running.action.verb(), die) == Some(Treatment::Unseen);
        collapsed || die != Die::Rn2(10) && note(|notes| notes.reshaping)
    };
    match RUNNING.get() {
        _ if lowest == highest => lowest,
        Some(running) if !unseen(running) => suspend(Pause::Roll { die, depth: (&raw const lowest).addr() }),
        _ => IDLE_DICE.with_borrow_mut(|dice| dice.roll(die.roll())),
    }
}

/// Ends the action here.
pub fn stop(pause: Pause) -> ! {
    super::stopwatch::stop();
    suspend(pause);
    unreachable!("a stopped action is never resumed")
}

fn suspend(pause: Pause) -> u32 {
    let Some(running) = RUNNING.take() else {
        let detail = if let Pause::Impossible(format) = pause { format.text() } else { format!("{pause:?}") };
        panic!("the game stopped while a scene was being set up: {detail}")
    };
    // SAFETY: the yielder lives on the action's stack, which is the one that we are on.
    let value = unsafe { &*running.yielder }.suspend(pause);
    RUNNING.set(Some(running));
    value
}

pub struct Session(Option<Coroutine<u32, Pause, Pause, DefaultStack>>);

impl Session {
    pub fn new() -> Self {
        Self(None)
    }

    /// Abandons any earlier action, and runs this one to its first pause.
    pub fn start(
        &mut self,
        action: Action,
        collapsing: bool,
        perform: impl FnOnce() -> Pause + 'static,
    ) -> Pause {
        let stack = self.abandon().unwrap_or_default();
        MESSAGES.with_borrow_mut(Vec::clear);
        IDLE_DICE.set(Random::new(0));
        NOTES.take();
        self.0 = Some(Coroutine::with_stack(stack, move |yielder, _| {
            RUNNING.set(Some(Running { yielder, action, collapsing }));
            let end = perform();
            RUNNING.set(None);
            end
        }));
        self.resume(0)
    }

    /// Answers the roll that the game is paused at.
    pub fn resume(&mut self, value: u32) -> Pause {
        let (CoroutineResult::Yield(pause) | CoroutineResult::Return(pause)) =
            self.0.as_mut().expect("an action is under way").resume(value);
        pause
    }

    pub fn messages(&self) -> Vec<String> {
        MESSAGES.with_borrow(Vec::clone)
    }

    fn abandon(&mut self) -> Option<DefaultStack> {
        let mut action = self.0.take()?;
        // SAFETY: its stack holds the game's frames and our replacements', none of which has anything to drop.
        unsafe { action.force_reset() };
        Some(action.into_stack())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.abandon();
    }
}
