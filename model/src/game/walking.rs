//! One step, by the hero or by a monster.
//!
//! It follows the game's `domove` and `m_move`.

use scene::{Branch, Direction, Flag, Item, Key, Kind, Limit, Species, Square, Terrain, stop_at};

use super::{looking, swapping, traps};
use crate::claims::web::PREVENTS_MOVEMENT;
use crate::turn::Turn;
use crate::{ceiling, leash, web};

pub fn hero_steps(turn: &mut Turn, toward: Direction) {
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
        turn.place.branch == Branch::Air && !turn.is_levitating() && !turn.is_flying() => Limit::WalkingOnAir,
        !turn.ways_to_face().contains(&toward) => Limit::GridBugDiagonal.of(toward),
    }
    if turn.is_stuck() {
        turn.cite(PREVENTS_MOVEMENT);
    }
    let Some(toward) = stagger(turn, toward) else { return };
    let (from, to) = (turn.hero.at, turn.hero.at.toward(toward));
    let pet = turn.monster_at(to).filter(|&key| !ceiling::hiding::lies_in_wait(turn, key));
    if pet.is_some_and(|key| ceiling::hiding::is_found_out(turn, key)) {
        return turn.leave_open(Limit::HeroAttacks);
    } else if pet.is_some_and(|key| !swapping::gives_way(turn, key)) {
        return;
    }
    if !to.is_on_the_level() {
        if turn.differs().the_edge_takes_no_time {
            turn.takes_no_time();
        }
        return;
    }
    if let Some(steed) = turn.hero.riding.filter(|steed| turn.monsters[steed].is_helpless()) {
        let steed = turn.your_steed(steed);
        return turn.say(format!("{steed} won't move!"));
    }
    if turn.body().speed == 0 {
        let aloft = turn.is_levitating() || turn.has_no_ground();
        return turn.say(if aloft { "You are rooted in place." } else { "You are rooted to the ground." });
    }
    if turn.is_stuck() {
        return web::hero::struggle(turn);
    }
    if is_barred(turn, to) {
        return turn.takes_no_time();
    }
    if turn.has_boulder(to) {
        return meet_boulder(turn, toward);
    }
    if pet.is_some_and(|key| !swapping::swap(turn, key)) {
        return;
    }
    turn.hero.hidden =
        turn.body().symbol == ';' && turn.map.at(to) == Terrain::Water && turn.place.branch != Branch::Water;
    arrive(turn, from, to);
    looking::look_down(turn);
    traps::hero_meets_square(turn);
    ceiling::hiding::spring_on_hero(turn);
    // Life saving gives the move back.
    if turn.hero.frozen_turns > 0 {
        turn.takes_no_time();
    }
}

/// Only a boulder that cannot move, in front of an ordinary hero who cannot squeeze past, is followed.
fn meet_boulder(turn: &mut Turn, toward: Direction) {
    let (hero, beyond) = (turn.hero.clone(), turn.hero.at.toward(toward).toward(toward));
    let is_stuck_fast = turn.map.at(beyond).is_rock() || turn.has_boulder(beyond);
    // The game lets a hero by who is 850 under what they can carry, which is never over 1,000.
    let load: i32 = hero.inventory().map(|item| item.weight(turn.rules)).sum();
    let is_ordinary =
        hero.form.is_none() && !hero.is_blind() && !hero.floats() && turn.place.branch != Branch::Air;
    if !is_stuck_fast || !is_ordinary || load <= 150 {
        return turn.limit(Limit::PushingBoulder);
    }
    turn.say_why_not("You try to move the boulder, but in vain.");
}

/// The way that the hero really goes. One who goes astray tries up to 51 times for a way with no rock.
fn stagger(turn: &mut Turn, toward: Direction) -> Option<Direction> {
    if !turn.goes_astray() {
        return Some(toward);
    }
    let ways = turn.ways_to_face();
    if turn.hero.at.neighbours().iter().any(|&square| turn.has_boulder(square)) {
        turn.limit(Limit::PushingBoulder);
    }
    let open: Vec<Direction> =
        ways.iter().copied().filter(|&way| !is_rock(turn, turn.hero.at.toward(way))).collect();
    let found = (0..51).any(|_| turn.dice.chance(open.len() as i32, ways.len() as i32));
    found.then(|| open[turn.dice.below(open.len() as u32) as usize])
}

