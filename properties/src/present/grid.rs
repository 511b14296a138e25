//! Rows of text under headings, for a terminal, Markdown or a wiki. Whatever is in a cell stays text.

use std::fmt::Write;

use crate::present::text::{columns, inert};

scene::words!(
    /// A way to write a table.
    #[derive(Default)]
    Format, "format" { #[default] Text = "text", Markdown = "markdown", Wikitext = "wikitext" }
);

/// A table. A cell may have several lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    /// The columns' headings.
    pub headings: Vec<String>,
    /// The rows.
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    /// One with these headings, and no rows yet.
    pub fn new(headings: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { headings: headings.into_iter().map(|heading| heading.to_string()).collect(), rows: Vec::new() }
    }

    /// Its headings and then its rows, without the columns that are empty throughout.
    pub fn shown(&self) -> Vec<Vec<String>> {
        let used = |&column: &usize| {
            self.rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
        };
        let kept: Vec<usize> = (0..self.headings.len()).filter(used).collect();
        let cells = |row: &Vec<String>| {
            kept.iter().map(|&column| inert(row.get(column).map_or("", |cell| cell))).collect()
        };
        [&self.headings].into_iter().chain(&self.rows).map(cells).collect()
    }

    /// Its text.
    pub fn write(&self, format: Format) -> String {
        let rows = self.shown();
        let line = |row: &[String], escape: fn(&str) -> String, between| {
            row.iter().map(|cell| escape(cell).replace('\n', "<br>")).collect::<Vec<_>>().join(between)
        };
        let mut text = String::new();
        let _ = match format {
            Format::Text => return columns(&rows.iter().flat_map(|row| lines_of(row)).collect::<Vec<_>>()),
            Format::Markdown => {
                let _ = writeln!(
                    text,
                    "| {} |\n|{}",
                    line(&rows[0], markdown, " | "),
                    "---|".repeat(rows[0].len())
                );
                rows[1..].iter().try_for_each(|row| writeln!(text, "| {} |", line(row, markdown, " | ")))
            }
            Format::Wikitext => {
                let _ = writeln!(text, "{{| class=\"wikitable\"\n! {}", line(&rows[0], wikitext, " !! "));
                rows[1..].iter().for_each(|row| _ = writeln!(text, "|-\n| {}", line(row, wikitext, " || ")));
                writeln!(text, "|}}")
            }
        };
        text
    }
}

/// A row as several, with one line in each cell.
fn lines_of(row: &[String]) -> impl Iterator<Item = Vec<String>> {
    let height = row.iter().map(|cell| cell.lines().count()).max().unwrap_or(0);
    (0..height).map(|index| row.iter().map(|cell| cell.lines().nth(index).unwrap_or("").to_owned()).collect())
}

/// Text that Markdown shows as it is.
pub fn markdown(text: &str) -> String {
    // Within a word, an underscore marks nothing.
    let plain = |index: usize| {
        let is_letter = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        is_letter(text[..index].chars().next_back()) && is_letter(text[index + 1..].chars().next())
    };
    let escape = |(index, c): (usize, char)| {
        ("\\`*[]<>|&~$@".contains(c) || c == '_' && !plain(index)).then_some('\\').into_iter().chain([c])
    };
    text.char_indices().flat_map(escape).collect()
}

fn wikitext(text: &str) -> String {
    let markup = ["''", "__", "!!", "//", "~~", "ISBN", "RFC", "PMID"].iter().any(|mark| text.contains(mark));
    if !markup && !text.contains(['[', '{', '|', '<', '&', ':']) {
        return text.to_owned();
    }
    let line = |line: &str| format!("<nowiki>{}</nowiki>", line.replace('&', "&amp;").replace('<', "&lt;"));
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
