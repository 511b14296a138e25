//! The engine against NetHack's own C, a step at a time.
//!
//! Both sides take each step several times with the same rolls, from a state that is made ready outside the
//! timing, so both have warm caches and trained branches. Each is given its median for the scene.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use engine::World;
use properties::generate::Supply;
use properties::present::text::columns;
use properties::{Page, Plan};
use scene::{Action, Random, Ruleset};
use serde::Serialize;

use crate::{median, timed};

const SCENES: u64 = 4000;
const RUNS: usize = 9;
/// A step of the engine is shorter than a reading of the clock, so this many share one.
const BATCH: usize = 16;

#[derive(Serialize)]
pub struct Ratios {
    pub engine_vs_c: f64,
    pub engine_text_vs_c: f64,
    /// The ratio for the middle scene, which the slowest scenes cannot sway.
    pub median_scene: f64,
}

pub fn against_the_game(seed: u64) -> anyhow::Result<BTreeMap<Page, Ratios>> {
    let game = nethack::start(None, None)?;
    let (declared, mut game) = (game.abilities(), game.into_stopwatch());
    let clock = median((0..1001).map(|_| nanoseconds(timed(|| ()).1)));
    let mut rows = vec![
        ["page", "scenes", "C, ns", "engine, ns", "with text, ns", "ratio", "with text", "median scene"]
            .map(String::from)
            .to_vec(),
    ];
    let mut pages = BTreeMap::new();
    for &page in Page::ALL {
        let plan =
            Plan { rules: Some(Ruleset::V3_6_7), only: Some(page), scenes: SCENES, seed, ..Plan::default() };
        // To answer a question, the game makes a whole hero or monster, which would flatter the engine.
        let cases =
            Supply::new(&plan, declared.clone()).flatten().filter(|case| !case.actions[0].is_question());
        let measure = |(seed, case): (u64, scene::Case)| {
            let (world, action) = (World::new(&case.scene), case.actions[0]);
            world.clone().step(action, &mut Random::new(seed)).ok()?;
            let theirs =
                median(game.time(&case.scene, &action, seed, RUNS).ok()?.into_iter().map(nanoseconds))
                    - clock;
            let ours = |text| (time_engine(&world, action, seed, text) - clock) / BATCH as f64;
            Some([theirs, ours(false), ours(true)])
        };
        let times: Vec<[f64; 3]> = (seed..).zip(cases).filter_map(measure).collect();
        let [c, engine, text] =
            [0, 1, 2].map(|side| times.iter().map(|time| time[side]).sum::<f64>() / times.len() as f64);
        let median_scene = median(times.iter().map(|[c, engine, _]| c / engine));
        let figures =
            [c, engine, text, c / engine, c / text, median_scene].map(|figure| format!("{figure:.1}"));
        rows.push([page.to_string(), times.len().to_string()].into_iter().chain(figures).collect());
        pages.insert(page, Ratios { engine_vs_c: c / engine, engine_text_vs_c: c / text, median_scene });
    }
    println!("{}", columns(&rows));
    Ok(pages)
}

fn nanoseconds(time: Duration) -> f64 {
    time.as_nanos() as f64
}

/// The time for a batch of steps.
fn time_engine(world: &World, action: Action, seed: u64, with_text: bool) -> f64 {
    let mut text = String::with_capacity(4096);
    let mut batch = vec![(world.clone(), Random::new(seed)); BATCH];
    median((0..RUNS).map(|_| {
        for (stepped, dice) in &mut batch {
            stepped.clone_from(world);
            *dice = Random::new(seed);
        }
        let steps = || {
            for (world, dice) in &mut batch {
                black_box(black_box(&mut *world).step(black_box(action), dice).is_ok());
                if with_text {
                    text.clear();
                    world.messages().iter().for_each(|message| world.write(message, &mut text));
                    black_box(&text);
                }
            }
        };
        nanoseconds(timed(steps).1)
    }))
}
