//! Faults on the Ceiling page.

use scene::Roll::{Below, Chance};
use scene::Ruleset::{V3_6_7, V5_0};
use scene::TrapKind::{FallingRock, LandMine, Pit, TrapDoor};
use scene::{Branch, Flag, Item, Kind, Verb};

use crate::Step;

fn uses(step: &Step, kind: Kind) -> bool {
    step.action.item().is_some_and(|item| item.kind == kind)
}

fn meets_hider(step: &Step) -> bool {
    step.is(Verb::Move) && step.scene.monsters.values().any(|monster| monster.hidden)
}

faults! {
    Threshold, "ceiling/drum", "monsters.*.asleep or hero.fate", "the drum's reach grows at level 3",
        |step| pretend!(step, uses(&step, Kind::DrumOfEarthquake) && step.scene.hero.level == 3, hero.level = 4);
    Threshold, "ceiling/piercer-drops", "hero.hp", "a piercer misses armour class -1",
        |step| pretend!(step, meets_hider(&step) && step.scene.hero.ac == -1, hero.ac = -2);
    Threshold, "ceiling/throne-odds", "messages", "Luck 0 loots a throne",
        |step| pretend!(step, step.is(Verb::Kick) && step.scene.hero.luck == 0, hero.luck = 1);
    Odds, "ceiling/falling-rock", "traps.*.kind", "a used rock trap is empty one time in 16",
        |step| step.rolling(|step| step.hero_enters(FallingRock), Chance(1, 15), Chance(1, 16));
    Odds, "ceiling/piercer-drops", "hero.hp", "a piercer hits armour class 10 on 13 faces",
        |step| step.rolling(|step| meets_hider(step), Chance(12, 20), Chance(13, 20));
    Odds, "ceiling/who-hides", "monsters.*.hidden", "a hider hides three times in ten",
        |step| step.rolling(|step| step.is(Verb::Hide), Chance(1, 3), Chance(3, 10));
    Odds, "ceiling/digging-up", "hero.hp", "a dug rock does up to 5",
        |step| step.rolling(|step| step.is(Verb::Cast), Below(6), Below(5));
    Order, "ceiling/helmet-softens-piercer", "hero.hp", "a piercer rolls to hit before the helmet is looked at",
        |step| pretend!(step, meets_hider(&step), hero.wearing = Vec::<Item>::new());
    Order, "ceiling/clingers-pass-pits", "hero.fate", "clinging is looked at before Sokoban",
        |step| pretend!(step, step.hero_enters(Pit) && step.scene.body().has(Flag::Clings), place.branch = Branch::Dungeons);
    Species, "ceiling/clingers-pass-pits", "monsters.*.fate", "the wumpus does not cling",
        |step| step.mistaking(|step| step.monster_enters(Pit), "wumpus", "leocrotta");
    Species, "ceiling/piercer-drops", "hero.hp", "the glass piercer does not drop",
        |step| step.mistaking(|step| meets_hider(step), "glass piercer", "lurker above");
    Omission, "ceiling/no-rising-from-wizards-tower", "hero.fate", "the tower lets the hero rise",
        |step| pretend!(step, uses(&step, Kind::PotionOfGainLevel), place.special = None);
    Wording, "ceiling/what-it-is-called", "messages", "a temple has no ceiling of its own",
        |step| step.saying("temple's ceiling", "temple ceiling");
    Wording, "ceiling/throne-leaves-no-trap", "messages", "the hole is a hole",
        |step| step.saying("The hole in the", "A hole in the");
    Version, "ceiling/clingers-pass-trap-doors", "monsters.*.fate", "5.0's piercers fall through trap doors",
        |step| step.confusing(|step| step.monster_enters(TrapDoor) && step.is_by("rock piercer"), V5_0, V3_6_7);
    Version, "ceiling/others-are-caught", "monsters.*.fate", "3.6.7's mines go by weight",
        |step| step.confusing(|step| step.monster_enters(LandMine), V3_6_7, V5_0);
    State, "ceiling/falling-rock", "traps.*.used", "a rock trap is never used up",
        |step| step.after("falls on your", |before, outcome| {
            outcome.scene.traps.iter_mut().zip(&before.traps).for_each(|(trap, before)| trap.used = before.used);
        });
    State, "ceiling/hider-surprises", "monsters.*.hidden", "a hider that has dropped is still hidden",
        |step| step.after("suddenly drops from", keep!(monsters.hidden));
}
