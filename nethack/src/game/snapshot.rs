//! Puts the game's variables and heap back between runs.
//!
//! They are megabytes, of which a step writes a few pages. So all is write-protected, and a page's first write makes it
//! *hot*: only those are ever copied. Every other page is still as the last snapshot has it.

use std::ops::Range;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::build::library;
use super::memory::{HEAP, HEAP_USED, Ptr, allocate};

// SAFETY: it only reads a setting.
static PAGE: LazyLock<usize> = LazyLock::new(|| unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize);

/// The pages of the game's variables, and those of its heap that were in use when it had booted.
static GUARDED: LazyLock<[Range<usize>; 2]> = LazyLock::new(|| {
    // What is allocated from now on starts on a page of its own, and is always copied.
    allocate(HEAP_USED.get().next_multiple_of(*PAGE) - HEAP_USED.get());
    let variables = library::writable();
    [
        variables.start / *PAGE * *PAGE..variables.end.next_multiple_of(*PAGE),
        HEAP.start..HEAP.start + HEAP_USED.get(),
    ]
});

static HOT: LazyLock<Vec<AtomicUsize>> =
    LazyLock::new(|| (0..GUARDED.iter().map(Range::len).sum::<usize>() / *PAGE).map(|_| 0.into()).collect());
static HOT_COUNT: AtomicUsize = AtomicUsize::new(0);

fn protect(pages: Range<usize>, access: i32) {
    // SAFETY: they are pages of the game's, and a write to a protected one is let through by `on_fault`.
    let failure = unsafe { libc::mprotect(Ptr::from_address(pages.start).raw(), pages.len(), access) };
    assert!(failure == 0, "the game's memory cannot be protected");
}

pub fn allow_writing(address: usize) {
    let page = address / *PAGE * *PAGE;
    protect(page..page + *PAGE, libc::PROT_READ | libc::PROT_WRITE);
}

extern "C" fn on_fault(signal: i32, details: &libc::siginfo_t) {
    // SAFETY: this signal comes with an address.
    let address = unsafe { details.si_addr() }.addr();
    let page = address / *PAGE * *PAGE;
    if GUARDED.iter().any(|pages| pages.contains(&address)) && hot_pages().all(|hot| hot != page) {
        allow_writing(page);
        HOT[HOT_COUNT.fetch_add(1, Relaxed)].store(page, Relaxed);
    } else {
        // SAFETY: the game has crashed. On return it faults again, and the process ends as it would have.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

fn hot_pages() -> impl Iterator<Item = usize> {
    HOT[..HOT_COUNT.load(Relaxed)].iter().map(|page| page.load(Relaxed))
}

/// Protects every page again.
fn cool() {
    GUARDED.iter().for_each(|pages| protect(pages.clone(), libc::PROT_READ));
    HOT_COUNT.store(0, Relaxed);
}

/// The game as it had booted, and as the current scene has it.
#[derive(Default)]
pub struct Snapshots {
    /// All the guarded pages.
    blank: Vec<u8>,
    /// The rest of the heap once the scene was staged, and then each page that was hot.
    staged: Vec<u8>,
    /// Where it has each of those pages.
    staged_pages: FxHashMap<usize, usize>,
    staged_heap: usize,
    restorations: u32,
}

impl Snapshots {
    /// Staging writes pages that no action does. Once a scene has had so many runs, it pays to stop copying them.
    const RUNS_BEFORE_COOLING: u32 = 24;

    /// Takes the blank one. Call it at most once in a process.
    pub fn new() -> Self {
        let mut blank = Vec::new();
        GUARDED.iter().for_each(|pages| append(&mut blank, pages.clone()));
        LazyLock::force(&HOT);
        // SAFETY: the handler has the signature that these flags call for, and only makes system calls.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_fault as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigaction(libc::SIGSEGV, &action, std::ptr::null_mut());
        }
        cool();
        Self { blank, ..Self::default() }
    }

    fn blank_page(&self, page: usize) -> Ptr {
        let [variables, heap] = &*GUARDED;
        Ptr::to(&self.blank).plus(if heap.contains(&page) {
            variables.len() + page - heap.start
        } else {
            page - variables.start
        })
    }

    pub fn restore_blank(&mut self) {
        hot_pages().for_each(|page| _ = self.staged_pages.insert(page, 0));
        for page in std::mem::take(&mut self.staged_pages).into_keys() {
            Ptr::from_address(page).copy_from(self.blank_page(page), *PAGE);
        }
        HEAP_USED.set(GUARDED[1].len());
    }

    pub fn take_staged(&mut self) {
        (self.staged_heap, self.restorations) = (HEAP_USED.get(), 0);
        self.staged.clear();
        append(&mut self.staged, GUARDED[1].end..HEAP.start + self.staged_heap);
        for page in hot_pages() {
            // One that is as it was need not be kept, and so is not made hot again in being put back.
            if bytes(page..page + *PAGE)
                != bytes(self.blank_page(page).address()..self.blank_page(page).address() + *PAGE)
            {
                self.staged_pages.insert(page, self.staged.len());
                append(&mut self.staged, page..page + *PAGE);
            }
        }
    }

    /// Each piece of memory that may have changed since the scene was staged: where it is, its copy, and its length.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let staged = Ptr::to(&self.staged);
        let copy = move |page| {
            self.staged_pages.get(&page).map_or_else(|| self.blank_page(page), |&at| staged.plus(at))
        };
        let pages = hot_pages().map(move |page| (Ptr::from_address(page), copy(page), *PAGE));
        pages.chain([(Ptr::from_address(GUARDED[1].end), staged, self.staged_heap - GUARDED[1].len())])
    }

    pub fn restore_staged(&mut self) {
        self.undo(self.pieces());
        self.restorations += 1;
        if self.restorations == Self::RUNS_BEFORE_COOLING {
            cool();
        }
    }

    /// The small pieces that really have changed.
    pub fn changes(&self) -> Vec<Piece> {
        const SMALL: usize = 16;
        let split = |(place, copy, length): Piece| {
            (0..length).step_by(SMALL).map(move |at| (place.plus(at), copy.plus(at), SMALL))
        };
        self.pieces()
            .flat_map(split)
            .filter(|(place, copy, _)| place.read::<u128>() != copy.read::<u128>())
            .collect()
    }

    pub fn undo(&self, pieces: impl IntoIterator<Item = Piece>) {
        pieces.into_iter().for_each(|(place, copy, length)| place.copy_from(copy, length));
        HEAP_USED.set(self.staged_heap);
    }
}

pub type Piece = (Ptr, Ptr, usize);

fn bytes(memory: Range<usize>) -> &'static [u8] {
    // SAFETY: it is the game's memory or a copy, and is let go of before either changes.
    unsafe { std::slice::from_raw_parts(Ptr::from_address(memory.start).raw(), memory.len()) }
}

fn append(copy: &mut Vec<u8>, memory: Range<usize>) {
    copy.extend_from_slice(bytes(memory));
}
