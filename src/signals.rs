//! Ctrl-C, and a request to end. A hangup is left as it was inherited, so that `nohup` works.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::Exit;

const POLL: Duration = Duration::from_millis(20);

/// Ends the program and its subjects at a signal. If it has a report to give, the first signal only cuts the run short.
pub fn watch(mut has_a_report: bool) -> std::io::Result<()> {
    let signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, signalled.clone())?;
    }
    thread::spawn(move || {
        loop {
            thread::sleep(POLL);
            if !signalled.swap(false, Ordering::Relaxed) {
                continue;
            }
            if !std::mem::take(&mut has_a_report) {
                properties::protocol::kill_every_child_for_good();
                std::process::exit(Exit::Interrupted as i32);
            }
            properties::check::interrupt();
        }
    });
    Ok(())
}
