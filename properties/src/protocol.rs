//! The protocol: JSON lines on standard input and output. `docs/protocol.md` describes it.

mod client;
mod guided;
mod process;
mod server;
mod tapes;
mod wire;

pub use client::Remote;
pub use process::{Command, stop_every_child};
pub use server::{RawDice, serve};
pub use wire::*;
