//! A whole answer for people, before it is written in any format.

use crate::present::grid::{Format, Grid};

/// Tables, and the notes that qualify them.
pub struct Document {
    /// What was asked comes first.
    pub grids: Vec<Grid>,
    /// Each is a paragraph.
    pub notes: Vec<String>,
}

impl Document {
    /// Its text.
    pub fn write(&self, format: Format) -> String {
        let grids = self.grids.iter().map(|grid| grid.write(format));
        grids.chain(self.notes.iter().map(|note| format!("{note}\n"))).collect::<Vec<_>>().join("\n")
    }
}
