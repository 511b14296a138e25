//! The hero's death, and the amulet that undoes it.
//!
//! It follows the game's `done` and `savelife`.

use scene::{Fate, Intrinsic, Kind, Limit, Power};

use super::death::let_go;
use crate::touch::beyond::holds::is_sticky;
use crate::turn::Turn;

pub fn hero_dies(turn: &mut Turn) {
    if turn.hero.wears(Kind::AmuletOfLifeSaving) {
        return save_life(turn);
    }
    turn.hero.fate = Some(Fate::Dead);
    if turn.hero.hp > 0 {
        turn.leave_open(Limit::GameOver);
    }
}

fn save_life(turn: &mut Turn) {
    turn.say("But wait...");
    turn.say(if turn.hero.is_blind() {
        "Your medallion feels warm!"
    } else {
        "Your medallion begins to glow!"
    });
    turn.say("You feel much better!");
    turn.say("The medallion crumbles to dust!");
    turn.weigh_load();
    let loss = i32::from(!turn.has_power(Power::SustainAbility));
    let (by_constitution, hero) = (turn.differs().saved_heroes_heal_by_constitution, &mut turn.hero);
    hero.wearing.retain(|item| item.kind != Kind::AmuletOfLifeSaving);
    hero.constitution = (hero.constitution - loss).max(3);
    if hero.form.is_none() {
        hero.max_hp = hero.max_hp.max(10).max(if by_constitution { hero.level } else { 2 * hero.level });
    }
    hero.hp = if by_constitution {
        hero.max_hp.min(50 + 10 * (hero.constitution_in_force() / 2))
    } else {
        hero.max_hp
    };
    if hero.nutrition < 500 {
        hero.nutrition = 900;
    }
    hero.frozen_turns = 1;
    hero.intrinsics.remove(Intrinsic::Unchanging);
    turn.weigh_load();
    if let Some(key) = turn.hero.stuck_to {
        let name = turn.the(key);
        turn.say(match turn.hero.form.is_some_and(is_sticky) {
            true => format!("You release {name}."),
            false => format!("{name} releases you."),
        });
        let_go(turn, key);
    }
}
