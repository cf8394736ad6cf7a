//! Reads item lists as people save them, and finds their items in files about to be published.

mod export;
pub mod leaks;
mod problem;
mod row;

use std::{collections::BTreeMap, fs, path::Path};

pub use export::write_csv;
pub use problem::{Problem, Problems};
pub use row::{DateOrder, Image, Options, Row, Slot};

/// Reads the item list at `path`. Photo files are looked for beside it.
pub fn read(path: &Path, options: &Options) -> Result<Vec<Row>, Problems> {
    let mut rows = parse(&fs::read(path).map_err(Problems::of_file)?, options)?;
    for row in &mut rows {
        if let Some(Image::File(file)) = &mut row.image {
            *file = path.with_file_name(&file);
        }
    }
    Ok(rows)
}

/// Reads an item list from its bytes, without touching the disk. Image paths stay as they were written.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Vec<Row>, Problems> {
    type Record = BTreeMap<String, String>;
    let records: Vec<Record> = if bytes.starts_with(b"{") {
        let games: BTreeMap<String, Record> = serde_json::from_slice(bytes).map_err(Problems::of_file)?;
        games.into_iter().map(|(key, game)| game.into_iter().chain([("date".into(), key)]).collect()).collect()
    } else {
        csv::Reader::from_reader(bytes).deserialize().collect::<Result<_, _>>().map_err(Problems::of_file)?
    };
    let (mut rows, mut problems) = (Vec::new(), Problems::default());
    for (line, record) in (2..).zip(&records) {
        let cell = |key| record.get(key).filter(|text| !text.is_empty()).map(|text| export::unguard(text).to_owned());
        let (price, date) = (cell("price").unwrap_or_default(), cell("date").unwrap_or_default());
        let number = date.strip_prefix("game-").and_then(|number| rules::PuzzleNumber::new(number.parse().ok()?));
        match rules::Cents::parse_with(&price, options.decimal.unwrap_or(rules::DecimalMark::Point)) {
            Err(error) => problems.add(line, Some("price"), format!("{}: {error}", problem::quoted(&price))),
            Ok(price) => rows.push(Row {
                line,
                name: cell("name").unwrap_or_default(),
                package: cell("package"),
                price,
                currency: cell("currency").and_then(|code| code.parse().ok()).unwrap_or(rules::Currency::USD),
                image: cell("image").map(|at| if at.contains("://") { Image::Url(at) } else { Image::File(at.into()) }),
                source: cell("source"),
                slot: number.map(Slot::Number).or(date.parse().ok().map(Slot::Date)).unwrap_or(Slot::Any),
                former_keys: cell("former").and_then(|keys| serde_json::from_str(&keys).ok()).unwrap_or_default(),
                withdrawn: cell("withdrawn").is_some(),
            }),
        }
    }
    problems.or(rows)
}
