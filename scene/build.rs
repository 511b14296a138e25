//! Turns `data/limits.toml` into an enum, so that no rule can give a limit that is not listed.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data/limits.toml");
    let topics: toml::Table = fs::read_to_string("data/limits.toml")?.parse()?;
    let mut rows = String::new();
    for (topic, limits) in topics {
        for (id, cause) in limits.as_table().ok_or("each limit belongs under a topic")? {
            let cause = cause.as_str().ok_or("a limit's cause is a string")?;
            let variant: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
            writeln!(rows, "{variant} = {id:?}, {topic:?}, {cause:?};")?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("limits.rs"), format!("limits! {{\n{rows}}}"))?)
}
