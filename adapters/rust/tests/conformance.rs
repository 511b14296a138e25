//! The port agrees with NetHack. Its adapter sets a scene up, calls the game, and reads it back.

use example_port::{Game, Hero, Leash, Monster, Rng, SPECIES, Spot};
use touchstone::scene::*;
use touchstone::{Check, DiceHandle, Port, WithHandle};

#[test]
fn agrees_with_nethack() {
    Check::default().assert(|| WithHandle::new(Adapter));
}

/// Stands in for the game's generator.
struct CheckedRng(DiceHandle);

impl Rng for CheckedRng {
    fn rn2(&mut self, limit: i32) -> i32 {
        self.0.rn2(limit)
    }

    // As one roll, 3d4 has 10 paths to follow and not 64.
    fn d(&mut self, count: i32, sides: i32) -> i32 {
        self.0.d(count, sides)
    }
}

struct Adapter;

impl Port for Adapter {
    /// No scene is drawn outside this. What it lacks is what would bear on its rules, or be changed by them.
    fn abilities(&self) -> Abilities {
        let fields = |owner, names: &'static str| names.split(' ').map(move |name| format!("{owner}{name}"));
        let hero = "luck record kills frozen_turns blind deaf confused stunned hallucinating fumbling \
            levitating hidden wielding riding stuck_to engulfed_by";
        let monster = "name saddled trapped frozen_turns invisible marked hidden blind cancelled misled";
        let lacks = fields("", "place floor traps.*.yours").chain(fields("hero.", hero));
        let species = SPECIES.iter().map(|ours| Species::named(Ruleset::V3_6_7, ours.name).unwrap());
        Abilities {
            rules: Some(Ruleset::V3_6_7.into()),
            actions: Some([Verb::Move, Verb::Apply, Verb::Touch].into()),
            parts: vec![
                ActionPart { who: Some(Party::Hero), ..ActionPart::of(Verb::Move) },
                ActionPart { item: Some(Kind::Leash), ..ActionPart::of(Verb::Apply) },
                ActionPart {
                    who: Some(Party::Monster),
                    on: Some(Party::Hero),
                    ..ActionPart::of(Verb::Touch)
                },
            ],
            only: Things {
                species: Some(species.collect()),
                items: Some(vec![Kind::Leash]),
                traps: Some(vec![TrapKind::Web]),
                intrinsics: Some(vec![Intrinsic::ColdResistance]),
                forms: Some(vec![]),
                terrain: Some(vec![]),
                ..Things::default()
            },
            lacks: lacks.chain(fields("monsters.*.", monster)).collect(),
            ..Abilities::default()
        }
    }

    fn step(&mut self, scene: &Scene, action: &Action, dice: &DiceHandle) -> Result<Outcome, Refusal> {
        // No declaration rules out a wall in the middle of a room, so those scenes are declined.
        if action.verb() == Verb::Move && may_hide_a_pet(scene) {
            return Err(Refusal::Unsupported("line of sight is not ported".into()));
        }
        if action.verb() == Verb::Move && scene.monster_at(action.aim(scene)).is_some() {
            return Err(Refusal::Unsupported("swapping places is not ported".into()));
        }
        let mut game = set_up(scene, dice.clone());
        let time_passed = perform(&mut game, scene, action);
        Ok(Outcome { time_passed, ..read_back(game, scene) })
    }
}

/// Whether a wall may hide a leashed pet, which the messages would then call "it".
fn may_hide_a_pet(scene: &Scene) -> bool {
    let (hero, mut walls) = (scene.hero.at, scene.map.squares().filter(|&at| scene.map.at(at).is_rock()));
    let pets = || scene.monsters.values().filter(|monster| monster.leash.is_some()).map(|pet| pet.at);
    let is_between = |a: i8, middle, b| (a.min(b)..=a.max(b)).contains(&middle);
    walls.any(|wall| pets().any(|pet| is_between(hero.x, wall.x, pet.x) && is_between(hero.y, wall.y, pet.y)))
}

