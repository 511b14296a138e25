//! Runs the game on a stack of its own, so that it can be abandoned anywhere.

use std::cell::{Cell, RefCell};

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use rustc_hash::FxHashMap;
use scene::{Action, Dice, Fate, Limit, Random, Roll};

use super::build::library::place_in_code;
use super::hooks::Step;
use super::memory::Ptr;

/// Why the game has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The action is over.
    Done { time_passed: bool },
    /// The question has its answer.
    Answered(&'static str),
    /// The hero has died, or left the level.
    Hero(Fate),
    /// A pet starts a fight with this monster, or with the hero.
    Attacks(Ptr),
    /// The action cannot be put to the game.
    Unsupported(Limit),
    /// The game reported an error of its own, in these words.
    Error(Ptr),
}

pub const DONE: End = End::Done { time_passed: true };

/// What one replaced function leaves for another, in the course of one action.
#[derive(Default)]
pub struct Notes {
    /// The plain roll of an `rnl` that is under way.
    pub plain_roll: Option<u32>,
    pub has_attacked: bool,
    /// The level that the hero is bound for, and what is to be said on getting there.
    pub destination: Option<Ptr>,
    pub on_arrival: Option<Ptr>,
    /// The step that a monster is about to take, and then the monster.
    pub step: Option<Step>,
    pub walker: Option<Ptr>,
    /// What has befallen each monster, or the hero, who has no address.
    pub fates: Vec<(Ptr, Fate)>,
}

pub fn befalls(creature: Ptr, fate: Fate) {
    note(|notes| notes.fates.push((creature, fate)));
}

pub fn note<T>(change: impl FnOnce(&mut Notes) -> T) -> T {
    NOTES.with_borrow_mut(change)
}

#[derive(Clone, Copy)]
struct Running {
    yielder: *const Yielder<(), End>,
    dice: *mut dyn Dice,
    action: Option<Action>,
}

thread_local! {
    static NOTES: RefCell<Notes> = RefCell::default();
    static RUNNING: Cell<Option<Running>> = const { Cell::new(None) };
    static MESSAGES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static STACK: Cell<Option<DefaultStack>> = const { Cell::new(None) };
    static SITES: RefCell<FxHashMap<usize, String>> = RefCell::default();
}

fn running() -> Running {
    RUNNING.get().expect("the game rolls and stops only while it is being run")
}

/// The action under way, or `None` while a scene is being set up.
pub fn action() -> Option<Action> {
    RUNNING.get()?.action
}

pub fn print(message: String) {
    MESSAGES.with_borrow_mut(|messages| messages.push(message));
}

pub fn take_messages() -> Vec<String> {
    MESSAGES.take()
}

/// Makes a roll for the code at this address.
pub fn roll(roll: Roll, caller: usize) -> u32 {
    let (lowest, highest) = roll.values().into_inner();
    if lowest == highest {
        return lowest;
    }
    // SAFETY: `run` has the only other reference to the dice, and is waiting for the game.
    let dice = unsafe { &mut *running().dice };
    SITES.with_borrow_mut(|sites| dice.site(sites.entry(caller).or_insert_with(|| place_in_code(caller))));
    dice.roll(roll)
}

/// Ends the run here.
pub fn stop(end: End) -> ! {
    super::stopwatch::stop();
    // SAFETY: the yielder lives on the run's stack, which is the one that we are on.
    unsafe { &*running().yielder }.suspend(end);
    unreachable!("a stopped run is never resumed")
}

/// Runs some of the game's code until it ends or is stopped.
pub fn run(action: Option<Action>, dice: &mut dyn Dice, work: &mut dyn FnMut() -> End) -> End {
    /// As much as a program gets.
    const STACK_BYTES: usize = 8 << 20;
    let stack =
        STACK.take().unwrap_or_else(|| DefaultStack::new(STACK_BYTES).expect("there is room for a stack"));
    MESSAGES.take();
    NOTES.take();
    // SAFETY: the run is over before these borrows are. Its stack holds the game's frames and our own, and at worst
    // leaks what those own.
    unsafe {
        let dice = std::mem::transmute::<&mut dyn Dice, *mut dyn Dice>(dice);
        let mut coroutine = Coroutine::with_stack_unchecked(stack, move |yielder, ()| {
            RUNNING.set(Some(Running { yielder, dice, action }));
            work()
        });
        let (CoroutineResult::Yield(end) | CoroutineResult::Return(end)) = coroutine.resume(());
        RUNNING.set(None);
        coroutine.force_reset();
        STACK.set(Some(coroutine.into_stack()));
        end
    }
}

/// Runs code that is no action, and that must get to its end. Its rolls are the same every time.
pub fn prepare<T>(work: impl FnMut() -> T) -> Result<T, String> {
    prepare_with(0, work)
}

/// The same with the rolls of this seed.
pub fn prepare_with<T>(seed: u64, mut work: impl FnMut() -> T) -> Result<T, String> {
    let mut result = None;
    let end = run(None, &mut Random::new(seed), &mut || {
        result = Some(work());
        DONE
    });
    result.ok_or_else(|| match end {
        End::Error(text) => format!("the game reported an error: {}", text.text()),
        other => format!("the game stopped: {other:?}"),
    })
}
