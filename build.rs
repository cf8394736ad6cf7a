//! Fails the build when a file under `public/` holds bank data.

use std::{env, error::Error, path::PathBuf, process::ExitCode};

fn scan() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    for path in leaks::watched(&root)? {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    Ok(leaks::check(&root, &[])?)
}

fn main() -> ExitCode {
    scan().inspect_err(|leaks| eprintln!("{leaks}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
