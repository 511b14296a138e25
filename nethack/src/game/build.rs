//! A build of the game: its files, and what it says of itself.

#[macro_use]
pub mod names;

pub mod description;
mod dwarf;
pub mod library;

use std::fs;
use std::path::{Path, PathBuf};

use description::Description;
use names::Kind;

use super::family;
use crate::{LIBRARY, places_of_library};

pub struct Build {
    library: PathBuf,
    /// The folder of its data files.
    pub data: PathBuf,
    /// For a library with no debug information, that of a build with the same layouts.
    stored: Option<&'static str>,
}

impl Build {
    /// The path is a source tree that has been built, or the library within one.
    pub fn find(path: &Path) -> Result<Self, String> {
        let path = fs::canonicalize(path).map_err(|error| error.to_string())?;
        let library = places_of_library(&path)
            .into_iter()
            .find(|file| file.is_file())
            .ok_or(format!("it has no src/{LIBRARY}"))?;
        let mut folders = library.ancestors().skip(1).take(2).map(|folder| folder.join("dat"));
        let data = folders
            .find(|folder| folder.is_dir())
            .ok_or("it has no folder dat, with the game's data files")?;
        Ok(Self { library, data, stored: None })
    }

    pub fn of_nle(package: &Path) -> Self {
        let stored = Some(include_str!("../../nle-1.3.0.json"));
        Self { library: package.join(LIBRARY), data: package.join("nethackdir"), stored }
    }

    /// Loads it for good, and finds every name that the harness uses.
    pub fn load(&self) -> Result<Description, String> {
        let bytes = fs::read(&self.library).map_err(|error| error.to_string())?;
        let elf = library::load(&self.library, &bytes)?;
        let description = match self.stored {
            Some(text) => serde_json::from_str(text).expect("we wrote it"),
            None => Description::of(&dwarf::Index::read(&elf)?),
        };
        description.check_sizes()?;
        let missing = names::resolve(&description);
        let of_kind = |(kind, what): (Kind, &str)| {
            let names: Vec<&str> = missing.iter().filter(|name| name.0 == kind).map(|name| name.1).collect();
            (!names.is_empty()).then(|| format!("\n  {what}: {}", names.join(", ")))
        };
        let kinds = [
            (Kind::Variable, "exported variables"),
            (Kind::Member, "members of structures"),
            (Kind::Constant, "constants, which need -g3"),
            (Kind::Function, "exported functions"),
            (Kind::Replaced, "functions that can be interposed, which need -fPIC"),
        ];
        match kinds.into_iter().filter_map(of_kind).collect::<String>() {
            lacks if lacks.is_empty() => Ok(description),
            lacks => Err(format!("as one of the {} family, it lacks{lacks}", family::current().rules())),
        }
    }
}
