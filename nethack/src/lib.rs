//! The real game as a subject: NetHack 3.6.7 as the NetHack Learning Environment ships it, or any build of the 3.6 or
//! the 5.0 family that has debug information.
//!
//! It sets a scene up in the game's own memory, calls the game's own function for the action, and reads
//! the outcome back. It holds no rule. A process has one game and may crash with it, so use it behind the
//! protocol.

mod install;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod game;

use std::path::{Path, PathBuf};
use std::time::Duration;

use enumset::EnumSet;
use scene::{Action, Branch, Gifts, Intrinsic, Refusal, Role, Rules, Ruleset, Scene, Square};

pub use install::{NLE_VERSION, install, locate};

const LIBRARY: &str = "libnethack.so";

/// Where the library may be, given a source tree that has been built, or the library within one.
pub fn places_of_library(build: &Path) -> [PathBuf; 3] {
    [build.to_owned(), build.join("src").join(LIBRARY), build.join(LIBRARY)]
}

/// Why the game cannot be had. Each says what to do.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// NLE has no build for this platform.
    #[error(
        "the real game runs only on Linux, on x86-64 or 64-bit Arm; use a Linux machine, container or WSL"
    )]
    Platform,
    /// Nothing is installed.
    #[error(
        "the real game is not in {0}; run `touchstone setup nethack`, or set TOUCHSTONE_NLE to an nle package folder"
    )]
    Missing(PathBuf),
    /// It is not the build that we know the memory of.
    #[error("{0}; run `touchstone setup nethack` for nle {NLE_VERSION}, with TOUCHSTONE_NLE unset")]
    Unfit(String),
    /// The user's build lacks something.
    #[error("{} cannot be used: {cause}\ndocs/real-game.md says what a build must be like", path.display())]
    Unusable {
        /// The build.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// Installing failed.
    #[error("could not install nle {NLE_VERSION}: {0}")]
    Install(String),
}

/// What the game makes of a scene, in each thing that `scene` takes as given.
#[derive(Clone, Debug)]
pub struct Givens {
    /// The squares that the hero could see, if not blind.
    pub in_view: Vec<Square>,
    /// Those that a monster on the hero's square could see.
    pub with_clear_path: Vec<Square>,
    /// The hero's intrinsics, with the form's.
    pub intrinsics: EnumSet<Intrinsic>,
    /// What items give the hero, as far as the game keeps it as a property. It has one for orcs and elves.
    pub from_items: Gifts,
    /// The armour class that the form and items come to.
    pub ac: i32,
    /// Whether the hero is blind.
    pub blind: bool,
    /// Whether the hero is stunned.
    pub stunned: bool,
    /// Whether the hero is safe from hallucination.
    pub resists_hallucination: bool,
    /// Whether the hero levitates.
    pub levitating: bool,
    /// The level's difficulty.
    pub difficulty: i32,
    /// The weight that the hero can bear.
    pub carrying_capacity: i32,
    /// Whether the hero carries more.
    pub burdened: bool,
    /// The intrinsics that the hero has once the role's are added, and whether speed and warning are among them.
    pub of_the_role: (EnumSet<Intrinsic>, bool, bool),
}

/// A hero and a level for the game to make by its own rules.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    /// The seed of its rolls.
    pub seed: u64,
    /// The hero's role, which brings a race, a kit and a pet.
    pub role: Role,
    /// Whether random armour, rings and other things take the place of the role's kit.
    pub has_full_kit: bool,
    /// The level's branch.
    pub branch: Branch,
    /// Its number there.
    pub level: i32,
}

/// The game, booted. It rolls raw dice, so its odds are best inferred.
pub trait Game: Rules {
    /// Sets a scene up, and asks the game's own functions about it.
    fn givens(&mut self, scene: &Scene) -> Givens;

    /// Whether the level in one of the game's files, such as `castle`, forbids teleporting. `None` if it does not load.
    fn forbids_teleport(&mut self, file: &str) -> Option<bool>;

    /// What the game makes, with the hero where they arrive. Each item is read from the name that the game prints.
    /// It may have more monsters than there are letters for keys.
    fn new_game(&mut self, start: &NewGame) -> Result<Scene, String>;

    /// Sets the game up for timing, after which it can give no outcomes.
    fn into_stopwatch(self: Box<Self>) -> Box<dyn Stopwatch>;
}

/// The game with its display off, and the engine's generator for its dice.
pub trait Stopwatch {
    /// The time of each of several runs of an action, all with the same rolls. It leaves out setting up and
    /// resetting, and includes one reading of the clock.
    fn time(
        &mut self,
        scene: &Scene,
        action: &Action,
        seed: u64,
        runs: usize,
    ) -> Result<Vec<Duration>, Refusal>;
}

/// All that the harness takes from a build's debug information, as JSON. It loads the build, as [`start`] does.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub fn describe(path: &Path) -> Result<String, Error> {
    let description = game::Build::find(path).and_then(|build| build.load());
    Ok(description.map_err(|cause| Error::Unusable { path: path.to_owned(), cause })?.to_text())
}

/// Loads and boots a build, or else NLE's. It answers for `rules`, or else for the ruleset that it descends from.
/// Call it at most once in a process.
pub fn start(build: Option<&Path>, rules: Option<Ruleset>) -> Result<Box<dyn Game>, Error> {
    #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
    return Ok(Box::new(match build {
        Some(path) => game::Build::find(path)
            .and_then(|build| game::Live::boot(&build, rules))
            .map_err(|cause| Error::Unusable { path: path.to_owned(), cause })?,
        None => {
            let package = locate()?;
            let unfit = |cause| Error::Unfit(format!("{} cannot be used: {cause}", package.display()));
            game::Live::boot(&game::Build::of_nle(&package), rules).map_err(unfit)?
        }
    }));
    #[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
    Err(Error::Platform)
}
