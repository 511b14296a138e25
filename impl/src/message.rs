//! Messages as small values, which become text only on request.

use std::fmt::Write;

use scene::Terrain;

use crate::world::World;

/// A part of a message.
pub trait Spell: Copy {
    fn spell(self, world: &World, text: &mut String);
}

impl Spell for &'static str {
    #[inline]
    fn spell(self, _: &World, text: &mut String) {
        text.push_str(self);
    }
}

impl Spell for u8 {
    fn spell(self, _: &World, text: &mut String) {
        write!(text, "{self}").expect("a string takes any text");
    }
}

/// What a scroll of earth drops on one square: a boulder, or several rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub(crate) count: u8,
    pub(crate) unseen: bool,
}

impl Spell for Load {
    fn spell(self, world: &World, text: &mut String) {
        if self.count == 1 {
            return text.push_str("a boulder");
        }
        self.count.spell(world, text);
        text.push_str(if self.unseen { " stones" } else { " rocks" });
    }
}

/// The article for a trap: "your" if the hero made it, and otherwise "a".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maker {
    pub(crate) hero: bool,
}

impl Spell for Maker {
    fn spell(self, _: &World, text: &mut String) {
        text.push_str(if self.hero { "your" } else { "a" });
    }
}

/// The word for what is over a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling {
    pub(crate) over: Terrain,
}

impl Spell for Ceiling {
    fn spell(self, world: &World, text: &mut String) {
        text.push_str(world.word_for(self));
    }
}

/// The word for the hero's head.
#[derive(Clone, Copy)]
struct Head;

impl Spell for Head {
    fn spell(self, world: &World, text: &mut String) {
        text.push_str(&world.body.species.head);
    }
}

macro_rules! messages {
    ($($variant:ident $(($($field:ident: $type:ty),+))? => $($part:tt)&+;)+) => {
        /// Something that the game prints. [`World::text`] spells it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Message { $(#[doc = stringify!($($part)+)] $variant $(($($type),+))?),+ }

        impl Message {
            /// The name of every kind of message.
            pub const KINDS: &[&str] = &[$(stringify!($variant)),+];

            /// The name of its kind.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$variant { .. } => stringify!($variant)),+ }
            }

            pub(super) fn spell(&self, world: &World, text: &mut String) {
                match *self { $(Self::$variant $(($($field),+))? => { $($part.spell(world, text);)+ })+ }
            }
        }
    };
}

mod wording;

pub use wording::Message;

impl World {
    /// Appends a message's text, which allocates nothing if there is room.
    pub fn write(&self, message: &Message, text: &mut String) {
        let start = text.len();
        message.spell(self, text);
        text[start..=start].make_ascii_uppercase();
    }

    /// A message's text.
    pub fn text(&self, message: &Message) -> String {
        let mut text = String::with_capacity(64);
        self.write(message, &mut text);
        text
    }
}
