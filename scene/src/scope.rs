//! Scenes that the game can be in, but that turn on rules which none of the pages gives.

mod doors;
mod kit;
mod reach;

use crate::*;

/// Ways in which a ruleset differs only by running into a limit. No outcome shows them, so they are no [`Difference`].
impl Ruleset {
    /// Whether `#monster` hides a centipede or a scorpion under things, where 3.6.7 gives it no ability.
    #[inline]
    pub fn lets_concealers_hide(self) -> bool {
        self == Self::V5_0
    }

    /// Whether a cursed magic whistle may teleport the hero.
    #[inline]
    pub fn has_cursed_whistles_teleport(self) -> bool {
        self == Self::V5_0
    }

    /// Whether a teleport leaves the hero hidden if their form could hide on the square that they left.
    #[inline]
    pub fn hides_teleporters_by_the_old_square(self) -> bool {
        self != Self::V5_0
    }

    /// Whether a boulder on the hero's own square may stop a kick before it is aimed.
    #[inline]
    pub fn has_boulders_cramp_kicks(self) -> bool {
        self == Self::V5_0
    }

    /// Whether a pet purple worm may go for a shrieker that is a pet too.
    #[inline]
    pub fn lets_worms_hunt_pets(self) -> bool {
        self != Self::V5_0
    }

    /// Whether the quest's guardians turn on the hero when a trap of the hero's has angered their leader.
    #[inline]
    pub fn rallies_guardians_for_a_trap(self) -> bool {
        self == Self::V5_0
    }

    /// Whether a hallucinating hero is told of a monster with a random pronoun, even if it is unseen.
    #[inline]
    pub fn has_hallucinated_pronouns(self) -> bool {
        self == Self::V5_0
    }

    /// One attack in this many by a demon starts with a summons.
    #[inline]
    pub fn demons_summon_one_in(self, branch: Branch) -> i32 {
        match (self, branch) {
            (Self::V5_0, Branch::Gehennom) => 10,
            (Self::V5_0, _) => 16,
            _ => 13,
        }
    }
}

impl Sound {
    /// Whether it is not established that a pet attacks a peaceful monster with this voice.
    #[inline]
    pub fn may_be_spared(self) -> bool {
        use Sound::*;
        matches!(self, Leader | Nemesis | Guardian | Sell | Oracle | Priest | Spell | Were | Boast)
            || matches!(self, Bellow | Chirp | Moo | Trumpet | Orc | Groan)
    }
}

impl Scene {
    /// Whether the hero has an item, other than a leash in use.
    pub fn provides(&self, item: Item) -> bool {
        self.hero.inventory().any(|held| held == item)
    }

    /// An artifact that the scene has two of.
    fn second_artifact(&self) -> Option<Item> {
        let is_twice = |kind| self.items().filter(|other| other.kind == kind).count() > 1;
        self.items().find(|item| item.kind.is(Trait::Artifact) && is_twice(item.kind))
    }

    /// Refuses an action that cannot be taken now, or a scene that is outside what is established. It
    /// looks only at how things stand; a step may still run into something unsupported on its way.
    pub fn admit(&self, action: &Action) -> Result<(), Refusal> {
        self.objection(action)
            .or_else(|| self.gap_in_ruleset(action))
            .map_or(Ok(()), |limit| Err(limit.refusal()))
    }

    fn gap_in_ruleset(&self, action: &Action) -> Option<Unsupported> {
        let limit =
            if self.rules.is_complete() { Limit::ActionOfAnotherRuleset } else { Limit::OutsideTopics };
        (!self.is_established(action)).then(|| limit.of(self.rules))
    }

