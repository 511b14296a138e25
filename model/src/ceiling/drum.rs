//! The drum of earthquake.

use scene::{Branch, Item, Key, Limit, Square, stop_at};

use super::beyond::chasms::tremble;
use super::hides_on_ceiling;
use crate::claims::ceiling::*;
use crate::game::noise;
use crate::turn::Turn;

pub fn play(turn: &mut Turn, drum: Item) {
    let hero = turn.hero.clone();
    stop_at! { turn;
        drum.empty => Limit::NoCharges.of(drum),
        hero.confused => Limit::HeroConfused,
        hero.is_stunned() => Limit::HeroStunned,
        hero.is_hallucinating() => Limit::HallucinatedTune,
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
    }
    let force = (hero.level - 1) / 3 + 1;
    let reach = if turn.corrects(DRUM) { 2 * force } else { i32::MAX };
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
    turn.leave_open(Limit::Chasms);
    let mut squares: Vec<Square> =
        turn.map.squares().filter(|square| square.steps_to(hero.at) <= reach).collect();
    squares.sort_by_key(|square| square.x);
    for square in squares {
        if let Some(key) = turn.monster_at(square) {
            shake(turn, key);
        }
        tremble(turn, square, force);
        if turn.is_over() {
            return;
        }
    }
    if turn.present().next().is_some() {
        turn.leave_open(Limit::MonsterFlees);
    }
    hero.stuck_to.into_iter().for_each(|key| turn.leave_open_for(key, Limit::HolderFlees));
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
