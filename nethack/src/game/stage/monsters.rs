//! Stages a monster.

use scene::{Item, Kind, Monster};

use super::{Addresses, light, plain_item, worn_bits};
use crate::game::boot::NOW;
use crate::game::codes::{self, switches};
use crate::game::level::{square_of, to_game, write_square};
use crate::game::memory::{Ptr, c_string};
use crate::game::observe::pet_of;
use crate::game::tables::{species_number, species_row};

/// Made by hand, since `makemon` would also pick a shape, an inventory and company.
pub fn creature(wanted: &Monster, is_steed: bool, addresses: &mut Addresses) -> Ptr {
    let (made, [x, y]) = (new!(monst), to_game(wanted.at));
    member!(made, monst.nmon).set(var!(level.monlist).pointer());
    var!(level.monlist).set(made);
    member!(made, monst.data).set(species_row(wanted.species));
    member!(made, monst.mnum).set(species_number(wanted.species));
    member!(made, monst.cham).set(-1);
    member!(made, monst.m_id).set(1000 + addresses.monsters.len() as i32);
    member!(made, monst.m_lev).set(wanted.level);
    member!(made, monst.mhp).set(wanted.hp);
    member!(made, monst.mhpmax).set(wanted.max_hp);
    write_square(square_of(made), [x, y]);
    if !is_steed {
        call!(place_monster(made, x, y));
    }
    member!(made, monst.mpeaceful).set(wanted.peaceful || wanted.provoked);
    call!(set_malign(made));
    if wanted.is_tame() {
        tame(made, wanted);
    }
    switches(made, &mut wanted.clone()).into_iter().for_each(|(flag, value)| flag.set(*value));
    light(made, wanted.at);
    member!(made, monst.perminvis).set(wanted.invisible);
    member!(made, monst.mcansee).set(!wanted.blind);
    member!(made, monst.mcanmove).set(wanted.frozen_turns == 0);
    member!(made, monst.mfrozen).set(wanted.frozen_turns);
    member!(made, monst.mspeed).set(codes::speed(wanted.speed));
    member!(made, monst.permspeed).set(codes::speed(wanted.speed));
    member!(made, monst.meating).set(if wanted.eating { 5 } else { 0 });
    member!(made, monst.mspec_used).set(wanted.grace_turns);
    member!(made, monst.mtrapseen).set(wanted.knows.iter().map(codes::knowledge).sum::<i64>());
    if let Some(name) = &wanted.name {
        call!(christen_monst(made, c_string(name)));
    }
    if wanted.segments > 0 {
        member!(made, monst.wormno).set(call!(get_wormno()).int());
        call!(initworm(made, wanted.segments));
    }
    outfit(made, wanted, is_steed, addresses);
    made
}

fn tame(made: Ptr, wanted: &Monster) {
    call!(newedog(made));
    call!(initedog(made, true));
    member!(made, monst.mtame).set(wanted.tameness);
    member!(pet_of(made), edog.abuse).set(wanted.abuse);
    if wanted.starving {
        member!(pet_of(made), edog.hungrytime).set(NOW - 1000);
        member!(pet_of(made), edog.mhpmax_penalty).set(1);
    }
}

fn outfit(made: Ptr, wanted: &Monster, is_steed: bool, addresses: &mut Addresses) {
    let hand_over = |item: Ptr, bit: i64| {
        call!(add_to_minv(made, item));
        member!(item, obj.owornmask).set(bit);
        member!(made, monst.misc_worn_check).add_bits(bit & !constant!(W_WEP));
        item
    };
    worn_bits(&wanted.wearing).for_each(|(bit, item)| _ = hand_over(addresses.make(item), bit));
    if let Some(weapon) = wanted.wielding {
        member!(made, monst.mw).set(hand_over(addresses.make(weapon), constant!(W_WEP)));
    }
    if wanted.has_amulet {
        hand_over(addresses.make(Item::new(Kind::AmuletOfYendor)), 0);
    }
    if wanted.saddled || is_steed {
        hand_over(plain_item(Kind::Saddle), constant!(W_SADDLE));
    }
}
