//! A monster's place in the world's list, and a set of those as one word.

use std::num::NonZeroU8;

use crate::patch::each;

/// It counts from one, so that an `Option<Id>` is one byte and compares as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(NonZeroU8);

impl Id {
    /// More than there are letters to be keys.
    pub const COUNT: usize = 64;

    /// That of the scene's monster of this index.
    #[inline]
    pub fn at(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.slot() - 1
    }

    /// Never zero.
    #[inline]
    pub fn byte(self) -> u8 {
        self.0.get()
    }

    /// A number under [`Id::COUNT`] that no other has.
    #[inline]
    pub fn slot(self) -> usize {
        usize::from(self.0.get()) % Self::COUNT
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ids(u64);

impl Ids {
    #[inline]
    pub fn contains(self, id: Id) -> bool {
        self.0 >> id.slot() & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, id: Id) {
        self.0 |= 1 << id.slot();
    }

    #[inline]
    pub fn remove(&mut self, id: Id) {
        self.0 &= !(1 << id.slot());
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Id> {
        each(self.0).map_while(NonZeroU8::new).map(Id)
    }
}
