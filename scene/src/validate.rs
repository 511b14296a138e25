//! Refuses scenes that the game cannot be in.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::*;

/// The most actions in one case.
pub const MAX_ACTIONS: usize = 100;
/// The most items in one list.
pub const MAX_ITEMS: usize = 52;

/// What is wrong with a scene, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct Problem {
    /// The key at fault, such as `monsters.d.leash` or `traps.0`.
    pub key: String,
    /// The cause.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(key: impl Display, cause: impl Display) -> Self {
        Self { key: key.to_string(), cause: cause.to_string() }
    }
}

type Checked = Result<(), Problem>;

/// Makes checks under one key of the file. Nothing is formatted unless one fails.
struct Under<'a>(&'a dyn Display);

impl Under<'_> {
    fn require(&self, field: &str, holds: bool, cause: &str) -> Checked {
        if holds { Ok(()) } else { Err(Problem::new(format_args!("{}.{field}", self.0), cause)) }
    }

    fn within(&self, field: &str, value: i32, range: RangeInclusive<i32>) -> Checked {
        if range.contains(&value) {
            return Ok(());
        }
        self.require(field, false, &format!("{value} is not between {} and {}", range.start(), range.end()))
    }

    fn outfit(&self, wearing: &[Item]) -> Checked {
        let slots = || wearing.iter().map(|item| item.kind.slot());
        slots().try_for_each(|slot| {
            self.require("wearing", slot.is_some(), "only armour, rings, amulets and eyewear are worn")?;
            let room = if slot == Some(Slot::Ring) { 2 } else { 1 };
            let fits = slots().filter(|other| *other == slot).count() <= room;
            self.require("wearing", fits, "too many items are worn in one place")
        })
    }
}

impl Case {
    /// Checks the scene, and that each action makes sense in it.
    pub fn validate(&self) -> Checked {
        self.scene.validate()?;
        if !(1..=MAX_ACTIONS).contains(&self.actions.len()) {
            return Err(Problem::new("actions", format_args!("give from 1 to {MAX_ACTIONS} actions")));
        }
        for (index, action) in self.actions.iter().enumerate() {
            let under = Under(&format_args!("actions.{index}"));
            let known = action.monster().is_none_or(|key| self.scene.monsters.contains_key(&key));
            under.require("who", known, "no monster has this letter")?;
            // A later action may use a leash that has come off by then.
            let spare_leash = |item: Item| index > 0 && item.kind == Kind::Leash;
            let held = action.item().is_none_or(|item| self.scene.provides(item) || spare_leash(item));
            under.require(
                "item",
                held,
                "the hero does not carry this item; a leash in use goes with unleash",
            )?;
            if let Some(species) = action.species() {
                self.scene.has_species(format_args!("actions.{index}"), species)?;
            }
            let unknown = matches!(action, Action::StartingKit { role } if !role.is_in(self.scene.rules));
            under.require("role", !unknown, "this ruleset has no such role")?;
            let astray = matches!(action, Action::Move { toward, .. } if !toward.is_compass());
            under.require("toward", !astray, "a step goes in a compass direction")?;
            let aimless = matches!(action, Action::Touch { who: None, toward: None });
            under.require("toward", !aimless, "say which way the hero touches")?;
            let lost = matches!(action, Action::Teleport { to, .. } if !self.scene.map.at(*to).is_open());
            under.require("to", !lost, "a teleport ends on open ground")?;
        }
        Ok(())
    }
}

