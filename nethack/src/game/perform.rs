//! Calls the game's own function for each action.

mod questions;

use enumset::EnumSet;
use scene::{Action, Direction, Exit, Item, Kind, Limit, Scene, Teleport, Terrain, Verb};

use super::build::library::Returned;
use super::family;
use super::hooks::{CHOSEN, Step};
use super::level::{
    elsewhere, from_game, heros_square, occupant_of, read_square, square_of, to_game, write_square,
};
use super::memory::{Ptr, allocate};
use super::observe::{leash_of, leashed_by};
use super::session::{self, DONE, End};
use super::stage::Addresses;
use super::tables::{species_row, tables};

/// Those that can be put to this build, and those that its ruleset has no scene of, which a report should not list as
/// unchecked. A room is stocked in the middle of making a whole level, which cannot be entered from outside.
pub fn verbs() -> EnumSet<Verb> {
    !EnumSet::only(Verb::StockRoom)
}

pub fn perform(scene: &Scene, action: Action, addresses: &Addresses) -> End {
    let who = |key| addresses.monster(key).expect("the scene admitted the action");
    if let Some(item) = action.item() {
        CHOSEN.set(held(item, addresses));
    }
    match action {
        Action::Move { toward, who: None } => hero_steps(toward),
        Action::Move { toward, who: Some(key) } => monster_steps(who(key), toward),
        Action::Spin {} | Action::Hide { who: None } => command(call!(domonability())),
        Action::Untrap { .. } => command(call!(dountrap())),
        Action::Fight { toward } => {
            var!(context.forcefight).set(true);
            hero_steps(toward)
        }
        Action::Burn { toward } => burn(toward),
        Action::Zap { .. } => command(call!(dozap())),
        // Drinking starts here, after any fountain and whatever may live in a milky or smoky bottle.
        Action::Quaff { .. } => command(call!(dopotion(CHOSEN.get()))),
        Action::Apply { .. } => command(call!(doapply())),
        Action::Unleash { pet, .. } | Action::DropLeash { pet } => {
            let Some((_, leash)) = leash_of(who(pet), addresses) else {
                return End::Unsupported(Limit::NoLeash);
            };
            CHOSEN.set(leash);
            command(if action.direction().is_some() { call!(doapply()) } else { call!(dodrop()) })
        }
        Action::Roam { who: key } if member!(who(key), monst.mleashed).is() => {
            monsters_turn(|| call!(m_move(who(key), 0)))
        }
        Action::Roam { .. } => End::Unsupported(Limit::NoLeash),
        Action::Teleport { by, .. } => teleport(by),
        Action::Leave { by } => leave(by, scene.map.at(scene.hero.at)),
        Action::Abuse { who: key } => {
            call!(abuse_dog(who(key)));
            DONE
        }
        Action::Polymorph { who: key, into } => {
            let has_changed = call!(newcham(who(key), species_row(into))).int() != 0;
            if has_changed { DONE } else { End::Unsupported(Limit::KeepsItsShape) }
        }
        Action::Engulf { who: key } | Action::Touch { who: Some(key), toward: None } => {
            monsters_turn(|| call!(mattacku(who(key))))
        }
        Action::Touch { who: key, toward } => touch(key.map(who), toward.unwrap_or(Direction::Oneself)),
        Action::Hide { who: Some(key) } => {
            member!(who(key), monst.movement).set(constant!(NORMAL_SPEED));
            monsters_turn(|| family::current().give_turn(who(key)))
        }
        Action::Kick { .. } => finish_turn(command(call!(dokick()))),
        Action::Read { .. } => command(call!(doread())),
        Action::Throw { .. } => command(call!(dothrow())),
        Action::Cast { spell, .. } => {
            call!(getdir(Ptr::NULL));
            call!(weffects(item_named(&format!("spellbook of {spell}"))));
            DONE
        }
        _ => questions::ask(action).unwrap_or(End::Unsupported(Limit::GameLacksAction)),
    }
}

fn command(result: Returned) -> End {
    End::Done { time_passed: family::current().took_time(result.int()) }
}

fn monsters_turn(act: impl FnOnce() -> Returned) -> End {
    var!(context.mon_moving).set(true);
    act();
    DONE
}

/// The hero's item, from the pack before the hand, and never a leash in use.
fn held(wanted: Item, addresses: &Addresses) -> Ptr {
    let in_pack = |made: Ptr| var!(invent).list().any(|held| held == made);
    let mut alike = addresses.items.iter().filter(|&&(item, made)| {
        item == wanted && in_pack(made) && (item.kind != Kind::Leash || leashed_by(made) == 0)
    });
    alike.next().expect("the scene admitted the action").1
}

