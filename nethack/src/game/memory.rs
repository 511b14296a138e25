//! Reading and writing the game's memory, and its heap.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::sync::LazyLock;

use super::build::description::Shape;

/// An address in the game's memory.
///
/// Its methods, and those of [`Place`], are as unsafe as C. They are sound here because every `Ptr` comes from a symbol
/// of the library or out of the game's own structures, and is used with the members of its own structure, as the build
/// itself lays them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ptr(usize);

impl Ptr {
    pub const NULL: Self = Self(0);

    pub const fn from_address(address: usize) -> Self {
        Self(address)
    }

    /// Lends one of our values to the game, or to a copy, for the length of a call.
    pub fn to<T>(values: &[T]) -> Self {
        Self(values.as_ptr().expose_provenance())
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

    pub fn raw<T>(self) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.0)
    }

    pub fn read<T: Copy>(self) -> T {
        // SAFETY: see the type.
        unsafe { self.raw::<T>().read_unaligned() }
    }

    pub fn write<T: Copy>(self, value: T) {
        // SAFETY: see the type.
        unsafe { self.raw::<T>().write_unaligned(value) }
    }

    pub fn copy_from(self, source: Self, bytes: usize) {
        // SAFETY: see the type.
        unsafe { self.raw::<u8>().copy_from(source.raw(), bytes) }
    }

    fn clear(self, bytes: usize) {
        // SAFETY: see the type.
        unsafe { self.raw::<u8>().write_bytes(0, bytes) }
    }

    /// The C string here, or nothing for a null pointer.
    pub fn text(self) -> String {
        // SAFETY: see the type.
        let read =
            |text: Self| unsafe { CStr::from_ptr(text.raw::<c_char>()) }.to_string_lossy().into_owned();
        self.non_null().map(read).unwrap_or_default()
    }
}

impl From<Ptr> for i64 {
    fn from(pointer: Ptr) -> Self {
        pointer.0 as Self
    }
}

/// A variable, a member of a structure, or an element of either.
#[derive(Clone, Copy)]
pub struct Place {
    pub address: Ptr,
    shape: &'static Shape,
    /// How many indices have been applied.
    depth: usize,
}

impl Place {
    pub fn new(address: Ptr, shape: &'static Shape) -> Self {
        Self { address, shape, depth: 0 }
    }

    pub fn size(self) -> usize {
        self.depth.checked_sub(1).map_or(self.shape.size, |outer| self.shape.strides[outer])
    }

    /// An element of an array.
    pub fn at(self, index: impl Into<i64>) -> Self {
        let offset = index.into() as usize * self.shape.strides[self.depth];
        assert!(offset < self.size(), "an index is past the end of one of the game's arrays");
        Self { address: self.address.plus(offset), depth: self.depth + 1, ..self }
    }

    pub fn elements(self) -> impl Iterator<Item = Self> {
        (0..self.size() / self.shape.strides[self.depth]).map(move |index| self.at(index as i64))
    }

    /// The bytes that hold it, its lowest bit in them, and its width.
    fn extent(self) -> (usize, u32, u32) {
        let (shift, width) = self.shape.bits.unwrap_or((0, 8 * self.size() as u32));
        ((shift + width).div_ceil(8) as usize, shift, width)
    }

    fn word(self, bytes: usize) -> i64 {
        (0..bytes).fold(0, |word, byte| word | i64::from(self.address.plus(byte).read::<u8>()) << (8 * byte))
    }

    pub fn get(self) -> i64 {
        let (bytes, shift, width) = self.extent();
        let raised = self.word(bytes) << (64 - shift - width);
        if self.shape.is_signed { raised >> (64 - width) } else { (raised as u64 >> (64 - width)) as i64 }
    }

    pub fn set(self, value: impl Into<i64>) {
        let (bytes, shift, width) = self.extent();
        let mask = ((u64::MAX >> (64 - width)) << shift) as i64;
        let word = self.word(bytes) & !mask | value.into() << shift & mask;
        self.address.copy_from(Ptr::to(&word.to_le_bytes()), bytes);
    }

    pub fn int(self) -> i32 {
        self.get() as i32
    }

    pub fn is(self) -> bool {
        self.get() != 0
    }

    pub fn pointer(self) -> Ptr {
        self.address.read()
    }

    pub fn add_bits(self, bits: i64) {
        self.set(self.get() | bits);
    }

    pub fn clear(self) {
        self.address.clear(self.size());
    }

    pub fn copy_from(self, source: Ptr) {
        self.address.copy_from(source, self.size());
    }

    /// The linked list that this points to. Each of the game's has its link first.
    pub fn list(self) -> impl Iterator<Item = Ptr> {
        std::iter::successors(self.pointer().non_null(), |node| node.read::<Ptr>().non_null())
    }
}

/// Most of it is never touched. The 5.0 family's Lua takes some tens of megabytes to start a game.
const HEAP_BYTES: usize = 256 << 20;

/// The game's heap only ever grows, so it is put back by copying the part in use and moving its end.
pub static HEAP: LazyLock<Range<usize>> = LazyLock::new(|| {
    let (access, flags) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE);
    // SAFETY: it asks for new memory, at no given address.
    let start = unsafe { libc::mmap(std::ptr::null_mut(), HEAP_BYTES, access, flags, -1, 0) };
    assert!(start != libc::MAP_FAILED, "there is no room for the game's heap");
    start.expose_provenance()..start.addr() + HEAP_BYTES
});

thread_local! {
    pub static HEAP_USED: Cell<usize> = const { Cell::new(0) };
}

/// Zeroed memory on the game's heap.
pub fn allocate(bytes: usize) -> Ptr {
    let start = HEAP_USED.replace(HEAP_USED.get() + bytes.next_multiple_of(16));
    assert!(HEAP_USED.get() <= HEAP_BYTES, "the game has used up its heap");
    let block = Ptr(HEAP.start + start);
    block.clear(bytes);
    block
}

/// A C string on the game's heap.
pub fn c_string(text: &str) -> Ptr {
    let copy = allocate(text.len() + 1);
    copy.copy_from(Ptr::to(text.as_bytes()), text.len());
    copy
}