fn spot(square: Square) -> Spot {
    (square.x.into(), square.y.into())
}

fn square((x, y): Spot) -> Square {
    Square::new(x as i8, y as i8)
}

fn blessing(beatitude: Beatitude) -> i8 {
    i8::from(beatitude == Beatitude::Blessed) - i8::from(beatitude == Beatitude::Cursed)
}

fn set_up(Scene { map, hero, monsters, traps, .. }: &Scene, dice: DiceHandle) -> Game {
    // A scene has a leash in use as a field of its pet, and this game has it in the pack.
    let free = hero.carrying.iter().map(|item| Leash { blessing: blessing(item.beatitude), pet: None });
    let worn = (monsters.values().enumerate())
        .filter_map(|(index, pet)| Some(Leash { blessing: blessing(pet.leash?), pet: Some(index) }));
    let monsters = monsters.values().map(|monster| Monster {
        species: SPECIES.iter().find(|ours| monster.species.is(ours.name)).expect("no other is declared"),
        at: spot(monster.at),
        level: monster.level,
        hp: monster.hp,
        tameness: monster.tameness,
        asleep: monster.asleep,
    });
    Game {
        rng: Box::new(CheckedRng(dice)),
        floor: map.squares().filter(|&at| map.at(at) == Terrain::Floor).map(spot).collect(),
        webs: traps.iter().map(|web| (spot(web.at), web.seen)).collect(),
        monsters: monsters.collect(),
        hero: Hero {
            at: spot(hero.at),
            hp: hero.hp,
            ac: hero.ac,
            strength: hero.strength.rank(),
            resists_cold: hero.intrinsics.contains(Intrinsic::ColdResistance),
            stuck: hero.stuck_turns,
            leashes: worn.chain(free).collect(),
        },
        log: Vec::new(),
    }
}

/// Gives whether time passed.
fn perform(game: &mut Game, scene: &Scene, action: &Action) -> bool {
    let (dx, dy) = action.direction().map_or((0, 0), Direction::offset);
    match *action {
        Action::Move { .. } => game.walk((dx.into(), dy.into())),
        Action::Apply { item, .. } => game.apply_leash(blessing(item.beatitude), (dx.into(), dy.into())),
        Action::Touch { who: Some(who), .. } => {
            game.touch(scene.monsters.range(..who).count());
            true
        }
        _ => unreachable!("nothing else is declared"),
    }
}

/// The scene, with all the state that the game can change.
fn read_back(Game { hero, monsters, webs, log, .. }: Game, before: &Scene) -> Outcome {
    let health = |hp: i32| (hp.max(0), (hp <= 0).then_some(Fate::Dead));
    let beatitude = |leash: &Leash| {
        [Beatitude::Cursed, Beatitude::Uncursed, Beatitude::Blessed][(leash.blessing + 1) as usize]
    };
    let mut scene = before.clone();
    (scene.hero.at, scene.hero.stuck_turns) = (square(hero.at), hero.stuck);
    (scene.hero.hp, scene.hero.fate) = health(hero.hp);
    let free = hero.leashes.iter().filter(|leash| leash.pet.is_none());
    scene.hero.carrying = free.map(|leash| Item::new(Kind::Leash).with(beatitude(leash))).collect();
    for (index, (monster, ours)) in scene.monsters.values_mut().zip(monsters).enumerate() {
        (monster.hp, monster.fate) = health(ours.hp);
        (monster.tameness, monster.asleep) = (ours.tameness, ours.asleep);
        monster.leash = hero.leashes.iter().find(|leash| leash.pet == Some(index)).map(beatitude);
    }
    scene.traps =
        webs.into_iter().map(|(at, seen)| Trap { seen, ..Trap::new(TrapKind::Web, square(at)) }).collect();
    Outcome { messages: log, ..Outcome::new(scene) }
}
