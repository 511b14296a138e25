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
        for (id, limit) in limits.as_table().ok_or("each limit belongs under a topic")? {
            let cause = limit.get("cause").unwrap_or(limit).as_str().ok_or("a limit's cause is a string")?;
            let opens = match limit.get("opens") {
                None => "&[]".to_owned(),
                Some(all) if all.as_str() == Some("everything") => "EVERYTHING".to_owned(),
                Some(fields) => format!("&{fields}"),
            };
            let ends = limit.get("ends").and_then(toml::Value::as_str);
            let variant: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
            writeln!(rows, "{variant} = {id:?}, {topic:?}, {cause:?}, {opens}, {ends:?};")?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("limits.rs"), format!("limits! {{\n{rows}}}"))?)
}
