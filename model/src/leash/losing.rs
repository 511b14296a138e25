//! Other ways that a leash comes off: engulfing, polymorph, mistreatment, and traps that take the pet.

use scene::{
    Beatitude, Branch, Fate, Flag, Harm, Intrinsic, Key, Kind, Limit, Method, Power, Size, Species, Trap,
    TrapKind, stop_at,
};

use super::beyond::teleporting::is_barred;
use super::{goes_untame, leashed_pets, pull_free, release, takes_a_leash};
use crate::claims::leash::*;
use crate::game::bodies::{is_whirly, keeps_its_shape, petrifies};
use crate::game::{noise, placing, traps};
use crate::touch::beyond::aim;
use crate::turn::Turn;

pub fn engulf(turn: &mut Turn, key: Key) {
    let (monster, hero) = (turn.monsters[&key].clone(), turn.hero.clone());
    let slot = monster.species.attacks.iter().position(|attack| attack.method == Method::Engulf);
    let Some(slot) = slot else { return turn.limit(Limit::NoEngulfAttack.of(monster.species)) };
    if !aim::can_attack(turn, key) {
        return;
    }
    stop_at! { turn;
        monster.grace_turns > 0 => Limit::EngulferPauses.of(monster.species),
        monster.misled => Limit::MonsterMisled.of(monster.species),
        hero.stuck_to.is_some() => Limit::HeroHeld,
        petrifies(turn.body()) => Limit::EngulfingCockatrice.of(turn.body()),
        turn.map.at(hero.at).is_liquid() => Limit::EngulfingOverLiquid,
    }
    turn.cite(ENGULFING_RELEASES);
    if aim::steed_in_place_of_hero(turn, key).is_some() {
        return turn.leave_open(Limit::SteedFights);
    }
    aim::may_summon(turn, key);
    let to_hit = aim::to_hit_hero(turn, key);
    let (body, differs) = (turn.body(), turn.differs());
    let too_small = differs.engulfers_must_be_big_enough
        && monster.species.size < body.size
        && !is_whirly(monster.species);
    if differs.unsolid_cannot_be_held && body.has(Flag::Unsolid) {
        turn.limit(Limit::EngulfingUnsolid.of(body));
    }
    if !aim::lands(turn, key, to_hit, slot)
        || body.size >= Size::Huge
        || too_small
        || differs.the_trapped_cannot_engulf && monster.trapped
    {
        return;
    }
    let engulfer = turn.monster(key);
    (engulfer.at, engulfer.trapped, engulfer.marked) = (hero.at, false, false);
    match hero.riding.filter(|_| differs.all_engulfers_unseat || monster.species.has(Flag::Animal)) {
        Some(steed) => pluck_from_saddle(turn, key, steed),
        None => {
            let name = turn.the(key);
            turn.say(match monster.species.attacks[slot].harm {
                Harm::Digestion if differs.digesters_swallow_whole => format!("{name} swallows you whole!"),
                Harm::Wrap => format!("{name} folds itself around you!"),
                _ => format!("{name} engulfs you!"),
            });
        }
    }
    if std::mem::take(&mut turn.hero.stuck_turns) > 0 {
        turn.say("You are released from the web!");
    }
    let pets = leashed_pets(turn);
    if !pets.is_empty() {
        turn.cite(MESSAGE_ENGULFED);
        turn.say(if pets.len() == 1 { "The leash snaps loose." } else { "The leashes snap loose." });
        turn.cite(ENGULFING_RELEASES);
        pets.into_iter().for_each(|pet| release(turn, pet));
    }
    (turn.hero.engulfed_by, turn.hero.fate) = (Some(key), Some(Fate::Engulfed));
    turn.leave_open_for(key, Limit::HeroIsSwallowed);
    if hero.wears(Kind::AmuletOfLifeSaving) && turn.trap_at(hero.at).is_some() {
        turn.leave_open(Limit::ExpelledOntoTrap);
    }
}

fn pluck_from_saddle(turn: &mut Turn, key: Key, steed: Key) {
    let species = turn.monsters[&key].species;
    let verb = match species {
        _ if species.has(Flag::Animal) => "lunges",
        _ if is_whirly(species) => "whirls",
        _ if species.has(Flag::Unsolid) => "flows",
        _ if species.has(Flag::Amorphous) => "oozes",
        _ => "surges",
    };
    let name = if turn.differs().all_engulfers_unseat { turn.the_or_something(key) } else { turn.the(key) };
    let steed_name = turn.the(steed);
    turn.say(format!("{name} {verb} forward and plucks you off {steed_name}!"));
    placing::dismount(turn, steed);
    turn.leave_open_for(steed, Limit::SteedIsLeft);
}

pub fn polymorph(turn: &mut Turn, key: Key, into: Species) {
    let into = into.under(turn.rules).unwrap_or(into);
    stop_at! { turn;
        into == turn.monsters[&key].species => Limit::PolymorphIntoSame.of(into),
        !into.is_form() => Limit::PolymorphIntoNoForm.of(into),
    }
    transform(turn, key, into);
}

