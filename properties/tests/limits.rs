//! The model and the engine refuse the same scenes, for the same limit and in the same words.

mod corners;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use engine::Engine;
use model::Model;
use nh_touchstone_properties::{Plan, generate};
use rayon::prelude::*;
use scene::{Abilities, Case, Effort, Limit, Refusal, Subject, Unsupported, file};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EFFORT: Effort = Effort { paths: 500, samples: 100, seed: 0 };

/// The limit that both give for the first step, if they refuse it.
fn shared_limit(case: &Case, effort: Effort) -> Option<Limit> {
    let refusal = |subject: &mut dyn Subject| subject.odds(&case.scene, &case.actions[0], effort).err();
    let (models, engines) = (refusal(&mut Model::corrected()), refusal(&mut Engine::default()));
    assert!(
        models == engines,
        "the model gives {models:?} and the engine {engines:?} for\n{}",
        file::write(case)
    );
    let refusal = models?;
    let limit = refusal.limit().unwrap_or_else(|| panic!("{refusal} names no limit"));
    let is_general = refusal == Unsupported::from(limit).refusal();
    assert_eq!(
        is_general,
        !limit.template().contains('{'),
        "{refusal} has a place for a culprit, and names none"
    );
    Some(limit)
}

/// The limits met in drawn scenes and in strays from them. Each stray strays again, so that causes pile up.
fn limits_met(scenes: u64) -> BTreeSet<Limit> {
    let plan = Plan { scenes, ..Plan::default() };
    let drawn = generate::Supply::new(&plan, Abilities::in_every_ruleset()).flatten();
    let with_strays = |(index, case): (u64, Case)| {
        let mut cases = vec![case];
        (0..3).for_each(|turn| cases.push(generate::stray(cases[turn].clone(), 3 * index + turn as u64)));
        cases
    };
    (0..)
        .zip(drawn)
        .par_bridge()
        .flat_map_iter(with_strays)
        .filter_map(|case| shared_limit(&case, EFFORT))
        .collect()
}

#[test]
fn drawn_and_stray_scenes_get_the_same_limit() {
    let met = limits_met(10_000);
    assert!(met.len() > 80, "only {} limits were met", met.len());
}

#[test]
#[ignore = "takes a minute or two"]
fn many_more_drawn_and_stray_scenes_get_the_same_limit() {
    let met = limits_met(400_000);
    assert!(met.len() > 120, "only {} limits were met", met.len());
}

#[test]
fn corners_get_the_same_limit() {
    let effort = Effort { paths: 20_000, ..EFFORT };
    assert!(corners::all().par_iter().filter_map(|case| shared_limit(case, effort)).count() > 0);
}

/// Each is a limit, an action, a map and the rest of a scene file.
#[test]
fn so_do_scenes_that_strays_seldom_reach() {
    const PET: &str = "monsters.a = { species = 'dog', tameness = 5, leash = 'uncursed' }";
    const STEED: &str = "hero.riding = 'a'\nmonsters.a = { species = 'pony', tameness = 5 }";
    let scenes = [
        (Limit::OffTheMap, "do = 'untrap', toward = 'west'", "@a", PET),
        (Limit::TeleportInPlace, "do = 'teleport', by = 'wand', to = [0, 0]", "@a", PET),
        (Limit::TeleportNearPets, "do = 'teleport', by = 'command', to = [3, 0]", "@....a", PET),
        (Limit::MonsterWithHero, "do = 'move', who = 'a', toward = 'east'", "@.", STEED),
        (Limit::AbusingSteed, "do = 'abuse', who = 'a'", "@.", STEED),
        (Limit::NotAPet, "do = 'abuse', who = 'a'", "@a", "monsters.a.species = 'newt'"),
        (
            Limit::IronGolemInWater,
            "do = 'move', who = 'a', toward = 'east'",
            "@a}",
            "monsters.a.species = 'iron golem'",
        ),
        (
            Limit::MonsterMisled,
            "do = 'engulf', who = 'a'",
            "@a",
            "hero.intrinsics = ['invisibility']\nmonsters.a = { species = 'trapper', misled = true }",
        ),
        (
            Limit::WormChangesShape,
            "do = 'polymorph', who = 'a', into = 'dog'",
            "@a",
            "monsters.a = { species = 'long worm', segments = 2 }",
        ),
        (
            Limit::PetMarked,
            "do = 'roam', who = 'a'",
            "@a.",
            &PET.replace(" }", ", invisible = true, marked = true }"),
        ),
        (
            Limit::PetFacesPassive,
            "do = 'roam', who = 'a'",
            "@ab",
            &format!("{PET}\nmonsters.b.species = 'acid blob'"),
        ),
        (
            Limit::RangerQuestPit,
            "do = 'move', toward = 'east'",
            "@^",
            "traps = [{ kind = 'pit' }]\nhero.role = 'ranger'\nplace.branch = 'quest'",
        ),
        (
            Limit::Vapours,
            "do = 'touch', who = 'a'",
            "@a",
            "hero.carrying = ['potion of paralysis']\nmonsters.a.species = 'salamander'",
        ),
        (Limit::HeroParalysed, "do = 'spin'", "@", "hero.frozen_turns = 1"),
        (Limit::OutsideTopics, "do = 'spin'", "@", "rules = 'slashem'"),
    ];
    for (limit, action, map, rest) in scenes {
        let case = file::read(&format!("map = '{map}'\nactions = [{{ {action} }}]\n{rest}")).unwrap();
        let leaves_open = |subject: &mut dyn Subject| {
            let odds = subject.odds(&case.scene, &case.actions[0], EFFORT).unwrap();
            odds.results().flat_map(|outcome| outcome.open.gaps()).any(|gap| gap.limit == limit)
        };
        match limit.opens() {
            [] => assert_eq!(shared_limit(&case, EFFORT), Some(limit)),
            _ => assert!(
                leaves_open(&mut Model::corrected()) && leaves_open(&mut Engine::default()),
                "{limit:?}"
            ),
        }
    }
}

