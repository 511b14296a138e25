//! Which words a scene uses, so that a subject is sent none that were added after it was written.

use crate::{Action, Intrinsic, Item, Kind, Ruleset, Scene, Verb};

/// The latest vocabulary. `docs/protocol.md` says what each has.
pub const VOCABULARY: u32 = 2;

impl Intrinsic {
    /// Those of the first [vocabulary](VOCABULARY).
    pub const FIRST: &[Self] = Self::ALL.split_at(Self::TeleportControl as usize + 1).0;
}

impl Item {
    /// Whether the first vocabulary has every word of its name.
    pub fn is_of_the_first_vocabulary(self, rules: Ruleset) -> bool {
        let Self { kind, beatitude, greased, rust, corrosion, proof, empty, .. } = self;
        self == Self { beatitude, greased, rust, corrosion, proof, empty, ..Self::new(kind) }
            && kind <= Kind::Boulder
            && (kind != Kind::HelmOfBrilliance || rules == Ruleset::V5_0)
    }
}

impl Scene {
    /// The earliest vocabulary that it and an action can be written in.
    pub fn vocabulary(&self, action: &Action) -> u32 {
        let mut worn = self.monsters.values().flat_map(|monster| &monster.wearing).chain(&self.hero.wearing);
        let is_first = action.verb() != Verb::Fight
            && self.hero.race.is_human()
            && !self.map.has_doors()
            && self.hero.intrinsics.iter().all(|intrinsic| Intrinsic::FIRST.contains(&intrinsic))
            && self.items().all(|item| item.is_of_the_first_vocabulary(self.rules))
            && worn.all(|item| item.kind != Kind::AmuletOfYendor);
        if is_first { 1 } else { VOCABULARY }
    }
}
