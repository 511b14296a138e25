//! What a page says stands apart from what the game does beyond it.

use std::fs;
use std::path::{Path, PathBuf};

use nh_touchstone_model::claims::Page;

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.is_file().then_some(path)),
    }
}

#[test]
fn a_pages_module_uses_claims_unless_it_is_beyond_the_page() {
    for page in Page::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(page.word().replace('-', "_"));
        let beyond = folder.join("beyond");
        for path in sources(folder.clone()).into_iter().chain([folder.with_extension("rs")]) {
            let text = fs::read_to_string(&path).unwrap();
            let is_beyond = path.with_extension("").starts_with(&beyond);
            assert_eq!(text.contains("use crate::claims::"), !is_beyond, "{}", path.display());
            let names_its_source = text.contains("//! It follows the game's `");
            assert!(names_its_source || !path.starts_with(&beyond), "{} names no function", path.display());
        }
    }
}
