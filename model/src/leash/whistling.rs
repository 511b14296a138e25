//! Calling pets with a magic whistle or a eucalyptus leaf.

use scene::{Beatitude, Flag, Item, Key, Kind, Limit, Size, Sound, stop_at};

use crate::claims::leash::*;
use crate::game::{noise, placing};
use crate::turn::Turn;

pub fn blow(turn: &mut Turn, item: Item) {
    stop_at! { turn;
        !turn.hero.carrying.contains(&item) => Limit::NotInPack.of(item),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
    }
    turn.cite(WHISTLE_BRINGS_PETS);
    let (body, deaf, is_leaf) = (turn.body(), turn.hero.deaf, item.kind == Kind::EucalyptusLeaf);
    let short_of_breath = body.has(Flag::Breathless)
        || body.has(Flag::Headless)
        || body.size == Size::Tiny
        || body.symbol == ';';
    if matches!(body.sound, Sound::Silent | Sound::Buzz) && short_of_breath {
        turn.say("You are incapable of using the whistle.");
    } else if is_leaf && !item.is_blessed() {
        if deaf {
            return turn.limit(Limit::DeafWhistle);
        }
        wake_with(turn, &format!("{} whistling sound", if item.is_cursed() { "shrill" } else { "high" }));
    } else if item.is_cursed() && turn.rules.has_cursed_whistles_teleport() {
        turn.limit(Limit::CursedWhistle);
    } else if item.is_cursed() && turn.dice.one_in(2) {
        wake_with(turn, if deaf { "high-frequency vibration" } else { "high-pitched humming noise" });
    } else {
        let kind = if turn.hero.is_hallucinating() { "normal" } else { "strange" };
        turn.say(format!(
            "You produce a {kind}{}.",
            if deaf { ", sharp vibration" } else { " whistling sound" }
        ));
        summon(turn);
    }
    if is_leaf && item.is_blessed() && turn.dice.one_in(49) {
        lose_blessing(turn, item);
    }
}

fn wake_with(turn: &mut Turn, sound: &str) {
    turn.say(format!("You produce a {sound}."));
    noise::wake_within(turn, turn.hero.at, 20 * turn.hero.level);
}

fn summon(turn: &mut Turn) {
    let pets = turn.present().filter(|&(key, pet)| pet.is_tame() && turn.hero.riding != Some(key));
    let (pets, told): (Vec<Key>, bool) =
        (pets.map(|(key, _)| key).collect(), turn.differs().whistled_pets_are_told);
    let mut arrivals = Vec::new();
    for key in pets {
        let was_spotted = told && turn.spots(key);
        turn.monster(key).trapped = false;
        turn.monster(key).hidden = false;
        if placing::put_near_hero(turn, key).iter().any(|&square| turn.trap_at(square).is_some()) {
            turn.limit(Limit::PetLandingOnTrap.of(turn.monsters[&key].species));
        }
        if told && turn.spots(key) {
            arrivals.push((turn.your(key), was_spotted));
        }
    }
    match &arrivals[..] {
        [] => {}
        [(name, was_spotted)] => {
            turn.say(format!("{name} {}.", if *was_spotted { "shifts location" } else { "appears" }))
        }
        [(_, true), (_, true)] => turn.say("Two creatures shift locations."),
        [(_, true), (_, true), (_, true)] => turn.say("Three creatures shift locations."),
        _ => turn.leave_open(Limit::ManyArrivals),
    }
}

fn lose_blessing(turn: &mut Turn, leaf: Item) {
    if !turn.hero.is_blind() {
        if turn.hero.is_hallucinating() {
            turn.leave_open(Limit::HallucinatedColours);
        }
        turn.say("Your eucalyptus leaf glows brown.");
    }
    if let Some(held) = turn.hero.carrying.iter_mut().find(|held| **held == leaf) {
        held.beatitude = Beatitude::Uncursed;
    }
}
