//! Leaving fields open.

use scene::{Fate, Limit};

use crate::id::Id;
use crate::world::World;

impl World {
    #[inline(always)]
    pub(crate) fn is_all_open(&self) -> bool {
        self.report.vouched.is_some() && self.report.open.is_everything()
    }

    pub(crate) fn leave_open(&mut self, limit: Limit) {
        self.add_gap(limit, None);
    }

    pub(crate) fn leave_open_for(&mut self, id: Id, limit: Limit) {
        self.add_gap(limit, Some(id));
    }

    #[inline(never)]
    fn add_gap(&mut self, limit: Limit, who: Option<Id>) {
        let report = &mut self.report;
        report.open.add(limit, who.map(|id| self.belongings[id.index()].key));
        if report.vouched.is_none() && (limit.opens()[0] == "messages" || report.open.is_everything()) {
            report.vouched = Some(report.messages.len() as u8);
        }
    }

    /// What follows turns on one of the hero's fields. Every limit that opens such a field opens the messages too.
    #[inline(always)]
    pub(crate) fn rely_on(&mut self, field: &str) {
        if self.report.vouched.is_some() && self.report.open.covers(field) {
            self.leave_open(Limit::OpenFieldMatters);
        }
    }

    /// The same for a monster's hit points.
    #[inline(always)]
    pub(crate) fn rely_on_hp_of(&mut self, id: Id) {
        if self.report.vouched.is_some() && self.report.open.is_about(self.belongings[id.index()].key) {
            self.rely_on_field_of(id);
        }
    }

    #[cold]
    fn rely_on_field_of(&mut self, id: Id) {
        let mut name = *b"monsters.?.hp";
        name[9] = self.belongings[id.index()].key as u8;
        self.rely_on(str::from_utf8(&name).expect("a key is a letter"));
    }

    #[cold]
    pub(crate) fn leave_the_end_open(&mut self) {
        match self.hero.fate {
            Some(Fate::Transformed) => self.leave_open(Limit::HeroChangesForm),
            Some(Fate::Caught) => self.leave_open(Limit::HeroIsCaught),
            _ => {}
        }
        if let Some(id) = self.report.transformed {
            self.leave_open_for(id, Limit::NewShape);
        }
    }

    /// A trap, water or lava has it.
    pub(crate) fn catch_monster(&mut self, id: Id) {
        self.remove_monster(id, Fate::Caught);
        self.leave_open_for(id, Limit::MonsterIsCaught);
    }
}
