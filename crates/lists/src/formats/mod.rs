//! Turns a file into tables. Its bytes say which format it is, whatever it is called.

mod delimited;
mod feed;
mod json;
mod keyed;
mod split;
mod workbook;

use crate::{
    Options, Problems,
    problem::quoted,
    table::{Budget, Table},
};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OR_LOCKED_WORKBOOK: &[u8] = b"\xd0\xcf\x11\xe0";
const NO_HEADER: &str = "no list was found: it needs a header row with \"name\" and \"price\", \
    or to be plain JSON whose items have those keys";

/// Every table with a name and a price: at most one, unless the file is a workbook.
pub(crate) fn lists(bytes: &[u8]) -> Result<Vec<Table>, Problems> {
    Ok(tables(bytes, &Options::default())?.into_iter().filter(|table| table.columns.is_list()).collect())
}

/// The table of each sheet or other way to read the file. One that is no list may lack its records.
fn tables(bytes: &[u8], options: &Options) -> Result<Vec<Table>, Problems> {
    Budget::default().bytes(bytes.len())?;
    if bytes.starts_with(ZIP) {
        return workbook::tables(bytes, options);
    }
    if bytes.starts_with(OLD_OR_LOCKED_WORKBOOK) {
        return Err(Problems::of_file("this is an old .xls workbook, or has a password: save it as a plain .xlsx"));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        let line = text.split(['\u{fffd}', '\0']).next().unwrap_or_default().split('\n').count();
        return Err(Problems::of_file(format!(
            "line {line} is not UTF-8 text: save the file as \"CSV UTF-8\" or .xlsx"
        )));
    }
    if json::is_json(&text) {
        Ok(vec![json::table(&text, options)?])
    } else if feed::is_feed(&text) {
        Ok(vec![feed::table(&text, options)?])
    } else {
        delimited::tables(&text, options)
    }
}

/// The one table to import. Where no table is a list, it is the likeliest, whose headings tell the operator why.
pub(crate) fn table(bytes: &[u8], options: &Options) -> Result<Table, Problems> {
    let (mut lists, others): (Vec<_>, Vec<_>) =
        tables(bytes, options)?.into_iter().partition(|table| table.columns.is_list());
    if lists.len() > 1 {
        let sheets = lists.iter().map(|table| quoted(&table.sheet)).collect::<Vec<_>>().join(", ");
        return Err(Problems::of_file(format!("several sheets list items ({sheets}): choose one with --sheet")));
    }
    let headed = others.into_iter().rev().filter(|table| table.columns.all().len() > 1);
    let likeliest = lists.pop().or_else(|| headed.max_by_key(|table| table.columns.likeness()));
    likeliest.ok_or_else(|| Problems::of_file(if bytes.is_empty() { "the file is empty" } else { NO_HEADER }))
}