    fn is_established(&self, action: &Action) -> bool {
        let is_5_0 = self.rules == Ruleset::V5_0;
        match action {
            _ if !self.rules.is_complete() => {
                self.vocabulary(action) == 1 && self.rules.topics().any(|topic| (topic.admits)(self, action))
            }
            Action::Fight { .. }
            | Action::SpiderNest {}
            | Action::RopeGolemRemains {}
            | Action::PlaceWeb { bare: true, .. } => is_5_0,
            Action::Dip { .. }
            | Action::DipLeash { .. }
            | Action::AvoidsWeb { .. }
            | Action::RandomTrap { kind: Some(_) }
            | Action::RandomItem { from: Stock::PetStore } => false,
            _ => true,
        }
    }

    fn objection(&self, action: &Action) -> Option<Unsupported> {
        let hero = &self.hero;
        let is_absent = |key: &Key| !self.monsters.get(key).is_some_and(Monster::is_present);
        if hero.fate.is_some() {
            Some(Limit::HeroHasLeft.into())
        } else if let Some(key) = action.monster().filter(is_absent) {
            Some(Limit::MonsterHasLeft.of(key))
        } else if let Some(item) = action.item().filter(|&item| !self.provides(item)) {
            Some(Limit::ItemIsGone.of(item))
        } else if action.is_by_hero() && hero.frozen_turns > 0 {
            Some(Limit::HeroParalysed.into())
        } else if action.is_by_hero() && self.load_bears_on(action) {
            Some(Limit::HeroBurdened.into())
        } else if self.place.special == Some(Special::Rogue) && self.looks_at_a_far_monster(action) {
            Some(Limit::RogueLevelSight.into())
        } else if let Some(artifact) = self.second_artifact() {
            Some(Limit::SecondArtifact.of(artifact))
        } else if let Some(limit) = hero.is_hallucinating().then(|| self.random_words(action)).flatten() {
            Some(limit.into())
        } else {
            self.monsters
                .values()
                .find_map(|monster| self.objection_to(monster, action).or_else(|| self.out_of_place(monster)))
                .or_else(|| self.objection_to_floor(action))
                .or_else(|| self.objection_to_kit(action))
                .or_else(|| self.objection_to_doors(action))
                .or_else(|| self.side_effect(action))
        }
    }

    /// What the action would tell a hallucinating hero in random words.
    fn random_words(&self, action: &Action) -> Option<Limit> {
        let (is_5_0, deals) = (self.rules == Ruleset::V5_0, |harm| self.cast().any(|body| body.deals(harm)));
        let may_meet_trap = self.hero.stuck_turns == 0 && self.traps.iter().any(|trap| trap.seen);
        match action {
            Action::Touch { .. } if deals(Harm::Acid) => Some(Limit::HallucinatedAcid),
            _ if !is_5_0 => None,
            Action::Touch { .. } if deals(Harm::Wrap) => Some(Limit::HallucinatedWrap),
            Action::Move { who: None, .. } if may_meet_trap => Some(Limit::HallucinatedTraps),
            Action::Untrap { .. } => Some(Limit::HallucinatedTraps),
            Action::Zap { item, .. } if item.kind == Kind::WandOfFire => Some(Limit::HallucinatedBolt),
            _ => None,
        }
    }

    fn objection_to(&self, monster: &Monster, action: &Action) -> Option<Unsupported> {
        let may_transform =
            || action.verb() == Verb::Polymorph || self.cast().any(|body| body.deals(Harm::Sliming));
        let (species, has_title) = (monster.species, monster.species.has(Flag::Adventurer));
        if has_title && monster.level != i32::from(species.level) {
            Some(Limit::AdventurerLevel.of(species))
        } else if has_title && monster.name.is_some() {
            Some(Limit::AdventurerNamed.of(species))
        } else if has_title && self.place.branch.is_plane() {
            Some(Limit::AdventurerOnPlane.of(species))
        } else if let Some(item) = monster.wielding.filter(|item| item.kind.class() != Class::Weapon) {
            Some(Limit::MonsterWieldsOddity.of(item))
        } else if !monster.wearing.is_empty() && self.map.at(monster.at) == Terrain::Lava {
            Some(Limit::GearInLava.of(species))
        } else if monster.cancelled && species.has(Flag::Shapeshifter) && may_transform() {
            Some(Limit::CancelledShapeshifter.of(species))
        } else {
            None
        }
    }

