//! The C library, as the game sees it: a heap that can be put back, a clock that stands still, no environment, and no
//! files but its own data, to read.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use super::nothing;
use crate::game::memory::{Ptr, allocate, c_string};
use crate::game::session::{self, End};

thread_local! {
    /// What the game is told when it asks whether it is midnight.
    pub static MIDNIGHT: Cell<bool> = const { Cell::new(false) };
    /// The text of `touchstone.lua`, a file that is nowhere.
    pub static OUR_SCRIPT: Cell<&'static str> = const { Cell::new("") };
    static DATA: RefCell<PathBuf> = RefCell::default();
}

pub fn replace(data: &Path) {
    DATA.set(data.to_owned());
    replace!(malloc => malloc, calloc[?] => calloc, realloc[?] => realloc, free => nothing);
    replace!(time => time, localtime => libc::gmtime, midnight => midnight);
    replace!(getenv => nothing, signal[?] => nothing, sigaction[?] => nothing, exit => exit);
    replace!(fopen[?] => fopen, fopen64[?] => fopen, assure_syscf_file[?] => nothing, save_currentstate[?] => nothing);
    replace!(dump_open_log[?] => nothing);
    replace!(open[?] => fail, open64[?] => fail, creat[?] => fail, creat64[?] => fail, fork[?] => fail);
    replace!(link[?] => fail, unlink[?] => fail, rename[?] => fail, chdir[?] => fail, chmod[?] => fail);
}

pub fn data_file(name: &(impl AsRef<Path> + ?Sized)) -> PathBuf {
    DATA.with_borrow(|data| data.join(name))
}

extern "C" fn malloc(bytes: usize) -> Ptr {
    allocate(bytes)
}

extern "C" fn calloc(count: usize, each: usize) -> Ptr {
    allocate(count * each)
}

/// The old block's size is not known, but whatever follows it on the heap can be read.
extern "C" fn realloc(old: Ptr, bytes: usize) -> Ptr {
    let new = allocate(bytes);
    old.non_null().into_iter().for_each(|old| new.copy_from(old, bytes));
    new
}

/// Noon on 15 July 2025, which was no Friday and no holiday.
extern "C" fn time(copy: Ptr) -> i64 {
    const NOON: i64 = 1_752_580_800;
    copy.non_null().into_iter().for_each(|copy| copy.write(NOON));
    NOON
}

extern "C" fn midnight() -> i32 {
    MIDNIGHT.get().into()
}

extern "C" fn exit(status: i32) -> ! {
    let said = session::take_messages().join(" ");
    session::stop(End::Error(c_string(&format!("it exited with {status}. {said}"))))
}

extern "C" fn fail() -> i32 {
    -1
}

/// Wherever the build was meant to be installed, its data is in its own tree, and its system's settings and scores are
/// empty.
extern "C" fn fopen(path: Ptr, mode: Ptr) -> *mut libc::FILE {
    let (path, mode) = (PathBuf::from(path.text()), mode.text());
    let name = path.file_name().filter(|_| mode.starts_with('r') && !mode.contains('+')).unwrap_or_default();
    let text = match name.to_str() {
        Some("") => return std::ptr::null_mut(),
        Some("sysconf" | "record") => "\n",
        Some("touchstone.lua") => OUR_SCRIPT.get(),
        _ => {
            let path = OsString::from(data_file(name)).into_vec();
            // SAFETY: both are C strings.
            return unsafe { libc::fopen(CString::new(path).unwrap_or_default().as_ptr(), c"rb".as_ptr()) };
        }
    };
    // SAFETY: the text lasts for good, and is only read.
    unsafe { libc::fmemopen(text.as_ptr().cast_mut().cast(), text.len(), c"r".as_ptr()) }
}
