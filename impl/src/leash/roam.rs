//! A leashed pet's own move.

use scene::{
    Branch, Class, Dice, Flag, Harm, Intrinsic, Item, Kind, Limit, Role, Size, Sound, Square, TrapKind,
    stop_at,
};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::noise::Cry;
use crate::patch::Patch;
use crate::traits::Fit;
use crate::traps::FLOOR_TRAPS;
use crate::world::{Answer, World};

/// The squared distance that a leash allows.
const SLACK: i32 = 4;

impl World {
    pub(crate) fn roam(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if !self.roams_plainly(id) {
            return;
        }
        if self[id].trapped && !self.monster_strains(id, dice) || self[id].eating {
            return;
        }
        if self[id].starving {
            self.say(Message::GoesSlack);
            self.monster_dies(id, false, dice);
            return;
        }
        let (from, hero) = (self[id].at, self.hero.at);
        if self.board[from].littered() {
            self.leave_open(Limit::PetPicksUp);
        }
        let in_conflict = self.has(Intrinsic::Conflict) && self.yields_to_conflict(id, dice);
        // Every square within the leash's slack is on a row, a column or a diagonal with the hero.
        let balks = self[id].traits.leash.keeps_out_of_line
            && !(self[id].blind || self.has(Intrinsic::Invisibility) || self.bars_teleport(self[id].traits));
        let reach = if balks { Patch::none(from) } else { self.could_tread(id).within_two_of(hero) };
        let reach = if self.view.is_some() || self.map.has_doors() {
            self.within_the_walls(id, reach)
        } else {
            reach
        };
        let bare = reach & self.board.around_without(from, Contents::MONSTER | Contents::TRAP);
        // Only a monster or a trap is worth a look, unless it is after the hero.
        let notable = if in_conflict { reach } else { (reach - bare).without(hero) };
        let mut free = bare.without(hero);
        if !notable.is_empty() {
            if self.looks_over(id, notable, dice) {
                return;
            }
            free = (reach & self.board.around_without(from, Contents::MONSTER)).without(hero);
        }
        if from.squared_distance(hero) <= SLACK {
            free = free.with_center();
        } else if !free.is_empty() && !self.has_view(hero, from) {
            // On the hero's trail it may pass them all up, and then be left behind or catch up.
            if self[id].species.has(Flag::WallWalker) {
                return self.limit(Limit::WallWalkerLanding.of(self[id].species));
            }
            free = free.with(self.square_to_catch_up_on(id).unwrap_or(from));
        }
        if free.is_empty() { self.catch_up(id) } else { self.step_to_any(id, free, dice) }
    }

    /// Those of its neighbours that no doorway or gap between rocks keeps it from.
    fn within_the_walls(&mut self, id: Id, squares: Patch) -> Patch {
        let (from, species) = (self[id].at, self[id].species);
        let squares = squares.only(|to| !self.map.cuts_a_doorway(from, to));
        let narrow = squares.only(|to| self.board.is_pinched(from, to));
        let flows = species.has(Flag::Slithy)
            || species.has(Flag::Amorphous)
            || "v ".contains(species.symbol)
            || species.is("air elemental");
        if species.size > Size::Medium && !flows {
            return squares - narrow;
        }
        if !narrow.is_empty() && !self.belongings[id.index()].wearing.is_empty() {
            self.limit(Limit::DiagonalSqueeze);
        }
        squares
    }

    /// Whether conflict gets the better of it.
    fn yields_to_conflict(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (level, resistance) = (self[id].level, self[id].species.magic_resistance);
        if !self.differs.conflict_needs_charisma {
            let odds = 105 - level.clamp(1, 50);
            return dice.chance(odds - resistance, odds);
        }
        let adornment = [Kind::SilverRing, Kind::RingOfAdornment].map(|ring| self.hero.bonus_from(ring));
        let charisma = match (self.hero.wears(Kind::Cornuthaum), self.hero.role) {
            (false, _) => self.hero.charisma,
            (true, Role::Wizard) => self.hero.charisma + 1,
            (true, _) => self.hero.charisma - 1,
        };
        let charisma = (charisma + adornment[0] + adornment[1]).min(25).max(if self.body.traits.charms {
            18
        } else {
            3
        });
        dice.chance((self.hero.level - level + charisma).min(19), 20)
    }