    /// Whether the hero may know of a monster without seeing it, at some distance.
    pub fn may_sense(&self, monster: &Monster) -> bool {
        let hero = &self.hero;
        let is_telepathic =
            hero.is_blind() && self.has(Intrinsic::Telepathy) || self.range_of_telepathy().is_some();
        is_telepathic && !monster.species.has(Flag::Mindless)
            || (hero.holds(Kind::Sting) || self.has_power(Power::WarningOfOrcs))
                && monster.species.has(Flag::Orc)
            || self.has_power(Power::WarningOfElves) && monster.species.has(Flag::Elf)
            || matches!(self.body().symbol, 'V' | 'w')
    }

    /// A monster in a state that the game would have put right.
    fn out_of_place(&self, monster: &Monster) -> Option<Unsupported> {
        let hero = &self.hero;
        let may_be_sensed = || self.may_sense(monster);
        let is_unseen_by = |monster: &Monster| {
            self.has(Intrinsic::Invisibility) && !monster.species.has(Flag::SeesInvisible)
        };
        let may_be_in_view = || {
            let is_veiled = monster.hidden || monster.invisible && !self.has(Intrinsic::SeeInvisible);
            let has_line = self.view().is_in_view(hero.at, monster.at);
            !hero.is_blind() && hero.engulfed_by.is_none() && has_line && (!is_veiled || may_be_sensed())
        };
        let holds_unseen = |trap: Trap| {
            !trap.seen && (trap.kind.is_pit() || matches!(trap.kind, TrapKind::Web | TrapKind::Bear))
        };
        let limit = if !monster.is_present() {
            return None;
        } else if monster.trapped && self.trap_at(monster.at).is_some_and(holds_unseen) && may_be_in_view() {
            Limit::TrapInPlainView
        } else if monster.marked && (may_be_in_view() || may_be_sensed() || monster.at == hero.at) {
            Limit::MarkInPlainView
        } else if monster.misled
            && !monster.blind
            && !is_unseen_by(monster)
            && !self.has_power(Power::Displacement)
        {
            Limit::MisledSeesHero
        } else {
            return None;
        };
        Some(limit.of(monster.species))
    }

    /// Whether the action may take a rider onto a polymorph trap.
    fn rides_onto_polymorph_trap(&self, action: &Action) -> bool {
        let hero = &self.hero;
        let Some(steed) = hero.riding.map(|key| &self.monsters[&key]) else { return false };
        let is_trapped = |at| self.trap_at(at).is_some_and(|trap| trap.kind == TrapKind::Polymorph);
        match *action {
            Action::Move { who: None, toward } if hero.stuck_turns == 0 && !steed.is_helpless() => {
                let may_stray = hero.confused || hero.is_stunned();
                is_trapped(hero.at.toward(toward))
                    || may_stray && hero.at.neighbours().into_iter().any(is_trapped)
            }
            Action::Teleport { by, to } => {
                let is_tethered =
                    steed.has_amulet || self.present().any(|(_, pet)| pet.leash == Some(Beatitude::Cursed));
                is_trapped(to) && !(is_tethered && matches!(by, Teleport::Command | Teleport::Trap))
            }
            _ => false,
        }
    }