impl Scene {
    /// Checks that the game could be in this scene.
    pub fn validate(&self) -> Checked {
        self.validate_place()?;
        self.validate_items()?;
        self.validate_hero()?;
        self.validate_company()?;
        self.monsters.iter().try_for_each(|(&key, monster)| self.validate_monster(key, monster))?;
        let mut trapped = [0u128; Map::MAX_HEIGHT];
        for (index, trap) in self.traps.iter().enumerate() {
            let under = Under(&format_args!("traps.{index}"));
            let ground = matches!(self.map.at(trap.at), Terrain::Floor | Terrain::Corridor);
            under.require("at", ground, "a trap needs floor or corridor")?;
            let (row, column) = (&mut trapped[trap.at.y as usize], 1 << trap.at.x);
            under.require("at", *row & column == 0, "two traps share a square")?;
            *row |= column;
            let exists = trap.kind != TrapKind::Collapse || self.rules == Ruleset::SporkHack;
            under.require("kind", exists, "only sporkhack has this trap")?;
            let is_castles = trap.kind == TrapKind::TrapDoor && self.place.branch == Branch::Dungeons;
            let leads_nowhere = trap.kind.is_hole() && !self.place.has_way_down() && !is_castles;
            under.require("kind", !leads_nowhere, "no hole leads down from this level")?;
        }
        self.floor.iter().enumerate().try_for_each(|(index, lying)| {
            Under(&format_args!("floor.{index}")).require(
                "at",
                self.map.at(lying.at).is_open(),
                "an item needs ground",
            )
        })
    }

    fn validate_place(&self) -> Checked {
        let (place, under) = (&self.place, Under(&"place"));
        under.within("level", place.level, 1..=place.branch.extent().1)?;
        under.within("deepest", place.deepest, 0..=49)?;
        let fits = match place.special {
            Some(Special::Rogue) => place.branch == Branch::Dungeons && (15..=18).contains(&place.level),
            Some(Special::WizardsTower) => {
                place.branch == Branch::Gehennom && (11..=16).contains(&place.level)
            }
            None => true,
        };
        let cause =
            "the Rogue level is among levels 15 to 18 of the Dungeons, and the tower 11 to 16 of Gehennom";
        under.require("special", fits, cause)
    }

    fn validate_items(&self) -> Checked {
        let check = |key: &dyn Display, items: &[Item]| {
            let lacked = |item: &Item| {
                (!item.kind.is_in(self.rules)).then(|| format!("{} has no {}", self.rules, item.kind))
            };
            let cause = items.iter().find_map(|item| lacked(item).or_else(|| item.misfit(self.rules)));
            cause.map_or(Ok(()), |cause| Err(Problem::new(key, cause)))
        };
        check(&"hero.wielding", self.hero.wielding.as_slice())?;
        check(&"hero.wearing", &self.hero.wearing)?;
        check(&"hero.carrying", &self.hero.carrying)?;
        for (key, monster) in &self.monsters {
            check(&format_args!("monsters.{key}.wielding"), monster.wielding.as_slice())?;
            check(&format_args!("monsters.{key}.wearing"), &monster.wearing)?;
        }
        self.floor.iter().try_for_each(|lying| check(&"floor", &[lying.item]))?;
        let has = |kind| self.items().any(|item| item.kind == kind);
        let cause = "a silver ring is the ring of adornment, so a scene has only one of these names";
        Under(&"hero").require("wearing", !(has(Kind::SilverRing) && has(Kind::RingOfAdornment)), cause)
    }

    fn has_species(&self, key: impl Display, species: Species) -> Checked {
        if species.rules == self.rules {
            return Ok(());
        }
        Species::named(self.rules, &species.name).map(drop).map_err(|cause| Problem::new(key, cause))
    }

