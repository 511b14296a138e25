//! What a thing that is thrown upward does as it breaks, or comes down.
//!
//! It follows the game's `throw_obj`, `throw_gold`, `toss_up`, `breaktest`, `breakobj` and `dmgval`.

use scene::{Class, Flag, Item, Kind, Limit, Material, Role, Size, Terrain, Trait};

use crate::ceiling::{has_hard_helmet, helmet, lets_rock_through, overhead, regret_helmet, underfoot};
use crate::game::bodies::petrifies;
use crate::turn::Turn;

fn material(turn: &Turn, item: Item) -> Material {
    item.kind.facts(turn.rules).material
}

/// False, at a limit, if there is more to its flight than these rules have.
pub fn is_followed(turn: &mut Turn, item: Item) -> bool {
    let (class, made_of, hero) = (item.kind.class(), material(turn, item), &turn.hero);
    let is_stone = matches!(made_of, Material::Gemstone | Material::Mineral) && item.kind != Kind::Rock;
    let tells_on_form = item.is_blessed()
        || made_of == Material::Silver
        || turn.body().is("wood golem")
        || is_stone && lets_rock_through(turn, turn.body());
    let is_deadly = item.kind == Kind::Egg && item.label.is_some()
        || item.likeness(turn.rules).is_some_and(|species| petrifies(species) || species.has(Flag::Unique));
    let is_shot = item.kind.is(Trait::Ammunition) || class == Class::Gem;
    let is_launcher =
        |weapon: Item| weapon.kind.word().ends_with("bow") || matches!(weapon.kind, Kind::Yumi | Kind::Sling);
    let may_shoot = is_shot && hero.wielding.is_some_and(is_launcher);
    let limit = if hero.form.is_some() && tells_on_form {
        Limit::ThrowOnForm
    } else if class == Class::Wand || class == Class::Armour && made_of == Material::Glass {
        Limit::ThrowFragile
    } else if is_deadly {
        Limit::ThrowCorpse
    } else if item.count > 1 && (may_shoot || item.kind == Kind::Boomerang) {
        Limit::ThrowVolley
    } else {
        return true;
    };
    turn.limit(limit.of(item));
    false
}

pub fn comes_back(turn: &Turn, item: Item) -> bool {
    let hero = &turn.hero;
    let is_impaired =
        hero.confused || hero.is_stunned() || hero.is_blind() || hero.is_hallucinating() || hero.fumbles();
    let is_tethered = item.kind == Kind::Aklys && !hero.carrying.contains(&item);
    !is_impaired && (is_tethered || item.kind == Kind::Boomerang && turn.differs().boomerangs_come_back)
}

/// With Basic skill, only a role's knack for a weapon adds a second.
pub fn may_throw_two(turn: &Turn, stack: Item) -> bool {
    let (hero, name) = (&turn.hero, stack.kind.word());
    let is_dagger = name.ends_with("dagger") || stack.kind == Kind::Athame;
    let has_the_knack = match hero.role {
        Role::Rogue => is_dagger,
        Role::Ranger => !is_dagger,
        Role::Monk => stack.kind == Kind::Shuriken,
        Role::Caveman => name.ends_with("spear") || stack.kind == Kind::Javelin,
        _ => false,
    };
    let is_by_hand = stack.kind.class() == Class::Weapon && !stack.kind.is(Trait::Ammunition);
    stack.count > 1 && is_by_hand && has_the_knack && !hero.confused && !hero.is_stunned()
}

/// All of it goes up, and none of it hurts.
pub fn toss_gold(turn: &mut Turn, gold: Item) {
    underfoot(turn);
    let place = turn.hero.carrying.iter().position(|&held| held == gold).expect("it is in the pack");
    turn.hero.carrying.remove(place);
    turn.lay(turn.hero.at, gold);
    if !turn.has_no_ground() {
        let (ceiling, head) = (overhead(turn), &turn.body().facts().head);
        turn.say(format!("The gold hits the {ceiling}, then falls back on top of your {head}."));
        if helmet(turn).is_some() {
            turn.say(format!(
                "Fortunately, you are wearing a {}!",
                if has_hard_helmet(turn) { "helm" } else { "hat" }
            ));
        }
    }
}

/// A fragile thing stands one knock in a hundred.
pub fn breaks(turn: &mut Turn, item: Item) -> bool {
    let is_fragile = material(turn, item) == Material::Glass && item.kind.class() != Class::Gem
        || matches!(item.kind.class(), Class::Potion | Class::Venom)
        || matches!(item.kind, Kind::ExpensiveCamera | Kind::Egg | Kind::CreamPie | Kind::Melon);
    is_fragile && turn.dice.chance(99, 100)
}

