//! Where leashes come from.

use scene::{Branch, Role, Special, Stock};

use super::beyond::generation::leaves_remains;
use crate::claims::leash::*;
use crate::turn::Turn;

pub fn starting_kit(turn: &mut Turn, role: Role) {
    match role {
        Role::DragonRider => {
            turn.cite(DRAGON_RIDER_START);
            return turn.answer("leash");
        }
        Role::Zookeeper => {
            turn.cite(ZOOKEEPER_START);
            return turn.answer("three leashes");
        }
        Role::Archeologist if turn.differs().archeologists_get_leashes => {
            turn.cite(ARCHEOLOGIST_START);
            let leash = turn.dice.one_in(4);
            return turn.answer(if leash { "leash" } else { "no leash" });
        }
        _ => {}
    }
    // The leash is rolled for only once a tin opener, at the same odds, has been ruled out.
    let no_tin_opener = !turn.corrects(TOURIST_START) || !turn.dice.one_in(25);
    let leash = role == Role::Tourist && no_tin_opener && turn.dice.one_in(25);
    turn.answer(if leash { "leash" } else { "no leash" });
}

pub fn random_item(turn: &mut Turn, stock: Stock) {
    let leash = if stock == Stock::PetStore {
        turn.cite(PET_STORES);
        turn.dice.chance(5, 100)
    } else {
        turn.cite(if stock == Stock::Tools { SHARE_OF_TOOLS } else { SOLD_IN_SHOPS });
        let tools = match (turn.place.special, turn.place.branch) {
            (Some(Special::Rogue), _) => 0,
            (_, Branch::Gehennom) => 12,
            _ => 8,
        };
        let is_tool = stock != Stock::GeneralStore || turn.dice.chance(tools, 100);
        is_tool && turn.dice.chance(13, 200)
    };
    turn.answer(if leash { "leash" } else { "another item" });
}

pub fn rope_golem_remains(turn: &mut Turn) {
    if !leaves_remains(turn) {
        return turn.answer("no leash");
    }
    let items =
        if turn.corrects(ROPE_GOLEM_ITEMS) { turn.dice.between(0, 2) } else { turn.dice.between(2, 3) };
    turn.cite(ROPE_GOLEM_LEASHES);
    let leashes = (0..items).filter(|_| turn.dice.one_in(2)).count();
    turn.answer(["no leash", "one leash", "two leashes", "three leashes"][leashes]);
}
