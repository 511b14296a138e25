//! Guesses which cells have one cause.
//!
//! Blame gives each step a claim, but one claim can hide two slips, and one slip can show under many claims. So a
//! claim's cells are parted where their signs are at odds, and then each part joins a larger one if most of its steps
//! look like that one's.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Cell, count};
use crate::compare::{Sign, Symptom, Way};

/// The groups. Each starts with the largest cell of its largest part.
pub fn by_cause<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Vec<Vec<Cell<'a>>> {
    let by_charge = cells.chunk_by(|(likeness, _)| (likeness.known, likeness.charges[0]));
    let mut parts = by_charge.into_iter().flat_map(|(_, cells)| split(cells.collect())).collect_vec();
    parts.sort_by_key(|part| (part[0].0.charges[0].law.is_some(), Reverse(count(part))));

    // A part is compared with a group's first part alone, or one likeness would lead on to another.
    let mut groups: Vec<Vec<Vec<Cell>>> = Vec::new();
    for part in parts {
        let nearest = groups.iter().map(|group| kinship(&part, &group[0])).enumerate();
        match nearest.min_by_key(|&(_, steps)| Reverse(steps)).filter(|(_, steps)| 2 * steps >= count(&part))
        {
            Some((place, _)) => groups[place].push(part),
            None => groups.push(vec![part]),
        }
    }
    groups.into_iter().map(|parts| parts.concat()).collect()
}

/// Parts one charge's cells into those that are joined by chains of symptoms that go together.
fn split(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut parts: Vec<Vec<Cell>> = Vec::new();
    for cell @ (ours, _) in cells {
        let is_joined = |part: &mut Vec<Cell>| {
            part.iter().any(|(theirs, _)| {
                ours.follows_the_page && theirs.follows_the_page
                    || !are_at_odds(&ours.symptom, &theirs.symptom)
            })
        };
        let joined = parts.extract_if(.., is_joined).flatten().chain([cell]).collect();
        parts.push(joined);
    }
    parts.iter_mut().for_each(|part| part.sort_by_key(|(_, steps)| Reverse(steps.count)));
    parts
}

/// Whether something is wrong in both, and nothing in the same direction.
fn are_at_odds(one: &Symptom, other: &Symptom) -> bool {
    let mut pairs = one.0.iter().cartesian_product(&other.0);
    pairs.clone().any(|(one, other)| one.is_about_the_same(other))
        && !pairs.any(|(one, other)| one.is_like(other))
}

/// How many of a part's steps look like some of a larger part's.
fn kinship(part: &[Cell], larger: &[Cell]) -> u64 {
    // To do just what a page wrongly says is a cause of its own, unless it comes of a function that is never called.
    let follows_the_page = |cells: &[Cell]| cells.iter().all(|(likeness, _)| likeness.follows_the_page);
    let test = match (follows_the_page(part), follows_the_page(larger)) {
        _ if part[0].0.known != larger[0].0.known => return 0,
        _ if part[0].0.charges[0].law.is_some() => may_break_the_law,
        (true, true) => return 0,
        (true, false) => skip_one_function,
        (false, _) => look_alike,
    };
    let is_kin = |cell: &&Cell| larger.iter().any(|other| test(**cell, *other));
    part.iter().filter(is_kin).map(|(_, steps)| steps.count).sum()
}

/// Whether what is wrong in the second cell could be why the first breaks its law.
fn may_break_the_law((ours, steps): Cell, (theirs, _): Cell) -> bool {
    let (law, blamed) = (ours.charges[0], theirs.charges[0].claim);
    theirs.charges.contains(&law) || steps.used.contains(blamed) || law.claim == blamed
}

fn look_alike(cell @ (ours, steps): Cell, other @ (theirs, others): Cell) -> bool {
    let (own, blamed) = (ours.charges[0].claim, theirs.charges[0].claim);
    let (symptom, mut in_both) = (&ours.symptom, ours.symptom.0.intersection(&theirs.symptom.0));
    let has_a_sign_in_common = in_both.clone().next().is_some();
    let passes_through = own != blamed && steps.used.contains(blamed);
    let is_part_of_theirs = |sign: &Sign| theirs.symptom.0.iter().any(|other| sign.is_like(other));

    in_both.any(|sign| sign.message.is_some() && sign.way == Way::Needlessly)
        || symptom.rewordings().any(|words| theirs.symptom.rewordings().contains(&words))
        || ours.verb == theirs.verb && !symptom.0.is_empty() && symptom.0.iter().all(is_part_of_theirs)
        || passes_through && (has_a_sign_in_common || others.used.contains(own))
        || has_a_sign_in_common && share_a_function(cell, other)
        || skip_one_function(cell, other)
}

fn skip_one_function(cell: Cell, other: Cell) -> bool {
    cell.0.symptom.is_an_omission() && other.0.symptom.is_an_omission() && share_a_function(cell, other)
}

/// Whether they are under two claims that stand in one function of the game.
fn share_a_function((ours, steps): Cell, (theirs, _): Cell) -> bool {
    let (own, other, rules) =
        (ours.charges[0].claim, theirs.charges[0].claim, steps.plainest.case.scene.rules);
    own != other && own.sources(rules).any(|place| other.sources(rules).contains(place))
}
