//! Turns each claim in `claims/` into a constant, so that a rule cannot cite one that does not exist, and
//! embeds the scenes in `witnesses/`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

const PAGES: [&str; 4] = ["web", "leash", "ceiling", "touch"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=claims\ncargo::rerun-if-changed=witnesses");
    let (mut constants, mut sources, mut count) = (String::new(), String::new(), 0);
    let mut starts = Vec::new();
    for page in PAGES {
        starts.push(count);
        writeln!(constants, "/// The claims of the {page} page that can be run.\npub mod {page} {{")?;
        let claims: toml::Table = fs::read_to_string(format!("claims/{page}.toml"))?.parse()?;
        for (name, claim) in claims {
            let constant = name.to_uppercase().replace('-', "_");
            let definition = match claim.get("kind").and_then(toml::Value::as_str) {
                Some("note") => None,
                Some("erratum") => Some(format!("super::Erratum = super::Erratum(super::Claim({count}))")),
                _ => Some(format!("super::Claim = super::Claim({count})")),
            };
            if let Some(definition) = definition {
                writeln!(constants, "/// `{page}/{name}`\npub const {constant}: {definition};")?;
            }
            writeln!(sources, "({:?}, {:?}),", format!("{page}/{name}"), toml::to_string(&claim)?)?;
            count += 1;
        }
        writeln!(constants, "}}")?;
    }
    writeln!(constants, "const PAGE_STARTS: [u16; {}] = {starts:?};", starts.len())?;
    writeln!(constants, "static SOURCES: [(&str, &str); {count}] = [{sources}];")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("claims.rs"), constants)?;
    Ok(fs::write(out.join("witnesses.rs"), format!("&{:?}", witnesses()?))?)
}

/// Each scene's folder and name, with its text, in the order of those names.
fn witnesses() -> io::Result<Vec<(String, String)>> {
    let mut scenes = Vec::new();
    for folder in fs::read_dir("witnesses")? {
        let folder = folder?;
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            scenes.push((
                format!("{}/{name}", folder.file_name().to_string_lossy()),
                fs::read_to_string(&path)?,
            ));
        }
    }
    scenes.sort();
    Ok(scenes)
}
