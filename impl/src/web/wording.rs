//! The messages of the Web page's rules, word for word.

wording! {
    // Getting into and out of webs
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
    BoulderInTheWay => "There is a boulder in your way.";
    Difficult(which: Word) => which & " web is difficult to remove.";
    Whoops => "Whoops...";
    RemainsEntangled(who: Name) => who & " remains entangled.";
    CaughtToo => "The webbing sticks to you.  You're caught too!";
    FallOff(verb: Word, steed: Name) => "You " & verb & " off of " & steed & "!";
    Removed(the: Word) => "You succeed in removing " & the & " web.";
    Freed(the: Word, who: Name) => "You remove " & the & " webbing from " & who & ".";
    Grateful(who: Name) => who & " is grateful.";
    RightThing => "You feel that you did the right thing.";

    // Moving and floating
    CanFly => "You can fly.";

    // Only in 5.0
    Spin => "You spin a web.";
    LessNoisy => "You seem less noisy now.";
    SpinsAWeb(who: Name) => who & " spins a web.";
    SomethingSpins => "Something spins a web.";
    SpinUnsupported => "You must be on solid ground to spin a web.";
    PullsFreeOfWeb(who: Name) => who & " pulls free of the web.";
    GetThrough(verb: Word) => "You " & verb & " through the web.";
    Ineffectual(verb: Word) => "You " & verb & " ineffectually at some of the strands.";
    GetsStuck(weapon: Word) => "The " & weapon & " gets stuck in a web!";
    BrandRemoves(the: Word) => "Fire Brand burns through " & the & " web!";
    StingRemoves(the: Word) => "Sting cuts through " & the & " web!";
    Cut(the: Word) => "You cut through " & the & " web.";
    Extract(whom: Name, the: Word) => "You extract " & whom & " from " & the & " web.";
    WebSticks => "The web sticks to you.  You're caught too!";
    Unfolds(who: Name) => who & " unfolds and you are released!";
}
