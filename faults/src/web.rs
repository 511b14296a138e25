//! Faults on the Web page.

use enumset::EnumSet;
use scene::Roll::{Below, Chance};
use scene::Ruleset::{V3_6_7, V5_0};
use scene::TrapKind::Web;
use scene::{Action, Flag, Strength, TrapKind, Verb};

faults! {
    Threshold, "web/tearing-strength", "traps.*.kind", "18/50 tears a web",
        |step| pretend!(step, step.hero_enters(Web) && step.scene.hero.strength == Strength::exceptional(50), hero.strength = Strength::exceptional(51));
    Threshold, "web/stuck-time", "hero.stuck_turns", "strength 12 is in the row below",
        |step| pretend!(step, step.hero_enters(Web) && step.scene.hero.strength == Strength::plain(12), hero.strength = Strength::plain(11));
    Threshold, "web/dragons-tear", "traps.*.kind", "a worm of five segments tears",
        |step| pretend!(step, step.monster_enters(Web) && step.scene.monsters.values().all(|worm| worm.segments == 5), monsters.segments = 6);
    Threshold, "web/from-level-seven", "answer", "webs start on level 8",
        |step| pretend!(step, step.action == Action::RandomTrap { kind: None } && step.scene.place.level == 7, place.level = 6);
    Odds, "web/stepping-in-traps", "hero.stuck_turns", "a seen web is escaped one time in 6",
        |step| step.rolling(|step| step.hero_enters(Web), Chance(1, 5), Chance(1, 6));
    Odds, "web/monster-held", "monsters.*.trapped", "a monster gets free one time in 39",
        |step| step.rolling(|step| step.is(Verb::Move), Chance(39, 40), Chance(38, 39));
    Odds, "web/untrapping", "traps.*.kind", "untrapping works one time in 31",
        |step| step.rolling(|step| step.is(Verb::Untrap), Chance(1, 30), Chance(1, 31));
    Odds, "web/stuck-time", "hero.stuck_turns", "the weakest are held for up to 12 turns",
        |step| step.rolling(|step| step.hero_enters(Web), Below(6), Below(7));
    Odds, "web/monster-knows-webs", "monsters.*.trapped", "a wary monster blunders in one time in 5",
        |step| step.rolling(|step| step.monster_enters(Web), Chance(1, 4), Chance(1, 5));
    Order, "web/stepping-in-traps", "messages", "a spider walks on before the roll to escape",
        |step| pretend!(step, step.hero_enters(Web) && step.is_by("cave spider"), hero.fumbling = true);
    Order, "web/monster-knows-webs", "traps.*.kind", "a giant tears before the roll to sidestep",
        |step| pretend!(step, step.monster_enters(Web) && step.scene.monsters.values().all(|monster| monster.species.has(Flag::Giant)), monsters.knows = EnumSet::<TrapKind>::new());
    Species, "web/named-monsters-tear", "monsters.*.trapped", "the mastodon is caught",
        |step| step.mistaking(|step| step.monster_enters(Web), "mastodon", "mumak");
    Species, "web/fire-burns", "monsters.*.trapped", "the flaming sphere is caught",
        |step| step.mistaking(|step| step.monster_enters(Web), "flaming sphere", "freezing sphere");
    Omission, "web/monster-angered", "monsters.*.peaceful", "the hero's web angers nobody",
        |step| pretend!(step, step.monster_enters(Web) && step.scene.monsters.values().all(|monster| !monster.is_tame()), monsters.peaceful = false);
    Wording, "web/message-removed", "messages", "the web that is removed is a web",
        |step| step.saying("removing the web", "removing a web");
    Wording, "web/message-tear", "messages", "the hero's own torn web is a web",
        |step| step.saying("tear through your web", "tear through a web");
    Version, "web/untrapping", "traps.*.kind", "5.0 untraps as 3.6.7 does",
        |step| step.confusing(|step| step.is(Verb::Untrap) && step.scene.monsters.is_empty(), V5_0, V3_6_7);
    State, "web/strength-destroys", "traps.*.kind", "a torn web stays",
        |step| step.after("You tear through", |before, outcome| {
            outcome.scene.traps.clone_from(&before.traps);
            outcome.scene.traps.iter_mut().for_each(|web| web.seen = true);
        });
    State, "web/monster-held", "monsters.*.trapped", "a caught monster is not held",
        |step| step.after("is caught in", keep!(monsters.trapped));
}
