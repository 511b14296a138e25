//! A leashed pet's own move.

use scene::{Branch, Dice, Flag, Harm, Intrinsic, Sound, Square, Terrain, TrapKind};

use crate::board::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::patch::Patch;
use crate::senses::Cry;
use crate::traits::Fit;
use crate::world::{Answer, World};

/// The squared distance that a leash allows.
const SLACK: i32 = 4;
/// A monster looks at its neighbours column by column.
const SURVEY: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl World {
    pub(crate) fn roam(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if !self.roams_plainly(id) {
            return self.give_up("that monster's own move");
        }
        if self[id].trapped && !self.monster_strains(id, dice) || self[id].eating {
            return;
        }
        if self[id].starving {
            self.say(Message::GoesSlack);
            self.perish(id, false, dice);
            return;
        }
        let (pet, hero) = (&self[id], self.hero.at);
        let (from, odds) = (pet.at, 105 - pet.level.clamp(1, 50));
        let (swayed, odds) = match self.differs.conflict_needs_charisma {
            true => ((self.hero.level - pet.level).min(9) + 10, 20),
            false => (odds - pet.species.magic_resistance, odds),
        };
        let maddened = self.has(Intrinsic::Conflict) && dice.chance(swayed, odds);
        if self.differs.conflict_needs_charisma && self.has(Intrinsic::Conflict) && self.hero.form.is_some() {
            self.give_up("a form's charisma");
        }
        // Every square within the leash's slack is on a row, a column or a diagonal with the hero.
        let balks = self[id].traits.pet.skittish
            && !(self[id].blind || self.has(Intrinsic::Invisibility) || self.place.forbids_teleport());
        let reach = Patch::around(from, |to| {
            !balks && to.squared_distance(hero) <= SLACK && self.could_tread(id, to)
        });
        if reach.squares().any(|to| self.board.is_pinched(from, to)) {
            self.give_up("a diagonal squeeze");
        }
        // The odds that it settles on the hero's square: each later one draws it off one time in twelve.
        let (mut ways, mut total) = (0, 1);
        for to in SURVEY.map(|(x, y)| Square::new(from.x + x, from.y + y)) {
            let cell = self.board[to];
            match cell.occupant {
                _ if !reach.contains(to) || to == hero && !maddened => continue,
                Some(other) if self.dares(id, other) => {
                    return self.report.answer = Some(Answer::Attacks(self[other].key));
                }
                Some(_) => continue,
                None if to == hero => (ways, total) = (1, 1),
                None => (ways, total) = (11 * ways, 12 * total),
            }
            if cell.trap.is_some_and(|kind| self.dreads(id, kind)) && !self.hero.deaf {
                self.cry(id, Cry::Whimper);
            }
        }
        if ways > 0 && dice.chance(ways, total) {
            let message = Message::BreaksLoose(self.the(id), self.possessive_pronoun(id));
            self.say(message);
            self.unleash(id);
            self.report.answer = Some(Answer::AttacksHero);
            return;
        }
        match reach.only(|to| to != hero && self.board[to].occupant.is_none()) {
            free if from.squared_distance(hero) <= SLACK => self.amble(id, free.with_center(), dice),
            free if free.is_empty() => self.catch_up(id),
            free => self.amble(id, free, dice),
        }
    }

    #[inline]
    fn roams_plainly(&self, id: Id) -> bool {
        let pet = &self[id];
        let digs = pet.species.has(Flag::Tunnels) || pet.species.has(Flag::WallWalker);
        let tempted = self.board[pet.at].littered
            || digs && !Patch::around(pet.at, |square| self.board[square].terrain.is_rock()).is_empty();
        let distracted =
            pet.is_helpless() || pet.confused || pet.hidden || pet.has_amulet || pet.wielding.is_some();
        let tangled = self.engulfer.is_some() || self.holder == Some(id) || self.steed == Some(id);
        pet.leash.is_some() && !(tempted || distracted || tangled || pet.traits.pet.wayward)
    }

    #[inline]
    fn could_tread(&self, id: Id, to: Square) -> bool {
        let pet = &self[id];
        let hangs = !self.differs.clingers_keep_off_liquid
            && pet.species.has(Flag::Clings)
            && self.board[to].terrain == Terrain::Lava;
        (hangs || self.holds_up(id, to)) && (!pet.traits.orthogonal || to.x == pet.at.x || to.y == pet.at.y)
    }

    #[inline]
    fn dreads(&self, id: Id, kind: TrapKind) -> bool {
        let (species, in_sokoban) = (self[id].species, self.place.branch == Branch::Sokoban);
        if self.differs.airborne_skip_floor_traps
            && !in_sokoban
            && kind <= TrapKind::TrapDoor
            && species.has(Flag::Flies)
        {
            return false;
        }
        self[id].traits.pet.dreads.contains(kind) || in_sokoban && (kind.is_pit() || kind.is_hole())
    }

    fn dares(&mut self, id: Id, other: Id) -> bool {
        let (pet, foe) = (&self[id], &self[other]);
        let fifths = if self.differs.pets_dare_by_health { pet.hp * 5 / pet.max_hp } else { 4 };
        if foe.is_tame() || foe.level - pet.level > fifths - 3 {
            return false;
        }
        if foe.traits.flesh.petrifies {
            return !foe.peaceful && pet.species.resists.contains(Harm::Stoning);
        }
        let spared =
            pet.hp < pet.max_hp || foe.traits.pet.fit != Fit::Fits || foe.species.sound >= Sound::Leader;
        if foe.traits.pet.daunting || foe.peaceful && spared {
            self.give_up("whether a pet dares attack that");
        }
        true
    }

    fn amble(&mut self, id: Id, squares: Patch, dice: &mut (impl Dice + ?Sized)) {
        let mut items = self.floor.iter().filter(|lying| squares.contains(lying.at)).map(|lying| lying.item);
        let (item, others) = (items.next(), items.next().is_some());
        if self[id].marked || others || item.is_some_and(|item| !item.is_cursed() || squares.len() > 1) {
            return self.give_up("what turns on the square that the pet picks");
        }
        let (was_seen, to) = (self.sees(id), self.pick(Some(id), squares, dice));
        self.relocate(id, to);
        if let Some(item) = item.filter(|_| was_seen || self.sees(id)) {
            let verb = self[id].traits.gait.map_or("step", |gait| if gait == "fly" { "flie" } else { gait });
            let (pet, a) = (
                self.name(id, if self.differs.pets_step_onto_items { Article::Yours } else { Article::The }),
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

    fn catch_up(&mut self, id: Id) {
        let (from, hero) = (self[id].at, self.hero.at);
        let to = Square::new(from.x.clamp(hero.x - 1, hero.x + 1), from.y.clamp(hero.y - 1, hero.y + 1));
        if self.board[to].occupant.is_none() && self.holds_up(id, to) {
            self.relocate(id, to);
        } else if self[id].species.has(Flag::WallWalker) {
            self.give_up("where a wall-walker lands");
        }
    }
}
