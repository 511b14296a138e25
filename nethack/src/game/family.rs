//! All that differs between the 3.6 family of builds and the 5.0 family.

mod v3_6;
mod v5_0;

use std::sync::LazyLock;

use scene::{Action, Ruleset};

use super::build::library::{self, Returned};
use super::memory::{Place, Ptr};
use super::session::End;

pub trait Family: Sync {
    /// The ruleset that its builds descend from.
    fn rules(&self) -> Ruleset;

    /// Whether its builds run the code in this module of ours.
    fn runs(&self, module: &str) -> bool;

    /// Its own spellings of names, which the rest of the harness spells as 3.6 does.
    fn renames(&self) -> &'static [(&'static str, &'static str)];

    /// The structures in which it may keep a variable of this name.
    fn holders_of(&self, variable: &str) -> Vec<String>;

    /// Replaces the functions that only it has, or that it calls in its own way.
    fn replace_functions(&self);

    /// Does what its `main` does before it starts a game, with this for reading the options.
    fn initialize(&self, read_options: fn());

    /// Takes away the first level's stairs and clouds.
    fn empty_level(&self);

    /// Sets those of the level's flags that only its builds may have.
    fn flag_level(&self, place: &scene::Place);

    /// Puts stairs on a square, which lead to this level.
    fn add_stairs(&self, at: [i8; 2], up: bool, to: Ptr);

    /// The name in a row of the table of species.
    fn species_name(&self, row: Ptr) -> Place;

    /// Has the hero leave by a portal at the end of the turn.
    fn schedule_portal(&self, to: Ptr);

    /// Gives a turn to a monster, which alone has the movement for one.
    fn give_turn(&self, monster: Ptr) -> Returned;

    /// Whether a command that gave this result took time.
    fn took_time(&self, result: i32) -> bool;

    /// Gives a new hero their inventory.
    fn equip_new_hero(&self);

    /// Has them put on what they start with, if that is a separate step.
    fn dress_new_hero(&self) {}

    /// Puts a question to the game, if it is one that only this family can be asked.
    fn ask(&self, question: Action) -> Option<End>;
}

/// That of the loaded build. Only the later family has Lua.
pub fn current() -> &'static dyn Family {
    static FAMILY: LazyLock<&dyn Family> =
        LazyLock::new(|| if library::address_of("nhl_init").is_some() { &v5_0::V5_0 } else { &v3_6::V3_6 });
    *FAMILY
}
