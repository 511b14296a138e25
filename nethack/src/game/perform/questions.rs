//! Puts to the game the questions about what it makes.

use scene::{Action, Limit, Monster, Role, Stock, TrapKind};

use crate::game::level::{SPARE, from_game, occupant_of, write_square};
use crate::game::memory::{Place, Ptr};
use crate::game::session::End;
use crate::game::stage::{self, Addresses};
use crate::game::tables::{species_named, species_number, species_row};
use crate::game::{codes, family};

pub fn ask(question: Action) -> Option<End> {
    Some(match question {
        Action::StartingKit { role } => starting_kit(role),
        Action::RandomItem { from } => random_item(from)?,
        // A trap that is made gives the answer.
        Action::RandomTrap { .. } => {
            make_trap(0, false);
            End::Answered("another trap")
        }
        Action::PlaceWeb { genocided, occupied, bare } => place_web(genocided, occupied, bare),
        _ => family::current().ask(question)?,
    })
}

fn starting_kit(role: Role) -> End {
    var!(flags.initrole).set(stage::take_role(role));
    var!(invent).clear();
    family::current().equip_new_hero();
    End::Answered("no leash")
}

fn random_item(stock: Stock) -> Option<End> {
    let is_wanted = |shop: Place| member!(shop.address, shclass.name).pointer().text() == stock.word();
    let class = match stock {
        Stock::Tools => constant!(TOOL_CLASS),
        _ => call!(get_shop_item(var!(shtypes).elements().position(is_wanted)? as i64)).int().into(),
    };
    // A negative class stands for one item.
    if class < 0 {
        call!(mksobj(-class, true, false))
    } else {
        call!(mkobj(class, false))
    };
    Some(End::Unsupported(Limit::GameMadeNoItem))
}

/// Has the game place a trap as it does when making a level. Kind 0 is a random one.
fn make_trap(kind: i64, bare: bool) {
    let square = new!(coord);
    write_square([member!(square, coord.x), member!(square, coord.y)], SPARE);
    stage::floor_at(SPARE);
    var!(in_mklev).set(true);
    call!(mktrap(kind, constant!(MKTRAP_NOSPIDERONWEB?).filter(|_| bare).unwrap_or(0), Ptr::NULL, square));
}

fn place_web(genocided: bool, occupied: bool, bare: bool) -> End {
    let spider = species_named("giant spider");
    let vitals = var!(mvitals).at(species_number(spider)).address;
    member!(vitals, mvitals.mvflags).set(if genocided { constant!(G_GENOD) } else { 0 });
    if occupied {
        stage::creature(
            &Monster::new(species_named("newt"), from_game(SPARE)),
            false,
            &mut Addresses::default(),
        );
    }
    make_trap(codes::trap(TrapKind::Web).unwrap_or_default(), bare);
    let there = occupant_of(SPARE).pointer().non_null().map(|monster| member!(monster, monst.data).pointer());
    End::Answered(if there == Some(species_row(spider)) { "giant spider" } else { "no spider" })
}
