//! How many fewer runs it takes to infer the real game's odds than to follow all its roll paths, on steps that have over
//! 5,000. The last line is JSON. Run `touchstone setup nethack` first, or name a build in `TOUCHSTONE_GAME`.

use std::time::SystemTime;

use model::Model;
use properties::Plan;
use properties::compare::agree;
use properties::generate::Supply;
use scene::{Dice, Odds, Subject, enumerate};

/// Paths are counted by following them, up to this many. A step with more counts as having just these.
const MOST_PATHS: u64 = 100_000;
const STEPS: usize = 101;

fn main() -> anyhow::Result<()> {
    let build = std::env::var_os("TOUCHSTONE_GAME");
    let mut game = nethack::start(build.as_ref().map(AsRef::as_ref), None)?;
    // New scenes on each run, so that nothing can be tuned to them.
    let plan = Plan {
        scenes: Plan::SCENES_OF_OUR_OWN,
        seed: SystemTime::UNIX_EPOCH.elapsed()?.as_secs(),
        ..Plan::default()
    };
    let (effort, mut rows) = (plan.effort(), Vec::new());
    let (mut sampled, mut slips) = (0, 0);
    for case in Supply::new(&plan, game.abilities()).flatten() {
        let (scene, action) = (&case.scene, &case.actions[0]);
        // Where the model itself must be sampled, a check does not infer.
        let Some(expected) = Model::corrected().odds(scene, action, effort).ok().filter(Odds::is_exact)
        else {
            continue;
        };
        let (mut paths, mut runs) = (0, 0);
        let mut step = |dice: &mut dyn Dice, count: &mut u64| {
            *count += 1;
            game.step(scene, action, dice)
        };
        let has_ended = enumerate(MOST_PATHS, |dice| step(dice, &mut paths).map(drop))?.is_some();
        let paths = if has_ended { paths } else { MOST_PATHS };
        if paths <= effort.paths {
            continue;
        }
        let odds = infer::odds_of(effort, |dice| step(dice, &mut runs))?;
        sampled += u32::from(odds.is_sampled());
        slips += u32::from(!agree(&expected, &odds, None));
        rows.push([paths as f64, runs as f64, paths as f64 / runs as f64]);
        if rows.len() == STEPS {
            break;
        }
    }
    let [paths, runs, ratio] = [0, 1, 2].map(|column| {
        rows.sort_by(|one, other| one[column].total_cmp(&other[column]));
        rows[STEPS / 2][column]
    });
    println!("seed {}: {STEPS} steps, with a median of {paths} paths and of {runs} runs", plan.seed);
    println!("{sampled} were sampled, and {slips} did not give the model's odds before any deeper probing");
    println!("{}", serde_json::json!({ "paths_vs_runs": ratio }));
    Ok(())
}
