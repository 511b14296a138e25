//! Lifts the hero, monsters and traps off a drawn map, which leaves terrain and coordinates.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Table, as_table, table, typed};
use crate::{HERO, Map, Problem, Scene, Square, Terrain, TrapKind, look_up};

/// A trap that the map shows, or that lies under a creature.
struct Mark {
    /// `None` for a `^`, which `[[traps]]` must explain.
    kind: Option<TrapKind>,
    key: String,
}

struct Drawing {
    rows: Vec<Vec<char>>,
    /// Blank lines before the first row.
    skipped: usize,
    marks: BTreeMap<Square, Mark>,
}

pub(super) fn lift(document: &mut Table) -> Result<(), Problem> {
    let text: String = match document.remove("map") {
        Some(map) => typed("map", map)?,
        None => super::picture(&Scene::default()),
    };
    let mut drawing = Drawing::new(&text)?;
    let hero = table(document, "hero")?;
    let hero_at = drawing.locate(HERO, "hero", hero, None)?;
    let company = ["riding", "engulfed_by"].map(|field| hero.get(field).cloned());
    for (key, monster) in table(document, "monsters")? {
        let path = format!("monsters.{key}");
        let letter = key.parse().ok().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or_else(|| Problem::new(&path, "a monster's key is one letter"))?;
        let with_hero = company.contains(&Some(key.as_str().into()));
        drawing.locate(letter, &path, as_table(monster, &path)?, with_hero.then_some(hero_at))?;
    }
    drawing.lift_trap_symbols()?;
    let listed = document.remove("traps").map_or(Ok(Vec::new()), |traps| typed("traps", traps))?;
    document.insert("traps".into(), drawing.explain(listed)?.into());
    let terrain: String = drawing.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    document.insert("map".into(), terrain.into());
    Ok(())
}

/// The screen draws an open door as a piece of wall that lies across its wall. This gives each its own symbol.
pub(super) fn mark_open_doors(map: &str) -> String {
    let rows: Vec<Vec<char>> = map.lines().map(|row| row.chars().collect()).collect();
    let at = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ');
    let is_way = |ends: [char; 2]| {
        ends.iter().all(|end| !"-|".contains(*end)) && ends.iter().any(|end| !end.is_whitespace())
    };
    let redraw = |x: usize, y: usize| {
        let (beside, over) =
            ([at(x.wrapping_sub(1), y), at(x + 1, y)], [at(x, y.wrapping_sub(1)), at(x, y + 1)]);
        let is_door = match at(x, y) {
            '|' => beside == ['-'; 2] && is_way(over),
            // Next to a corner, the wall goes on as a dash.
            '-' => over.iter().all(|end| "-|".contains(*end)) && over.contains(&'|') && is_way(beside),
            _ => false,
        };
        if is_door { Terrain::OpenDoor.symbol() } else { at(x, y) }
    };
    let row = |(y, row): (usize, &Vec<char>)| {
        (0..row.len()).map(|x| redraw(x, y)).chain(['\n']).collect::<String>()
    };
    rows.iter().enumerate().map(row).collect()
}

impl Drawing {
    /// Blank lines around the map, and an indent that all its rows share, are not part of it.
    fn new(text: &str) -> Result<Self, Problem> {
        let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
        let skipped = lines.iter().take_while(|line| line.is_empty()).count();
        let indent = |line: &&str| line.chars().take_while(|c| c.is_whitespace()).count();
        let indent = lines.iter().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
        // A tab has no one width, so it can only be part of an indent that is the same in every row.
        let tabs = |line: &str| line.match_indices('\t').map(|(place, _)| place).collect::<Vec<_>>();
        let is_shifted = |line: &&str| !line.is_empty() && tabs(line) != tabs(lines[skipped]);
        if let Some(row) = lines.iter().position(is_shifted) {
            let cause =
                "this row and the first do not have their tabs in the same places; indent with spaces";
            return Err(Problem::new(format_args!("map.{row}"), cause));
        }
        if let [top, next, ..] = lines[skipped..]
            && top.trim().chars().all(|symbol| symbol == '-')
            && next.trim().starts_with('|')
            && top.trim().len() == next.trim().len()
            && top.len() != next.len()
        {
            let cause =
                "this wall does not line up with the room under it; indent every row alike, the first too";
            return Err(Problem::new(format_args!("map.{skipped}"), cause));
        }
        let rows: Vec<Vec<char>> =
            lines[skipped..].iter().map(|line| line.chars().skip(indent).collect()).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Map::check_size(width, rows.len()).map_err(|cause| Problem::new("map", cause))?;
        Ok(Self { rows, skipped, marks: BTreeMap::new() })
    }

