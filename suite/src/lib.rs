//! Works out from the model what there is to show, and a plain scene for each thing: `properties/suite.jsonl`.

mod dials;
mod explore;
mod facts;
pub mod features;
mod make;
mod probe;
mod stock;

pub use facts::{facts_of_claims, is_moot};
pub use make::make;
