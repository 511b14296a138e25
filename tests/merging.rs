//! Each way in which odds are merged gives what following every history does.

use engine::Engine;
use model::Model;
use properties::Plan;
use properties::compare::agree;
use properties::compare::fields::{Fields, is_unknown};
use properties::generate::Supply;
use properties::sequence::{Outcomes, Question, Verdict, ask, follow};
use rayon::prelude::*;
use scene::{
    Abilities, Case, Dice, Effort, Fraction, Limit, Odds, Outcome, Roll, Rules, Scene, Subject, file,
};

const EFFORT: Effort = Effort { paths: 3000, samples: 1, seed: 0 };

/// Runs a comparison on drawn cases, and gives the number that it could be made on.
fn compared(scenes: u64, compare: impl Fn(&Case) -> Option<()> + Sync) -> usize {
    let plan = Plan { scenes, ..Plan::default() };
    let cases: Vec<Case> = Supply::new(&plan, Abilities::in_every_ruleset()).flatten().collect();
    cases.par_iter().filter_map(&compare).count()
}

fn toucher(species: &str, hero: &str) -> Case {
    let actions = "actions = [{ do = 'touch', who = 'a' }]";
    file::read(&format!("map = '@a'\n{actions}\nhero = {{ {hero} }}\nmonsters.a.species = '{species}'"))
        .unwrap()
}

/// Asks for all the fields that change, but for `hero.max_hp`, so that it may be dropped.
fn compare_repeats(case: &Case, times: u32, effort: Effort) -> Option<()> {
    let long = Case { scene: case.scene.clone(), actions: case.actions.repeat(times as usize) };
    let histories = follow(&mut Engine::default(), &long, effort).ok().filter(Odds::is_exact)?;
    let before = Fields::of(&Outcome::new(case.scene.clone()));
    let mut names = vec!["hero.fate".to_owned()];
    for outcome in histories.results() {
        names.extend(Fields::of(outcome).changed_from(&before).map(str::to_owned));
    }
    // Histories forget that the dead stay dead, once they stop.
    let stops =
        histories.results().any(|end| end.open.gaps().iter().any(|gap| gap.limit == Limit::SequenceStops));
    let is_final =
        |name: &str| name.starts_with("monsters.") && (name.ends_with(".hp") || name.ends_with(".fate"));
    names.retain(|name| !["messages", "hero.max_hp"].contains(&name.as_str()) && !(stops && is_final(name)));
    histories.results().all(|outcome| outcome.allowed.is_empty()).then_some(())?;

    let question = Question { repeat: Some(times), until: None, ask: names };
    let answer = ask(&mut Engine::default(), case, &question, effort)
        .ok()
        .filter(|answer| answer.reasons.is_empty())?;
    let Outcomes::Asked { fields, endings, .. } = answer.outcomes else { panic!("fields were asked for") };
    let expected = histories.project(|outcome| {
        let all = Fields::of(outcome);
        fields
            .iter()
            .map(|name| (!is_unknown(outcome, name)).then(|| all.get(name).to_owned()))
            .collect::<Vec<_>>()
    });
    assert_eq!(
        endings.project(|ending| ending.values.clone()),
        expected,
        "{fields:?}\n{}",
        file::write(case)
    );
    Some(())
}

#[test]
fn merged_states_give_the_odds_of_the_histories() {
    assert!(compared(1500, |case| compare_repeats(case, 3, EFFORT)) > 600);
}

#[test]
fn deaths_rounds_are_the_same_without_the_maximum_and_it_is_kept_where_it_tells() {
    // Each of these heroes but the first gets back, or can be drained of, what their maximum then is.
    for (species, hero) in [
        ("Death", "hp = 12, max_hp = 400, intrinsics = ['magic resistance']"),
        ("Death", "hp = 12, max_hp = 40, wearing = ['amulet of life saving']"),
        ("wraith", "level = 3, hp = 9, max_hp = 9, wearing = ['amulet of life saving']"),
    ] {
        let effort = Effort { paths: 100_000_000, ..EFFORT };
        let times = if hero.contains("max_hp = 40,") { 1 } else { 2 };
        assert_eq!(compare_repeats(&toucher(species, hero), times, effort), Some(()), "{species}: {hero}");
    }
}

#[test]
fn a_step_that_does_without_the_maximum_is_the_same_at_any_maximum() {
    let count = compared(3000, |Case { scene, actions }| {
        let without = Engine::default().odds_without_max_hp(scene, &actions[0], EFFORT)?;
        for max_hp in [scene.hero.hp, scene.hero.max_hp, 9999] {
            let mut other = scene.clone();
            other.hero.max_hp = max_hp;
            let whole = Engine::default().odds(&other, &actions[0], EFFORT).unwrap();
            let restored = whole.project(|outcome| {
                let mut outcome = outcome.clone();
                outcome.scene.hero.max_hp = scene.hero.max_hp;
                outcome
            });
            assert!(!whole.is_exact() || restored == without, "{:?} in {other:?}", actions[0]);
        }
        Some(())
    });
    assert!(count > 1500);
}

