//! The protocol: JSON lines on standard input and output. `docs/protocol.md` describes it.

mod client;
mod process;
mod server;
mod tapes;
mod wire;

pub use client::Remote;
pub use process::{Command, stop_every_child};
pub use server::serve;
pub use wire::*;
