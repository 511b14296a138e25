//! The shared givens against the real game. Run `touchstone setup nethack`, then `cargo test --test givens -- --ignored`.
//! With `TOUCHSTONE_GAME` set to a build of 5.0, the items are checked against that.

#![cfg(target_os = "linux")]

use nethack::Game;
use scene::*;

/// A process has only one game, and it stays on one thread, so the parts run in turn.
#[test]
#[ignore = "needs the real game"]
fn each_given_is_as_the_game_has_it() {
    let build = std::env::var_os("TOUCHSTONE_GAME").map(std::path::PathBuf::from);
    let game = &mut *nethack::start(build.as_deref(), None).unwrap();
    each_item_confers_what_it_does_in_the_game(game);
    if build.is_some() {
        return;
    }
    each_square_is_in_view_as_the_game_has_it(game);
    each_form_brings_the_games_intrinsics(game);
    each_role_brings_the_games_intrinsics(game);
    each_level_has_the_games_difficulty(game);
    teleporting_is_forbidden_where_the_levels_file_says(game);
    no_hero_bears_less_than_the_capacity(game);
}

fn forms() -> impl Iterator<Item = Species> {
    Species::all(Ruleset::V3_6_7).filter(|species| species.is_form())
}

fn each_square_is_in_view_as_the_game_has_it(game: &mut dyn Game) {
    let (mut dice, mut answers) = (Random::new(1), [0, 0]);
    for round in 0..20_000 {
        let mut anywhere = || Square::new(dice.between(1, 11) as i8, dice.between(1, 7) as i8);
        let (hero, rocks): (Square, Vec<Square>) =
            (anywhere(), (0..round % 50).map(|_| anywhere()).collect());
        let map = rocks.iter().fold(Map::room(11, 7), |map, &rock| map.with(rock, Terrain::Wall));
        let scene = Scene::new(map.with(hero, Terrain::Floor), hero);
        let games = game.givens(&scene);
        for square in scene.map.squares().filter(|&square| square != hero && scene.map.at(square).is_open()) {
            let ours = [scene.map.is_in_view(hero, square), scene.map.has_clear_path(hero, square)];
            let theirs = [&games.in_view, &games.with_clear_path].map(|squares| squares.contains(&square));
            assert_eq!(theirs, ours, "{square} in\n{}", file::picture(&scene));
            answers[usize::from(ours[0])] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 1000), "{answers:?}");
}

fn each_role_brings_the_games_intrinsics(game: &mut dyn Game) {
    for (&role, level) in Role::VANILLA.iter().flat_map(|role| (1..=30).map(move |level| (role, level))) {
        let mut scene = Scene::default();
        (scene.hero.role, scene.hero.level) = (role, level);
        let ours = (role.intrinsics(scene.rules, level), role.is_fast(scene.rules, level));
        let (intrinsics, is_fast, has_warning) = game.givens(&scene).of_the_role;
        assert_eq!(role.gives_warning(scene.rules, level), has_warning, "{role} at level {level}");
        // These two count only in the warning of low hit points that a wizard, a valkyrie or an elf gets.
        let is_warned = matches!(role, Role::Wizard | Role::Valkyrie | Role::Priest | Role::Ranger);
        let idle =
            [Intrinsic::PoisonResistance, Intrinsic::SleepResistance].into_iter().filter(|_| !is_warned);
        assert_eq!(ours, (idle.fold(intrinsics, |rest, one| rest - one), is_fast), "{role} at level {level}");
    }
}

fn each_form_brings_the_games_intrinsics(game: &mut dyn Game) {
    for form in forms() {
        let mut scene = Scene::default();
        scene.hero.form = Some(form);
        let (games, hero) = (game.givens(&scene), &scene.hero);
        // The game keeps no intrinsic for a form's breathing. It reads the flags, which `tests/live.rs` checks.
        // The rules ask of regeneration only whether it makes the hero hungry, which a form's does not.
        let apart = [Intrinsic::MagicalBreathing, Intrinsic::Regeneration];
        for &intrinsic in Intrinsic::ALL.iter().filter(|intrinsic| !apart.contains(intrinsic)) {
            assert_eq!(scene.has(intrinsic), games.intrinsics.contains(intrinsic), "{intrinsic} of {form}");
        }
        let resists_hallucination = !Hero { hallucinating: true, ..hero.clone() }.is_hallucinating();
        assert_eq!(
            (hero.is_blind(), hero.is_stunned(), resists_hallucination, hero.floats()),
            (games.blind, games.stunned, games.resists_hallucination, games.levitating),
            "{form}"
        );
    }
}

