//! How far a step's rules look, so that what lies elsewhere on a level is no reason to refuse it.

use crate::*;

impl Scene {
    /// Whether a creature may step, land or fight on this square in the course of the action.
    pub(super) fn reaches(&self, action: &Action, at: Square) -> bool {
        let (hero, aim) = (&self.hero, action.aim(self));
        let actor = action.monster().map_or(hero.at, |key| self.monsters[&key].at);
        let radius = match *action {
            Action::Touch { .. } | Action::Move { who: Some(_), .. } if !hero.hidden => 0,
            Action::Move { who: None, .. } => {
                let lurks =
                    |(_, monster): (Key, &Monster)| monster.hidden && monster.at.steps_to(hero.at) <= 1;
                // A hider lands next to the hero, as long as the square that the hero leaves will do.
                let spread =
                    self.present().any(lurks).then(|| 1 + i32::from(self.map.at(hero.at).is_liquid()));
                spread.unwrap_or(0) + i32::from(hero.confused || hero.is_stunned())
            }
            Action::Roam { .. } | Action::Untrap { .. } | Action::Fight { .. } => 1,
            Action::Zap { .. } | Action::Throw { .. } | Action::Read { .. } => return true,
            Action::Apply { item, .. } if item.kind == Kind::DrumOfEarthquake => return true,
            _ => 2,
        };
        // A rider may fall off, and a pet may be fetched before the hero drops through the floor.
        let may_scatter =
            hero.riding.is_some() || self.trap_at(aim).is_some_and(|trap| trap.kind != TrapKind::Web);
        let radius = if may_scatter { radius + 2 } else { radius };
        let landing = if let Action::Teleport { to, .. } = *action { to } else { aim };
        [hero.at, actor, aim, landing].into_iter().any(|center| center.steps_to(at) <= radius)
    }

    /// Whether the step may turn on seeing a monster that is not next to the hero.
    pub(super) fn looks_at_a_far_monster(&self, action: &Action) -> bool {
        let is_at_hand = matches!(
            action,
            Action::Touch { who: Some(_), toward: None }
                | Action::Move { who: None, .. }
                | Action::Untrap { .. }
        );
        // No step from this near strains a leash.
        let is_slack = |pet: &Monster| {
            let meets_trap = self.trap_at(action.aim(self)).is_some_and(|trap| trap.kind != TrapKind::Web);
            pet.at.steps_to(self.hero.at) <= 2
                && !(meets_trap || self.hero.confused || self.hero.is_stunned())
        };
        let matters = |monster: &Monster| {
            monster.trapped || monster.marked || monster.leash.is_some() && !is_slack(monster)
        };
        !self.monsters.is_empty()
            && (!is_at_hand || self.hero.riding.is_some() || self.monsters.values().any(matters))
    }

    /// A boulder or a scroll of scare monster that may keep a monster off a square.
    pub(super) fn objection_to_floor(&self, action: &Action) -> Option<Unsupported> {
        self.present().next()?;
        // Whether a monster that shares a boulder's square is in view is not established.
        let is_met = |at| {
            self.reaches(action, at)
                || self.present().any(|(_, monster)| {
                    monster.at == at && (monster.is_tame() || monster.trapped || monster.marked)
                })
        };
        let scares =
            |lying: &Lying| lying.item.kind == Kind::ScrollOfScareMonster && self.reaches(action, lying.at);
        if self.boulders().any(is_met) {
            Some(Limit::BoulderAmongMonsters.into())
        } else {
            self.floor.iter().any(scares).then(|| Limit::ScareMonster.into())
        }
    }
}