    /// It looks over some squares. True if it starts a fight.
    fn looks_over(&mut self, id: Id, squares: Patch, dice: &mut (impl Dice + ?Sized)) -> bool {
        let hero = self.hero.at;
        // The odds that it settles on the hero's square: each later one draws it off one time in twelve.
        let (mut ways, mut total) = (0, 1);
        for to in squares.by_columns() {
            let cell = self.board[to];
            match cell.occupant {
                Some(other) if self.will_attack(id, other) => {
                    self.report.answer = Some(Answer::Attacks(self.belongings[other.index()].key));
                    return true;
                }
                Some(_) => continue,
                None if to == hero => (ways, total) = (1, 1),
                None => (ways, total) = (11 * ways, 12 * total),
            }
            if cell.trap.is_some_and(|kind| self.fears(id, kind)) && !self.hero.deaf {
                self.cry(id, Cry::Whimper);
            }
        }
        let attacks = ways > 0 && dice.chance(ways, total);
        if attacks {
            let message = Message::BreaksLoose(self.the(id), self.possessive_pronoun(id));
            self.say(message);
            self.unleash(id);
            self.report.answer = Some(Answer::AttacksHero);
        }
        attacks
    }

    /// False, at a limit, if it has more on its mind than the leash.
    #[cold]
    fn may_use_litter(&self, id: Id) -> bool {
        let (species, at) = (self[id].species, self[id].at);
        let is_choosy =
            species.has(Flag::Handless) && !species.has(Flag::Metallivore) && !species.is("gelatinous cube");
        !is_choosy
            || species.has(Flag::Conceals)
            || self.lying().any(|lying| lying.at == at && lying.item.kind.class() == Class::Food)
    }

    #[inline]
    fn roams_plainly(&mut self, id: Id) -> bool {
        let pet = &self[id];
        let digs = pet.species.has(Flag::Tunnels) || pet.species.has(Flag::WallWalker);
        stop_at! { self;
            pet.leash.is_none() => Limit::NoLeash.of(pet.species),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.steed == Some(id) => Limit::MonsterWithHero.of(pet.species),
            self.holder == Some(id) => Limit::MonsterHoldsHero.of(pet.species),
            pet.is_helpless() => Limit::MonsterHelpless.of(pet.species),
            pet.confused => Limit::PetConfused.of(pet.species),
            pet.hidden => Limit::MonsterHidden.of(pet.species),
            pet.has_amulet => Limit::MonsterHasAmulet.of(pet.species),
            pet.wielding.is_some() => Limit::PetWields.of(pet.species),
            self.board[pet.at].littered() && self.may_use_litter(id) => Limit::PetOnItem.of(pet.species),
            digs && !self.board.around_with(pet.at, Contents::ROCK).is_empty() => Limit::DiggerByRock.of(pet.species),
        }
        let Some(limit) = pet.traits.leash.limit_on_roaming else { return true };
        self.limit(limit.of(pet.species));
        false
    }

    #[inline]
    fn could_tread(&self, id: Id) -> Patch {
        let (pet, mut unsafe_terrain) = (&self[id], self.unsafe_terrain(id));
        if !self.differs.clingers_keep_off_liquid && pet.species.has(Flag::Clings) {
            unsafe_terrain = unsafe_terrain - Contents::LAVA;
        }
        let firm = self.board.around_without(pet.at, unsafe_terrain);
        if pet.traits.orthogonal { firm.sides() } else { firm }
    }

