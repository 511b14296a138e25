//! Scenes that the game can be in, but that turn on rules which none of the pages gives.

use crate::*;

impl Scene {
    /// Whether the hero has an item, other than a leash in use.
    pub fn provides(&self, item: Item) -> bool {
        self.hero.inventory().any(|held| held == item)
    }

    /// What the hero holds, and what monsters wear.
    fn items(&self) -> impl Iterator<Item = Item> {
        self.hero.inventory().chain(self.monsters.values().flat_map(|monster| &monster.wearing).copied())
    }

    /// Refuses an action that cannot be taken now, or a scene that is outside what is established. It
    /// looks only at how things stand; a step may still run into something unsupported on its way.
    pub fn admit(&self, action: &Action) -> Result<(), Refusal> {
        if let Some(reason) = self.objection(action) {
            return Err(Refusal::Unsupported(reason.to_owned()));
        }
        if self.is_established(action) {
            return Ok(());
        }
        let topics: Vec<&str> = self.rules.topics().map(|topic| topic.name).collect();
        Err(Refusal::Unsupported(match self.rules.is_complete() {
            true => format!("that is established only for other rulesets than {}", self.rules),
            false => format!("{} has only plain scenes of: {}", self.rules, topics.join(", ")),
        }))
    }

    fn is_established(&self, action: &Action) -> bool {
        let is_5_0 = self.rules == Ruleset::V5_0;
        if !is_5_0 && self.items().any(|item| item.kind == Kind::HelmOfBrilliance) {
            return false;
        }
        match action {
            _ if !self.rules.is_complete() => self.rules.topics().any(|topic| (topic.admits)(self, action)),
            Action::SpiderNest {} | Action::RopeGolemRemains {} | Action::PlaceWeb { bare: true, .. } => {
                is_5_0
            }
            Action::Dip { .. }
            | Action::DipLeash { .. }
            | Action::AvoidsWeb { .. }
            | Action::RandomTrap { kind: Some(_) }
            | Action::RandomItem { from: Stock::PetStore } => false,
            _ => true,
        }
    }

    fn objection(&self, action: &Action) -> Option<&'static str> {
        let hero = &self.hero;
        let actor =
            action.monster().map(|key| self.monsters.get(&key).filter(|monster| monster.is_present()));
        let ranked = |monster: &Monster| {
            monster.species.has(Flag::Adventurer)
                && (monster.level != i32::from(monster.species.level)
                    || monster.name.is_some()
                    || self.place.branch.is_plane())
        };
        let may_lose_rank = action.verb() == Verb::Touch
            && self.monsters.values().any(|monster| monster.species.has(Flag::Adventurer))
            && self.cast().any(|body| body.deals(Harm::DrainLife) || body.deals(Harm::Death));
        let names_a_trap = match action {
            Action::Move { who: None, .. } => {
                hero.stuck_turns == 0 && self.traps.iter().any(|trap| trap.seen)
            }
            _ => action.verb() == Verb::Untrap,
        };
        [
            (
                self.rules == Ruleset::V5_0 && hero.is_hallucinating() && names_a_trap,
                "a hallucinating hero sees traps under random names",
            ),
            (hero.fate.is_some(), "the hero has left the scene"),
            (matches!(actor, Some(None)), "that monster has left the scene"),
            (action.item().is_some_and(|item| !self.provides(item)), "the hero no longer has that item"),
            (action.is_by_hero() && hero.frozen_turns > 0, "a paralysed hero cannot act"),
            (action.is_by_hero() && self.is_burdened(), "the effects of a heavy load are on no page"),
            (
                self.place.special == Some(Special::Rogue) && !self.monsters.is_empty(),
                "sight differs on the Rogue level",
            ),
            (
                self.monsters.values().any(ranked) || may_lose_rank,
                "an adventurer's title is known only unnamed, at its base level",
            ),
        ]
        .into_iter()
        .find_map(|(applies, reason)| applies.then_some(reason))
    }

    /// Whether the hero may be carrying more than they can bear, at a Constitution of 18. It leaves out the
    /// help of wings, steeds and strong forms, so it errs toward yes.
    pub fn is_burdened(&self) -> bool {
        let leashes = self.monsters.values().filter(|pet| pet.leash.is_some()).map(|_| Kind::Leash);
        let kinds = self.hero.inventory().map(|item| item.kind).chain(leashes);
        let load: i32 = kinds.map(|kind| kind.facts().weight).sum();
        let human = 25 * (i32::from(self.hero.strength.rank().min(18)) + 18) + 50;
        let capacity = match self.hero.form {
            None => human,
            Some(form) if form.weight == 0 => human * (form.size as i32).min(2) / 2,
            Some(form) => human * form.weight.min(1450) / 1450,
        };
        // The game counts a body with no capacity at all as overloaded by any item.
        load > capacity || load > 0 && capacity <= 1
    }
}
