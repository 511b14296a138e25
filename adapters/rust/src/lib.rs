//! A very small port of NetHack 3.6.7: webs, leashes and a lich's touch. It knows nothing of what checks it.

use std::collections::{HashMap, HashSet};

/// NetHack's dice. With `#[track_caller]`, an implementation can tell which of the game's lines is rolling.
pub trait Rng {
    /// From 0 to `limit - 1`.
    #[track_caller]
    fn rn2(&mut self, limit: i32) -> i32;

    /// From 1 to `sides`.
    #[track_caller]
    fn rnd(&mut self, sides: i32) -> i32 {
        self.rn2(sides) + 1
    }

    /// The total of `count` dice.
    #[track_caller]
    fn d(&mut self, count: i32, sides: i32) -> i32 {
        (0..count).map(|_| self.rnd(sides)).sum()
    }
}

/// The generator for play, which is linear congruential. Any number will do as its seed.
pub struct Lcg(pub u64);

impl Rng for Lcg {
    fn rn2(&mut self, limit: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as i32 % limit
    }
}

/// A column and a row.
pub type Spot = (i32, i32);

const COLUMNS: i32 = 78;
const ROWS: i32 = 21;

/// The square of the straight-line distance.
fn squared(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

/// A kind of monster.
pub struct Species {
    /// What it is called.
    pub name: &'static str,
    level: i32,
    /// Its growl, yelp and whimper, as far as it has them.
    cries: &'static [&'static str],
    breathes: bool,
    /// The dice of its cold touch.
    cold: Option<(i32, i32)>,
}

/// Every kind of monster.
pub const SPECIES: &[Species] = &[
    Species::animal("little dog", 2, &["growls!", "yelps!", "whines."]),
    Species::animal("kitten", 2, &["hisses!", "yowls!", "whimpers."]),
    Species::animal("pony", 3, &["neighs!"]),
    Species::lich("lich", 11, (1, 10)),
    Species::lich("demilich", 14, (3, 4)),
];

impl Species {
    const fn animal(name: &'static str, level: i32, cries: &'static [&'static str]) -> Self {
        Self { name, level, cries, breathes: true, cold: None }
    }

    const fn lich(name: &'static str, level: i32, cold: (i32, i32)) -> Self {
        Self { name, level, cries: &["screams!"], breathes: false, cold: Some(cold) }
    }
}

/// A monster. It is dead once it has no hit points, and a pet while it has tameness.
#[expect(missing_docs, reason = "the fields are NetHack's own words")]
pub struct Monster {
    pub species: &'static Species,
    pub at: Spot,
    pub level: i32,
    pub hp: i32,
    pub tameness: i32,
    pub asleep: bool,
}

/// A leash in the pack.
pub struct Leash {
    /// -1 if it is cursed, 1 if it is blessed, and otherwise 0.
    pub blessing: i8,
    /// Which of the game's monsters wears it.
    pub pet: Option<usize>,
}

/// The hero.
#[expect(missing_docs, reason = "the fields are NetHack's own words")]
pub struct Hero {
    pub at: Spot,
    pub hp: i32,
    pub ac: i32,
    /// 18/01 counts as 19, 18/** as 118, and 19 as 119.
    pub strength: u8,
    pub resists_cold: bool,
    /// The struggles that it will take to get out of a web.
    pub stuck: i32,
    pub leashes: Vec<Leash>,
}

/// A game in progress. Each of the hero's commands returns whether it took time.
pub struct Game {
    /// The source of all its chance.
    pub rng: Box<dyn Rng>,
    /// The squares that can be walked on.
    pub floor: HashSet<Spot>,
    /// Each web, and whether the hero has seen it.
    pub webs: HashMap<Spot, bool>,
    /// The monsters, living and dead.
    pub monsters: Vec<Monster>,
    /// The hero.
    pub hero: Hero,
    /// The messages so far.
    pub log: Vec<String>,
}

impl Game {
    /// The hero steps, or struggles in a web.
    pub fn walk(&mut self, (dx, dy): Spot) -> bool {
        let from = self.hero.at;
        let to = (from.0 + dx, from.1 + dy);
        // A step off the level's edge wastes the move, and is not even a struggle.
        if to.0 >= COLUMNS || !(0..ROWS).contains(&to.1) {
            return true;
        }
        if self.hero.stuck > 0 {
            self.hero.stuck -= 1;
            self.say(if self.hero.stuck > 0 {
                "You are stuck to the web."
            } else {
                "You disentangle yourself."
            });
            return true;
        }
        if !self.floor.contains(&to) || self.monster_at(to).is_some() {
            return false;
        }
        self.hero.at = to;
        (0..self.hero.leashes.len()).for_each(|leash| self.strain(leash, from));
        self.meet_any_web();
        true
    }

