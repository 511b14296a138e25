//! Puts a scene into the game's memory.

mod hero;
mod monsters;
mod place;

use scene::{Item, Key, Kind, Scene, Square, Trait};

use super::boot::MARKER;
use super::level::{square_at, to_game, write_square};
use super::memory::{Ptr, allocate};
use super::tables::{artifact_name, item_row, species_named, species_number, tables};
use super::{codes, family};

pub use hero::{take_role, worked_out_ac};
pub use monsters::creature;
pub use place::floor_at;

/// Where the parts of a scene went.
#[derive(Default)]
pub struct Addresses {
    pub monsters: Vec<(Key, Ptr)>,
    pub items: Vec<(Item, Ptr)>,
    /// What the scene adds to the armour class that the game works out.
    pub ac_bonus: i32,
}

impl Addresses {
    pub fn monster(&self, key: Key) -> Option<Ptr> {
        self.monsters.iter().find(|(other, _)| *other == key).map(|&(_, monster)| monster)
    }

    pub fn key(&self, monster: Ptr) -> Option<Key> {
        self.monsters.iter().find(|(_, other)| *other == monster).map(|&(key, _)| key)
    }

    fn make(&mut self, wanted: Item) -> Ptr {
        let mut made = plain_item(wanted.kind);
        let is_artifact = wanted.kind.is(Trait::Artifact);
        if is_artifact {
            made = call!(oname(made, artifact_name(wanted.kind))).pointer();
        }
        match wanted.kind {
            Kind::LizardCorpse => _ = call!(set_corpsenm(made, species_number(species_named("lizard")))),
            Kind::Corpse => _ = call!(set_corpsenm(made, species_number(species_named("newt")))),
            Kind::SilverRing => {
                member!(item_row(member!(made, obj.otyp).get()), objclass.oc_material).set(constant!(SILVER))
            }
            _ => {}
        }
        member!(made, obj.quan).set(wanted.count);
        // Of the creature that a corpse or statue is of, only the weight counts.
        let is_a_likeness = matches!(wanted.kind, Kind::Corpse | Kind::Statue);
        member!(made, obj.owt).set(if is_a_likeness {
            wanted.weight(tables().rules)
        } else {
            call!(weight(made)).int()
        });
        let charged = wanted.kind.has_charges();
        member!(made, obj.spe).set(if charged && !wanted.empty { 5 } else { wanted.enchantment });
        if wanted.kind == Kind::SlimeMold {
            member!(made, obj.spe).set(var!(context.current_fruit).get());
        }
        // A known enchantment would be part of a weapon's or an armour's name.
        member!(made, obj.known).set(charged || is_artifact);
        member!(made, obj.dknown).set(true);
        member!(made, obj.rknown).set(true);
        member!(made, obj.nomerge).set(true);
        member!(made, obj.cursed).set(wanted.is_cursed());
        member!(made, obj.blessed).set(wanted.is_blessed());
        member!(made, obj.greased).set(wanted.greased);
        member!(made, obj.oerodeproof).set(wanted.proof);
        member!(made, obj.oeroded).set(wanted.rust.max(wanted.burn).max(wanted.cracks));
        member!(made, obj.oeroded2).set(wanted.corrosion.max(wanted.rot));
        self.items.push((wanted, made));
        made
    }

    fn give(&mut self, wanted: Item) -> Ptr {
        call!(addinv(self.make(wanted))).pointer()
    }
}

fn plain_item(kind: Kind) -> Ptr {
    let number = tables().kind(kind).expect("a scene with an item that the game lacks is declined");
    call!(mksobj(number, false, false)).pointer()
}

/// The game complains when a creature that shines has no light to take away. Every square is lit already, so giving one
/// to every creature needs no list of those that do.
fn light(creature: Ptr, at: Square) {
    let ([x, y], bearer) = (to_game(at), allocate(size_of::<u128>()));
    bearer.write(creature);
    call!(new_light_source(x, y, 1, constant!(LS_MONSTER), bearer));
}

/// Each item with its bit of `owornmask`. A second ring has the next one up.
pub fn worn_bits(wearing: &[Item]) -> impl Iterator<Item = (i64, Item)> {
    let mut taken = 0;
    wearing.iter().filter_map(move |&item| {
        let bit = codes::slot(item.kind.slot()?);
        let bit = if taken & bit == 0 { bit } else { bit << 1 };
        taken |= bit;
        Some((bit, item))
    })
}

pub fn stage(scene: &Scene) -> Addresses {
    let mut addresses = Addresses::default();
    place::level(&scene.place);
    hero::body(&scene.hero);
    family::current().flag_level(&scene.place);
    place::terrain(scene);
    for lying in &scene.floor {
        let ([x, y], item) = (to_game(lying.at), addresses.make(lying.item));
        call!(place_object(item, x, y));
    }
    // The game's list is built from its far end, and its pack from the near one.
    for (key, monster) in scene.monsters.iter().rev().filter(|(_, monster)| monster.is_present()) {
        let made = creature(monster, scene.hero.riding == Some(*key), &mut addresses);
        addresses.monsters.insert(0, (*key, made));
    }
    hero::equipment(scene, &mut addresses);
    hero::condition(&scene.hero, &addresses);
    addresses.ac_bonus = scene.hero.ac - worked_out_ac();
    call!(vision_reset());
    call!(vision_recalc(0));
    hero::finish_dressing(&addresses);
    // Putting on a ring of protection works the armour class out afresh.
    var!(u.uac).set(scene.hero.ac);
    var!(level.objlist).list().for_each(|item| _ = call!(map_object(item, false)));
    // These bring up to date what the game last told the hero, so that only news is told.
    call!(see_monsters());
    call!(encumber_msg());
    for (key, monster) in scene.present() {
        let made = addresses.monster(key).expect("it was made");
        let decoy = monster.at.neighbours().into_iter().find(|&square| square != scene.hero.at);
        let seems_at = decoy.filter(|_| monster.misled).unwrap_or(scene.hero.at);
        write_square([member!(made, monst.mux), member!(made, monst.muy)], to_game(seems_at));
        if monster.marked {
            member!(square_at(to_game(monster.at)), rm.glyph).set(*MARKER.wait());
        }
    }
    addresses
}