fn item_named(name: &str) -> Ptr {
    let number =
        tables().item(name).unwrap_or_else(|| session::stop(End::Unsupported(Limit::GameLacksAction)));
    call!(mksobj(number, false, false)).pointer()
}

fn next_to(at: [i8; 2], toward: Direction) -> Option<[i8; 2]> {
    let [x, y] = to_game(from_game(at).toward(toward));
    (call!(isok(x, y)).is_true()).then_some([x, y])
}

fn aim(toward: Direction) {
    let (x, y) = toward.offset();
    var!(u.dx).set(x);
    var!(u.dy).set(y);
}

fn hero_steps(toward: Direction) -> End {
    aim(toward);
    var!(context.move).set(true);
    call!(domove());
    finish_turn(End::Done { time_passed: var!(context.move).is() })
}

fn monster_steps(monster: Ptr, toward: Direction) -> End {
    let (from, hero) = (read_square(square_of(monster)), read_square(heros_square()));
    if var!(u.uundetected).is() && next_to(from, toward) == Some(hero) {
        return monsters_turn(|| call!(mattacku(monster)));
    }
    let free = |&to: &[i8; 2]| !occupant_of(to).is() && to != hero;
    let Some([x, y]) = next_to(from, toward).filter(free).filter(|_| occupant_of(from).pointer() == monster)
    else {
        return End::Unsupported(Limit::GameStepBlocked);
    };
    var!(context.mon_moving).set(true);
    Step::take(monster, [x, y]);
    // The game does this at the start of the monster's next move.
    if occupant_of([x, y]).pointer() == monster && call!(is_pool_or_lava(x, y)).is_true() {
        call!(minliquid(monster));
    }
    DONE
}

/// A toucher of `None` is the hero, who attacks as with the `F` prefix.
fn touch(toucher: Option<Ptr>, toward: Direction) -> End {
    let at = next_to(read_square(toucher.map_or(heros_square(), square_of)), toward);
    match (toucher, at.and_then(|at| occupant_of(at).pointer().non_null())) {
        (Some(monster), _) if at == Some(read_square(heros_square())) => {
            monsters_turn(|| call!(mattacku(monster)))
        }
        (Some(monster), Some(target)) => {
            write_square([var!(bhitpos.x), var!(bhitpos.y)], read_square(square_of(target)));
            monsters_turn(|| call!(mattackm(monster, target)))
        }
        (None, Some(target)) => {
            aim(toward);
            var!(context.forcefight).set(true);
            call!(attack(target));
            DONE
        }
        (_, None) => End::Unsupported(Limit::NobodyToTouch),
    }
}

fn teleport(by: Teleport) -> End {
    let [x, y] = read_square(heros_square());
    match by {
        Teleport::Command => return command(call!(dotele(true))),
        Teleport::Trap => call!(tele_trap(new!(trap))),
        Teleport::Scroll => call!(seffects(item_named("scroll of teleportation"))),
        Teleport::Wand => call!(zapyourself(item_named("wand of teleportation"), true)),
        Teleport::Spell => call!(zapyourself(item_named("spellbook of teleport away"), true)),
        // The game has this in the middle of its main loop, which cannot be entered from outside.
        Teleport::Teleportitis => {
            call!(tele());
            if read_square(heros_square()) == [x, y] || call!(next_to_u()).is_true() {
                return DONE;
            }
            call!(check_leash(x, y))
        }
    };
    DONE
}

fn leave(by: Exit, underfoot: Terrain) -> End {
    match by {
        Exit::Stairs if underfoot == Terrain::Upstairs => return command(call!(doup())),
        Exit::Stairs => return command(call!(dodown())),
        Exit::LevelTeleport => _ = call!(level_tele()),
        Exit::Portal => {
            let portal = new!(trap);
            member!(portal, trap.dst).copy_from(elsewhere());
            call!(domagicportal(portal));
        }
        // The leader's speech is on no page. This is all that follows it.
        Exit::Expulsion => family::current().schedule_portal(elsewhere()),
    };
    finish_turn(DONE)
}

/// A change of level that has been put off is made now.
fn finish_turn(otherwise: End) -> End {
    if var!(u.utotype).is() {
        call!(deferred_goto());
    }
    otherwise
}

fn burn(toward: Direction) -> End {
    /// A monster's breath of fire, for which nobody blames the hero.
    const FIRE: i32 = -21;
    let Some([x, y]) = next_to(read_square(heros_square()), toward) else {
        return End::Unsupported(Limit::OffTheMap);
    };
    call!(zap_over_floor(x, y, FIRE, allocate(1)));
    DONE
}
