//! Scenes for what the Leash page says of other versions and of variants.

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick};

pub const TOPICS: &[(&str, &[Opening])] = &[
    ("rope-golem", &[QUESTIONS]),
    ("starting-leashes", &[QUESTIONS]),
    ("pet-stores", &[QUESTIONS]),
    ("upgrading", &[UPGRADING]),
    ("minions", &[MINIONS]),
];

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
