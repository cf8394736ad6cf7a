//! Any file is read or refused with a message, and what was read survives an export.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match lists::parse(bytes, &lists::Options::default()) {
        Ok(lists::Reading { rows, .. }) => {
            let mut exported = Vec::new();
            lists::write_csv(&mut exported, &rows).unwrap();
            let again = lists::parse(&exported, &lists::Options::default()).unwrap().rows;
            let facts = |row: &lists::Row| (row.name.clone(), row.package.clone(), row.price, row.currency);
            assert!(again.iter().map(facts).eq(rows.iter().map(facts)));
        }
        Err(problems) => assert!(!problems.to_string().is_empty()),
    }
});
