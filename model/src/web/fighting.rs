//! Attacking a web.

use scene::{Branch, Direction, Kind, Limit, Trait, TrapKind, stop_at};

use crate::claims::web::FIGHTING;
use crate::turn::Turn;

pub fn fight(turn: &mut Turn, toward: Direction) {
    let (hero, at) = (turn.hero.clone(), turn.hero.at.toward(toward));
    let is_known_web = turn.trap_at(at).is_some_and(|trap| trap.kind == TrapKind::Web && trap.seen);
    stop_at! { turn;
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        hero.stuck_to.is_some() => Limit::HeroHeld,
        hero.confused => Limit::HeroConfused,
        hero.is_stunned() => Limit::HeroStunned,
        turn.place.branch == Branch::Air => Limit::WalkingOnAir,
        !toward.is_compass() || !is_known_web || turn.monster_at(at).is_some() => Limit::NoWebToFight,
        !turn.ways_to_face().contains(&toward) => Limit::GridBugDiagonal.of(toward),
    }
    turn.cite(FIGHTING);
    let strength = turn.strength().points();
    let (works, success, failure) = match hero.wielding {
        Some(weapon) if weapon.kind == Kind::Sting => (true, "Sting cuts through the web!", ""),
        Some(weapon) if weapon.kind == Kind::FireBrand => (true, "Fire Brand burns through the web!", ""),
        Some(weapon) if !weapon.kind.facts(turn.rules).traits.contains(Trait::Blade) => {
            return turn.leave_open(Limit::BluntWeaponName);
        }
        Some(blade) => (
            turn.dice.chance(strength + i32::from(blade.enchantment) - 1, 20),
            "You cut through the web.",
            "hack",
        ),
        None => (turn.dice.chance(strength - 1, 50), "You punch through the web.", "thrash"),
    };
    if works {
        turn.say(success);
        turn.remove_trap(at);
    } else {
        turn.say(format!("You {failure} ineffectually at some of the strands."));
    }
}
