//! How a species touches, and what touches do to it.

use arrayvec::ArrayVec;
use scene::{Attack, Flag, Harm, Intrinsic, Method, Size, Sound, Species};

#[derive(Clone, Copy)]
pub struct Touch {
    pub harm: Harm,
    pub count: i32,
    pub sides: i32,
    /// The sides of a monster's die to hit with it.
    pub die: i32,
    /// Magic cancellation can stop its effect.
    pub negatable: bool,
    /// It is told as a repeat.
    pub again: bool,
}

/// Its touches in order, each as it is after a miss and after a hit.
pub type Round = ArrayVec<[Touch; 2], 3>;

/// What it is made of, where some touch cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Substance {
    Ordinary,
    /// Paper or straw.
    Flammable(&'static str),
    Iron,
    Flesh,
    Fiery,
    Shade,
}

pub struct TouchTraits {
    /// Its round by whether it may not engulf just now, and then by whether cold would be wasted on its target.
    pub rounds: [[Round; 2]; 2],
    /// The sides of its die to engulf.
    pub engulf_die: Option<i32>,
    pub passive: Option<Attack>,
    /// As a form of the hero's, it blows up when struck.
    pub explodes: bool,
    pub substance: Substance,
    pub petrifies: bool,
    /// Stoning makes a stone golem of it.
    pub hardens: bool,
    pub slime_proof: bool,
    pub drain_proof: bool,
    pub slow_proof: bool,
    pub breathes_fire: bool,
    /// It holds on to others, and so cannot be held.
    pub sticky: bool,
    /// A hold goes right through it.
    pub cannot_be_held: bool,
    /// Letting go of the hero makes it pause before it holds again.
    pub pauses: bool,
    pub breathes_water: bool,
    pub gazes: bool,
    pub unholy: bool,
    pub hates_silver: bool,
    /// It has more than one attack that needs a hand.
    pub two_handed: bool,
    /// It splits or shares out a weapon's damage.
    pub divisible: bool,
    /// Its magic cancellation, for each value of its armour's.
    pub cancellation: [u8; 4],
    pub burning: &'static str,
    pub reels: &'static str,
}

impl TouchTraits {
    pub fn of(species: Species) -> Self {
        let (name, has) = (species.name.as_str(), |flag| species.has(flag));
        let numbered = || (20..).zip(species.attacks.iter().copied());
        let substance = match name {
            "paper golem" => Substance::Flammable("paper"),
            "straw golem" => Substance::Flammable("straw"),
            "iron golem" => Substance::Iron,
            "flesh golem" => Substance::Flesh,
            "salamander" | "fire vortex" | "fire elemental" | "flaming sphere" => Substance::Fiery,
            "shade" => Substance::Shade,
            _ => Substance::Ordinary,
        };
        let any = |test: fn(&Attack) -> bool| species.attacks.iter().any(test);
        Self {
            rounds: [false, true].map(|spent| {
                [false, true].map(|numb| {
                    numbered()
                        .filter_map(|(die, attack)| as_touch(species, attack, die, spent, numb))
                        .collect()
                })
            }),
            engulf_die: numbered().find_map(|(die, attack)| (attack.method == Method::Engulf).then_some(die)),
            passive: species.attack(Method::Passive),
            explodes: any(|attack| attack.method == Method::DeathBlast),
            substance,
            petrifies: name.ends_with("atrice"),
            hardens: name.ends_with(" golem") && name != "stone golem",
            slime_proof: substance == Substance::Fiery || matches!(name, "green slime" | "ghost" | "shade"),
            drain_proof: species.confers(Intrinsic::DrainResistance),
            slow_proof: name == "blue dragon" && species.rules.differences().dragons_share_their_scales,
            breathes_fire: any(|attack| (attack.method, attack.harm) == (Method::Breath, Harm::Fire)),
            sticky: any(|attack| {
                matches!(attack.harm, Harm::Wrap | Harm::Sticking) && attack.method != Method::Engulf
                    || attack.method == Method::Hug
            }),
            cannot_be_held: has(Flag::Unsolid) && species.rules.differences().unsolid_cannot_be_held,
            pauses: species.rules.differences().holders_must_pause
                && any(|attack| {
                    matches!(attack.method, Method::Hug | Method::Engulf) || attack.harm == Harm::Sticking
                }),
            breathes_water: has(Flag::Swims) || has(Flag::Amphibious) || has(Flag::Breathless),
            gazes: name == "floating eye",
            unholy: has(Flag::Demon) || has(Flag::Undead),
            hates_silver: match species.symbol {
                'V' => true,
                'i' => name != "tengu",
                _ => has(Flag::Demon) || has(Flag::Were) || substance == Substance::Shade,
            },
            two_handed: numbered()
                .filter(|(_, attack)| matches!(attack.method, Method::Weapon | Method::Touch | Method::Claw))
                .count()
                >= 2,
            divisible: name.ends_with(" pudding") || name == "long worm",
            cancellation: match name {
                "high priest" | "high cleric" => [1, 2, 3, 3],
                _ if name.starts_with("aligned ") || has(Flag::Minion) => [1, 1, 2, 3],
                _ => [0, 1, 2, 3],
            },
            burning: burning(name, substance),
            reels: reels(species),
        }
    }
}

