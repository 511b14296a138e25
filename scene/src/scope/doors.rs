//! Doors that a step may open, break or be changed by in a way that no page gives.

use crate::*;

impl Scene {
    pub(super) fn objection_to_doors(&self, action: &Action) -> Option<Unsupported> {
        (self.map.has_doors() && self.may_meet_a_door(action)).then(|| Limit::DoorInTheWay.into())
    }

    fn may_meet_a_door(&self, action: &Action) -> bool {
        let (hero, map, aim) = (&self.hero, &self.map, action.aim(self));
        let is_closed = |at: Square| map.at(at) == Terrain::ClosedDoor;
        let is_door = |at: Square| map.at(at).is_door();
        let is_beside =
            |at: Square, test: &dyn Fn(Square) -> bool| test(at) || at.neighbours().into_iter().any(test);
        let may_stray = hero.confused || hero.is_stunned();
        // It may be put down in a closed door.
        let oozes = |(key, monster): (Key, &Monster)| {
            let may_move = monster.is_tame() || monster.hidden || action.monster() == Some(key);
            may_move && monster.species.has(Flag::Amorphous) && (action.verb() != Verb::Touch || hero.hidden)
        };
        if self.present().any(oozes) && map.squares().any(|at| is_closed(at) && at.steps_to(hero.at) <= 3) {
            return true;
        }
        match *action {
            Action::Move { who: None, .. } => is_closed(aim) || may_stray && is_beside(hero.at, &is_closed),
            Action::Move { who: Some(key), .. } => {
                let monster = &self.monsters[&key];
                is_closed(aim)
                    || map.cuts_a_doorway(monster.at, aim)
                    || monster.species.symbol == 's' && is_beside(aim, &is_door)
            }
            Action::Roam { who } => {
                let species = self.monsters[&who].species;
                let gets_by =
                    !species.has(Flag::Handless) && species.size > Size::Tiny || species.has(Flag::Amorphous);
                gets_by && is_beside(aim, &is_closed)
            }
            Action::Untrap { .. } => {
                map.cuts_a_doorway(hero.at, aim)
                    || is_door(aim)
                    || (may_stray || hero.riding.is_some()) && is_beside(hero.at, &is_door)
            }
            Action::Burn { .. } => is_closed(aim),
            Action::Zap { item, .. } if item.kind == Kind::WandOfFire => map.squares().any(is_closed),
            Action::Apply { item, .. } if item.kind == Kind::DrumOfEarthquake => true,
            Action::Kick { .. } | Action::Read { .. } => is_beside(hero.at, &is_door),
            Action::Spin {} | Action::Throw { toward: Direction::Up, .. } | Action::Hide { .. } => {
                is_door(hero.at) || is_door(aim)
            }
            _ => false,
        }
    }
}
