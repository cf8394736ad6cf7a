//! JSON: an array of items, alone or inside an object, or an object of items keyed by `game-N` or by date.
//!
//! Values stay unparsed until they are wanted, which bounds memory and keeps a repeated key from hiding a row.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::keyed::Keyed;
use crate::{
    Field, MAX_ROWS, Options, Problems,
    fields::image::is_url,
    headings::meaning,
    problem::quoted,
    table::{Cell, Table},
};

/// Whether `text` opens as JSON does. A title such as `[Draft] prices` does not.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('{' | '[' | ']' | '"') | None))
}

pub(super) fn table(text: &str, options: &Options) -> Result<Table, Problems> {
    let mut table = Keyed::default();
    for (key, item) in items(text, &mut table.notes)? {
        add_item(&mut table, key, item)?;
    }
    Ok(table.table(options))
}

type Member<'a> = (Option<String>, &'a RawValue);

/// What stands beside an array of items, such as its currency, goes to `notes`.
fn items<'a>(text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Member<'a>>, Problems> {
    let top = members(text)?;
    let (lists, others): (Vec<_>, Vec<_>) =
        top.iter().partition(|(key, value)| key.is_some() && value.get().starts_with('['));
    match lists.as_slice() {
        [(_, list)] if !top.iter().any(|(key, _)| key.as_ref().is_some_and(|key| key.starts_with("game-"))) => {
            notes.extend(others.iter().map(|(_, value)| value.get().replace(['"', '{', '}'], " ").trim().to_owned()));
            members(list.get())
        }
        _ => Ok(top),
    }
}

/// An item's `key` is its date, whatever the item itself says.
fn add_item(table: &mut Keyed, key: Option<String>, item: &RawValue) -> Result<(), Problems> {
    table.open()?;
    if !item.get().starts_with('{') {
        let found = quoted(key.as_deref().unwrap_or(item.get()));
        table.fault(format!("{found} is not an item like {{\"name\": \"Rice\", \"price\": 4.99}}"));
        return Ok(());
    }
    let is_overruled = |name: &str| key.is_some() && meaning(name).is_some_and(|meaning| meaning.field == Field::Date);
    for (name, value) in members(item.get())? {
        let (name, Some(cell)) = (name.unwrap_or_default(), cell(value)) else { continue };
        if !is_overruled(&name) && !table.add(&name, cell)? {
            table.fault(format!("it has {} twice", quoted(&name)));
        }
    }
    key.map_or(Ok(()), |key| table.add("date", Cell::Text(key)).map(drop))
}

fn cell(value: &RawValue) -> Option<Cell> {
    match value.get() {
        "null" | "[]" => None,
        text if text.starts_with('"') => match serde_json::from_str::<String>(text) {
            Ok(text) => Cell::from_text(&text),
            Err(_) => Some(Cell::Unusable("text with a broken escape".to_owned())),
        },
        text if text.starts_with(['{', '[']) => match serde_json::from_str::<Vec<String>>(text) {
            Ok(links) if links.iter().all(|link| is_url(link)) => Cell::from_text(&links.join("|")),
            _ => Some(Cell::Unusable("a list or an object".to_owned())),
        },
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
