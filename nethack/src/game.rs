//! The running game, and one step of it along one roll path.

#[macro_use]
mod build;

mod boot;
mod codes;
mod facts;
mod family;
mod givens;
mod hooks;
mod level;
mod memory;
mod observe;
mod perform;
mod session;
mod snapshot;
mod stage;
mod stopwatch;
mod survey;
mod tables;

use std::time::Duration;

use scene::{Abilities, Action, Dice, Outcome, Random, Refusal, Rules, Ruleset, Scene};

pub use build::Build;
use facts::OtherFacts;
use session::End;
use snapshot::Snapshots;
use stage::Addresses;

use crate::{Game, Givens, NewGame, Stopwatch};

pub struct Live {
    other_facts: OtherFacts,
    snapshots: Snapshots,
    staged: Option<(Scene, Action, Addresses)>,
}

impl Live {
    pub fn boot(build: &Build, rules: Option<Ruleset>) -> Result<Self, String> {
        build.load()?;
        let other_facts = session::prepare(|| {
            boot::boot(&build.data, rules.unwrap_or(family::current().rules()));
            OtherFacts::find()
        })?;
        Ok(Self { other_facts, snapshots: Snapshots::new(), staged: None })
    }

    /// Runs something on the game with an empty level and a bare hero.
    fn afresh<T>(&mut self, work: impl FnMut() -> T) -> Result<T, Refusal> {
        self.staged = None;
        self.snapshots.restore_blank();
        session::prepare(work).map_err(Refusal::CouldNotSetUp)
    }

    /// Has the game hold the scene, as it was before any action.
    fn stage(&mut self, scene: &Scene, action: &Action) -> Result<(), Refusal> {
        if self.staged.as_ref().is_some_and(|staged| (&staged.0, &staged.1) == (scene, action)) {
            self.snapshots.restore_staged();
            return Ok(());
        }
        scene.admit(action)?;
        if self.other_facts.bear_on(scene, action) {
            return Err(Refusal::Unsupported(
                "the scene has something of which the build has other facts".to_owned(),
            ));
        }
        let addresses = self.afresh(|| stage::stage(scene))?;
        self.snapshots.take_staged();
        // Whatever the game would not hold as we wrote it would otherwise pass for an effect of the action.
        let read = observe::scene(scene, &addresses);
        if read != *scene {
            let (wrote, read) = (format!("{scene:#?}"), format!("{read:#?}"));
            let (wrote, read) =
                wrote.lines().zip(read.lines()).find(|(wrote, read)| wrote != read).unwrap_or_default();
            return Err(Refusal::CouldNotSetUp(format!(
                "we wrote `{}` and read back `{}`",
                wrote.trim(),
                read.trim()
            )));
        }
        self.snapshots.restore_staged();
        self.staged = Some((scene.clone(), *action, addresses));
        Ok(())
    }

    fn addresses(&self) -> &Addresses {
        &self.staged.as_ref().expect("a scene is staged").2
    }
}

impl Rules for Live {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        self.stage(scene, action)?;
        let end =
            session::run(Some(*action), dice, &mut || perform::perform(scene, *action, self.addresses()));
        observe::outcome(scene, *action, self.addresses(), end)
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            vocabulary: Some(scene::VOCABULARY),
            rules: Some(tables::tables().rules.into()),
            actions: Some(perform::verbs()),
            fields: None,
            other_facts: self.other_facts.lines.clone(),
            ..Abilities::default()
        }
    }
}

impl Game for Live {
    fn givens(&mut self, scene: &Scene) -> Givens {
        let read = || {
            stage::stage(scene);
            givens::read(scene)
        };
        self.afresh(read).expect("the game can hold the scene")
    }

    fn forbids_teleport(&mut self, file: &str) -> Option<bool> {
        let has_loaded = self.afresh(|| givens::load_level(file));
        // A few levels cannot be finished under our hooks. Its flags come first, so one that is set is still proof.
        let is_set = var!(level.flags.noteleport).is();
        (is_set || has_loaded == Ok(true)).then_some(is_set)
    }

    fn new_game(&mut self, start: &NewGame) -> Result<Scene, String> {
        self.staged = None;
        self.snapshots.restore_blank();
        session::prepare_with(start.seed, || survey::new_game(start))?
    }

    fn into_stopwatch(self: Box<Self>) -> Box<dyn Stopwatch> {
        stopwatch::prepare();
        self
    }
}

impl Stopwatch for Live {
    fn time(
        &mut self,
        scene: &Scene,
        action: &Action,
        seed: u64,
        runs: usize,
    ) -> Result<Vec<Duration>, Refusal> {
        self.stage(scene, action)?;
        let run = || {
            stopwatch::seed(seed);
            hooks::discard_messages();
            let end = session::run(Some(*action), &mut Random::new(seed), &mut || {
                stopwatch::start();
                let end = perform::perform(scene, *action, self.addresses());
                stopwatch::stop();
                end
            });
            match end {
                End::Unsupported(_) | End::Error(_) => Err(Refusal::Unsupported(format!("{end:?}"))),
                _ => Ok(stopwatch::taken()),
            }
        };
        run()?;
        // The same rolls change the same memory, and putting back only that leaves the caches warm.
        let changes = self.snapshots.changes();
        (0..runs)
            .map(|_| {
                self.snapshots.undo(changes.iter().copied());
                run()
            })
            .collect()
    }
}
