//! Arriving on a square: which page's rule takes over, and what all traps have in common.
//!
//! It follows the game's `dotrap` and `mintrap`.

use scene::{Branch, Flag, Key, Limit, Sound, Trap, TrapKind};

use super::noise;
use crate::turn::Turn;
use crate::{ceiling, leash, web};

pub fn hero_meets_square(turn: &mut Turn) {
    use TrapKind::*;
    if turn.map.at(turn.hero.at).is_liquid() {
        return ceiling::hero_traps::meet_liquid(turn);
    }
    let Some(trap) = turn.trap_at(turn.hero.at) else { return };
    match trap.kind {
        Web => web::hero::step_in(turn),
        Collapse => ceiling::collapse::on_hero(turn, trap),
        FallingRock | SqueakyBoard | LandMine | RollingBoulder | Pit | SpikedPit | Hole | TrapDoor => {
            ceiling::hero_traps::step_on(turn, trap)
        }
        _ => turn.limit(Limit::OtherTrap.of(trap.kind)),
    }
}

pub fn monster_meets_square(turn: &mut Turn, key: Key) {
    use TrapKind::*;
    if turn.map.at(turn.monsters[&key].at).is_liquid() {
        return ceiling::monster_traps::meet_liquid(turn, key);
    }
    let Some(trap) = turn.trap_at(turn.monsters[&key].at) else { return };
    match trap.kind {
        Web => web::monsters::step_in(turn, key),
        Collapse => ceiling::collapse::on_unseen_monster(turn, key, trap),
        Teleporter | LevelTeleporter | Portal if springs(turn, key, trap) => {
            leash::losing::carried_off(turn, key, trap, true)
        }
        Teleporter | LevelTeleporter | Portal => {}
        FallingRock | SqueakyBoard | LandMine | RollingBoulder | Pit | SpikedPit | Hole | TrapDoor => {
            ceiling::monster_traps::step_on(turn, key, trap)
        }
        _ => turn.limit(Limit::OtherTrap.of(trap.kind)),
    }
}

/// Sokoban's own holes and plain pits let no monster by.
pub fn is_inescapable(turn: &Turn, trap: Trap) -> bool {
    let other_gap =
        turn.differs().all_sokoban_gaps_pull && matches!(trap.kind, TrapKind::TrapDoor | TrapKind::SpikedPit);
    turn.place.branch == Branch::Sokoban
        && !trap.yours
        && (other_gap || matches!(trap.kind, TrapKind::Hole | TrapKind::Pit))
}

pub fn is_in_the_floor(kind: TrapKind) -> bool {
    use TrapKind::*;
    let is_trodden_on =
        matches!(kind, Arrow | Dart | FallingRock | SqueakyBoard | Bear | LandMine | RollingBoulder);
    is_trodden_on || matches!(kind, SleepingGas | Rust | Fire) || kind.is_pit() || kind.is_hole()
}

/// A monster sidesteps, three times in four, a kind of trap that it has met or a hole that it can see.
pub fn springs(turn: &mut Turn, key: Key, trap: Trap) -> bool {
    let monster = &turn.monsters[&key];
    let wary = monster.knows.contains(trap.kind)
        || trap.kind == TrapKind::Hole && !monster.species.has(Flag::Mindless);
    let airborne = monster.species.has(Flag::Flies) || monster.species.floats();
    let passes_over = airborne && is_in_the_floor(trap.kind) && turn.differs().airborne_skip_floor_traps;
    if !is_inescapable(turn, trap) && (passes_over || wary && turn.dice.chance(3, 4)) {
        return false;
    }
    if !wary || is_inescapable(turn, trap) || turn.differs().plain_holes_are_learnt {
        turn.monster(key).knows.insert(trap.kind);
    }
    show_to_onlookers(turn, trap);
    if may_offend(turn, key) {
        offend(turn, key);
    }
    true
}

/// Whether a peaceful monster is on a trap of the hero's making.
pub fn may_offend(turn: &mut Turn, key: Key) -> bool {
    let monster = turn.monsters[&key].clone();
    turn.trap(monster.at).yours && monster.peaceful && !monster.is_tame()
}

pub fn offend(turn: &mut Turn, key: Key) {
    if turn.lucky_roll(5) == 0 {
        return;
    }
    let species = turn.monsters[&key].species;
    let is_guarded =
        turn.present().any(|(_, other)| other.peaceful && other.species.sound == Sound::Guardian);
    if species.sound == Sound::Leader && is_guarded && turn.rules.rallies_guardians_for_a_trap() {
        turn.limit(Limit::PeacefulOnlookers.of(species));
    }
    noise::anger(turn, key);
}

/// Those who see a trap go off learn of its kind.
pub fn show_to_onlookers(turn: &mut Turn, trap: Trap) {
    for key in turn.present().map(|(key, _)| key).chain(turn.dead.clone()).collect::<Vec<Key>>() {
        let monster = turn.monsters[&key].clone();
        let heedless = monster.blind
            || [Flag::Animal, Flag::Mindless, Flag::Eyeless].iter().any(|&flag| monster.species.has(flag));
        if !turn.differs().onlookers_learn_traps || heedless || monster.at.squared_distance(trap.at) > 49 {
            continue;
        }
        if turn.view.has_clear_path(monster.at, trap.at) {
            turn.monster(key).knows.insert(trap.kind);
        }
    }
}
