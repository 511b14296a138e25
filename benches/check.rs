//! Scenes checked per second, for each page.

#![allow(missing_docs, reason = "criterion declares its own functions")]

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use engine::Engine;
use model::claims::Page;
use properties::{Plan, Standing, run};

const SCENES: u64 = 5000;

fn check(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(SCENES));
    for &page in Page::ALL {
        let plan = Plan { only: Some(page), scenes: SCENES, ..Plan::default() };
        group.bench_function(page.word(), |bencher| {
            bencher.iter(|| {
                let report = run("engine", &|| Ok(Box::new(Engine::default())), &plan, &|| ()).unwrap();
                assert_eq!(report.standing(), Standing::Agrees);
            });
        });
    }
}

criterion_group!(benches, check);
criterion_main!(benches);