fn as_touch(species: Species, attack: Attack, die: i32, spent: bool, numb: bool) -> Option<[Touch; 2]> {
    use Harm::*;
    let differs = species.rules.differences();
    let grips = differs.holders_must_pause && (attack.harm == Sticking || attack.method == Method::Hug);
    let withheld = spent && (grips || attack.method == Method::Engulf);
    let (harm, count, sides) = match (withheld, attack.harm) {
        (false, harm) if attack.method == Method::Touch => (harm, attack.count.into(), attack.sides.into()),
        (true, harm @ (Fire | Cold | Shock | Acid)) => (harm, 1, 6),
        (true, _) if grips && attack.sides == 0 => (Physical, 0, 0),
        _ => return None,
    };
    let (harm, count, sides) = match species.name.as_str() {
        _ if !numb || !differs.liches_bruise_the_cold_resistant => (harm, count, sides),
        "lich" => (Physical, 1, 6),
        "demilich" => (Physical, 2, 4),
        "master lich" => (Physical, 2, 6),
        "arch-lich" => (Physical, 3, 6),
        _ => (harm, count, sides),
    };
    let negatable =
        matches!(harm, Fire | Cold | Shock | Sticking | Sliming | Slowing | Paralysis | DrainLife);
    let first = Touch { harm, count, sides, die, negatable, again: false };
    let again = differs.repeated_hits_say_again && !withheld && species.sound != Sound::Rider;
    // Pestilence and Famine follow a touch that has landed with a plain stun.
    Some([
        first,
        Touch { harm: if matches!(harm, Pestilence | Famine) { Stun } else { harm }, again, ..first },
    ])
}

fn burning(name: &str, substance: Substance) -> &'static str {
    match name {
        _ if substance == Substance::Fiery => "already on fire",
        "glass golem" | "ice vortex" => "melting",
        "fog cloud" | "steam vortex" | "water elemental" => "boiling",
        "clay golem" | "gold golem" | "stone golem" => "heating up",
        "dust vortex" | "energy vortex" | "air elemental" | "earth elemental" => "heating up",
        _ => "on fire",
    }
}

fn reels(species: Species) -> &'static str {
    match species.size {
        _ if species.floats() => "wobble",
        Size::Tiny | Size::Small if species.has(Flag::Flies) => "flutter",
        _ if species.has(Flag::Flies) => "stagger",
        _ if species.has(Flag::Slithy) => "falter",
        _ if species.has(Flag::Amorphous) => "tremble",
        _ if species.speed == 0 => "pulsate",
        _ if species.has(Flag::Limbless) => "falter",
        _ => "stagger",
    }
}
