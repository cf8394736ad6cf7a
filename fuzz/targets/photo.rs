//! The Worker cleans whatever another host sends. That never panics, and a second cleaning changes nothing.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(clean) = photo::clean(bytes) {
        assert_eq!(photo::clean(&clean.bytes).map(|again| again.bytes).ok(), Some(clean.bytes));
    }
});
