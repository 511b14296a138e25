//! What only a row of scenes can show: where a number's effect changes, and which species, traps and terrain are
//! cases apart.

use std::collections::{BTreeMap, BTreeSet};

use model::claims::ClaimSet;
use scene::{Action, Case, Monster, Species, Square, Strength, Terrain, TrapKind};
use serde_json::{Value, json};

use crate::features::{Owner, act, aim};
use crate::probe::{Behaviour, Probe, possibilities};
use crate::stock::Stock;

/// Facts, and the scenes that show them together.
pub struct Shown {
    pub facts: Vec<String>,
    pub cases: Vec<Case>,
}

/// One setting of a dial, by its label.
type Setting = (String, Case);

struct Reading {
    label: String,
    case: Case,
    behaviour: Behaviour,
    possible: BTreeSet<String>,
    used: ClaimSet,
}

impl Reading {
    /// Each claim that it uses, each change that it can make, and each word that it can print.
    fn traits(&self) -> BTreeSet<String> {
        let split = |effect: &String| -> Vec<String> {
            let words = effect.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2);
            if effect.starts_with('"') {
                words.map(|word| format!("{WORD}{word}")).collect()
            } else {
                vec![effect.clone()]
            }
        };
        self.possible
            .iter()
            .flat_map(split)
            .chain(self.used.iter().map(|claim| format!("{CLAIM}{claim}")))
            .collect()
    }
}

/// How a claim starts, among traits.
const CLAIM: &str = "claim ";
/// How a printed word does.
const WORD: &str = "the word ";

fn read(base: &Probe, settings: impl Iterator<Item = Setting>) -> Vec<Reading> {
    let reading = |(label, case): Setting| {
        let probe = base.near(case)?;
        let behaviour = probe.behaviour().clone();
        Some(Reading {
            label,
            possible: possibilities(&behaviour),
            behaviour,
            used: probe.used,
            case: probe.case,
        })
    };
    settings.filter_map(reading).collect()
}

fn edited(base: &Probe, label: impl ToString, change: impl FnOnce(&mut Case)) -> Setting {
    let mut case = base.case.clone();
    change(&mut case);
    (label.to_string(), case)
}

/// The thresholds of a scene's feature with this name, if that is a number or a strength.
pub fn of_number(case: &Case, name: &str, stock: &Stock) -> Vec<Shown> {
    let Some(base) = &Probe::within(case.clone(), 500) else { return Vec::new() };
    let Some((_, feature)) = base.features().find(|(other, _)| other == name) else { return Vec::new() };
    let values: Vec<Value> = match stock.range(feature) {
        Some(range) => range.map(Value::from).collect(),
        None if feature.field == "strength" => Strength::all().map(|strength| json!(strength)).collect(),
        None => return Vec::new(),
    };
    let setting = |value: Value| {
        let label = value.as_str().map_or(value.to_string(), str::to_owned);
        edited(base, label, |case| {
            _ = feature.owner.edit(&mut case.scene, &feature.field, |old| *old = value)
        })
    };
    thresholds(base, &feature.slot(&base.case), &read(base, values.into_iter().map(setting)))
}

/// The thresholds of each monster's distance, along its row, its column and a diagonal.
pub fn of_distances(base: &Probe) -> Vec<Shown> {
    let (scene, mut shown) = (&base.case.scene, Vec::new());
    for (&key, monster) in &scene.monsters {
        for (across, down) in [(1, 0), (0, 1), (1, 1)] {
            let line =
                (-20..=20).map(|step| Square::new(monster.at.x + step * across, monster.at.y + step * down));
            let setting = |at: Square| {
                let label = at.steps_to(scene.hero.at);
                edited(base, label, |case| {
                    _ = case.scene.monsters.entry(key).and_modify(|monster| monster.at = at)
                })
            };
            let mut readings = read(base, line.filter(|&at| scene.map.at(at).is_open()).map(setting));
            // How far it is moved, or may be, is no threshold.
            readings.iter_mut().for_each(|reading| reading.behaviour.clear());
            shown.extend(thresholds(base, "a monster's distance", &readings));
        }
    }
    shown
}

/// Neighbouring readings are a threshold if something is possible in only one, or if they differ at the end of a run
/// of equal ones. A steady slope has none.
fn thresholds(base: &Probe, slot: &str, readings: &[Reading]) -> Vec<Shown> {
    let is_flat = |place: usize| {
        readings
            .get(place)
            .zip(readings.get(place.wrapping_add(1)))
            .is_some_and(|(one, next)| one.behaviour == next.behaviour)
    };
    let threshold = |(place, pair): (usize, &[Reading])| {
        let ends_a_run = !is_flat(place) && (is_flat(place.wrapping_sub(1)) || is_flat(place + 1));
        let mut labels = [&pair[0].label, &pair[1].label];
        labels.sort_by_key(|label| (label.len(), *label));
        let (act, cases) = (act(&base.case), pair.iter().map(|reading| reading.case.clone()).collect());
        let (one, other) = (pair[0].traits(), pair[1].traits());
        let is_sharp = pair[0].possible != pair[1].possible;
        let decides = one.symmetric_difference(&other).next().filter(|_| is_sharp);
        let fact = match decides {
            Some(change) => format!("{act}: {slot} decides {change}"),
            None => ends_a_run.then(|| format!("{act}: {slot} at {} and {}", labels[0], labels[1]))?,
        };
        Some(Shown { facts: vec![fact], cases })
    };
    readings.windows(2).enumerate().filter_map(threshold).collect()
}

