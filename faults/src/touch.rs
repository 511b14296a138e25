//! Faults on the Touch attack page.

use scene::Roll::{Chance, Dice};
use scene::Ruleset::{V3_6_7, V5_0};
use scene::{Action, Item, Verb};

use crate::Step;

fn is_on_hero(step: &Step) -> bool {
    matches!(step.action, Action::Touch { toward: None, .. })
}

fn is_by_hero(step: &Step) -> bool {
    matches!(step.action, Action::Touch { who: None, .. })
}

faults! {
    Threshold, "touch/melee-attack", "messages", "a monster hits armour class 5 on one more face",
        |step| pretend!(step, is_on_hero(&step) && step.scene.hero.ac == 5, hero.ac = 6);
    Threshold, "touch/hero-can-touch", "messages", "the hero hits on one more face",
        |step| pretend!(step, is_by_hero(&step) && step.scene.hero.luck == 0, hero.luck = 1);
    Odds, "touch/magic-cancellation", "messages", "a point of cancellation stops a third",
        |step| step.rolling(|step| step.is(Verb::Touch), Chance(7, 10), Chance(2, 3));
    Odds, "touch/eels", "hero.stuck_to", "an eel grabs one time in 11",
        |step| step.rolling(|step| is_on_hero(step) && step.is_by("giant eel"), Chance(1, 10), Chance(1, 11));
    Odds, "touch/cockatrices", "hero.stoning", "a hiss stones one time in 9",
        |step| step.rolling(|step| is_on_hero(step) && step.is_by("cockatrice"), Chance(1, 10), Chance(1, 9));
    Odds, "touch/wraith", "hero.level or hero.fate", "a wraith drains three times in ten",
        |step| step.rolling(|step| is_on_hero(step) && step.is_by("wraith"), Chance(1, 3), Chance(3, 10));
    Odds, "touch/liches", "hero.hp or monsters.*.hp", "a demilich rolls 2d6",
        |step| step.rolling(|step| step.is_by("demilich"), Dice(3, 4), Dice(2, 6));
    Order, "touch/hero-is-stoned", "hero.fate", "the hero is stoned before the gloves are looked at",
        |step| pretend!(step, is_by_hero(&step) && step.scene.monsters.values().any(|monster| monster.species.name.ends_with("atrice")), hero.wearing = Vec::<Item>::new());
    Order, "touch/message-touches-you", "messages", "the frost comes before the touch",
        |step| step.after("You're covered in frost", |_, outcome| outcome.messages.swap(0, 1));
    Species, "touch/hero-is-stoned", "hero.fate", "the chickatrice is safe to touch",
        |step| step.mistaking(|step| is_by_hero(step), "chickatrice", "rock mole");
    Species, "touch/salamander", "monsters.*.fate", "the paper golem does not burn up",
        |step| step.mistaking(|step| step.is_by("salamander"), "paper golem", "jackal");
    Omission, "touch/magic-cancellation", "hero.frozen_turns", "the hero's armour cancels nothing",
        |step| pretend!(step, is_on_hero(&step) && step.is_by("gelatinous cube") && step.scene.hero.form.is_none(), hero.wearing = Vec::<Item>::new());
    Omission, "touch/cockatrices", "hero.stoning", "the new moon makes no difference",
        |step| pretend!(step, step.is(Verb::Touch), place.new_moon = false);
    Wording, "touch/cockatrices", "messages", "the hissing has no apostrophe",
        |step| step.saying("'s hissing", "s hissing");
    Wording, "touch/message-you-touch", "messages", "the hero touches a monster",
        |step| step.saying("You touch the", "You touch a");
    Version, "touch/liches-bruise", "hero.hp", "5.0's liches freeze the cold-resistant",
        |step| step.confusing(|step| is_on_hero(step) && step.is_by("lich") && step.scene.hero.wearing.is_empty(), V5_0, V3_6_7);
    State, "touch/green-slime", "hero.sliming", "sliming does not start",
        |step| step.after("You don't feel very well", keep!(hero.sliming));
    State, "touch/wraith", "hero.level", "a drained level stays",
        |step| step.after("Goodbye level", keep!(hero.level));
}
