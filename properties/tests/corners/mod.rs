//! Each of these scenes tells some mutant of the model or the engine from the original, and is seldom drawn.

use std::fs;

use scene::{Case, file};

pub fn all() -> Vec<Case> {
    let paths = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corners"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        file::read(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{}:{error}", path.display()))
    };
    let cases: Vec<Case> = paths.filter(|path| path.extension() == Some("toml".as_ref())).map(read).collect();
    assert!(!cases.is_empty());
    cases
}
