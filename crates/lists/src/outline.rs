//! A file's headings and names, which can be shown beside its faults when it does not read as a list.

use crate::{Field, Options, Problems, formats, list};

pub struct Outline {
    pub headings: Vec<String>,
    /// The heading that gives each field.
    pub columns: Vec<(Field, String)>,
    /// Each row that has a name.
    pub names: Vec<(usize, String)>,
}

pub fn outline(bytes: &[u8], options: &Options) -> Result<Outline, Problems> {
    let mut table = formats::table(bytes, options)?;
    table.columns.weigh(&table.records);
    let names = table.records.iter().filter_map(|row| Some((row.line, table.cell(row, Field::Name)?.text().into())));
    Ok(Outline {
        headings: table.columns.all().iter().map(|column| column.heading.clone()).collect(),
        columns: list::sources(&table.columns),
        names: names.collect(),
    })
}
