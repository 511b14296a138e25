//! Snapshots of what the engine prints: each witness, and the scenes in `scenes/PAGE/` for the remaining
//! messages. Review a change with `cargo insta review`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use engine::{Engine, Message, World};
use model::Model;
use model::claims::{Claim, Erratum};
use properties::compare::agree;
use properties::present::grid::Format;
use properties::present::summary::Summary;
use properties::present::table::Table;
use properties::{sequence, sketch};
use rayon::prelude::*;
use scene::{Case, Effort, Odds, Subject, file};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each scene, by the folder and name of its snapshot.
fn scenes() -> Vec<(String, String, Case)> {
    let witnesses = model::witnesses::all().filter_map(|(path, case)| {
        let (folder, name) = path.split_once('/')?;
        Some((folder.to_owned(), name.to_owned(), case))
    });
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let pages = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots/scenes"));
    let others = pages.flat_map(entries).map(|path| {
        let case = file::read(&fs::read_to_string(&path).unwrap()).unwrap();
        (format!("messages/{}", name(path.parent().unwrap())), name(&path), case)
    });
    let mut scenes: Vec<_> = witnesses.chain(others).collect();
    scenes.sort_by(|one, other| (&one.0, &one.1).cmp(&(&other.0, &other.1)));
    scenes
}

/// Each distinct run of messages, on a line of its own.
fn words(odds: &Odds) -> String {
    let lines = odds
        .results()
        .filter(|outcome| !outcome.messages.is_empty())
        .map(|outcome| format!("> {}\n", outcome.messages.join("  ")));
    lines.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Every snapshot is compared before any fails, so that one review covers the whole change.
fn assert_reviewed(texts: impl IntoIterator<Item = (String, String, String)>) {
    let has_changed = |(folder, name, text): &(String, String, String)| {
        let compare = || {
            insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(name.as_str(), text);
            });
        };
        std::panic::catch_unwind(compare).is_err()
    };
    let changed: Vec<String> =
        texts.into_iter().filter(has_changed).map(|(folder, name, _)| format!("{folder}/{name}")).collect();
    assert!(changed.is_empty(), "run `cargo insta review` for {changed:?}");
}

#[test]
fn messages_are_as_reviewed_and_the_model_has_them_too() {
    let texts = scenes().into_par_iter().map(|(folder, name, case)| {
        let odds = sequence::follow(&mut Engine::default(), &case, Effort::THOROUGH).unwrap();
        let models =
            sequence::follow(&mut Model::corrected(), &case, Effort { seed: 1, ..Effort::THOROUGH }).unwrap();
        assert!(agree(&models, &odds, None), "{folder}/{name}");
        // A witness shows all that changes. The other scenes, and samples, are there only for their words.
        let whole = !folder.starts_with("messages/") && odds.is_exact();
        let shown = if whole { Table::new(&case.scene, &odds).to_string() } else { words(&odds) };
        (folder, name, format!("{}\n{shown}", sketch(&case)))
    });
    assert_reviewed(texts.collect::<Vec<_>>());
}

/// No other subject follows the pages where they are wrong, so nothing else would notice a change in that reading.
#[test]
fn the_pages_mistakes_are_as_reviewed() {
    assert_reviewed(Erratum::all().map(|erratum| {
        let claim = Claim::from(erratum);
        let case = claim.witness().unwrap();
        let shown = match sequence::follow(&mut Model::without([erratum]), &case, Effort::THOROUGH) {
            Ok(odds) => Summary::new(&case.scene, &odds).outcomes().write(Format::Text),
            Err(refusal) => refusal.to_string(),
        };
        let (page, name) = claim.id().split_once('/').unwrap();
        (
            format!("pages/{page}"),
            name.to_owned(),
            format!("{}\n\n{shown}", claim.assumption().unwrap_or(claim.statement())),
        )
    }));
}

/// A citation changes no outcome, but it decides coverage and blame.
#[test]
fn the_claims_that_each_scene_uses_are_as_reviewed() {
    let line = |(folder, name, case): (String, String, Case)| {
        let odds = |model: &mut Model| {
            model.odds(&case.scene, &case.actions[0], Effort { paths: 20_000, samples: 2000, seed: 0 })
        };
        let mut model = Model::corrected();
        let truth = odds(&mut model);
        let word = |claim: Claim| {
            let matters =
                claim.erratum().is_some_and(|erratum| odds(&mut Model::without([erratum])) != truth);
            format!(" {}{}", claim.id().split_once('/').unwrap().1, if matters { "!" } else { "" })
        };
        (folder.replace('/', "-"), format!("{name}:{}\n", model.reached.iter().map(word).collect::<String>()))
    };
    let mut pages: BTreeMap<String, String> = BTreeMap::new();
    for (folder, line) in scenes().into_par_iter().with_max_len(1).map(line).collect::<Vec<_>>() {
        *pages.entry(folder).or_default() += &line;
    }
    let key = "The claims that each scene uses. A ! marks one whose erratum changes the odds there.";
    assert_reviewed(
        pages.into_iter().map(|(folder, lines)| ("claims".to_owned(), folder, format!("{key}\n\n{lines}"))),
    );
}

#[test]
fn every_message_has_a_snapshot() {
    let mut unseen: BTreeSet<&str> = Message::KINDS.iter().copied().collect();
    for (_, _, case) in scenes() {
        Odds::of(Effort::THOROUGH, |dice| {
            let mut world = World::new(&case.scene);
            world
                .step(case.actions[0], dice)
                .map(|()| world.messages().iter().for_each(|message| _ = unseen.remove(message.kind())))
        })
        .unwrap();
    }
    assert!(unseen.is_empty(), "no scene gives {unseen:?}");
}
