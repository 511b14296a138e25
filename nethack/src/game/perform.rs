//! Calls the game's own function for each action.

use scene::{Action, Direction, Exit, Item, Kind, Limit, Monster, Role, Stock, Teleport, TrapKind};

use super::facts::number_named;
use super::hooks::{CHOSEN, monster_transforms};
use super::layout::*;
use super::library::Returned;
use super::memory::{Ptr, allocate};
use super::session::{self, Pause};
use super::stage::{self, Addresses};

pub fn perform(action: Action, addresses: &Addresses) -> Pause {
    let who = |key| addresses.monster(key).expect("the scene admitted the action");
    if let Some(item) = action.item() {
        CHOSEN.set(held(item, addresses));
    }
    match action {
        Action::Move { toward, who: None } => hero_steps(toward),
        Action::Move { toward, who: Some(key) } => monster_steps(who(key), toward),
        Action::Spin {} => command(call!(domonability())),
        Action::Untrap { .. } => command(call!(dountrap())),
        Action::Burn { toward } => burn(toward),
        Action::Zap { .. } => command(call!(dozap())),
        // Drinking starts here, after any fountain and whatever may live in a milky or smoky bottle.
        Action::Quaff { .. } => command(call!(dopotion(CHOSEN.get()))),
        Action::Apply { .. } => command(call!(doapply())),
        Action::Unleash { pet, .. } | Action::DropLeash { pet } => {
            let id = who(pet).get(monster::ID);
            let Some(leash) = global!(invent).get(POINTER).list().find(|held| held.get(item::MONSTER) == id)
            else {
                return Pause::Unsupported(Limit::NoLeash);
            };
            CHOSEN.set(leash);
            command(if action.direction().is_some() { call!(doapply()) } else { call!(dodrop()) })
        }
        Action::Roam { who: key } if who(key).is(monster::LEASHED) => {
            monsters_turn(|| call!(m_move(who(key), 0)))
        }
        Action::Roam { .. } => Pause::Unsupported(Limit::NoLeash),
        Action::Teleport { by, .. } => teleport(by),
        Action::Leave { by } => leave(by),
        Action::Abuse { who: key } => {
            call!(abuse_dog(who(key)));
            DONE
        }
        Action::Polymorph { who: key, into } => {
            monster_transforms(who(key), species_row(into.index), false, false);
            Pause::Unsupported(Limit::KeepsItsShape)
        }
        Action::Engulf { who: key } | Action::Touch { who: Some(key), toward: None } => {
            monsters_turn(|| call!(mattacku(who(key))))
        }
        Action::Touch { who: key, toward } => touch(key.map(who), toward.unwrap_or(Direction::Oneself)),
        Action::Hide { who: None } => command(call!(domonability())),
        Action::Hide { who: Some(key) } => {
            who(key).set(monster::MOVEMENT, 12);
            monsters_turn(|| call!(movemon()))
        }
        Action::Kick { .. } => finish_turn(command(call!(dokick()))),
        Action::Read { .. } => command(call!(doread())),
        Action::Throw { .. } => command(call!(dothrow())),
        Action::Cast { spell, .. } => {
            call!(getdir(Ptr::NULL));
            call!(weffects(item_named(spell.word())));
            DONE
        }
        Action::StartingKit { role } => starting_kit(role),
        Action::RandomItem { from } => random_item(from),
        Action::RandomTrap { .. } => make_trap(0),

        Action::PlaceWeb { genocided, occupied, .. } => place_web(genocided, occupied),
        _ => Pause::Unsupported(Limit::GameLacksAction),
    }
}

const DONE: Pause = Pause::Done { time_passed: true };

fn command(result: Returned) -> Pause {
    Pause::Done { time_passed: result.int() != 0 }
}

fn monsters_turn(act: impl FnOnce() -> Returned) -> Pause {
    global!(context).set(context::MONSTER_MOVING, 1);
    act();
    DONE
}

/// The hero's item, from the pack before the hand, and never a leash in use.
fn held(wanted: Item, addresses: &Addresses) -> Ptr {
    let in_pack = |made: Ptr| global!(invent).get(POINTER).list().any(|held| held == made);
    let mut alike = addresses.items.iter().filter(|&&(item, made)| {
        item == wanted && in_pack(made) && (item.kind != Kind::Leash || made.get(item::MONSTER) == 0)
    });
    alike.next().expect("the scene admitted the action").1
}

fn item_named(name: &str) -> Ptr {
    call!(mksobj(number_named(name), false, false)).pointer()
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
    finish_turn(Pause::Done { time_passed: global!(context).get(context::TIME_PASSES) != 0 })
}

