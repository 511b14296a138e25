//! `docs/following-the-c.md` says what `nethack/` does. Both are read as text, so no game is needed.

use std::fs::read_to_string;

use scene::{Intrinsic, Item, Kind, Room, Slot, Terrain, TrapKind, Verb};

const PAGE: &str = include_str!("../docs/following-the-c.md");
const SCHEMA: &str = include_str!("../docs/protocol.schema.json");
const ACTING: &str = "perform perform/questions hooks/choices hooks/ends hooks/watch level";
const STAGING: &str = "stage stage/hero stage/monsters stage/place observe level codes";
/// The page's words for arguments, and the C that it names though `nethack/` has no need to.
const OTHER_WORDS: &str = "TRUE FALSE NULL x y n s id up bit mon item otyp dest flag flags class sides turns \
    spare target species leashmon fmon fobj makemon getlin rn1 rne rnz rn2_on_display_rng";

/// These modules and the family's own, without their comments.
fn source(modules: &str, family: &str) -> String {
    let modules = format!("{modules} family/v{}", family.replace('.', "_"));
    let file = |name| format!("{}/nethack/src/game/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    let text: String = modules.split_whitespace().map(|name| read_to_string(file(name)).unwrap()).collect();
    text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect()
}

/// Identifiers, each with any members that follow it.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && !"_.$".contains(letter));
    pieces.filter(|word| word.contains(char::is_alphabetic))
}

/// What stands between each such opening and its closing bracket.
fn within<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let is_closed = |text: &&str| text.matches([')', '}']).count() == text.matches(['(', '{']).count();
    let rests = code.match_indices(opening).map(|(start, _)| &code[start + opening.len()..]);
    rests.flat_map(move |rest| rest.match_indices([')', '}']).map(|(end, _)| &rest[..end]).find(is_closed))
}

/// The game's names in some of our code, as this family spells them.
fn used(code: &str, family: &str) -> Vec<String> {
    let pieces = (["var!(", "call!(", "constant!(", "new!("].iter().flat_map(|name| within(code, name)))
        .chain(within(code, "member!(").flat_map(|arguments| arguments.rsplit(',').next()))
        .chain(within(code, "replace!(").flat_map(|pairs| pairs.split(',')))
        .chain(within(code, "watch! {").flat_map(str::lines))
        .chain(within(code, "codes!(").flat_map(|pairs| pairs.split(':').skip(1)));
    let names = pieces.flat_map(|piece| words(piece).next()).filter(|name| !name.starts_with('$'));
    let renames = source("", family);
    let renamed = |name| words(renames.split_once(&format!("(\"{name}\", \""))?.1).next();
    names.map(|name| renamed(name).unwrap_or(name).to_owned()).collect()
}

/// Each statement or match arm whose first line is wanted, and what those call, to some depth.
fn code_of(code: &str, is_wanted: &dyn Fn(&str) -> bool, depth: u32) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '}', ']', ')']).len();
    let (lines, mut found): (Vec<_>, _) = (code.split_inclusive('\n').collect(), String::new());
    for (at, first) in lines.iter().enumerate().filter(|(_, line)| is_wanted(line)) {
        let rest = lines[at + 1..].iter().take_while(|line| indent(line) > indent(first) || **line == "\n");
        found.extend([first].into_iter().chain(rest).copied());
    }
    let called = found.split('(').flat_map(|before| before.rsplit([' ', '.', ':', '[']).next());
    let heads: Vec<_> = called.flat_map(|name| [format!("fn {name}("), format!("let {name} = |")]).collect();
    let is_called = |line: &str| heads.iter().any(|head| line.contains(head));
    if depth == 0 { found } else { code_of(code, &is_called, depth - 1) + &found }
}

/// The code for a row of the actions: that of its verb or its means, in the hero's form or a monster's.
fn code_of_action(row: &str, family: &str) -> String {
    let key = row.split('`').nth(if row.contains(" by ") { 3 } else { 1 }).unwrap_or(row);
    let key = key.replace([' ', '_'], "");
    let other_form = if row.contains("the hero's") { "who: Some" } else { "who: None" };
    let is_wanted = |line: &str| {
        let mut variants = ["Action::", "Teleport::", "Exit::"].iter().flat_map(|of| line.split(of).skip(1));
        variants.any(|rest| words(rest).next().is_some_and(|variant| variant.eq_ignore_ascii_case(&key)))
            && !(row.contains("'s") && line.contains(other_form))
    };
    code_of(&source(ACTING, family), &is_wanted, 2)
}

/// Each cell's family, section, row, column and text. A row goes by its first cell, and prose has none.
fn cells() -> Vec<[&'static str; 5]> {
    let (mut cells, mut section, mut columns) = (Vec::new(), "", Vec::new());
    for line in PAGE.lines() {
        section = line.strip_prefix("##").map_or(section, |title| title.trim_start_matches(['#', ' ']));
        let row: Vec<_> = line.strip_prefix('|').unwrap_or_default().split(" |").map(str::trim).collect();
        if columns.len() < 2 || row[0].is_empty() {
            columns = row.clone();
        }
        let texts = columns.iter().zip(&row).skip(1).chain(row[0].is_empty().then_some((&"", &line)));
        for (&column, &text) in texts {
            let families = [("3.6", "5.0"), ("5.0", "3.6")].into_iter().filter(|(_, other)| *other != column);
            cells.extend(families.map(|(family, _)| [family, section, row[0], column, text]));
        }
    }
    cells
}

