//! What the hero is told of the items on a new square.
//!
//! It follows the game's `look_here`, for a player who picks nothing up.

use scene::{Flag, Item, Kind, Limit, Room, Terrain, TrapKind, stop_at};

use crate::turn::Turn;

pub fn look_down(turn: &mut Turn) {
    let hero = turn.hero.clone();
    let items: Vec<Item> =
        turn.floor.iter().filter(|lying| lying.at == hero.at).map(|lying| lying.item).collect();
    let trap = turn.trap_at(hero.at);
    if items.is_empty() {
        return;
    }
    stop_at! { turn;
        trap.is_some_and(|trap| trap.kind != TrapKind::Web) => Limit::ItemUnderfoot,
        turn.body().has(Flag::Conceals) => Limit::ItemUnderfoot,
        hero.is_blind() && items.iter().any(|item| item.kind == Kind::Corpse) => Limit::ItemUnderfoot,
    }
    let is_plain_sight = hero.form.is_none()
        && hero.riding.is_none()
        && !(hero.is_blind() || hero.floats() || hero.is_hallucinating())
        && turn.place.room != Room::Shop
        && matches!(turn.map.at(hero.at), Terrain::Floor | Terrain::Corridor);
    match items[..] {
        [item] if is_plain_sight && item.is_plain() && !item.kind.has_charges() => {
            if trap.is_some_and(|web| web.seen) {
                turn.say("There is a web here.");
            }
            let item = turn.an_item(item);
            turn.say(format!("You see here {item}."));
        }
        _ => turn.leave_open(Limit::LookingDown),
    }
}
