//! The protocol: JSON lines on standard input and output. `docs/protocol.md` describes it.

mod client;
mod guided;
mod process;
mod server;
mod tapes;
mod wire;

pub use client::Remote;
pub(crate) use process::kill_every_child;
pub use process::{Command, kill_every_child_for_good};
pub use server::{RawDice, serve};
pub use wire::*;
