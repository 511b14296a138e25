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
    ($($(#[doc = $doc:literal])+ $name:ident,)+) => {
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

        const V3_6_7: Differences = Differences { $($name: false,)+ };
        const V5_0: Differences = Differences { $($name: true,)+ };
    };
}

differences! {
    /// A form's strength is capped by its race, and at 18 if it has none and is not strong.
    forms_cap_strength,
    /// Spinning needs solid ground and is announced, and a scorpion's `#monster` is hiding.
    spinning_is_announced,
    /// Untrapping is easier, a blade helps, and a botched rescue seldom spreads the web. No unique monster is grateful.
    blades_cut_webs,
    /// A monster that gets out of a web is seen to.
    pulling_free_is_told,
    /// Monsters with minds and eyes learn a trap from seeing it go off.
    onlookers_learn_traps,
    /// A sleeper is seen to wake, and growls if it was struck.
    waking_is_told,
    /// A growl needs no line of sight, and a deaf hero misses an unseen one.
    growls_are_heard,
    /// An engulfer is never called invisible, has a verb of its own, and must be big enough.
    engulfers_vary,
    /// Applying or zapping anything needs hands.
    applying_needs_hands,
    /// Teleports are announced, portals stun, and a monster that is sent off the level is confused.
    teleports_are_felt,
    /// A magic whistle tells who came.
    whistled_pets_are_told,
    /// A leash is counted as gone before the hero feels it go slack.
    slack_leash_is_not_counted,
    /// A polymorph into a vampire never changes sex.
    vampires_keep_their_sex,
    /// Resisting conflict goes by the hero's charisma and level.
    conflict_needs_charisma,
    /// A pet that steps on a cursed item is "your" pet, and goes "onto" it.
    pets_step_onto_items,
    /// Whoever flies or floats sets off no trap in the floor, and pets know more of which traps are harmless.
    airborne_skip_floor_traps,
    /// Every pit and hole of Sokoban draws a monster in, and elsewhere a clinger passes over them all.
    clingers_pass_all_gaps,
    /// A clinger that is not hiding is never put on water or lava, and does not choose to go there.
    clingers_keep_off_liquid,
    /// A pet unicorn keeps out of line with the hero.
    unicorns_keep_out_of_line,
    /// A blind hero is told when a cursed mirror fails.
    fogging_is_felt,
    /// A hole's destination is fixed when it is made. A scene's leads one level down.
    holes_lead_one_way,
    /// A monster sets off a land mine by its weight.
    mines_go_by_weight,
    /// Some messages of traps take account of deafness, mindlessness, and a pit that was not known.
    trap_messages_are_particular,
    /// No Plane but Earth has a ceiling.
    only_earth_has_a_ceiling,
    /// There are words for what is over the Plane of Fire and the Quest, and for stairs and air underfoot.
    more_words_for_places,
    /// Taking up a whip uses the move.
    wielding_takes_the_move,
    /// A drum is told to shake loose only what hides on the ceiling.
    drums_know_who_hangs,
    /// A heavy thing that is thrown upward rolls for its damage, and half physical damage counts once.
    heavy_throws_vary,
    /// Stone passes through those who pass through stone.
    rocks_pass_through_phasers,
    /// A lich's touch does about half its dice as a plain blow to whoever resists cold, unless that is a shade.
    liches_bruise_the_cold_resistant,
    /// A hug or a sticky attack is held back like an engulf, for a turn or two after its victim is let go.
    holders_must_pause,
    /// A second touch in a row is said to come "again".
    repeated_hits_say_again,
    /// A wrap or a sticky touch goes through an unsolid body.
    unsolid_cannot_be_held,
    /// Magic cancellation is mentioned when it stops an effect.
    warding_is_told,
    /// The hero's wrap only ever brushes a tail, a monster's on another is seen to, and an unseen eel is "something".
    wraps_brush_past,
    /// A deaf hero sees a cockatrice grimace.
    hissing_is_seen,
    /// A lizard corpse is no help against a cockatrice at the new moon.
    lizards_do_not_ward,
    /// The touch of death does 50 + 8d6 in place of killing, and Death's blow on the undead is halved.
    death_wounds,
    /// The Riders hurt other monsters.
    riders_harm_monsters,
    /// Losing a level leaves some maximum hit points, and is told in other words.
    drains_leave_a_minimum,
    /// Between the hero and a monster, a coin rounds what a cold body gains.
    feeding_rounds_by_coin,
    /// A fight is watched if either side is in view, and no monster's touch reaches a shade.
    either_fighter_shows_a_fight,
    /// A monster paralyses another one time in three, and the hero can paralyse one afresh.
    paralysis_is_alike_for_all,
    /// A third of Luck counts toward the hero's aim, a miss lets a sleeper sleep, and a knight may strike the undead.
    hero_aims_anew,
    /// A pet golem that burns or rusts away is always mourned.
    golems_are_mourned,
    /// Life saving gives a monster at least 10 hit points, and more than its level.
    saved_lives_have_a_minimum,
    /// Killing a plain human is not murder.
    plain_humans_are_fair_game,
}

impl Ruleset {
    /// How it differs from 3.6.7.
    #[inline]
    pub const fn differences(self) -> Differences {
        match self {
            Self::V3_6_7 => V3_6_7,
            Self::V5_0 => V5_0,
        }
    }

}
