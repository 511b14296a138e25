//! Carries the user's comments from one version of a baseline's file into the next.

use scene::file;
use toml_edit::{Array, Decor, DocumentMut, Item, RawString, Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The `new` text, with each comment of the `old` beside the thing that it was beside. Those whose thing is gone go
/// at the end.
pub fn carry_over(old: &str, new: &str) -> String {
    let old = old.replace("\r\n", "\n");
    let [before, mut document] =
        [&old, new].map(|text| text.parse::<DocumentMut>().expect("it has been read"));
    copy_table(&before, &mut document);
    if let Some(names) = before.get("differences").and_then(Item::as_array) {
        move_to_entries(names, &mut document);
    }
    document.set_trailing(before.trailing().as_str().unwrap_or_default());

    let mut text = document.to_string();
    let mut kept: Vec<String> = comments(&text).map(str::to_owned).collect();
    for comment in comments(&old) {
        match kept.iter().position(|other| other == comment) {
            Some(place) => _ = kept.swap_remove(place),
            None => text += &format!("{}{comment}\n", if text.ends_with('\n') { "" } else { "\n" }),
        }
    }
    text
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| &text[token.span().start()..token.span().end()])
}

fn text_of(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}

fn copy_decor(from: &Decor, to: &mut Decor) {
    if text_of(from.prefix()).contains('#') {
        to.set_prefix(text_of(from.prefix()));
    }
    if text_of(from.suffix()).contains('#') {
        to.set_suffix(text_of(from.suffix()));
    }
}

fn copy_table(from: &Table, to: &mut Table) {
    copy_decor(from.decor(), to.decor_mut());
    for (mut key, item) in to.iter_mut() {
        let Some((old_key, old)) = from.get_key_value(key.get()) else { continue };
        copy_decor(old_key.leaf_decor(), key.leaf_decor_mut());
        match (old, item) {
            (Item::Table(from), Item::Table(to)) => copy_table(from, to),
            (Item::Value(from), Item::Value(to)) => copy_value(from, to),
            (Item::ArrayOfTables(from), Item::ArrayOfTables(to)) => {
                let case = |table: &Table| file::read(table.get("scene")?.as_str()?).ok();
                let old: Vec<_> = from.iter().map(|table| (case(table), table)).collect();
                for to in to.iter_mut() {
                    let new = case(to);
                    let Some((_, from)) = old.iter().find(|(old, _)| old.is_some() && *old == new) else {
                        continue;
                    };
                    // The scene's own text may have comments too.
                    to["scene"] = from["scene"].clone();
                    copy_table(from, to);
                }
            }
            _ => {}
        }
    }
}

/// A list that has changed is written afresh, since its comments may be about either neighbour.
fn copy_value(from: &Value, to: &mut Value) {
    let words = |list: &Array| list.iter().map(|word| word.as_str().map(str::to_owned)).collect::<Vec<_>>();
    if from.as_array().is_some_and(|list| Some(words(list)) == to.as_array().map(words)) {
        *to = from.clone();
    }
    copy_decor(from.decor(), to.decor_mut());
}

/// A comment above a name in `differences`, or on its line, goes above the first entry that took the name's place.
fn move_to_entries(names: &Array, document: &mut DocumentMut) {
    let before: Vec<&str> = names
        .iter()
        .map(|name| text_of(name.decor().prefix()))
        .chain([text_of(Some(names.trailing()))])
        .collect();
    let still_named = document.get("differences").and_then(Item::as_array).map_or(0, Array::len);
    let Some(accepted) = document.get_mut("accepted").and_then(Item::as_table_mut) else { return };
    for (index, name) in names.iter().enumerate().filter(|_| still_named != names.len()) {
        let above = before[index].split_once('\n').map_or("", |(_, lines)| lines);
        let beside = before[index + 1].lines().next().unwrap_or_default();
        let spaces = [above, text_of(name.decor().suffix()), beside];
        let lines: String =
            spaces.into_iter().flat_map(comments).flat_map(|comment| [comment, "\n"]).collect();
        let mut entries =
            accepted.iter_mut().filter_map(|(_, all)| all.as_table_mut()?.get_mut(name.as_str()?));
        if let Some(Item::Table(entry)) = entries.next().filter(|_| !lines.is_empty()) {
            entry.decor_mut().set_prefix(format!("\n{lines}"));
        }
    }
}
