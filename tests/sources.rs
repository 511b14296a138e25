//! Each place that a claim names is in the game's source.
//!
//! 3.6.7's are checked against Debian's 3.6.6, which `.ci/debian-game` leaves in `target/`. `TOUCHSTONE_SOURCES` may
//! name a folder with a source tree for any ruleset, under its name, and those are checked too.

mod common;

use std::path::{Path, PathBuf};
use std::{env, fs};

use model::claims::Claim;
use scene::Ruleset;

/// Whether `trap.c: dotrap` is defined in a tree. The game starts a line with a function's name only to define it.
fn is_defined(tree: &Path, place: &str) -> bool {
    let (file, function) = place.split_once(": ").unwrap();
    let start = format!("\n{function}(");
    fs::read(tree.join("src").join(file)).is_ok_and(|code| String::from_utf8_lossy(&code).contains(&start))
}

#[test]
#[ignore = "needs the game's source"]
fn each_claims_function_is_defined_in_its_file() {
    let debian = PathBuf::from(common::path("target/debian-game"));
    assert!(is_defined(&debian, "trap.c: dotrap") && !is_defined(&debian, "hack.c: dotrap"));
    let others =
        env::var_os("TOUCHSTONE_SOURCES").into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let others = others
        .map(Result::unwrap)
        .filter_map(|tree| Some((tree.file_name().to_str()?.parse().ok()?, tree.path())));
    for (rules, tree) in [(Ruleset::V3_6_7, debian)].into_iter().chain(others) {
        let places: Vec<_> =
            Claim::all().flat_map(|claim| claim.sources(rules).map(move |place| (claim, place))).collect();
        let missing: Vec<_> = places.iter().filter(|(_, place)| !is_defined(&tree, place)).collect();
        assert!(missing.is_empty(), "{}: {missing:?}", tree.display());
        println!("{rules}: {} places", places.len());
    }
}
