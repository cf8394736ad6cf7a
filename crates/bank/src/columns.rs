//! Finds which column holds what, from the headings that people use.

use crate::{
    Problem, Problems,
    fields::currency::Sign,
    problem::quoted,
    table::{Cell, Record},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    Price,
    Package,
    Currency,
    Image,
    Date,
    Source,
    Former,
    Withdrawn,
}

/// Each field's headings, without their spaces: its own, then synonyms, then words that may well mean something else.
/// An earlier group wins, so a sheet with both Price and Cost is not ambiguous.
const HEADINGS: [(Field, [&str; 3]); 9] = [
    (
        Field::Name,
        [
            "name",
            "itemname productname product title producttitle nom nombre nome naam produit producto produkt",
            "item items products description itemdescription productdescription article artikel bezeichnung",
        ],
    ),
    (
        Field::Price,
        [
            "price",
            "itemprice productprice retailprice saleprice sellingprice shelfprice prices \
             preis prix precio prezzo prijs",
            "cost amount value unitprice priceeach listprice msrp rrp answer",
        ],
    ),
    (
        Field::Package,
        ["package", "packagelabel packagesize packaging pack packsize size", "quantity qty unit weight menge"],
    ),
    (Field::Currency, ["currency", "currencycode curr ccy währung devise moneda valuta", ""]),
    (
        Field::Image,
        [
            "image",
            "photo picture img pic images photos imageurl photourl pictureurl imgurl imagelink photolink imagefile \
             photofile imagepath photopath foto bild imagen",
            "file filename thumbnail",
        ],
    ),
    (
        Field::Date,
        ["date", "gamedate puzzledate playdate publishdate scheduleddate scheduled datum fecha", "day when data"],
    ),
    (Field::Source, ["source", "", ""]),
    (Field::Former, ["former", "", ""]),
    (Field::Withdrawn, ["withdrawn", "", ""]),
];

/// Longer text is a title or a note.
const MAX_HEADING_BYTES: usize = 60;

struct Column {
    position: usize,
    heading: String,
    meaning: Meaning,
}

#[derive(Clone, Copy)]
pub(crate) struct Meaning {
    pub field: Field,
    rank: usize,
    sign: Option<Sign>,
}

pub(crate) struct Columns {
    /// The best match for each field comes first.
    known: Vec<Column>,
}

impl Columns {
    /// Reads `record` as a header, if it has a name and a price.
    pub fn of(record: &Record) -> Option<Self> {
        let column = |(position, cell): &(usize, Cell)| {
            let heading = cell.text();
            Some(Column { position: *position, meaning: meaning(&heading)?, heading: heading.into_owned() })
        };
        let mut known: Vec<Column> = record.cells.iter().filter_map(column).collect();
        known.sort_by_key(|column| column.meaning.rank);
        let columns = Self { known };
        (columns.best(Field::Name).is_some() && columns.best(Field::Price).is_some()).then_some(columns)
    }

    pub fn position(&self, field: Field) -> Option<usize> {
        self.best(field).map(|column| column.position)
    }

    pub fn heading(&self, field: Field) -> Option<&str> {
        self.best(field).map(|column| column.heading.as_str())
    }

    /// The currency in a heading such as `Price (€)`.
    pub fn sign(&self) -> Option<Sign> {
        self.best(Field::Price)?.meaning.sign
    }

    /// Refuses two columns that have an equal claim to one field.
    pub fn check(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for (field, [own, ..]) in HEADINGS {
            let mut claims = self.known.iter().filter(|column| column.meaning.field == field);
            if let (Some(first), Some(second)) = (claims.next(), claims.next())
                && first.meaning.rank == second.meaning.rank
            {
                let (first, second) = (quoted(&first.heading), quoted(&second.heading));
                let cause = format!("{first} and {second} could both be the {own}: call only one column \"{own}\"");
                problems.0.push(Problem { row: None, column: None, cause });
            }
        }
        problems.or(())
    }

    fn best(&self, field: Field) -> Option<&Column> {
        self.known.iter().find(|column| column.meaning.field == field)
    }
}

/// What a heading stands for, whatever its case, spacing, currency or remark in brackets.
pub(crate) fn meaning(heading: &str) -> Option<Meaning> {
    if heading.len() > MAX_HEADING_BYTES {
        return None;
    }
    let (label, remark) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    let plain: String = words(label).filter(|word| Sign::of(word).is_none() && *word != "in").collect();
    let key: String = plain.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let in_cents = words(&remark.to_lowercase()).any(|word| matches!(word, "cents" | "cent" | "pence" | "p" | "¢"));
    HEADINGS.iter().filter(|_| !in_cents).find_map(|(field, groups)| {
        let rank = groups.iter().position(|group| group.split_whitespace().any(|known| known == key))?;
        Some(Meaning { field: *field, rank, sign: words(heading).find_map(Sign::of) })
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "_-,/()[]".contains(c))
}
