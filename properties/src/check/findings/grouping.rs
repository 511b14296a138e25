//! Guesses which cells have one cause.
//!
//! Blame gives each step a claim, but one claim can hide two slips, and one slip can show under many claims. So a
//! claim's cells are parted where their signs are at odds, and then each part joins a larger one if most of its steps
//! look like that one's.

use std::cmp::Reverse;

use itertools::Itertools;

use super::marks::Marks;
use super::{Cell, Steps, count};
use crate::compare::{Sign, Symptom, Way};

/// Fewer steps than this may have a mark in common by chance.
const TELLING: u64 = 3;

/// The groups. Each starts with the largest cell of its largest part.
pub fn by_cause<'a>(cells: impl Iterator<Item = Cell<'a>>, commonplace: &Marks) -> Vec<Vec<Cell<'a>>> {
    let by_charge = cells.chunk_by(|(likeness, _)| (likeness.known, likeness.charges[0]));
    let mut parts = by_charge.into_iter().flat_map(|(_, cells)| split(cells.collect())).collect_vec();
    parts.sort_by_key(|part| (part[0].0.charges[0].law.is_some(), Reverse(count(part))));

    // A part is compared with a group's first part alone, or one likeness would lead on to another.
    let mut groups: Vec<Vec<Vec<Cell>>> = Vec::new();
    for part in parts {
        let nearest = groups.iter().map(|group| kinship(&part, &group[0], commonplace)).enumerate();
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

/// Whether nothing is wrong with both in the same direction, though one thing is wrong with both or just one is a
/// matter of wording.
fn are_at_odds(one: &Symptom, other: &Symptom) -> bool {
    let pairs = || one.0.iter().cartesian_product(&other.0);
    !pairs().any(|(one, other)| one.is_like(other))
        && (pairs().any(|(one, other)| one.is_about_the_same(other))
            || one.is_of_wording() != other.is_of_wording())
}

/// How many of a part's steps look like some of a larger part's.
fn kinship(part: &[Cell], larger: &[Cell], commonplace: &Marks) -> u64 {
    let (ours, theirs) = (part[0].0, larger[0].0);
    let follows_the_page = |cells: &[Cell]| cells.iter().all(|(likeness, _)| likeness.follows_the_page);
    if ours.known != theirs.known
        || ours.charges[0].law.is_none() && follows_the_page(part) && follows_the_page(larger)
    {
        return 0;
    }
    if is_skipped(part) && is_skipped(larger) && share_a_function(part[0], larger[0]) {
        return count(part);
    }
    let (our_marks, their_marks) = (rare_marks(part, commonplace), rare_marks(larger, commonplace));
    let are_cases_apart = count(part) >= TELLING
        && !our_marks.is_empty()
        && our_marks.is_disjoint(&their_marks)
        && (count(larger) >= TELLING && !their_marks.is_empty()
            || !part.iter().any(|&cell| passes_through(cell, larger[0])));
    let test = match ours.charges[0].law {
        Some(_) => may_break_the_law,
        // To do just what a page wrongly says is a cause of its own, unless it is so seldom as to be chance.
        None if follows_the_page(part) && count(part) >= TELLING => return 0,
        None if follows_the_page(part) => passes_through,
        None if are_cases_apart => say_the_same_wrong_thing,
        None => look_alike,
    };
    let has_their_mark = |steps: &Steps| count(larger) >= TELLING && !steps.marks.is_disjoint(&their_marks);
    let is_kin = |cell: &&Cell| has_their_mark(cell.1) || larger.iter().any(|other| test(**cell, *other));
    part.iter().filter(is_kin).map(|(_, steps)| steps.count).sum()
}

/// The rare marks that every step has.
fn rare_marks(cells: &[Cell], commonplace: &Marks) -> Marks {
    let shared = cells.iter().fold(cells[0].1.marks.clone(), |shared, (_, steps)| &shared & &steps.marks);
    &shared - commonplace
}

/// Whether most steps are as if some function were never called: things are only left undone, and the subject stops short.
fn is_skipped(cells: &[Cell]) -> bool {
    let skips = |(likeness, _): &&Cell| {
        let signs = &likeness.symptom.0;
        !likeness.has_the_last_word && !signs.is_empty() && signs.iter().all(|sign| sign.way == Way::Never)
    };
    4 * cells.iter().filter(skips).map(|(_, steps)| steps.count).sum::<u64>() >= 3 * count(cells)
}

/// Whether what is wrong in the second cell could be why the first breaks its law.
fn may_break_the_law((ours, steps): Cell, (theirs, _): Cell) -> bool {
    let (law, blamed) = (ours.charges[0], theirs.charges[0].claim);
    theirs.charges.contains(&law) || steps.used.contains(blamed) || law.claim == blamed
}

fn say_the_same_wrong_thing((ours, _): Cell, (theirs, _): Cell) -> bool {
    let (ours, theirs) = (&ours.symptom, &theirs.symptom);
    ours.0.intersection(&theirs.0).any(|sign| sign.message.is_some() && sign.way == Way::Needlessly)
        || ours.rewordings().any(|words| theirs.rewordings().contains(&words))
}

fn look_alike(cell @ (ours, _): Cell, other @ (theirs, _): Cell) -> bool {
    let (signs, others) = (&ours.symptom.0, &theirs.symptom.0);
    let is_among_theirs = |sign: &Sign| others.iter().any(|other| sign.is_like(other));
    say_the_same_wrong_thing(cell, other)
        || ours.verb == theirs.verb && !signs.is_empty() && signs.iter().all(is_among_theirs)
        || passes_through(cell, other) && passes_through(other, cell)
        || !signs.is_disjoint(others) && (passes_through(cell, other) || share_a_function(cell, other))
}

/// Whether the first cell's steps use the claim that the second is under, and are under another.
fn passes_through((ours, steps): Cell, (theirs, _): Cell) -> bool {
    let blamed = theirs.charges[0].claim;
    ours.charges[0].claim != blamed && steps.used.contains(blamed)
}

/// Whether they are under two claims that stand in one function of the game.
fn share_a_function((ours, steps): Cell, (theirs, _): Cell) -> bool {
    let (own, other, rules) =
        (ours.charges[0].claim, theirs.charges[0].claim, steps.plainest.case.scene.rules);
    own != other && own.sources(rules).any(|place| other.sources(rules).contains(place))
}
