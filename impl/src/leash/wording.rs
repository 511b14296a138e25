//! The messages of the Leash page's rules, word for word.

wording! {
    // Leashes
    Pull => "You pull on the leash.";
    Snaps(pets: Name) => pets & " leash snaps loose!";
    Choked(pet: Name) => pet & " is choked by the leash!";
    ChokedToDeath(pet: Name) => "Your leash chokes " & pet & " to death!";
    PullsFree(pet: Name, his: Word) => pet & " pulls free of " & his & " leash!";
    FallsSlack => "Your leash falls slack.";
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
    PlucksYouOff(who: Name, verb: Word, steed: Name) => who & " " & verb & " forward and plucks you off " & steed & "!";
    LeafGlows => "Your eucalyptus leaf glows brown.";

    // Only in 5.0
    Swallows(who: Name) => who & " swallows you whole!";
    Enfolds(who: Name) => who & " folds itself around you!";
    Materialize(place: Word) => "You materialize " & place & "!";
    Dazed(how: Word) => "You feel " & how & ".";
    FallsAway(who: Name, gap: Word) => "Suddenly, " & who & " falls " & gap & ".";
    Arrives(pet: Name, how: Word) => pet & " " & how & ".";
    ManyShift(count: Word) => count & " creatures shift locations.";
    ReluctantlyOnto(pet: Name, verb: Word, a: Word, item: Word) => pet & " " & verb & "s reluctantly onto " & a & " " & item & ".";

    // Only in the partial rulesets
    DontRecall => "Hmm!  You don't recall dipping that into the potion.";
    SlipAroundMinion(pet: Name, god: Word) => "You slip the leash around your " & pet & " of " & god & ".";
}
