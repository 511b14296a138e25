//! Reads types, variables, enumerators and macros from a library's debug information.

use std::borrow::Cow;

use gimli::{AttributeValue, DebugMacroOffset, EndianSlice, LittleEndian, MacroEntry, UnitOffset};
use object::{Object, ObjectSection};
use rustc_hash::{FxHashMap, FxHashSet};

use super::description::Shape;
use super::library::{self, Elf};

type Reader<'a> = EndianSlice<'a, LittleEndian>;
type Unit<'a, 'b> = gimli::UnitRef<'b, Reader<'a>>;
type Entry<'a> = gimli::DebuggingInformationEntry<Reader<'a>>;

/// A C type, without its qualifiers and typedefs, and with nothing of what a pointer points to.
#[derive(Clone, Default)]
struct Type {
    size: usize,
    strides: Vec<usize>,
    is_signed: bool,
    members: Vec<Member>,
}

#[derive(Clone)]
struct Member {
    name: String,
    /// Counted in bits.
    start: usize,
    width: Option<u32>,
    of: Type,
}

#[derive(Default)]
pub struct Index {
    variables: FxHashMap<String, Type>,
    /// By tag or by typedef.
    structures: FxHashMap<String, Type>,
    enumerators: FxHashMap<String, i64>,
    macros: FxHashMap<String, String>,
}

impl Index {
    pub fn read(elf: &Elf) -> Result<Self, String> {
        elf.section_by_name(".debug_info").ok_or("it has no debug information; compile it with -g3")?;
        let section = |id: gimli::SectionId| {
            elf.section_by_name(id.name()).map_or(Ok(Cow::default()), |section| section.uncompressed_data())
        };
        let sections = gimli::DwarfSections::load(section).map_err(|error| error.to_string())?;
        let dwarf = sections.borrow(|bytes| EndianSlice::new(bytes, LittleEndian));
        let (mut index, mut macros_read) = (Self::default(), FxHashSet::default());
        let mut read = || {
            let mut headers = dwarf.units();
            while let Some(header) = headers.next()? {
                index.read_unit(dwarf.unit(header)?.unit_ref(&dwarf), &mut macros_read)?;
            }
            Ok(())
        };
        read().map_err(|error: gimli::Error| format!("its debug information cannot be read: {error}"))?;
        Ok(index)
    }

    fn read_unit(&mut self, unit: Unit, macros_read: &mut FxHashSet<usize>) -> gimli::Result<()> {
        let mut tree = unit.entries_tree(None)?;
        let root = tree.root()?;
        for attribute in [gimli::DW_AT_macros, gimli::DW_AT_GNU_macros] {
            match root.entry().attr_value(attribute) {
                Some(AttributeValue::DebugMacroRef(offset)) => self.read_macros(unit, offset, macros_read)?,
                Some(AttributeValue::SecOffset(offset)) => {
                    self.read_macros(unit, DebugMacroOffset(offset), macros_read)?
                }
                _ => {}
            }
        }
        let mut entries = root.children();
        while let Some(node) = entries.next()? {
            let (entry, name) = (node.entry(), name_of(unit, node.entry())?);
            let (table, is_wanted) = match entry.tag() {
                gimli::DW_TAG_variable => (&mut self.variables, entry.attr(gimli::DW_AT_external).is_some()),
                gimli::DW_TAG_structure_type | gimli::DW_TAG_typedef => (&mut self.structures, true),
                gimli::DW_TAG_enumeration_type => {
                    let mut enumerators = node.children();
                    while let Some(node) = enumerators.next()? {
                        let value = match node.entry().attr_value(gimli::DW_AT_const_value) {
                            Some(AttributeValue::Sdata(value)) => Some(value),
                            other => other.and_then(|value| value.udata_value()).map(|value| value as i64),
                        };
                        self.enumerators.extend(name_of(unit, node.entry())?.map(Cow::into_owned).zip(value));
                    }
                    continue;
                }
                _ => continue,
            };
            // One file may know a structure only by name, and the next in full.
            let is_new = |name: &Cow<str>| is_wanted && table.get(&**name).is_none_or(Type::is_incomplete);
            if let Some(name) = name.filter(is_new) {
                table.insert(name.into_owned(), type_at(unit, entry.offset())?);
            }
        }
        Ok(())
    }