/// Each is a limit, an action, the rest of a scene file, and a change that brings the scene within that limit.
#[test]
fn a_limit_ends_where_its_cause_does() {
    let scenes = [
        (
            Limit::ThrowCorpse,
            "do = 'throw', item = 'cockatrice corpse', toward = 'up'",
            "hero.carrying = ['cockatrice corpse']\nmonsters.a.species = 'newt'",
            ("cockatrice", "jackal"),
        ),
        (
            Limit::ThrowVolley,
            "do = 'throw', item = '3 arrows', toward = 'up'",
            "hero = { wielding = 'bow', carrying = ['3 arrows'] }\nmonsters.a.species = 'newt'",
            ("bow", "club"),
        ),
        (
            Limit::MarkInPlainView,
            "do = 'spin'",
            "monsters.a = { species = 'newt', marked = true, invisible = false }",
            ("false", "true"),
        ),
        (
            Limit::DigesterOfLevelZero,
            "do = 'engulf', who = 'a'",
            "rules = '5.0'\nmonsters.a = { species = 'purple worm', level = 0 }",
            ("level = 0", "level = 1"),
        ),
        (
            Limit::HallucinatedTraps,
            "do = 'untrap', toward = 'self'",
            "rules = '5.0'\nhero.hallucinating = true\nmonsters.a.species = 'newt'",
            ("5.0", "3.6.7"),
        ),
        (
            Limit::ItemBears,
            "do = 'apply', item = 'expensive camera', toward = 'up'",
            "hero = { wielding = 'Sunsword', carrying = ['expensive camera'] }\nmonsters.a.species = 'newt'",
            ("expensive camera", "mirror"),
        ),
    ];
    for (limit, action, rest, (cause, other)) in scenes {
        let text = format!("map = '@a'\nactions = [{{ {action} }}]\n{rest}");
        let limits = [text.clone(), text.replace(cause, other)]
            .map(|text| shared_limit(&file::read(&text).unwrap(), EFFORT));
        assert_eq!(limits, [Some(limit), None]);
    }
}

#[test]
fn a_refusal_names_the_thing_and_its_limit() {
    let case =
        file::read("map = '@V'\nactions = [{ do = 'touch', who = 'V' }]\nmonsters.V.species = 'vampire'")
            .unwrap();
    let refusal = Model::corrected().odds(&case.scene, &case.actions[0], EFFORT).unwrap_err();
    assert_eq!(refusal.to_string(), "unsupported: a vampire has no touch attack [no-touch-attack]");
}

#[test]
fn a_limit_is_read_back_from_its_refusal_and_from_no_other() {
    for &limit in Limit::ALL {
        assert_eq!(Unsupported::from(limit).refusal().limit(), Some(limit));
    }
    assert_eq!(Refusal::Unsupported("only webs are ported [so far]".to_owned()).limit(), None);
}

/// The names that follow `Limit::` in the sources under a path.
fn named_under(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| named_under(&entry.unwrap().path())).collect();
    }
    let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    fs::read_to_string(path).unwrap().split("Limit::").skip(1).map(name).collect()
}

#[test]
fn each_limit_is_given_by_both_sides_or_for_both() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let [model, engine, scene, game, harness] = ["model", "impl", "scene", "nethack", "properties"]
        .map(|folder| named_under(&root.join(folder).join("src")));
    let is_used = |limit: &&Limit| {
        let name = format!("{limit:?}");
        match limit.topic() {
            "Limits of one subject" => engine.contains(&name) || game.contains(&name),
            _ if **limit == Limit::SequenceStops => harness.contains(&name),
            _ => scene.contains(&name) || model.contains(&name) && engine.contains(&name),
        }
    };
    let unused: Vec<_> = Limit::ALL.iter().filter(|limit| !is_used(limit)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
