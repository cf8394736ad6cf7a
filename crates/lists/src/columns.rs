//! Finds which column holds what: the one that the operator chose, or a shop's, or the one with the best heading.

use crate::{
    Field, Options, Problem, Problems, Remembered,
    fields::price,
    headings::{Meaning, Rank, counts_cents, key, meaning},
    problem::{quoted, shell_word},
    shops::{self, Shop},
    table::{Cell, Record},
};

/// How many headings a message lists.
const SHOWN_HEADINGS: usize = 60;

pub(crate) struct Column {
    pub position: usize,
    pub heading: String,
    /// The heading's [key].
    key: String,
}

pub(crate) struct Columns {
    all: Vec<Column>,
    /// Each with its place in `all`. The best claim to each field comes first.
    claims: Vec<(usize, Meaning)>,
    pub shop: Option<&'static Shop>,
    pub choices: Remembered,
}

impl Columns {
    /// Reads `record` as a header.
    pub fn of(record: &Record, options: &Options) -> Self {
        let column = |(position, cell): &(usize, Cell)| {
            let heading = cell.text().into_owned();
            Column { position: *position, key: key(&heading), heading }
        };
        let all: Vec<Column> = record.cells.iter().map(column).collect();
        let choices = options.choices_for(all.iter().map(|column| column.heading.to_lowercase()).collect());
        let mut columns = Self { all, claims: Vec::new(), shop: None, choices };
        columns.shop = shops::recognise(&columns);
        columns.claims =
            Field::all().flat_map(|field| columns.chosen_claim(field)).chain(columns.own_claims()).collect();
        columns.claims.sort_by_key(|(_, meaning)| meaning.rank);
        columns
    }

    fn chosen_claim(&self, field: Field) -> Option<(usize, Meaning)> {
        let index = match self.choice(field) {
            Some(heading) => self.all.iter().position(|column| column.heading.to_lowercase() == heading.to_lowercase()),
            None => self.shop?.headings(field).iter().find_map(|heading| self.index_of(heading)),
        };
        Some((index?, Meaning { field, rank: Rank::Chosen, is_sure: true }))
    }

    /// A shop's other columns count only under our own headings, which its operator may have added.
    fn own_claims(&self) -> impl Iterator<Item = (usize, Meaning)> {
        let is_chosen = |column: &Column| {
            self.choices.choices.columns.values().any(|heading| heading.to_lowercase() == column.heading.to_lowercase())
        };
        let open =
            self.all.iter().enumerate().filter(move |(_, column)| !is_chosen(column) && !self.is_shops_photo(column));
        open.filter_map(|(index, column)| Some((index, meaning(&column.heading)?))).filter(|(_, meaning)| {
            self.choice(meaning.field).is_none() && (self.shop.is_none() || meaning.rank == Rank::Own)
        })
    }

    /// Whether this is one of the further photos that a shop exports, which are taken only when they are asked for.
    pub fn is_shops_photo(&self, column: &Column) -> bool {
        self.shop.is_some_and(|shop| shop.further_photos.contains(&column.key.as_str()))
    }

    /// The heading that the operator gave for `field`.
    pub fn choice(&self, field: Field) -> Option<&str> {
        self.choices.choices.columns.get(&field).map(|heading| heading.trim())
    }

    pub fn all(&self) -> &[Column] {
        &self.all
    }

    /// The column whose heading has this [key].
    pub fn find(&self, key: &str) -> Option<&Column> {
        self.all.get(self.index_of(key)?)
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.all.iter().position(|column| column.key == key)
    }

    pub fn best(&self, field: Field) -> Option<&Column> {
        self.claims_to(field).next().map(|(column, _)| column)
    }

