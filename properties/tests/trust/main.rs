//! A pass says only what was shown: ports that are wrong in ways that are easy to miss.

mod baselines;
mod declaring;
mod findings;
mod handle;
mod inference;
mod port;
mod verdicts;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
