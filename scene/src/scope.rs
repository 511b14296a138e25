//! Scenes that the game can be in, but that turn on rules which none of the pages gives.

use crate::*;

const TITLES: &str = "an adventurer's title is known only unnamed, at its base level";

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
        if hero.fate.is_some() {
            Some("the hero has left the scene")
        } else if matches!(actor, Some(None)) {
            Some("that monster has left the scene")
        } else if action.item().is_some_and(|item| !self.provides(item)) {
            Some("the hero no longer has that item")
        } else if action.is_by_hero() && hero.frozen_turns > 0 {
            Some("a paralysed hero cannot act")
        } else if action.is_by_hero() && self.is_burdened() {
            Some("the effects of a heavy load are on no page")
        } else if self.place.special == Some(Special::Rogue) && !self.monsters.is_empty() {
            Some("sight differs on the Rogue level")
        } else if hero.holds(Kind::Sting) && self.floor.iter().any(|lying| lying.item.kind == Kind::Sting) {
            Some("there is only one Sting")
        } else if hero.is_hallucinating() && self.has_random_words(action) {
            Some("a hallucinating hero is told that in random words")
        } else {
            self.monsters
                .values()
                .find_map(|monster| self.objection_to(monster, action))
                .or_else(|| self.side_effect(action))
        }
    }

    fn has_random_words(&self, action: &Action) -> bool {
        let (is_5_0, deals) = (self.rules == Ruleset::V5_0, |harm| self.cast().any(|body| body.deals(harm)));
        match action {
            Action::Touch { .. } => deals(Harm::Acid) || is_5_0 && deals(Harm::Wrap),
            Action::Move { who: None, .. } => {
                is_5_0 && self.hero.stuck_turns == 0 && self.traps.iter().any(|trap| trap.seen)
            }
            Action::Zap { item, .. } => is_5_0 && item.kind == Kind::WandOfFire,
            Action::Untrap { .. } => is_5_0,
            _ => false,
        }
    }

    fn objection_to(&self, monster: &Monster, action: &Action) -> Option<&'static str> {
        let may_transform =
            || action.verb() == Verb::Polymorph || self.cast().any(|body| body.deals(Harm::Sliming));
        let retitled = || {
            monster.level != i32::from(monster.species.level)
                || monster.name.is_some()
                || self.place.branch.is_plane()
        };
        if monster.species.has(Flag::Adventurer) && retitled() {
            Some(TITLES)
        } else if monster.wielding.is_some_and(|item| !item.kind.is_weapon()) {
            Some("what a monster does with an item other than a weapon is on no page")
        } else if !monster.wearing.is_empty() && self.map.at(monster.at) == Terrain::Lava {
            Some("what lava does to a monster's gear is on no page")
        } else if monster.cancelled && monster.species.has(Flag::Shapeshifter) && may_transform() {
            Some("what a change of shape does to a cancelled shapeshifter is on no page")
        } else {
            None
        }
    }

    /// What else the game would do in the course of the action.
    fn side_effect(&self, action: &Action) -> Option<&'static str> {
        let (hero, is_5_0) = (&self.hero, self.rules == Ruleset::V5_0);
        let pets = || self.present().map(|(_, monster)| monster).filter(|monster| monster.is_tame());
        let calls_pets = matches!(action, Action::Apply { item, .. } if matches!(item.kind, Kind::MagicWhistle | Kind::EucalyptusLeaf));
        let (applies, reason) = match *action {
            _ if (calls_pets || action.verb() == Verb::Teleport)
                && pets().count() > 1
                && pets().any(|pet| pet.marked) =>
            {
                (true, "which pet lands on a marked square is on no page")
            }
            _ if calls_pets => {
                let around = hero.at.neighbours();
                let free =
                    around.iter().filter(|&&at| self.map.at(at).is_open() && self.monster_at(at).is_none());
                let cramped =
                    free.count() < pets().count() && around.iter().any(|&at| self.map.at(at).is_rock());
                (is_5_0 && cramped, "whether a pet lands in sight is on no page")
            }
            Action::Apply { item, .. } => (
                hero.wielding == Some(item) && hero.carrying.contains(&item),
                "the hero has two such items, and either may be meant",
            ),
            Action::Touch { .. } => (
                self.cast().any(|body| body.has(Flag::Adventurer))
                    && self.cast().any(|body| body.deals(Harm::DrainLife) || body.deals(Harm::Death)),
                TITLES,
            ),
            Action::Roam { .. } if self.floor.iter().any(|lying| lying.item.kind.has_charges()) => {
                (true, "the full name of an item with charges is on no page")
            }
            Action::Roam { who } => {
                let (at, in_range) = (self.monsters[&who].at, |at: Square| at.squared_distance(hero.at) <= 4);
                let has_a_way = at.neighbours().iter().any(|&to| in_range(to) && !self.map.at(to).is_rock());
                (
                    !in_range(at) && has_a_way && self.map.line_of_sight(at, hero.at) != Some(true),
                    "where a pet heads when it cannot see the hero is on no page",
                )
            }
            Action::Untrap { .. } => (
                hero.riding.is_some() && matches!(self.place.branch, Branch::Air | Branch::Water),
                "falling from the saddle on that Plane is on no page",
            ),
            Action::Spin {} | Action::Hide { who: None } => (
                is_5_0
                    && hero
                        .riding
                        .is_some_and(|steed| self.monsters[&steed].species.attack(Method::Breath).is_some()),
                "#monster makes that steed breathe",
            ),
            Action::Move { who: None, .. } => (
                is_5_0 && pets().any(|pet| pet.hidden) && self.traps.iter().any(|trap| trap.kind.is_hole()),
                "whether a hidden pet stays hidden as it follows is on no page",
            ),
            Action::Kick { .. } => (
                hero.stuck_to.is_some() && self.place.branch == Branch::Sokoban,
                "falling out of a grip is on no page",
            ),
            Action::Quaff { .. } => (
                self.place.branch == Branch::Ludios && self.map.at(hero.at) == Terrain::Upstairs,
                "Fort Ludios has no stairs",
            ),
            Action::Read { .. } => (
                is_5_0
                    && self.present().any(|(_, monster)| monster.hidden && monster.at.steps_to(hero.at) <= 1),
                "what falling rock does to a hider is on no page",
            ),
            _ => return None,
        };
        applies.then_some(reason)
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