pub fn break_up(turn: &mut Turn, item: Item) {
    let is_potion = item.kind.class() == Class::Potion;
    match item.kind {
        Kind::Egg | Kind::Melon => turn.say("Splat!"),
        Kind::CreamPie if turn.hero.is_blind() => {}
        Kind::CreamPie => turn.say("What a mess!"),
        kind if kind.class() == Class::Venom => turn.say("Splash!"),
        _ if turn.hero.is_blind() => turn.hear("something shatter!"),
        _ => {
            let thing = turn.an_item(item);
            turn.say(format!("{thing} shatters{}!", if is_potion { "" } else { " into a thousand pieces" }));
        }
    }
    if item.kind == Kind::Mirror {
        turn.lose_luck(2);
    } else if item.kind == Kind::ExpensiveCamera {
        turn.leave_open(Limit::Newcomer);
    } else if is_potion {
        turn.leave_open(Limit::Vapours);
    }
}

pub fn break_on_hero(turn: &mut Turn, item: Item) {
    break_up(turn, item);
    if matches!(item.kind, Kind::Egg | Kind::CreamPie) || item.kind.class() == Class::Venom {
        turn.leave_open(Limit::MessInTheFace);
    }
}

pub fn fall_on_hero(turn: &mut Turn, stack: Item) {
    let (item, floor) = (Item { count: 1, ..stack }, underfoot(turn));
    if is_harmless(turn, item) && turn.differs().soft_throws_are_harmless {
        turn.say("It doesn't hurt.");
        return come_to_rest(turn, stack);
    }
    let passes = item.kind == Kind::Rock && lets_rock_through(turn, turn.body());
    let damage = weight_of_blow(turn, item);
    let damage = match helmet(turn) {
        None if passes => 0,
        Some(helmet) if helmet.is_hard() && !turn.differs().helmets_take_off_two => damage.min(1),
        Some(helmet) if helmet.is_hard() && damage > 2 => damage - 2,
        _ => damage,
    };
    match helmet(turn) {
        None if passes => turn.say("The rock hits you but doesn't hurt."),
        Some(_) if passes => regret_helmet(turn),
        Some(helmet) if helmet.is_hard() && damage > 2 => turn.say("Your helmet only slightly protects you."),
        Some(helmet) if helmet.is_hard() && damage < turn.hero.hp => {
            turn.say("Fortunately, you are wearing a hard helmet.")
        }
        Some(helmet) => {
            turn.say(format!("Your {} does not protect you.", if helmet.is_hard() { "helm" } else { "hat" }))
        }
        None => {}
    }
    let is_soft_ground = turn.map.at(turn.hero.at) == Terrain::Air;
    if !is_soft_ground {
        let thing = turn.an_item(item);
        turn.say(format!("{thing} hits the {floor}."));
    }
    if !is_soft_ground && breaks(turn, item) {
        break_up(turn, item);
    } else {
        come_to_rest(turn, stack);
    }
    // 3.6.7 allows for half physical damage twice over.
    if damage > 0 {
        turn.take_physical_damage(if turn.differs().throws_are_halved_once {
            damage
        } else {
            turn.after_half_damage(damage)
        });
    }
}

fn come_to_rest(turn: &mut Turn, stack: Item) {
    turn.lay(turn.hero.at, Item { count: 1, ..stack });
    if stack.count > 1 {
        turn.leave_open(Limit::OneOfAStack);
    }
}

/// A scene's bags have nothing in them.
fn is_harmless(turn: &Turn, item: Item) -> bool {
    use Kind::*;
    match item.kind {
        Sling | EucalyptusLeaf | KelpFrond | SprigOfWolfsbane | FortuneCookie | Pancake => true,
        Sack | OilskinSack | BagOfHolding => true,
        RubberHose => item.enchantment < 1,
        BagOfTricks => item.empty,
        kind => kind.class() == Class::Scroll || material(turn, item) == Material::Cloth,
    }
}

/// A weapon does its own damage, and anything else goes by weight.
fn weight_of_blow(turn: &mut Turn, item: Item) -> i32 {
    let (damage, weight) = (damage_as_a_weapon(turn, item), item.weight(turn.rules));
    if damage > 0 {
        let erosion = [item.rust, item.burn, item.corrosion, item.rot].into_iter().max().unwrap_or(0);
        (damage - i32::from(erosion)).max(1)
    } else if turn.differs().heavy_throws_vary {
        turn.dice.between(1, ((weight + 99) / 100).max(1)).min(6)
    } else {
        (weight / 100).clamp(1, 6)
    }
}

fn damage_as_a_weapon(turn: &mut Turn, item: Item) -> i32 {
    use Material::*;
    let (facts, body) = (item.kind.facts(turn.rules), turn.body());
    let is_soft =
        matches!(facts.material, Undefined | Liquid | Wax | Veggy | Flesh | Paper | Cloth | Leather);
    if is_soft && body.has(Flag::ThickHide) {
        return 0;
    }
    let column = usize::from(body.size >= Size::Large);
    let mut damage = if facts.damage[column] > 0 { turn.dice.between(1, facts.damage[column]) } else { 0 };
    if let Some(&[count, sides]) = facts.extra_damage.chunks(2).nth(column)
        && count > 0
    {
        damage += turn.dice.total(count, sides);
    }
    if matches!(facts.class, Class::Weapon | Class::Tool) {
        damage += i32::from(item.enchantment);
    }
    damage
}
