//! Scenes a second through the Node example, in the guided mode, of those that it answers. It needs `node`.

#![allow(missing_docs, reason = "criterion declares its own functions")]

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use properties::Plan;
use properties::generate::Supply;
use properties::protocol::{Command, Remote};
use scene::{Case, Subject};

fn protocol(criterion: &mut Criterion) {
    let words =
        ["node", concat!(env!("CARGO_MANIFEST_DIR"), "/adapters/example.mjs")].map(Into::into).to_vec();
    let mut node = Remote::start(&Command { words, timeout: Duration::from_secs(10) }).expect("node runs");
    let plan = Plan { scenes: 5000, ..Plan::default() };
    let mut cases: Vec<Case> = Supply::new(&plan, node.declares()).flatten().collect();
    let answers =
        |node: &mut Remote, case: &Case| node.odds(&case.scene, &case.actions[0], plan.effort()).is_ok();
    cases.retain(|case| answers(&mut node, case));

    let mut group = criterion.benchmark_group("protocol");
    group
        .sample_size(10)
        .sampling_mode(SamplingMode::Flat)
        .throughput(Throughput::Elements(cases.len() as u64));
    group.bench_function("node", |bencher| {
        bencher.iter(|| assert!(cases.iter().all(|case| answers(&mut node, case))))
    });
}

criterion_group!(benches, protocol);
criterion_main!(benches);
