//! Messages as small values, which become text only on request.

use std::fmt::Write;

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

/// A step's messages. Their room is set aside once, on the heap, so that a world stays small to copy.
pub struct Transcript(Vec<Message>);

impl Transcript {
    const ROOM: usize = 64;

    /// False if there is no room.
    #[inline]
    pub fn add(&mut self, message: Message) -> bool {
        let fits = self.0.len() < self.0.capacity();
        if fits {
            self.0.push(message);
        }
        fits
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn all(&self) -> &[Message] {
        &self.0
    }
}

impl Default for Transcript {
    fn default() -> Self {
        Self(Vec::with_capacity(Self::ROOM))
    }
}

impl Clone for Transcript {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.0.extend_from_slice(&self.0);
        copy
    }
}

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
