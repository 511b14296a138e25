//! Squares, directions, terrain and maps.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A square, written `[x, y]` and counted from the map's top left corner. It sorts in reading order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
)]
#[serde(from = "[i8; 2]", into = "[i8; 2]")]
pub struct Square {
    /// Rows from the top.
    pub y: i8,
    /// Columns from the left.
    pub x: i8,
}

impl Square {
    /// The square in this column and row.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The next square that way. Up, down and self stay put.
    #[inline]
    pub fn toward(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self::new(self.x + x, self.y + y)
    }

    /// Whether the game's level has this square. It has one column of stone to the left of any map.
    #[inline]
    pub fn is_on_the_level(self) -> bool {
        (-1..Map::MAX_WIDTH as i8).contains(&self.x) && (0..Map::MAX_HEIGHT as i8).contains(&self.y)
    }

    /// The number of king's moves to another square.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).into()
    }

    /// The straight-line distance to another square, squared.
    #[inline]
    pub fn squared_distance(self, other: Self) -> i32 {
        (i32::from(self.x) - i32::from(other.x)).pow(2) + (i32::from(self.y) - i32::from(other.y)).pow(2)
    }

    /// The eight squares around it, in reading order.
    pub fn neighbours(self) -> [Self; 8] {
        Direction::COMPASS.map(|direction| self.toward(direction))
    }
}

impl From<[i8; 2]> for Square {
    fn from([x, y]: [i8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Square> for [i8; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

words!(
    /// Where an action is aimed.
    Direction, "direction" {
        Northwest = "northwest", North = "north", Northeast = "northeast", West = "west", East = "east",
        Southwest = "southwest", South = "south", Southeast = "southeast", Up = "up", Down = "down",
        Oneself = "self",
    }
);

impl Direction {
    /// The eight ways to step, in reading order.
    pub const COMPASS: [Self; 8] = [
        Self::Northwest,
        Self::North,
        Self::Northeast,
        Self::West,
        Self::East,
        Self::Southwest,
        Self::South,
        Self::Southeast,
    ];

    /// The columns and rows of one step.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        // A table is one load, which a match is not sure to become.
        const OFFSETS: [(i8, i8); Direction::ALL.len()] = {
            let (mut offsets, mut index) = ([(0, 0); Direction::ALL.len()], 0);
            while index < Direction::COMPASS.len() {
                let place = (if index < 4 { index } else { index + 1 }) as i8;
                offsets[Direction::COMPASS[index] as usize] = (place % 3 - 1, place / 3 - 1);
                index += 1;
            }
            offsets
        };
        OFFSETS[self as usize]
    }

    /// The way back, if it leads to another square.
    #[inline]
    pub fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Northwest => Self::Southeast,
            Self::North => Self::South,
            Self::Northeast => Self::Southwest,
            Self::West => Self::East,
            Self::East => Self::West,
            Self::Southwest => Self::Northeast,
            Self::South => Self::North,
            Self::Southeast => Self::Northwest,
            Self::Up | Self::Down | Self::Oneself => return None,
        })
    }

    /// Whether it leads to another square.
    #[inline]
    pub fn is_compass(self) -> bool {
        !matches!(self, Self::Up | Self::Down | Self::Oneself)
    }

    /// Whether it leads to a corner.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        let (x, y) = self.offset();
        x != 0 && y != 0
    }
}

words!(
    /// What a square is, apart from what lies or stands on it.
    Terrain, "terrain" {
        Stone = "stone", Wall = "wall", SideWall = "side wall", Water = "water", Lava = "lava",
        Corridor = "corridor", Floor = "floor", Upstairs = "upstairs", Downstairs = "downstairs",
        Fountain = "fountain", Throne = "throne", Air = "air", ClosedDoor = "closed door", OpenDoor = "open door",
    }
);

impl Terrain {
    /// How a map draws it. The game tells lava from water, and air from stone, by colour alone.
    pub const fn symbol(self) -> char {
        match self {
            Self::Stone => ' ',
            Self::Wall => '-',
            Self::SideWall => '|',
            Self::Water => '}',
            Self::Lava => '~',
            Self::Corridor => '#',
            Self::Floor => '.',
            Self::Upstairs => '<',
            Self::Downstairs => '>',
            Self::Fountain => '{',
            Self::Throne => '\\',
            Self::Air => '*',
            Self::ClosedDoor => '+',
            Self::OpenDoor => '\'',
        }
    }

    /// The terrain that is drawn this way.
    pub fn drawn_as(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|terrain| terrain.symbol() == symbol)
    }

    /// Whether it is a door, open or closed. A doorway with none is floor.
    #[inline]
    pub fn is_door(self) -> bool {
        matches!(self, Self::ClosedDoor | Self::OpenDoor)
    }

    /// Whether it stops walkers and sight, as a closed door does too.
    #[inline]
    pub fn is_rock(self) -> bool {
        matches!(self, Self::Stone | Self::Wall | Self::SideWall | Self::ClosedDoor)
    }

    /// Whether it is water or lava.
    #[inline]
    pub fn is_liquid(self) -> bool {
        matches!(self, Self::Water | Self::Lava)
    }

    /// Whether anyone can stand on it.
    #[inline]
    pub fn is_open(self) -> bool {
        !self.is_rock() && !self.is_liquid()
    }

    /// Whether it is stairs, a fountain or a throne.
    #[inline]
    pub fn is_furniture(self) -> bool {
        matches!(self, Self::Upstairs | Self::Downstairs | Self::Fountain | Self::Throne)
    }
}

