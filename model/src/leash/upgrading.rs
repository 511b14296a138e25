//! SLASH'EM's upgrading, which turns a leash into a saddle and back.

use scene::{Item, Key, Kind};

use super::release;
use crate::claims::leash::UPGRADING;
use crate::game::items;
use crate::turn::Turn;

/// The game goes on to list the new item by its letter in the pack, which a scene does not have.
pub fn dip(turn: &mut Turn, item: Item) {
    turn.cite(UPGRADING);
    items::use_up(turn, item);
    turn.hero.carrying.retain(|held| held.kind != Kind::PotionOfGainLevel);
    let kind = if item.kind == Kind::Leash { Kind::Saddle } else { Kind::Leash };
    turn.hero.carrying.push(Item { kind, ..item });
    turn.say("Hmm!  You don't recall dipping that into the potion.");
}

/// It comes off without a word, even if it is cursed.
pub fn dip_attached(turn: &mut Turn, pet: Key) {
    let beatitude = turn.monsters[&pet].leash.expect("the scene admitted the action");
    turn.cite(UPGRADING);
    release(turn, pet);
    dip(turn, Item::new(Kind::Leash).with(beatitude));
}
