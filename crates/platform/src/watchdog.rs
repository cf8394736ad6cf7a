//! Ends an isolate in which the runtime has killed a request.
//!
//! A request that runs out of CPU is stopped where it stands, and its isolate lives on. No `finally` or destructor runs,
//! so the allocator may be half way through a change, and the queue of tasks stays locked, which hangs every later
//! request that awaits anything. `entry.js` looks for both.

use std::{cell::Cell, hint::black_box};

use wasm_bindgen::prelude::wasm_bindgen;

use super::log;

thread_local! {
    /// Where the stack stood at the first check.
    static STACK_AT_REST: Cell<Option<usize>> = const { Cell::new(None) };
    static PROBES_QUEUED: Cell<f64> = const { Cell::new(0.0) };
    static PROBES_RUN: Cell<f64> = const { Cell::new(0.0) };
}

/// Called while no Rust is running, when the stack is empty unless some was stopped in the middle.
#[wasm_bindgen(js_name = checkStack)]
pub fn check_stack() {
    let marker = 0_u8;
    let stack = std::ptr::from_ref(black_box(&marker)).addr();
    if STACK_AT_REST.replace(Some(stack)).is_some_and(|at_rest| at_rest != stack) {
        end_isolate();
    }
}

/// Queues a task and gives its number. A sound queue has run it by the time that the caller's next `await` is over.
#[wasm_bindgen(js_name = queueProbe)]
pub fn queue_probe() -> f64 {
    let probe = PROBES_QUEUED.get() + 1.0;
    PROBES_QUEUED.set(probe);
    wasm_bindgen_futures::spawn_local(async move { PROBES_RUN.set(probe) });
    probe
}

#[wasm_bindgen(js_name = checkProbe)]
pub fn check_probe(probe: f64) {
    if PROBES_RUN.get() < probe {
        end_isolate();
    }
}

/// `worker` answers an abort by having the isolate replaced.
fn end_isolate() {
    log::error("isolate_ended", "an earlier request was killed, most likely for its CPU time");
    std::process::abort();
}
