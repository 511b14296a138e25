//! Converts between scenes and the engine's own state. Everything that allocates is here.

use scene::{Abilities, Action, Dice, HERO, Key, Map, Outcome, Refusal, Rules, Scene};

use crate::board::{Board, Id};
use crate::hero::Body;
use crate::traits;
use crate::world::{Creature, Report, World};

impl World {
    /// Loads a scene, which must be valid.
    pub fn new(scene: &Scene) -> Self {
        let id = |key: Option<Key>| key.and_then(|key| scene.monsters.keys().position(|&other| other == key));
        let id = |key| id(key).map(|index| index as Id);
        let creature = |(&key, state): (_, &scene::Monster)| Creature {
            key,
            traits: traits::of(state.species),
            state: state.clone(),
        };
        let mut hero = scene.hero.clone();
        let mut world = Self {
            rules: scene.rules,
            differs: scene.rules.differences(),
            map: scene.map.clone(),
            place: scene.place,
            board: Board::new(scene),
            floor: scene.floor.clone(),
            body: Body::new(scene),
            pack: std::mem::take(&mut hero.carrying).into_iter().collect(),
            steed: id(hero.riding),
            holder: id(hero.stuck_to),
            engulfer: id(hero.engulfed_by),
            viewpoint: hero.at,
            hero,
            creatures: scene.monsters.iter().map(creature).collect(),
            leashed: 0,
            report: Report::default(),
        };
        for (id, creature) in (0..).zip(&world.creatures).filter(|(_, creature)| creature.is_present()) {
            world.leashed |= u64::from(creature.leash.is_some()) << id;
            if world.steed != Some(id) {
                world.board[creature.at].occupant = Some(id);
            }
        }
        world
    }

    /// How things stand now.
    pub fn scene(&self) -> Scene {
        let key = |id: Option<Id>| id.map(|id| self[id].key);
        let mut hero = self.hero.clone();
        hero.carrying = self.pack.to_vec();
        (hero.riding, hero.stuck_to, hero.engulfed_by) =
            (key(self.steed), key(self.holder), key(self.engulfer));
        let mut scene = Scene {
            rules: self.rules,
            map: self.terrain(),
            place: self.place,
            hero,
            monsters: Default::default(),
            traps: self.board.traps().collect(),
            floor: self.floor.clone(),
        };
        scene.monsters.extend(self.creatures.iter().map(|creature| (creature.key, creature.state.clone())));
        scene.tidy();
        scene
    }

    /// Only a throne ever changes, and most maps have none to lose.
    fn terrain(&self) -> Map {
        match self.board.is_altered {
            true => Map::new(self.map.width(), self.map.height(), |square| self.board[square].terrain),
            false => self.map.clone(),
        }
    }

    /// The last step in the shape that subjects are compared in.
    pub fn outcome(&self) -> Outcome {
        let placed = self.report.placed.iter();
        Outcome {
            messages: self.messages().iter().map(|message| self.text(message)).collect(),
            time_passed: self.time_passed(),
            answer: self.answer().map(|answer| answer.to_string()),
            allowed: placed
                .map(|(who, patch)| (who.map_or(HERO, |id| self[id].key), patch.squares().collect()))
                .collect(),
            scene: self.scene(),
        }
    }
}

/// The engine as a subject.
#[derive(Default)]
pub struct Engine {
    /// Every roll path of a step starts alike, so the last start is kept loaded.
    loaded: Option<(Scene, Action, World)>,
}

impl Rules for Engine {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let mut world = match &mut self.loaded {
            Some((before, doing, world)) if doing == action && before == scene => world.clone(),
            stale => {
                scene.admit(action)?;
                stale.insert((scene.clone(), *action, World::new(scene))).2.clone()
            }
        };
        world.step(*action, dice).map_err(|unsupported| Refusal::Unsupported(unsupported.to_string()))?;
        Ok(world.outcome())
    }

    fn abilities(&self) -> Abilities {
        Abilities::in_every_ruleset()
    }
}
