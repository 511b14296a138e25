//! An answer for people: what was asked comes first, and then what qualifies it.

use scene::{Case, Fraction, Odds};

use crate::present::document::Document;
use crate::present::grid::Grid;
use crate::present::round::{aim_taken_for_granted, attacks_left_out};
use crate::present::summary::{Summary, rounded};
use crate::present::text::{ABOUT, fraction, grouped, listed, percent};
use crate::sequence::{Answer, Ending, Goal, Outcomes, Question, Verdict};

/// Its tables and notes.
pub fn document(case: &Case, question: &Question, answer: &Answer) -> Document {
    let summary = Summary::of(&case.scene, question, answer);
    let mut grids = match &answer.outcomes {
        Outcomes::Whole(_) if answer.left_out.is_empty() => vec![summary.outcomes(), summary.endings()],
        Outcomes::Whole(_) => vec![summary.endings(), summary.outcomes()],
        Outcomes::Asked { goal, endings, mean_tries, .. } => {
            let verdicts = goal.iter().map(|goal| verdicts(goal, question, endings, mean_tries.as_ref()));
            let is_joint = summary.fields.len() + verdicts.len() > 1;
            verdicts.chain([summary.every_value()]).chain(is_joint.then(|| summary.outcomes())).collect()
        }
    };
    grids.push(summary.causes());
    grids.retain(|grid| !grid.rows.is_empty());

    let others = attacks_left_out(case);
    let others = (!others.is_empty())
        .then(|| format!("The round also has {}, which this leaves out.", listed(others)));
    let notes = summary.caveat.into_iter().chain(notes(question, &[(case, answer)], &grids)).chain(others);
    Document { notes: notes.chain(aim_taken_for_granted(case)).collect(), grids }
}

/// What a reader of these answers, in these tables, could take for granted wrongly.
pub(super) fn notes(question: &Question, answers: &[(&Case, &Answer)], grids: &[Grid]) -> Vec<String> {
    let left_out = answers.iter().map(|(_, answer)| &answer.left_out[..]).max().unwrap_or_default();
    let is_merged = !left_out.is_empty() || !question.ask.is_empty();
    let is_over_time =
        question.tries() != Some(1) || is_merged && answers.iter().any(|(case, _)| case.actions.len() > 1);
    let is_partial_mean = |(_, answer): &(&Case, &Answer)| match &answer.outcomes {
        Outcomes::Asked { endings, mean_tries: Some(_), .. } => {
            endings.results().any(|ending| ending.verdict != Some(Verdict::Yes))
        }
        _ => false,
    };
    let has_long_fractions =
        grids.iter().flat_map(|grid| &grid.rows).flatten().any(|cell| cell.starts_with(ABOUT));
    let merged = format!("This leaves out {}, so that outcomes merge.", left_out.join(" and "));
    let notes = [
        (!left_out.is_empty(), &*merged),
        (
            answers.iter().any(is_partial_mean),
            "The mean number of tries counts only the branches that get there.",
        ),
        (
            has_long_fractions,
            "A fraction that is too long to show is given as a decimal. `touchstone odds --json` has every digit.",
        ),
        (
            is_over_time,
            "No timer runs and no other monster moves: nobody heals, and no countdown, such as stoning's, ends.",
        ),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()).collect()
}

/// The table of whether the goal is met.
fn verdicts(goal: &Goal, question: &Question, endings: &Odds<Ending>, mean_tries: Option<&Fraction>) -> Grid {
    let mut grid = Grid::new([&goal.to_string(), "odds", "percent", "mean tries"]);
    for verdict in [Verdict::Yes, Verdict::No, Verdict::Open] {
        let share = endings.that(|ending| ending.verdict == Some(verdict));
        let mean = mean_tries.filter(|_| verdict == Verdict::Yes).map(mean).unwrap_or_default();
        if verdict == Verdict::Yes || share != Fraction::ZERO {
            grid.rows.push(vec![when(verdict, question), fraction(&share), percent(&share), mean]);
        }
    }
    grid
}

/// "within 25 tries", "never".
pub(super) fn when(verdict: Verdict, question: &Question) -> String {
    let within =
        |tries| format!("within {} {}", grouped(u64::from(tries)), if tries == 1 { "try" } else { "tries" });
    match (verdict, question.tries()) {
        (Verdict::Yes, Some(tries)) => within(tries),
        (Verdict::No, Some(tries)) => format!("not {}", within(tries)),
        (Verdict::Yes, None) => "sooner or later".to_owned(),
        (Verdict::No, None) => "never".to_owned(),
        (Verdict::Open, _) => "open".to_owned(),
    }
}

/// "40", "66.32 (1260/19)".
pub(super) fn mean(tries: &Fraction) -> String {
    let (decimal, exact) = (rounded(tries.approximate()), fraction(tries));
    if exact.ends_with("/1") || exact.starts_with(ABOUT) { decimal } else { format!("{decimal} ({exact})") }
}
