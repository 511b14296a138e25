//! Prints what the harness takes from a build's debug information. `nle-1.3.0.json` is this, for NLE's source.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    print!(
        "{}",
        nh_touchstone_nethack::describe(std::env::args_os().nth(1).ok_or("name a build")?.as_ref())?
    );
    Ok(())
}
