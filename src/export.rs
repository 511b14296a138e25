//! `touchstone export`

use std::io::{self, BufWriter, Write};

use model::Model;
use properties::Plan;
use properties::generate::Supply;
use properties::present::text::counted;
use properties::protocol::{self, Run};
use rayon::prelude::*;
use scene::{Abilities, Case, Effort, Rules, enumerate};
use serde_json::json;

use crate::draw::Draw;
use crate::progress;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchstone export --only web --scenes 1000 > web.jsonl")]
pub struct Arguments {
    #[command(flatten)]
    draw: Draw,
}

/// Lines are written as they are made, so memory does not grow with their number.
pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let plan = arguments.draw.plan(Plan::default().scenes);
    let (bar, mut output) =
        (progress::bar(plan.shard.share(plan.scenes)), BufWriter::new(io::stdout().lock()));
    let (mut drawn, mut written) = (0, 0);
    for cases in Supply::new(&plan, Abilities::default()) {
        let lines: Vec<String> = cases.par_iter().filter_map(|case| line(case, plan.effort())).collect();
        lines.iter().try_for_each(|line| writeln!(output, "{line}"))?;
        (drawn, written) = (drawn + cases.len() as u64, written + lines.len() as u64);
        bar.set_position(drawn);
    }
    output.flush()?;
    bar.finish_and_clear();
    let left_out = drawn - written;
    Ok(writeln!(
        io::stderr(),
        "exported {}; left out {left_out} with no exact odds",
        counted(written, "scene")
    )?)
}

/// A case's first step, unless the model declines it or it has too many paths.
fn line(Case { scene, actions }: &Case, effort: Effort) -> Option<String> {
    let mut model = Model::corrected();
    let odds = enumerate(effort.paths, |dice| model.step(scene, &actions[0], dice)).ok()??;
    let line = json!({
        "protocol": protocol::VERSION,
        "claims": model.reached.iter().collect::<Vec<_>>(),
        "scene": scene,
        "action": actions[0],
        "outcomes": Run::all_of(&odds, scene),
    });
    Some(line.to_string())
}
