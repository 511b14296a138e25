//! The scroll of earth.

use scene::{
    Branch, Flag, Item, Key, Kind, Limit, Slot, Sound, Special, Species, Square, Terrain, TrapKind, stop_at,
    worn,
};

use super::{has_ceiling, overhead, through_helmet};
use crate::claims::ceiling::*;
use crate::game::{death, items, noise};
use crate::turn::Turn;

pub fn read(turn: &mut Turn, scroll: Item) {
    let hero = turn.hero.clone();
    let mut squares: Vec<Square> = hero.at.neighbours().into();
    let under_rock = || squares.iter().copied().chain([hero.at]);
    stop_at! { turn;
        scroll.kind != Kind::ScrollOfEarth => Limit::OtherItem.of(scroll),
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        under_rock().any(|square| turn.map.at(square).is_liquid()) => Limit::EarthNearLiquid,
        under_rock().filter_map(|square| turn.trap_at(square)).any(|trap| trap.kind != TrapKind::Web)
        => Limit::EarthNearTrap,
    }
    turn.cite(EARTH_DROPS_BOULDERS);
    items::use_up(turn, scroll);
    recite(turn);
    let barren = turn.place.special == Some(Special::Rogue)
        || turn.place.branch.is_plane() && turn.place.branch != Branch::Earth;
    let outdoors = super::outdoors::is_outdoors(turn) && turn.corrects(NO_EARTH_OUTDOORS);
    if !has_ceiling(turn) && !outdoors || barren && turn.corrects(EARTH_DROPS_BOULDERS) {
        return;
    }
    let ceiling = overhead(turn);
    let around = !turn.corrects(EARTH_RUMBLES) || scroll.is_blessed();
    turn.say(
        match (turn.place.branch == Branch::Quest && turn.differs().quest_boulders_are_avalanches, around) {
            (true, true) => "Avalanches of boulders materialize around you!".to_owned(),
            (true, false) => "An avalanche of boulders materializes above you!".to_owned(),
            (false, _) => format!("The {ceiling} rumbles {} you!", if around { "around" } else { "above" }),
        },
    );
    turn.cite(EARTH_DROPS_BOULDERS);
    if turn.place.branch == Branch::Sokoban {
        turn.lose_luck(1);
    }
    squares.retain(|&square| {
        !scroll.is_cursed() && !turn.map.at(square).is_rock() && turn.map.at(square) != Terrain::Air
    });
    squares.sort_by_key(|square| square.x);
    for &square in &squares {
        if let Some(key) = turn.monster_at(square).filter(|key| is_solid(turn.monsters[key].species)) {
            fall_on_monster(turn, key);
        }
    }
    if !scroll.is_blessed() {
        fall_on_hero(turn, scroll.is_cursed() && !turn.differs().helmets_help_against_curses);
    } else if squares.is_empty() {
        turn.say("But nothing else happens.");
    }
}

fn recite(turn: &mut Turn) {
    let body = turn.body();
    let mute = matches!(body.sound, Sound::Silent | Sound::Buzz | Sound::Burble) || body.has(Flag::Headless);
    turn.say(match turn.hero.is_blind() {
        true => format!(
            "As you {} the formula on it, the scroll disappears.",
            if mute { "cogitate" } else { "pronounce" }
        ),
        false => "As you read the scroll, it disappears.".to_owned(),
    });
    if turn.hero.confused && turn.hero.is_hallucinating() {
        turn.say("Being so trippy, you screw up...");
    } else if turn.hero.confused {
        turn.say(format!(
            "Being confused, you {} the magic words...",
            if mute { "misunderstand" } else { "mispronounce" }
        ));
    }
}

fn is_solid(species: Species) -> bool {
    ![Flag::Amorphous, Flag::WallWalker, Flag::Unsolid].iter().any(|&flag| species.has(flag))
}

/// What falls on one square, and its damage. One roll does for every rock.
fn load(turn: &mut Turn) -> (String, i32) {
    if !turn.hero.confused {
        return ("a boulder".to_owned(), turn.dice.between(1, 20));
    }
    let count = turn.dice.between(2, 6);
    (format!("{count} {}s", super::rock(turn)), count * turn.dice.between(1, 3))
}

fn fall_on_hero(turn: &mut Turn, past_helmet: bool) {
    let mut damage = 0;
    if is_solid(turn.body()) {
        let (what, rolled) = load(turn);
        turn.say(format!("You are hit by {what}!"));
        damage = if past_helmet { rolled } else { through_helmet(turn, rolled) };
    }
    noise::wake_within(turn, turn.hero.at, 16);
    if damage > 0 {
        turn.take_physical_damage(damage);
    }
}

fn fall_on_monster(turn: &mut Turn, key: Key) {
    let (monster, name, (what, mut damage)) = (turn.monsters[&key].clone(), turn.the(key), load(turn));
    if turn.sees_square(monster.at) {
        turn.say(format!("{name} is hit by {what}!"));
        if monster.invisible {
            turn.mark_if_unseen(key);
        }
    }
    if let Some(helmet) = worn(&monster.wearing, Slot::Helmet) {
        let him = turn.his(key).replace("his", "him").replace("its", "it");
        match (helmet.is_hard(), turn.spots(key)) {
            (true, true) => turn.say(format!("Fortunately, {name} is wearing a hard helmet.")),
            (true, false) => turn.hear("a clanging sound."),
            (false, true) => turn.say(format!("{name}'s {} does not protect {him}.", helmet.kind)),
            (false, false) => {}
        }
        damage = if helmet.is_hard() { damage.min(2) } else { damage };
    }
    turn.monster(key).hp -= damage;
    if damage >= monster.hp {
        death::announce_and_kill(turn, key)
    } else {
        noise::wake_and_anger(turn, key)
    }
    noise::wake_within(turn, monster.at, 16);
}
