//! The rolls that need not be followed value by value, and why.
//!
//! All of this applies only to exact odds. Sampling collapses nothing, so the tests check this table by
//! comparing the two.

use std::ops::RangeInclusive;

use scene::{Dice, Outcome, Verb};

use super::session::{Die, Notes, Pause};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// Nothing that we observe depends on it, so any one value will do.
    Unseen,
    /// It is only compared with zero.
    ZeroOrNot,
    /// It has had its whole effect by the next roll. Each value is tried that far, and those that leave the
    /// same [`Mark`] are followed as one.
    Merged,
    /// The same, where some values only bring the game back to this very roll. Those are left out.
    Endless,
    /// As `Merged`, where it is an amount or is compared with thresholds. Values that lead the same way are then
    /// neighbours, so only the ends of each run are tried.
    Graded,
}

pub fn treatment(verb: Verb, die: Die) -> Option<Treatment> {
    use Die::*;
    use Treatment::*;
    Some(match (verb, die) {
        // Luck counts unless this comes up 0.
        (_, Luck(_)) => ZeroOrNot,
        // The spider's hit points and sex, and the item that it hides under.
        (Verb::PlaceWeb, _) => Unseen,
        // How long levitation lasts.
        (Verb::Quaff, Rn2(50 | 140)) => Unseen,
        // Whether an item resists being buried, which none of ours does by chance, and when it will rot.
        (Verb::Spin, Rn2(100) | Rnd(250)) => Unseen,
        // The gold and gems in a throne, and how long a leg stays hurt.
        (Verb::Kick, Rn2(201) | Rnd(5..)) => Unseen,
        // How long a flash blinds, and whether a sturdy item would resist breaking.
        (Verb::Apply, Rnd(25)) | (Verb::Throw, Rn2(100)) => Unseen,
        // Tests that pick a branch (getting past a web or out of one, untrapping, losing tameness, a death
        // drop), and numbers that are stored at once (turns stuck, damage, a direction).
        // The coin that picks where a fallen rider lands is not one of them: its result waits in a local.
        (
            Verb::Move | Verb::Kick | Verb::Untrap | Verb::Apply | Verb::Unleash | Verb::Leave | Verb::Abuse,
            Rn2(3..),
        ) => Merged,
        // All of a new hero but the tries for an extra tool.
        (Verb::StartingKit, Rn2(25)) => ZeroOrNot,
        (Verb::StartingKit, _) => Unseen,
        // The draw of a class of item. The draw within the class comes first, and waits in a local.
        (Verb::RandomItem, Rnd(100)) => Merged,
        // Resisting conflict, and whether an item is too good to eat.
        (Verb::Roam, Rn2(55..)) => Graded,
        // The pet's whims, and its escape from a web.
        (Verb::Roam, Rn2(_)) => ZeroOrNot,
        // Its choice of a distant target.
        (Verb::Roam, Rnd(_)) => Unseen,
        // The engulfer's damage.
        (Verb::Engulf, D(..)) => Unseen,
        (_, ToHit(_)) => Graded,
        // Which piece of armour erodes.
        (Verb::Touch, Rn2(5)) => Endless,
        // Magic cancellation, the odds of an effect, and amounts that are stored at once. Smaller rolls may
        // leave their result in a local, as a halved damage.
        (Verb::Touch, Rn2(6..)) => Graded,
        // How long a sickness takes, and a stun that is observed only as being there.
        (Verb::Touch, Rnd(100)) => Unseen,
        _ => return None,
    })
}

/// Where the game has got to: what it is paused for, all that we observe, and the way the hero is pointing.
#[derive(PartialEq)]
pub struct Mark {
    pub pause: Pause,
    pub so_far: Option<Outcome>,
    pub aim: [i8; 3],
    pub notes: Notes,
}

/// A value that stands for `weight` of them.
pub struct Branch {
    value: u32,
    weight: i32,
}

pub fn merge(treatment: Treatment, here: &Mark, marks: impl Iterator<Item = (u32, Mark)>) -> Vec<Branch> {
    let mut groups: Vec<(Mark, Branch)> = Vec::new();
    for (value, mut mark) in marks {
        // A direction that is about to be rolled again is no longer part of the state.
        if mark.pause == here.pause && mark.so_far == here.so_far {
            mark.aim = here.aim;
        }
        match groups.iter_mut().find(|(other, _)| *other == mark) {
            Some((_, branch)) => branch.weight += 1,
            None => groups.push((mark, Branch { value, weight: 1 })),
        }
    }
    groups.retain(|(mark, _)| treatment != Treatment::Endless || mark != here);
    groups.into_iter().map(|(_, branch)| branch).collect()
}

/// Splits the values into runs, by halving any stretch whose two ends differ.
pub fn grade(values: RangeInclusive<u32>, mut mark: impl FnMut(u32) -> Mark) -> Vec<Branch> {
    let (first, last) = values.into_inner();
    let mut branches = vec![Branch { value: first, weight: 1 }];
    let (mut low, mut ahead) = ((first, mark(first)), vec![(last, mark(last))]);
    while let Some(high) = ahead.pop() {
        if high.1 == low.1 {
            branches.last_mut().expect("there is a first").weight += (high.0 - low.0) as i32;
        } else if high.0 == low.0 + 1 {
            branches.push(Branch { value: high.0, weight: 1 });
        } else {
            let middle = low.0.midpoint(high.0);
            ahead.extend([high, (middle, mark(middle))]);
            continue;
        }
        low = high;
    }
    branches
}

pub fn choose(branches: &[Branch], dice: &mut dyn Dice) -> u32 {
    let mut left: i32 = branches.iter().map(|branch| branch.weight).sum();
    let taken = branches.iter().find(|branch| {
        let taken = dice.chance(branch.weight, left);
        left -= branch.weight;
        taken
    });
    taken.expect("the last branch is certain").value
}
