//! A monster's death, life saving, and what a kill costs the hero.
//!
//! It follows the game's `xkilled`, `mondead`, `lifesaved_monster`, `wary_dog` and `set_malign`.

use scene::{Alignment, Fate, Flag, Harm, Intrinsic, Key, Kind, Limit, Method, Monster, Sound};

use super::bodies::is_alive;
use super::names::possessive;
use crate::claims::leash::DYING_PET_PULLS_FREE;
use crate::leash;
use crate::turn::Turn;

/// The hero kills a monster, without announcing it. False if it is life-saved.
pub fn killed_by_hero(turn: &mut Turn, key: Key) -> bool {
    let victim = turn.monsters[&key].clone();
    turn.hero.kills += 1;
    if !dies(turn, key, true) {
        if !turn.sees_square(victim.at) {
            turn.say("Maybe not...");
        }
        return false;
    }
    apply_kill_penalties(turn, &victim);
    true
}

/// The same, with "You kill".
pub fn announce_and_kill(turn: &mut Turn, key: Key) {
    let verb = if is_alive(turn.monsters[&key].species) { "kill" } else { "destroy" };
    let victim = turn.the_victim(key);
    turn.say(format!("You {verb} {victim}!"));
    killed_by_hero(turn, key);
}

/// Takes hit points from a monster, and announces a death that is not the hero's doing.
pub fn damage_monster(turn: &mut Turn, key: Key, damage: i32) {
    turn.relies_on(&format!("monsters.{key}.hp"));
    turn.monster(key).hp -= damage;
    let monster = turn.monsters[&key].clone();
    if monster.hp > 0 {
        return;
    }
    let in_view = turn.sees_square(monster.at);
    if in_view {
        let name = turn.the(key);
        turn.say(format!("{name} is {}!", if is_alive(monster.species) { "killed" } else { "destroyed" }));
    }
    if dies(turn, key, false) && monster.is_tame() && !in_view {
        turn.say("You have a sad feeling for a moment, then it passes.");
    }
}

/// A monster dies. False if it is life-saved.
pub fn dies(turn: &mut Turn, key: Key, by_hero: bool) -> bool {
    let monster = turn.monsters[&key].clone();
    let has_amulet = monster.wearing.iter().any(|item| item.kind == Kind::AmuletOfLifeSaving);
    if turn.hero.riding == Some(key) {
        turn.leave_open(Limit::SteedDies);
    }
    if has_amulet && monster.species.symbol == 'V' {
        turn.leave_open(Limit::VampireLifeSaving);
    }
    if monster.species.sound == Sound::Nemesis {
        turn.leave_open(Limit::NemesisDies);
    }
    if has_amulet && is_alive(monster.species) {
        save_life(turn, key, by_hero);
        return false;
    }
    if monster.leash.is_some() {
        if turn.corrects(DYING_PET_PULLS_FREE) {
            leash::release(turn, key);
        } else {
            leash::pull_free(turn, key);
        }
    }
    if turn.hero.stuck_to == Some(key) {
        let_go(turn, key);
    }
    leave_remains(turn, &monster);
    turn.dead.push(key);
    turn.monster(key).hidden &= !turn.differs().the_dead_do_not_hide;
    let monster = turn.monster(key);
    (monster.fate, monster.hp, monster.max_hp) = (Some(Fate::Dead), 0, monster.max_hp.max(0));
    (monster.trapped, monster.marked) = (false, false);
    (monster.wielding, monster.wearing, monster.has_amulet) = (None, Vec::new(), false);
    true
}

/// The hero and this monster are no longer stuck together.
pub fn let_go(turn: &mut Turn, key: Key) {
    turn.hero.stuck_to = None;
    let Monster { species, grace_turns, .. } = turn.monsters[&key];
    let holds = species.deals(Harm::Sticking)
        || species.attack(Method::Hug).or(species.attack(Method::Engulf)).is_some();
    if holds && grace_turns == 0 && turn.differs().holders_must_pause {
        turn.monster(key).grace_turns = turn.dice.between(1, 2);
    }
}

fn leave_remains(turn: &mut Turn, monster: &Monster) {
    let species = monster.species;
    let sinks = turn.map.at(monster.at).is_liquid() || monster.at == turn.hero.at;
    let consequences = [
        (true, Limit::Remains),
        (sinks, Limit::RemainsSink),
        (species.symbol == 'L' || species.is("Vlad the Impaler"), Limit::BodyCrumbles),
        (species.symbol == 'K', Limit::Newcomer),
        (species.attack(Method::DeathBlast).is_some(), Limit::BodyExplodes),
    ];
    consequences.into_iter().filter(|(follows, _)| *follows).for_each(|(_, limit)| turn.leave_open(limit));
}

