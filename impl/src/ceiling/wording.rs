//! The messages of the Ceiling page's rules, word for word.

wording! {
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
    NoShape(side: Word, leg: Word, is: Word) => "Your " & side & leg & is & " in no shape for kicking.";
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
    ChasmOpens => "A chasm opens up under you!";
    FallIntoChasm => "You fall into a chasm!";
    Thump => "You hear a thumping sound.";

    // Only in 5.0
    BoulderSilent => "You trigger a rolling boulder trap!";
    MonsterTriggers(who: Name, what: Word) => who & " triggers " & what & ".";
    PitOpens(a: Maker, spikes: Word) => a & " pit " & spikes & "opens up under you!";
    ClingOn => "You don't fall in!";
    DigHole(ground: Word) => "You dig a hole through the " & ground & ".";
    FallThrough => "You fall through...";
    ShoesTurnSpikes(shoes: Word) => "Your " & shoes & " protects you from the sharp iron spikes.";
    NothingSeems => "Nothing seems to happen.";
    OneThump => "You hear a thump.";
    Avalanche => "An avalanche of boulders materializes above you!";
    Avalanches => "Avalanches of boulders materialize around you!";
    HitsCeiling(a: Word, item: Word, ceiling: Ceiling) => a & " " & item & " hits the " & ceiling & ".";
    Shatters(a: Word, item: Word, how: Word) => a & " " & item & " shatters" & how & "!";
    ComesBack(item: Word, ceiling: Ceiling) => "The " & item & " hits the " & ceiling & " and returns to your hand!";
    ThrowTwo(items: Word) => "You throw 2 " & items & ".";
    HearShatter => "You hear something shatter!";
    Splat => "Splat!";
    Mess => "What a mess!";
    GoldTossed(ceiling: Ceiling) => "The gold hits the " & ceiling & ", then falls back on top of your " & Head & ".";
    GoldOnHeadgear(headgear: Word) => "Fortunately, you are wearing a " & headgear & "!";
    Painless => "It doesn't hurt.";
    RockDoesntHurt => "The rock hits you but doesn't hurt.";
    Unfortunately(helmet: Word) => "Unfortunately, you are wearing a " & helmet & ".";
    PassesThroughYou => "It passes harmlessly through you.";

    // Only in the partial rulesets
    Clumsily => "You clumsily throw the long sword.";
    AlreadyHiding => "You are already hiding.";
    RocksFall => "Rocks fall all around you!";
    RocksLand => "Some rocks land on your " & Head & "!";
    SomeProtection => "Your hard helmet protects you somewhat.";
    SlightProtection => "Your helmet only slightly protects you.";
}
