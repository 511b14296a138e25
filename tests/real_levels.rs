//! Scenes from the real game itself: its levels, each role's hero and pet, and random full kits, with a web, a leash,
//! a hider or a toucher added. None is filtered out.
//!
//! Run `touchstone setup nethack`, then `cargo test --test real_levels -- --ignored --nocapture`. `TOUCHSTONE_GAME`
//! names another build, such as one of 5.0, and `TOUCHSTONE_SEED` draws other scenes.

#![cfg(target_os = "linux")]

mod common;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use common::*;
use model::Model;
use nethack::NewGame;
use scene::*;

const SCENES: u64 = 2000;

#[test]
#[ignore = "needs the real game"]
fn nearly_all_are_answered_and_as_the_game_does() {
    let build = env::var_os("TOUCHSTONE_GAME").map(PathBuf::from);
    let mut game = nethack::start(build.as_deref(), None).unwrap();
    let dice = &mut Random::new(env::var("TOUCHSTONE_SEED").map_or(0, |seed| seed.parse().unwrap()));
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("real-levels");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();

    let (mut files, mut unanswered) = (Vec::new(), BTreeMap::<String, Vec<u64>>::new());
    for number in 0..SCENES {
        let branch = if dice.one_in(4) { Branch::Mines } else { Branch::Dungeons };
        let level = dice.between(1, if branch == Branch::Mines { 8 } else { 27 });
        let role = Role::VANILLA[number as usize % Role::VANILLA.len()];
        let start = NewGame { seed: dice.bits(), role, has_full_kit: dice.one_in(2), branch, level };
        let answered = game.new_game(&start).and_then(|scene| {
            let text = file::write(&situation(scene, dice));
            fs::write(folder.join(format!("{number}.toml")), &text).unwrap();
            answer(&file::read(&text).map_err(|error| error.to_string())?)
        });
        match answered {
            Ok(()) => files.extend(["--scene".to_owned(), format!("{number}.toml")]),
            Err(cause) => unanswered.entry(cause).or_default().push(number),
        }
    }
    unanswered.iter().for_each(|(cause, numbers)| println!("{cause}: {numbers:?}"));
    let answered = files.len() as u64 / 2;
    println!("{answered} of {SCENES} are answered; the scenes are in {}", folder.display());

    let the_game =
        build.as_ref().map_or(["--subject", "nethack"], |build| ["--game", build.to_str().unwrap()]);
    for subject in [the_game, ["--subject", "engine"]] {
        let arguments =
            ["check", "--json"].into_iter().chain(subject).chain(files.iter().map(String::as_str));
        let report = touchstone_in(&folder, &arguments.collect::<Vec<_>>()).json();
        let trouble = ["unsupported", "could_not_set_up", "crashed", "timed_out"].map(|key| &report[key]);
        let differences = report["differences"].as_array().unwrap();
        assert!(
            differences.is_empty() && trouble.iter().all(|&count| *count == 0),
            "{subject:?}: {trouble:?}, {differences:#?}"
        );
        assert_eq!(report["scenes"], answered);
    }
    assert!(answered * 100 >= SCENES * 97);
}

/// An answer that leaves everything open on every roll path is none.
fn answer(case: &Case) -> Result<(), String> {
    let odds = Model::corrected().odds(
        &case.scene,
        &case.actions[0],
        Effort { paths: 300, samples: 100, ..Effort::THOROUGH },
    );
    let odds = odds.map_err(|refusal| refusal.to_string().rsplit('[').next().unwrap().replace(']', ""))?;
    let is_empty = |outcome: &Outcome| outcome.messages.is_empty() && outcome.open.covers("hero.at");
    if odds.results().all(is_empty) { Err("all is open".to_owned()) } else { Ok(()) }
}

fn pick<T: Copy>(dice: &mut Random, options: &[T]) -> Option<T> {
    options.get(dice.below(options.len().max(1) as u32) as usize).copied()
}

