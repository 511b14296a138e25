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
    #[inline]
    fn spell(self, _: &World, text: &mut String) {
        // Each is then a store of known size, and no call to copy.
        if self.hero { text.push_str("your") } else { text.push('a') }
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
pub struct Head;

impl Spell for Head {
    fn spell(self, world: &World, text: &mut String) {
        text.push_str(&world.body.species.head);
    }
}

/// A word or phrase that a message has in more than one form.
pub type Word = &'static str;

/// Lists a page's messages, as `Variant(part: Type) => "words " & part;`. It defines `add_wording`, which the page's
/// module must have in it. They all go into one flat enum, so a message costs a rule the same whichever page it is of.
macro_rules! wording {
    ($($message:tt)*) => {
        macro_rules! add_wording {
            ($modules:tt $so_far:tt) => { gather_wording!($modules $so_far [$($message)*]); };
        }
        pub(crate) use add_wording;
    };
}

/// Visits each module's `add_wording` in turn, and then declares [`Message`] with all that they gave.
macro_rules! gather_wording {
    ($modules:tt) => { gather_wording!($modules [] []); };
    ([$next:ident $($rest:ident)*] [$($so_far:tt)*] [$($more:tt)*]) => {
        $next::add_wording!([$($rest)*] [$($so_far)* $($more)*]);
    };
    ([] [$($so_far:tt)*] [$($more:tt)*]) => {
        mod all_messages {
            use crate::message::{Ceiling, Head, Load, Maker, Spell, Word};
            use crate::naming::{Name, Whose};
            use crate::world::World;

            messages! { $($so_far)* $($more)* }
        }
    };
}

macro_rules! messages {
    ($($variant:ident $(($($field:ident: $type:ty),+))? => $first:tt $(& $part:tt)*;)+) => {
        /// Something that the game prints. [`World::text`] spells it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Message { $(#[doc = stringify!($first $($part)*)] $variant $(($($type),+))?),+ }

        impl Message {
            /// The name of every kind of message.
            pub const KINDS: &[&str] = &[$(stringify!($variant)),+];

            /// The name of its kind.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$variant { .. } => stringify!($variant)),+ }
            }

            /// Each message has a function of its own. As one of hundreds of arms it would count as rarely run, and its
            /// words would be copied by calls in place of a few stores.
            #[inline]
            pub(super) fn spell(&self, world: &World, text: &mut String) {
                match *self {
                    $(Self::$variant $(($($field),+))? => {
                        #[inline(never)]
                        fn spell(world: &World, text: &mut String, $($($field: $type),+)?) {
                            let _start = text.len();
                            $first.spell(world, text);
                            $($part.spell(world, text);)*
                            capitalize!($first, text[_start..=_start]);
                        }
                        spell(world, text, $($($field),+)?)
                    })+
                }
            }
        }
    };
}

/// Makes a message's first letter a capital, unless it starts with fixed words, which have theirs.
macro_rules! capitalize {
    ($words:literal, $letter:expr) => {};
    ($part:ident, $letter:expr) => {
        $letter.make_ascii_uppercase()
    };
}

mod wording;

pub(crate) use wording::add_wording;

pub use crate::all_messages::Message;

impl World {
    /// Appends a message's text, which allocates nothing if there is room.
    #[inline]
    pub fn write(&self, message: &Message, text: &mut String) {
        message.spell(self, text);
    }

    /// A message's text.
    pub fn text(&self, message: &Message) -> String {
        let mut text = String::with_capacity(64);
        self.write(message, &mut text);
        text
    }
}
