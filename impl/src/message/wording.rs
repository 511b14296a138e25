//! Every message, word for word.

use super::{Ceiling, Head, Load, Maker, Spell};
use crate::naming::{Name, Whose};
use crate::world::World;

/// A word or phrase that a message has in more than one form.
type Word = &'static str;

messages! {
    // Getting into and out of webs
    Escape(a: Maker, trap: Word) => "You escape " & a & " " & trap & ".";
    Blunder(verb: Word, a: Maker) => "You " & verb & " into " & a & " spider web!";
    LeadIntoWeb(steed: Name, a: Maker) => "You lead " & steed & " into " & a & " spider web!";
    CaughtByWeb(a: Maker) => "You are caught by " & a & " spider web!";
    Tear(a: Maker) => "You tear through " & a & " web!";
    Destroy(verb: Word, a: Maker) => "You " & verb & " " & a & " spider web!";
    Flow(a: Maker) => "You flow through " & a & " spider web.";
    WalkOnWeb => "You take a walk on your web.";
    WebHere => "There is a spider web here.";
    Stuck => "You are stuck to the web.";
    SteedStuck(steed: Name) => steed & " is stuck to the web.";
    Disentangle => "You disentangle yourself.";
    SteedBreaksOut(steed: Name) => steed & " breaks out of the web.";
    StingCuts => "Sting cuts through the web!";
    MonsterCaught(who: Name, a: Maker) => who & " is caught in " & a & " spider web.";
    MonsterFlows(who: Name, a: Maker) => who & " flows through " & a & " spider web.";
    MonsterDestroys(who: Name, verb: Word, a: Maker) => who & " " & verb & " " & a & " spider web!";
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
    LandHard => "Brrooaa...  You land hard at some distance.";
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
    FromInside(verb: Word, engulfer: Name) => "You can't " & verb & " " & engulfer & " from inside.";
    NothingFromInside(engulfer: Name) => "You can't unleash anything from inside " & engulfer & ".";
    NoMorePets => "You cannot leash any more pets.";
    LeashYourself => "Leash yourself?  Very funny...";
    NoCreature => "There is no creature there.";
    FailToLeash(verb: Word) => "You fail to " & verb & " something.";
    NotAPet(who: Name, denial: Word) => who & " " & denial & " leashed!";
    AlreadyLeashed(pet: Name) => "This " & pet & " is already leashed.";
    CreatureAlreadyLeashed => "This creature is already leashed.";
    WouldFallOff => "The leash would just fall off.";
    WontFit(pet: Name) => "The leash won't fit onto " & pet & ".";
    NoExtremities(pet: Name) => pet & " has no extremities the leash would fit.";
    SlipAround(pet: Name) => "You slip the leash around " & pet & ".";
    NotAttached => "This leash is not attached to that creature.";
    WontComeOff => "The leash would not come off!";
    RemoveLeash(pet: Name) => "You remove the leash from " & pet & ".";
    TiedAround(hand: Word) => "The leash is tied around your " & hand & ".";
    GoesSlack => "Your leash goes slack.";
    BreaksLoose(pet: Name, his: Word) => pet & " breaks loose of " & his & " leash!";
    Reluctantly(pet: Name, verb: Word, a: Word, item: Word) => pet & " " & verb & "s reluctantly over " & a & " " & item & ".";
    Engulfs(who: Name) => who & " engulfs you!";
    ReleasedFromWeb => "You are released from the web!";
    SnapLoose(leash_snaps: Word) => "The " & leash_snaps & " loose.";
    Disappears(who: Name) => "Suddenly, " & who & " disappears out of sight.";

    // Taking pets along
    FeelSlack(the: Word) => "You feel " & the & " leash go slack.";
    Shudder => "You shudder for a moment.";
    HeldBack => "You are held back by your pet!";
    Portal => "You activated a magic portal!";
    Dizzy => "You feel dizzy for a moment, but the sensation passes.";
    Still(who: Name, doing: Word) => who & " is still " & doing & ".";
    Disoriented(who: Name) => who & " seems very disoriented for a moment.";
    ComesLoose(its: Word) => its & " leash suddenly comes loose.";
    LeftBehind(pets: Name) => pets & " leash goes slack.";
    CannotWhistle => "You are incapable of using the whistle.";
    Whistle(sound: Word) => "You produce a " & sound & ".";
    MagicWhistle(kind: Word, sound: Word) => "You produce a " & kind & sound & ".";
    LeafGlows => "Your eucalyptus leaf glows brown.";

    // The hero on traps
    AirCurrents(a: Maker, trap: Word) => "Air currents pull you down into " & a & " " & trap & "!";
    PassOver(verb: Word, a: Maker, trap: Word) => "You " & verb & " over " & a & " " & trap & ".";
    NothingFalls(ceiling: Ceiling) => "A trap door in the " & ceiling & " opens, but nothing falls out!";
    RockFalls(ceiling: Ceiling, rock: Word) => "A trap door in the " & ceiling & " opens and a " & rock & " falls on your " & Head & "!";
    HardHelmet => "Fortunately, you are wearing a hard helmet.";
    NoProtection(helmet: Word) => "Your " & helmet & " does not protect you.";
    Notice(sight: Word) => "You notice " & sight & ".";
    BoardSqueaks => "A board beneath you squeaks a C note loudly.";
    BoardVibrates => "A board beneath you vibrates.";
    BoulderClick => "Click!  You trigger a rolling boulder trap!";
    TriggeredMine(a: Maker) => "KAABLAMM!!!  You triggered " & a & " land mine!";
    Trigger(there_is: Word, trigger: Word) => there_is & " " & trigger & " in a pile of soil below you.";
    CurrentsDetonate(mine: Word) => "KAABLAMM!!!  The air currents set " & mine & " off!";
    PitBelow(verb: Word, a: Maker, pit: Word) => "You " & verb & " " & a & " " & pit & " below you.";
    FallIntoPit(a: Maker) => "You fall into " & a & " pit!";
    LeadIntoPit(steed: Name, a: Maker) => "You lead " & steed & " into " & a & " pit!";
    Pitiful => "How pitiful.  Isn't that the pits?";
    LandOnSpikes => "You land on a set of sharp iron spikes!";
    SteedOnSpikes(steed: Name) => steed & " lands on a set of sharp iron spikes!";

    // Falling through the floor
    GapingHole => "There's a gaping hole under you!";
    TrapDoorOpens => "A trap door opens up under you!";
    FloorOpens(floor: Word) => "The " & floor & " opens up under you!";
    DontFall => "You don't fall in.";
    DontFit => "You don't fit through.";
    JerkedBack => "You are jerked back by your pet!";
    OpeningCloses => "The opening under you closes up.";
    Shaft(deep: Word) => "You fall down a " & deep & "shaft!";
    HoleCloses(ceiling: Ceiling) => "The hole in the " & ceiling & " above you closes up.";
    NoLegs => "You have no legs to kick with.";
    TooSmallToKick => "You are too small to do any kicking.";
    LizardLegs => "Your legs cannot kick effectively.";
    CantMoveLeg(leg: Word) => "You can't move your " & leg & "!";
    NothingToBrace => "You have nothing to brace yourself against.";
    Crash(throne: Word) => "CRASH!  You destroy " & throne & ".";
    KickLoose(what: Word) => "You kick " & what & "!";
    Ouch => "Ouch!  That hurts!";

    // Monsters on traps
    NothingFallsOn(who: Name) => "A trap door above " & who & " opens, but nothing falls out!";
    HitByRock(who: Name, rock: Word, end: Word) => who & " is hit by a " & rock & end;
    SqueaksBeneath(who: Name) => "A board beneath " & who & " squeaks a C note loudly.";
    Cringes(who: Name) => who & " stops momentarily and appears to cringe.";
    HearSqueak(how_far: Word) => "You hear a C note squeak " & how_far & ".";
    MonsterClick(who: Name, what: Word) => "Click!  " & who & " triggers " & what & ".";
    TriggerAppears(who: Name) => "A trigger appears in a pile of soil below " & who & ".";
    CurrentsSetOff(mine: Word) => "The air currents set " & mine & " off!";
    TriggersMine(bang: Word, who: Name, a: Maker) => bang & who & " triggers " & a & " land mine!";
    DistantExplosion => "Kaablamm!  You hear an explosion in the distance!";
    IntoPit(who: Name, verb: Word, a: Maker) => who & " " & verb & " into " & a & " pit!";
    Yanked(who: Name) => who & " seems to be yanked down!";

    // Hiding
    HideTrapped => "You can't hide while you're trapped.";
    NowhereToHide(side: Word) => "There is nowhere to hide " & side & " you.";
    Hiding(now: Word, place: Word) => "You are " & now & " hiding on the " & place & ".";
    Drops(who: Name, ceiling: Ceiling) => who & " suddenly drops from the " & ceiling & "!";
    JumpsNear(who: Name, ceiling: Ceiling) => who & " jumps near you from the " & ceiling & ".";
    Surprise(whom: Name) => "You surprise " & whom & "!";
    SurpriseSomething => "You surprise something!";
    AttacksBySurprise(who: Name) => who & " attacks you by surprise!";
    GlancesOffYou => "Its blow glances off your helm.";
    PiercerHits(almost: Word, who: Name) => "You are " & almost & "hit by " & who & "!";
    FallFrom(ceiling: Ceiling) => "You fall from the " & ceiling & "!";
    GlancesOff(whose: Name) => "Your blow glances off " & whose & " helm.";
    HitByYou(who: Name, almost: Word) => who & " is " & almost & "hit by a falling piercer (you)!";

    // Items and the ceiling
    WieldWhip => "You now wield a bullwhip.";
    FlickBug(ceiling: Ceiling) => "You flick a bug off of the " & ceiling & ".";
    NothingHappens => "Nothing happens.";
    Picture(ceiling: Ceiling) => "You take a picture of the " & ceiling & ".";
    Flash => "You are blinded by the flash!";
    MirrorFogs => "The mirror fogs up and doesn't reflect!";
    Reflect(ceiling: Ceiling) => "You reflect the " & ceiling & ".";
    Tossed(a: Word, item: Word, hits: Word, ceiling: Ceiling) => a & " " & item & " " & hits & " the " & ceiling & ", then falls back on top of your " & Head & ".";
    Lands(a: Word, item: Word, floor: Word) => a & " " & item & " hits the " & floor & ".";
    HitHead(ceiling: Ceiling) => "You hit your " & Head & " on the " & ceiling & ".";
    Uneasy => "You have an uneasy feeling.";
    RiseUp(ceiling: Ceiling) => "You rise up, through the " & ceiling & "!";
    MysteriousForce => "A mysterious force momentarily surrounds you...";
    BeamBounces(ceiling: Ceiling) => "The beam bounces off the stairs and hits the " & ceiling & ".";
    LoosenRock(ceiling: Ceiling) => "You loosen a rock from the " & ceiling & ".";
    FallsOnHead => "It falls on your " & Head & "!";
    ReadScroll => "As you read the scroll, it disappears.";
    Recite(verb: Word) => "As you " & verb & " the formula on it, the scroll disappears.";
    Trippy => "Being so trippy, you screw up...";
    Garble(verb: Word) => "Being confused, you " & verb & " the magic words...";
    Rumbles(ceiling: Ceiling, side: Word) => "The " & ceiling & " rumbles " & side & " you!";
    NothingElse => "But nothing else happens.";
    YouAreHit(load: Load) => "You are hit by " & load & "!";
    IsHit(who: Name, load: Load) => who & " is hit by " & load & "!";
    WearsHardHelmet(who: Name) => "Fortunately, " & who & " is wearing a hard helmet.";
    Clang => "You hear a clanging sound.";
    DoesNotProtect(who: Name, helmet: Word, him: Word) => who & "'s " & helmet & " does not protect " & him & ".";
    StartPlaying => "You start playing your drum of earthquake.";
    Rolling => "You produce a heavy, thunderous rolling!";
    Shaking(level: Word) => "The entire " & level & " is shaking around you!";
    ShakenLoose(who: Name) => who & " is shaken loose from the ceiling!";
    Thump => "You hear a thumping sound.";

    // Touches on the hero
    TouchesYou(who: Name) => who & " touches you!";
    Misses(who: Name, just: Word) => who & " " & just & "misses!";
    SwingsWildly(who: Name, verb: Word) => who & " " & verb & " wildly and misses!";
    SpotBeside(who: Name) => who & " attacks a spot beside you.";
    ThinAir(who: Name) => who & " strikes at thin air!";
    YouAre(state: Word) => "You're " & state & "!";
    FrostNotCold => "The frost doesn't seem cold!";
    FireNotHot => "The fire doesn't feel hot!";
    UpInFlames => "You go up in flames!";
    SlimeBurnedAway => "The slime that covers you is burned away!";
    YouGetZapped => "You get zapped!";
    ZapNoShock => "The zap doesn't shock you!";
    CoveredInAcid(how: Word) => "You're covered in acid" & how;
    Stiffen => "You momentarily stiffen.";
    Frozen => "You are frozen!";
    FrozenBy(who: Name) => "You are frozen by " & who & "!";
    SlowDown => "You slow down.";
    YouReel(verb: Word) => "You " & verb & "...";
    WobbleInSaddle => "You wobble in the saddle.";
    Goodbye(farewell: Word, level: u8) => farewell & " level " & level & ".";
    Hissing(whose: Name) => "You hear " & whose & " hissing!";
    Cough(who: Name) => "You hear a cough from " & who & "!";
    Brushes(who: Name, leg: Word) => who & " brushes against your " & leg & ".";
    SlipsOff(who: Name, slick: Word, armour: Word) => who & " slips off of your " & slick & " " & armour & "!";
    SwingsAround(who: Name) => who & " swings itself around you!";
    DrownsYou(who: Name) => who & " drowns you...";
    YouRust => "You rust!";
    SlimeBurns => "The slime burns away!";
    YouAreUnaffected => "You are unaffected.";
    NotVeryWell => "You don't feel very well.";
    Yuck => "Yuck!";
    ReachesOut(who: Name, effect: Word) => who & " reaches out, and " & effect & ".";
    Illness(how: Word) => "You feel " & how & ".";
    DeadlyTouch(who: Name) => who & " reaches out with its deadly touch.";
    WasThatDeath => "Was that the touch of death?";
    DidntWork => "Lucky for you, it didn't work!";
    LifeForceDraining => "You feel your life force draining away...";

    // Touches on monsters
    Fight(who: Name, verb: Word, whom: Name) => who & " " & verb & " " & whom & ".";
    Noises(far: Word) => "You hear some noises" & far & ".";
    PassesThrough(whose: Name, shade: Name) => whose & " attack passes harmlessly through " & shade & ".";
    YouTouch(whom: Name) => "You touch " & whom & ".";
    YouMiss(whom: Name) => "You miss " & whom & ".";
    YouHit(verb: Word, whom: Name, stop: Word) => "You " & verb & " " & whom & stop;
    YourTouchPasses(shade: Name) => "Your touch passes harmlessly through " & shade & ".";
    Sears(ring_sears: Word, whom: Name) => "Your silver " & ring_sears & " " & whom & "!";
    Caitiff => "You caitiff!";
    Dishonour => "You dishonorably attack the innocent!";
    MonsterIs(who: Name, state: Word) => who & " is " & state & "!";
    GetsZapped(who: Name) => who & " gets zapped!";
    AcidHarmless(who: Name) => who & " is covered in acid, but it seems harmless.";
    ItBurns(whom: Name) => "It burns " & whom & "!";
    Resists(element: Word, verb: Word, whom: Name) => "The " & element & " doesn't " & verb & " " & whom & "!";
    BurnsCompletely(who: Name) => who & " burns completely!";
    SmellBurning(substance: Word) => "You smell burning " & substance & ".";
    Healthier(who: Name) => who & " seems healthier.";
    MovingSlower(who: Name) => who & " seems to be moving slower.";
    SlowsDown(who: Name) => who & " slows down.";
    SlowingDown(who: Name) => who & " is slowing down.";
    FrozenByMonster(who: Name, by: Name) => who & " is frozen by " & by & ".";
    FrozenByYou(who: Name, stop: Word) => who & " is frozen by you" & stop;
    Reels(who: Name, verb: Word, rest: Word) => who & " " & verb & "s" & rest;
    Weaker(who: Name) => who & " suddenly seems weaker!";
    TurnsToStone(who: Name, stop: Word) => who & " turns to stone" & stop;
    Solidifies(who: Name) => who & " solidifies...";
    NowStoneGolem => "Now it's a stone golem.";
    FallsToPieces(who: Name) => who & " falls to pieces!";
    TurnsIntoSlime(who: Name, saddled: Word) => who & " turns into a " & saddled & "green slime!";
    SlimeAppears(saddled: Word) => "A " & saddled & "green slime appears!";
    YouSlime(whom: Name) => "You turn " & whom & " into slime.";
    YouBrush(whose: Name, leg: Word) => "You brush against " & whose & " " & leg & ".";
    YouSlipOff(whose: Name, slick: Word, armour: Word) => "You slip off of " & whose & " " & slick & " " & armour & "!";
    YouSwingAround(whom: Name) => "You swing yourself around " & whom & "!";
    YouDrown(whom: Name) => "You drown " & whom & "...";

    // Passive attacks
    Splashed(who: Name, whose: Whose) => who & " is splashed by " & whose & " acid!";
    NotAffected(who: Name) => who & " is not affected.";
    Mildly(who: Name, state: Word) => who & " is " & state & ".";
    FrozenByGaze(who: Name, whose: Whose) => who & " is frozen by " & whose & " gaze!";
    YouCannotDefend => "As a blind floating eye, you cannot defend yourself.";
    YouExplode => "You explode!";
    YouAreSplashed => "You are splashed!";
    SplashedBy(whose: Name) => "You are splashed by " & whose & " acid!";
    YouTurnToStone => "You turn to stone...";
    MissilesHit => "You are hit by magic missiles appearing from thin air!";
    MissilesMiss => "A hail of magic missiles narrowly misses you!";
    YouAreSuddenly(state: Word) => "You are " & state & "!";
    YouFeelMildly(feeling: Word) => "You feel " & feeling & ".";
    YouAreFrozenByGaze(whose: Name) => "You are frozen by " & whose & " gaze!";
    StiffenUnderGaze(whose: Name) => "You momentarily stiffen under " & whose & " gaze!";
    EyeCannotDefend => "The blind floating eye cannot defend itself.";

    // Only in 5.0
    Spin => "You spin a web.";
    SpinUnsupported => "You must be on solid ground to spin a web.";
    PullsFreeOfWeb(who: Name) => who & " pulls free of the web.";
    StingRemoves(the: Word) => "Sting cuts through " & the & " web!";
    Cut(the: Word) => "You cut through " & the & " web.";
    Extract(whom: Name, the: Word) => "You extract " & whom & " from " & the & " web.";
    WebSticks => "The web sticks to you.  You're caught too!";
    WakesUp(who: Name, stop: Word, more: Word) => who & " wakes up" & stop & more;
    Swallows(who: Name) => who & " swallows you whole!";
    Enfolds(who: Name) => who & " folds itself around you!";
    NoHands => "You aren't able to use or apply tools in your current form.";
    Materialize(place: Word) => "You materialize " & place & "!";
    Dazed(how: Word) => "You feel " & how & ".";
    FallsAway(who: Name, gap: Word) => "Suddenly, " & who & " falls " & gap & ".";
    Arrives(pet: Name, how: Word) => pet & " " & how & ".";
    ManyShift(count: Word) => count & " creatures shift locations.";
    ReluctantlyOnto(pet: Name, verb: Word, a: Word, item: Word) => pet & " " & verb & "s reluctantly onto " & a & " " & item & ".";
    BoulderSilent => "You trigger a rolling boulder trap!";
    MonsterTriggers(who: Name, what: Word) => who & " triggers " & what & ".";
    PitOpens(a: Maker, spikes: Word) => a & " pit " & spikes & "opens up under you!";
    ClingOn => "You don't fall in!";
    Unfolds(who: Name) => who & " unfolds and you are released!";
    NothingSeems => "Nothing seems to happen.";
    CannotZap => "You aren't able to zap anything in your current form.";
    OneThump => "You hear a thump.";
    Avalanche => "An avalanche of boulders materializes above you!";
    Avalanches => "Avalanches of boulders materialize around you!";
    TouchesAgain(who: Name) => who & " touches you again!";
    GrabsThroughYou(whose: Name, verb: Word) => whose & " " & verb & " attempt passes right through you!";
    GrabsThrough(whose: Name, verb: Word, whom: Name) => whose & " " & verb & " attempt passes right through " & whom & "!";
    YouGrabThrough(verb: Word, whom: Name) => "Your " & verb & " attempt passes right through " & whom & "!";
    Unharmed(verb: Word) => "You " & verb & " harm.";
    AvoidsHarm(who: Name) => who & " avoids harm.";
    Grimaces(who: Name) => who & " seems to grimace.";
    Drained => "You feel drained...";
    BecomesWeaker(who: Name) => who & " becomes weaker!";
    Expires(who: Name) => who & " expires!";
    BrushesAgainst(who: Name, whom: Name) => who & " brushes against " & whom & ".";
    Painless => "It doesn't hurt.";
    RockDoesntHurt => "The rock hits you but doesn't hurt.";
    Unfortunately(helmet: Word) => "Unfortunately, you are wearing a " & helmet & ".";
    PassesThroughYou => "It passes harmlessly through you.";

    // Only in the partial rulesets
    AlreadyHiding => "You are already hiding.";
    RocksFall => "Rocks fall all around you!";
    RocksLand => "Some rocks land on your " & Head & "!";
    SomeProtection => "Your hard helmet protects you somewhat.";
    SlightProtection => "Your helmet only slightly protects you.";
    DontRecall => "Hmm!  You don't recall dipping that into the potion.";
    SlipAroundMinion(pet: Name, god: Word) => "You slip the leash around your " & pet & " of " & god & ".";

    // Erosion
    Erodes(whose: Whose, item: Word, verb: Word, degree: Word) => whose & " " & item & " " & verb & degree & "!";
    AlreadyEroded(whose: Whose, item: Word, looks: Word, rusted: Word) => whose & " " & item & " " & looks & " completely " & rusted & ".";
    Unaffected(whose: Whose, item: Word, cause: Word) => whose & " " & item & " is not affected by " & cause & ".";
    SomehowUnaffected(whose: Whose, item: Word, cause: Word) => "Somehow, " & whose & " " & item & " is not affected by the " & cause & ".";
    YourGrease(item: Word) => "Your " & item & " is protected by the layer of grease!";
    ItsGrease(who: Name, item: Word) => who & "'s " & item & " is protected by the layer of grease!";
    GreaseDissolves => "The grease dissolves.";
    GreaseWearsOff => "The grease wears off.";

    // Death
    YouKill(verb: Word, whom: Name) => "You " & verb & " " & whom & "!";
    Killed(who: Name, how: Word) => who & " is " & how & "!";
    Dies(who: Name) => who & " dies!";
    InPeace(pet: Name, verb: Word) => "May " & pet & " " & verb & " in peace.";
    Embarrassed => "You feel embarrassed for a moment.";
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
