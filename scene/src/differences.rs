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
    /// Spinning a web is announced.
    spinning_is_announced: V5_0,
    /// Spinning is barred by water, lava or air underfoot, and not by the Plane.
    spinning_needs_solid_ground: V5_0,
    /// A wielded blade helps to untrap an empty web, and is said to cut it.
    blades_cut_webs: V5_0,
    /// Untrapping a web with no help works one time in 7, and not one in 30.
    untrapping_is_easier: V5_0,
    /// The hero is said to "extract" a monster from a web.
    rescues_extract: V5_0,
    /// A unique monster is never grateful for being freed from a web.
    uniques_are_ungrateful: V5_0,
    /// A botched rescue spreads the web one time in three, and its victim always "remains entangled".
    webs_seldom_spread: V5_0,
    /// A web that spreads replaces no trap under the hero.
    spreading_webs_spare_traps: V5_0,
    /// It is "the web" that spreads to the hero, and not "the webbing".
    the_web_sticks_to_you: V5_0,
    /// A monster that gets out of a web is seen to.
    pulling_free_is_told: V5_0,
    /// Monsters with minds and eyes learn a trap from seeing it go off.
    onlookers_learn_traps: V5_0,
    /// A monster learns of holes from one that it could see coming.
    plain_holes_are_learnt: V5_0,
    /// A sleeper is seen to wake.
    waking_is_told: V5_0,
    /// A sleeper that the hero strikes growls.
    struck_sleepers_growl: V5_0,
    /// An angered monster growls, in the hero's line of sight or not.
    growls_need_no_line_of_sight: V5_0,
    /// A deaf hero is told of a growl just when the monster is seen.
    the_deaf_miss_unseen_growls: V5_0,
    /// The hero's engulfer is never called invisible.
    engulfers_are_not_called_invisible: V5_0,
    /// An engulfer that digests "swallows you whole".
    digesters_swallow_whole: V5_0,
    /// An engulfer must be as big as the hero, unless it is a whirlwind.
    engulfers_must_be_big_enough: V5_0,
    /// A trapped monster cannot engulf.
    the_trapped_cannot_engulf: V5_0,
    /// Applying anything needs hands.
    applying_needs_hands: V5_0,
    /// Zapping a wand needs hands.
    zapping_needs_hands: V5_0,
    /// A hero who teleports is told of materializing.
    teleports_are_announced: V5_0,
    /// A magic portal stuns the hero.
    portals_stun: V5_0,
    /// A monster that a level teleporter or a portal sends away is confused.
    level_teleports_confuse: V5_0,
    /// A magic whistle tells who came.
    whistled_pets_are_told: V5_0,
    /// A leash is counted as gone before the hero feels it go slack.
    slack_leash_is_not_counted: V5_0,
    /// A polymorph into a vampire never changes sex.
    vampires_keep_their_sex: V5_0,
    /// Resisting conflict goes by the hero's charisma and level.
    conflict_needs_charisma: V5_0,
    /// A pet that walks steps reluctantly "onto" a cursed item, and not "over" it.
    pets_step_onto_items: V5_0,
    /// A pet that steps on a cursed item is "your" pet.
    reluctant_pets_are_yours: V5_0,
    /// Whoever flies or floats sets off no trap in the floor.
    airborne_skip_floor_traps: V5_0,
    /// A pet fears no magic trap. One that flies fears no trap in the floor, except in Sokoban.
    pets_know_harmless_traps: V5_0,
    /// Every clinger passes over holes and trap doors, and not just the wumpus.
    clingers_pass_holes: V5_0,
    /// Where there is no ceiling, a clinger falls into a pit, and carries no rider over water or lava.
    clinging_needs_a_ceiling: V5_0,
    /// Sokoban's trap doors and spiked pits draw a monster in, as its holes and pits do.
    all_sokoban_gaps_pull: V5_0,
    /// A cursed leash keeps a pet out of a hole in Sokoban too.
    cursed_leashes_hold_in_sokoban: V5_0,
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
    /// A deaf hero is not told of a rolling boulder trap's click.
    deaf_heroes_miss_clicks: V5_0,
    /// A deaf hero does not see a mindless monster cringe on a squeaky board.
    the_mindless_do_not_cringe: V5_0,
    /// A clinging hero is told that a pit which was not known "opens up".
    unseen_pits_open_under_clingers: V5_0,
    /// A monster is said to fall into a hole or through a trap door, and not to disappear.
    falls_name_the_trap: V5_0,
    /// A monster that is yanked down a hole in Sokoban is then seen to go.
    yanked_monsters_are_seen_to_go: V5_0,
    /// No Plane but Earth has a ceiling.
    only_earth_has_a_ceiling: V5_0 | XNetHack,
    /// There are words for what is over the Plane of Fire and the Quest, and for stairs and air underfoot.
    more_words_for_places: V5_0 | XNetHack,
    /// In the Quest, a scroll of earth brings an avalanche.
    quest_boulders_are_avalanches: V5_0 | XNetHack,
    /// Taking up a whip uses the move.
    wielding_takes_the_move: V5_0,
    /// A drum is told to shake loose only what hides on the ceiling.
    drums_know_who_hangs: V5_0,
    /// Of the unseen hiders that a drum shakes loose, only a piercer is heard, as "a thump".
    only_piercers_thump: V5_0,
    /// A heavy thing that is thrown upward rolls for its damage.
    heavy_throws_vary: V5_0 | XNetHack,
    /// Half physical damage counts once, and not twice, for a thing that is thrown upward.
    throws_are_halved_once: V5_0 | XNetHack,
    /// Stone passes through those who pass through stone.
    rocks_pass_through_phasers: V5_0,
    /// A lich's touch does about half its dice as a plain blow to whoever resists cold, unless that is a shade.
    liches_bruise_the_cold_resistant: V5_0,
    /// A hug or a sticky attack is held back like an engulf, for a turn or two after its victim is let go.
    holders_must_pause: V5_0,
    /// A second touch in a row is said to come "again".
    repeated_hits_say_again: V5_0,
    /// A wrap, a sticky touch or an engulf goes through an unsolid body.
    unsolid_cannot_be_held: V5_0,
    /// Magic cancellation is mentioned when it stops an effect.
    warding_is_told: V5_0,
    /// The hero's wrap only ever brushes a tail.
    the_heros_wrap_only_brushes: V5_0,
    /// One monster's wrap is seen to brush against another.
    wraps_between_monsters_are_told: V5_0,
    /// An unseen eel that wraps the hero is "something", and not "it".
    unseen_eels_are_something: V5_0,
    /// A deaf hero sees a cockatrice grimace, and one who hallucinates sees it blow a kiss.
    hissing_is_seen: V5_0,
    /// A lizard corpse is no help against a cockatrice at the new moon.
    lizards_do_not_ward: V5_0,
    /// The touch of death does 50 + 8d6 in place of killing.
    death_wounds: V5_0,
    /// Death's blow on an undead hero is halved.
    the_undead_take_half_from_death: V5_0,
    /// The Riders hurt other monsters.
    riders_harm_monsters: V5_0,
    /// Losing a level leaves some maximum hit points.
    drains_leave_a_minimum: V5_0,
    /// A monster that loses a level "becomes weaker".
    the_drained_become_weaker: V5_0,
    /// A monster that was not alive "expires" when the hero drains it to death.
    the_nonliving_expire: V5_0,
    /// A hero who is drained to death is bidden goodbye to level 1.
    the_last_level_gets_a_goodbye: V5_0,
    /// Between the hero and a monster, a coin rounds what a cold body gains.
    feeding_rounds_by_coin: V5_0,
    /// A fight is watched if either side is in view.
    either_fighter_shows_a_fight: V5_0,
    /// No monster's touch reaches a shade, even in a fight that is not watched.
    unwatched_touches_miss_shades: V5_0,
    /// A monster's touch paralyses another one time in three, and not always.
    monsters_paralyse_one_in_three: V5_0,
    /// The hero can paralyse a monster that is paralysed already.
    the_hero_paralyses_afresh: V5_0,
    /// Only a third of Luck counts toward the hero's aim.
    a_third_of_luck_aids_aim: V5_0,
    /// The hero's aiming at a sleeper does not wake it, so a miss lets it sleep.
    aiming_wakes_nobody: V5_0,
    /// A knight is no caitiff for striking the helpless undead.
    knights_may_strike_the_undead: V5_0,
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
    /// A pet that is slimed is "your" pet.
    slimed_pets_are_yours: V5_0,
    /// A slimed monster that is named "It" is not taken for unseen.
    the_slimed_may_be_named_it: V5_0,
    /// A grown dragon has the gifts of its scales: black against draining, blue against slowing, green against sickness.
    dragons_share_their_scales: V5_0,
    /// Cloth, a scroll or a leaf that is thrown upward does not hurt.
    soft_throws_are_harmless: V5_0,
    /// An engulfed hero senses no monster but the engulfer.
    the_engulfed_sense_nothing: V5_0,
    /// A piercer or a lurker cannot hide where there is no ceiling.
    hiders_need_a_ceiling: V5_0,
    /// A monster that dies is no longer hidden.
    the_dead_do_not_hide: V5_0,
    /// A spider may spin a web where it steps.
    spiders_spin_as_they_go: V5_0,
    /// Life saving gives the hero at most 50 hit points, and 10 for each two of Constitution.
    saved_heroes_heal_by_constitution: V5_0,
    /// The harder an element hits, the more of a pack it can reach.
    packs_suffer_by_damage: V5_0,
    /// A pet that is asleep or paralysed never gives way to the hero.
    the_helpless_never_swap: V5_0,
    /// A pet does not swap places out of a trap, nor onto a trap or ground that would not hold it.
    pets_mind_where_they_swap: V5_0,
    /// Any engulfer takes a rider from the saddle, and not just an animal.
    all_engulfers_unseat: V5_0,
    /// A monster that goes for a steed makes only the first of its attacks.
    steeds_meet_one_attack: V5_0,
    /// A boomerang that is thrown at the ceiling comes back to a hero who is fit to catch it.
    boomerangs_come_back: V5_0,
    /// A thrown weapon sticks in a web one time in three.
    webs_catch_missiles: V5_0,
    /// An item that gives a resistance shields the pack 99 times in 100, and a dwarvish cloak 9 times in 10.
    gear_shields_the_pack: V5_0,
    /// A shock may charge a ring in place of destroying it, and spares one under gloves that are not of metal.
    shocks_charge_rings: V5_0,
    /// Conflict and amulets add to the hunger of a blow by chance, and not by the turn.
    hunger_goes_by_chance: V5_0,
    /// A step off the edge of the level takes no time.
    the_edge_takes_no_time: V5_0,
    /// A stealthy hero who comes off a steed is told of being less noisy.
    riding_is_noisy: V5_0,
    /// A rider in a form that flies is said to fly off a steed, and not to fall.
    riders_fall_in_their_own_way: V5_0,
    /// A hero who flies by an amulet is said to fly into a web, and not to stumble.
    flyers_fly_into_webs: V5_0,
    /// Iron footwear keeps the hero off the spikes of a pit.
    iron_shoes_turn_spikes: V5_0,
    /// In Gehennom, a demon lord or prince keeps all others from teleporting.
    demon_lords_bar_teleports: V5_0,
    /// No fiery monster but the fire elemental burns a web.
    only_fire_elementals_burn_webs: V3_6_0 | V3_4_3,
    /// A gelatinous cube is caught in a web.
    cubes_dissolve_no_webs: V3_6_0 | V3_4_3,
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
    /// A hard helmet takes two points off a falling thing's damage.
    helmets_take_off_two: XNetHack,
    /// A helmet counts against a cursed scroll of earth too.
    helmets_help_against_curses: XNetHack,
    /// A weapon that is not made for throwing is thrown "clumsily".
    swords_are_thrown_clumsily: XNetHack,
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
