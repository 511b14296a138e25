//! A leashed pet's own move. Which of its squares it prefers is on no page.

use scene::{Flag, Harm, Intrinsic, Key, Limit, Method, Monster, Size, Square, Terrain, stop_at};

use super::beyond::roaming::{
    fears, is_established, is_in_line, keeps_out_of_line, may_eat, resists_conflict,
};
use super::release;
use crate::claims::leash::*;
use crate::game::bodies::{gait, is_whirly, petrifies};
use crate::game::{death, noise, placing, walking};
use crate::turn::Turn;
use crate::web;

pub fn roam(turn: &mut Turn, key: Key) {
    let pet = turn.monsters[&key].clone();
    if !is_established(turn, key, &pet) {
        return;
    }
    turn.cite(PET_IS_PASSIVE);
    if pet.trapped && !web::monsters::struggle(turn, key) || pet.eating {
        return;
    }
    if pet.starving {
        turn.cite(MESSAGE_GOES_SLACK);
        turn.say("Your leash goes slack.");
        death::dies(turn, key, false);
        return;
    }
    if turn.floor.iter().any(|lying| lying.at == pet.at) {
        turn.leave_open(Limit::PetPicksUp);
    }
    let in_conflict = turn.has(Intrinsic::Conflict) && !resists_conflict(turn, &pet);
    let (mut steps, mut after_hero) = (Vec::new(), None);
    for square in squares_in_range(turn, &pet) {
        if square == turn.hero.at {
            after_hero = in_conflict.then_some(0);
        } else if let Some(other) = turn.monster_at(square) {
            if will_attack(turn, &pet, other) {
                turn.cite(ATTACK_DIAGRAMS);
                return turn.attacks(&other.to_string());
            }
            continue;
        }
        if square == turn.hero.at && !in_conflict {
            continue;
        }
        if turn.trap_at(square).is_some_and(|trap| fears(turn, &pet, trap.kind)) {
            turn.cite(WHIMPERS_NEAR_TRAPS);
            if !turn.hero.deaf {
                noise::whimper(turn, key);
            }
            turn.cite(DOES_NOT_AVOID_TRAPS);
        }
        if square != turn.hero.at {
            steps.push(square);
            after_hero = after_hero.map(|squares| squares + 1);
        }
    }
    if !turn.has(Intrinsic::Conflict) || !breaks_loose(turn, key, after_hero) {
        step(turn, key, steps);
    }
}

/// The neighbouring squares that it could be on and that its leash reaches, column by column.
fn squares_in_range(turn: &mut Turn, pet: &Monster) -> Vec<Square> {
    let (hero, species) = (turn.hero.at, pet.species);
    let straight = turn.corrects(STAYS_WITHIN_TWO);
    let shy = keeps_out_of_line(turn, pet);
    let is_supple = [Flag::Amorphous, Flag::Slithy].iter().any(|&flag| species.has(flag))
        || is_whirly(species)
        || species.symbol == ' ';
    let is_too_big = species.size >= Size::Large && !is_supple;
    let mut squares: Vec<Square> = pet.at.neighbours().into();
    squares.sort_by_key(|square| square.x);
    squares.retain(|&square| {
        // The page's "two squares" are two in a straight line, and not two king's moves.
        let in_range = if straight { square.squared_distance(hero) <= 4 } else { square.steps_to(hero) <= 2 };
        let clings_over_lava = turn.map.at(square) == Terrain::Lava
            && species.has(Flag::Clings)
            && !turn.differs().clingers_keep_off_liquid;
        let diagonal = square.squared_distance(pet.at) == 2;
        in_range
            && !(shy && is_in_line(square, hero))
            && (placing::can_stand_on(turn, species, square) || clings_over_lava)
            && !(diagonal && species.is("grid bug"))
            && !turn.map.cuts_a_doorway(pet.at, square)
            && !(is_too_big && walking::is_squeeze(turn, pet.at, square))
    });
    if !pet.wearing.is_empty() && squares.iter().any(|&square| walking::is_squeeze(turn, pet.at, square)) {
        turn.limit(Limit::DiagonalSqueeze);
    }
    let beyond =
        |other: &Monster| other.at.steps_to(pet.at) == 1 && !other.is_tame() && !squares.contains(&other.at);
    if turn.present().any(|(_, other)| beyond(other)) {
        turn.cite(ATTACKS_ONLY_IN_RANGE);
    }
    squares
}

