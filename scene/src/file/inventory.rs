//! Reads `hero.inventory`: the game's own listing, or a whole dumplog.

use serde_json::{Value, json};

use super::{Table, table, typed};
use crate::{Beatitude, Item, Problem, Ruleset, Trait, Use};

const HEADINGS: &[&str] = &[
    "coins",
    "amulets",
    "weapons",
    "armor",
    "comestibles",
    "scrolls",
    "spellbooks",
    "potions",
    "rings",
    "wands",
    "tools",
    "gems",
    "gems/stones",
    "boulders/statues",
    "iron balls",
    "chains",
    "venoms",
    "not carrying anything.",
];

/// Deals the listing's items into `wielding`, `wearing` and `carrying`.
pub(super) fn unpack(document: &mut Table) -> Result<(), Problem> {
    let Some(listing) = table(document, "hero")?.remove("inventory") else { return Ok(()) };
    let listing: String = typed("hero.inventory", listing)?;
    let pets = table(document, "monsters")?.values();
    let mut leashes: Vec<Beatitude> =
        pets.filter_map(|pet| pet.get("leash")?.as_str()?.parse().ok()).collect();
    let (hero, mut off_hand) = (table(document, "hero")?, None);
    for (row, text) in entries(&listing) {
        let refused = |cause: &str| Problem::new(format_args!("hero.inventory.{row}"), cause);
        let (item, in_use) = Item::read(text).map_err(|cause| refused(&cause))?;
        match in_use {
            Use::Wielded if hero.insert("wielding".into(), json!(item)).is_some() => {
                return Err(refused("the hero wields something else already"));
            }
            Use::Wielded => {}
            Use::Worn => add(hero, "wearing", item)?,
            Use::None | Use::OffHand => add(hero, "carrying", item)?,
            Use::Attached => match leashes.iter().position(|&leash| leash == item.beatitude) {
                Some(place) => _ = leashes.remove(place),
                None => {
                    return Err(refused(&format!(
                        "give the pet that wears it leash = \"{}\"",
                        item.beatitude
                    )));
                }
            },
            Use::Chained => return Err(refused("a scene's hero cannot be punished")),
        }
        off_hand = off_hand.or((in_use == Use::OffHand).then_some((row, item)));
    }
    // All that a second weapon does for these rules is to cut a web when the first cannot.
    let is_blade = |item: Item| item.kind.facts(Ruleset::V5_0).traits.contains(Trait::Blade);
    let first = hero.get("wielding").and_then(|item| item.as_str()?.parse().ok());
    let cuts = |document: &Table| document.get("rules") == Some(&json!(Ruleset::V5_0));
    match off_hand {
        Some((row, second)) if is_blade(second) && !first.is_some_and(is_blade) && cuts(document) => {
            Err(Problem::new(
                format_args!("hero.inventory.{row}"),
                "a scene has one wielded weapon, and this one cuts webs where the first does not; say which is meant",
            ))
        }
        _ => Ok(()),
    }
}

fn add(hero: &mut Table, list: &str, item: Item) -> Result<(), Problem> {
    let items = hero.entry(list).or_insert_with(|| Value::Array(Vec::new())).as_array_mut();
    items.ok_or_else(|| Problem::new(format_args!("hero.{list}"), "expected a list"))?.push(json!(item));
    Ok(())
}

/// The text of each item, with its line. In a dumplog, they are those from `Inventory:` to the next section.
fn entries(listing: &str) -> impl Iterator<Item = (usize, &str)> {
    let start = listing.lines().position(|line| line.trim() == "Inventory:").map_or(0, |row| row + 1);
    let lines = listing.lines().map(str::trim).enumerate().skip(start);
    let is_heading = |line: &str| HEADINGS.contains(&&*line.to_lowercase());
    let is_prompt = |line: &str| line.starts_with('(') || line == "--More--";
    lines
        .take_while(move |(_, line)| start == 0 || !line.ends_with(':'))
        .filter(move |(_, line)| !line.is_empty() && !is_heading(line) && !is_prompt(line))
        .map(|(row, line)| (row, line.get(1..).and_then(|rest| rest.strip_prefix(" - ")).unwrap_or(line)))
}
