//! Turns the lists in `data/` into enums, so that no rule can name a limit or an item that is not listed.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

type Code = Result<String, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("limits.rs"), limits(&read("data/limits.toml")?)?)?;
    Ok(fs::write(out.join("kinds.rs"), kinds(&read("data/items.csv")?)?)?)
}

fn read(path: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

fn variant(name: &str) -> String {
    name.split([' ', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn limits(text: &str) -> Code {
    let mut rows = String::new();
    for (topic, limits) in text.parse::<toml::Table>()? {
        for (id, limit) in limits.as_table().ok_or("each limit belongs under a topic")? {
            let cause = limit.get("cause").unwrap_or(limit).as_str().ok_or("a limit's cause is a string")?;
            let opens = match limit.get("opens") {
                None => "&[]".to_owned(),
                Some(all) if all.as_str() == Some("everything") => "EVERYTHING".to_owned(),
                Some(fields) => format!("&{fields}"),
            };
            let ends = limit.get("ends").and_then(toml::Value::as_str);
            writeln!(rows, "{} = {id:?}, {topic:?}, {cause:?}, {opens}, {ends:?};", variant(id))?;
        }
    }
    Ok(format!("limits! {{\n{rows}}}"))
}

/// A kind that differs between the rulesets has two rows, one after the other.
fn kinds(text: &str) -> Code {
    let mut names: Vec<&str> = text.lines().skip(1).filter_map(|row| row.split(',').next()).collect();
    names.dedup();
    let mut rows = String::new();
    names.into_iter().try_for_each(|name| writeln!(rows, "{} = {name:?},", variant(name)))?;
    Ok(format!("words!(/** A kind of item, or an artifact. */ Kind, \"item\" {{\n{rows}}});"))
}
