//! Turns a file into tables. Its bytes say which format it is, whatever it is called.

mod delimited;
mod json;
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
pub(crate) fn tables(bytes: &[u8], sheet: Option<&str>) -> Result<Vec<Table>, Problems> {
    Budget::default().bytes(bytes.len())?;
    if bytes.starts_with(ZIP) {
        return workbook::tables(bytes, sheet);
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
    let table = if json::is_json(&text) { json::table(&text)? } else { delimited::table(&text)? };
    Ok(table.into_iter().collect())
}

/// The one table to import.
pub(crate) fn table(bytes: &[u8], options: &Options) -> Result<Table, Problems> {
    let mut tables = tables(bytes, options.sheet.as_deref())?;
    if tables.len() > 1 {
        let sheets = tables.iter().map(|table| quoted(&table.sheet)).collect::<Vec<_>>().join(", ");
        return Err(Problems::of_file(format!("several sheets list items ({sheets}): choose one with --sheet")));
    }
    tables.pop().ok_or_else(|| Problems::of_file(if bytes.is_empty() { "the file is empty" } else { NO_HEADER }))
}