/// The C in a cell. The rest of what is in backticks is a literal or a word of the protocol.
fn named(text: &str) -> impl Iterator<Item = &str> {
    let is_c = |span: &&str| !span.starts_with(['"', '\'', '{']) && !SCHEMA.contains(&format!("\"{span}\""));
    let names = text.split('`').skip(1).step_by(2).filter(is_c).flat_map(words);
    names.filter(|name| !words(OTHER_WORDS).any(|word| word == *name))
}

#[test]
fn every_action_field_and_fate_has_a_row() {
    let (types, cells) = (&serde_json::from_str::<serde_json::Value>(SCHEMA).unwrap()["$defs"], cells());
    let check = |sections: &str, key: &str| {
        let mut rows = cells.iter().filter(|cell| !cell[1].is_empty() && sections.contains(cell[1]));
        assert!(rows.any(|cell| cell[2].contains(&format!("`{key}`"))), "{sections}: no {key}");
    };
    Verb::ALL.iter().for_each(|verb| check("Actions, Questions", verb.word()));
    let sections = ["Setting up", "The hero", "A monster", "The place", "A trap"];
    for (section, of) in sections.into_iter().zip(["Scene", "Hero", "Monster", "Place", "Trap"]) {
        types[of]["properties"].as_object().unwrap().keys().for_each(|key| check(section, key));
    }
    let item = format!("{:#?}", Item::new(Kind::Rock));
    item.lines().flat_map(|line| line.trim().split_once(':')).for_each(|(key, _)| check("An item", key));
    types["Fate"]["enum"].as_array().unwrap().iter().for_each(|fate| check("Fates", fate.as_str().unwrap()));
}

#[test]
fn every_terrain_room_intrinsic_trap_and_slot_has_our_constant() {
    fn check(of: &str, all: &[impl std::fmt::Debug + std::fmt::Display]) {
        let code = source("codes", "3.6");
        let (_, table) = code.split_once(of).unwrap();
        for one in all {
            let mut pairs = words(table).skip_while(|word| **word != format!("{one:?}"));
            let constant = pairs.find(|word| !word.contains(char::is_lowercase)).unwrap();
            assert!(PAGE.contains(&format!("| `{one}` | `{constant}` |")), "{one} is {constant}");
        }
    }
    check("(Terrain)", Terrain::ALL);
    check("(Room)", Room::ALL);
    check("(Intrinsic)", Intrinsic::ALL);
    check("(TrapKind)", TrapKind::VANILLA);
    check("(Slot)", Slot::ALL);
}

#[test]
fn every_name_on_the_page_is_one_that_we_use_for_that_family() {
    let modules = format!("{ACTING} {STAGING} boot tables hooks/dice hooks/screen hooks/system");
    for family in ["3.6", "5.0"] {
        let ours = used(&source(&modules, family), family);
        // 5.0 keeps `invent` as `gi.invent`, and `context.move` in `svc.context`.
        let roots = ours.iter().flat_map(|name| name.split('.').next()).filter(|_| family == "5.0");
        let held: Vec<_> = roots.flat_map(|it| ["g", "sv"].map(|by| format!("{by}{it:.1}.{it}"))).collect();
        for name in cells().iter().filter(|cell| cell[0] == family).flat_map(|cell| named(cell[4])) {
            assert!(ours.iter().chain(&held).any(|ours| ours == name), "we use no {name} for {family}");
        }
    }
}

#[test]
fn every_name_that_we_use_to_act_stage_or_observe_is_on_the_page() {
    for family in ["3.6", "5.0"] {
        // Most of the tables of constants serve only to compare species and items.
        let code = source(&format!("{ACTING} {STAGING}"), family).replace("codes!(", "(");
        let cells = cells().into_iter().filter(|cell| cell[0] == family);
        let on_page: Vec<_> = cells.flat_map(|cell| named(cell[4])).collect();
        used(&code, family).iter().for_each(|name| assert!(on_page.contains(&&**name), "{family}: {name}"));
    }
}

#[test]
fn a_rows_call_or_field_is_in_the_code_for_that_row() {
    /// No statement that names one of these fields leads to its C.
    const APART: &str = "`skilled_rider` `leash` `misled` `special` `midnight` `beatitude`";
    for [family, section, row, column, text] in cells() {
        let field = format!(".{}.", row.trim_matches('`'));
        let has_field = |line: &str| words(line).any(|word| format!("{word}.").contains(&field));
        let code = match (section, column) {
            ("Actions" | "Questions", "Call" | "3.6" | "5.0") => code_of_action(row, family),
            (_, "C field") if !APART.contains(row) => code_of(&source(STAGING, family), &has_field, 2),
            _ => continue,
        };
        let ours = used(&code, family);
        named(text).for_each(|name| assert!(ours.contains(&name.into()), "{family}: {row} has no {name}"));
    }
}

#[test]
fn every_answer_that_we_give_is_in_its_questions_row() {
    for [family, section, row, column, text] in cells() {
        if section == "Questions" && column == "Answer" {
            let code = code_of_action(row, family);
            let answers = within(&code, "End::Answered(").flat_map(|it| it.split('"').skip(1).step_by(2));
            answers.for_each(|answer| assert!(text.contains(&format!("`\"{answer}\"`")), "{row}: {answer}"));
        }
    }
}