/// Dice that hide that they can answer a pool.
struct OneByOne<'a>(&'a mut dyn Dice);

impl Dice for OneByOne<'_> {
    fn roll(&mut self, roll: Roll) -> u32 {
        self.0.roll(roll)
    }
}

#[test]
fn pooled_rolls_have_the_odds_of_their_dice_and_of_the_models() {
    for (species, hero) in [
        ("wraith", "ac = -12, level = 5"),
        ("rust monster", "ac = -9"),
        ("arch-lich", "ac = -30, intrinsics = ['half physical damage']"),
        ("Pestilence", "ac = -2"),
    ] {
        let Case { scene, actions } = toucher(species, hero);
        let pooled = Engine::default().odds(&scene, &actions[0], Effort::THOROUGH).unwrap();
        let mut engine = Engine::default();
        let plain =
            Odds::of(Effort::THOROUGH, |dice| engine.step(&scene, &actions[0], &mut OneByOne(dice))).unwrap();
        let models = Model::corrected().odds(&scene, &actions[0], Effort::THOROUGH).unwrap();
        assert!(models.is_exact() && pooled.paths < plain.paths, "{species}");
        assert!(pooled == plain && agree(&models, &pooled, None), "{species}");
    }
}

/// The odds of meeting a goal, and those times the mean number of tries.
fn until(case: &Case, field: &str, value: &str, repeat: Option<u32>) -> (Fraction, Fraction) {
    let question = Question { repeat, until: Some((field.to_owned(), value.to_owned())), ask: Vec::new() };
    let answer = ask(&mut Engine::default(), case, &question, Effort::THOROUGH).unwrap();
    let Outcomes::Asked { endings, mean_tries, .. } = answer.outcomes else { panic!("there is a goal") };
    assert_eq!(endings.that(|_| true), Fraction::ONE);
    let met = endings.that(|ending| ending.verdict == Some(Verdict::Yes));
    let tries = &met * &mean_tries.unwrap_or_default();
    (met, tries)
}

/// What a first try and then `rest` come to, as [`until`] gives it.
fn after_one_try(
    case: &Case,
    is_met: impl Fn(&Scene) -> bool,
    rest: impl Fn(&Case) -> (Fraction, Fraction),
) -> (Fraction, Fraction) {
    let (mut met, mut tries) = (Fraction::ZERO, Fraction::ZERO);
    for (Outcome { scene, .. }, odds) in
        follow(&mut Engine::default(), case, Effort::THOROUGH).unwrap().iter()
    {
        let (then_met, then_tries) = match scene.hero.fate {
            _ if is_met(scene) => (Fraction::ONE, Fraction::ZERO),
            Some(_) => Default::default(),
            None => rest(&Case { scene: scene.clone(), actions: case.actions.clone() }),
        };
        met += &(odds * &then_met);
        tries += &(odds * &(&then_met + &then_tries));
    }
    (met, tries)
}

/// A stunned hero comes back to the same squares, and a wraith's victim may die first.
#[test]
fn the_odds_of_ever_getting_there_are_those_after_one_more_try() {
    let map = "map = '''\n-----\n|@..|\n|...|\n|...|\n-----\n'''";
    let wanders = format!("{map}\nactions = [{{ do = 'move', toward = 'east' }}]\nhero.stunned = true");
    let in_corner: fn(&Scene) -> bool = |scene| scene.hero.at == [3, 3].into();
    for (case, field, value, is_met) in [
        (file::read(&wanders).unwrap(), "hero.at", "[3, 3]", in_corner),
        (toucher("wraith", "level = 5, hp = 20"), "hero.level", "3", |scene| scene.hero.level == 3),
    ] {
        let within = |tries: Option<u32>| move |case: &Case| until(case, field, value, tries);
        assert_eq!(within(None)(&case), after_one_try(&case, is_met, within(None)), "{field}");
        assert_eq!(within(Some(6))(&case), after_one_try(&case, is_met, within(Some(5))), "{field}");
        let (ever, soon) = (within(None)(&case), within(Some(1000))(&case));
        assert!(soon.0 > Fraction::ZERO && soon.0 <= ever.0);
        assert!((&ever.0 - &soon.0).approximate() < 1e-6 && (&ever.1 - &soon.1).approximate() < 1e-3);
    }
}
