//! Turns each claim in `claims/` into a constant, so that a rule cannot cite one that does not exist, and
//! embeds the scenes in `witnesses/`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=claims\ncargo::rerun-if-changed=witnesses");
    let (mut modules, mut arms) = (String::new(), String::new());
    for file in fs::read_dir("claims")? {
        let path = file?.path();
        if path.extension() != Some("toml".as_ref()) {
            continue;
        }
        let page = path.file_stem().unwrap_or_default().to_string_lossy();
        let variant: String = page.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let (constants, sources) = claims(&page, &variant, fs::read_to_string(&path)?.parse()?)?;
        let module = page.replace('-', "_");
        writeln!(
            modules,
            "/// The claims of the {page} page that can be run.\npub mod {module} {{\n{constants}}}"
        )?;
        writeln!(arms, "Page::{variant} => &[{sources}],")?;
    }
    // The match is what keeps the files and `Page` in step: it compiles only if each has all that the other has.
    let sources = format!("const fn sources(page: Page) -> &'static [Source] {{ match page {{ {arms} }} }}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("claims.rs"), modules + &sources)?;
    Ok(fs::write(out.join("witnesses.rs"), format!("&{:?}", witnesses()?))?)
}

/// A page's constants, and the id and text of each of its claims, as code.
fn claims(page: &str, variant: &str, claims: toml::Table) -> Result<(String, String), Box<dyn Error>> {
    let (mut constants, mut sources) = (String::new(), String::new());
    for (index, (name, entry)) in claims.iter().enumerate() {
        let constant = name.to_uppercase().replace('-', "_");
        let claim = format!("super::Claim::nth(super::Page::{variant}, {index})");
        let definition = match entry.get("kind").and_then(toml::Value::as_str) {
            Some("note") => None,
            Some("erratum") => Some(format!("super::Erratum = super::Erratum({claim})")),
            _ => Some(format!("super::Claim = {claim}")),
        };
        if let Some(definition) = definition {
            writeln!(constants, "/// `{page}/{name}`\npub const {constant}: {definition};")?;
        }
        writeln!(sources, "({:?}, {:?}),", format!("{page}/{name}"), toml::to_string(entry)?)?;
    }
    Ok((constants, sources))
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
