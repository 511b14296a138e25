//! Inference for code in this process.

use std::borrow::Borrow;
use std::hash::Hash;

use scene::{Abilities, Action, Dice, Effort, Odds, Random, Refusal, Roll, Rules, Scene, Subject};

use crate::name::{Die, Namer, Rolls};
use crate::player::Player;
use crate::wish::Wish;

/// Rules that roll as NetHack does, as a subject whose odds are inferred where their paths are many.
pub struct Guided<R>(pub R);

impl<R: Rules> Subject for Guided<R> {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        odds_of(effort, |dice| self.0.step(scene, action, dice))
    }

    fn declares(&self) -> Abilities {
        self.0.abilities()
    }
}

/// The [`odds`](crate::odds) of any function of dice.
pub fn odds_of<T: Hash + Eq>(
    effort: Effort,
    step: impl FnMut(&mut dyn Dice) -> Result<T, Refusal>,
) -> Result<Odds<T>, Refusal> {
    crate::odds(&mut Function(step), effort)
}

struct Function<F>(F);

impl<T: Hash + Eq, F: FnMut(&mut dyn Dice) -> Result<T, Refusal>> Player for Function<F> {
    type Result = T;

    fn play(&mut self, wishes: &[Wish]) -> Result<Vec<(Rolls, T)>, Refusal> {
        let run = |wish: &Wish| {
            let mut dice = Wished::new(wish);
            self.0(&mut dice).map(|result| (dice.rolls, result))
        };
        wishes.iter().map(run).collect()
    }
}

/// Dice that roll as a wish asks, and note each roll.
pub struct Wished<W> {
    wish: W,
    pub own: Random,
    /// That of the next roll, or empty.
    site: String,
    namer: Namer,
    pub rolls: Rolls,
}

impl<W: Borrow<Wish>> Wished<W> {
    pub fn new(wish: W) -> Self {
        let own = Random::new(wish.borrow().seed.into());
        Self { wish, own, site: String::new(), namer: Namer::default(), rolls: Rolls::new() }
    }
}

impl<W: Borrow<Wish>> Dice for Wished<W> {
    fn roll(&mut self, roll: Roll) -> u32 {
        let name = self.namer.next(Die::new(roll, Some(&*self.site).filter(|site| !site.is_empty())));
        self.site.clear();
        let value = self.wish.borrow().value(name).unwrap_or_else(|| self.own.roll(roll));
        self.rolls.push((name, value));
        value
    }

    fn site(&mut self, name: &str) {
        name.clone_into(&mut self.site);
    }
}
