//! Lines of sight, as in `clear_path` and `vision_recalc`.

use crate::{Kind, Map, Scene, Square, Terrain};

impl Scene {
    /// The map as sight has it, on which a boulder is as good as rock.
    pub fn view(&self) -> Map {
        self.map.with_each(self.boulders(), Terrain::Stone)
    }

    /// The squares that have a boulder.
    pub fn boulders(&self) -> impl Iterator<Item = Square> {
        self.floor.iter().filter(|lying| lying.item.kind == Kind::Boulder).map(|lying| lying.at)
    }

    /// Whether this square has one.
    pub fn has_boulder(&self, square: Square) -> bool {
        self.boulders().any(|at| at == square)
    }
}

impl Map {
    /// Whether a monster on one open square can see another: no rock is on the straightest line of squares between them.
    #[inline]
    pub fn has_clear_path(&self, from: Square, to: Square) -> bool {
        self.is_one_room() || Quarter::between(self, from, to).is_clear_to(extent(from, to))
    }

    /// Whether the hero on one open square has another in view. The hero's view spreads from row to row, and so can
    /// take in a square that no single line reaches, or miss one that a line does.
    #[inline]
    pub fn is_in_view(&self, from: Square, to: Square) -> bool {
        self.is_one_room() || from.steps_to(to) <= 1 || self.spreads_to(from, to)
    }

    fn spreads_to(&self, from: Square, to: Square) -> bool {
        let spreads = |quarter: Quarter| {
            let (target, first_wall) = (extent(from, to), quarter.next_rock(0, 0));
            match target {
                (across, 0) => across < first_wall,
                _ => quarter.passes(1, (0, first_wall), target),
            }
        };
        let quarter = Quarter::between(self, from, to);
        // The viewer's own column is in the quarters on both sides of it.
        spreads(quarter) || from.x == to.x && spreads(Quarter { east: -quarter.east, ..quarter })
    }
}

/// Columns across from the viewer, and rows away.
type Offset = (i8, i8);

fn extent(from: Square, to: Square) -> Offset {
    ((to.x - from.x).abs(), (to.y - from.y).abs())
}

/// A quarter of the map, turned so that all offsets from the viewer are positive.
#[derive(Clone, Copy)]
struct Quarter<'a> {
    map: &'a Map,
    viewer: Square,
    east: i8,
    south: i8,
}

impl<'a> Quarter<'a> {
    fn between(map: &'a Map, viewer: Square, to: Square) -> Self {
        let sign = |is_back: bool| if is_back { -1 } else { 1 };
        Self { map, viewer, east: sign(to.x < viewer.x), south: sign(to.y < viewer.y) }
    }

    fn is_rock(self, (across, away): Offset) -> bool {
        self.map
            .at(Square::new(self.viewer.x + across * self.east, self.viewer.y + away * self.south))
            .is_rock()
    }

    fn next_rock(self, across: i8, away: i8) -> i8 {
        (across + 1..).find(|&further| self.is_rock((further, away))).expect("stone lies beyond the map")
    }

    /// Each step along the longer side is rounded to the nearest square on the shorter, and a half goes outward.
    fn is_clear_to(self, (across, away): Offset) -> bool {
        let length = i32::from(across.max(away));
        let part = |side: i8, step: i32| ((2 * step * i32::from(side) + length) / (2 * length)) as i8;
        (1..length).all(|step| !self.is_rock((part(across, step), part(away, step))))
    }

    /// Whether a beam that falls on these columns of a row lights the target, there or in a later row.
    ///
    /// Rock splits it. Each open stretch is lit from the first square that a line reaches. It is lit to the rock that
    /// ends it if the beam covers that, and otherwise only as far past the beam as lines still reach.
    fn passes(self, away: i8, (near, far): (i8, i8), target: Offset) -> bool {
        let starts = (near..=far)
            .filter(|&at| !self.is_rock((at, away)) && (at == near || self.is_rock((at - 1, away))));
        starts.into_iter().any(|start| {
            let (wall, reaches) = (self.next_rock(start, away), |&at: &i8| self.is_clear_to((at, away)));
            let Some(first) = (start..wall).find(|at| *at == 0 || reaches(at)) else { return false };
            let last =
                if wall <= far { wall } else { (far..=wall).take_while(reaches).last().unwrap_or(far - 1) };
            // Down a passage straight ahead, the wall beside it is lit too.
            let last = if (first, last, wall) == (0, 0, 1) { wall } else { last };
            match target {
                _ if first > last => false,
                (across, row) if row == away => (first..=last).contains(&across),
                _ => self.passes(away + 1, (first, last), target),
            }
        })
    }
}
