//! Fails the build when a file under `public/` holds bank data.
//!
//! `npm run build` renders `public/` with this crate's wasm, so it turns the `scan` feature off, and has the command
//! run the same scan afterwards.

use std::process::ExitCode;

#[cfg(feature = "scan")]
fn scan() -> Result<(), Box<dyn std::error::Error>> {
    let root = std::path::PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    for path in leaks::watched(&root)? {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    Ok(leaks::check(&root, &[])?)
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "scan")]
    if let Err(leaks) = scan() {
        eprintln!("{leaks}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
