//! Items as the game prints them, and inventories as it lists them.

use nh_touchstone_scene::*;

fn hero(rules: &str, hero: &str) -> Result<Scene, String> {
    let text = format!(
        "rules = '{rules}'\nmap = '@.'\nactions = [{{ do = 'move', toward = 'east' }}]\n[hero]\n{hero}"
    );
    file::read(&text).map(|case| case.scene).map_err(|error| error.to_string())
}

fn listed(listing: &str) -> Result<Scene, String> {
    hero("3.6.7", &format!("inventory = '''\n{listing}\n'''"))
}

fn names<'a>(items: impl IntoIterator<Item = &'a Item>) -> Vec<String> {
    items.into_iter().map(Item::to_string).collect()
}

#[test]
fn every_kind_is_read_back_from_its_name_alone_or_in_a_stack() {
    for &kind in Kind::ALL {
        let counts = [1].into_iter().chain(kind.is(Trait::Stacks).then_some(3));
        for item in counts.map(|count| Item { count, ..Item::new(kind).with(Beatitude::Cursed) }) {
            assert_eq!(item.to_string().parse(), Ok(item));
        }
    }
}

#[test]
fn the_games_words_come_to_the_plainest_name() {
    for (printed, plainest) in [
        ("an uncursed +0 helmet (being worn)", "helmet"),
        ("a blessed greased +2 pair of speed boots", "blessed greased +2 speed boots"),
        ("the blessed rustproof +6 Excalibur (weapon in hand)", "blessed rustproof +6 Excalibur"),
        ("a +1 long sword named Excalibur", "+1 Excalibur"),
        ("a very burnt rotted -1 leather cloak", "very burnt rotted -1 leather cloak"),
        ("a fireproof cloak of protection", "rustproof cloak of protection"),
        ("a wand of fire (1:0)", "wand of fire (0:0)"),
        ("a wand of digging (0:7)", "wand of digging"),
        ("3 potions of holy water", "3 blessed potions of water"),
        ("12 +0 elven arrows (in quiver)", "12 elven arrows"),
        ("a bag of holding containing 14 items", "bag of holding"),
        ("A  Cursed  Leash", "cursed leash"),
    ] {
        assert_eq!(printed.parse::<Item>().map(|item| item.to_string()).as_deref(), Ok(plainest));
    }
}

#[test]
fn an_item_that_cannot_be_is_refused_with_the_cause() {
    for (printed, cause) in [
        ("blessed cursed leash", "both blessed and cursed"),
        ("2 helmets", "do not stack"),
        ("+3 leash", "no enchantment"),
        ("a scroll labeled ELBIB YLOH", "not identified"),
        ("long swrod", "long sword"),
    ] {
        let error = printed.parse::<Item>().unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(hero("3.6.7", "wearing = ['amulet of flying']").unwrap_err().contains("3.6.7"));
    assert!(hero("5.0", "wearing = ['amulet of flying']").unwrap().hero.has_wings());
}

#[test]
fn a_second_of_a_unique_item_is_refused() {
    for name in
        ["Sting", "Bell of Opening", "Candelabrum of Invocation", "Book of the Dead", "Amulet of Yendor"]
    {
        assert!(hero("3.6.7", &format!("carrying = ['{name}']")).is_ok(), "{name}");
        let refusal = hero("3.6.7", &format!("carrying = ['{name}']\nwielding = '{name}'")).unwrap_err();
        assert!(refusal.contains(&format!("there is only one {name}")), "{refusal}");
    }
}

#[test]
fn a_corpse_or_a_statue_weighs_what_its_species_makes_it() {
    let weight = |name: &str| name.parse::<Item>().unwrap().weight(Ruleset::V3_6_7);
    let names = ["2 jackal corpses", "a Jackal Corpse named Jo", "a Statue of an ape", "Medusa's corpse"];
    assert_eq!(names.map(weight), [600, 300, 1650, 1450]);
}

#[test]
fn a_name_that_is_near_none_gets_no_hint() {
    assert!(!"xyzzy".parse::<Item>().unwrap_err().contains("nearest"));
    assert!("helmit".parse::<Item>().unwrap_err().contains("the nearest is \"helmet\""));
}

const LISTING: &str = "\
 Weapons
 a - the blessed rustproof +3 Excalibur (weapon in hand)
 b - 4 +0 daggers (in quiver)
 Armor
 c - an uncursed +3 small shield (being worn)
 d - a blessed +1 gray dragon scale mail (being worn)
 Rings
 e - an uncursed ring of free action (on left hand)
 f - an uncursed ring of fire resistance
 (end)";

#[test]
fn a_listing_is_dealt_out_and_confers_only_what_is_in_use() {
    let scene = listed(LISTING).unwrap();
    assert_eq!(names(&scene.hero.wielding), ["blessed rustproof +3 Excalibur"]);
    assert_eq!((scene.hero.wearing.len(), scene.hero.ac), (3, -4));
    assert_eq!(names(&scene.hero.carrying), ["4 daggers", "ring of fire resistance"]);
    let conferred = [Intrinsic::MagicResistance, Intrinsic::FreeAction, Intrinsic::DrainResistance];
    assert!(conferred.into_iter().all(|intrinsic| scene.has(intrinsic)));
    assert!(!scene.has(Intrinsic::FireResistance));
}

#[test]
fn a_dumplog_gives_what_its_listing_does() {
    let before = "Unix NetHack Version 3.6.7\n\n  ---\n  |@.\n\nLatest messages:\n You die...\n";
    let after = "Contents of the sack:\n  an apple\n\nFinal Attributes:\nYou were fast.";
    assert_eq!(listed(&format!("{before}\nInventory:\n{LISTING}\n\n{after}")), listed(LISTING));
}

#[test]
fn a_bad_line_of_a_listing_is_refused_with_its_cause() {
    let error =
        listed(&LISTING.replace("4 +0 daggers (in quiver)", "a dagger (weapon in hand)")).unwrap_err();
    assert!(error.contains("wields something else") && error.starts_with("8:"), "{error}");
    assert!(listed("g - a cursed leash (attached to Rex)").unwrap_err().contains("leash = \"cursed\""));
}

#[test]
fn a_race_brings_its_intrinsics_by_level() {
    let has = |fields, intrinsic| hero("3.6.7", fields).unwrap().has(intrinsic);
    assert!(has("race = 'orc'", Intrinsic::PoisonResistance));
    assert!(has("race = 'elf'\nlevel = 4", Intrinsic::SleepResistance));
    assert!(!has("race = 'elf'\nlevel = 3", Intrinsic::SleepResistance));
}

#[test]
fn only_a_scene_with_later_words_needs_the_later_vocabulary() {
    let vocabulary = |fields| hero("3.6.7", fields).unwrap().vocabulary(&Action::Spin {});
    assert_eq!(vocabulary("wearing = ['cursed rusty plate mail']\nintrinsics = ['stealth']"), 1);
    for later in
        ["wearing = ['+1 plate mail']", "carrying = ['apple']", "race = 'gnome'", "intrinsics = ['hunger']"]
    {
        assert_eq!(vocabulary(later), 2, "{later}");
    }
}

#[test]
fn plastic_burns_and_glass_cracks_and_iron_does_neither() {
    assert!(
        "cracked crystal plate mail".parse::<Item>().is_ok() && "cracked plate mail".parse::<Item>().is_err()
    );
    assert!("burnt rubber hose".parse::<Item>().is_ok());
    assert!("burnt long sword".parse::<Item>().unwrap_err().contains("it is made of iron"));
}