/// Whether someone could walk onto the square, and find nothing there to stop them.
fn is_clear(scene: &Scene, at: Square) -> bool {
    let is_taken = at == scene.hero.at || scene.monster_at(at).is_some() || scene.trap_at(at).is_some();
    scene.map.at(at).is_open() && !scene.has_boulder(at) && !is_taken
}

/// The clear squares that are one step from this one.
fn ways(scene: &Scene, from: Square) -> Vec<(Direction, Square)> {
    let around = Direction::COMPASS.into_iter().map(|toward| (toward, from.toward(toward)));
    around.filter(|&(_, to)| is_clear(scene, to) && !scene.map.cuts_a_doorway(from, to)).collect()
}

/// Puts the hero anywhere on the level, with the pet a few steps behind, and gives them something to meet.
fn situation(mut scene: Scene, dice: &mut Random) -> Case {
    let pet = scene.monsters.iter().find(|(_, monster)| monster.is_tame()).map(|(&key, _)| key).unwrap();
    let mut dog = scene.monsters.remove(&pet).unwrap();
    let is_plain = |scene: &Scene, at| matches!(scene.map.at(at), Terrain::Floor | Terrain::Corridor);
    let ahead = |scene: &Scene, from| {
        ways(scene, from).into_iter().filter(|&(_, to)| is_plain(scene, to)).collect::<Vec<_>>()
    };
    let starts: Vec<_> =
        scene.map.squares().filter(|&at| is_clear(&scene, at) && ahead(&scene, at).len() > 1).collect();
    scene.hero.at = pick(dice, &starts).unwrap();
    let (toward, next) = pick(dice, &ahead(&scene, scene.hero.at)).unwrap();
    dog.at = scene.hero.at;
    for _ in 0..dice.between(1, 7) {
        let mut onward: Vec<_> =
            ways(&scene, dog.at).into_iter().map(|(_, to)| to).filter(|&to| to != next).collect();
        onward.sort_by_key(|to| -to.steps_to(scene.hero.at));
        dog.at = pick(dice, &onward[..onward.len().div_ceil(2)]).unwrap_or(dog.at);
    }

    // A scene has letters for the pet, the newcomer and the nearest fifty others.
    let mut others: Vec<_> = std::mem::take(&mut scene.monsters).into_values().collect();
    others.sort_by_key(|monster| monster.at.steps_to(scene.hero.at));
    let (pet, key) = ('a', 'b');
    scene.monsters.extend(('c'..='z').chain('A'..='Z').zip(others).chain([(pet, dog)]));
    let species =
        |wanted: fn(Species) -> bool| Species::all(scene.rules).filter(|&it| wanted(it)).collect::<Vec<_>>();
    let touchers = species(|it| it.is_monster() && it.attack(Method::Touch).is_some());
    let hiders = species(|it| it.symbol == 'p' || it.symbol == 't');
    let step = Action::Move { toward, who: None };
    let action = match dice.below(4) {
        0 => {
            let is_seen = dice.one_in(2);
            scene.traps.push(Trap { seen: is_seen, ..Trap::new(TrapKind::Web, next) });
            let dogs_step =
                ways(&scene, scene.monsters[&pet].at).into_iter().find(|&(_, to)| is_plain(&scene, to));
            match (dice.below(4), dogs_step) {
                (0, _) if is_seen => Action::Untrap { toward },
                (1, Some((toward, to))) => {
                    scene.traps.push(Trap::new(TrapKind::Web, to));
                    Action::Move { toward, who: Some(pet) }
                }
                _ => step,
            }
        }
        1 => {
            scene.monsters.get_mut(&pet).unwrap().leash = pick(dice, Beatitude::ALL);
            if dice.one_in(3) { Action::Roam { who: pet } } else { step }
        }
        2 => {
            let hider = Monster { hidden: true, ..Monster::new(pick(dice, &hiders).unwrap(), next) };
            scene.monsters.insert(key, hider);
            step
        }
        _ => {
            scene.monsters.insert(key, Monster::new(pick(dice, &touchers).unwrap(), next));
            Action::Touch { who: Some(key), toward: None }
        }
    };
    scene.tidy();
    Case::new(scene, action)
}