    fn validate_hero(&self) -> Checked {
        let (hero, body, under) = (&self.hero, self.body(), Under(&"hero"));
        self.has_species("hero.form", body)?;
        under.require("role", hero.role.is_in(self.rules), "this ruleset has no such role")?;
        under.within("level", hero.level, 1..=30)?;
        under.within("hp", hero.hp, if hero.fate.is_some() { 0 } else { 1 }..=9999)?;
        under.within("max_hp", hero.max_hp, hero.hp.max(1)..=9999)?;
        under.within("hp_per_level", hero.hp_per_level, 0..=30)?;
        under.within("dexterity", hero.dexterity, 3..=25)?;
        under.within("constitution", hero.constitution, 3..=25)?;
        under.within("charisma", hero.charisma, 3..=25)?;
        under.within("ac", hero.ac, -99..=99)?;
        under.within("luck", hero.luck, -13..=13)?;
        under.within("record", hero.record, -1000..=1000)?;
        under.within("kills", hero.kills, 0..=1_000_000)?;
        under.within("nutrition", hero.nutrition, 0..=2000)?;
        under.within("stuck_turns", hero.stuck_turns, 0..=100)?;
        under.within("frozen_turns", hero.frozen_turns, 0..=10_000)?;
        under.require("at", !self.map.at(hero.at).is_rock(), "the hero is in rock or off the map")?;
        under.require("form", hero.form.is_none_or(Species::is_form), "no hero can take this form")?;
        let in_web = self.trap_at(hero.at).is_some_and(|trap| trap.kind == TrapKind::Web);
        under.require(
            "stuck_turns",
            hero.stuck_turns == 0 || in_web,
            "add under = \"web\": only a web holds",
        )?;
        let dives = body.symbol == ';' && self.map.at(hero.at) == Terrain::Water;
        under.require("hidden", !hero.hidden || body.has(Flag::Hides) || dives, "this form cannot hide")?;
        under.require("hidden", !hero.hidden || hero.stuck_turns == 0, "nobody hides in a web")?;
        under.require("wielding", hero.wielding.is_none() || body.can_wield(), "this form cannot wield")?;
        under.require("carrying", hero.carrying.len() <= MAX_ITEMS, "a pack holds at most 52 items")?;
        let invoking = [Kind::BellOfOpening, Kind::CandelabrumOfInvocation, Kind::BookOfTheDead];
        let is_unique = |kind: &Kind| kind.is(Trait::Artifact) || invoking.contains(kind);
        let uniques = || hero.inventory().map(|item| item.kind).filter(is_unique);
        if let Some(kind) = uniques().find(|&kind| uniques().filter(|&other| other == kind).count() > 1) {
            under.require("carrying", false, &format!("there is only one {kind}"))?;
        }
        under.require(
            "wearing",
            !hero.wears(Kind::AmuletOfChange),
            "an amulet of change is gone once it is put on",
        )?;
        under.require(
            "wearing",
            hero.wearing.iter().all(|item| item.count == 1),
            "a stack cannot be worn",
        )?;
        let needs_both_hands = hero.wielding.is_some_and(|item| item.kind.is(Trait::TwoHanded));
        let has_shield = worn(&hero.wearing, Slot::Shield).is_some();
        under.require(
            "wielding",
            !(needs_both_hands && has_shield),
            "it needs both hands, and one has a shield",
        )?;
        let amulets = hero.inventory().filter(|item| item.kind == Kind::AmuletOfYendor).count()
            + self.monsters.values().filter(|monster| monster.has_amulet).count();
        under.require(
            "carrying",
            amulets <= 1,
            "there is only one Amulet of Yendor, among the hero and the monsters",
        )?;
        let armoured = hero.wearing.iter().any(|item| item.kind.class() == Class::Armour);
        under.require("wearing", !armoured || body.can_wield(), "this form cannot wear armour")?;
        under.outfit(&hero.wearing)
    }

    /// The steed, the engulfer and whoever the hero is stuck to.
    fn validate_company(&self) -> Checked {
        let (hero, under) = (&self.hero, Under(&"hero"));
        let find = |field, key: Option<Key>| {
            let monster = key.and_then(|key| self.monsters.get(&key));
            under
                .require(field, key.is_some() == monster.is_some(), "no monster has this letter")
                .map(|()| monster)
        };
        if let Some(steed) = find("riding", hero.riding)? {
            under.require(
                "riding",
                steed.is_tame() && steed.species.is_steed(),
                "a steed is tame and takes a saddle",
            )?;
            under.require("riding", self.body().can_ride(), "this form cannot ride")?;
            under.require("wounded_legs", hero.wounded_legs.is_none(), "a rider's own legs do not count")?;
            under.require("riding", steed.at == hero.at, "a steed is on the hero's square")?;
            under.require(
                "riding",
                !steed.trapped,
                "a web holds the rider, by stuck_turns, and not the steed",
            )?;
            under.require(
                "levitating",
                !hero.floats() || steed.species.has(Flag::Flies),
                "this steed cannot fly",
            )?;
        }
        if let Some(engulfer) = find("engulfed_by", hero.engulfed_by)? {
            under.require(
                "engulfed_by",
                engulfer.species.attack(Method::Engulf).is_some(),
                "it cannot engulf",
            )?;
            under.require("engulfed_by", engulfer.at == hero.at, "an engulfer is on the hero's square")?;
            let alone = hero.riding.is_none() && hero.stuck_to.is_none() && hero.stuck_turns == 0;
            under.require(
                "engulfed_by",
                alone && !hero.hidden,
                "an engulfed hero is not riding, held or hidden",
            )?;
        }
        if let Some(holder) = find("stuck_to", hero.stuck_to)? {
            under.require("stuck_to", holder.at.steps_to(hero.at) == 1, "it is not next to the hero")?;
        }
        Ok(())
    }

