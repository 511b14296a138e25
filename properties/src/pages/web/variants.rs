//! Scenes for what the Web page says of other versions and of variants.

use scene::*;

use super::scenes::{OPENINGS, TEMPER};
use crate::generate::Opening;
use crate::generate::parts::*;

pub const TOPICS: &[(&str, &[Opening])] = &[("webs", OPENINGS.split_at(4).0), ("avoiding-webs", &[AVOIDING])];

const AVOIDING: Opening = Opening {
    weight: 20,
    set_up: |pick| {
        let (mut scene, at, toward) = (room(), pick.near(CENTER, 2, 4), pick.compass());
        let peculiar = ["dust vortex", "fog cloud", "ghost", "water elemental", "cave spider"];
        let kind = if pick.one_in(2) { species(pick.of(peculiar)) } else { pick.of(&*ANY) };
        add_trap(&mut scene, TrapKind::Web, at.toward(toward));
        let who = add_monster(&mut scene, Monster::new(kind, at));
        Case::new(scene, Action::AvoidsWeb { who, toward })
    },
    twists: &[SEEN, TEMPER],
};
