//! CSV and TSV. The delimiter is the one that splits a header into a name and a price.

use std::io::{Read, Take};

use csv::StringRecord;

use super::split;
use crate::{
    Options, Problems,
    table::{Budget, Cell, Record, Table},
};

const DELIMITERS: [u8; 4] = *b",;\t|";
const MAX_ROW_BYTES: u64 = 1 << 20;

/// The list, or else the header that each delimiter would give.
pub(super) fn tables(text: &str, options: &Options) -> Result<Vec<Table>, Problems> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut others = Vec::new();
    for delimiter in DELIMITERS {
        let (mut lines, mut failure) = (Lines::new(&text, delimiter), Ok(()));
        let top = std::iter::from_fn(|| lines.next().map_err(|problems| failure = Err(problems)).ok()?);
        let table = Table::headed(top, options);
        failure?;
        match table {
            Some(table) if table.columns.is_list() => return Ok(vec![with_body(table, lines)?]),
            other => others.extend(other),
        }
    }
    Ok(others)
}

fn with_body(mut table: Table, mut lines: Lines) -> Result<Table, Problems> {
    let width = lines.fields.len();
    while let Some(mut record) = lines.next()? {
        if record.fault.is_none() && lines.fields.len() > width && split::spills(&table, &record, width) {
            record.fault = Some(format!(
                "it has {} cells and the header {width}: put quotes around a name or price that holds {:?}",
                lines.fields.len(),
                char::from(lines.delimiter)
            ));
        }
        table.records.push(record);
    }
    // A shop's own export quotes what it must.
    if lines.delimiter == b',' && table.columns.shop.is_none() {
        split::mark_cut_prices(&mut table);
    }
    Ok(table)
}

/// The filled rows of a text, numbered as a spreadsheet numbers them.
struct Lines<'a> {
    text: &'a str,
    delimiter: u8,
    reader: csv::Reader<Take<&'a [u8]>>,
    fields: StringRecord,
    line: usize,
    budget: Budget,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let reader =
            builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes().take(0));
        Self { text, delimiter, reader, fields: StringRecord::new(), line: 0, budget: Budget::default() }
    }

    fn next(&mut self) -> Result<Option<Record>, Problems> {
        loop {
            let start = self.reader.position().byte() as usize;
            self.reader.get_mut().set_limit(MAX_ROW_BYTES);
            let found = self.reader.read_record(&mut self.fields).map_err(Problems::of_file)?;
            if self.reader.get_ref().limit() == 0 {
                let cause = format!("row {} is longer than 1 MB, or opens a quote that never closes", self.line + 1);
                return Err(Problems::of_file(cause));
            }
            if !found {
                return Ok(None);
            }
            let raw = self.text.get(start..self.reader.position().byte() as usize).unwrap_or_default();
            self.line += 1 + raw.bytes().take_while(|&byte| byte == b'\n').count();
            let record = self.record(raw.trim_matches('\n'))?;
            if !record.cells.is_empty() {
                self.budget.row()?;
                return Ok(Some(record));
            }
        }
    }

    fn record(&mut self, raw: &str) -> Result<Record, Problems> {
        let mut record = Record { line: self.line, ..Record::default() };
        for (column, field) in self.fields.iter().enumerate() {
            if let Some(cell) = Cell::from_text(field) {
                self.budget.cell(&cell)?;
                record.cells.push((column, cell));
            }
        }
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            record.fault = Some("a quote opens here and is never closed, so it swallows the rows below".to_owned());
        }
        Ok(record)
    }
}