fn each_item_confers_what_it_does_in_the_game(game: &mut dyn Game) {
    let rules = game.abilities().rules.unwrap().iter().next().unwrap();
    let (mut differing, mut tried) = (Vec::new(), 0);
    for &kind in Kind::ALL.iter().filter(|kind| kind.is_in(rules)) {
        let item = Item { enchantment: if kind.is(Trait::Enchantable) { 2 } else { 0 }, ..Item::new(kind) };
        for place in ["carrying", "wielding", "wearing"] {
            let value = if place == "wielding" { format!("\"{item}\"") } else { format!("[\"{item}\"]") };
            let text = format!(
                "rules = '{rules}'\nmap = '@'\nactions = [{{ do = 'spin' }}]\n[hero]\n{place} = {value}"
            );
            let Ok(Case { scene, .. }) = file::read(&text) else { continue };
            let (mut ours, mut games) = (scene.hero.gifts(rules), game.givens(&scene));
            // The game has no property for the first three, and one for warning of orcs and of elves.
            [Power::Blindness, Power::XRayVision, Power::Visibility]
                .into_iter()
                .for_each(|power| ours.powers -= power);
            if ours.powers.remove(Power::WarningOfElves) {
                ours.powers.insert(Power::WarningOfOrcs);
            }
            games.from_items.powers -= Power::WarningOfElves;
            tried += 1;
            if (ours, scene.hero.ac) != (games.from_items, games.ac) {
                differing.push(format!(
                    "{place} {item}: {ours:?} at {}, and {:?} at {}",
                    scene.hero.ac, games.from_items, games.ac
                ));
            }
        }
    }
    assert!(differing.is_empty() && tried > 900, "of {tried}: {differing:#?}");
}

fn each_level_has_the_games_difficulty(game: &mut dyn Game) {
    let levels =
        Branch::ALL.iter().flat_map(|&branch| (1..=branch.extent().1).map(move |level| (branch, level)));
    for (branch, level) in levels {
        for (experience, has_amulet, deepest) in
            [(1, false, 0), (15, false, 40), (30, true, 0), (8, true, 40)]
        {
            let mut scene =
                Scene { place: Place { branch, level, deepest, ..Place::default() }, ..Scene::default() };
            scene.hero.level = experience;
            scene.hero.carrying.extend(has_amulet.then_some(Item::new(Kind::AmuletOfYendor)));
            let ours = scene.place.difficulty(experience, has_amulet);
            assert_eq!(
                ours,
                game.givens(&scene).difficulty,
                "{:?}, with the Amulet: {has_amulet}",
                scene.place
            );
        }
    }
}

/// A scene's other levels are plain ones, which have no file.
fn teleporting_is_forbidden_where_the_levels_file_says(game: &mut dyn Game) {
    use Branch::*;
    let at = |branch, level| Place { branch, level, ..Place::default() };
    let files = [
        ("oracle", at(Dungeons, 7)),
        ("castle", at(Dungeons, 27)),
        ("sanctum", at(Gehennom, 22)),
        ("fakewiz1", at(Gehennom, 18)),
        ("wizard1", Place { special: Some(Special::WizardsTower), ..at(Gehennom, 12) }),
        ("minefill", at(Mines, 1)),
        ("minend-1", at(Mines, 8)),
        ("Arc-strt", at(Quest, 1)),
        ("Val-strt", at(Quest, 1)),
        ("Arc-fila", at(Quest, 2)),
        ("Arc-loca", at(Quest, 3)),
        ("Arc-goal", at(Quest, 5)),
        ("soko1-1", at(Sokoban, 1)),
        ("soko4-1", at(Sokoban, 4)),
        ("knox", at(Ludios, 1)),
        ("tower1", at(Vlad, 1)),
        ("tower3", at(Vlad, 3)),
        ("earth", at(Earth, 1)),
        ("air", at(Air, 1)),
        ("fire", at(Fire, 1)),
        ("water", at(Water, 1)),
        ("astral", at(Astral, 1)),
    ];
    let differing =
        files.iter().map(|(file, place)| (file, place.forbids_teleport(), game.forbids_teleport(file)));
    assert_eq!(differing.filter(|&(_, ours, games)| Some(ours) != games).collect::<Vec<_>>(), []);
}

fn no_hero_bears_less_than_the_capacity(game: &mut dyn Game) {
    let (strengths, mut dice) = ([3, 10, 16, 18].map(Strength::plain), Random::new(3));
    for (form, strength) in
        forms().map(Some).chain([None]).flat_map(|form| strengths.map(|strength| (form, strength)))
    {
        let mut scene = Scene::default();
        (scene.hero.form, scene.hero.strength) = (form, strength);
        scene.hero.constitution = dice.between(3, 18);
        let can_limp = !form.is_some_and(|form| form.has(Flag::Flies) || form.floats());
        let wounds = [None, Some(Legs::Right), Some(Legs::Both)][dice.below(3) as usize];
        scene.hero.wounded_legs = wounds.filter(|_| can_limp);
        let (ours, games) = (scene.hero.carrying_capacity(), game.givens(&scene).carrying_capacity);
        let is_helped = form.is_some_and(|form| {
            form.has(Flag::Strong)
                || form.floats()
                || form.symbol == 'n'
                || form.weight > 1450
                || form.weight == 0 && form.size > Size::Medium
        });
        assert!(ours == games || is_helped && ours < games, "{form:?} at {strength}: {ours} and {games}");
        for load in [Kind::Leash, Kind::ChainMail, Kind::PlateMail, Kind::PlateMail] {
            scene.hero.carrying.push(Item::new(load));
            let (ours, games) = (scene.is_burdened(), game.givens(&scene).burdened);
            assert!(
                ours == games || is_helped && ours,
                "{form:?} at {strength} with {:?}",
                scene.hero.carrying
            );
        }
    }
}
