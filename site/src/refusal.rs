//! Why a request has no reply, with what the page needs to point at the cause.

use std::fmt::Display;

use scene::Problem;
use scene::file::FileError;
use serde::Serialize;

#[derive(Serialize)]
pub struct Refusal {
    /// In the command's words. If a key or an option is at fault, it comes first, with a colon.
    message: String,
    /// The line of the scene's text that is at fault.
    line: Option<usize>,
}

impl Refusal {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), line: None }
    }

    pub fn within(text: &str, problem: &Problem) -> Self {
        FileError::locate(text, problem).into()
    }
}

impl From<FileError> for Refusal {
    fn from(FileError { line, cause }: FileError) -> Self {
        Self { message: cause, line: Some(line) }
    }
}
