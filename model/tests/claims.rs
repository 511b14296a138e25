//! The claims and their witnesses, as the rest of the harness reads them.

use nh_touchstone_model::claims::{Claim, ClaimSet, Erratum, Evidence, Page, Verdict};
use nh_touchstone_model::{Model, witnesses};
use scene::{Abilities, Case, Differences, Effort, Random, Ruleset, Subject, file};

#[test]
fn a_claim_tells_what_its_entry_says() {
    let (table, lore) =
        ("Web/Stuck-Time".parse::<Claim>().unwrap(), Claim::all().find(|claim| !claim.is_runnable()));
    assert_eq!(format!("{table} {table:?}"), "web/stuck-time web/stuck-time");
    assert!(
        table.statement().starts_with("By strength") && table.correction().unwrap().starts_with("Two rows")
    );
    assert_eq!(table.standing(Ruleset::V3_6_7), Some((Verdict::Wrong, Evidence::GameExact)));
    assert_eq!(table.standings().next(), Some((Ruleset::V3_6_7, Verdict::Wrong, Evidence::GameExact)));
    assert!(table.is_runnable() && Erratum::all().any(|erratum| Claim::from(erratum) == table));
    assert_eq!(lore.unwrap().erratum(), None);
    assert!(Evidence::Source.meaning().contains("source"));
}

#[test]
fn a_claim_knows_its_page_and_its_place() {
    for (index, claim) in Claim::all().enumerate() {
        assert_eq!((claim.id().split('/').next(), claim.index()), (Some(Page::word(claim.page())), index));
    }
}

#[test]
fn a_statement_that_is_not_right_has_a_correction() {
    let is_faulted = |claim: &Claim| {
        claim
            .standings()
            .any(|(_, verdict, _)| matches!(verdict, Verdict::Wrong | Verdict::Incomplete | Verdict::Silent))
    };
    let bare: Vec<Claim> =
        Claim::all().filter(is_faulted).filter(|claim| claim.correction().is_none()).collect();
    assert_eq!(bare, []);
}

#[test]
fn each_claim_that_can_be_run_states_its_rule_and_its_place_in_each_of_its_rulesets() {
    for claim in Claim::all() {
        for &rules in Ruleset::ALL {
            let is_due = claim.is_runnable() && claim.standing(rules).is_some();
            assert_eq!(claim.sources(rules).count() > 0, is_due, "{claim} in {rules}");
            assert!(claim.sources(rules).all(|place| place.contains(".c: ")), "{claim} in {rules}");
            let stands_alone =
                |rule: &str| rule.len() > 40 && !rule.contains("the page") && !rule.starts_with("It ");
            assert!(!is_due || claim.rule(rules).is_some_and(stands_alone), "{claim} in {rules}");
        }
    }
    let untrapping: Claim = "web/untrapping".parse().unwrap();
    assert!(untrapping.rule(Ruleset::V3_6_7).unwrap().contains("starts at 30"));
    assert!(untrapping.rule(Ruleset::V5_0).unwrap().contains("starts at 7"));
}

#[test]
fn no_words_are_put_in_the_mouth_of_a_silent_page() {
    for claim in Claim::all() {
        let has_no_words = claim.statement() == "Nothing on this.";
        assert!(
            claim.standings().all(|(_, verdict, _)| (verdict == Verdict::Silent) == has_no_words),
            "{claim}"
        );
        assert_eq!(claim.assumption().is_some(), has_no_words && claim.erratum().is_some(), "{claim}");
    }
    assert_eq!("web/untrapping-refused".parse::<Claim>().unwrap().statement(), "Nothing on this.");
}

#[test]
fn a_set_gives_back_its_claims_in_order() {
    let some: Vec<Claim> = Claim::all().step_by(7).collect();
    let set: ClaimSet = some.iter().copied().collect();
    assert_eq!(set.iter().take(1000).collect::<Vec<_>>(), some);
    assert!(!set.is_empty() && ClaimSet::default().is_empty());
}

#[test]
fn each_witness_uses_its_claim() {
    for claim in Claim::all().filter(|claim| claim.is_runnable()) {
        let (case, mut model) =
            (claim.witness().unwrap_or_else(|| panic!("{claim} has none")), Model::corrected());
        model.odds(&case.scene, &case.actions[0], Effort { paths: 100_000, ..Effort::THOROUGH }).unwrap();
        assert!(model.reached.contains(claim), "{claim}");
    }
}

/// Blame goes to the last claim that was cited before two subjects part.
#[test]
fn a_rule_is_cited_just_before_its_effects() {
    let cited = |case: &Case, seed| {
        let (outcome, points) =
            Model::corrected().trace(&case.scene, &case.actions[0], &mut Random::new(seed)).unwrap();
        (outcome.messages.join(" "), points.iter().map(|point| point.claim.id()).collect::<Vec<_>>())
    };
    let (_, snapping) = cited(&witnesses::named("leash/snaps-beyond-five").unwrap(), 0);
    assert!(
        snapping.windows(2).any(|pair| pair == ["leash/snaps-beyond-five", "leash/message-snaps"]),
        "{snapping:?}"
    );

    let text = "map = '@a'\nactions = [{ do = 'touch', toward = 'east' }]\nhero.form = 'salamander'\n\
                monsters.a = { species = 'soldier', hp = 99, wearing = ['leather armor'] }";
    let case = file::read(text).unwrap();
    let (_, burning) =
        (0..100).map(|seed| cited(&case, seed)).find(|(said, _)| said.contains("on fire")).unwrap();
    assert!(burning.ends_with(&["touch/magic-cancellation", "touch/salamander"]), "{burning:?}");
}

#[test]
fn the_model_has_every_ruleset_and_can_overlook_a_difference() {
    assert_eq!(Model::corrected().declares(), Abilities::in_every_ruleset());
    let difference = Differences::ALL[0];
    let case = witnesses::named(&witnesses::path_of_difference(difference)).unwrap();
    let odds = |mut model: Model| model.odds(&case.scene, &case.actions[0], Effort::THOROUGH);
    assert_ne!(odds(Model::overlooking(difference)), odds(Model::corrected()));
}

#[test]
fn each_topic_has_a_witness() {
    for (rules, topic) in
        Ruleset::ALL.iter().flat_map(|&rules| rules.topics().map(move |topic| (rules, topic)))
    {
        let case = witnesses::named(&witnesses::path_of_topic(rules, topic)).expect(topic.name);
        assert!(case.scene.rules == rules && (topic.admits)(&case.scene, &case.actions[0]), "{}", topic.name);
    }
}

#[test]
fn the_note_on_confusion_is_for_a_hero_who_aims() {
    let notes = |action: &str| {
        let text =
            format!("map = '@.d.'\nactions = [{action}]\nhero.confused = true\nmonsters.d.species = 'dog'");
        let case = scene::file::read(&text).unwrap();
        nh_touchstone_model::notes::on(&case.scene, &case.actions[0]).len()
    };
    let actions = [
        "{ do = 'move', toward = 'east' }",
        "{ do = 'spin' }",
        "{ do = 'move', toward = 'east', who = 'd' }",
    ];
    assert_eq!(actions.map(notes), [1, 0, 0]);
}
