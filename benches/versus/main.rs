//! The four ratios of `docs/performance.md`, each with both sides measured in this run. The last line is JSON.
//!
//! It needs the real game: run `touchstone setup nethack` first.

mod sampling;
mod steps;

use std::time::{Duration, Instant, SystemTime};

use engine::Engine;
use properties::{Plan, Standing, check};
use serde_json::json;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    // New scenes on each run, so that nothing can be tuned to them.
    let seed = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    println!("seed {seed}\n");
    let pages = steps::against_the_game(seed)?;
    let over_pages = |ratio: fn(&steps::Ratios) -> f64| {
        (pages.values().map(|ratios| ratio(ratios).ln()).sum::<f64>() / pages.len() as f64).exp()
    };
    let ratios = json!({
        "engine_vs_c": over_pages(|ratios| ratios.engine_vs_c),
        "engine_text_vs_c": over_pages(|ratios| ratios.engine_text_vs_c),
        "two_threads": two_threads(seed),
        "exact_vs_sampling": sampling::against_exact_odds(),
        "pages": pages,
    });
    println!("{ratios}");
    Ok(())
}

/// The two take turns, and each is given its best of three.
fn two_threads(seed: u64) -> f64 {
    let plan = Plan { scenes: 200_000, seed, ..Plan::default() };
    let agree = || assert!(check(Engine::default, &plan).standing() == Standing::Agrees);
    let time = |threads| on_threads(threads, || timed(agree).1);
    let turns = [(); 3].map(|()| [time(1), time(2)]);
    let [one, two] = [0, 1].map(|side| turns.iter().map(|turn| turn[side]).min().unwrap_or_default());
    println!("check of 200,000 scenes: {one:.2?} on one thread, {two:.2?} on two\n");
    one.div_duration_f64(two)
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads can be started")
        .install(work)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
