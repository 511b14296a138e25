//! Makes the suite again: `cargo run --bin make-suite`.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::io::Result<()> {
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../properties/suite.jsonl"),
        nh_touchstone_suite::make(),
    )
}