/// The terrain of a level, all of it lit. Beyond its edges is stone. Clones share the squares.
#[derive(Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Map(Arc<Grid>);

#[derive(PartialEq, Eq)]
struct Grid {
    width: usize,
    height: usize,
    squares: Vec<Terrain>,
    one_room: bool,
    has_doors: bool,
    fingerprint: u64,
}

impl Map {
    /// The most columns that fit in the game.
    pub const MAX_WIDTH: usize = 78;
    /// The most rows that fit in the game.
    pub const MAX_HEIGHT: usize = 21;

    /// A map of this size, with the terrain that `terrain` gives for each square.
    pub fn new(width: usize, height: usize, terrain: impl Fn(Square) -> Terrain) -> Self {
        let mut squares = Vec::with_capacity(width * height);
        for y in 0..height as i8 {
            squares.extend((0..width as i8).map(|x| terrain(Square::new(x, y))));
        }
        Self::of_squares(width, height, squares)
    }

    fn of_squares(width: usize, height: usize, squares: Vec<Terrain>) -> Self {
        let bits =
            |row: &[Terrain]| row.iter().rev().fold(0, |bits, at| bits << 1 | u128::from(!at.is_rock()));
        let open: Vec<u128> = squares.chunks(width.max(1)).map(bits).collect();
        // One room is a run of rows that all have the same run of open squares.
        let mut rows = open.iter().copied().skip_while(|&row| row == 0);
        let top = rows.next().unwrap_or(0);
        let one_room = top.count_ones() + top.leading_zeros() + top.trailing_zeros() >= u128::BITS
            && rows.skip_while(|&row| row == top).all(|row| row == 0);
        let mut hasher = rustc_hash::FxHasher::default();
        (width, &squares).hash(&mut hasher);
        let has_doors = squares.iter().any(|terrain| terrain.is_door());
        Self(Arc::new(Grid { width, height, squares, one_room, has_doors, fingerprint: hasher.finish() }))
    }

    /// A walled room with this much floor.
    pub fn room(width: usize, height: usize) -> Self {
        Self::new(width + 2, height + 2, |Square { x, y }| {
            if y == 0 || y as usize > height {
                Terrain::Wall
            } else if x == 0 || x as usize > width {
                Terrain::SideWall
            } else {
                Terrain::Floor
            }
        })
    }

    /// The same map with one square changed.
    pub fn with(&self, at: Square, terrain: Terrain) -> Self {
        self.with_each([at], terrain)
    }

    /// The same for any number of squares.
    pub fn with_each(&self, changed: impl IntoIterator<Item = Square>, terrain: Terrain) -> Self {
        let mut changed = changed.into_iter().filter(|&at| self.contains(at)).peekable();
        if changed.peek().is_none() {
            return self.clone();
        }
        let mut squares = self.0.squares.clone();
        changed.for_each(|at| squares[at.y as usize * self.width() + at.x as usize] = terrain);
        Self::of_squares(self.width(), self.height(), squares)
    }

    /// How many columns it has.
    #[inline]
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// How many rows it has.
    #[inline]
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// Whether a square is within its edges.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        (square.x as usize) < self.width() && (square.y as usize) < self.height()
    }

    /// The terrain of a square.
    #[inline]
    pub fn at(&self, square: Square) -> Terrain {
        match self.contains(square) {
            true => self.0.squares[square.y as usize * self.width() + square.x as usize],
            false => Terrain::Stone,
        }
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (width, height) = (self.width() as i8, self.height() as i8);
        (0..height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
    }

    /// Whether the open squares fill one rectangle, so that each can be seen from any other.
    pub fn is_one_room(&self) -> bool {
        self.0.one_room
    }

    /// Whether any square is a door.
    #[inline]
    pub fn has_doors(&self) -> bool {
        self.0.has_doors
    }

    /// Whether a step between two neighbours is a diagonal one through an open door, which nobody can take.
    #[inline]
    pub fn cuts_a_doorway(&self, from: Square, to: Square) -> bool {
        self.has_doors()
            && from.squared_distance(to) == 2
            && [from, to].iter().any(|&at| self.at(at) == Terrain::OpenDoor)
    }

    /// Draws it, with whatever `over` puts on top of the terrain.
    pub fn draw(&self, over: impl Fn(Square) -> Option<char>) -> String {
        let mut text = String::new();
        for y in 0..self.height() as i8 {
            let row = (0..self.width() as i8).map(|x| Square::new(x, y));
            let row: String = row.map(|square| over(square).unwrap_or(self.at(square).symbol())).collect();
            text += row.trim_end();
            text.push('\n');
        }
        text
    }
}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.fingerprint.hash(state);
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.draw(|_| None))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl FromStr for Map {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let terrain = |symbol| Terrain::drawn_as(symbol).ok_or_else(|| format!("{symbol:?} is not terrain"));
        let rows = text.lines().map(|row| row.trim_end().chars().map(terrain).collect());
        let rows: Vec<Vec<Terrain>> = rows.collect::<Result<_, _>>()?;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self::check_size(width, rows.len())?;
        Ok(Self::new(width, rows.len(), |at| {
            *rows[at.y as usize].get(at.x as usize).unwrap_or(&Terrain::Stone)
        }))
    }
}

impl Map {
    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), String> {
        let (most_wide, most_high) = (Self::MAX_WIDTH, Self::MAX_HEIGHT);
        if width > most_wide || height > most_high {
            return Err(format!("it is {width} by {height}; the limit is {most_wide} by {most_high}"));
        }
        Ok(())
    }
}
