//! The chasms of a quake, as far as they bear on the hero.
//!
//! It follows the game's `do_earthquake`.

use scene::{Fate, Flag, Limit, Square, Terrain, TrapKind};

use crate::turn::Turn;

/// A chasm opens in a square one time in 14, less the quake's force. In bare ground it goes unremarked.
pub fn tremble(turn: &mut Turn, square: Square, force: i32) {
    let (terrain, trap) = (turn.map.at(square), turn.trap_at(square).map(|trap| trap.kind));
    let can_open =
        matches!(terrain, Terrain::Floor | Terrain::Corridor | Terrain::Fountain | Terrain::Throne);
    let is_lasting = matches!(trap, Some(TrapKind::Portal | TrapKind::VibratingSquare));
    let has_more = terrain.is_furniture()
        || turn.monster_at(square).is_some()
        || turn.floor.iter().any(|lying| lying.at == square)
        || square.neighbours().iter().any(|&other| turn.map.at(other).is_liquid());
    let is_underfoot = square == turn.hero.at;
    if !can_open || is_lasting || !(has_more || is_underfoot) || !turn.dice.one_in(14 - force) {
        return;
    }
    if has_more || trap.is_some() {
        turn.leave_open(Limit::ChasmTakesSomething);
    } else if turn.is_levitating() || turn.is_flying() || turn.body().has(Flag::Clings) {
        turn.say("A chasm opens up under you!");
        turn.say("You don't fall in!");
    } else {
        turn.say("You fall into a chasm!");
        let damage = turn.dice.between(1, 6);
        turn.take_physical_damage(damage);
        turn.hero.fate.get_or_insert(Fate::Caught);
    }
}
