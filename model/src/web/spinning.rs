//! Spinning a web.

use scene::{Fate, Flag, Harm, Key, Kind, Limit, Method, Terrain, Trap, TrapKind};

use crate::claims::web::*;
use crate::game::bodies::{is_spider, is_whirly};
use crate::game::placing;
use crate::turn::Turn;

pub fn spin(turn: &mut Turn) {
    turn.cite(SPIDERS_SPIN);
    match turn.hero.form {
        None => return turn.say_why_not("You don't have a special ability in your normal form!"),
        Some(form) if is_spider(form) => {}
        Some(form) if form.symbol == 's' && !turn.rules.lets_concealers_hide() => {
            return turn.say_why_not("Any special ability you may have is purely reflexive.");
        }
        Some(form) => return turn.limit(Limit::OtherAbility.of(form)),
    }
    let (at, has_limits) = (turn.hero.at, turn.corrects(SPIDERS_SPIN));
    let terrain = turn.map.at(at);
    let by_terrain = turn.differs().spinning_needs_solid_ground;
    if has_limits && by_terrain && (terrain.is_liquid() || terrain == Terrain::Air) {
        turn.say_why_not("You must be on solid ground to spin a web.");
    } else if has_limits && (turn.is_levitating() || turn.has_no_ground() && !by_terrain) {
        turn.say_why_not("You must be on the ground to spin a web.");
    } else if let Some(engulfer) = turn.hero.engulfed_by {
        spin_inside(turn, engulfer);
    } else if has_limits && turn.is_stuck() {
        turn.say_why_not("You cannot spin webs while stuck in a trap.");
    } else if let Some(trap) = turn.trap_at(at) {
        spin_on(turn, trap);
    } else if has_limits && matches!(terrain, Terrain::Upstairs | Terrain::Downstairs) {
        turn.say("Your web fails to impede access to the stairs.");
    } else if terrain.is_liquid() || terrain == Terrain::Air {
        turn.limit(Limit::WebWithoutGround.of(terrain));
    } else if !(has_limits && terrain.is_furniture()) {
        leave_web(turn);
    }
}

fn leave_web(turn: &mut Turn) {
    if turn.differs().spinning_is_announced {
        turn.say("You spin a web.");
    }
    let at = turn.hero.at;
    turn.remove_trap(at);
    turn.traps.push(Trap { seen: true, yours: true, ..Trap::new(TrapKind::Web, at) });
}

fn spin_on(turn: &mut Turn, trap: Trap) {
    use TrapKind::*;
    match trap.kind {
        Pit | SpikedPit => {
            turn.cite(SPINNING_COVERS_PITS);
            turn.say("You spin a web, covering up the pit.");
            turn.floor.retain(|lying| lying.at != trap.at || lying.item.kind == Kind::AmuletOfYendor);
        }
        Hole | TrapDoor => {
            turn.cite(SPINNING_COVERS_HOLES);
            turn.say(format!("You web over the {}.", trap.kind));
        }
        RollingBoulder => {
            turn.cite(SPINNING_JAMS_BOULDERS);
            turn.say("You spin a web, jamming the trigger.");
        }
        _ if !turn.corrects(SPINNING_ON_OTHER_TRAPS) => return leave_web(turn),
        SqueakyBoard => turn.say("The squeaky board is muffled."),
        Teleporter | LevelTeleporter | Portal | VibratingSquare => {
            return turn.say_why_not("Your webbing vanishes!");
        }
        Web => return turn.say("You make the web thicker."),
        _ => {
            turn.hero.fate = Some(Fate::Caught);
            return turn.say("You have triggered a trap!");
        }
    }
    turn.remove_trap(trap.at);
}

fn spin_inside(turn: &mut Turn, key: Key) {
    turn.cite(SPINNING_WHEN_SWALLOWED);
    let (name, species) = (turn.the(key), turn.monsters[&key].species);
    turn.say_why_not(format!("You release web fluid inside {name}."));
    if species.has(Flag::Animal) {
        spit_out(turn, key);
    } else if is_whirly(species) {
        let first = match species.attack(Method::Engulf).map(|engulf| engulf.harm) {
            Some(Harm::Fire) => "ignites and ",
            Some(Harm::Shock) => "fries and ",
            Some(Harm::Cold) => "freezes, shatters and ",
            _ => "",
        };
        turn.say(format!("The web {first}is swept away!"));
    } else {
        turn.say(format!("The web dissolves into {name}."));
    }
}

fn spit_out(turn: &mut Turn, key: Key) {
    let at = turn.hero.at;
    if !placing::are_bare(turn, &[at]) {
        return;
    }
    let (name, enfolds) = (turn.the(key), turn.monsters[&key].species.deals(Harm::Wrap));
    turn.say(if enfolds {
        format!("{name} unfolds and you are released!")
    } else {
        "You get regurgitated!".to_owned()
    });
    turn.hero.engulfed_by = None;
    if turn.monsters[&key].grace_turns == 0 {
        turn.monster(key).grace_turns = turn.dice.between(1, 2);
    }
    if placing::put_near_hero(turn, key).iter().any(|square| square.steps_to(at) > 1) {
        turn.say("Brrooaa...  You land hard at some distance.");
    }
}