    fn squares(&self) -> Vec<(Square, char)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &symbol)| (Square::new(x, y), symbol)))
            .collect()
    }

    fn row_key(&self, square: Square) -> String {
        format!("map.{}", self.skipped + square.y as usize)
    }

    fn paint(&mut self, square: Square, terrain: Terrain) -> Option<()> {
        *self.rows.get_mut(square.y as usize)?.get_mut(square.x as usize)? = terrain.symbol();
        Some(())
    }

    /// Gives a creature its `at`, and puts what lies `under` it in its place.
    fn locate(
        &mut self,
        symbol: char,
        path: &str,
        creature: &mut Table,
        otherwise: Option<Square>,
    ) -> Result<Square, Problem> {
        let mut drawn = self.squares().into_iter().filter(|square| square.1 == symbol).map(|square| square.0);
        let (drawn, again) = (drawn.next(), drawn.next());
        if let Some(again) = again {
            return Err(Problem::new(self.row_key(again), format_args!("{symbol} is drawn twice")));
        }
        let stated: Option<Square> = typed(&format!("{path}.at"), creature.remove("at").unwrap_or_default())?;
        if let Some((drawn, _)) = drawn.zip(stated).filter(|(drawn, stated)| drawn != stated) {
            return Err(Problem::new(
                format_args!("{path}.at"),
                format_args!("the map has {symbol} at {drawn}"),
            ));
        }
        let at = drawn.or(stated).or(otherwise);
        let at = at.ok_or_else(|| Problem::new(path, format_args!("the map has no {symbol}")))?;
        creature.insert("at".into(), json!(at));
        drawn.and_then(|at| self.paint(at, Terrain::Floor));
        if let Some(under) = creature.remove("under") {
            self.lay(at, format!("{path}.under"), under)?;
        }
        Ok(at)
    }

    fn lay(&mut self, at: Square, key: String, under: Value) -> Result<(), Problem> {
        let terrains = Terrain::ALL.iter().map(|&terrain| (terrain.word(), (terrain, None)));
        let traps = TrapKind::ALL.iter().map(|&kind| (kind.word(), (Terrain::Floor, Some(kind))));
        let found = look_up("terrain or trap", &typed::<String>(&key, under)?, terrains.chain(traps));
        let (terrain, kind) = found.map_err(|cause| Problem::new(&key, cause))?;
        self.paint(at, terrain).ok_or_else(|| Problem::new(&key, "the square is off the map"))?;
        if kind.is_some() {
            self.marks.insert(at, Mark { kind, key });
        }
        Ok(())
    }

    fn lift_trap_symbols(&mut self) -> Result<(), Problem> {
        for (at, symbol) in self.squares() {
            let key = self.row_key(at);
            let kind = match symbol {
                '"' => Some(TrapKind::Web),
                '^' => None,
                _ if Terrain::drawn_as(symbol).is_some() => continue,
                _ if symbol.is_ascii_alphabetic() => {
                    return Err(Problem::new(key, format_args!("{symbol} has no [monsters.{symbol}]")));
                }
                _ => return Err(Problem::new(key, format_args!("{symbol:?} is not a map symbol"))),
            };
            self.paint(at, Terrain::Floor);
            self.marks.insert(at, Mark { kind, key });
        }
        Ok(())
    }

    /// Joins `[[traps]]` to the marks. Entries with no `at` take the marks in reading order, but an entry
    /// that names another kind passes over the webs.
    fn explain(&mut self, mut listed: Vec<Table>) -> Result<Vec<Table>, Problem> {
        let mut order: Vec<usize> = (0..listed.len()).collect();
        order.sort_by_key(|&index| !listed[index].contains_key("at"));
        for index in order {
            let (trap, path) = (&mut listed[index], format!("traps.{index}"));
            let field = |name: &str| (format!("{path}.{name}"), trap.get(name).cloned().unwrap_or_default());
            let ((at_key, at), (kind_key, kind)) = (field("at"), field("kind"));
            let (at, kind): (Option<Square>, Option<TrapKind>) =
                (typed(&at_key, at)?, typed(&kind_key, kind)?);
            let suits = |mark: &Mark| match (mark.kind, kind) {
                (Some(drawn), Some(named)) => drawn == named,
                (None, Some(named)) => named != TrapKind::Web,
                (_, None) => true,
            };
            let at = at.or_else(|| self.marks.iter().find(|(_, mark)| suits(mark)).map(|(&at, _)| at));
            let at =
                at.ok_or_else(|| Problem::new(&path, "the map has no such trap left; draw it, or give at"))?;
            let mark = self.marks.remove(&at);
            if mark.as_ref().is_some_and(|mark| !suits(mark)) {
                return Err(Problem::new(kind_key, "the map shows another kind of trap there"));
            }
            let kind = kind.or(mark.and_then(|mark| mark.kind));
            let kind = kind.ok_or_else(|| Problem::new(&path, "say which kind of trap it is"))?;
            trap.extend([("at".into(), json!(at)), ("kind".into(), json!(kind))]);
        }
        for (at, mark) in &self.marks {
            let kind = mark
                .kind
                .ok_or_else(|| Problem::new(&mark.key, "say what ^ is, as traps = [{ kind = \"pit\" }]"))?;
            listed.push(Table::from_iter([("at".into(), json!(at)), ("kind".into(), json!(kind))]));
        }
        Ok(listed)
    }
}
