//! Scenes checked per second, for each page.

#![allow(missing_docs, reason = "criterion declares its own functions")]

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use engine::Engine;
use model::claims::Page;
use properties::{Plan, assert_agrees};

const SCENES: u64 = 5000;

fn check(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(SCENES));
    for &page in Page::ALL {
        let plan = Plan { only: Some(page), scenes: SCENES, ..Plan::default() };
        group.bench_function(page.word(), |bencher| {
            bencher.iter(|| assert_agrees(Engine::default, &plan));
        });
    }
}

criterion_group!(benches, check);
criterion_main!(benches);