    fn validate_monster(&self, key: Key, monster: &Monster) -> Checked {
        let (species, under) = (monster.species, Under(&format_args!("monsters.{key}")));
        self.has_species(format_args!("monsters.{key}.species"), species)?;
        under.require("species", key.is_ascii_alphabetic(), "a monster's key is one letter")?;
        under.require("species", species.is_monster(), "a tail is no monster; give a long worm segments")?;
        under.within("level", monster.level, 0..=127)?;
        under.within("hp", monster.hp, i32::from(monster.is_present())..=9999)?;
        under.within("max_hp", monster.max_hp, monster.hp.max(i32::from(monster.is_present()))..=9999)?;
        under.within("tameness", monster.tameness, 0..=20)?;
        under.within("abuse", monster.abuse, 0..=if monster.is_tame() { 100 } else { 0 })?;
        under.within("frozen_turns", monster.frozen_turns, 0..=127)?;
        under.within("grace_turns", monster.grace_turns, 0..=16)?;
        under.within("segments", monster.segments, 0..=if species.is("long worm") { 30 } else { 0 })?;
        let plain = |name: &String| {
            (1..=32).contains(&name.len()) && name.bytes().all(|c| (b' '..=b'~').contains(&c))
        };
        under.require(
            "name",
            monster.name.iter().all(plain),
            "a name is 1 to 32 printable ASCII characters",
        )?;
        under.require(
            "name",
            monster.name.is_none() || !species.has(Flag::Unique),
            "it will not be renamed",
        )?;
        under.require("peaceful", monster.peaceful || !monster.is_tame(), "a pet is peaceful")?;
        under.require(
            "provoked",
            !(monster.provoked && monster.peaceful),
            "a provoked monster is hostile",
        )?;
        under.require(
            "leash",
            monster.leash.is_none() || monster.is_tame(),
            "only a pet wears a leash; give it tameness",
        )?;
        let gifted = monster.is_tame() && matches!(self.rules, Ruleset::SlashEm | Ruleset::SlashThem);
        under.require("minion", gifted || !monster.minion, "a minion is a pet, in slashem or slashthem")?;
        let misinformed = monster.knows.contains(TrapKind::Collapse) && self.rules != Ruleset::SporkHack;
        under.require("knows", !misinformed, "only sporkhack has the falling-rocks trap")?;
        let third = monster.leash.is_some()
            && self.monsters.range(..key).filter(|(_, pet)| pet.leash.is_some()).count() >= 2;
        under.require("leash", !third, "at most two pets are leashed")?;
        let cursed = monster.leash == Some(Beatitude::Cursed);
        under.require("curse_known", cursed || !monster.curse_known, "it wears no cursed leash")?;
        let eats = species.has(Flag::Carnivore) || species.has(Flag::Herbivore);
        under.require(
            "starving",
            !monster.starving || monster.is_tame() && eats,
            "only a pet that eats goes hungry",
        )?;
        under.require(
            "hidden",
            !monster.hidden || species.has(Flag::Hides) && species.symbol != 'm',
            "it cannot hide",
        )?;
        under.outfit(&monster.wearing)?;
        if !monster.is_present() {
            return Ok(());
        }
        under.require(
            "trapped",
            !monster.trapped || self.trap_at(monster.at).is_some(),
            "add under = \"web\": no trap holds it",
        )?;
        under.require("at", !self.map.at(monster.at).is_rock(), "it is in rock or off the map")?;
        let with_hero = [self.hero.riding, self.hero.engulfed_by].contains(&Some(key));
        let alone = monster.at != self.hero.at && self.monster_at(monster.at) == Some(key);
        under.require("at", with_hero || alone, "another creature is on this square")
    }
}
