//! Reading scene files, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use scene::{Case, file};
use tempfile::NamedTempFile;

/// The text of a scene file.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    read_up_to(path, file::MAX_BYTES)
}

/// The text of a file, which is refused if it is any longer.
pub fn read_up_to(path: &Path, most_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    anyhow::ensure!(
        bytes.len() <= most_bytes,
        "{}: the file is over the limit of {most_bytes} bytes",
        path.display()
    );
    String::from_utf8(bytes).map_err(|_| anyhow!("{}: the file is not UTF-8 text", path.display()))
}

/// A scene file.
pub fn read_case(path: &Path) -> anyhow::Result<Case> {
    file::read(&read_text(path)?).map_err(|error| anyhow!("{}:{error}", path.display()))
}

fn staged(beside: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = beside.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened as any new file is, so that it does not get a temporary file's private permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(content)?;
    Ok(file)
}

/// Writes a file that the user named, in place of any that is there and with its permissions.
pub fn replace(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        // A link is written through, and a device or a pipe is written to.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if is_special(path) {
            return fs::write(path, content);
        }
        let new = staged(&target, content)?;
        if let Ok(old) = fs::metadata(&target) {
            new.as_file().set_permissions(old.permissions())?;
        }
        Ok(new.persist(&target).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Saves a scene as `stem.toml`, or `stem-2.toml` and so on if another has that name.
pub fn save_case(folder: &Path, stem: &str, case: &Case) -> anyhow::Result<PathBuf> {
    let text = file::write(case);
    let save = || -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        for number in 1.. {
            let path = folder.join(if number == 1 {
                format!("{stem}.toml")
            } else {
                format!("{stem}-{number}.toml")
            });
            match staged(&path, text.as_bytes())?.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() != io::ErrorKind::AlreadyExists => return Err(taken.error),
                Err(_) if fs::read(&path).is_ok_and(|there| there == text.as_bytes()) => return Ok(path),
                Err(_) => {}
            }
        }
        unreachable!("some number is free")
    };
    save().with_context(|| format!("cannot save a scene in {}", folder.display()))
}

/// Refuses to write two things to one file, or one over a file that the run needs.
pub fn keep_apart<'a>(outputs: impl Iterator<Item = &'a PathBuf>, inputs: &[PathBuf]) -> anyhow::Result<()> {
    let resolved = |path: &PathBuf| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<PathBuf> = inputs.iter().filter_map(resolved).collect();
    for output in outputs.filter(|path| !is_special(path)) {
        let place = resolved(output);
        anyhow::ensure!(
            !place.iter().any(|place| taken.contains(place)),
            "{} is named for two purposes",
            output.display()
        );
        taken.extend(place);
    }
    Ok(())
}

/// Whether it is there, and is a device, a pipe or a folder.
fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|there| !there.is_file())
}
