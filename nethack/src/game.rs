//! The running game, and one step of it along one roll path.

#[macro_use]
mod library;

mod boot;
mod collapse;
mod facts;
mod givens;
mod hooks;
mod layout;
mod memory;
mod observe;
mod perform;
mod session;
mod stage;
mod stopwatch;

use std::path::Path;
use std::time::Duration;

use enumset::EnumSet;
use rustc_hash::FxHashMap;
use scene::{Abilities, Action, Dice, Outcome, Refusal, Rules, Ruleset, Scene, Verb};

use collapse::{Branch, Treatment};
use memory::Snapshot;
use session::{Die, Pause, Session};
use stage::Addresses;

use crate::{Error, Game, Givens, Stopwatch};

pub struct Live {
    /// The game with an empty level and a bare hero.
    blank: Snapshot,
    /// The game as the current scene has it.
    staged: Snapshot,
    current: Option<Staged>,
    session: Session,
}

struct Staged {
    scene: Scene,
    action: Action,
    addresses: Addresses,
    /// The merged branches of each roll that has been probed, by the values rolled before it.
    branches: FxHashMap<Vec<u32>, Vec<Branch>>,
}

impl Live {
    pub fn boot(package: &Path) -> Result<Self, Error> {
        boot::boot(package)?;
        Ok(Self { blank: Snapshot::take(), staged: Snapshot::take(), current: None, session: Session::new() })
    }

    fn stage(&mut self, scene: &Scene, action: &Action) -> Result<Staged, Refusal> {
        self.blank.restore();
        let addresses = stage::stage(scene);
        self.staged.retake();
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
        Ok(Staged { scene: scene.clone(), action: *action, addresses, branches: FxHashMap::default() })
    }

    /// Starts the action afresh, and answers its first rolls from the tape.
    fn replay(&mut self, staged: &Staged, tape: &[u32], collapsing: bool) -> Pause {
        self.staged.restore();
        let (action, addresses) = (staged.action, &raw const staged.addresses);
        // SAFETY: the addresses are never changed, and outlive the action, which is abandoned before the next stage.
        let first =
            self.session.start(action, collapsing, move || perform::perform(action, unsafe { &*addresses }));
        tape.iter().fold(first, |_, &value| self.session.resume(value))
    }

    fn play(&mut self, staged: &mut Staged, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let (collapsing, mut tape) = (dice.is_exhaustive(), Vec::new());
        let mut pause = self.replay(staged, &tape, collapsing);
        while let Pause::Roll { die, .. } = pause {
            let value = match collapse::treatment(staged.action.verb(), die).filter(|_| dice.is_exhaustive())
            {
                None | Some(Treatment::Unseen) => dice.roll(die.roll()),
                Some(Treatment::ZeroOrNot) => u32::from(!dice.one_in(die.roll().values().count() as i32)),
                Some(treatment) => {
                    if !staged.branches.contains_key(&tape) {
                        let branches = self.probe(staged, &tape, die, treatment);
                        staged.branches.insert(tape.clone(), branches);
                        self.replay(staged, &tape, collapsing);
                    }
                    collapse::choose(&staged.branches[&tape], dice)
                }
            };
            tape.push(value);
            pause = self.session.resume(value);
        }
        self.outcome(staged, pause)
    }

    /// Tries each value of the roll that the game is paused at, as far as its next pause.
    fn probe(&mut self, staged: &Staged, tape: &[u32], die: Die, treatment: Treatment) -> Vec<Branch> {
        let mut mark = |tape: &[u32]| {
            let pause = self.replay(staged, tape, true);
            collapse::Mark {
                pause,
                so_far: self.outcome(staged, pause).ok(),
                aim: observe::aim(),
                notes: session::note(|notes| *notes),
            }
        };
        if treatment == Treatment::Graded {
            return collapse::grade(die.roll().values(), |value| mark(&[tape, &[value]].concat()));
        }
        let here = mark(tape);
        collapse::merge(
            treatment,
            &here,
            die.roll().values().map(|value| (value, mark(&[tape, &[value]].concat()))),
        )
    }

    fn outcome(&self, staged: &Staged, pause: Pause) -> Result<Outcome, Refusal> {
        observe::outcome(&staged.scene, staged.action, &staged.addresses, pause, self.session.messages())
    }
}

impl Rules for Live {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let mut staged =
            match self.current.take().filter(|staged| staged.scene == *scene && staged.action == *action) {
                Some(staged) => staged,
                None => {
                    scene.admit(action)?;
                    self.stage(scene, action)?
                }
            };
        let outcome = self.play(&mut staged, dice);
        self.current = Some(staged);
        outcome
    }

    /// An action that is not listed here is one that `perform` need not know. A room is stocked in the middle of making
    /// a whole level, which cannot be entered from outside.
    fn abilities(&self) -> Abilities {
        use Verb::*;
        let actions = EnumSet::from_iter([
            Move,
            Spin,
            Untrap,
            Burn,
            Zap,
            Quaff,
            Apply,
            Unleash,
            DropLeash,
            Roam,
            Teleport,
            Leave,
            Abuse,
            Polymorph,
            Engulf,
            Touch,
            Hide,
            Kick,
            Read,
            Throw,
            Cast,
            RandomTrap,
            PlaceWeb,
            StartingKit,
            RandomItem,
        ]);
        // No scene of 3.6.7 admits these, so a report should not list them as left unchecked.
        let of_other_rulesets = EnumSet::from_iter([Dip, DipLeash, SpiderNest, RopeGolemRemains, AvoidsWeb]);
        Abilities {
            rules: Some(Ruleset::V3_6_7.into()),
            actions: Some(actions.union(of_other_rulesets)),
            fields: None,
        }
    }
}

impl Game for Live {
    fn check_facts(&self) -> Vec<String> {
        self.blank.restore();
        facts::check()
    }

    fn givens(&mut self, scene: &Scene) -> Givens {
        self.blank.restore();
        stage::stage(scene);
        givens::read(scene)
    }

    fn forbids_teleport(&mut self, file: &str) -> Option<bool> {
        self.blank.restore();
        givens::forbids_teleport(&mut self.session, file)
    }

    fn into_stopwatch(mut self: Box<Self>) -> Box<dyn Stopwatch> {
        stopwatch::prepare();
        self.blank.restore();
        hooks::discard_messages();
        self.blank.retake();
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
        let staged = self.stage(scene, action)?;
        let (action, addresses) = (*action, &raw const staged.addresses);
        let mut run = || {
            stopwatch::seed(seed);
            let pause = self.session.start(action, false, move || {
                stopwatch::start();
                // SAFETY: the addresses outlive the action, which is abandoned before the next one starts.
                let end = perform::perform(action, unsafe { &*addresses });
                stopwatch::stop();
                end
            });
            match pause {
                Pause::Roll { .. } | Pause::Unsupported(_) | Pause::Impossible(_) => {
                    Err(Refusal::Unsupported(format!("{pause:?}")))
                }
                _ => Ok(stopwatch::taken()),
            }
        };
        run()?;
        // The same rolls change the same memory, and putting back only that leaves the caches warm.
        let changes = self.staged.changes();
        (0..runs)
            .map(|_| {
                self.staged.undo(&changes);
                run()
            })
            .collect()
    }
}
