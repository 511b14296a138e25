//! Turns each claim in `claims/` into a constant, so that a rule cannot cite one that does not exist.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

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
            let witness = fs::read_to_string(format!("witnesses/{page}/{name}.toml")).ok();
            writeln!(
                sources,
                "({:?}, {:?}, {witness:?}),",
                format!("{page}/{name}"),
                toml::to_string(&claim)?
            )?;
            count += 1;
        }
        writeln!(constants, "}}")?;
    }
    writeln!(constants, "const PAGE_STARTS: [u16; {}] = {starts:?};", starts.len())?;
    let code = format!("{constants}\nstatic SOURCES: [(&str, &str, Option<&str>); {count}] = [{sources}];");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("claims.rs"), code)?)
}
