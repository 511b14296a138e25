//! Laws of the Ceiling page.

use scene::{Action, Fate, Item, Kind, Odds, Slot, Verb, worn};

use crate::laws::{Trial, given, laws};

laws! {
    a_hard_helmet_never_makes_a_blow_from_above_worse, "ceiling/falling-rock", ["hero.hp"];
    nobody_rises_out_of_the_planes, "ceiling/no-rising-from-planes", ["hero.fate"];
}

/// However low a mark is set, the helmet makes it no likelier that the hero's hit points end below it.
fn a_hard_helmet_never_makes_a_blow_from_above_worse(trial: &mut Trial) -> Option<bool> {
    let (hp, bare_headed) = (trial.scene.hero.hp, worn(&trial.scene.hero.wearing, Slot::Helmet).is_none());
    let from_above =
        matches!(trial.action.verb(), Verb::Quaff | Verb::Read | Verb::Throw | Verb::Zap | Verb::Cast)
            || matches!(trial.action, Action::Move { who: None, .. });
    given(from_above && bare_headed && trial.odds.results().any(|after| after.scene.hero.hp < hp))?;
    let (bare, covered) = trial.and_with(|scene| scene.hero.wearing.push(Item::new(Kind::DentedPot)))?;
    let [bare, covered] = [bare, &covered].map(|odds| odds.project(|after| after.scene.hero.hp));
    let at_most = |odds: &Odds<i32>, mark: i32| odds.that(|&left| left <= mark);
    Some(covered.results().all(|&mark| at_most(&covered, mark) <= at_most(&bare, mark)))
}

fn nobody_rises_out_of_the_planes(trial: &mut Trial) -> Option<bool> {
    given(trial.scene.place.branch.is_plane() && trial.action.verb() == Verb::Quaff)?;
    trial.always(|after| after.scene.hero.fate != Some(Fate::Rose))
}
