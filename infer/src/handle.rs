//! Dice for a port that owns its generator, as most ports in Rust do.

use std::convert::Infallible;
use std::ops::{Bound, RangeBounds};
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::TryRng;
use scene::{Abilities, Action, Dice, Effort, Odds, Outcome, Refusal, Roll, Scene, Subject};

use crate::guided::Wished;
use crate::name::Rolls;
use crate::player::Player;
use crate::wish::Wish;

const RAW_BITS: &str = "it drew raw bits through rand's traits, which cannot be followed value by value";

/// A port that keeps its dice, in place of borrowing them for a step. It is checked as [`WithHandle`].
pub trait Port {
    /// Does one action. The outcome must depend on nothing but the arguments.
    ///
    /// It is given the same dice each time, so a clone of them may be kept for a step or for good.
    fn step(&mut self, scene: &Scene, action: &Action, dice: &DiceHandle) -> Result<Outcome, Refusal>;

    /// The part of the game that it has.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }
}

/// Dice that a port can keep. Clones share their rolls, and each roll is named for the line that asks for it.
///
/// It is a [`rand`] generator too. Its own `random_range` and `random_ratio` take the place of rand's, and are exact. A
/// step that draws on it in any other of rand's ways gets fair bits, and is sampled.
#[derive(Clone)]
pub struct DiceHandle(Arc<Mutex<Shared>>);

struct Shared {
    dice: Wished<Wish>,
    has_given_bits: bool,
}

impl DiceHandle {
    /// Dice for play outside a check.
    pub fn seeded(seed: u32) -> Self {
        Self(Arc::new(Mutex::new(Shared { dice: Wished::new(Wish::random(seed)), has_given_bits: false })))
    }

    /// A panic in the port is one scene's verdict, and each run starts afresh.
    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[track_caller]
    fn roll(&self, roll: Roll) -> u32 {
        let (site, mut shared) = (Location::caller().to_string(), self.shared());
        shared.dice.site(&site);
        shared.dice.roll(roll)
    }

    /// NetHack's `rn2`: a number from 0 to `limit - 1`.
    #[track_caller]
    pub fn rn2(&self, limit: i32) -> i32 {
        self.within(0..limit)
    }

    /// NetHack's `rnd`: a number from 1 to `sides`.
    #[track_caller]
    pub fn rnd(&self, sides: i32) -> i32 {
        self.within(1..=sides)
    }

    /// NetHack's `d`: the total of `count` dice.
    #[track_caller]
    pub fn d(&self, count: i32, sides: i32) -> i32 {
        assert!(count == 0 || count > 0 && sides > 0, "cannot roll {count}d{sides}");
        if count == 0 { 0 } else { self.roll(Roll::Dice(count as u32, sides as u32)) as i32 }
    }

    /// An integer in a range that has both its ends, and from 1 to 2³² − 1 values. It borrows as rand's does,
    /// or rand's would be the one that is called.
    #[track_caller]
    pub fn random_range<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, range: impl RangeBounds<T>) -> T {
        self.within(range)
    }

    #[track_caller]
    fn within<T: Copy + TryInto<i128> + TryFrom<i128>>(&self, range: impl RangeBounds<T>) -> T {
        let end = |bound: Bound<&T>, inward: i128| match bound {
            Bound::Included(&end) => end.try_into().ok(),
            Bound::Excluded(&end) => end.try_into().ok().map(|end| end + inward),
            Bound::Unbounded => None,
        };
        let ends = end(range.start_bound(), 1).zip(end(range.end_bound(), -1));
        let (low, high) = ends.expect("a range to roll in has both its ends");
        let Ok(width @ 1..) = u32::try_from(high - low + 1) else {
            panic!("cannot roll a number from {low} to {high}")
        };
        T::try_from(low + i128::from(self.roll(Roll::Below(width)))).ok().expect("it is within the range")
    }

    /// True `ways` times in `total`.
    #[track_caller]
    pub fn random_ratio(&mut self, ways: u32, total: u32) -> bool {
        assert!(ways <= total && total > 0, "cannot roll {ways} in {total}");
        self.roll(Roll::Chance(ways, total)) == 1
    }
}

impl std::fmt::Debug for DiceHandle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("DiceHandle")
    }
}

impl TryRng for DiceHandle {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|bits| bits as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let mut shared = self.shared();
        shared.has_given_bits = true;
        Ok(shared.dice.own.bits())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand::rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

/// A [`Port`] as a subject, whose odds are inferred where its roll paths are many.
pub struct WithHandle<P> {
    port: P,
    dice: DiceHandle,
}

impl<P: Port> WithHandle<P> {
    /// The port, with dice of its own.
    pub fn new(port: P) -> Self {
        Self { port, dice: DiceHandle::seeded(0) }
    }
}

impl<P: Port> Subject for WithHandle<P> {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        self.dice.shared().has_given_bits = false;
        let mut step = Step { subject: self, scene, action, allows_bits: effort.paths == 0 };
        let odds = crate::odds(&mut step, effort);
        if step.allows_bits || !step.subject.dice.shared().has_given_bits {
            return odds;
        }
        let mut odds = crate::odds(&mut Step { allows_bits: true, ..step }, Effort { paths: 0, ..effort })?;
        odds.cause = Some(RAW_BITS.to_owned());
        Ok(odds)
    }

    fn declares(&self) -> Abilities {
        self.port.abilities()
    }
}

struct Step<'a, P> {
    subject: &'a mut WithHandle<P>,
    scene: &'a Scene,
    action: &'a Action,
    /// Raw bits are on no roll path, so only samples may have them.
    allows_bits: bool,
}

impl<P: Port> Player for Step<'_, P> {
    type Result = Outcome;

    fn play(&mut self, wishes: &[Wish]) -> Result<Vec<(Rolls, Outcome)>, Refusal> {
        let WithHandle { port, dice } = &mut *self.subject;
        let run = |wish: &Wish| {
            dice.shared().dice = Wished::new(wish.clone());
            let outcome = port.step(self.scene, self.action, dice)?;
            let mut shared = dice.shared();
            if shared.has_given_bits && !self.allows_bits {
                return Err(Refusal::Unsupported(RAW_BITS.to_owned()));
            }
            Ok((std::mem::take(&mut shared.dice.rolls), outcome))
        };
        wishes.iter().map(run).collect()
    }
}
