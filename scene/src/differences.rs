//! Each way in which a version differs from 3.6.7, named once. Rules ask for it by name.

use crate::Ruleset;

macro_rules! differences {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// What is true of a ruleset and not of 3.6.7.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Differences { $($(#[$doc])+ pub $name: bool,)+ }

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

    /// Whether its touch attacks are built, and what a hallucinating hero is told.
    pub const fn is_complete(self) -> bool {
        matches!(self, Self::V3_6_7)
    }
}