/// The game's `m_move` chooses its own way, so this is its frame around the trap code, with the way given.
fn monster_steps(monster: Ptr, toward: Direction) -> Pause {
    let from = monster.get(monster::AT);
    if global!(u).is(you::HIDDEN) && next_to(from, toward) == Some(global!(u).get(you::AT)) {
        return monsters_turn(|| call!(mattacku(monster)));
    }
    let free = |&to: &[i8; 2]| occupant_of(to).get(POINTER) == Ptr::NULL && to != global!(u).get(you::AT);
    let Some([x, y]) =
        next_to(from, toward).filter(free).filter(|_| occupant_of(from).get(POINTER) == monster)
    else {
        return Pause::Unsupported(Limit::GameStepBlocked);
    };
    global!(context).set(context::MONSTER_MOVING, 1);
    if monster.is(monster::TRAPPED) && call!(mintrap(monster)).int() != 0 {
        return DONE;
    }
    occupant_of(from).set(POINTER, Ptr::NULL);
    call!(place_monster(monster, x, y));
    session::note(|notes| notes.walker = Some(monster));
    call!(mintrap(monster));
    // The game does this at the start of the monster's next move.
    if call!(is_pool_or_lava(x, y)).int() as u8 != 0 {
        session::note(|notes| notes.sinking = true);
        call!(minliquid(monster));
    }
    DONE
}

/// A toucher of `None` is the hero, who attacks as with the `F` prefix.
fn touch(toucher: Option<Ptr>, toward: Direction) -> Pause {
    let hero = global!(u).get(you::AT);
    let at = next_to(toucher.map_or(hero, |monster| monster.get(monster::AT)), toward);
    match (toucher, at.and_then(|at| occupant_of(at).get(POINTER).non_null())) {
        (Some(monster), _) if at == Some(hero) => monsters_turn(|| call!(mattacku(monster))),
        (Some(monster), Some(target)) => monsters_turn(|| call!(mattackm(monster, target))),
        (None, Some(target)) => {
            let (x, y) = toward.offset();
            global!(u).set(you::AIM, [x, y, 0]);
            global!(context).set(context::FORCE_FIGHT, 1);
            call!(attack(target));
            DONE
        }
        (_, None) => Pause::Unsupported(Limit::NobodyToTouch),
    }
}

fn teleport(by: Teleport) -> Pause {
    let [x, y] = global!(u).get(you::AT);
    match by {
        Teleport::Command => return command(call!(dotele(true))),
        Teleport::Trap => call!(tele_trap(allocate(trap::SIZE))),
        Teleport::Scroll => call!(seffects(item_named("scroll of teleportation"))),
        Teleport::Wand => call!(zapyourself(item_named("wand of teleportation"), true)),
        Teleport::Spell => call!(zapyourself(item_named("teleport away"), true)),
        // The game has this in the middle of its main loop, which cannot be entered from outside.
        Teleport::Teleportitis => {
            call!(tele());
            if call!(next_to_u()).int() as u8 != 0 {
                return DONE;
            }
            call!(check_leash(x, y))
        }
    };
    DONE
}

fn leave(by: Exit) -> Pause {
    let portal = allocate(trap::SIZE);
    portal.set(trap::LEADS_TO, ELSEWHERE);
    match by {
        Exit::Stairs if global!(upstair).get(PAIR) == global!(u).get(you::AT) => {
            return command(call!(doup()));
        }
        Exit::Stairs => return command(call!(dodown())),
        Exit::LevelTeleport => call!(level_tele()),
        Exit::Portal => call!(domagicportal(portal)),
        // The leader's speech is on no page. This is all that follows it.
        Exit::Expulsion => {
            call!(schedule_goto(portal.plus(trap::LEADS_TO.0), false, false, 1, Ptr::NULL, Ptr::NULL))
        }
    };
    finish_turn(DONE)
}

/// A change of level that has been put off is made now.
fn finish_turn(otherwise: Pause) -> Pause {
    if global!(u).get(you::LEAVING) != 0 {
        call!(deferred_goto());
    }
    otherwise
}

fn starting_kit(role: Role) -> Pause {
    global!(flags).set(flags::ROLE, role as i32);
    global!(urole).copy_from(global!(roles).plus(role as usize * ROLE_SIZE), ROLE_SIZE);
    global!(invent).set(POINTER, Ptr::NULL);
    call!(u_init());
    Pause::Answered("no leash")
}

fn random_item(stock: Stock) -> Pause {
    const TOOLS: i32 = 6;
    let class = match stock {
        Stock::Tools => TOOLS,
        Stock::GeneralStore => call!(get_shop_item(0)).int(),
        Stock::HardwareStore => call!(get_shop_item(8)).int(),
        Stock::PetStore => return Pause::Unsupported(Limit::ActionOfAnotherRuleset),
    };
    call!(mkobj(class, false));
    Pause::Unsupported(Limit::GameMadeNoItem)
}

fn burn(toward: Direction) -> Pause {
    /// A monster's breath of fire, for which nobody blames the hero.
    const FIRE: i32 = -21;
    let Some([x, y]) = next_to(global!(u).get(you::AT), toward) else {
        return Pause::Unsupported(Limit::OffTheMap);
    };
    call!(zap_over_floor(x, y, FIRE, allocate(1), 0));
    DONE
}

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
            &mut Addresses::default(),
        );
    }
    make_trap(TrapKind::Web as i32 + 1);
    let there = occupant_of(SPARE).get(POINTER).non_null().map(|monster| monster.get(monster::SPECIES));
    Pause::Answered(if there == Some(species_row(spider)) { "giant spider" } else { "no spider" })
}
