//! A monster touches the hero.

use scene::{Attack, Flag, HERO, Harm, Intrinsic, Key, Limit};

use super::beyond::aim::{
    can_attack, cannot_see_hero, lands, may_summon, steed_in_place_of_hero, to_hit_hero,
};
use super::beyond::effects::hero_resists_slowing;
use super::beyond::holds::grasps_nothing;
use super::beyond::on_hero::{blocked_touch, deadly_touch, take_effect, take_touch_damage, tell_of_negation};
use super::list::entry;
use super::{adapt, between_monsters, has_touch, is_negated, passives, roll_damage, touch_in};
use crate::claims::touch::*;
use crate::game::bodies::petrifies;
use crate::game::names::possessive;
use crate::turn::Turn;

pub fn attack(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    let species = monster.species;
    if !has_touch(turn, species, monster.grace_turns > 0) || !can_attack(turn, key) {
        return;
    }
    if monster.invisible && species.symbol == ';' {
        return turn.limit(Limit::InvisibleEel.of(species));
    }
    if let Some(steed) = steed_in_place_of_hero(turn, key) {
        // The steed then strikes back, but never with a touch.
        return between_monsters::attack(turn, key, steed);
    }
    may_summon(turn, key);
    // The page makes the hero the one cockatrice that is not avoided; in the game it is the only one that is.
    let careful = monster.wielding.is_some() && !monster.confused && !turn.has(Intrinsic::Conflict);
    if careful && petrifies(turn.body()) && turn.corrects(HERO_COCKATRICE_NOT_AVOIDED) {
        return;
    }
    if monster.misled {
        return miss_wildly(turn, key);
    }
    let (to_hit, mut last_hit) = (to_hit_hero(turn, key), false);
    for slot in 0..species.attacks.len() {
        // It may have let go of the hero in this very round.
        let in_grace = turn.monsters[&key].grace_turns > 0;
        let Some(attack) = touch_in(turn, species, slot, in_grace, last_hit) else { continue };
        turn.relies_on("hero.level");
        turn.cite(MELEE_ATTACK);
        let (body, resists_cold) = (turn.body(), turn.has(Intrinsic::ColdResistance));
        let attack = adapt(turn, species, attack, body, resists_cold);
        let again = last_hit && attack == species.attacks[slot] && turn.differs().repeated_hits_say_again;
        last_hit = lands(turn, key, to_hit, slot);
        if let Some(verb) = grasps_nothing(turn, attack.harm, body).filter(|_| last_hit) {
            let name = turn.the(key);
            turn.say(format!("{} {verb} attempt passes right through you!", possessive(&name)));
        } else if last_hit && !hit(turn, key, attack, again) {
            return;
        }
    }
}

fn miss_wildly(turn: &mut Turn, key: Key) {
    let varied = turn.corrects(MESSAGE_WILD_MISS);
    if turn.sees_square(turn.monsters[&key].at) {
        let swings = if turn.monsters[&key].species.has(Flag::Limbless) { "lunges" } else { "swings" };
        let name = turn.the(key);
        if !cannot_see_hero(turn, key) {
            let invisible = if turn.has(Intrinsic::Invisibility) { "invisible " } else { "" };
            return turn.say(format!("{name} strikes at your {invisible}displaced image and misses you!"));
        }
        let message = match if varied { turn.dice.below(3) } else { 0 } {
            0 => format!("{name} {swings} wildly and misses!"),
            1 => format!("{name} attacks a spot beside you."),
            _ => format!("{name} strikes at thin air!"),
        };
        turn.say(message);
    }
}

/// False if the round ends here.
fn hit(turn: &mut Turn, key: Key, attack: Attack, again: bool) -> bool {
    let monster = turn.monsters[&key].clone();
    turn.mark_if_unseen(key);
    let own_words = matches!(attack.harm, Harm::Wrap | Harm::Death | Harm::Pestilence | Harm::Famine);
    let already_holds = attack.harm == Harm::Physical && attack.count == 0 && turn.hero.stuck_to == Some(key);
    let unfelt = attack.harm == Harm::Slowing && hero_resists_slowing(turn);
    let name = turn.the(key);
    if !own_words && !already_holds && !unfelt {
        let you = if turn.corrects(MESSAGE_TOUCHES_YOU) { " you" } else { "" };
        turn.say(format!("{name} touches{you}{}!", if again { " again" } else { "" }));
    }
    turn.cite(entry(monster.species, attack.harm));
    let mut damage = roll_damage(turn, attack);
    if monster.species.has(Flag::Undead) && turn.place.midnight {
        damage += roll_damage(turn, attack);
    }
    let works = !monster.cancelled && !is_negated(turn, attack.harm, HERO);
    if works {
        turn.cite(entry(monster.species, attack.harm));
    }
    let mut drains = false;
    damage = match attack.harm {
        Harm::Death => deadly_touch(turn, key, damage, &mut drains),
        harm if works => take_effect(turn, key, harm, damage),
        harm => {
            if !monster.cancelled {
                tell_of_negation(turn, harm);
            }
            blocked_touch(turn, key, harm, damage)
        }
    };
    if turn.is_over() {
        return false;
    }
    if damage > 0 {
        take_touch_damage(turn, damage, drains);
    }
    // The page has every touch set off the hero's passive attack.
    let has_passive = turn.hero.form.is_some() && !turn.is_over();
    if has_passive && (!turn.corrects(TRIGGERS_PASSIVES) || damage > 0) {
        return passives::of_hero(turn, key);
    }
    !turn.is_over()
}
