//! Settings are taken or refused, and nothing that is taken could add to a header.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(table) = serde_json::from_slice(bytes) else { return };
    if let Ok(settings) = protocol::Settings::from_table(&table) {
        assert!(!settings.embed.iter().any(|origin| origin.contains([' ', ';', ',', '\n', '\''])));
    }
});
