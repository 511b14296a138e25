//! Tells, on standard error, how a long run is going.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

/// A log gets a line this often.
const PAUSE: Duration = Duration::from_secs(10);

/// A bar on a terminal, and otherwise a line now and then, until it is finished or dropped.
pub fn bar(scenes: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} scenes, {eta} left");
    let bar = ProgressBar::new(scenes).with_style(style.expect("the template is valid"));
    if !io::stderr().is_terminal() {
        let watched = bar.downgrade();
        thread::spawn(move || {
            let mut before = 0;
            loop {
                thread::sleep(PAUSE);
                let Some(bar) = watched.upgrade().filter(|bar| !bar.is_finished()) else { break };
                let rest = match bar.position() {
                    done if done < scenes && done == before => "waiting on a slow scene".to_owned(),
                    done if done < scenes => format!("about {} left", HumanDuration(bar.eta())),
                    _ => "working on the report".to_owned(),
                };
                before = bar.position();
                let _ = writeln!(
                    io::stderr(),
                    "{} of {} scenes; {rest}",
                    HumanCount(bar.position()),
                    HumanCount(scenes)
                );
            }
        });
    }
    bar
}
