//! The rolls that need not be followed value by value, and why.
//!
//! All of this applies only to exact odds. Sampling collapses nothing, so the tests check this table by
//! comparing the two.

use scene::{Dice, Outcome, Verb};

use super::session::{Die, Pause};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// Nothing that we observe depends on it, so any one value will do.
    Unseen,
    /// It is only compared with zero.
    ZeroOrNot,
    /// It has had its whole effect by the next roll. Each value is tried that far, and those that leave the
    /// same [`Mark`] are followed as one.
    Merged,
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
        // Tests that pick a branch (getting past a web or out of one, untrapping, losing tameness, a death
        // drop), and numbers that are stored at once (turns stuck, damage, a direction).
        // The coin that picks where a fallen rider lands is not one of them: its result waits in a local.
        (Verb::Move | Verb::Untrap, Rn2(3..)) => Merged,
        _ => return None,
    })
}

/// Where the game has got to: what it is paused for, all that we observe, and the way the hero is pointing.
#[derive(PartialEq)]
pub struct Mark {
    pub pause: Pause,
    pub so_far: Option<Outcome>,
    pub aim: [i8; 3],
}

/// A value that stands for `weight` of them.
pub struct Branch {
    value: u32,
    weight: i32,
}

pub fn merge(_: Treatment, here: &Mark, marks: impl Iterator<Item = (u32, Mark)>) -> Vec<Branch> {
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
    groups.into_iter().map(|(_, branch)| branch).collect()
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