    fn read_macros(
        &mut self,
        unit: Unit,
        offset: DebugMacroOffset,
        read: &mut FxHashSet<usize>,
    ) -> gimli::Result<()> {
        if !read.insert(offset.0) {
            return Ok(());
        }
        // With no such section, each constant is named as missing.
        let Ok(mut entries) = unit.macros(offset) else { return Ok(()) };
        while let Some(entry) = entries.next()? {
            match entry {
                MacroEntry::Import { offset } => self.read_macros(unit, offset, read)?,
                MacroEntry::Define { text, .. } => {
                    let text = text.string(unit)?.to_string_lossy();
                    if let Some((name, body)) =
                        text.split_once(' ').filter(|(name, _)| !self.macros.contains_key(*name))
                    {
                        self.macros.insert(name.to_owned(), body.to_owned());
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// An enumerator, or a macro for a number or for another constant.
    pub fn constant(&self, name: &str) -> Option<i64> {
        if let Some(&value) = self.enumerators.get(name) {
            return Some(value);
        }
        let body = self.macros.get(name)?.trim_matches(['(', ')', ' ']);
        let digits = body.trim_end_matches(['U', 'L', 'u', 'l']);
        let number = match (digits.strip_prefix("0x"), digits.strip_prefix('0')) {
            (Some(hexadecimal), _) => i64::from_str_radix(hexadecimal, 16),
            (_, Some(_)) => i64::from_str_radix(digits, 8),
            _ => digits.parse(),
        };
        number.ok().or_else(|| self.constant(Some(body).filter(|&other| other != name)?))
    }

    /// The shape of a path such as `monst.mhp`.
    pub fn member(&self, path: &str) -> Option<Shape> {
        let mut steps = path.split('.');
        self.structures.get(steps.next()?)?.shape(steps)
    }

    /// The shape of a path such as `u.ux`, which may start within one of the family's structures of variables.
    pub fn variable(&self, path: &str) -> Option<Shape> {
        let first = path.split('.').next()?;
        let in_symbol = |symbol: &str, skipped| {
            let (size, shape) = (
                library::size_of(symbol)?,
                self.variables.get(symbol)?.shape(path.split('.').skip(skipped))?,
            );
            // An array may be declared with no length.
            Some(Shape {
                variable: Some((symbol.to_owned(), size)),
                size: if path == symbol { size } else { shape.size },
                ..shape
            })
        };
        let holders = crate::game::family::current().holders_of(first);
        in_symbol(first, 1).or_else(|| holders.iter().find_map(|holder| in_symbol(holder, 0)))
    }
}

impl Type {
    fn is_incomplete(&self) -> bool {
        self.strides.last().unwrap_or(&self.size) == &0
    }

    fn shape<'a>(&self, steps: impl Iterator<Item = &'a str>) -> Option<Shape> {
        let (mut within, mut start, mut width) = (self, 0, None);
        for step in steps {
            let member = within.members.iter().find(|member| member.name == step)?;
            (within, start, width) = (&member.of, start + member.start, member.width);
        }
        let Self { size, is_signed, .. } = *within;
        let bits = width.map(|width| (start as u32 % 8, width));
        Some(Shape {
            variable: None,
            offset: start / 8,
            size,
            strides: within.strides.clone(),
            bits,
            is_signed,
        })
    }
}

fn name_of<'a>(unit: Unit<'a, '_>, entry: &Entry<'a>) -> gimli::Result<Option<Cow<'a, str>>> {
    entry.attr_value(gimli::DW_AT_name).map(|name| Ok(unit.attr_string(name)?.to_string_lossy())).transpose()
}

fn number(entry: &Entry, attribute: gimli::DwAt) -> gimli::Result<Option<usize>> {
    Ok(entry.attr(attribute).and_then(|value| value.udata_value()).map(|value| value as usize))
}

fn type_of(unit: Unit, entry: &Entry) -> gimli::Result<Type> {
    match entry.attr_value(gimli::DW_AT_type) {
        Some(AttributeValue::UnitRef(offset)) => type_at(unit, offset),
        _ => Ok(Type::default()),
    }
}

fn type_at(unit: Unit, offset: UnitOffset) -> gimli::Result<Type> {
    let mut tree = unit.entries_tree(Some(offset))?;
    let node = tree.root()?;
    let (entry, size) = (node.entry(), number(node.entry(), gimli::DW_AT_byte_size)?.unwrap_or(0));
    match entry.tag() {
        gimli::DW_TAG_pointer_type => Ok(Type { size: size_of::<usize>(), ..Type::default() }),
        gimli::DW_TAG_base_type | gimli::DW_TAG_enumeration_type => {
            let signed = [gimli::DW_ATE_signed, gimli::DW_ATE_signed_char]
                .map(|code| Some(AttributeValue::Encoding(code)));
            Ok(Type {
                size,
                is_signed: signed.contains(&entry.attr_value(gimli::DW_AT_encoding)),
                ..Type::default()
            })
        }
        gimli::DW_TAG_array_type => {
            let (mut array, mut dimensions, mut lengths) =
                (type_of(unit, entry)?, node.children(), Vec::new());
            while let Some(dimension) = dimensions.next()? {
                let last = number(dimension.entry(), gimli::DW_AT_upper_bound)?;
                lengths.push(
                    last.map(|last| last + 1).or(number(dimension.entry(), gimli::DW_AT_count)?).unwrap_or(0),
                );
            }
            for length in lengths.into_iter().rev() {
                array.strides.insert(0, array.size);
                array.size *= length;
            }
            Ok(Type { members: Vec::new(), ..array })
        }
        gimli::DW_TAG_structure_type | gimli::DW_TAG_union_type => {
            let (mut members, mut children) = (Vec::new(), node.children());
            while let Some(child) = children.next()? {
                members.extend(member_at(unit, child.entry())?);
            }
            Ok(Type { size, members, ..Type::default() })
        }
        _ => type_of(unit, entry),
    }
}

fn member_at<'a>(unit: Unit<'a, '_>, entry: &Entry<'a>) -> gimli::Result<Option<Member>> {
    let Some(name) = name_of(unit, entry)?.filter(|_| entry.tag() == gimli::DW_TAG_member) else {
        return Ok(None);
    };
    let (of, width) = (type_of(unit, entry)?, number(entry, gimli::DW_AT_bit_size)?);
    let byte = 8 * number(entry, gimli::DW_AT_data_member_location)?.unwrap_or(0);
    // Before DWARF 5, a bit-field is counted from the top of its word.
    let from_the_top =
        number(entry, gimli::DW_AT_bit_offset)?.zip(width).map(|(above, width)| 8 * of.size - above - width);
    let start = byte + number(entry, gimli::DW_AT_data_bit_offset)?.or(from_the_top).unwrap_or(0);
    Ok(Some(Member { name: name.into_owned(), start, width: width.map(|width| width as u32), of }))
}
