//! Whether an attack by or on the hero hits, and what a miss does.
//!
//! It follows the game's `mattacku`, `missmu`, `find_roll_to_hit`, `adj_lev`, `check_caitiff` and `missum`.

use scene::{Alignment, Flag, Intrinsic, Key, Kind, Limit, Role, Species, stop_at};

use crate::game::noise;
use crate::touch::by_hero::Blow;
use crate::turn::Turn;

/// False, at a limit, if the monster cannot simply go for the hero.
pub fn can_attack(turn: &mut Turn, key: Key) -> bool {
    let monster = &turn.monsters[&key];
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.hidden => Limit::HeroHidden,
        monster.at.steps_to(turn.hero.at) != 1 => Limit::NotAdjacent.of(monster.species),
        monster.hidden => Limit::MonsterHidden.of(monster.species),
        monster.is_helpless() => Limit::MonsterHelpless.of(monster.species),
    }
    true
}

/// The steed, if a monster goes for that in place of its rider. Orcs have a taste for horse.
pub fn steed_in_place_of_hero(turn: &mut Turn, key: Key) -> Option<Key> {
    let odds = if turn.monsters[&key].species.has(Flag::Orc) { 2 } else { 4 };
    turn.hero.riding.filter(|_| turn.dice.one_in(odds))
}

/// A demon may call another before it attacks.
pub fn may_summon(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    let odds = turn.rules.demons_summon_one_in(turn.place.branch);
    if monster.species.has(Flag::Demon) && !monster.cancelled && turn.dice.one_in(odds) {
        turn.leave_open(Limit::Newcomer);
    }
}

pub fn cannot_see_hero(turn: &Turn, key: Key) -> bool {
    let monster = &turn.monsters[&key];
    monster.blind || turn.has(Intrinsic::Invisibility) && !monster.species.has(Flag::SeesInvisible)
}

/// The number that each of a round's rolls must stay under.
pub fn to_hit_hero(turn: &mut Turn, key: Key) -> i32 {
    let (monster, ac) = (turn.monsters[&key].clone(), turn.hero.ac);
    let mut target = 10 + monster.level + if ac < 0 { -turn.dice.between(1, -ac) } else { ac };
    target += 4 * i32::from(turn.hero.frozen_turns > 0);
    target -= 2 * i32::from(cannot_see_hero(turn, key));
    target -= 2 * i32::from(monster.trapped);
    target.max(1)
}

/// The die has one more side for each slot down the monster's list of attacks.
pub fn lands(turn: &mut Turn, key: Key, to_hit: i32, slot: usize) -> bool {
    let (sides, hits) = (20 + slot as i32, to_hit - 1);
    if turn.dice.chance(hits, sides) {
        return true;
    }
    turn.mark_if_unseen(key);
    let (name, just) = (turn.the(key), turn.dice.one_in(sides - hits));
    turn.say(format!("{name} {}misses!", if just { "just " } else { "" }));
    false
}

pub fn check_caitiff(turn: &mut Turn, key: Key) {
    let (hero, target) = (&turn.hero, &turn.monsters[&key]);
    let fair_game = target.species.has(Flag::Undead) && turn.differs().knights_may_strike_the_undead;
    let reproach = match hero.role {
        _ if hero.record <= -10 => return,
        Role::Knight if fair_game => return,
        Role::Knight if hero.alignment == Alignment::Lawful && target.is_helpless() => "You caitiff!",
        Role::Samurai if target.peaceful => "You dishonorably attack the innocent!",
        _ => return,
    };
    turn.say(reproach);
    turn.hero.record -= 1;
}

/// The number that the d20 must stay under. Working it out may wake the target, or unfreeze it.
pub fn to_hit_monster(turn: &mut Turn, key: Key) -> i32 {
    let (target, form) = (turn.monsters[&key].clone(), turn.body());
    let luck = turn.hero.luck;
    let luck =
        if turn.differs().a_third_of_luck_aids_aim { luck.signum() * ((luck.abs() + 2) / 3) } else { luck };
    let mut to_hit = luck + target.ac() + i32::from(form.level) + level_here(turn, form) - 2;
    to_hit +=
        2 * i32::from(target.stunned) + 2 * i32::from(target.asleep) + 4 * i32::from(target.frozen_turns > 0);
    to_hit -= 3 * i32::from(turn.is_stuck());
    turn.monster(key).asleep &= turn.differs().aiming_wakes_nobody;
    if target.frozen_turns > 0 && turn.dice.one_in(10) {
        turn.monster(key).frozen_turns = 0;
    }
    to_hit
}

/// The level that a monster of this species would be made with here.
fn level_here(turn: &Turn, species: Species) -> i32 {
    let (base, experience) = (i32::from(species.level), turn.hero.level);
    let difficulty = turn.place.difficulty(experience, turn.hero.holds(Kind::AmuletOfYendor));
    let for_depth = if difficulty < base { -1 } else { (difficulty - base) / 5 };
    (base + for_depth + (experience - base).max(0) / 4).clamp(0, 3 * base / 2)
}

pub fn miss(turn: &mut Turn, key: Key) -> Blow {
    let name = turn.the(key);
    turn.say(format!("You miss {name}."));
    if !turn.monsters[&key].is_helpless() {
        noise::wake_and_anger(turn, key);
    }
    Blow::Missed
}
