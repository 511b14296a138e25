//! Using an item, as far as the pages follow it.
//!
//! It follows the game's `doapply`, `dozap`, `peffects` and `float_up`.

use scene::{Branch, Direction, Flag, Item, Kind, Limit, stop_at};

use crate::claims::web::PREVENTS_MOVEMENT;
use crate::turn::Turn;
use crate::{ceiling, leash, web};

pub fn use_up(turn: &mut Turn, item: Item) {
    match turn.hero.carrying.iter().position(|&held| held == item) {
        Some(index) => drop(turn.hero.carrying.splice(index..=index, item.less(1))),
        None => turn.hero.wielding = item.less(1),
    }
}

pub fn lacks_hands(turn: &mut Turn) -> bool {
    let lacks = turn.differs().applying_needs_hands && turn.body().has(Flag::Handless);
    if lacks {
        turn.say_why_not("You aren't able to use or apply tools in your current form.");
    }
    lacks
}

pub fn apply(turn: &mut Turn, item: Item, toward: Option<Direction>) {
    if lacks_hands(turn) {
        return;
    }
    match (item.kind, toward) {
        (Kind::Leash, Some(toward)) => leash::applying::apply_free(turn, item, toward),
        (Kind::MagicWhistle | Kind::EucalyptusLeaf, _) => leash::whistling::blow(turn, item),
        (Kind::Bullwhip | Kind::ExpensiveCamera | Kind::Mirror, Some(Direction::Up)) => {
            ceiling::tools::point_up(turn, item)
        }
        (Kind::DrumOfEarthquake, _) => ceiling::drum::play(turn, item),
        (Kind::Leash | Kind::Bullwhip | Kind::ExpensiveCamera | Kind::Mirror, _) => {
            turn.limit(Limit::ToolDirection.of(item))
        }
        _ => turn.limit(Limit::OtherItem.of(item)),
    }
}

pub fn zap(turn: &mut Turn, wand: Item, toward: Direction) {
    if turn.differs().zapping_needs_hands && turn.body().has(Flag::Handless) {
        return turn.say_why_not("You aren't able to zap anything in your current form.");
    }
    stop_at! { turn;
        !matches!(wand.kind, Kind::WandOfDigging | Kind::WandOfFire) => Limit::OtherItem.of(wand),
        wand.is_cursed() => Limit::CursedWand.of(wand),
        wand.empty => Limit::NoCharges.of(wand),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
    }
    if wand.kind == Kind::WandOfDigging {
        return ceiling::rocks::dig(turn, toward);
    }
    match turn.aim(toward) {
        toward if toward.is_compass() => web::fire::bolt(turn, toward),
        toward => turn.limit(Limit::BoltDirection.of(toward)),
    }
}

pub fn quaff(turn: &mut Turn, potion: Item) {
    use_up(turn, potion);
    match (potion.kind, potion.is_cursed()) {
        _ if turn.hero.engulfed_by.is_some() => turn.limit(Limit::HeroEngulfed),
        (Kind::PotionOfGainLevel, true) => ceiling::potions::rise(turn),
        (Kind::PotionOfLevitation, cursed) => {
            let took_off = levitate(turn, cursed);
            let hit_something = cursed && ceiling::potions::shoot_up(turn);
            if !took_off && !hit_something {
                feel_peculiar(turn);
            }
        }
        _ => turn.limit(Limit::OtherItem.of(potion)),
    }
}

/// False if the hero was levitating already.
fn levitate(turn: &mut Turn, cursed: bool) -> bool {
    if turn.is_stuck() {
        turn.cite(PREVENTS_MOVEMENT);
    }
    if turn.hero.floats() {
        turn.hero.levitating |= !cursed;
        return false;
    }
    let was_flying = turn.is_flying();
    turn.hero.levitating = true;
    if turn.hero.riding.is_some_and(|steed| !turn.monsters[&steed].species.has(Flag::Flies)) {
        turn.leave_open(Limit::FloatingOffSteed);
    }
    if turn.is_stuck() {
        web::hero::float_up(turn);
    } else {
        start_to_float(turn);
    }
    if was_flying {
        turn.say("You are no longer able to control your flight.");
    }
    true
}

fn feel_peculiar(turn: &mut Turn) {
    let feeling = if turn.hero.is_hallucinating() { "normal" } else { "peculiar" };
    turn.say(format!("You have a {feeling} feeling for a moment, then it passes."));
}

pub fn start_to_float(turn: &mut Turn) {
    turn.say(if turn.hero.is_hallucinating() {
        "Up, up, and awaaaay!  You're walking on air!"
    } else if turn.place.branch == Branch::Air {
        "You gain control over your movements."
    } else {
        "You start to float in the air!"
    });
}
