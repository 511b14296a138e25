//! Text for terminals.

use std::fmt::Write;

use scene::Fraction;

/// Spells out control characters, so that another's text cannot drive a terminal. Line breaks stay.
pub fn inert(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\n' || reorders(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    }
    safe
}

/// Lines up the cells of each row in columns.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            let _ = write!(line, "{:width$}   ", cell.replace('\n', " "));
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// Moves every line four spaces to the right.
pub fn indent(text: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") }).collect()
}

/// "1 scene", "12,345 scenes".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "12,345".
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// "one, two, three".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// What a decimal starts with, where it stands for a fraction.
pub const ABOUT: &str = "about ";

/// "1/4", or "about 0.781234" for one that is too long for a table.
pub fn fraction(fraction: &Fraction) -> String {
    const LONGEST: usize = 70;
    let tiny = |share: f64| if share < 1e-300 { "1e-300 or less".to_owned() } else { format!("{share:.2e}") };
    match (fraction.to_string(), fraction.approximate()) {
        (exact, _) if exact.len() <= LONGEST => exact,
        (_, ..1e-4) => format!("{ABOUT}{}", tiny(fraction.approximate())),
        (_, 0.9999..) if *fraction < Fraction::ONE => {
            format!("{ABOUT}1 - {}", tiny(fraction.complement().approximate()))
        }
        (_, decimal) => format!("{ABOUT}{decimal:.6}"),
    }
}

/// "12.50%", with a space in front of a single digit so that a column lines up.
pub fn percent(probability: &Fraction) -> String {
    match 100.0 * probability.approximate() {
        tiny if tiny < 0.005 && *probability != Fraction::ZERO => "<0.01%".to_owned(),
        nearly if nearly >= 99.995 && *probability != Fraction::ONE => ">99.99%".to_owned(),
        percent => format!("{percent:>5.2}%"),
    }
}

/// What inferred odds could have missed, given the likeliest that it can be.
pub fn missed_by_inference(likeliest: f64) -> String {
    format!("a behaviour rarer than one run in {} could have been missed", grouped((1.0 / likeliest) as u64))
}
