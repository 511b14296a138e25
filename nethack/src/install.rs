//! Getting the game, and finding it again.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use crate::Error;

/// The release of the `nle` package whose memory we know.
pub const NLE_VERSION: &str = "1.3.0";

fn cache() -> Result<PathBuf, Error> {
    if !cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))) {
        return Err(Error::Platform);
    }
    let cache =
        dirs::cache_dir().ok_or(Error::Install("there is no cache folder; set XDG_CACHE_HOME".to_owned()))?;
    Ok(cache.join("touchstone"))
}

fn cached_package() -> Result<PathBuf, Error> {
    Ok(cache()?.join(format!("nle-{NLE_VERSION}")))
}

/// The package's folder: the one that `TOUCHSTONE_NLE` names, or else the one in the cache.
pub fn locate() -> Result<PathBuf, Error> {
    let named = env::var_os("TOUCHSTONE_NLE").filter(|path| !path.is_empty());
    let package = named.map_or_else(cached_package, |path| Ok(path.into()))?;
    verify(&package).map(|()| package)
}

fn verify(package: &Path) -> Result<(), Error> {
    if !package.join(crate::LIBRARY).is_file() {
        return Err(Error::Missing(package.to_owned()));
    }
    let stated = fs::read_to_string(package.join("version.py")).unwrap_or_default();
    match stated.split(['"', '\'']).nth(1) {
        Some(NLE_VERSION) => Ok(()),
        other => Err(Error::Unfit(format!(
            "{} holds nle {}",
            package.display(),
            other.unwrap_or("of no known version")
        ))),
    }
}

/// Gets the package into the user's cache with pip, unless it is there already, and gives its folder.
pub fn install() -> Result<PathBuf, Error> {
    let package = cached_package()?;
    if verify(&package).is_err() {
        download(&cache()?, &package).map_err(|error| Error::Install(error.to_string()))?;
    }
    verify(&package).map(|()| package)
}

/// The package appears whole or not at all.
fn download(cache: &Path, package: &Path) -> io::Result<()> {
    fs::create_dir_all(cache)?;
    let staging = tempfile::tempdir_in(cache)?;
    let status = Command::new("python3")
        .args(["-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--only-binary", ":all:"])
        // The library needs no Python, so one wheel does for any, and settings about where Python's own packages go
        // do not apply.
        .args(["--python-version", "3.11", "--implementation", "cp"])
        .envs([("PIP_USER", "0"), ("PIP_REQUIRE_VIRTUALENV", "0"), ("PIP_REQUIRE_VENV", "0")])
        .arg("--target")
        .arg(staging.path())
        .arg(format!("nle=={NLE_VERSION}"))
        .stdin(Stdio::null())
        .stdout(io::stderr())
        .status()
        .map_err(|error| {
            io::Error::other(format!("cannot run python3 ({error}); install Python 3 with pip"))
        })?;
    if !status.success() {
        return Err(io::Error::other("pip failed, as it says above"));
    }
    if package.exists() {
        fs::remove_dir_all(package)?;
    }
    fs::rename(staging.path().join("nle"), package)
}
