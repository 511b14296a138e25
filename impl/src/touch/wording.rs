//! The messages of the Touch page's rules, word for word.

wording! {
    // Touches on the hero
    TouchesYou(who: Name) => who & " touches you!";
    Misses(who: Name, just: Word) => who & " " & just & "misses!";
    SwingsWildly(who: Name, verb: Word) => who & " " & verb & " wildly and misses!";
    SpotBeside(who: Name) => who & " attacks a spot beside you.";
    DisplacedImage(who: Name, invisible: Word) => who & " strikes at your " & invisible & "displaced image and misses you!";
    ThinAir(who: Name) => who & " strikes at thin air!";
    YouAre(state: Word) => "You're " & state & "!";
    FrostNotCold => "The frost doesn't seem cold!";
    FireNotHot => "The fire doesn't feel hot!";
    UpInFlames => "You go up in flames!";
    SlimeBurnedAway => "The slime that covers you is burned away!";
    YouGetZapped => "You get zapped!";
    ZapNoShock => "The zap doesn't shock you!";
    CoveredInAcid(how: Word) => "You're covered in acid" & how;
    Destroyed(which: Word, item: Word, how: Word) => which & " " & item & " " & how & "!";
    NotHurt => "You aren't hurt!";
    Stiffen => "You momentarily stiffen.";
    Frozen => "You are frozen!";
    FrozenBy(who: Name) => "You are frozen by " & who & "!";
    LessNatural => "Your quickness feels less natural.";
    SlowDown => "You slow down.";
    YouReel(verb: Word) => "You " & verb & "...";
    WobbleInSaddle => "You wobble in the saddle.";
    Goodbye(farewell: Word, level: u8) => farewell & " level " & level & ".";
    SomeHissing => "You hear hissing.";
    BlowsAKiss(who: Name) => who & " appears to be blowing you a kiss...";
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
    HellpArrives => "Some hell-p has arrived!";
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
    RingSpins => "Your ring of adornment spins clockwise for a moment.";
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

    // Erosion
    GreaseWearsOff => "The grease wears off.";

    // Death
    Dies(who: Name) => who & " dies!";
    InPeace(pet: Name, verb: Word) => "May " & pet & " " & verb & " in peace.";
    Embarrassed => "You feel embarrassed for a moment.";
}
