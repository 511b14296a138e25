//! Monsters dying, being saved, and counting against the hero.

use scene::{Alignment, Dice, Fate, Flag, Intrinsic, Kind, Limit, Sound, Species};

use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::world::World;

impl World {
    /// A death at the hero's hands, with all that it costs apart from conduct. False if it is saved.
    pub(crate) fn kill_by_hero_uncounted(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let dead = self.monster_dies(id, true, dice);
        if dead {
            self.apply_kill_penalties(id, dice);
        } else if !self.sees_square_of(id) {
            self.say(Message::MaybeNot);
        }
        dead
    }

    /// The same, with conduct.
    pub(crate) fn kill_by_hero(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        self.hero.kills += 1;
        self.kill_by_hero_uncounted(id, dice)
    }

    /// The same again, announced.
    pub(crate) fn announce_and_kill(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let victim = self.name_or_it(id, if self[id].is_tame() { Article::Victim } else { Article::The });
        self.say(Message::YouKill(if self[id].traits.living { "kill" } else { "destroy" }, victim));
        self.kill_by_hero(id, dice);
    }

    /// Damage that is not the hero's doing.
    #[inline]
    pub(crate) fn damage_monster(&mut self, id: Id, damage: i32, dice: &mut (impl Dice + ?Sized)) {
        self.rely_on_hp_of(id);
        self[id].hp -= damage;
        if self[id].hp > 0 {
            return;
        }
        let (watched, end) =
            (self.sees_square_of(id), if self[id].traits.living { "killed" } else { "destroyed" });
        if watched {
            self.say_of(id, |who| Message::Killed(who, end));
        }
        if self.monster_dies(id, false, dice) && !watched && self[id].is_tame() {
            self.say(Message::Feeling("sad"));
        }
    }