/// A monster changes species, which ends the action.
pub fn transform(turn: &mut Turn, key: Key, into: Species) {
    let monster = turn.monsters[&key].clone();

    stop_at! { turn;
        keeps_its_shape(monster.species) => Limit::KeepsItsShape.of(monster.species),
        monster.hidden => Limit::MonsterHidden.of(monster.species),
        monster.at == turn.hero.at => Limit::MonsterWithHero.of(monster.species),
        turn.hero.stuck_to == Some(key) => Limit::MonsterHoldsHero.of(monster.species),
        monster.segments > 0 => Limit::WormChangesShape,
    }
    if into.has(Flag::Male) || into.has(Flag::Female) {
        turn.monster(key).female = into.has(Flag::Female);
    } else if !(into.has(Flag::Neuter) || into.symbol == 'V' && turn.differs().vampires_keep_their_sex)
        && turn.dice.one_in(10)
    {
        turn.monster(key).female ^= true;
    }
    turn.monster(key).species = into;
    if monster.leash.is_some() {
        turn.cite(POLYMORPH_SHEDS);
        if !takes_a_leash(into) {
            pull_free(turn, key);
        }
    }
    turn.monster(key).fate = Some(Fate::Transformed);
    turn.transformation = Some(key);
    if monster.wielding.is_some() || !monster.wearing.is_empty() || monster.saddled {
        turn.leave_open_for(key, Limit::NewShape);
    }
}

pub fn abuse(turn: &mut Turn, key: Key) {
    let tameness = turn.monsters[&key].tameness;
    stop_at! { turn;
        tameness == 0 => Limit::NotAPet.of(turn.monsters[&key].species),
        turn.hero.riding == Some(key) => Limit::AbusingSteed,
    }
    turn.cite(UNTAME_PET_PULLS_FREE);
    let left = if turn.has(Intrinsic::Conflict) || turn.has_power(Power::Aggravation) {
        tameness / 2
    } else {
        tameness - 1
    };
    let pet = turn.monster(key);
    (pet.tameness, pet.abuse) = (left, if left == 0 { 0 } else { pet.abuse + 1 });
    if left == 0 {
        goes_untame(turn, key);
    }
    if left == 0 || turn.dice.one_in(left) { noise::growl(turn, key) } else { noise::yelp(turn, key) }
}

/// A monster has sprung a trap that moves it. Its going is `announced` unless that has been done.
pub fn carried_off(turn: &mut Turn, key: Key, trap: Trap, announced: bool) {
    let (place, monster) = (turn.place, turn.monsters[&key].clone());
    let changes_level = trap.kind == TrapKind::LevelTeleporter;
    stop_at! { turn;
        trap.kind == TrapKind::Teleporter && is_barred(turn, monster.species) => Limit::NoTeleportLevel,
        changes_level && place.branch != Branch::Dungeons => Limit::OtherBranch.of(place.branch),
        changes_level && monster.has_amulet => Limit::MonsterHasAmulet.of(monster.species),
        place.branch.is_plane() => Limit::TrapOnPlane.of(trap.kind),
    }
    let in_sight = announced && turn.sees(key);
    if monster.leash == Some(Beatitude::Cursed)
        && (turn.differs().cursed_leashes_hold_in_sokoban || !traps::is_inescapable(turn, trap))
    {
        turn.cite(CURSED_KEEPS_PET);
        return noise::yelp(turn, key);
    }
    if monster.leash.is_some() {
        turn.cite(MESSAGE_GOES_SLACK);
        turn.say("Your leash goes slack.");
        if trap.kind != TrapKind::Teleporter && !turn.corrects(TRAP_COSTS_TAMENESS) {
            turn.monster(key).tameness -= 1;
        }
        release(turn, key);
    }
    if in_sight && trap.kind != TrapKind::Teleporter {
        let name = turn.the(key);
        let how = match trap.kind {
            TrapKind::Hole if turn.differs().falls_name_the_trap => "falls into a hole",
            TrapKind::TrapDoor if turn.differs().falls_name_the_trap => "falls through a trap door",
            _ => "disappears out of sight",
        };
        turn.say(format!("Suddenly, {name} {how}."));
        turn.trap(trap.at).seen = true;
    }
    let jarring = matches!(trap.kind, TrapKind::LevelTeleporter | TrapKind::Portal)
        && !monster.species.has(Flag::TeleportControl);
    turn.monster(key).confused |= jarring && turn.differs().level_teleports_confuse;
    turn.monster(key).marked = false;
    turn.monster(key).hidden &= trap.kind == TrapKind::Teleporter;
    if trap.kind == TrapKind::Teleporter {
        turn.leave_open_for(key, Limit::MonsterTeleports);
    }
    turn.monster(key).fate = Some(match trap.kind {
        TrapKind::Teleporter => Fate::Caught,
        kind if kind.is_hole() => Fate::Fell,
        _ => Fate::Left,
    });
}
