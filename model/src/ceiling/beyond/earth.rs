//! Reading a scroll, and what a boulder does to whoever it falls on.
//!
//! It follows the game's `doread`, `drop_boulder_on_player` and `drop_boulder_on_monster`.

use scene::{Flag, Key, Slot, Sound, Species, worn};

use crate::ceiling::{rock, through_helmet};
use crate::game::{death, noise};
use crate::turn::Turn;

pub fn recite(turn: &mut Turn) {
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

pub fn is_solid(species: Species) -> bool {
    ![Flag::Amorphous, Flag::WallWalker, Flag::Unsolid].iter().any(|&flag| species.has(flag))
}

/// What falls on one square, and its damage. One roll does for every rock.
fn load(turn: &mut Turn) -> (String, i32) {
    if !turn.hero.confused {
        return ("a boulder".to_owned(), turn.dice.between(1, 20));
    }
    let count = turn.dice.between(2, 6);
    (format!("{count} {}s", rock(turn)), count * turn.dice.between(1, 3))
}

pub fn fall_on_hero(turn: &mut Turn, past_helmet: bool) {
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

pub fn fall_on_monster(turn: &mut Turn, key: Key) {
    let (monster, name, (what, mut damage)) = (turn.monsters[&key].clone(), turn.the(key), load(turn));
    if turn.sees_square(monster.at) {
        turn.say(format!("{name} is hit by {what}!"));
        if monster.invisible {
            turn.mark_if_unseen(key);
        }
    }
    if let Some(helmet) = worn(&monster.wearing, Slot::Helmet) {
        match (helmet.is_hard(), turn.spots(key)) {
            (true, true) => turn.say(format!("Fortunately, {name} is wearing a hard helmet.")),
            (true, false) => turn.hear("a clanging sound."),
            (false, true) => {
                let him = turn.his(key).replace("his", "him").replace("its", "it");
                turn.say(format!("{name}'s {} does not protect {him}.", helmet.kind));
            }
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
