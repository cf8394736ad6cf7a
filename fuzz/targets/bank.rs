//! Any file is read or refused with a message, and what was read survives an export.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = lists::Choices { extra_photos: Some(bytes.len().is_multiple_of(2)), ..lists::Choices::default() };
    let options = lists::Options { choices, ..lists::Options::default() };
    let _ = (lists::outline(bytes, &options), lists::read_totals(bytes));
    match lists::parse(bytes, &options) {
        Ok(lists::Reading { rows, .. }) => {
            let mut exported = Vec::new();
            lists::write_csv(&mut exported, &rows).unwrap();
            let again = lists::parse(&exported, &lists::Options::default()).unwrap().rows;
            let facts = |row: &lists::Row| {
                (
                    row.name.clone(),
                    row.package.clone(),
                    row.price,
                    row.currency,
                    row.extras.with_photos::<()>(Vec::new()),
                )
            };
            assert!(again.iter().map(facts).eq(rows.iter().map(facts)));
        }
        Err(problems) => assert!(!problems.to_string().is_empty()),
    }
});
