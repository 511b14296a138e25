//! The ways to get one step wrong.

use scene::{Action, Dice, Outcome, Refusal, Roll, Rules, Ruleset, Scene, Species, TrapKind, Verb};

type Stepped = Result<Outcome, Refusal>;

/// A step that is about to be taken.
pub struct Step<'a> {
    /// The engine, with any other faults.
    pub engine: &'a mut dyn Rules,
    pub scene: &'a Scene,
    pub action: Action,
    pub dice: &'a mut dyn Dice,
}

/// Lists a page's faults.
macro_rules! faults {
    ($($slip:ident, $claim:literal, $field:literal, $name:literal, $distort:expr;)+) => {
        pub const FAULTS: &[crate::Fault] =
            &[$(crate::Fault { slip: crate::Slip::$slip, claim: $claim, field: $field, name: $name, distort: $distort }),+];
    };
}

/// Takes the step as if a field had another value, and puts the true one back unless the step changed it.
macro_rules! pretend {
    ($step:ident, $when:expr, monsters.$field:ident = $value:expr) => {{
        let (when, value) = ($when, $value);
        $step.pretending(
            when,
            |scene| scene.monsters.values_mut().for_each(|monster| monster.$field = value.clone()),
            |before, after| {
                for (key, monster) in after.monsters.iter_mut().filter(|(_, monster)| monster.$field == value)
                {
                    monster.$field = before.monsters[key].$field.clone();
                }
            },
        )
    }};
    ($step:ident, $when:expr, $part:ident.$field:ident = $value:expr) => {{
        let (when, value) = ($when, $value);
        $step.pretending(
            when,
            |scene| scene.$part.$field = value.clone(),
            |before, after| {
                if after.$part.$field == value {
                    after.$part.$field = before.$part.$field.clone();
                }
            },
        )
    }};
}

impl Step<'_> {
    pub fn is(&self, verb: Verb) -> bool {
        self.action.verb() == verb
    }

    /// Whether the hero, or the monster that acts, is of this species.
    pub fn is_by(&self, name: &str) -> bool {
        self.action.monster().map_or(self.scene.body(), |key| self.scene.monsters[&key].species).is(name)
    }

    fn enters(&self, kind: TrapKind) -> bool {
        let Action::Move { toward, who } = self.action else { return false };
        let from = who.map_or(self.scene.hero.at, |key| self.scene.monsters[&key].at);
        self.scene.trap_at(from.toward(toward)).is_some_and(|trap| trap.kind == kind)
    }

    pub fn hero_enters(&self, kind: TrapKind) -> bool {
        self.action.is_by_hero() && self.enters(kind)
    }

    pub fn monster_enters(&self, kind: TrapKind) -> bool {
        !self.action.is_by_hero() && self.enters(kind)
    }

    fn take(self) -> Stepped {
        self.engine.step(self.scene, &self.action, self.dice)
    }

    /// Makes one roll in place of another.
    pub fn rolling(self, when: impl Fn(&Self) -> bool, right: Roll, wrong: Roll) -> Stepped {
        struct Loaded<'a>(&'a mut dyn Dice, Roll, Roll);
        impl Dice for Loaded<'_> {
            fn roll(&mut self, roll: Roll) -> u32 {
                self.0.roll(if roll == self.1 { self.2 } else { roll })
            }

            fn any(&mut self, count: u32) -> u32 {
                self.0.any(count)
            }

            fn expect_multitude(&mut self) {
                self.0.expect_multitude();
            }
        }
        let wrong = if when(&self) { wrong } else { right };
        self.engine.step(self.scene, &self.action, &mut Loaded(self.dice, right, wrong))
    }

    pub fn pretending(
        self,
        when: bool,
        change: impl Fn(&mut Scene),
        undo: impl Fn(&Scene, &mut Scene),
    ) -> Stepped {
        if !when {
            return self.take();
        }
        let (before, mut scene) = (self.scene, self.scene.clone());
        change(&mut scene);
        let mut outcome =
            Step { scene: &scene, engine: &mut *self.engine, dice: &mut *self.dice, ..self }.take()?;
        undo(before, &mut outcome.scene);
        Ok(outcome)
    }

    /// Treats monsters of one species as another, in all but name.
    pub fn mistaking(self, when: impl Fn(&Self) -> bool, name: &str, other: &str) -> Stepped {
        let (rules, mut cast) =
            (self.scene.rules, self.scene.monsters.values().map(|monster| monster.species));
        let when = when(&self)
            && cast.clone().any(|species| species.is(name))
            && !cast.any(|species| species.is(other));
        let recast = |scene: &mut Scene, from: &str, to: &str| {
            for monster in scene.monsters.values_mut().filter(|monster| monster.species.is(from)) {
                monster.species = Species::named(rules, to).expect("a fault names real species");
            }
        };
        let mut outcome =
            self.pretending(when, |scene| recast(scene, name, other), |_, scene| recast(scene, other, name))?;
        outcome
            .messages
            .iter_mut()
            .filter(|_| when)
            .for_each(|message| *message = message.replace(other, name));
        Ok(outcome)
    }

    /// Follows the rules of `wrong` in a scene of `right`.
    pub fn confusing(self, when: impl Fn(&Self) -> bool, right: Ruleset, wrong: Ruleset) -> Stepped {
        let when = self.scene.rules == right
            && when(&self)
            && self.scene.cast().all(|species| species.under(wrong).is_some());
        let move_to = |scene: &mut Scene, rules| {
            scene.rules = rules;
            scene.tidy();
        };
        self.pretending(when, |scene| move_to(scene, wrong), |_, scene| move_to(scene, right))
    }

    pub fn saying(self, right: &str, wrong: &str) -> Stepped {
        self.then(|_, outcome| {
            outcome.messages.iter_mut().for_each(|message| *message = message.replace(right, wrong))
        })
    }

    /// Changes the outcome, given the scene before, if some message has these words.
    pub fn after(self, words: &str, change: impl Fn(&Scene, &mut Outcome)) -> Stepped {
        self.then(|before, outcome| {
            if outcome.messages.iter().any(|message| message.contains(words)) {
                change(before, outcome);
            }
        })
    }

    fn then(self, change: impl Fn(&Scene, &mut Outcome)) -> Stepped {
        let before = self.scene;
        let mut outcome = self.take()?;
        change(before, &mut outcome);
        Ok(outcome)
    }
}

/// Leaves one field of every monster as it was.
macro_rules! keep {
    (monsters.$field:ident) => {
        |before, outcome| {
            for (key, monster) in &mut outcome.scene.monsters {
                monster.$field = before.monsters[key].$field;
            }
        }
    };
    (hero.$field:ident) => {
        |before, outcome| outcome.scene.hero.$field = before.hero.$field.clone()
    };
}