    /// False if an amulet saves it.
    pub(crate) fn monster_dies(
        &mut self,
        id: Id,
        blames_hero: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> bool {
        let amulet =
            self.belongings[id.index()].wearing.iter().position(|item| item.kind == Kind::AmuletOfLifeSaving);
        if self.steed == Some(id) {
            self.leave_open(Limit::SteedDies);
        }
        if amulet.is_some() && self[id].species.symbol == 'V' {
            self.leave_open(Limit::VampireLifeSaving);
        }
        if self[id].species.sound == Sound::Nemesis {
            self.leave_open(Limit::NemesisDies);
        }
        if let Some(amulet) = amulet.filter(|_| self[id].traits.living) {
            self.belongings[id.index()].wearing.remove(amulet);
            self.save_life(id, blames_hero, dice);
            return false;
        }
        self.unleash(id);
        if self.holder == Some(id) {
            self.part_from(id, dice);
        }
        self.leave_open(Limit::Remains);
        if self.board[self[id].at].terrain.is_liquid() || self[id].at == self.hero.at {
            self.leave_open(Limit::RemainsSink);
        }
        if let Some(limit) = self[id].traits.limit_on_death {
            self.leave_open(limit);
        }
        let body = &mut self[id];
        (body.hp, body.max_hp, body.trapped) = (0, body.max_hp.max(0), false);
        (body.wielding, body.has_amulet) = (None, false);
        self.belongings[id.index()].wearing.clear();
        self.remove_monster(id, Fate::Dead);
        self.report.killed.insert(id);
        true
    }

    /// It and the hero come unstuck.
    pub(crate) fn part_from(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        self.holder = None;
        if self[id].traits.touch.pauses && self[id].grace_turns == 0 {
            self[id].grace_turns = 1 + dice.below(2) as i32;
        }
    }

    /// Takes it off the board, and its mark off the hero's map. Nobody leaves the level in hiding.
    #[inline]
    pub(crate) fn remove_monster(&mut self, id: Id, fate: Fate) {
        self.take_off_board(id, fate);
        self[id].marked = false;
        self[id].hidden &= fate == Fate::Caught || fate == Fate::Dead && !self.differs.the_dead_do_not_hide;
    }

    #[inline]
    pub(crate) fn take_off_board(&mut self, id: Id, fate: Fate) {
        let at = self[id].at;
        self.board[at].occupant.take_if(|occupant| *occupant == id);
        self[id].fate = Some(fate);
        self.present.remove(id);
        self.leashed.remove(id);
    }

    fn save_life(&mut self, id: Id, blames_hero: bool, dice: &mut (impl Dice + ?Sized)) {
        let watched = self.sees_square_of(id);
        if watched {
            let who = self.the(id);
            self.say(Message::ButWait);
            self.say(Message::MedallionGlows(who.possessive()));
            if self.sees(id) {
                self.say(Message::Revives(
                    who,
                    if self[id].traits.bursts { "reconstitutes" } else { "looks much better" },
                ));
            }
            self.say(Message::MedallionCrumbles);
        }
        let full = match self[id].max_hp {
            most if self.differs.saved_lives_have_a_minimum => most.max(1 + self[id].level.max(9)),
            most @ 1.. => most,
            _ => 10,
        };
        (self[id].hp, self[id].max_hp, self[id].frozen_turns) = (full, full, 0);
        if self[id].is_tame() {
            self.make_pet_wary(id, blames_hero || self[id].abuse >= 3, watched, dice);
        }
    }

    /// A pet that has been through death decides what it now thinks of the hero.
    fn make_pet_wary(&mut self, id: Id, resentful: bool, watched: bool, dice: &mut (impl Dice + ?Sized)) {
        if self[id].starving {
            self.leave_open(Limit::StarvingPetSaved);
        }
        let pet = &mut self[id];
        let abuse = std::mem::take(&mut pet.abuse);
        pet.eating = false;
        pet.tameness = if resentful { 0 } else { dice.below(pet.tameness as u32 + 1) as i32 };
        if pet.tameness > 0 {
            return;
        }
        let calm = if resentful { dice.chance(i32::from(abuse <= 9), abuse + 1) } else { dice.one_in(2) };
        (pet.peaceful, pet.provoked) = (calm, !calm);
        let who = self.the(id);
        if resentful && watched {
            self.say(match self[id].species.has(Flag::Eyeless) {
                false => Message::WontLook(
                    who,
                    if calm { "seems unable" } else { "refuses" },
                    &self.body.species.facts().eye,
                ),
                true => Message::AvoidsGaze(who),
            });
        }
        if self.spots(id) {
            self.say(if calm { Message::NoLongerTame(who) } else { Message::Feral(who) });
        }
        self.slip_leash(id);
    }

    fn apply_kill_penalties(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (victim, alignment) = (&self[id], self.hero.alignment);
        let (species, tame, peaceful) = (victim.species, victim.is_tame(), victim.peaceful);
        let record_for_kill = victim.traits.record_for_kill[(alignment.sign() + 1) as usize]
            [usize::from(peaceful || victim.provoked)];
        let fair_game = record_for_kill > 0
            || species.has(Flag::AlwaysHostile)
            || species.has(Flag::Adventurer)
            || self.differs.plain_humans_are_fair_game && species == Species::human(self.rules);
        if alignment != Alignment::Chaotic && species.has(Flag::Human) && !fair_game {
            self.say(Message::Murderer);
            self.spend_luck(2);
            self.hero.intrinsics.remove(Intrinsic::Telepathy);
            self.body.telepathic = self.body.mind_range >= 0
                || self.hero.form.is_some_and(|form| form.confers(Intrinsic::Telepathy));
            self.update_perceptions();
        }
        self.spend_luck(i32::from(tame || peaceful && dice.one_in(2)));
        if species.has(Flag::LikesGems)
            && species.symbol == 'u'
            && alignment.sign() == species.alignment.signum()
        {
            self.say(Message::Guilty);
            self.spend_luck(5);
        }
        self.hero.record += record_for_kill - 5 * i32::from(peaceful) - 10 * i32::from(tame);
        if self.hero.level != 30 {
            self.leave_open(Limit::LevelGained);
        }
        if species.sound == Sound::Guardian {
            self.leave_open(Limit::QuestKill);
        } else if tame {
            self.hear(if self.body.hallucinating { Message::Applause } else { Message::Thunder });
        }
    }
}
