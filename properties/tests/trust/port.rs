//! The engine, with a mistake.

use engine::Engine;
use nh_touchstone_properties::{Plan, Report, Status, check};
use scene::{Abilities, Action, Dice, Effort, Odds, Outcome, Refusal, Rules, Ruleset, Scene, Subject, Verb};

#[derive(Clone)]
pub struct Port {
    pub abilities: Abilities,
    /// Changes the scene that the engine sees.
    pub misread: fn(&mut Scene),
    /// Changes the outcome, given the true scene.
    pub spoil: fn(&Scene, &mut Outcome),
    pub declines: fn(&Scene) -> bool,
    /// Whether it can only be sampled.
    pub is_seeded: bool,
}

impl Port {
    /// A faultless port of 3.6.7.
    pub fn of(verb: Verb) -> Self {
        let abilities = Abilities {
            rules: Some(Ruleset::V3_6_7.into()),
            actions: Some(verb.into()),
            ..Abilities::default()
        };
        Self { abilities, misread: |_| (), spoil: |_, _| (), declines: |_| false, is_seeded: false }
    }

    pub fn spoiling(self, spoil: fn(&Scene, &mut Outcome)) -> Self {
        Self { spoil, ..self }
    }

    pub fn reporting(mut self, fields: &[&str]) -> Self {
        self.abilities.fields = Some(fields.iter().map(|&field| field.to_owned()).collect());
        self
    }

    pub fn check(&self, plan: &Plan) -> Report {
        check(|| Running(self.clone(), Engine::default()), plan)
    }
}

struct Running(Port, Engine);

impl Running {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        if (self.0.declines)(scene) {
            return Err(Refusal::Unsupported("that is not ported".to_owned()));
        }
        let mut seen = scene.clone();
        (self.0.misread)(&mut seen);
        let mut outcome = self.1.step(&seen, action, dice)?;
        (self.0.spoil)(scene, &mut outcome);
        Ok(outcome)
    }
}

impl Subject for Running {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let paths = if self.0.is_seeded { 0 } else { effort.paths };
        Odds::of(Effort { paths, ..effort }, |dice| self.step(scene, action, dice))
    }

    fn declares(&self) -> Abilities {
        self.0.abilities.clone()
    }
}

/// Whether a web has just caught the hero.
pub fn is_caught(before: &Scene, after: &Outcome) -> bool {
    before.hero.stuck_turns == 0 && after.scene.hero.stuck_turns > 0
}

pub fn status(report: &Report, name: &str) -> Status {
    report.overall()[name].status
}
