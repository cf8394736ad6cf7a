//! Gives each key of a JSON or XML item a column, as if the items were rows under one header.

use std::collections::HashMap;

use crate::{
    Options, Problems,
    columns::Columns,
    table::{Budget, Cell, Record, Table},
};

const MAX_KEYS: usize = 1000;

#[derive(Default)]
pub(super) struct Keyed {
    header: Record,
    /// Keys that differ only in case share a column.
    columns: HashMap<String, usize>,
    records: Vec<Record>,
    pub notes: Vec<String>,
    budget: Budget,
}

impl Keyed {
    /// Begins the next item.
    pub fn open(&mut self) -> Result<(), Problems> {
        self.records.push(Record { line: self.records.len() + 1, ..Record::default() });
        self.budget.row()
    }

    pub fn fault(&mut self, fault: String) {
        if let Some(record) = self.records.last_mut() {
            record.fault = Some(fault);
        }
    }

    /// Gives the open item a value, and says whether it was the first under that key. A later one is dropped.
    pub fn add(&mut self, key: &str, cell: Cell) -> Result<bool, Problems> {
        self.budget.cell(&cell)?;
        let column = *self.columns.entry(key.trim().to_lowercase()).or_insert_with(|| {
            self.header.cells.push((self.header.cells.len(), Cell::Text(key.trim().to_owned())));
            self.header.cells.len() - 1
        });
        if column >= MAX_KEYS {
            return Err(Problems::of_file(format!("the items have more than {MAX_KEYS} different keys")));
        }
        let record = self.records.last_mut().filter(|record| record.at(column).is_none());
        Ok(record.map(|record| record.cells.push((column, cell))).is_some())
    }

    pub fn table(self, options: &Options) -> Table {
        let columns = Columns::of(&self.header, options);
        Table { sheet: String::new(), columns, records: self.records, notes: self.notes }
    }
}
