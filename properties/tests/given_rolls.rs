//! Steps with too many roll paths to compare exactly, on the one path that samples would hardly ever meet.

use engine::Engine;
use model::{Model, witnesses};
use scene::{Case, Dice, Outcome, Roll, Rules, file};

struct Given<F>(F);

impl<F: FnMut(Roll) -> u32> Dice for Given<F> {
    fn roll(&mut self, roll: Roll) -> u32 {
        self.0(roll)
    }
}

/// The outcome that the model and the engine both come to.
fn outcome(case: &Case, answer: impl FnMut(Roll) -> u32 + Clone) -> Outcome {
    let step = |rules: &mut dyn Rules| {
        rules.step(&case.scene, &case.actions[0], &mut Given(answer.clone())).unwrap()
    };
    let expected = step(&mut Model::corrected());
    assert_eq!(step(&mut Engine::default()), expected);
    expected
}

#[test]
fn one_harmless_stone_brings_no_omen() {
    let mut case = witnesses::named("ceiling/collapse-drops-boulders").unwrap();
    case.scene.hero.hp = 1;
    let mut first = true;
    let one_stone = move |roll: Roll| {
        roll.values().start() + u32::from(roll == Roll::Chance(1, 9) && std::mem::take(&mut first))
    };
    assert_eq!(
        outcome(&case, one_stone).messages,
        ["Rocks fall all around you!", "Some rocks land on your head!"]
    );
}

/// Each is 50 and 8d6, and half of that comes off the maximum.
#[test]
fn deaths_two_hardest_touches_in_5_0_take_98_hit_points_each() {
    let text = "rules = '5.0'\nmap = '@a'\nactions = [{ do = 'touch', who = 'a' }]\nhero.hp = 200\nmonsters.a.species = 'Death'";
    // The model's first roll is for a touch that does nothing.
    let hardest = |roll: Roll| if roll == Roll::Chance(5, 20) { 0 } else { *roll.values().end() };
    let hero = outcome(&file::read(text).unwrap(), hardest).scene.hero;
    assert_eq!((hero.hp, hero.max_hp), (200 - 2 * 98, 200 - 98));
}
