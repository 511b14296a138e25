//! The arguments that `check` and `export` share.

use clap::value_parser;
use model::claims::Page;
use properties::{Plan, Shard};
use scene::Ruleset;

/// The arguments that decide which scenes are drawn.
#[derive(clap::Args)]
pub struct Draw {
    /// One version or variant of the game [default: those that the subject lists, or else 3.6.7]
    #[arg(long, value_parser = Ruleset::named)]
    pub rules: Option<Ruleset>,
    /// Take scenes for one page alone, such as web
    #[arg(long, value_name = "PAGE")]
    only: Option<Page>,
    /// How many distinct scenes, which for a check start with the suite [default: 10,000, or 510,000 to check the
    /// engine, the model or the pages]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000_000))]
    scenes: Option<u64>,
    /// The seed that the scenes and any samples come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Make random changes to any field of each scene, whether or not the model then has an answer
    #[arg(long)]
    strays: bool,
    /// Take the Kth of N parts, which add up to the whole run
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Sample a step that has more roll paths than this
    #[arg(long, value_name = "N", default_value_t = Plan::default().paths, value_parser = value_parser!(u64).range(..=10_000_000))]
    paths: u64,
    /// How many samples such a step gets
    #[arg(long, value_name = "N", default_value_t = Plan::default().samples, value_parser = value_parser!(u32).range(100..=10_000_000))]
    samples: u32,
}

impl Draw {
    pub fn plan(&self, usual_scenes: u64) -> Plan {
        let Self { rules, only, seed, strays, paths, samples, .. } = *self;
        Plan {
            rules,
            only,
            scenes: self.scenes.unwrap_or(usual_scenes),
            seed,
            strays,
            paths,
            samples,
            shard: self.shard.unwrap_or_default(),
            ..Plan::default()
        }
    }
}
