//! The loaded library: its symbols, calls into it, and replacing the functions that it calls.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, RelocationTarget, SymbolKind,
};
use rustc_hash::FxHashMap;

use crate::game::memory::Ptr;
use crate::game::snapshot::allow_writing;

pub type Elf<'a> = object::read::elf::ElfFile64<'a, Endianness>;

struct Image {
    /// The address and size of each exported symbol.
    symbols: FxHashMap<String, (usize, usize)>,
    base: usize,
    /// The name and size of the function at each address, with the static ones if the library lists them.
    functions: BTreeMap<usize, (String, usize)>,
    /// Where the library keeps the address of each function that it calls.
    slots: FxHashMap<String, Vec<usize>>,
    writable: Range<usize>,
}

static IMAGE: OnceLock<Image> = OnceLock::new();

fn image() -> &'static Image {
    IMAGE.get().expect("the library is loaded")
}

/// Loads the library for good, given its bytes.
pub fn load<'a>(path: &Path, bytes: &'a [u8]) -> Result<Elf<'a>, String> {
    let elf = Elf::parse(bytes).map_err(|_| "it is not a 64-bit Linux shared library")?;
    let defined = || elf.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let anchor = defined().find(|symbol| symbol.name() == Ok("newgame"));
    let anchor =
        anchor.ok_or("it does not export newgame, as NetHack does when it is linked with -shared")?;
    // SAFETY: the user has asked for this library to be run. Its own symbols come before the C library's, as they
    // would in a program. The anchor is only used for its address.
    let base = unsafe {
        let library = Library::open(Some(path), RTLD_NOW | RTLD_LOCAL | libc::RTLD_DEEPBIND);
        let library = Box::leak(Box::new(library.map_err(|error| explained(&error))?));
        library.get::<*mut u8>("newgame").map_err(|error| explained(&error))?.into_raw() as usize
    } - anchor.address() as usize;

    let section = |name| {
        let section = elf.section_by_name(name)?;
        Some(base + section.address() as usize..base + (section.address() + section.size()) as usize)
    };
    let (table, tables) = (elf.dynamic_symbol_table(), [section(".got"), section(".got.plt")]);
    let mut slots = FxHashMap::<_, Vec<_>>::default();
    for (offset, relocation) in elf.dynamic_relocations().into_iter().flatten() {
        let slot = base + offset as usize;
        if let RelocationTarget::Symbol(index) = relocation.target()
            && tables.iter().flatten().any(|table| table.contains(&slot))
            && let Some(name) = table.and_then(|table| table.symbol_by_index(index).ok()?.name().ok())
        {
            slots.entry(name.to_owned()).or_default().push(slot);
        }
    }
    let placed = |symbol: object::read::elf::ElfSymbol64<Endianness>| {
        Some((symbol.name().ok()?.to_owned(), (base + symbol.address() as usize, symbol.size() as usize)))
    };
    let functions = defined().chain(elf.symbols()).filter(|symbol| symbol.kind() == SymbolKind::Text);
    let (data, zeroed) = section(".data").zip(section(".bss")).ok_or("it has no variables")?;
    let image = Image {
        symbols: defined().filter_map(placed).collect(),
        functions: functions
            .filter_map(placed)
            .map(|(name, (address, size))| (address, (name, size)))
            .collect(),
        base,
        slots,
        writable: data.start..zeroed.end,
    };
    IMAGE.set(image).map_err(|_| "a process has only one game")?;
    Ok(elf)
}

fn explained(error: &libloading::Error) -> String {
    std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string)
}

/// The game's global variables.
pub fn writable() -> Range<usize> {
    image().writable.clone()
}

pub fn size_of(name: &str) -> Option<usize> {
    image().symbols.get(name).map(|&(_, size)| size)
}

pub fn address_of(name: &str) -> Option<usize> {
    image().symbols.get(name).map(|&(address, _)| address)
}

/// An address in the code, as `function+offset` if it is in one that has a name.
pub fn place_in_code(address: usize) -> String {
    match image().functions.range(..=address).next_back() {
        Some((start, (name, size))) if address <= start + size => format!("{name}+{}", address - start),
        _ => format!("{:#x}", address.wrapping_sub(image().base)),
    }
}

pub fn can_replace(name: &str) -> bool {
    image().slots.contains_key(name)
}

/// Sends the library's own calls of a function, if it has any, to ours.
pub fn replace(name: &str, ours: *const ()) {
    for &slot in image().slots.get(name).into_iter().flatten() {
        allow_writing(slot);
        Ptr::from_address(slot).write(ours);
    }
}

/// Calls a function of the game. Every argument that we pass is an integer or a pointer, and both of the
/// supported architectures pass those alike, in registers, whatever their width and number.
pub fn invoke(function: i64, given: &[i64]) -> Returned {
    let mut words = [0; 6];
    words[..given.len()].copy_from_slice(given);
    // SAFETY: `function` is an exported function of the game, and the caller follows its declaration.
    let function: extern "C" fn(i64, i64, i64, i64, i64, i64) -> Returned =
        unsafe { std::mem::transmute(function) };
    function(words[0], words[1], words[2], words[3], words[4], words[5])
}

/// The register that a function returned in. Only as much of it as its C type is wide means anything.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Returned(usize);

impl Returned {
    pub const TRUE: Self = Self(1);

    pub fn int(self) -> i32 {
        self.0 as i32
    }

    pub fn is_true(self) -> bool {
        self.0 as u8 != 0
    }

    pub fn pointer(self) -> Ptr {
        Ptr::from_address(self.0)
    }
}
