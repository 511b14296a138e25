//! What bears on a pet's own move, besides its leash.
//!
//! It follows the game's `dog_move`, `mfndpos` and `resist`.

use scene::{
    Branch, Class, Flag, Harm, Intrinsic, Item, Key, Limit, Monster, Size, Sound, Species, Square, TrapKind,
    stop_at,
};

use crate::game::traps;
use crate::turn::Turn;

/// False, at a limit, if more than the leash would bear on its move.
pub fn is_established(turn: &mut Turn, key: Key, pet: &Monster) -> bool {
    let species = pet.species;
    let digs = species.has(Flag::WallWalker) || species.has(Flag::Tunnels);
    let rock_nearby = pet.at.neighbours().iter().any(|&square| turn.map.at(square).is_rock());
    stop_at! { turn;
        pet.leash.is_none() => Limit::NoLeash.of(species),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        pet.at == turn.hero.at => Limit::MonsterWithHero.of(species),
        turn.hero.stuck_to == Some(key) => Limit::MonsterHoldsHero.of(species),
        pet.is_helpless() => Limit::MonsterHelpless.of(species),
        pet.confused => Limit::PetConfused.of(species),
        pet.hidden => Limit::MonsterHidden.of(species),
        pet.has_amulet => Limit::MonsterHasAmulet.of(species),
        pet.wielding.is_some() => Limit::PetWields.of(species),
        turn.floor.iter().any(|lying| lying.at == pet.at && has_use_for(species, lying.item)) => Limit::PetOnItem.of(species),
        digs && rock_nearby => Limit::DiggerByRock.of(species),
        species.symbol == ';' => Limit::EelRoams.of(species),
        species.sound == Sound::Rider => Limit::RiderRoams.of(species),
        species.has(Flag::Adventurer) => Limit::AdventurerRoams.of(species),
    }
    true
}

pub fn resists_conflict(turn: &mut Turn, pet: &Monster) -> bool {
    if turn.differs().conflict_needs_charisma {
        let sway = (turn.charisma() + turn.hero.level - pet.level).min(19);
        return turn.dice.chance(20 - sway, 20);
    }
    turn.dice.chance(pet.species.magic_resistance, 105 - pet.level.clamp(1, 50))
}

/// A unicorn does, if it can see the hero and the level would let it teleport.
pub fn keeps_out_of_line(turn: &Turn, pet: &Monster) -> bool {
    let sees_hero = !pet.blind && !turn.has(Intrinsic::Invisibility);
    let unicorn = pet.species.name.ends_with("unicorn");
    unicorn
        && sees_hero
        && turn.differs().unicorns_keep_out_of_line
        && !super::teleporting::is_barred(turn, pet.species)
}

pub fn is_in_line(one: Square, other: Square) -> bool {
    let (across, down) = ((one.x - other.x).abs(), (one.y - other.y).abs());
    across == 0 || down == 0 || across == down
}

/// Whether a trap of this kind could harm it, as it judges. It shows only in a pet that can whimper, and no such
/// species floats, clings, flows or resists magic.
pub fn fears(turn: &Turn, pet: &Monster, kind: TrapKind) -> bool {
    use TrapKind::*;
    let (species, flies) = (pet.species, pet.species.has(Flag::Flies));
    let (wise, in_sokoban) = (turn.differs().pets_know_harmless_traps, turn.place.branch == Branch::Sokoban);
    match kind {
        _ if wise && flies && traps::is_in_the_floor(kind) && !in_sokoban => false,
        Magic => !wise,
        Statue | VibratingSquare | Rust => false,
        Pit | SpikedPit | Hole | TrapDoor => in_sokoban || !flies,
        SleepingGas => !species.resists.contains(Harm::Sleep),
        Fire => !species.resists.contains(Harm::Fire),
        Bear => species.size > Size::Small && (wise || !flies),
        SqueakyBoard => wise || !flies,
        _ => true,
    }
}

pub fn may_eat(species: Species, item: Item) -> bool {
    item.kind.class() == Class::Food || species.has(Flag::Metallivore) || species.is("gelatinous cube")
}

fn has_use_for(species: Species, item: Item) -> bool {
    may_eat(species, item) || !species.has(Flag::Handless) || species.has(Flag::Conceals)
}
