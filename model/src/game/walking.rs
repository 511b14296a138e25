//! One step, by the hero or by a monster.
//!
//! It follows the game's `domove` and `m_move`.

use scene::{Branch, Direction, Flag, Key, Limit, Square, stop_at};

use super::traps;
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
    let to = turn.hero.at.toward(toward);
    if let Some(key) = turn.monster_at(to).filter(|&key| !ceiling::hiding::lies_in_wait(turn, key)) {
        return turn.limit(Limit::WalkingIntoMonster.of(turn.monsters[&key].species));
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
    turn.hero.hidden = false;
    arrive(turn, to);
    traps::hero_meets_square(turn);
    ceiling::hiding::spring_on_hero(turn);
}

/// The way that the hero really goes. One who goes astray tries up to 51 times for a way with no rock.
fn stagger(turn: &mut Turn, toward: Direction) -> Option<Direction> {
    if !turn.goes_astray() {
        return Some(toward);
    }
    let ways = turn.ways_to_face();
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
    let barred = is_rock(turn, to);
    if !barred && is_squeeze(turn, turn.hero.at, to) {
        turn.limit(Limit::DiagonalSqueeze);
    }
    barred
}

pub fn is_squeeze(turn: &Turn, from: Square, to: Square) -> bool {
    [Square::new(from.x, to.y), Square::new(to.x, from.y)].iter().all(|&corner| turn.map.at(corner).is_rock())
}

/// Moves the hero one square. Leashes are tested before the hero has looked around.
pub fn arrive(turn: &mut Turn, to: Square) {
    let from = turn.hero.at;
    turn.hero.at = to;
    if let Some(steed) = turn.hero.riding {
        turn.monster(steed).at = to;
    }
    leash::distance::after_step(turn, from);
    turn.viewpoint = to;
    if turn.floor.iter().any(|lying| lying.at == to) {
        turn.limit(Limit::ItemUnderfoot);
    }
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
    }
    if monster.trapped && !web::monsters::struggle(turn, key) {
        return;
    }
    turn.monster(key).at = to;
    turn.monster(key).marked = false;
    traps::monster_meets_square(turn, key);
}