fn save_life(turn: &mut Turn, key: Key, by_hero: bool) {
    let monster = turn.monsters[&key].clone();
    if turn.sees_square(monster.at) {
        let name = turn.the(key);
        turn.say("But wait...");
        turn.say(format!("{} medallion begins to glow!", possessive(&name)));
        if turn.sees(key) {
            let bursts = [Method::Explode, Method::DeathBlast]
                .iter()
                .any(|&way| monster.species.attack(way).is_some());
            turn.say(format!("{name} {}!", if bursts { "reconstitutes" } else { "looks much better" }));
        }
        turn.say("The medallion crumbles to dust!");
    }
    let (floored, saved) = (turn.differs().saved_lives_have_a_minimum, turn.monster(key));
    saved.wearing.retain(|item| item.kind != Kind::AmuletOfLifeSaving);
    if floored {
        saved.max_hp = saved.max_hp.max(saved.level + 1).max(10);
    } else if saved.max_hp <= 0 {
        saved.max_hp = 10;
    }
    (saved.hp, saved.frozen_turns) = (saved.max_hp, 0);
    if monster.is_tame() {
        come_back_wary(turn, key, by_hero);
    }
}

/// A pet that has died may be a pet no longer, and never is if the hero was to blame.
fn come_back_wary(turn: &mut Turn, key: Key, by_hero: bool) {
    let pet = turn.monsters[&key].clone();
    if pet.starving {
        turn.leave_open(Limit::StarvingPetSaved);
    }
    let blames_hero = by_hero || pet.abuse > 2;
    let tameness = if blames_hero { 0 } else { turn.dice.between(0, pet.tameness) };
    let peaceful = match (blames_hero, tameness) {
        (true, _) => pet.abuse < 10 && turn.dice.one_in(pet.abuse + 1),
        (false, 0) => turn.dice.one_in(2),
        (false, _) => true,
    };
    let saved = turn.monster(key);
    (saved.tameness, saved.peaceful, saved.provoked) = (tameness, peaceful, !peaceful);
    (saved.abuse, saved.eating) = (0, false);
    if tameness > 0 {
        return;
    }
    let name = turn.the(key);
    if blames_hero && turn.sees_square(pet.at) {
        let will = if peaceful { "seems unable" } else { "refuses" };
        turn.say(match pet.species.has(Flag::Eyeless) {
            true => format!("{name} avoids your gaze."),
            false => format!("{name} {will} to look you in the {}.", turn.body().eye),
        });
    }
    if turn.spots(key) {
        turn.say(format!("{name} {}.", if peaceful { "is no longer tame" } else { "has become feral" }));
    }
    leash::goes_untame(turn, key);
}

fn apply_kill_penalties(turn: &mut Turn, victim: &Monster) {
    let (species, alignment) = (victim.species, turn.hero.alignment);
    let worth = worth_to_alignment(victim, alignment);
    let innocent = !species.has(Flag::AlwaysHostile) && !species.has(Flag::Adventurer) && worth <= 0;
    let exempt = species.is("human") && turn.differs().plain_humans_are_fair_game;
    if species.has(Flag::Human) && innocent && !exempt && alignment != Alignment::Chaotic {
        turn.hero.intrinsics.remove(Intrinsic::Telepathy);
        turn.lose_luck(2);
        turn.say("You murderer!");
    }
    if victim.is_tame() || victim.peaceful && turn.dice.one_in(2) {
        turn.lose_luck(1);
    }
    if species.symbol == 'u' && species.has(Flag::LikesGems) && species.alignment.signum() == alignment.sign()
    {
        turn.lose_luck(5);
        turn.say("You feel guilty...");
    }
    if turn.hero.level < 30 {
        turn.leave_open(Limit::LevelGained);
    }
    if species.sound == Sound::Guardian {
        turn.leave_open(Limit::QuestKill);
    } else if victim.is_tame() {
        turn.hero.record -= 15;
        let hallucinating = turn.hero.is_hallucinating();
        turn.hear(if hallucinating {
            "the studio audience applaud!"
        } else {
            "the rumble of distant thunder..."
        });
    } else if victim.peaceful {
        turn.hero.record -= 5;
    }
    turn.hero.record += worth;
}

/// What any kill of this monster adds to the alignment record.
fn worth_to_alignment(victim: &Monster, alignment: Alignment) -> i32 {
    let species = victim.species;
    let meant_no_harm = victim.peaceful || victim.provoked;
    let (coaligned, zeal) = (species.alignment.signum() == alignment.sign(), species.alignment.abs());
    if species.sound == Sound::Leader {
        -20
    } else if zeal == 128 {
        if meant_no_harm { 0 } else { 20 }
    } else if species.has(Flag::AlwaysPeaceful) {
        zeal.max(5) * if meant_no_harm { -3 } else { 3 }
    } else if species.has(Flag::AlwaysHostile) {
        if coaligned { 0 } else { zeal.max(5) }
    } else if coaligned {
        zeal.max(3) * if meant_no_harm { -3 } else { 1 }
    } else {
        zeal
    }
}
