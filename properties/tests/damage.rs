//! No damage to any input that we parse causes a panic, and whatever is accepted can be used.
//!
//! The seed is fixed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run, as `.ci/run` does, or another.

use std::io::{Read, Write};
use std::sync::LazyLock;

use engine::Engine;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use model::{Model, witnesses};
use nh_touchstone_properties::baseline::Baseline;
use nh_touchstone_properties::protocol::{self, Mode, Reply, Run};
use nh_touchstone_properties::recording::{self, Header, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use scene::file::{self, Draft};
use scene::{Case, Effort, Fraction, Item, Random, Rules, Strength, Subject};
use serde_json::json;

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| witnesses::all().map(|(_, case)| case).collect());
const BRIEF: Effort = Effort { paths: 20, samples: 5, seed: 0 };
const SCRAPS: &str = "|@|a|\"|^|-|.| |\n|\r|\t|0|-1|127|128|255|9999|2147483647|-2147483648|1e99|[|]|{|}|=|,|'|/|18/|é|\u{feff}|null|true|very |(0:|up|self";

/// One of the texts, with a few of its words or signs replaced by scraps or by others of its own.
fn damaged(texts: impl Iterator<Item = String>) -> impl Strategy<Value = String> {
    let scrap = select(SCRAPS.split('|').collect::<Vec<_>>());
    let edits = prop::collection::vec((any::<Index>(), any::<Option<Index>>(), scrap), 1..4);
    (select(texts.collect::<Vec<_>>()), edits).prop_map(|(text, edits)| {
        let letters: Vec<char> = text.chars().collect();
        let words = letters.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric());
        let mut words: Vec<String> = words.map(String::from_iter).collect();
        for (place, own, scrap) in edits {
            *place.get_mut(&mut words) = own.map_or(scrap.to_owned(), |own| own.get(&words).clone());
        }
        words.concat()
    })
}

fn records() -> impl Iterator<Item = Record> {
    CASES.iter().step_by(3).map(|case| {
        let odds = Engine::default().odds(&case.scene, &case.actions[0], BRIEF).unwrap();
        Record { scene: case.scene.clone(), action: case.actions[0], odds }
    })
}

fn recordings() -> impl Iterator<Item = String> {
    records().map(|record| {
        let header = Header { version: recording::VERSION, source: String::new(), command: String::new() };
        let (mut bytes, mut text) = (Vec::new(), String::new());
        recording::write(&mut bytes, &header, &[record]).unwrap();
        GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
        text
    })
}

fn requests() -> impl Iterator<Item = String> {
    let request = |case: &Case| json!({ "id": 1, "scene": case.scene, "action": case.actions[0], "tapes": [[1, 0]], "seeds": [3] });
    CASES.iter().map(move |case| request(case).to_string())
}

fn replies() -> impl Iterator<Item = String> {
    records().map(|record| {
        json!(Reply { runs: Run::all_of(&record.odds, &record.scene), ..Reply::default() }).to_string()
    })
}

fn assert_usable(case: &Case) {
    assert_eq!(file::read(&file::write(case)).as_ref(), Ok(case));
    _ = Engine::default().step(&case.scene, &case.actions[0], &mut Random::new(0));
    _ = Model::corrected().step(&case.scene, &case.actions[0], &mut Random::new(0));
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_scene_file(text in damaged(CASES.iter().map(file::write))) {
        match file::read(&text) {
            Ok(case) => assert_usable(&case),
            Err(error) => prop_assert!((1..=text.lines().count() + 1).contains(&error.line)),
        }
    }

    #[test]
    fn a_setting(
        case in select(&CASES[..]),
        setting in damaged(["hero.luck=3", "hero.at=[1,1]", "monsters.a.hp=5", "actions.0.toward=up", "traps.0.kind=pit", "hero.carrying=leash,rock"].into_iter().map(String::from)),
    ) {
        let (mut draft, (key, value)) = (Draft::parse(&file::write(&case)).unwrap(), setting.split_once('=').unwrap_or((&setting, "")));
        _ = draft.choices(key);
        draft.set(key, value).and_then(|()| draft.finish()).iter().for_each(assert_usable);
    }

    #[test]
    fn an_item_a_strength_or_a_fraction(text in damaged(["a cursed greased very rusty corroded orcish helm", "wand of fire (0:0)", "18/50", "24/625"].into_iter().map(String::from))) {
        fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
            text.parse::<T>().ok().is_none_or(|value| value.to_string().parse().ok() == Some(value))
        }
        prop_assert!(reads_back::<Item>(&text) && reads_back::<Strength>(&text) && reads_back::<Fraction>(&text));
    }

    #[test]
    fn a_baseline(text in damaged(["version = 1\ndifferences = ['web/stuck-time', 'cursed_leashes_never_snap']".to_owned(), include_str!("trust/baseline-2.toml").to_owned()].into_iter())) {
        if let Ok(baseline) = Baseline::read(&text) {
            let written = baseline.write(&text);
            prop_assert_eq!(Baseline::read(&written).map(|again| again.write("")), Ok(baseline.write("")));
        }
    }

    #[test]
    fn a_recording(text in damaged(recordings())) {
        let mut zipped = GzEncoder::new(Vec::new(), flate2::Compression::none());
        zipped.write_all(text.as_bytes()).unwrap();
        let records = recording::read(&zipped.finish().unwrap()[..]).map(|(_, records)| records).unwrap_or_default();
        prop_assert!(records.iter().all(|record| record.odds.that(|_| true) == Fraction::ONE));
    }

    #[test]
    fn a_request(text in damaged(requests())) {
        let (input, mut output) = (format!("{{\"touchstone\": 1}}\n{text}"), Vec::new());
        let served = protocol::serve(&mut Engine::default(), Mode::Tape, protocol::RawDice(false), input.as_bytes(), &mut output);
        prop_assert!(served.is_err() || output.iter().filter(|&&byte| byte == b'\n').count() == 2);
    }

    #[test]
    fn a_reply(text in damaged(replies()), case in select(&CASES[..])) {
        let reply = serde_json::from_str::<Reply>(&text).ok();
        let odds = reply.and_then(|reply| Run::odds(&reply.runs, reply.samples, &case.scene).ok());
        prop_assert!(odds.is_none_or(|odds| odds.that(|_| true) == Fraction::ONE));
    }
}