    /// What else the game would do in the course of the action.
    fn side_effect(&self, action: &Action) -> Option<Unsupported> {
        let (hero, is_5_0) = (&self.hero, self.rules == Ruleset::V5_0);
        let pets = || self.present().map(|(_, monster)| monster).filter(|monster| monster.is_tame());
        let calls_pets = matches!(action, Action::Apply { item, .. } if matches!(item.kind, Kind::MagicWhistle | Kind::EucalyptusLeaf));
        let (applies, limit) = match *action {
            _ if !is_5_0 && self.rides_onto_polymorph_trap(action) => {
                (true, Limit::RiderOnPolymorphTrap.into())
            }
            _ if self.place.is_bottom()
                && self.traps.iter().any(|trap| trap.kind.is_hole() && self.reaches(action, trap.at)) =>
            {
                (true, Limit::CastleTrapDoor.into())
            }
            _ if calls_pets => {
                let around = hero.at.neighbours();
                let free =
                    around.iter().filter(|&&at| self.map.at(at).is_open() && self.monster_at(at).is_none());
                let cramped =
                    free.count() < pets().count() && around.iter().any(|&at| self.map.at(at).is_rock());
                (is_5_0 && cramped, Limit::PetLandingOutOfSight.into())
            }
            Action::Apply { item, .. } => {
                (hero.wielding == Some(item) && hero.carrying.contains(&item), Limit::AmbiguousItem.of(item))
            }
            Action::Move { who: None, .. } if is_5_0 && self.body().is_any(&["hezrou", "steam vortex"]) => {
                (self.present().next().is_some(), Limit::CloudBehind.into())
            }
            Action::Teleport { to, .. } => {
                let may_stay = |pet: &Monster| pet.leash.is_some() && pet.marked && pet.at.steps_to(to) <= 2;
                let (_, pet) = self.present().find(|(_, pet)| may_stay(pet))?;
                (true, Limit::PetMarked.of(pet.species))
            }
            Action::Quaff { item } if item.kind.class() != Class::Potion => (true, Limit::OtherItem.of(item)),
            Action::Zap { item, .. } if item.kind.class() != Class::Wand => (true, Limit::OtherItem.of(item)),
            Action::Spin {} if self.trap_at(hero.at).is_some_and(|trap| trap.kind == TrapKind::Statue) => {
                (true, Limit::SpinningOnStatueTrap.into())
            }
            Action::Engulf { who } => {
                let Monster { species, level, .. } = self.monsters[&who];
                let may_be_swallowed = species.deals(Harm::Digestion) && self.body().size < Size::Huge;
                (is_5_0 && level == 0 && may_be_swallowed, Limit::DigesterOfLevelZero.of(species))
            }
            Action::Touch { .. } => (
                self.cast().any(|body| body.has(Flag::Adventurer))
                    && self.cast().any(|body| body.deals(Harm::DrainLife) || body.deals(Harm::Death)),
                Limit::AdventurerDrained.into(),
            ),
            Action::Untrap { .. } => (
                hero.riding.is_some() && matches!(self.place.branch, Branch::Air | Branch::Water),
                Limit::RiderUntrapsWithoutGround.into(),
            ),
            Action::Spin {} | Action::Hide { who: None } => {
                let steed = self.monsters[&hero.riding?].species;
                (is_5_0 && steed.attack(Method::Breath).is_some(), Limit::SteedBreathes.of(steed))
            }
            Action::Move { who: None, .. } => (
                is_5_0 && pets().any(|pet| pet.hidden) && self.traps.iter().any(|trap| trap.kind.is_hole()),
                Limit::HiddenPetFollows.into(),
            ),
            Action::Kick { .. } => {
                (hero.stuck_to.is_some() && self.place.branch == Branch::Sokoban, Limit::KickWhileHeld.into())
            }
            Action::Quaff { .. } => (
                self.place.branch == Branch::Ludios && self.map.at(hero.at) == Terrain::Upstairs,
                Limit::LudiosStairs.into(),
            ),
            Action::Read { .. } => (
                is_5_0
                    && self.present().any(|(_, monster)| monster.hidden && monster.at.steps_to(hero.at) <= 1),
                Limit::EarthNearHider.into(),
            ),
            _ => return None,
        };
        applies.then_some(limit)
    }
}