    #[inline]
    fn fears(&self, id: Id, kind: TrapKind) -> bool {
        let (species, in_sokoban) = (self[id].species, self.place.branch == Branch::Sokoban);
        if self.differs.pets_know_harmless_traps
            && !in_sokoban
            && FLOOR_TRAPS.contains(kind)
            && species.has(Flag::Flies)
        {
            return false;
        }
        self[id].traits.leash.fears.contains(kind) || in_sokoban && (kind.is_pit() || kind.is_hole())
    }

    fn will_attack(&mut self, id: Id, other: Id) -> bool {
        let (pet, foe) = (&self[id], &self[other]);
        let fifths = if self.differs.pets_dare_by_health { pet.hp * 5 / pet.max_hp } else { 4 };
        let hunted = pet.traits.hunts_shriekers
            && foe.species.sound == Sound::Shriek
            && self.rules.lets_worms_hunt_pets();
        if foe.is_tame() && !hunted || foe.level - pet.level > fifths - 3 {
            return false;
        }
        let stones = foe.traits.touch.petrifies;
        if stones && !pet.species.resists.contains(Harm::Stoning) {
            return false;
        }
        stop_at! { self;
            !stones && foe.traits.leash.has_passive_attack => Limit::PetFacesPassive.of(foe.species),
            foe.peaceful && pet.hp < pet.max_hp => Limit::HurtPetAndPeaceful.of(foe.species),
            foe.peaceful && foe.traits.leash.fit != Fit::Fits => Limit::PeacefulOddBody.of(foe.species),
            foe.peaceful && foe.species.sound.may_be_spared() => Limit::PeacefulVoice.of(foe.species),
        }
        true
    }

    fn step_to_any(&mut self, id: Id, squares: Patch, dice: &mut (impl Dice + ?Sized)) {
        let species = self[id].species;
        let items = || self.lying().filter(|lying| squares.contains(lying.at)).map(|lying| lying.item);
        let is_edible = |item: Item| {
            item.kind.class() == Class::Food
                || species.has(Flag::Metallivore)
                || species.is("gelatinous cube")
        };
        let (cursed, is_forced) =
            (items().find(|item| item.is_cursed()), !squares.has_several() && items().count() == 1);
        let is_tempted = items().any(|item| !item.is_cursed() && is_edible(item));
        stop_at! { self;
            self[id].marked => Limit::PetMarked.of(species),
            is_tempted => Limit::PetNearItem.of(species),
        }
        if cursed.is_some() && !is_forced {
            self.leave_open(Limit::PetMayBalk);
        }
        let seen = self.sees(id);
        self.place(id, squares, squares, dice);
        if let Some(item) = cursed.filter(|_| is_forced && (seen || self.sees(id))) {
            let verb = self[id].traits.gait.map_or("step", |gait| if gait == "fly" { "flie" } else { gait });
            let (pet, a) = (
                self.name(
                    id,
                    if self.differs.reluctant_pets_are_yours { Article::Yours } else { Article::The },
                ),
                self.describe(item),
            );
            let grounded = self.differs.pets_step_onto_items && !matches!(verb, "flie" | "float");
            let message = if grounded { Message::ReluctantlyOnto } else { Message::Reluctantly }(
                pet,
                verb,
                a,
                item.kind.noun(self.hero.role),
            );
            self.say(message);
        }
    }

    fn square_to_catch_up_on(&self, id: Id) -> Option<Square> {
        let (from, hero) = (self[id].at, self.hero.at);
        let to = Square::new(from.x.clamp(hero.x - 1, hero.x + 1), from.y.clamp(hero.y - 1, hero.y + 1));
        (!self.board[to].has(self.unsafe_terrain(id) | Contents::MONSTER)).then_some(to)
    }

    fn catch_up(&mut self, id: Id) {
        if let Some(to) = self.square_to_catch_up_on(id) {
            self.relocate(id, to);
        } else if self[id].species.has(Flag::WallWalker) {
            self.limit(Limit::WallWalkerLanding.of(self[id].species));
        }
    }
}
