//! Where a chain ends if the tries never run out.
//!
//! Each state in turn is taken out, and the ways into it are joined to the ways out, with its loop summed as a
//! geometric series. What is left leads from the start straight to the ends, so nothing is cut short.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use indexmap::IndexSet;
use scene::{Action, Fraction, MAX_RESULTS, Refusal};

use super::chain::{Chain, End, Ends, Halt, START, State, words};

/// Reducing a fraction takes the square of its machine words. This many in all is a few seconds' worth.
const MOST_WORK: usize = 400_000_000;
const TOO_MANY: &str = "these actions lead through too many states to solve for tries without end";
/// As if each fraction had this many more words, for all else that it takes.
const OVERHEAD: usize = 10;

/// Some ways from one node to another.
#[derive(Default)]
struct Flow {
    odds: Fraction,
    /// The sum of each way's odds times the tries that are begun on it.
    tries: Fraction,
}

impl Flow {
    fn then(&self, next: &Self) -> Self {
        Self {
            odds: &self.odds * &next.odds,
            tries: &(&self.tries * &next.odds) + &(&self.odds * &next.tries),
        }
    }

    /// A loop, taken any number of times.
    fn repeated(&self) -> Self {
        let odds = &Fraction::ONE / &self.odds.complement();
        Self { tries: &self.tries * &(&odds * &odds), odds }
    }
}

/// A state, and the place in the list of the action that comes next.
type Node = (usize, usize);
/// The flows out of one node, by the index of the node that each leads to.
type Exits = BTreeMap<usize, Flow>;

pub fn solve(chain: &mut Chain, actions: &[Action]) -> Result<Ends, Halt> {
    let (nodes, exits) = explore(chain, actions)?;
    let mut ends = Ends { states: chain.grade.emptied(), tries: Fraction::ZERO };
    for (node, flow) in eliminate(exits).ok_or_else(|| chain.too_large(TOO_MANY))? {
        let (index, _) = nodes[node];
        let State { outcome, end } = chain.state(index).clone();
        if end == Some(End::Met) {
            ends.tries += &flow.tries;
        }
        let is_settled = actions.iter().all(|&action| chain.keeps(index, action));
        ends.states.add(State { outcome, end: end.or((!is_settled).then_some(End::Endless)) }, &flow.odds);
    }
    Ok(ends)
}

/// Every node that can be reached, with its exits.
fn explore(chain: &mut Chain, actions: &[Action]) -> Result<(IndexSet<Node>, Vec<Exits>), Halt> {
    let (mut nodes, mut exits) = (IndexSet::from([(START, 0)]), Vec::new());
    while let Some(&(_, place)) = nodes.get_index(exits.len()) {
        // The nodes that were found together are as many actions from the start.
        let states: Vec<usize> = nodes[exits.len()..].iter().map(|&(state, _)| state).collect();
        chain.extend(states.iter().copied(), actions[place])?;
        if chain.grade.is_sampled() {
            let reason = "a step is only sampled, and may miss a rare way out; give --repeat too";
            return Err(Halt::Refused(Refusal::Unsupported(reason.to_owned())));
        }
        for state in states {
            let row = chain.row(state, actions[place]);
            let flows = row.ways.iter().filter(|_| chain.state(state).end.is_none()).map(|(next, ways)| {
                let odds = Fraction::new(ways.clone(), row.total.clone());
                let tries = if place == 0 { odds.clone() } else { Fraction::ZERO };
                (nodes.insert_full((*next, (place + 1) % actions.len())).0, Flow { odds, tries })
            });
            exits.push(flows.collect());
        }
        if nodes.len() > MAX_RESULTS {
            return Err(chain.too_large(TOO_MANY));
        }
    }
    Ok((nodes, exits))
}

/// The flows from the first node to those that have no way out.
fn eliminate(mut exits: Vec<Exits>) -> Option<Exits> {
    let (order, source) = (upstream_first(&exits), exits.len());
    exits.push(Exits::from([(0, Flow { odds: Fraction::ONE, tries: Fraction::ZERO })]));
    let mut entries = vec![BTreeSet::new(); exits.len()];
    for (node, exits) in exits.iter().enumerate() {
        exits.keys().for_each(|&next| _ = entries[next].insert(node));
    }
    let mut work = 0_usize;
    for (done, &node) in (1..).zip(&order) {
        let mut onward = take(&mut exits[node]);
        let back = onward.remove(&node).unwrap_or_default();
        if onward.is_empty() {
            continue;
        }
        let stay = back.repeated();
        onward.keys().for_each(|&next| _ = entries[next].remove(&node));
        for earlier in take(&mut entries[node]).into_iter().filter(|&earlier| earlier != node) {
            let inward = exits[earlier].remove(&node).expect("it is an entry").then(&stay);
            for (&next, outward) in &onward {
                let (through, flow) = (inward.then(outward), exits[earlier].entry(next).or_default());
                flow.odds += &through.odds;
                flow.tries += &through.tries;
                entries[next].insert(earlier);
                work = work.saturating_add((words(flow.tries.parts().1) + OVERHEAD).saturating_pow(2));
            }
            // Fractions grow on the way, so the nodes to come are taken to cost no less.
            if (work / done).saturating_mul(order.len()) > MOST_WORK {
                return None;
            }
        }
    }
    Some(take(&mut exits[source]))
}

/// The nodes, each before those that it leads to as far as cycles allow. Taking one out then joins few ways in.
fn upstream_first(exits: &[Exits]) -> Vec<usize> {
    let (mut finished, mut is_seen) = (Vec::new(), vec![false; exits.len()]);
    let mut path = vec![(0, exits[0].keys())];
    is_seen[0] = true;
    while let Some((node, onward)) = path.last_mut() {
        if let Some(&next) = onward.find(|&&next| !is_seen[next]) {
            is_seen[next] = true;
            path.push((next, exits[next].keys()));
        } else {
            finished.push(*node);
            path.pop();
        }
    }
    finished.reverse();
    finished
}
