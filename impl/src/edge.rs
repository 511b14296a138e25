//! Converts between scenes and the engine's own state. Everything that allocates is here.

use scene::{Abilities, Action, Dice, HERO, Key, Map, Monster, Outcome, Refusal, Rules, Scene, Unsupported};

use crate::board::Board;
use crate::creature::{Belongings, Creatures};
use crate::hero::Body;
use crate::id::{Id, Ids};
use crate::watched::Watched;
use crate::world::{Report, World};

impl World {
    /// Loads a scene, which must be valid.
    pub fn new(scene: &Scene) -> Self {
        let mut ids = [None; 128];
        scene.monsters.keys().enumerate().for_each(|(index, &key)| ids[key as usize] = Some(Id::at(index)));
        let id = |key: Option<Key>| ids[key? as usize];
        let mut hero = scene.hero.clone();
        let mut world = Self {
            rules: scene.rules,
            differs: scene.rules.differences(),
            map: scene.map.clone(),
            view: Some(scene.view()).filter(|view| !view.is_one_room()),
            place: scene.place,
            board: Board::new(scene),
            floor: scene.floor.clone(),
            fallen: Default::default(),
            body: Body::new(scene),
            max_hp: Watched::new(std::mem::take(&mut hero.max_hp)),
            pack: std::mem::take(&mut hero.carrying).into_iter().collect(),
            steed: id(hero.riding),
            holder: id(hero.stuck_to),
            engulfer: id(hero.engulfed_by),
            viewpoint: hero.at,
            hero,
            creatures: Creatures::of(scene),
            belongings: Vec::with_capacity(scene.monsters.len()),
            ids,
            present: Ids::default(),
            leashed: Ids::default(),
            unrevealed: Ids::default(),
            report: Report::default(),
        };
        for (index, (&key, monster)) in scene.monsters.iter().enumerate() {
            world.belongings.push(Belongings {
                key,
                name: monster.name.clone(),
                wearing: monster.wearing.clone(),
            });
            world.admit(Id::at(index), monster);
        }
        world.update_perceptions();
        world
    }

    fn admit(&mut self, id: Id, monster: &Monster) {
        if monster.is_present() {
            self.present.insert(id);
            if monster.marked || monster.trapped && !self.board[monster.at].seen() {
                self.unrevealed.insert(id);
            }
            if monster.leash.is_some() {
                self.leashed.insert(id);
            }
            if self.steed != Some(id) {
                self.board[monster.at].occupant = Some(id);
            }
        }
    }

    /// How things stand now.
    pub fn scene(&self) -> Scene {
        let key = |id: Option<Id>| id.map(|id| self.belongings[id.index()].key);
        let mut hero = self.hero.clone();
        (hero.max_hp, hero.carrying) = (self.max_hp.into_inner(), self.pack.to_vec());
        (hero.riding, hero.stuck_to, hero.engulfed_by) =
            (key(self.steed), key(self.holder), key(self.engulfer));
        let mut scene = Scene {
            rules: self.rules,
            map: self.terrain(),
            place: self.place,
            hero,
            monsters: Default::default(),
            traps: Vec::new(),
            floor: self.lying().copied().collect(),
        };
        // This runs as two plain loops, where `collect` would resume them for each trap.
        self.board.traps().for_each(|trap| scene.traps.push(trap));
        let monsters = self.belongings.iter().enumerate();
        scene
            .monsters
            .extend(monsters.map(|(index, owned)| (owned.key, self[Id::at(index)].monster(owned.clone()))));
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
        let placed = self.report.placed.iter().map(|id| (self.belongings[id.index()].key, self[id].allowed));
        let placed = placed.chain(self.report.hero_allowed.map(|allowed| (HERO, allowed)));
        Outcome {
            messages: self.messages().iter().map(|message| self.text(message)).collect(),
            time_passed: self.time_passed(),
            answer: self.answer().map(|answer| answer.to_string()),
            allowed: placed.map(|(who, allowed)| (who, allowed.squares().collect())).collect(),
            open: self.open().clone(),
            scene: self.scene(),
        }
    }
}

/// The engine as a subject.
#[derive(Default)]
pub struct Engine {
    /// Every roll path of a step starts alike, so the last start is kept loaded.
    loaded: Option<Box<Loaded>>,
}

struct Loaded {
    scene: Scene,
    action: Action,
    start: World,
    stepped: World,
}

impl Engine {
    /// A world at the start of this step.
    fn start(&mut self, scene: &Scene, action: &Action) -> Result<&mut World, Refusal> {
        if !self.loaded.as_ref().is_some_and(|loaded| loaded.action == *action && loaded.scene == *scene) {
            scene.admit(action)?;
            self.load(scene, *action);
        }
        let Loaded { start, stepped, .. } = &mut **self.loaded.as_mut().expect("a scene is loaded");
        stepped.clone_from(start);
        Ok(stepped)
    }

    /// A world is large, so the last scene's are used again, and the stack frame that holds one is kept out of line.
    #[inline(never)]
    fn load(&mut self, scene: &Scene, action: Action) {
        let (start, scene) = (World::new(scene), scene.clone());
        match &mut self.loaded {
            Some(loaded) => {
                loaded.start.clone_from(&start);
                (loaded.scene, loaded.action) = (scene, action);
            }
            None => self.loaded = Some(Box::new(Loaded { scene, action, stepped: start.clone(), start })),
        }
    }
}

impl Rules for Engine {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let world = self.start(scene, action)?;
        world.step(*action, dice).map_err(Unsupported::refusal)?;
        Ok(world.outcome())
    }

    fn step_without_max_hp(
        &mut self,
        scene: &Scene,
        action: &Action,
        dice: &mut dyn Dice,
    ) -> Option<Outcome> {
        // Whether a partial ruleset covers a scene may turn on it.
        let world = self.start(scene, action).ok().filter(|_| scene.rules.is_complete())?;
        world.max_hp.ignore();
        world.step(*action, dice).ok()?;
        (!world.max_hp.was_looked_at()).then(|| world.outcome())
    }

    fn abilities(&self) -> Abilities {
        Abilities::in_every_ruleset()
    }
}
