//! Calls the game's own function for each action.

use scene::{Action, Direction, Item, Key, Monster, TrapKind};

use super::hooks::CHOSEN;
use super::layout::*;
use super::library::Returned;
use super::memory::{Ptr, allocate};
use super::session::Pause;
use super::stage::{self, Cast};

pub fn perform(action: Action, cast: &Cast) -> Pause {
    let command = |result: Returned| Pause::Done { time_passed: result.int() != 0 };
    if let Some(item) = action.item() {
        CHOSEN.set(held(item, cast));
    }
    match action {
        Action::Move { toward, who: None } => hero_steps(toward),
        Action::Move { toward, who: Some(key) } => monster_steps(key, toward, cast),
        Action::Spin {} => command(call!(domonability())),
        Action::Untrap { .. } => command(call!(dountrap())),
        Action::Burn { toward } => burn(toward),
        Action::Zap { .. } => command(call!(dozap())),
        // Drinking starts here, after any fountain and whatever may live in a milky or smoky bottle.
        Action::Quaff { .. } => command(call!(dopotion(CHOSEN.get()))),
        Action::RandomTrap {} => make_trap(0),
        Action::PlaceWeb { genocided, occupied } => place_web(genocided, occupied),
        Action::StockRoom { .. } => {
            Pause::Unsupported("the game stocks rooms only while making a whole level")
        }
    }
}

const DONE: Pause = Pause::Done { time_passed: true };

/// The hero's item, from the pack before the hand.
fn held(wanted: Item, cast: &Cast) -> Ptr {
    let in_pack = |made: Ptr| global!(invent).get(POINTER).list().any(|held| held == made);
    let mut alike = cast.items.iter().filter(|&&(item, made)| item == wanted && in_pack(made));
    alike.next().expect("the scene admitted the action").1
}

fn next_to(at: [i8; 2], toward: Direction) -> Option<[i8; 2]> {
    let [x, y] = to_game(from_game(at).toward(toward));
    (call!(isok(x, y)).int() != 0).then_some([x, y])
}

fn hero_steps(toward: Direction) -> Pause {
    let (x, y) = toward.offset();
    global!(u).set(you::AIM, [x, y, 0]);
    global!(context).set(context::TIME_PASSES, 1);
    call!(domove());
    Pause::Done { time_passed: global!(context).get(context::TIME_PASSES) != 0 }
}

/// The game's `m_move` chooses its own way, so this is its frame around the trap code, with the way given.
fn monster_steps(key: Key, toward: Direction, cast: &Cast) -> Pause {
    let monster = cast.monster(key).expect("the scene admitted the action");
    let from = monster.get(monster::AT);
    let free = |&to: &[i8; 2]| occupant_of(to).get(POINTER) == Ptr::NULL && to != global!(u).get(you::AT);
    let Some([x, y]) =
        next_to(from, toward).filter(free).filter(|_| occupant_of(from).get(POINTER) == monster)
    else {
        return Pause::Unsupported("that monster cannot step there");
    };
    global!(context).set(context::MONSTER_MOVING, 1);
    if monster.is(monster::TRAPPED) && call!(mintrap(monster)).int() != 0 {
        return DONE;
    }
    occupant_of(from).set(POINTER, Ptr::NULL);
    call!(place_monster(monster, x, y));
    call!(mintrap(monster));
    DONE
}

fn burn(toward: Direction) -> Pause {
    /// A monster's breath of fire, for which nobody blames the hero.
    const FIRE: i32 = -21;
    let Some([x, y]) = next_to(global!(u).get(you::AT), toward) else {
        return Pause::Unsupported("that square is off the level");
    };
    call!(zap_over_floor(x, y, FIRE, allocate(1), 0));
    DONE
}

/// A square outside every scene's map.
const SPARE: [i8; 2] = [1, 10];

/// Has the game place a trap as it does when making a level. Kind 0 is a random one.
fn make_trap(kind: i32) -> Pause {
    let square = allocate(2);
    square.set(PAIR, SPARE);
    square_at(SPARE).set(square::TERRAIN, terrain_code(scene::Terrain::Floor));
    global!(in_mklev).set(BYTE, 1);
    call!(mktrap(kind, 0, Ptr::NULL, square));
    DONE
}

fn place_web(genocided: bool, occupied: bool) -> Pause {
    const GENOCIDED: u8 = 2;
    let spider = stage::species_named("giant spider").index;
    global!(mvitals).plus(3 * spider + 2).set(BYTE, if genocided { GENOCIDED } else { 0 });
    if occupied {
        stage::creature(
            &Monster::new(stage::species_named("newt"), from_game(SPARE)),
            false,
            &mut Cast::default(),
        );
    }
    make_trap(TrapKind::Web as i32 + 1);
    let there = occupant_of(SPARE).get(POINTER).non_null().map(|monster| monster.get(monster::SPECIES));
    Pause::Answered(if there == Some(species_row(spider)) { "giant spider" } else { "no spider" })
}
