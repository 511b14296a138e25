//! How long a question about many rounds takes.

#![allow(missing_docs, reason = "criterion declares its own functions")]

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use engine::Engine;
use properties::sequence::{Question, ask};
use scene::Effort;
use scene::file::Draft;

fn questions(criterion: &mut Criterion) {
    let rounds = |times, field: &str| Question { repeat: Some(times), until: None, ask: vec![field.into()] };
    let until_dead = Question { until: Some(("hero.fate".into(), "dead".into())), ..Question::default() };
    let mut group = criterion.benchmark_group("questions");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (species, name, question) in [
        ("cockatrice", "100 rounds", rounds(100, "hero.stoning")),
        ("wraith", "100 rounds", rounds(100, "hero.level")),
        ("Death", "one whole round", Question::default()),
        ("Death", "10 rounds", rounds(10, "hero.hp")),
        ("Death", "until dead", until_dead),
    ] {
        let mut draft = Draft::parse(include_str!("../scenes/touch-cockatrice.toml")).unwrap();
        draft.set("monsters.c.species", species).unwrap();
        let case = draft.finish().unwrap();
        group.bench_function(format!("{species}, {name}"), |bencher| {
            bencher.iter(|| ask(&mut Engine::default(), &case, &question, Effort::THOROUGH).unwrap());
        });
    }
}

criterion_group!(benches, questions);
criterion_main!(benches);
