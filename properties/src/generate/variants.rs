//! Scenes for the topics of the partial rulesets. A twist that leads out of a topic is dropped like any other.

use model::claims::Page;
use scene::*;

use super::parts::*;
use super::{Opening, Pick, Twist, ceiling, web};

/// A ruleset's openings for one page.
pub fn openings(page: Page, rules: Ruleset) -> Vec<&'static Opening> {
    let of_topic = |topic: &Topic| -> (Page, &'static [Opening]) {
        match topic.name {
            "webs" => (Page::Web, &web::OPENINGS[..4]),
            "avoiding-webs" => (Page::Web, &[AVOIDING]),
            "trappers" => (Page::Ceiling, &[TRAPPERS]),
            "collapse-trap" => (Page::Ceiling, &[COLLAPSE]),
            "scroll-of-earth" | "throwing-upward" | "ceiling-traps" => (Page::Ceiling, &[OUTDOORS]),
            "rope-golem" | "starting-leashes" | "pet-stores" => (Page::Leash, &[QUESTIONS]),
            "upgrading" => (Page::Leash, &[UPGRADING]),
            "minions" => (Page::Leash, &[MINIONS]),
            other => unreachable!("the topic {other} has no openings"),
        }
    };
    rules.topics().map(of_topic).filter(|(of, _)| *of == page).flat_map(|(_, openings)| openings).collect()
}

const SEEN: &[Twist] = &[|case, _| case.scene.traps.iter_mut().for_each(|trap| trap.seen = true)];

const AVOIDING: Opening = Opening {
    weight: 20,
    set_up: |pick| {
        let (mut scene, at, toward) = (room(), pick.near(CENTER, 2, 4), pick.compass());
        let peculiar = ["dust vortex", "fog cloud", "ghost", "water elemental", "cave spider"];
        let kind = if pick.one_in(2) { species(pick.of(peculiar)) } else { pick.of(&*ANY) };
        add_trap(&mut scene, TrapKind::Web, at.toward(toward));
        let who = add_monster(&mut scene, Monster::new(kind, at));
        Case::new(scene, Action::AvoidsWeb { who, toward })
    },
    twists: &[SEEN, web::TEMPER],
};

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
    twists: &[SENSES, web::TEMPER],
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
    twists: &[SEEN, ceiling::HEADGEAR, FRAILTY, MUDDLE],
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
    twists: &[ceiling::HEADGEAR, SENSES],
};

const QUESTIONS: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let kit = Action::StartingKit { role: pick.of(Role::ALL) };
        let others = [Action::RandomItem { from: Stock::PetStore }, Action::RopeGolemRemains {}];
        Case::new(Scene::default(), if pick.one_in(4) { pick.of(others) } else { kit })
    },
    twists: &[&[|_, _| {}]],
};

const UPGRADING: Opening = Opening {
    weight: 2,
    set_up: |pick| {
        let mut scene = room();
        carry(&mut scene, Item::new(Kind::PotionOfGainLevel).with(pick.beatitude()));
        let item = Item::new(pick.of([Kind::Leash, Kind::Saddle])).with(pick.beatitude());
        if pick.one_in(2) {
            let item = carry(&mut scene, item);
            return Case::new(scene, Action::Dip { item });
        }
        let dog =
            Monster { leash: Some(item.beatitude), ..Monster::new(species("dog"), pick.near(CENTER, 1, 2)) };
        let pet = add_monster(&mut scene, dog.tamed(5));
        Case::new(scene, Action::DipLeash { pet })
    },
    twists: &[CHARACTER, SENSES, &[|case, _| _ = carry(&mut case.scene, Item::new(Kind::Leash))]],
};

const MINIONS: Opening = Opening {
    weight: 2,
    set_up: minion,
    twists: &[NAMES, &[on_monster!(|monster, _| monster.asleep = true)]],
};

fn minion(pick: &mut Pick) -> Case {
    let (mut scene, toward) = (room(), pick.compass());
    scene.hero.alignment = pick.of(Alignment::ALL);
    let gift = Monster::new(species(pick.of(minions(scene.hero.alignment))), CENTER.toward(toward));
    add_monster(&mut scene, Monster { minion: true, ..gift.tamed(10) });
    let item = carry(&mut scene, Item::new(Kind::Leash).with(pick.beatitude()));
    Case::new(scene, Action::Apply { item, toward: Some(toward) })
}
