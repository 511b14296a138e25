//! Ports that roll as NetHack does, whose odds are inferred.

use engine::Engine;
use nh_touchstone_properties::{Guided, Page, Plan, Standing, check};
use scene::{Abilities, Action, Dice, Effort, Odds, Outcome, Refusal, Roll, Rules, Ruleset, Scene, Subject};

/// The engine with raw dice: each test is a plain roll, and idle ones come before and after.
#[derive(Default)]
struct Raw {
    engine: Engine,
    /// Whether a test of one in 30 passes for one value too many.
    is_lenient: bool,
}

struct RawDice<'a>(&'a mut dyn Dice, bool);

impl Dice for RawDice<'_> {
    fn roll(&mut self, roll: Roll) -> u32 {
        let Roll::Chance(ways, total) = roll else { return self.0.roll(roll) };
        self.0.below(19);
        u32::from(self.0.below(total) < ways + u32::from(self.1 && total == 30))
    }
}

impl Rules for Raw {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let outcome = self.engine.step(scene, action, &mut RawDice(dice, self.is_lenient));
        (900..920).for_each(|sides| _ = dice.below(sides));
        outcome
    }
}

fn webs(scenes: u64) -> Plan {
    Plan { rules: Some(Ruleset::V3_6_7), only: Some(Page::Web), scenes, ..Plan::default() }
}

#[test]
fn a_faithful_port_agrees_and_is_never_called_exact() {
    let report = check(|| Guided(Raw::default()), &webs(150));
    assert!(report.standing() == Standing::Agrees && report.exact == 0 && report.inferred > 140, "{report}");
    assert!(
        report.to_string().contains("a behaviour rarer than one run in 22 could have been missed"),
        "{report}"
    );
}

#[test]
fn odds_that_are_slightly_off_are_confirmed_and_reported() {
    let report = check(|| Guided(Raw { is_lenient: true, ..Raw::default() }), &webs(100));
    assert!(report.differences.iter().any(|found| found.claim.id().contains("untrap")), "{report}");
}

/// Its samples are right, and all that it says it has inferred is wrong.
struct Misinferred(Engine);

impl Subject for Misinferred {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let odds = self.0.odds(scene, action, effort)?;
        let first = odds.results().next().cloned().filter(|_| odds.is_exact());
        let Some(first) = first else { return Ok(odds) };
        let mut wrong = odds.project(|_| first.clone());
        wrong.inferred = Some(100);
        Ok(wrong)
    }

    fn declares(&self) -> Abilities {
        Abilities::default()
    }
}

#[test]
fn a_slip_of_the_inference_is_no_difference() {
    let report = check(|| Misinferred(Engine::default()), &webs(60));
    assert!(report.standing() == Standing::Agrees && report.sampled > 10, "{report}");
}

#[test]
fn a_scene_that_crashes_the_subject_is_shrunk_unless_it_is_the_users_own() {
    struct Fragile(Engine);
    impl Rules for Fragile {
        fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
            let crash = Refusal::Crashed("no steed was expected".to_owned());
            if scene.hero.riding.is_some() { Err(crash) } else { self.0.step(scene, action, dice) }
        }
    }
    let report = check(|| Fragile(Engine::default()), &webs(200));
    let crash = report.refusals.iter().find(|entry| matches!(entry.refusal, Refusal::Crashed(_))).unwrap();
    let Scene { hero, monsters, traps, .. } = &crash.case.scene;
    assert!(hero.riding.is_some() && (monsters.len(), traps.len()) == (1, 0), "{report}");

    let text = "map = '@\".b'\nactions = [{ do = 'move', toward = 'east' }]\n[hero]\nriding = 'a'\nluck = 5\n\
        [monsters.a]\nspecies = 'pony'\ntameness = 10\n[monsters.b]\nspecies = 'newt'";
    let given = Plan { cases: vec![scene::file::read(text).unwrap()], ..Plan::default() };
    assert_eq!(check(|| Fragile(Engine::default()), &given).refusals[0].case, given.cases[0]);
}

/// It untraps one time in 22 and not in 30, and calls its odds inferred.
struct Loaded(Engine);

struct LoadedDice<'a>(&'a mut dyn Dice);

impl Dice for LoadedDice<'_> {
    fn roll(&mut self, roll: Roll) -> u32 {
        self.0.roll(match roll {
            Roll::Chance(1, 30) => Roll::Chance(1, 22),
            Roll::Chance(29, 30) => Roll::Chance(21, 22),
            _ => roll,
        })
    }
}

impl Subject for Loaded {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let mut odds = Odds::of(effort, |dice| self.0.step(scene, action, &mut LoadedDice(dice)))?;
        odds.inferred = odds.is_exact().then_some(100);
        Ok(odds)
    }

    fn declares(&self) -> Abilities {
        Abilities::default()
    }
}

#[test]
fn a_gap_that_the_usual_samples_would_miss_gets_more() {
    let text = "map = '@\"'\nactions = [{ do = 'untrap', toward = 'east' }]\ntraps = [{ seen = true }]";
    let given = Plan { cases: vec![scene::file::read(text).unwrap()], ..Plan::default() };
    assert_eq!(check(|| Loaded(Engine::default()), &given).standing(), Standing::Differs);
}
