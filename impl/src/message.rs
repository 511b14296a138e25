//! Every message, as a small value that becomes text only on request.

use crate::naming::Name;
use crate::world::World;

/// A word or phrase that a message has in more than one form.
type Word = &'static str;

/// A part of a message.
pub trait Spell: Copy {
    fn spell(self, world: &World, text: &mut String);
}

impl Spell for Word {
    #[inline]
    fn spell(self, _: &World, text: &mut String) {
        text.push_str(self);
    }
}

macro_rules! messages {
    ($($variant:ident $(($($field:ident: $type:ty),+))? => $($part:tt)&+;)+) => {
        /// Something that the game prints. [`World::text`] spells it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Message { $(#[doc = stringify!($($part)+)] $variant $(($($type),+))?),+ }

        impl Message {
            /// The name of every kind of message.
            pub const KINDS: &[&str] = &[$(stringify!($variant)),+];

            /// The name of its kind.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$variant { .. } => stringify!($variant)),+ }
            }

            fn spell(&self, world: &World, text: &mut String) {
                match *self { $(Self::$variant $(($($field),+))? => { $($part.spell(world, text);)+ })+ }
            }
        }
    };
}

impl World {
    /// Appends a message's text, which allocates nothing if there is room.
    pub fn write(&self, message: &Message, text: &mut String) {
        let start = text.len();
        message.spell(self, text);
        text[start..=start].make_ascii_uppercase();
    }

    /// A message's text.
    pub fn text(&self, message: &Message) -> String {
        let mut text = String::with_capacity(64);
        self.write(message, &mut text);
        text
    }
}

messages! {
    // Getting into and out of webs
    Escape(a: Word, trap: Word) => "You escape " & a & " " & trap & ".";
    Blunder(verb: Word, a: Word) => "You " & verb & " into " & a & " spider web!";
    LeadIntoWeb(steed: Name, a: Word) => "You lead " & steed & " into " & a & " spider web!";
    CaughtByWeb(a: Word) => "You are caught by " & a & " spider web!";
    Tear(a: Word) => "You tear through " & a & " web!";
    Destroy(verb: Word, a: Word) => "You " & verb & " " & a & " spider web!";
    Flow(a: Word) => "You flow through " & a & " spider web.";
    WalkOnWeb => "You take a walk on your web.";
    WebHere => "There is a spider web here.";
    Stuck => "You are stuck to the web.";
    SteedStuck(steed: Name) => steed & " is stuck to the web.";
    Disentangle => "You disentangle yourself.";
    SteedBreaksOut(steed: Name) => steed & " breaks out of the web.";
    StingCuts => "Sting cuts through the web!";
    MonsterCaught(who: Name, a: Word) => who & " is caught in " & a & " spider web.";
    MonsterFlows(who: Name, a: Word) => who & " flows through " & a & " spider web.";
    MonsterDestroys(who: Name, verb: Word, a: Word) => who & " " & verb & " " & a & " spider web!";
    BearRoars => "You hear the roaring of a confused bear!";
    WebBurns => "A web bursts into flames!";
    BoltBounces => "The bolt of fire bounces!";

    // Spinning
    NoAbility => "You don't have a special ability in your normal form!";
    Reflexive => "Any special ability you may have is purely reflexive.";
    SpinAloft => "You must be on the ground to spin a web.";
    SpinTrapped => "You cannot spin webs while stuck in a trap.";
    SpinOnStairs => "Your web fails to impede access to the stairs.";
    CoverPit => "You spin a web, covering up the pit.";
    CoverHole(hole: Word) => "You web over the " & hole & ".";
    JamTrigger => "You spin a web, jamming the trigger.";
    Muffle => "The squeaky board is muffled.";
    WebbingVanishes => "Your webbing vanishes!";
    Thicken => "You make the web thicker.";
    Triggered => "You have triggered a trap!";
    ReleaseFluid(engulfer: Name) => "You release web fluid inside " & engulfer & ".";
    Regurgitated => "You get regurgitated!";
    SweptAway(first: Word) => "The web " & first & "is swept away!";
    DissolvesInto(engulfer: Name) => "The web dissolves into " & engulfer & ".";

    // Untrapping
    HowToUntrap => "And just how do you expect to do that?";
    NoTrapsThere => "You know of no traps there.";
    CannotReach(place: Word, why: Word) => "There is a web " & place & " but you can't reach it" & why & ".";
    UntrapTrapped(in_it: Word) => "You cannot deal with the web while trapped" & in_it & "!";
    InTheWay(who: Name) => who & " is in the way.";
    Difficult(which: Word) => which & " web is difficult to remove.";
    Whoops => "Whoops...";
    RemainsEntangled(who: Name) => who & " remains entangled.";
    CaughtToo => "The webbing sticks to you.  You're caught too!";
    FallOff(steed: Name) => "You fall off of " & steed & "!";
    Removed(the: Word) => "You succeed in removing " & the & " web.";
    Freed(the: Word, who: Name) => "You remove " & the & " webbing from " & who & ".";
    Grateful(who: Name) => who & " is grateful.";
    RightThing => "You feel that you did the right thing.";

    // Moving and floating
    WontMove(steed: Name) => steed & " won't move!";
    Rooted(how: Word) => "You are rooted " & how & ".";
    StartFloating => "You start to float in the air!";
    UpAndAway => "Up, up, and awaaaay!  You're walking on air!";
    GainControl => "You gain control over your movements.";
    FloatSlightly(leg: Word) => "You float up slightly, but your " & leg & " is still stuck.";
    CanFly => "You can fly.";
    LoseFlight => "You are no longer able to control your flight.";
    Feeling(kind: Word) => "You have a " & kind & " feeling for a moment, then it passes.";

    // Leashes
    Pull => "You pull on the leash.";
    Snaps(pets: Name) => pets & " leash snaps loose!";
    Choked(pet: Name) => pet & " is choked by the leash!";
    ChokedToDeath(pet: Name) => "Your leash chokes " & pet & " to death!";
    PullsFree(pet: Name, his: Word) => pet & " pulls free of " & his & " leash!";
    FallsSlack => "Your leash falls slack.";
    Cries(who: Name, verb: Word) => who & " " & verb & "!";
    Whimpers(who: Name, verb: Word) => who & " " & verb & ".";
    GetsAngry(who: Name) => who & " gets angry!";

    // Death
    YouDie => "You die...";
    AboutToDie(role: Word) => role & " is about to die.";
    PowersLost(role: Word) => role & ", all your powers will be lost...";
    LifeRunningOut(role: Word) => role & ", your life force is running out.";
    Banshee => "You hear the wailing of the Banshee...";
    CwnAnnwn => "You hear the howling of the CwnAnnwn...";
    ButWait => "But wait...";
    MedallionGlows(whose: Name) => whose & " medallion begins to glow!";
    Revives(who: Name, how: Word) => who & " " & how & "!";
    MedallionCrumbles => "The medallion crumbles to dust!";
    MaybeNot => "Maybe not...";
    AvoidsGaze(pet: Name) => pet & " avoids your gaze.";
    WontLook(pet: Name, will: Word, eye: Word) => pet & " " & will & " to look you in the " & eye & ".";
    NoLongerTame(pet: Name) => pet & " is no longer tame.";
    Feral(pet: Name) => pet & " has become feral.";
    Murderer => "You murderer!";
    Guilty => "You feel guilty...";
    Thunder => "You hear the rumble of distant thunder...";
    Applause => "You hear the studio audience applaud!";
}
