//! A product feed in RSS or Atom, as Google Merchant Center takes it. An item's own elements are its cells.

use quick_xml::{Reader, events::Event};

use super::keyed::Keyed;
use crate::{
    Options, Problems,
    table::{Cell, Table},
};

pub(super) fn is_feed(text: &str) -> bool {
    ["<?xml", "<rss", "<feed"].iter().any(|start| text.trim_start().starts_with(start))
}

pub(super) fn table(text: &str, options: &Options) -> Result<Table, Problems> {
    let (mut reader, mut items) = (Reader::from_str(text), Keyed::default());
    // How many elements are open, from the item inwards. The price inside a `shipping` element is not the item's.
    let (mut depth, mut value) = (0_usize, String::new());
    loop {
        let event =
            reader.read_event().map_err(|error| Problems::of_file(format!("the XML cannot be read: {error}")))?;
        match (event, depth) {
            (Event::Start(tag), 0) if matches!(tag.local_name().as_ref(), "item" | "entry") => {
                items.open()?;
                depth = 1;
            }
            (Event::Start(_), 1..) => depth += 1,
            (Event::Text(text), 2) => value.push_str(&text),
            (Event::CData(text), 2) => value.push_str(&text),
            (Event::GeneralRef(name), 2) => {
                value.push_str(&html_escape::decode_html_entities(&format!("&{};", &*name)))
            }
            (Event::End(tag), 1..) => {
                depth -= 1;
                if let Some(cell) = (depth == 1).then(|| Cell::from_text(&std::mem::take(&mut value))).flatten() {
                    items.add(tag.local_name().as_ref(), cell)?;
                }
            }
            (Event::Eof, 0) => return Ok(items.table(options)),
            (Event::Eof, _) => return Err(Problems::of_file("the XML is cut short in the middle of an item")),
            _ => {}
        }
    }
}
