//! The game's own names, as the harness uses them.
//!
//! Each use of a macro here registers its name at link time. So all are looked up when a build is loaded, and whatever
//! it lacks is listed then, with no list to keep by hand.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::description::{Description, Shape};
use super::library;
use crate::game::family;
use crate::game::memory::{Place, Ptr};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Variable,
    Member,
    Constant,
    Function,
    Replaced,
}

pub struct Name {
    pub kind: Kind,
    text: &'static str,
    /// Where it is used. A family's own module needs its names only of that family's builds.
    module: &'static str,
    is_optional: bool,
    /// An address or a constant's value, and for a variable or a member its shape.
    found: OnceLock<(i64, Shape)>,
}

#[linkme::distributed_slice]
pub static NAMES: [&'static Name];

impl Name {
    pub const fn new(kind: Kind, text: &'static str, module: &'static str, is_optional: bool) -> Self {
        Self { kind, text, module, is_optional, found: OnceLock::new() }
    }

    /// As this family spells it.
    pub fn spelling(&self) -> &'static str {
        // A structure's tag may be a function's name too.
        let is_tag = self.kind == Kind::Member && !self.text.contains('.');
        let renamed = family::current().renames().iter().find(|(usual, _)| *usual == self.text && !is_tag);
        renamed.map_or(self.text, |(_, name)| name)
    }

    pub fn value(&self) -> Option<i64> {
        self.found.get().map(|(value, _)| *value)
    }

    pub fn within(&'static self, structure: Ptr) -> Place {
        let (start, shape) = self.found.get().expect("every name is found when the build is loaded");
        Place::new(structure.plus(*start as usize), shape)
    }
}

/// Those that this build's family uses.
pub fn all() -> impl Iterator<Item = &'static Name> {
    NAMES.iter().copied().filter(|name| family::current().runs(name.module))
}

/// Finds each name in the loaded build, and gives those that it needs and lacks.
pub fn resolve(description: &Description) -> BTreeSet<(Kind, &'static str)> {
    let find = |name: &Name| {
        let (text, plain) = (name.spelling(), |value| (value, Shape::default()));
        match name.kind {
            Kind::Variable | Kind::Member => {
                let shape = description.places.get(text)?;
                let start =
                    shape.variable.as_ref().map_or(Some(0), |(symbol, _)| library::address_of(symbol))?;
                Some(((start + shape.offset) as i64, shape.clone()))
            }
            Kind::Constant => description.constants.get(text).copied().map(plain),
            Kind::Function => library::address_of(text).map(|address| plain(address as i64)),
            Kind::Replaced => library::can_replace(text).then(|| plain(0)),
        }
    };
    let is_lacking =
        |name: &&Name| find(name).map(|found| name.found.set(found)).is_none() && !name.is_optional;
    all().filter(is_lacking).map(|name| (name.kind, name.spelling())).collect()
}

macro_rules! name {
    ($kind:ident, $text:expr, $is_optional:expr) => {{
        use $crate::game::build::names::{Kind as Sort, NAMES, Name};
        static NAME: Name = Name::new(Sort::$kind, $text, module_path!(), $is_optional);
        #[linkme::distributed_slice(NAMES)]
        static ENTRY: &Name = &NAME;
        &NAME
    }};
}

/// One of the game's variables, or a member of one: `var!(u.ux)`. With a `?`, a build may lack it.
macro_rules! var {
    ($variable:ident $(. $member:ident)* ?) => {{
        let name = name!(Variable, concat!(stringify!($variable) $(, ".", stringify!($member))*), true);
        name.value().map(|_| name.within($crate::game::memory::Ptr::NULL))
    }};
    ($variable:ident $(. $member:ident)*) => {
        name!(Variable, concat!(stringify!($variable) $(, ".", stringify!($member))*), false)
            .within($crate::game::memory::Ptr::NULL)
    };
}

/// A member of the structure at an address, or the whole of it: `member!(pet, monst.mhp)`.
macro_rules! member {
    ($address:expr, $structure:ident $(. $member:ident)*) => {
        name!(Member, concat!(stringify!($structure) $(, ".", stringify!($member))*), false).within($address)
    };
}

/// A new structure on the game's heap, all zeros.
macro_rules! new {
    ($structure:ident) => {
        $crate::game::memory::allocate(member!($crate::game::memory::Ptr::NULL, $structure).size())
    };
}

/// The value of a macro or an enumerator. With a `?`, a build may lack it.
macro_rules! constant {
    ($name:ident?) => {
        name!(Constant, stringify!($name), true).value()
    };
    ($name:ident) => {
        name!(Constant, stringify!($name), false).value().expect("the build has it")
    };
}

/// Calls the game's own function, and never our replacement of it. Any further arguments that it has are 0. With a `?`,
/// a build may lack it.
macro_rules! call {
    ($name:ident?()) => {
        name!(Function, stringify!($name), true)
            .value()
            .map(|address| $crate::game::build::library::invoke(address, &[]))
    };
    ($name:ident($($argument:expr),* $(,)?)) => {
        $crate::game::build::library::invoke(
            name!(Function, stringify!($name), false).value().expect("the build has it"),
            &[$(i64::from($argument)),*],
        )
    };
}

/// Sends the game's calls of each function to ours. With a `?`, a build may lack it.
macro_rules! replace {
    (@optional) => { false };
    (@optional $mark:tt) => { true };
    ($($name:ident $([$mark:tt])? => $ours:expr),* $(,)?) => {{
        $($crate::game::build::library::replace(
            name!(Replaced, stringify!($name), replace!(@optional $($mark)?)).spelling(),
            $ours as *const (),
        );)*
    }};
}
