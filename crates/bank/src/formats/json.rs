//! JSON: an array of items, alone or inside an object, or an object of items keyed by `game-N` or by date.
//!
//! Values stay unparsed until they are wanted, which bounds memory and keeps a repeated key from hiding a row.

use std::{collections::HashMap, fmt};

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::{
    MAX_ROWS, Problems,
    columns::{Columns, Field, Meaning, meaning},
    problem::quoted,
    table::{Budget, Cell, Record, Table},
};

/// Whether `text` opens as JSON does. A title such as `[Draft] prices` does not.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('{' | '[' | ']' | '"') | None))
}

pub(super) fn table(text: &str) -> Result<Option<Table>, Problems> {
    let mut reader = Reader::default();
    let records = (1..).zip(items(text)?).map(|(line, (key, item))| reader.record(line, key, item));
    let records = records.collect::<Result<Vec<_>, _>>()?;
    Ok(Columns::of(&reader.header).map(|columns| Table { sheet: String::new(), columns, records }))
}

type Member<'a> = (Option<String>, &'a RawValue);

fn items(text: &str) -> Result<Vec<Member<'_>>, Problems> {
    let top = members(text)?;
    let mut lists = top.iter().filter(|(key, value)| key.is_some() && value.get().starts_with('['));
    match (lists.next(), lists.next()) {
        (Some((_, list)), None) if !top.iter().any(|(key, _)| key.as_ref().is_some_and(|key| is_game(key))) => {
            members(list.get())
        }
        _ => Ok(top),
    }
}

fn is_game(key: &str) -> bool {
    key.starts_with("game-")
}

/// Gives each key a column, as if the items were rows under one header.
#[derive(Default)]
struct Reader {
    header: Record,
    /// Every key met, and its column if it has a meaning.
    keys: HashMap<String, Option<(usize, Field)>>,
    /// Keys that differ only in case share a column.
    columns: HashMap<String, usize>,
    budget: Budget,
}

impl Reader {
    fn record(&mut self, line: usize, key: Option<String>, item: &RawValue) -> Result<Record, Problems> {
        let mut record = Record { line, ..Record::default() };
        if !item.get().starts_with('{') {
            let found = quoted(key.as_deref().unwrap_or(item.get()));
            record.fault = Some(format!("{found} is not an item like {{\"name\": \"Rice\", \"price\": 4.99}}"));
            return Ok(record);
        }
        for (name, value) in members(item.get())? {
            let (name, Some(cell)) = (name.unwrap_or_default(), cell(value)) else { continue };
            self.budget.cell(&cell)?;
            match self.column(&name) {
                Some((_, Field::Date)) if key.is_some() => {}
                Some((column, _)) if record.at(column).is_some() => {
                    record.fault = Some(format!("it has {} twice", quoted(&name)));
                }
                Some((column, _)) => record.cells.push((column, cell)),
                None => {}
            }
        }
        if let Some(key) = key {
            record.cells.extend(self.column("date").map(|(column, _)| (column, Cell::Text(key))));
        }
        Ok(record)
    }

    fn column(&mut self, key: &str) -> Option<(usize, Field)> {
        if let Some(known) = self.keys.get(key) {
            return *known;
        }
        let column = meaning(key).map(|Meaning { field, .. }| {
            let column = self.columns.entry(key.trim().to_lowercase()).or_insert_with(|| {
                self.header.cells.push((self.header.cells.len(), Cell::Text(key.to_owned())));
                self.header.cells.len() - 1
            });
            (*column, field)
        });
        self.keys.insert(key.to_owned(), column);
        column
    }
}

fn cell(value: &RawValue) -> Option<Cell> {
    match value.get() {
        "null" | "[]" => None,
        text if text.starts_with('"') => match serde_json::from_str::<String>(text) {
            Ok(text) => Cell::from_text(&text),
            Err(_) => Some(Cell::Unusable("text with a broken escape".to_owned())),
        },
        text if text.starts_with(['{', '[']) => Some(Cell::Unusable("a list or an object".to_owned())),
        text => Some(text.parse().map_or_else(|_| Cell::Text(text.to_owned()), |number| Cell::Number(number, None))),
    }
}

/// The elements of an array, or the keys and values of an object, in order.
fn members(text: &str) -> Result<Vec<Member<'_>>, Problems> {
    let read = serde_json::from_str(text).map(|Members(members)| members);
    read.map_err(|error| Problems::of_file(format!("the JSON cannot be read: {error}")))
}

struct Members<'a>(Vec<Member<'a>>);

impl<'a> Members<'a> {
    fn push<E: Error>(&mut self, member: Member<'a>) -> Result<(), E> {
        self.0.push(member);
        if self.0.len() > MAX_ROWS { Err(E::custom(format!("it has more than {MAX_ROWS} rows"))) } else { Ok(()) }
    }
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(value) = array.next_element()? {
            self.push((None, value))?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            self.push((Some(key), value))?;
        }
        Ok(self)
    }
}
