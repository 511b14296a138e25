//! A die that is thrown again until it suits has paths without end, and odds that are a geometric series.

use std::rc::Rc;

use crate::cutting::Cut;
use crate::inference::Inference;
use crate::name::Name;
use crate::player::{Player, Run, Stop};
use crate::tree::{Again, Tree};
use crate::wish::{Cell, Span, Wish};

/// A loop that goes round this often is taken to have no limit.
const ENDLESS: u32 = 1000;
/// How many of a loop's ways out are tried after a few rounds of it.
const EXITS_TRIED: usize = 8;

impl<P: Player> Inference<'_, '_, P> {
    /// Tells whether the `repeating` values only bring the subject back to this roll, from where `parts` go on with the
    /// `shortest` streak of its die.
    pub fn close_loop(
        &mut self,
        cell: &Cell,
        name: Name,
        shortest: u32,
        repeating: &[Cut],
        parts: &[(Span, Tree)],
    ) -> Result<Option<Again>, Stop> {
        let exits: Vec<&Run> = parts.iter().flat_map(|(_, part)| part.runs()).collect();
        let Some(cut) = repeating.first().filter(|_| !exits.is_empty() && cell.is_free_from(name)) else {
            return Ok(None);
        };
        let after =
            |value, throws, run: &Run| Wish::lowest(cell.pinning(after_throws(run, name, value, throws)));
        let longest = self.runner.play(&[after(cut.span.0, ENDLESS, &cut.run)])?.remove(0);
        let throws = longest.streak(name).saturating_sub(shortest);
        if throws < 2 {
            return Ok(None);
        }

        let values = repeating.iter().flat_map(|cut| [cut.span.0, cut.span.1]);
        let tried = exits.iter().step_by(exits.len().div_ceil(EXITS_TRIED));
        let rounds = [1, 5.min(throws - 1)].into_iter().cycle();
        let trials = values.clone().cycle().zip(tried.clone().cycle()).zip(rounds);
        let trials: Vec<_> = trials.take(2 * values.count().max(tried.count())).collect();
        let wishes: Vec<Wish> =
            trials.iter().map(|&((value, exit), throws)| after(value, throws, exit)).collect();
        if self
            .runner
            .play(&wishes)?
            .iter()
            .zip(trials)
            .any(|(run, ((_, exit), _))| run.result != exit.result)
        {
            return Ok(None);
        }
        if throws + shortest >= ENDLESS {
            return Ok(Some(Again::Endlessly));
        }
        let last = self.grow(&cell.pinning(throws_of(name, cut.span.0, throws)), Vec::new())?;
        Ok(Some(Again::Until { throws, last: Box::new(last) }))
    }
}

fn throws_of(name: Name, value: u32, throws: u32) -> impl Iterator<Item = (Name, u32)> {
    (name.nth..name.nth + throws).map(move |nth| (Name { nth, ..name }, value))
}

/// A run's rolls, with some more throws of a die before this one.
fn after_throws(run: &Run, name: Name, value: u32, throws: u32) -> impl Iterator<Item = (Name, u32)> {
    let later = move |(other, value): (Name, u32)| match other.die == name.die && other.nth >= name.nth {
        true => (Name { nth: other.nth + throws, ..other }, value),
        false => (other, value),
    };
    throws_of(name, value, throws).chain(run.iter().map(later))
}

/// A run as if this throw had not been needed.
pub fn without_throw(run: &Run, name: Name) -> Run {
    let sooner = |(other, value): (Name, u32)| {
        (Name { nth: other.nth - u32::from(other.die == name.die && other.nth > name.nth), ..other }, value)
    };
    let rolls = run.iter().filter(|&(other, _)| other != name).map(sooner).collect();
    Run { rolls: Rc::new(rolls), result: run.result }
}