    /// The hero holds out a free leash that has this blessing.
    pub fn apply_leash(&mut self, blessing: i8, (dx, dy): Spot) -> bool {
        let is_wanted = |leash: &Leash| leash.pet.is_none() && leash.blessing == blessing;
        let Some(leash) = self.hero.leashes.iter().position(is_wanted) else {
            self.say("You don't have that object.");
            return false;
        };
        let leashed: Vec<usize> = self.hero.leashes.iter().filter_map(|leash| leash.pet).collect();
        if leashed.len() >= 2 {
            self.say("You cannot leash any more pets.");
            return false;
        }
        if (dx, dy) == (0, 0) {
            self.say("Leash yourself?  Very funny...");
            return false;
        }
        let Some(index) = self.monster_at((self.hero.at.0 + dx, self.hero.at.1 + dy)) else {
            self.say("There is no creature there.");
            return true;
        };
        let monster = &mut self.monsters[index];
        let name = monster.species.name;
        if monster.tameness == 0 {
            self.say(format!("The {name} cannot be leashed!"));
        } else if leashed.contains(&index) {
            self.say(format!("This {name} is already leashed."));
        } else {
            monster.asleep = false;
            self.hero.leashes[leash].pet = Some(index);
            self.say(format!("You slip the leash around your {name}."));
        }
        true
    }

    /// A monster reaches for the hero, if it has a cold touch.
    pub fn touch(&mut self, monster: usize) {
        let Monster { species: &Species { name, cold, .. }, level, .. } = self.monsters[monster];
        let (Some((count, sides)), ac) = (cold, self.hero.ac) else { return };
        let target = (10 + level + if ac < 0 { -self.rng.rnd(-ac) } else { ac }).max(1);
        let die = self.rng.rnd(20);
        if die >= target {
            return self.say(format!("The {name} {}misses!", if die == target { "just " } else { "" }));
        }
        self.say(format!("The {name} touches you!"));
        self.say("You're covered in frost!");
        if self.hero.resists_cold {
            return self.say("The frost doesn't seem cold!");
        }
        let damage = self.rng.d(count, sides) - if ac < 0 { self.rng.rnd(-ac) } else { 0 };
        self.hero.hp -= damage.max(1);
        if self.hero.hp <= 0 {
            self.say("You die...");
        }
    }

    fn meet_any_web(&mut self) {
        let Some(seen) = self.webs.get_mut(&self.hero.at) else { return };
        if *seen && self.rng.rn2(5) == 0 {
            return self.say("You escape a web.");
        }
        *seen = true;
        self.say("You stumble into a spider web!");
        let (least, most) = match self.hero.strength {
            ..=3 => (6, 11),
            4..=5 => (4, 9),
            6..=8 => (4, 7),
            9..=11 => (2, 5),
            12..=14 => (2, 3),
            15..=17 => (1, 2),
            18..=68 => (1, 1),
            69.. => {
                self.webs.remove(&self.hero.at);
                return self.say("You tear through a web!");
            }
        };
        self.hero.stuck = least + self.rng.rn2(most - least + 1);
    }

    /// Only a step away from the pet strains its leash, however far off it is.
    fn strain(&mut self, leash: usize, from: Spot) {
        let Leash { blessing, pet: Some(index) } = self.hero.leashes[leash] else { return };
        let (to, pet) = (self.hero.at, &mut self.monsters[index]);
        let steps = (to.0 - pet.at.0).abs().max((to.1 - pet.at.1).abs());
        if steps < 4 || squared(to, pet.at) <= squared(from, pet.at) {
            return;
        }
        if blessing < 0 && pet.species.breathes {
            pet.hp -= if steps < 6 { self.rng.rnd(2) } else { pet.hp };
            self.choke(leash, index);
        } else if steps < 6 {
            self.say("You pull on the leash.");
            self.cry(index);
        } else {
            self.log.push(format!("The {}'s leash snaps loose!", pet.species.name));
            self.hero.leashes[leash].pet = None;
        }
    }

    fn choke(&mut self, leash: usize, pet: usize) {
        let pet = &mut self.monsters[pet];
        let name = pet.species.name;
        if pet.hp > 0 {
            pet.tameness -= i32::from(self.rng.rn2(pet.tameness) > 0);
            self.say(format!("The {name} is choked by the leash!"));
        } else {
            self.hero.leashes[leash].pet = None;
            self.say(format!("Your leash chokes the {name} to death!"));
            self.say("You hear the rumble of distant thunder...");
        }
    }

    /// A growl carries furthest, and a whimper least.
    fn cry(&mut self, pet: usize) {
        let Monster { species, at, asleep: false, .. } = self.monsters[pet] else { return };
        let cry = self.rng.rn2(3) as usize;
        let Some(words) = species.cries.get(cry) else { return };
        self.say(format!("The {} {words}", species.name));
        for monster in &mut self.monsters {
            monster.asleep &= squared(monster.at, at) >= species.level * [18, 12, 6][cry];
        }
    }

    fn monster_at(&self, spot: Spot) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.hp > 0 && monster.at == spot)
    }

    fn say(&mut self, message: impl Into<String>) {
        self.log.push(message.into());
    }
}
