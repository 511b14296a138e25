//! Each way in which a version differs from 3.6.7, named once. Rules ask for it by name.

use crate::Ruleset;

/// One of the [`Differences`].
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    /// The name of its field.
    pub name: &'static str,
    /// What it says.
    pub meaning: &'static str,
    /// That field.
    pub switch: fn(&mut Differences) -> &mut bool,
}

impl Difference {
    /// Whether a ruleset has it.
    pub fn holds_in(self, rules: Ruleset) -> bool {
        *(self.switch)(&mut rules.differences())
    }
}

macro_rules! differences {
    ($($(#[doc = $doc:literal])+ $name:ident: $($rules:ident)|+,)+) => {
        /// What is true of a ruleset and not of 3.6.7.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Differences { $($(#[doc = $doc])+ pub $name: bool,)+ }

        impl Differences {
            /// Every difference.
            pub const ALL: &[Difference] = &[$(Difference {
                name: stringify!($name),
                meaning: concat!($($doc),+).trim_ascii(),
                switch: |differences| &mut differences.$name,
            }),+];
        }

        impl Ruleset {
            const fn work_out(self) -> Differences {
                Differences { $($name: matches!(self, $(Self::$rules)|+),)+ }
            }
        }
    };
}

differences! {
    /// A form's strength is capped by its race, and at 18 if it has none and is not strong.
    forms_cap_strength: V5_0,
    /// Spinning needs solid ground and is announced, and a scorpion's `#monster` is hiding.
    spinning_is_announced: V5_0,
    /// Untrapping is easier, a blade helps, and a botched rescue seldom spreads the web. No unique monster is grateful.
    blades_cut_webs: V5_0,
    /// A monster that gets out of a web is seen to.
    pulling_free_is_told: V5_0,
    /// Monsters with minds and eyes learn a trap from seeing it go off.
    onlookers_learn_traps: V5_0,
    /// A sleeper is seen to wake, and growls if it was struck.
    waking_is_told: V5_0,
    /// A growl needs no line of sight, and a deaf hero misses an unseen one.
    growls_are_heard: V5_0,
    /// An engulfer is never called invisible, has a verb of its own, and must be big enough and not trapped.
    engulfers_vary: V5_0,
    /// Applying or zapping anything needs hands.
    applying_needs_hands: V5_0,
    /// Teleports are announced, portals stun, and a monster that is sent off the level is confused.
    teleports_are_felt: V5_0,
    /// A magic whistle tells who came.
    whistled_pets_are_told: V5_0,
    /// A leash is counted as gone before the hero feels it go slack.
    slack_leash_is_not_counted: V5_0,
    /// A polymorph into a vampire never changes sex.
    vampires_keep_their_sex: V5_0,
    /// Resisting conflict goes by the hero's charisma and level.
    conflict_needs_charisma: V5_0,
    /// A pet that steps on a cursed item is "your" pet, and goes "onto" it.
    pets_step_onto_items: V5_0,
    /// Whoever flies or floats sets off no trap in the floor, and pets know more of which traps are harmless.
    airborne_skip_floor_traps: V5_0,
    /// Every pit and hole of Sokoban draws a monster in, and elsewhere a clinger passes over them all.
    clingers_pass_all_gaps: V5_0,
    /// A clinger that is not hiding is never put on water or lava, and does not choose to go there.
    clingers_keep_off_liquid: V5_0,
    /// A pet unicorn keeps out of line with the hero.
    unicorns_keep_out_of_line: V5_0,
    /// A blind hero is told when a cursed mirror fails.
    fogging_is_felt: V5_0,
    /// A hole's destination is fixed when it is made. A scene's leads one level down.
    holes_lead_one_way: V5_0,
    /// A monster sets off a land mine by its weight.
    mines_go_by_weight: V5_0,
    /// Some messages of traps take account of deafness, mindlessness, and a pit that was not known.
    trap_messages_are_particular: V5_0,
    /// No Plane but Earth has a ceiling.
    only_earth_has_a_ceiling: V5_0 | XNetHack,
    /// There are words for what is over the Plane of Fire and the Quest, and for stairs and air underfoot.
    more_words_for_places: V5_0 | XNetHack,
    /// Taking up a whip uses the move.
    wielding_takes_the_move: V5_0,
    /// A drum is told to shake loose only what hides on the ceiling.
    drums_know_who_hangs: V5_0,
    /// A heavy thing that is thrown upward rolls for its damage, and half physical damage counts once.
    heavy_throws_vary: V5_0 | XNetHack,
    /// Stone passes through those who pass through stone.
    rocks_pass_through_phasers: V5_0,
    /// A lich's touch does about half its dice as a plain blow to whoever resists cold, unless that is a shade.
    liches_bruise_the_cold_resistant: V5_0,
    /// A hug or a sticky attack is held back like an engulf, for a turn or two after its victim is let go.
    holders_must_pause: V5_0,
    /// A second touch in a row is said to come "again".
    repeated_hits_say_again: V5_0,
    /// A wrap or a sticky touch goes through an unsolid body.
    unsolid_cannot_be_held: V5_0,
    /// Magic cancellation is mentioned when it stops an effect.
    warding_is_told: V5_0,
    /// The hero's wrap only ever brushes a tail, a monster's on another is seen to, and an unseen eel is "something".
    wraps_brush_past: V5_0,
    /// A deaf hero sees a cockatrice grimace.
    hissing_is_seen: V5_0,
    /// A lizard corpse is no help against a cockatrice at the new moon.
    lizards_do_not_ward: V5_0,
    /// The touch of death does 50 + 8d6 in place of killing, and Death's blow on the undead is halved.
    death_wounds: V5_0,
    /// The Riders hurt other monsters.
    riders_harm_monsters: V5_0,
    /// Losing a level leaves some maximum hit points, and is told in other words.
    drains_leave_a_minimum: V5_0,
    /// Between the hero and a monster, a coin rounds what a cold body gains.
    feeding_rounds_by_coin: V5_0,
    /// A fight is watched if either side is in view, and no monster's touch reaches a shade.
    either_fighter_shows_a_fight: V5_0,
    /// A monster paralyses another one time in three, and the hero can paralyse one afresh.
    paralysis_is_alike_for_all: V5_0,
    /// A third of Luck counts toward the hero's aim, a miss lets a sleeper sleep, and a knight may strike the undead.
    hero_aims_anew: V5_0,
    /// A pet golem that burns or rusts away is always mourned.
    golems_are_mourned: V5_0,
    /// Life saving gives a monster at least 10 hit points, and more than its level.
    saved_lives_have_a_minimum: V5_0,
    /// Killing a plain human is not murder.
    plain_humans_are_fair_game: V5_0,
    /// A weapon's blow is told before its target wakes or gets angry.
    blows_land_before_waking: V5_0,
    /// A steed that throws its rider in a web is left stuck, with one try at getting free.
    thrown_steeds_stay_stuck: V5_0,
    /// A baby purple worm senses shriekers, as a grown one does.
    baby_worms_hunt: V5_0,
    /// A hallucinating hero takes a falling rock for a stone, as a blind one does.
    hallucinators_see_stones: V5_0,
    /// A kick that hurts wakes whoever is within five squares of the throne.
    stubbed_toes_are_loud: V5_0,
    /// A pet takes on a foe of up to two levels above its own when unhurt, and one less for each fifth that it lacks.
    pets_dare_by_health: V5_0,
    /// A pet that is slimed is "your" pet, and a monster that is named "It" is no longer taken for unseen.
    slimed_pets_are_yours: V5_0,
    /// A grown dragon has the gifts of its scales: black against draining, blue against slowing, green against sickness.
    dragons_share_their_scales: V5_0,
    /// Cloth, a scroll or a leaf that is thrown upward does not hurt.
    soft_throws_are_harmless: V5_0,
    /// An engulfed hero senses no monster but the engulfer.
    the_engulfed_sense_nothing: V5_0,
    /// A piercer or a lurker cannot hide where there is no ceiling.
    hiders_need_a_ceiling: V5_0,
    /// Only a body that could flow through a web dissolves it, and only the fire elemental burns it.
    solid_bodies_harm_no_webs: V3_6_0 | V3_4_3,
    /// Orion and the Norn do not tear webs.
    orion_and_norn_are_caught: V3_4_3,
    /// A hero in a trapper's form hides on the ceiling.
    trappers_hide_on_the_ceiling: V3_4_3,
    /// The hero hides without a word, wherever they are.
    hiding_is_silent: V3_4_3,
    /// A hero who drops from the ceiling never lands where the monster came from.
    dropping_never_swaps: V3_4_3,
    /// Some Quest levels are outdoors, with no ceiling.
    quests_can_be_outdoors: XNetHack,
    /// A hard helmet takes two points off a falling thing's damage, even from a cursed scroll.
    helmets_take_off_two: XNetHack,
    /// One Archeologist in four starts with a leash.
    archeologists_get_leashes: SlashEm | SlashThem,
}

impl Ruleset {
    /// How it differs from 3.6.7.
    #[inline]
    pub const fn differences(self) -> Differences {
        const TABLE: [Differences; Ruleset::ALL.len()] = {
            let (mut table, mut index) = ([Ruleset::V3_6_7.work_out(); Ruleset::ALL.len()], 0);
            while index < table.len() {
                table[index] = Ruleset::ALL[index].work_out();
                index += 1;
            }
            table
        };
        TABLE[self as usize]
    }
}
