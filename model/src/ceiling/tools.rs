//! Tools that reach the ceiling.

use scene::{Branch, Harm, Intrinsic, Item, Key, Kind, Limit, stop_at};

use super::{hides_on_ceiling, overhead};
use crate::claims::ceiling::*;
use crate::game::{items, noise};
use crate::turn::Turn;

pub fn point_up(turn: &mut Turn, tool: Item) {
    if turn.hero.engulfed_by.is_some() {
        return turn.limit(Limit::HeroEngulfed);
    }
    let ceiling = overhead(turn);
    match tool.kind {
        Kind::Bullwhip => whip(turn, tool, ceiling),
        Kind::Mirror => mirror(turn, tool, ceiling),
        _ => camera(turn, tool, ceiling),
    }
}

fn whip(turn: &mut Turn, whip: Item, ceiling: &str) {
    turn.cite(BULLWHIP);
    stop_at! { turn;
        turn.hero.confused => Limit::HeroConfused,
        turn.hero.is_stunned() => Limit::HeroStunned,
    }
    if turn.hero.wielding != Some(whip) {
        stop_at! { turn;
            turn.hero.wielding.is_some() => Limit::WhipWithHandsFull,
            !turn.body().can_wield() => Limit::WhipWithoutHands.of(turn.body()),
            whip != Item::new(Kind::Bullwhip) => Limit::UnusualWhip.of(whip),
        }
        items::use_up(turn, whip);
        turn.hero.wielding = Some(whip);
        turn.say("You now wield a bullwhip.");
        if turn.differs().wielding_takes_the_move {
            return;
        }
    }
    turn.say(format!("You flick a bug off of the {ceiling}."));
}

fn camera(turn: &mut Turn, camera: Item, ceiling: &str) {
    let particular = turn.corrects(CAMERA);
    if particular && camera.empty {
        turn.say("Nothing happens.");
    } else if !(particular && camera.is_cursed() && turn.dice.one_in(2)) {
        turn.say(format!("You take a picture of the {ceiling}."));
    } else if turn.body().is("gremlin") || turn.body().deals(Harm::Blinding) {
        turn.limit(Limit::FlashOnForm.of(turn.body()));
    } else if !turn.hero.is_blind() {
        turn.say("You are blinded by the flash!");
        turn.hero.blind = true;
    }
}

fn mirror(turn: &mut Turn, mirror: Item, ceiling: &str) {
    let (particular, hero) = (turn.corrects(MIRROR), turn.hero.clone());
    let fogs = particular && mirror.is_cursed() && turn.dice.one_in(2);
    let invisible = hero.has(Intrinsic::Invisibility) && !hero.has(Intrinsic::SeeInvisible);
    if fogs && !hero.is_blind() {
        turn.say("The mirror fogs up and doesn't reflect!");
    } else if fogs && turn.differs().fogging_is_felt {
        turn.say("Nothing seems to happen.");
    } else if !particular || !(fogs || hero.is_blind() || invisible) {
        turn.say(format!("You reflect the {ceiling}."));
    }
}

/// The chasms that a quake opens are on another page. This is a quake that opens none.
pub fn drum(turn: &mut Turn, drum: Item) {
    let hero = turn.hero.clone();
    stop_at! { turn;
        drum.empty => Limit::NoCharges.of(drum),
        hero.confused => Limit::HeroConfused,
        hero.is_stunned() => Limit::HeroStunned,
        hero.is_hallucinating() => Limit::HallucinatedTune,
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
    }
    let reach = if turn.corrects(DRUM) { 2 * ((hero.level - 1) / 3 + 1) } else { i32::MAX };
    let level = match turn.place.branch {
        Branch::Astral => "astral plane",
        Branch::Sokoban => "puzzle",
        Branch::Vlad => "tower",
        Branch::Gehennom if turn.place.is_bottom() => "sanctum",
        branch if branch.is_plane() => "plane",
        _ => "dungeon",
    };
    turn.say("You start playing your drum of earthquake.");
    turn.say("You produce a heavy, thunderous rolling!");
    turn.say(format!("The entire {level} is shaking around you!"));
    let shaken = turn
        .present()
        .filter(|&(key, monster)| monster.at.steps_to(hero.at) <= reach && hero.riding != Some(key));
    let mut shaken: Vec<Key> = shaken.map(|(key, _)| key).collect();
    shaken.sort_by_key(|key| (turn.monsters[key].at.x, turn.monsters[key].at.y));
    shaken.into_iter().for_each(|key| shake(turn, key));
    for monster in turn
        .monsters
        .values_mut()
        .filter(|monster| monster.is_present() && monster.at.squared_distance(hero.at) < 80 * 21)
    {
        (monster.asleep, monster.frozen_turns) = (false, 0);
    }
}

fn shake(turn: &mut Turn, key: Key) {
    noise::wake_and_anger(turn, key);
    let monster = turn.monsters[&key].clone();
    if !monster.hidden || !hides_on_ceiling(monster.species) && !turn.corrects(TRAPPER_IS_ON_THE_FLOOR) {
        return;
    }
    turn.monster(key).hidden = false;
    if turn.differs().drums_know_who_hangs && !hides_on_ceiling(monster.species) {
        return;
    }
    if turn.sees_square(monster.at) {
        let name = turn.a(key);
        turn.say(format!("{name} is shaken loose from the ceiling!"));
    } else if !turn.differs().only_piercers_thump {
        turn.hear("a thumping sound.");
    } else if monster.species.symbol == 'p' {
        turn.hear("a thump.");
    }
}
