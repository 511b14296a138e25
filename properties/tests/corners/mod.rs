//! Each of these scenes tells some mutant of the model or the engine from the original, and is seldom drawn.
//!
//! They are in a folder for each page. One whose name ends in `is-declined` lies just past what the two answer.

use std::fs;
use std::path::{Path, PathBuf};

use scene::{Case, file};

pub fn all() -> Vec<Case> {
    let read = |path: PathBuf| {
        file::read(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{}:{error}", path.display()))
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corners");
    let cases: Vec<Case> = scene_files(folder).into_iter().map(read).collect();
    assert!(!cases.is_empty());
    cases
}

fn scene_files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| scene_files(entry.unwrap().path())).collect();
    }
    Vec::from_iter((path.extension() == Some("toml".as_ref())).then_some(path))
}
