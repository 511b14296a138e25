//! The engine against the model, one step at a time, on each hot path.

#![allow(missing_docs, reason = "criterion declares its own functions")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use engine::World;
use model::Model;
use model::claims::Claim;
use scene::{Random, Rules};

/// Each is timed on its claim's witness.
const HOT_PATHS: &[&str] = &[
    "web/stuck-time",
    "web/prevents-movement",
    "web/message-caught",
    "web/steed-decides",
    "web/untrapping",
    "leash/pulled-pet-complains",
    "leash/choking-tameness",
    "leash/snaps-beyond-five",
    "leash/message-slip",
    "leash/stays-within-two",
    "leash/teleport-brings-pet",
    "ceiling/falling-rock",
    "ceiling/piercer-drops",
    "ceiling/cursed-levitation",
    "ceiling/digging-up",
    "touch/liches",
    "touch/rust-monster",
    "touch/message-touches-monster",
    "touch/message-you-touch",
];

fn steps(criterion: &mut Criterion) {
    for id in HOT_PATHS {
        let case = id.parse::<Claim>().unwrap().witness().unwrap();
        let (world, action, mut dice) = (World::new(&case.scene), case.actions[0], Random::new(1));
        let mut group = criterion.benchmark_group(*id);
        // A step changes its world, so each gets a fresh one, made outside the timing.
        let fresh = BatchSize::NumIterations(16);
        group.bench_function("engine", |bencher| {
            bencher.iter_batched_ref(
                || world.clone(),
                |world| world.step(black_box(action), &mut dice),
                fresh,
            );
        });
        let mut text = String::with_capacity(1024);
        group.bench_function("engine with text", |bencher| {
            let step = |world: &mut World| {
                text.clear();
                world.step(black_box(action), &mut dice).unwrap();
                world.messages().iter().for_each(|message| world.write(message, &mut text));
                black_box(&text).len()
            };
            bencher.iter_batched_ref(|| world.clone(), step, fresh);
        });
        let mut model = Model::corrected();
        group.bench_function("model", |bencher| {
            bencher.iter(|| model.step(black_box(&case.scene), &action, &mut dice))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(std::time::Duration::from_millis(300)).measurement_time(std::time::Duration::from_secs(1));
    targets = steps
}
criterion_main!(benches);
