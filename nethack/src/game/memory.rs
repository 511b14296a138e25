//! Reading and writing the game's memory, its heap, and putting both back between roll paths.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::ops::Range;

use super::library;

/// An address in the game's memory.
///
/// Its methods are as unsafe as C. They are sound here because every `Ptr` comes from a symbol of the
/// library or out of the game's own structures, is used with the fields of its own structure, and the
/// layout is checked when the game boots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ptr(usize);

/// A member of a C structure.
pub struct Field<T>(pub usize, PhantomData<T>);

pub const fn field<T>(offset: usize) -> Field<T> {
    Field(offset, PhantomData)
}

/// A bit-field: its byte, its lowest bit, and its width.
#[derive(Clone, Copy)]
pub struct Bits(pub usize, pub u8, pub u8);

impl Ptr {
    pub const NULL: Self = Self(0);

    pub const fn from_address(address: usize) -> Self {
        Self(address)
    }

    /// Lends one of our values to the game for the length of a call.
    pub fn to<T: ?Sized>(value: &mut T) -> Self {
        Self(std::ptr::from_mut(value).cast::<u8>().expose_provenance())
    }

    pub fn address(self) -> usize {
        self.0
    }

    pub fn non_null(self) -> Option<Self> {
        (self.0 != 0).then_some(self)
    }

    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0 + bytes)
    }

    fn raw<T>(self, offset: usize) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.0 + offset)
    }

    pub fn get<T: Copy>(self, field: Field<T>) -> T {
        // SAFETY: see the type.
        unsafe { self.raw::<T>(field.0).read_unaligned() }
    }

    pub fn set<T: Copy>(self, field: Field<T>, value: T) {
        // SAFETY: see the type.
        unsafe { self.raw::<T>(field.0).write_unaligned(value) }
    }

    pub fn bits(self, Bits(byte, shift, width): Bits) -> u8 {
        (self.get(field::<u16>(byte)) >> shift & ((1 << width) - 1)) as u8
    }

    pub fn is(self, flag: Bits) -> bool {
        self.bits(flag) != 0
    }

    pub fn set_bits(self, Bits(byte, shift, width): Bits, value: impl Into<u16>) {
        let others = self.get(field::<u16>(byte)) & !(((1 << width) - 1) << shift);
        self.set(field(byte), others | value.into() << shift);
    }

    pub fn clear(self, bytes: usize) {
        // SAFETY: see the type.
        unsafe { self.raw::<u8>(0).write_bytes(0, bytes) }
    }

    pub fn copy_from(self, source: Self, bytes: usize) {
        // SAFETY: see the type.
        unsafe { self.raw::<u8>(0).copy_from(source.raw(0), bytes) }
    }

    /// The C string here, or nothing for a null pointer.
    pub fn text(self) -> String {
        // SAFETY: see the type.
        self.non_null()
            .map(|text| unsafe { CStr::from_ptr(text.raw::<c_char>(0)) }.to_string_lossy().into_owned())
            .unwrap_or_default()
    }

    /// The linked list that starts here. Each of the game's has its link first.
    pub fn list(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.non_null(), |node| node.get(field::<Self>(0)).non_null())
    }
}

impl From<Ptr> for i64 {
    fn from(pointer: Ptr) -> Self {
        pointer.0 as Self
    }
}

const HEAP_BYTES: usize = 16 << 20;

thread_local! {
    /// The game's heap only ever grows, so it is put back by copying the part in use and moving its end.
    static HEAP: usize = Ptr::to(vec![0u128; HEAP_BYTES / 16].leak()).0;
    static HEAP_USED: Cell<usize> = const { Cell::new(0) };
}

/// Zeroed memory on the game's heap.
pub fn allocate(bytes: usize) -> Ptr {
    let start = HEAP_USED.replace(HEAP_USED.get() + bytes.next_multiple_of(16));
    assert!(HEAP_USED.get() <= HEAP_BYTES, "the game has used up its heap");
    let block = Ptr(HEAP.with(|heap| heap + start));
    block.clear(bytes);
    block
}

/// A C string on the game's heap.
pub fn c_string(text: &str) -> Ptr {
    let copy = allocate(text.len() + 1);
    copy.copy_from(Ptr(text.as_ptr().expose_provenance()), text.len());
    copy
}

/// The game's variables and heap at one moment.
#[derive(Default)]
pub struct Snapshot {
    bytes: Vec<u8>,
    heap_used: usize,
}

impl Snapshot {
    pub fn take() -> Self {
        let mut snapshot = Self::default();
        snapshot.retake();
        snapshot
    }

    /// NLE's settings are a sixth of the variables, and are only read.
    fn ranges(&self) -> [Range<usize>; 3] {
        let (all, settings, heap) = (library::writable(), global!(settings).0, HEAP.with(|heap| *heap));
        [all.start..settings, settings + super::layout::settings::SIZE..all.end, heap..heap + self.heap_used]
    }

    pub fn retake(&mut self) {
        self.heap_used = HEAP_USED.get();
        self.bytes.resize(self.ranges().iter().map(Range::len).sum(), 0);
        let mut to = Ptr::to(&mut self.bytes[..]);
        for range in self.ranges() {
            to.copy_from(Ptr(range.start), range.len());
            to = to.plus(range.len());
        }
    }

    /// Each piece of memory that is no longer as it was, with where the snapshot has it.
    pub fn changes(&self) -> Vec<(Ptr, Range<usize>)> {
        let pieces = self.ranges().into_iter().flat_map(|range| {
            range.clone().step_by(64).map(move |start| (Ptr(start), (range.end - start).min(64)))
        });
        let (mut offset, mut now) = (0, [0u8; 64]);
        let changed = pieces.filter_map(|(piece, length)| {
            let kept = offset..offset + length;
            offset = kept.end;
            Ptr::to(&mut now).copy_from(piece, length);
            (now[..length] != self.bytes[kept.clone()]).then_some((piece, kept))
        });
        changed.collect()
    }

    /// Puts back those pieces alone.
    pub fn undo(&self, changes: &[(Ptr, Range<usize>)]) {
        HEAP_USED.set(self.heap_used);
        for (piece, kept) in changes {
            piece.copy_from(Ptr(self.bytes[kept.clone()].as_ptr().expose_provenance()), kept.len());
        }
    }

    pub fn restore(&self) {
        HEAP_USED.set(self.heap_used);
        let mut from = Ptr(self.bytes.as_ptr().expose_provenance());
        for range in self.ranges() {
            Ptr(range.start).copy_from(from, range.len());
            from = from.plus(range.len());
        }
    }
}
