//! Excel workbooks. Cells are streamed, so that one stray cell in a far corner costs no more than any other.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rules::Day;
use rules::Sign;

use crate::{
    MAX_BYTES, Options, Problems,
    problem::quoted,
    table::{Budget, Cell, Record, Table},
};

const MAX_SHEETS: usize = 200;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The table of the chosen sheet, or else of every visible one.
pub(super) fn tables(bytes: &[u8], options: &Options) -> Result<Vec<Table>, Problems> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut budget = Budget::default();
    let mut tables = Vec::new();
    for sheet in sheets(&workbook, options.sheet.as_deref())? {
        let mut records = records(&mut workbook, &sheet, &mut budget)?.into_iter();
        let table = Table::headed(records.by_ref(), options);
        tables.extend(table.map(|table| Table { sheet, records: records.collect(), ..table }));
    }
    Ok(tables)
}

/// Unpacks every part and throws it away, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Problems> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut budget = Budget::default();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(MAX_BYTES as u64 + 1);
        budget.bytes(io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize)?;
    }
    Ok(())
}

fn sheets(workbook: &Workbook, wanted: Option<&str>) -> Result<Vec<String>, Problems> {
    let all = workbook.sheets_metadata();
    if all.len() > MAX_SHEETS {
        return Err(Problems::of_file(format!("the workbook has more than {MAX_SHEETS} sheets")));
    }
    let chosen = all.iter().filter(|sheet| match wanted {
        Some(name) => sheet.name.trim().to_lowercase() == name.trim().to_lowercase(),
        None => sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
    });
    let chosen: Vec<String> = chosen.map(|sheet| sheet.name.clone()).collect();
    match wanted {
        Some(name) if chosen.is_empty() => {
            let names = all.iter().map(|sheet| quoted(&sheet.name)).collect::<Vec<_>>().join(", ");
            Err(Problems::of_file(format!("there is no sheet called {}, only {names}", quoted(name))))
        }
        _ => Ok(chosen),
    }
}

fn records(workbook: &mut Workbook, sheet: &str, budget: &mut Budget) -> Result<Vec<Record>, Problems> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let signs: Vec<Option<Sign>> = formats.map(|format| sign_in(&format?.format_code)).collect();
    let mut records: Vec<Record> = Vec::new();
    while let Some((found, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let Some(cell) = cell(found.get_value(), signs.get(style).copied().flatten()) else { continue };
        budget.cell(&cell)?;
        let (row, column) = found.get_position();
        let (line, cell) = (row as usize + 1, (column as usize, cell));
        match records.last_mut() {
            Some(record) if record.line == line => record.cells.push(cell),
            _ => {
                budget.row()?;
                records.push(Record { line, cells: vec![cell], fault: None });
            }
        }
    }
    Ok(records)
}

fn cell(value: &DataRef, sign: Option<Sign>) -> Option<Cell> {
    match value {
        DataRef::Empty => None,
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => Cell::from_text(text),
        DataRef::SharedString(text) => Cell::from_text(text),
        DataRef::Bool(value) => Some(Cell::Text(value.to_string())),
        DataRef::Int(number) => Some(Cell::Number(*number as f64, sign)),
        DataRef::Float(number) => Some(Cell::Number(*number, sign)),
        DataRef::Error(error) => Some(Cell::Unusable(format!("the error {error}"))),
        DataRef::DateTime(time) => {
            // From the first day that a workbook can show to the last.
            let is_date = time.is_datetime() && (1.0..2_958_466.0).contains(&time.as_f64());
            let parts = is_date.then(|| time.to_ymd_hms_milli());
            let day = parts.and_then(|(year, month, day, ..)| Day::from_ymd(year.into(), month.into(), day.into()));
            Some(day.map_or_else(|| Cell::Unusable("a time".to_owned()), Cell::Date))
        }
    }
}

/// The currency that a number format shows: `#,##0.00 "€"`, or `[$£-809]0.00`, where `[$` is only syntax.
fn sign_in(format: &str) -> Option<Sign> {
    format.replace("[$", "[").split(|c: char| c.is_whitespace() || "\"[]\\#0?.,;_*()-".contains(c)).find_map(Sign::of)
}

fn damaged(error: impl Display) -> Problems {
    Problems::of_file(format!("this is not an .xlsx workbook, or it is damaged ({error})"))
}
