//! Scenes for what the Ceiling page says of other versions and of variants.

use scene::*;

use super::scenes::HEADGEAR;
use crate::generate::Opening;
use crate::generate::parts::*;
use crate::pages::web::scenes::TEMPER;

pub const TOPICS: &[(&str, &[Opening])] = &[
    ("trappers", &[TRAPPERS]),
    ("collapse-trap", &[COLLAPSE]),
    ("scroll-of-earth", &[OUTDOORS]),
    ("throwing-upward", &[OUTDOORS]),
    ("ceiling-traps", &[OUTDOORS]),
];

const TRAPPERS: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (mut scene, side, trapper) = (room(), pick.below(8), species("trapper"));
        let (toward, back) = (Direction::COMPASS[side], Direction::COMPASS[7 - side]);
        let at = CENTER.toward(toward);
        let action = match pick.below(4) {
            0 => Action::Hide { who: Some(add_monster(&mut scene, Monster::new(trapper, at))) },
            1 => {
                add_monster(&mut scene, Monster { hidden: true, ..Monster::new(trapper, at) });
                Action::step(toward)
            }
            choice => {
                take_form(&mut scene, trapper);
                scene.hero.hidden = choice == 3 || pick.one_in(2);
                let who = Some(add_monster(&mut scene, Monster::new(pick.mostly(&ANY), at)));
                if choice == 3 { Action::Move { toward: back, who } } else { Action::Hide { who: None } }
            }
        };
        Case::new(scene, action)
    },
    twists: &[SENSES, TEMPER],
};

const COLLAPSE: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (mut scene, toward) = (room(), pick.compass());
        // The hero's shower can only be sampled, so it is the rarer.
        let from = if pick.one_in(8) { CENTER } else { pick.near(CENTER, 2, 5) };
        let mut monster = Monster::new(species(pick.of(["dog", "gnome"])), from);
        monster.knows.extend(pick.one_in(2).then_some(TrapKind::Collapse));
        let who = (from != CENTER).then(|| add_monster(&mut scene, monster));
        scene.hero.blind = who.is_some();
        add_trap(&mut scene, TrapKind::Collapse, from.toward(toward));
        Case::new(scene, Action::Move { toward, who })
    },
    twists: &[SEEN, HEADGEAR, FRAILTY, MUDDLE],
};

const OUTDOORS: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let mut scene = Scene::default();
        scene.hero.role = pick.of(Role::VANILLA);
        (scene.place.branch, scene.place.level) = if pick.one_in(3) {
            (Branch::Dungeons, pick.between(1, 10))
        } else {
            (Branch::Quest, pick.between(1, 5))
        };
        let missile = Item::new(pick.of([Kind::Dagger, Kind::LongSword, Kind::Rock, Kind::Leash]));
        let action = match pick.below(3) {
            0 => Action::Read {
                item: carry(&mut scene, Item::new(Kind::ScrollOfEarth).with(pick.beatitude())),
            },
            1 => Action::Throw { item: carry(&mut scene, missile), toward: Direction::Up },
            _ => Action::RandomTrap { kind: Some(pick.of([TrapKind::FallingRock, TrapKind::Rust])) },
        };
        Case::new(scene, action)
    },
    twists: &[HEADGEAR, SENSES],
};