fn is_rock(turn: &mut Turn, square: Square) -> bool {
    let (rock, body) = (turn.map.at(square).is_rock(), turn.body());
    if rock && (body.has(Flag::WallWalker) || body.has(Flag::Tunnels) && !body.has(Flag::NeedsPick)) {
        turn.limit(Limit::ThroughRock.of(body));
    }
    rock
}

fn is_barred(turn: &mut Turn, to: Square) -> bool {
    let from = turn.hero.at;
    if is_rock(turn, to) || turn.map.cuts_a_doorway(from, to) && !turn.body().has(Flag::WallWalker) {
        return true;
    } else if !is_squeeze(turn, from, to) {
        return false;
    }
    let leashes = leash::leashed_pets(turn).into_iter().map(|_| Item::new(Kind::Leash));
    let load: i32 = turn.hero.inventory().chain(leashes).map(|item| item.weight(turn.rules)).sum();
    if turn.hero.form.is_some() {
        turn.limit(Limit::DiagonalSqueeze);
    } else if load > 600 {
        turn.say("You are carrying too much to get through.");
    } else if turn.place.branch == Branch::Sokoban {
        turn.say("You cannot pass that way.");
    } else {
        return false;
    }
    true
}

/// Whether a step goes between two corners of rock. A door's corner leaves room.
pub fn is_squeeze(turn: &Turn, from: Square, to: Square) -> bool {
    let corners = [Square::new(from.x, to.y), Square::new(to.x, from.y)].map(|corner| turn.map.at(corner));
    corners.iter().all(|corner| corner.is_rock() && !corner.is_door())
}

/// Puts the hero, and any steed, on a square.
pub fn set_foot(turn: &mut Turn, to: Square) {
    turn.hero.at = to;
    if let Some(steed) = turn.hero.riding {
        turn.monster(steed).at = to;
    }
}

/// Ends the hero's step. Leashes are tested before the hero has looked around.
pub fn arrive(turn: &mut Turn, from: Square, to: Square) {
    set_foot(turn, to);
    leash::distance::after_step(turn, from);
    turn.viewpoint = to;
}

pub fn monster_steps(turn: &mut Turn, key: Key, toward: Direction) {
    let monster = turn.monsters[&key].clone();
    let to = monster.at.toward(toward);
    stop_at! { turn;
        monster.is_helpless() => Limit::MonsterHelpless.of(monster.species),
        monster.hidden => Limit::MonsterHidden.of(monster.species),
        monster.at == turn.hero.at => Limit::MonsterWithHero.of(monster.species),
        turn.hero.stuck_to == Some(key) => Limit::MonsterHoldsHero.of(monster.species),
    }
    if to == turn.hero.at && turn.hero.hidden {
        return ceiling::hiding::hero_drops(turn, key);
    }
    stop_at! { turn;
        turn.map.at(to).is_rock() => Limit::StepIntoRock.of(monster.species),
        to == turn.hero.at => Limit::StepOntoHero.of(monster.species),
        turn.monster_at(to).is_some() => Limit::StepOntoMonster.of(monster.species),
        monster.eating => Limit::MonsterEating.of(monster.species),
        monster.species.has(Flag::Conceals) && has_item(turn, monster.at) => Limit::MonsterOnItem.of(monster.species),
    }
    if monster.trapped && !web::monsters::struggle(turn, key) {
        return;
    }
    turn.monster(key).at = to;
    turn.monster(key).marked = false;
    let had_item = has_item(turn, to);
    traps::monster_meets_square(turn, key);
    if !turn.monsters[&key].is_present() {
        return;
    }
    if has_item(turn, to) && (had_item || may_use_a_rock(monster.species)) {
        turn.leave_open_for(key, if had_item { Limit::MonsterMeetsItem } else { Limit::MonsterMeetsRock });
    }
    if monster.species.symbol == ';' && turn.map.at(to) == Terrain::Water {
        turn.leave_open_for(key, Limit::EelDives);
    }
    web::beyond::spin_in_passing(turn, key);
}

pub fn has_item(turn: &Turn, square: Square) -> bool {
    turn.floor.iter().any(|lying| lying.at == square)
}

/// Of the beasts and mindless things with no hands, only a few take, eat or hide under one.
fn may_use_a_rock(species: Species) -> bool {
    let is_beast = species.has(Flag::Handless) && (species.has(Flag::Animal) || species.has(Flag::Mindless));
    !is_beast
        || species.has(Flag::Unique)
        || species.has(Flag::Conceals)
        || species.has(Flag::Metallivore)
        || species.is("gelatinous cube")
}
