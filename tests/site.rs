//! The page, as a browser has it. The tests themselves are in `site/tests/`.

#![cfg(unix)]

mod common;

use std::process::Command;

use common::*;

#[test]
#[ignore = "needs Node, Chromium and Rust's target for WebAssembly"]
fn the_page_gives_the_commands_answers() {
    Ran::of(&mut Command::new(path("site/build"))).exits(0);
    let npm = |arguments: &[&str]| {
        Ran::of(Command::new("npm").args(arguments).current_dir(path("site")).env("TOUCHSTONE", TOUCHSTONE))
    };
    npm(&["ci"]).exits(0);
    npm(&["test"]).exits(0);
}