    /// The fields that have a column. One that has several claims comes as often.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.claims.iter().map(|(_, meaning)| meaning.field)
    }

    pub fn heading(&self, field: Field) -> Option<&str> {
        self.best(field).map(|column| column.heading.as_str())
    }

    /// Whether there is a name and a price. A title such as "Products, price list" has no price.
    pub fn is_list(&self) -> bool {
        self.best(Field::Name).is_some() && self.claims_to(Field::Price).any(|(_, meaning)| meaning.is_sure)
    }

    /// Of several rows that are no list's header, the one with the most of this is likeliest to be meant as one.
    pub fn likeness(&self) -> (usize, usize) {
        (if self.all.len() > 1 { self.claims.len() } else { 0 }, self.all.len())
    }

    /// Settles from their cells what loose headings leave open.
    pub fn weigh(&mut self, records: &[Record]) {
        let mostly = |column: &Column, is_such: fn(&str) -> bool| {
            let cells = records.iter().filter_map(|record| record.at(column.position));
            cells.map(|cell| if is_such(&cell.text()) { 1 } else { -1 }).sum::<i32>() > 0
        };
        // Beside "Cost", any other column of amounts could be what the customer pays.
        if self.claims_to(Field::Price).next().is_some_and(|(_, meaning)| meaning.rank == Rank::Loose) {
            let is_amount =
                |text: &str| price::likely(&Cell::Text(text.into())).is_some() && text.parse::<u64>().is_err();
            let is_free = |index: &usize| self.claims.iter().all(|(claimed, _)| claimed != index);
            let rivals =
                self.all.iter().enumerate().filter(|(index, column)| is_free(index) && mostly(column, is_amount));
            let rival = Meaning { field: Field::Price, rank: Rank::Loose, is_sure: false };
            let rivals: Vec<_> = rivals.map(|(index, _)| (index, rival)).collect();
            self.claims.extend(rivals);
        }
        // A "Quantity" or "Weight" of bare numbers is stock, or shipping.
        self.claims.retain(|(index, Meaning { field, rank, .. })| {
            let holds_counts = |column| mostly(column, |text| !text.contains(char::is_alphabetic));
            (*field, *rank) != (Field::Package, Rank::Loose) || !self.all.get(*index).is_some_and(holds_counts)
        });
    }

    /// Refuses a field whose column is missing or in doubt.
    pub fn check(&self) -> Result<(), Problems> {
        let mut problems = Problems(Field::all().filter_map(|field| self.doubt(field)).map(Problem::of_file).collect());
        if !problems.0.is_empty() {
            let headings: Vec<_> = self.all.iter().take(SHOWN_HEADINGS).map(|column| quoted(&column.heading)).collect();
            let more = if self.all.len() > SHOWN_HEADINGS { ", and more" } else { "" };
            problems.0.push(Problem::of_file(format!("the headings are {}{more}", headings.join(", "))));
        }
        problems.or(())
    }

    fn doubt(&self, field: Field) -> Option<String> {
        let option = |heading: &str| format!("--column {}={}", key(&field.to_string()), shell_word(heading));
        let Some((best, meaning)) = self.claims_to(field).next() else {
            return match self.choice(field).filter(|heading| !heading.is_empty()) {
                Some(heading) => {
                    Some(format!("no column is called {}, which was chosen for the {field}", quoted(heading)))
                }
                None => matches!(field, Field::Name | Field::Price)
                    .then(|| format!("no column is known to be the {field}: say which with {}", option("Heading"))),
            };
        };
        let rivals: Vec<_> = self.claims_to(field).filter(|(_, rival)| rival.rank == meaning.rank).collect();
        match rivals.as_slice() {
            [_, _, ..] => {
                let headings: Vec<_> =
                    rivals.iter().take(SHOWN_HEADINGS).map(|(rival, _)| quoted(&rival.heading)).collect();
                let all = if rivals.len() == 2 { "both" } else { "all" };
                let (headings, option) = (headings.join(" and "), option(&best.heading));
                Some(format!("{headings} could {all} be the {field}: say which, as in {option}"))
            }
            _ if field == Field::Price && counts_cents(&best.heading) => {
                Some(format!("{} counts cents: write prices as 5.99, under \"price\"", quoted(&best.heading)))
            }
            _ if !meaning.is_sure => Some(format!(
                "{} may not be the price that a customer pays: if it is, add {}",
                quoted(&best.heading),
                option(&best.heading)
            )),
            _ => None,
        }
    }

    fn claims_to(&self, field: Field) -> impl Iterator<Item = (&Column, &Meaning)> {
        let claims = self.claims.iter().filter(move |(_, meaning)| meaning.field == field);
        claims.filter_map(|(index, meaning)| Some((self.all.get(*index)?, meaning)))
    }
}
