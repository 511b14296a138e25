//! Scene files: what is read, and how what is wrong is reported.

use nh_touchstone_scene::*;

const CLEAN: &str = r#"rules = "3.6.7"
map = '''
------
|.@".|
|.d.^|
------
'''
actions = [{ do = "move", toward = "east" }]
traps = [{ kind = "pit", seen = true }]

[hero]
strength = "18/**"
carrying = ["cursed leash"]

[monsters.d]
species = "dog"
tameness = 10
leash = "cursed"
"#;

fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

#[test]
fn a_drawing_becomes_terrain_creatures_and_traps() {
    let scene = file::read(&changed("[hero]", "[hero]\nunder = \"upstairs\"")).unwrap().scene;
    assert_eq!(scene.map.to_string(), "------\n|.<..|\n|....|\n------\n");
    assert_eq!((scene.hero.at, scene.monsters[&'d'].at), (Square::new(2, 1), Square::new(2, 2)));
    let pit = Trap { seen: true, ..Trap::new(TrapKind::Pit, Square::new(4, 2)) };
    assert_eq!(scene.traps, [Trap::new(TrapKind::Web, Square::new(3, 1)), pit]);
}

#[test]
fn defaults_follow_from_what_is_given() {
    let text = changed("[hero]", "[hero]\nhp = 7\nform = \"hill orc\"\nwearing = [\"rusty plate mail\"]");
    let scene = file::read(&text).unwrap().scene;
    let dog = &scene.monsters[&'d'];
    assert_eq!((scene.hero.max_hp, scene.hero.ac, dog.level, dog.peaceful), (7, 4, 4, true));
}

#[test]
fn a_named_role_brings_its_intrinsics_unless_they_are_given_or_the_file_is_of_version_1() {
    let resists_cold = |start: &str, hero: &str| {
        let text = start.to_owned() + &changed("[hero]", &format!("[hero]\nrole = 'valkyrie'\n{hero}"));
        file::read(&text).unwrap().scene.has(Intrinsic::ColdResistance)
    };
    assert!(resists_cold("", "") && resists_cold("version = 2\n", ""));
    assert!(!resists_cold("", "intrinsics = []") && !resists_cold("version = 1\n", ""));
}

#[test]
fn a_map_from_the_screen_has_its_doors_doorways_and_corridors() {
    let screen = "--|---\n|.@..+##\n-....|\n---.--\n   #\n";
    let read = |start: &str| {
        let text = format!("{start}map = '''\n{screen}'''\nactions = [{{ do = 'move', toward = 'east' }}]");
        let map = file::read(&text).unwrap().scene.map;
        [(2, 0), (5, 1), (0, 2), (3, 3), (3, 4)].map(|(x, y)| map.at(Square::new(x, y)))
    };
    use Terrain::*;
    assert_eq!(read(""), [OpenDoor, ClosedDoor, OpenDoor, Floor, Corridor]);
    assert_eq!(read("version = 1\n"), [SideWall, ClosedDoor, Wall, Floor, Corridor]);
}

#[test]
fn a_map_with_a_margin_of_stone_is_written_with_every_square_in_its_place() {
    let mut scene = Scene::new("\n\n   ...\n".parse().unwrap(), Square::new(3, 2));
    scene.traps.push(Trap::new(TrapKind::Pit, Square::new(5, 2)));
    let read = file::read(&file::write(&Case::new(scene.clone(), Action::Spin {}))).unwrap().scene;
    assert_eq!((read.hero.at, read.traps), (scene.hero.at, scene.traps));
}

#[test]
fn a_top_wall_that_lost_its_indentation_is_refused() {
    let error =
        file::read(&CLEAN.replace("\n|", "\n  |").replace("|\n--", "|\n  --")).unwrap_err().to_string();
    assert!(error.contains("does not line up"), "{error}");
}

#[test]
fn rows_that_are_indented_in_different_ways_are_refused() {
    let error = file::read(&CLEAN.replace("\n|.@", "\n\t|.@")).unwrap_err().to_string();
    assert!(error.contains("indent with spaces"), "{error}");
}