fn will_attack(turn: &mut Turn, pet: &Monster, other: Key) -> bool {
    let target = turn.monsters[&other].clone();
    let margin = if turn.differs().pets_dare_by_health { 5 * pet.hp / pet.max_hp - 2 } else { 2 };
    let is_prey =
        pet.species.is("purple worm") && target.species.is("shrieker") && turn.rules.lets_worms_hunt_pets();
    if target.is_tame() && !is_prey || target.level >= pet.level + margin {
        return false;
    }
    if petrifies(target.species) {
        turn.cite(crate::claims::touch::MONSTERS_AVOID_COCKATRICES);
        if !pet.species.resists.contains(Harm::Stoning) {
            return false;
        }
    }
    let (species, peaceful) = (target.species, target.peaceful);
    let strikes_back = species.attack(Method::Passive).or(species.attack(Method::DeathBlast)).is_some();
    stop_at! { turn;
        strikes_back && !petrifies(species) => Limit::PetFacesPassive.of(species),
        peaceful && pet.hp < pet.max_hp => Limit::HurtPetAndPeaceful.of(species),
        peaceful && !super::takes_a_leash(species) => Limit::PeacefulOddBody.of(species),
        peaceful && species.sound.may_be_spared() => Limit::PeacefulVoice.of(species),
    }
    true
}

/// A pet that has given in to conflict picks the hero's square, but each square that it looks at later
/// draws it off one time in twelve.
fn breaks_loose(turn: &mut Turn, key: Key, squares_after_hero: Option<u32>) -> bool {
    let goes_for_hero = !turn.corrects(CONFLICT_FREES)
        || squares_after_hero.is_some_and(|later| (0..later).all(|_| !turn.dice.one_in(12)));
    if goes_for_hero {
        let (name, his) = (turn.the(key), turn.his(key));
        turn.say(format!("{name} breaks loose of {his} leash!"));
        release(turn, key);
        turn.attacks("the hero");
    }
    goes_for_hero
}

fn step(turn: &mut Turn, key: Key, mut squares: Vec<Square>) {
    let (from, hero) = (turn.monsters[&key].at, turn.hero.at);
    if from.squared_distance(hero) <= 4 {
        squares.push(from);
    } else if squares.is_empty() {
        return catch_up(turn, key);
    } else if !turn.view.is_in_view(hero, from) {
        // It follows the hero's tracks, which may lead it to none of those squares.
        let beside = beside_hero(turn, key).unwrap_or(from);
        squares.extend(Some(beside).filter(|beside| !squares.contains(beside)));
        stop_at! { turn;
            turn.monsters[&key].species.has(Flag::WallWalker) => Limit::WallWalkerLanding.of(turn.monsters[&key].species),
        }
    }
    squares.sort();
    let items: Vec<_> =
        turn.floor.iter().filter(|lying| squares.contains(&lying.at)).map(|lying| lying.item).collect();
    let species = turn.monsters[&key].species;
    let must_tread_on_curse = matches!(items[..], [item] if item.is_cursed()) && squares.len() == 1;
    stop_at! { turn;
        turn.monsters[&key].marked => Limit::PetMarked.of(species),
        items.iter().any(|&item| !item.is_cursed() && may_eat(species, item)) => Limit::PetNearItem.of(species),
    }
    if !must_tread_on_curse && items.iter().any(|item| item.is_cursed()) {
        turn.cite(STEPS_ON_CURSED_ITEMS);
        turn.leave_open(Limit::PetMayBalk);
    }
    let was_seen = turn.sees(key);
    let Some(&item) = items.first().filter(|_| must_tread_on_curse) else {
        return turn.put_on_any(key, squares);
    };
    turn.cite(STEPS_ON_CURSED_ITEMS);
    turn.put_on_any(key, squares);
    if was_seen || turn.sees(key) {
        let (yours, onto) = (turn.differs().reluctant_pets_are_yours, turn.differs().pets_step_onto_items);
        let (name, item) =
            (if yours { turn.your(key) } else { turn.the_even_unseen(key) }, turn.an_item(item));
        let over = if onto && !species.has(Flag::Flies) && !species.floats() { "onto" } else { "over" };
        let verb = gait(turn.monsters[&key].species, "step").replace("fly", "flie");
        turn.say(format!("{name} {verb}s reluctantly {over} {item}."));
    }
}

/// The hero's neighbour in the pet's direction, if that one square will do.
fn beside_hero(turn: &Turn, key: Key) -> Option<Square> {
    let (pet, hero) = (&turn.monsters[&key], turn.hero.at);
    let to = Square::new(hero.x + (pet.at.x - hero.x).signum(), hero.y + (pet.at.y - hero.y).signum());
    (placing::can_stand_on(turn, pet.species, to) && turn.monster_at(to).is_none()).then_some(to)
}

/// A pet that is too far away is put there.
fn catch_up(turn: &mut Turn, key: Key) {
    turn.cite(PET_CATCHES_UP);
    let species = turn.monsters[&key].species;
    if let Some(to) = beside_hero(turn, key) {
        turn.settle(key, to);
        turn.monster(key).marked = false;
    } else if species.has(Flag::WallWalker) {
        turn.limit(Limit::WallWalkerLanding.of(species));
    }
}
