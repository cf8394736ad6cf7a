//! Writes a wasm file's JavaScript bindings. The `wasm-bindgen` command does the same, but must match the library's
//! version exactly, and takes longer to compile because it also holds a test runner.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder, name] = args.as_slice() else { bail!("Usage: bindgen WASM FOLDER NAME") };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        // With this handler, `worker` replaces the isolate after any trap, as it does after a panic.
        .force_enable_abort_handler(name == "worker")
        .generate(folder)
}
