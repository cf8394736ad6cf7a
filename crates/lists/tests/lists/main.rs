#![cfg(test)]

mod columns;
mod export;
mod files;
mod mutations;
mod scanning;
mod shops;
mod workbooks;

use lists::{Options, Reading, Row};

fn reading(file: impl AsRef<[u8]>) -> Reading {
    lists::parse(file.as_ref(), &Options::default()).unwrap()
}

fn rows(file: impl AsRef<[u8]>) -> Vec<Row> {
    reading(file).rows
}

fn cents(file: impl AsRef<[u8]>) -> Vec<u64> {
    rows(file).iter().map(|row| row.price.get()).collect()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    lists::parse(file.as_ref(), &Options::default()).unwrap_err().to_string()
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let message = refusal(file);
    assert!(message.contains(cause), "{message}");
}

/// The rows, wherever in the file they stood.
fn items(file: impl AsRef<[u8]>) -> Vec<Row> {
    rows(file).into_iter().map(|row| Row { line: 0, ..row }).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