#[test]
fn a_question_needs_no_map() {
    assert_eq!(file::read("actions = [{ do = 'random_trap' }]").unwrap().scene, Scene::default());
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        format!("version = 1\n{CLEAN}"),
        CLEAN.replace("\n|", "\n    |").replace("\n-", "\n    -"),
        CLEAN.replace("|\n", "|  \n"),
        changed("'''\n-", "'''\n\n-"),
        changed("\"dog\"", "\" Dog\""),
        changed("\"east\"", "\"EAST\""),
        changed("18/**", "18/100"),
        changed("[hero]\nstrength", "[Hero]\nSTRENGTH"),
        changed("\"move\"", "\"Move\""),
        changed("tameness = 10", "tameness = \"10\""),
        changed("cursed leash", "a Cursed  Leash"),
    ];
    for text in variants {
        assert_eq!(file::read(&text), file::read(CLEAN), "{text}");
    }
    assert_eq!("large\u{a0} dog".parse::<Species>().unwrap().name, "large dog");
    assert_eq!(
        file::read(&changed("\"18/**\"", "16")).unwrap(),
        file::read(&changed("18/**", "16")).unwrap()
    );
}

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    let mistakes = [
        ("\"dog\"", "\"dgo\"", 16, "unknown species \"dgo\"; the nearest is \"dog\""),
        ("cursed leash", "cursed leesh", 13, "the nearest is \"leash\""),
        ("strength =", "strenght =", 12, "the nearest is \"strength\""),
        ("18/**", "18/101", 12, "not a strength"),
        ("tameness = 10", "tameness = 21", 17, "21 is not between 0 and 20"),
        ("tameness = 10", "tameness = \"ten\"", 17, "invalid type"),
        ("tameness = 10\n", "", 17, "only a pet wears a leash"),
        ("|.d.^|", "|.dk^|", 5, "k has no [monsters.k]"),
        ("|.d.^|", "|.d@^|", 5, "@ is drawn twice"),
        ("|.d.^|", "|...^|", 15, "the map has no d"),
        ("|.@\".|", "|.@\"%|", 4, "'%' is not a map symbol"),
        ("traps = [{ kind = \"pit\", seen = true }]\n", "", 5, "say what ^ is"),
        ("\"move\"", "\"dance\"", 8, "dance"),
        ("\"east\"", "\"up\"", 8, "compass"),
        ("\"east\"", "\"east\", who = \"k\"", 8, "no monster has this letter"),
        ("[hero]", "[hero", 11, ""),
        ("\"3.6.7\"", "\"3.6\"", 1, "the nearest is \"3.6.7\""),
        ("rules = \"3.6.7\"", "version = 3", 1, "this release reads"),
        ("[hero]", "[hero]\nstuck_turns = 2", 12, "only a web holds"),
        ("[hero]", "[hero]\nform = \"Medusa\"", 12, "no hero can take this form"),
    ];
    for (from, to, line, cause) in mistakes {
        let error = file::read(&changed(from, to)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_third_leash_is_refused() {
    let pets: String = "abc"
        .chars()
        .map(|key| format!("[monsters.{key}]\nspecies = 'dog'\ntameness = 5\nleash = 'uncursed'\n"))
        .collect();
    let error = file::read(&format!("map = '@abc'\nactions = [{{ do = 'spin' }}]\n{pets}")).unwrap_err();
    assert_eq!(error.to_string(), "14: monsters.c.leash: at most two pets are leashed");
}

#[test]
fn input_past_a_limit_is_refused() {
    let wide = file::read(&changed("|.@\".|", &format!("|.@\"{}|", ".".repeat(300)))).unwrap_err();
    assert!(wide.cause.contains("the limit is 78 by 21"), "{wide}");
    assert!(file::read(&" ".repeat(file::MAX_BYTES + 1)).unwrap_err().cause.contains("at most"));
}

#[test]
fn a_collapsing_ceiling_is_sporkhacks_alone() {
    let text = changed("kind = \"pit\"", "kind = \"falling-rocks trap\"");
    assert!(file::read(&text).unwrap_err().to_string().contains("only sporkhack has this trap"));
    assert!(file::read(&text.replace("3.6.7", "sporkhack")).is_ok());
}

#[test]
fn a_subject_of_the_first_vocabulary_is_not_sent_a_race() {
    let case = file::read(&changed("[hero]", "[hero]\nrace = \"elf\"")).unwrap();
    assert_eq!(Abilities::default().want_in(&case.scene, &case.actions[0]).as_deref(), Some("vocabulary 2"));
}

#[test]
fn the_castle_has_trap_doors_and_no_holes() {
    let read = |kind: &str| file::read(&format!("{}[place]\nlevel = 27", changed("pit", kind)));
    assert!(read("trap door").is_ok());
    assert!(read("hole").unwrap_err().to_string().contains("no hole leads down from this level"));
}

#[test]
fn only_what_takes_a_saddle_is_ridden() {
    let rides = |species: &str| {
        let steed = format!("hero.riding = 'a'\nmonsters.a = {{ species = '{species}', tameness = 5 }}");
        file::read(&format!("map = '@'\nactions = [{{ do = 'spin' }}]\n{steed}")).is_ok()
    };
    assert_eq!(["pony", "plains centaur", "large dog", "Angel"].map(rides), [true, true, false, false]);
}

#[test]
fn a_monster_knows_of_the_falling_rocks_trap_only_in_sporkhack() {
    let knowing = changed("tameness = 10", "tameness = 10\nknows = ['falling-rocks trap']");
    assert!(file::read(&knowing).unwrap_err().to_string().contains("only sporkhack has"));
    assert!(file::read(&knowing.replace("3.6.7", "sporkhack")).is_ok());
}

#[test]
fn a_sketch_is_the_scene_even_if_the_game_cannot_be_in_it() {
    let draft = file::Draft::parse(&changed("tameness = 10", "tameness = 0")).unwrap();
    assert!(draft.clone().finish().is_err());
    assert_eq!(draft.sketch().unwrap().monsters[&'d'].leash, Some(Beatitude::Cursed));
}