/// The species, kinds of trap and terrain that make a difference in each place of the scene.
pub fn of_choices(base: &Probe) -> Vec<Shown> {
    let (case, scene) = (&base.case, &base.case.scene);
    let species = || Species::all(scene.rules).filter(|species| species.is_monster());
    let mut dials: Vec<(String, Vec<Setting>)> = Vec::new();
    for owner in Owner::all(scene) {
        let settings = match owner {
            Owner::Hero => species()
                .filter(|form| form.is_form())
                .map(|form| edited(base, form, |case| case.scene.hero.form = Some(form)))
                .collect(),
            Owner::Monster(key) => {
                species().map(|new| edited(base, new, |case| recast(case, key, new))).collect()
            }
            Owner::Trap(at) => {
                let setting = |kind: &TrapKind| {
                    edited(base, kind, |case| {
                        _ = owner.edit(&mut case.scene, "kind", |old| *old = json!(kind))
                    })
                };
                TrapKind::ALL
                    .iter()
                    .map(setting)
                    .filter(|(_, case)| case.scene.trap_at(at).is_some())
                    .collect()
            }
            Owner::Place | Owner::Floor => continue,
        };
        // A port has other code for a steed, so that does not show the species on its own feet.
        let slot = if owner.role(case) == "steed" { "steed" } else { owner.kind() };
        dials.push((slot.to_owned(), settings));
    }
    if let Action::Polymorph { who, .. } = case.actions[0] {
        let setting = |into| edited(base, into, |case| case.actions[0] = Action::Polymorph { who, into });
        dials.push(("monster".to_owned(), species().map(setting).collect()));
    }
    if let Action::StockRoom { cluttered, .. } = case.actions[0] {
        let setting = |monster| {
            edited(base, monster, |case| case.actions[0] = Action::StockRoom { monster, cluttered })
        };
        dials.push(("monster".to_owned(), species().map(setting).collect()));
    }
    for at in [aim(case), scene.hero.at] {
        let setting =
            |&terrain| edited(base, terrain, |case| case.scene.map = case.scene.map.with(at, terrain));
        dials.push((
            "terrain".to_owned(),
            Terrain::ALL.iter().filter(|terrain| !terrain.is_door()).map(setting).collect(),
        ));
    }
    dials
        .into_iter()
        .flat_map(|(slot, settings)| cases_apart(base, &slot, &read(base, settings.into_iter())))
        .collect()
}

/// It keeps its level, so that only the species differs.
pub fn recast(case: &mut Case, key: scene::Key, species: Species) {
    let Some(old) = case.scene.monsters.get_mut(&key) else { return };
    let Monster { female, invisible, .. } = Monster::new(species, old.at);
    let invisible = invisible || old.invisible && !old.species.is_invisible();
    *old = Monster { species, female, invisible, ..old.clone() };
}

/// A group of choices that is no larger than this is likely to be a list in a port's code, and not a flag in its table.
const SHORT_LIST: usize = 8;
/// The same for a group that has a claim to itself.
const LIST_ON_A_PAGE: usize = 40;
/// A group of monsters that has a claim to itself is shown whole up to this size, since one flag in a table can be wrong.
const FLAGGED: usize = 90;

/// Each choice that does not do as most do is shown once, and each way of not doing so once in each action. Every member
/// of a list is shown in what sets that list apart.
fn cases_apart(base: &Probe, slot: &str, readings: &[Reading]) -> Vec<Shown> {
    let traits: Vec<BTreeSet<String>> = readings.iter().map(Reading::traits).collect();
    let holders = counted(traits.iter().flatten());
    let usual_odds = counted(readings.iter().map(|reading| &reading.behaviour))
        .into_iter()
        .max_by_key(|(_, count)| *count);

    let (act, mut shown) = (act(&base.case), Vec::new());
    for (Reading { label, case, behaviour, .. }, traits) in readings.iter().zip(&traits) {
        let in_minority = |(&name, &count): (&&String, &usize)| {
            let (alike, name) = if traits.contains(name) {
                (count, name.clone())
            } else {
                (readings.len() - count, format!("no {name}"))
            };
            (2 * alike < readings.len()).then_some((alike, name))
        };
        let own: BTreeSet<(usize, String)> = holders.iter().filter_map(in_minority).collect();
        let most = if slot == "monster" { FLAGGED } else { LIST_ON_A_PAGE };
        let is_on_a_page = |(alike, name): &&(usize, String)| {
            *alike <= most && name.starts_with(CLAIM) && !name.contains("/message-")
        };
        let listed = own.iter().find(is_on_a_page).or(own.first().filter(|(alike, _)| *alike <= SHORT_LIST));
        let differs = usual_odds.is_some_and(|(usual, _)| usual != behaviour);
        let facts = [
            // One that cannot act at all lacks something in every scene.
            listed.map(|(_, name)| {
                format!(
                    "{slot} is {label}, for {}",
                    if name.starts_with("no ") { "what it does not do" } else { name }
                )
            }),
            // A port can look at its list before a roll, and not after.
            listed
                .filter(|(alike, name)| {
                    *alike <= SHORT_LIST && name.starts_with(CLAIM) && behaviour.len() > 1
                })
                .map(|(_, name)| format!("{act}: {slot} is {label}, for {name}, by chance")),
            own.first().map(|(_, name)| match name.contains(WORD) {
                true => format!("some {slot}, for {name}"),
                false => format!("{act}: some {slot}, for {name}"),
            }),
            differs.then(|| format!("{slot} is {label}")),
        ];
        shown.push(Shown { facts: facts.into_iter().flatten().collect(), cases: vec![case.clone()] });
    }
    shown
}

fn counted<'a, T: Ord + 'a>(values: impl IntoIterator<Item = &'a T>) -> BTreeMap<&'a T, usize> {
    let mut counts = BTreeMap::new();
    values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}
