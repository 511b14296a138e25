//! The messages that belong to no one page, word for word.

wording! {
    // Traps
    Escape(a: Maker, trap: Word) => "You escape " & a & " " & trap & ".";

    // Moving and floating
    WontMove(steed: Name) => steed & " won't move!";
    Rooted(how: Word) => "You are rooted " & how & ".";
    InVain => "You try to move the boulder, but in vain.";
    StartFloating => "You start to float in the air!";
    UpAndAway => "Up, up, and awaaaay!  You're walking on air!";
    GainControl => "You gain control over your movements.";
    FloatSlightly(leg: Word) => "You float up slightly, but your " & leg & " is still stuck.";
    LoseFlight => "You are no longer able to control your flight.";
    Feeling(kind: Word) => "You have a " & kind & " feeling for a moment, then it passes.";

    // Noises
    Cries(who: Name, verb: Word) => who & " " & verb & "!";
    Whimpers(who: Name, verb: Word) => who & " " & verb & ".";
    GetsAngry(who: Name) => who & " gets angry!";

    // Only in 5.0
    WakesUp(who: Name, stop: Word, more: Word) => who & " wakes up" & stop & more;
    NoHands => "You aren't able to use or apply tools in your current form.";
    CannotZap => "You aren't able to zap anything in your current form.";

    // Erosion
    Erodes(whose: Whose, item: Word, verb: Word, degree: Word) => whose & " " & item & " " & verb & degree & "!";
    AlreadyEroded(whose: Whose, item: Word, looks: Word, rusted: Word) => whose & " " & item & " " & looks & " completely " & rusted & ".";
    Unaffected(whose: Whose, item: Word, cause: Word) => whose & " " & item & " is not affected by " & cause & ".";
    SomehowUnaffected(whose: Whose, item: Word, cause: Word) => "Somehow, " & whose & " " & item & " is not affected by the " & cause & ".";
    YourGrease(item: Word) => "Your " & item & " is protected by the layer of grease!";
    ItsGrease(who: Name, item: Word) => who & "'s " & item & " is protected by the layer of grease!";
    GreaseDissolves => "The grease dissolves.";

    // Death
    YouKill(verb: Word, whom: Name) => "You " & verb & " " & whom & "!";
    Killed(who: Name, how: Word) => who & " is " & how & "!";
    YouDie => "You die...";
    YouStop(who: Name, why: Word) => "You stop.  " & who & " " & why;
    DoesntMove(who: Name) => who & " doesn't seem to move!";
    Swap(whom: Name) => "You swap places with " & whom & ".";
    Frighten(whom: Name) => "You frighten " & whom & ".";
    CarryingTooMuch => "You are carrying too much to get through.";
    CannotPass => "You cannot pass that way.";
    AWebHere => "There is a web here.";
    SeeHere(a: Word, item: Word) => "You see here " & a & " " & item & ".";
    AboutToDie(role: Word) => role & " is about to die.";
    PowersLost(role: Word) => role & ", all your powers will be lost...";
    LifeRunningOut(role: Word) => role & ", your life force is running out.";
    Banshee => "You hear the wailing of the Banshee...";
    CwnAnnwn => "You hear the howling of the CwnAnnwn...";
    ButWait => "But wait...";
    MedallionGlows(whose: Name) => whose & " medallion begins to glow!";
    Revives(who: Name, how: Word) => who & " " & how & "!";
    MedallionCrumbles => "The medallion crumbles to dust!";
    YourMedallion(how: Word) => "Your medallion " & how & "!";
    MuchBetter => "You feel much better!";
    YouRelease(whom: Name) => "You release " & whom & ".";
    ReleasesYou(who: Name) => who & " releases you.";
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
