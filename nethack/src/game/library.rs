//! The loaded library: its symbols, calls into it, and replacing the functions that it calls.

use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, RelocationTarget};
use rustc_hash::FxHashMap;

use super::memory::Ptr;

struct Image {
    /// The address and size of each exported symbol.
    symbols: FxHashMap<String, (usize, usize)>,
    /// Where the library keeps the address of each function that it calls.
    slots: FxHashMap<String, usize>,
    writable: Range<usize>,
}

static IMAGE: OnceLock<Image> = OnceLock::new();

fn image() -> &'static Image {
    IMAGE.get().expect("the library is loaded")
}

/// Loads the library for good.
pub fn load(path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(path)?;
    let elf = ElfFile64::<Endianness>::parse(&*bytes)?;
    // SAFETY: its initializers only set up the C++ runtime.
    let library = unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }?;
    let exported = elf.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let offsets: FxHashMap<&str, _> = exported
        .filter_map(|symbol| Some((symbol.name().ok()?, (symbol.address(), symbol.size()))))
        .collect();
    // SAFETY: the symbol is only used for its address.
    let anchor = unsafe { library.get::<*mut u8>("nle_start") }?.into_raw() as usize;
    let base = anchor - offsets.get("nle_start").ok_or("it has no nle_start")?.0 as usize;
    std::mem::forget(library);

    let section = |name| {
        let section = elf.section_by_name(name).ok_or(format!("it has no {name} section"))?;
        Ok::<_, String>(
            base + section.address() as usize..base + (section.address() + section.size()) as usize,
        )
    };
    let (table, jump_slots) = (elf.dynamic_symbol_table().ok_or("it has no symbols")?, section(".got.plt")?);
    let slots = elf.dynamic_relocations().into_iter().flatten().filter_map(|(offset, relocation)| {
        let RelocationTarget::Symbol(index) = relocation.target() else { return None };
        let slot = Some(base + offset as usize).filter(|slot| jump_slots.contains(slot))?;
        Some((table.symbol_by_index(index).ok()?.name().ok()?.to_owned(), slot))
    });
    let symbols = offsets
        .iter()
        .map(|(&name, &(offset, size))| (name.to_owned(), (base + offset as usize, size as usize)));
    let image = Image {
        symbols: symbols.collect(),
        slots: slots.collect(),
        writable: section(".data")?.start..section(".bss")?.end,
    };
    IMAGE.set(image).map_err(|_| "a process has only one game".into())
}

/// The game's global variables.
pub fn writable() -> Range<usize> {
    image().writable.clone()
}

pub fn size_of(name: &str) -> Option<usize> {
    image().symbols.get(name).map(|&(_, size)| size)
}

pub fn address_of(name: &str) -> usize {
    image().symbols.get(name).unwrap_or_else(|| panic!("the game has no symbol {name}")).0
}

/// Sends the library's own calls of a function to ours.
pub fn replace(name: &str, ours: *const ()) -> Result<(), String> {
    let slot = image()
        .slots
        .get(name)
        .ok_or_else(|| format!("it does not call {name} through its linkage table"))?;
    Ptr::from_address(*slot).set(super::layout::POINTER, Ptr::from_address(ours as usize));
    Ok(())
}

/// Calls a function of the game. Every argument that we pass is an integer or a pointer, and both of the
/// supported architectures pass those alike, in registers, whatever their width and number.
pub fn invoke(function: Ptr, given: &[i64]) -> Returned {
    let mut words = [0; 6];
    words[..given.len()].copy_from_slice(given);
    // SAFETY: `function` is an exported function of the game, and the caller follows its declaration.
    let function: extern "C" fn(i64, i64, i64, i64, i64, i64) -> usize =
        unsafe { std::mem::transmute(function.address()) };
    Returned(function(words[0], words[1], words[2], words[3], words[4], words[5]))
}

/// The register that a function returned in. Only as much of it as its C type is wide means anything.
pub struct Returned(usize);

impl Returned {
    pub fn int(self) -> i32 {
        self.0 as i32
    }

    pub fn pointer(self) -> Ptr {
        Ptr::from_address(self.0)
    }
}

/// The address of one of the game's variables or functions.
macro_rules! global {
    ($name:ident) => {{
        static ADDRESS: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
        $crate::game::memory::Ptr::from_address(
            *ADDRESS.get_or_init(|| $crate::game::library::address_of(stringify!($name))),
        )
    }};
}

/// Calls the game's own function, and never our replacement of it.
macro_rules! call {
    ($name:ident($($argument:expr),* $(,)?)) => {
        $crate::game::library::invoke(global!($name), &[$(i64::from($argument)),*])
    };
}
