//! A row's currency may stand in its own column, beside its price, in the price's heading or in a number format.

use rules::{Currency, Sign};

use crate::{
    CurrencySource, Field, Problems,
    entries::Entry,
    headings::words,
    problem::quoted,
    table::{Cell, Table},
};

const UNKNOWN: &str = "has a sign that is not known: write its currency's code instead, such as USD or JPY";

/// Finds the currency of each row of one list.
pub(crate) struct Currencies {
    in_heading: Option<Sign>,
    /// What all the rows that name a currency name, or else the site's, or else US dollars.
    pub implied: Option<Currency>,
    site: Option<Currency>,
    chosen: Option<Currency>,
    pub source: CurrencySource,
}

impl Currencies {
    pub fn of(table: &Table, entries: &[Entry], site: Option<Currency>) -> Result<Self, Problems> {
        let heading = |field| table.columns.heading(field).unwrap_or_default().to_owned();
        let in_heading = words(&heading(Field::Price)).find_map(Sign::beside_price);
        if in_heading == Some(Sign::Unknown) {
            return Err(Problems::of_file(format!("{} {UNKNOWN}", quoted(&heading(Field::Price)))));
        }
        let chosen = table.columns.choices.choices.currency;
        let signs: Vec<_> = entries.iter().filter_map(|entry| signs(entry, in_heading).ok()).collect();
        let mut named = signs.iter().filter_map(|signs| signs.iter().flatten().find_map(|sign| sign.exact()));
        let first = named.next();
        let has = |sign| signs.iter().any(|signs| signs.contains(&Some(sign)));
        let site = site.filter(|&site| !has(Sign::Dollar) || Sign::Dollar.allows(site));
        let implied = Some(first.or(site).unwrap_or(Currency::USD)).filter(|first| named.all(|other| other == *first));
        let is_named = |place: usize| {
            signs.iter().any(|signs| signs.get(place).copied().flatten().and_then(Sign::exact).is_some())
        };
        let source = match [0, 1, 2].map(is_named) {
            [true, ..] => CurrencySource::Column(heading(Field::Currency)),
            [_, true, _] => CurrencySource::Prices,
            [.., true] => CurrencySource::Heading(heading(Field::Price)),
            _ if chosen.is_some() => CurrencySource::Chosen,
            _ if site.is_some() => CurrencySource::Site,
            _ if has(Sign::Dollar) => CurrencySource::DollarSign,
            _ => CurrencySource::Default,
        };
        Ok(Self { in_heading, implied, site, chosen, source })
    }

    /// The currency that all of a row's signs agree on, or the field at fault and why.
    pub fn of_row(&self, entry: &Entry) -> Result<Currency, (Field, String)> {
        let signs: Vec<Sign> = signs(entry, self.in_heading)?.into_iter().flatten().collect();
        let fits = |currency: &Currency| signs.iter().all(|sign| sign.allows(*currency));
        let cause = match (signs.iter().find_map(|sign| sign.exact()), self.chosen) {
            _ if signs.contains(&Sign::Unknown) => UNKNOWN.to_owned(),
            (Some(named), Some(chosen)) if named != chosen => format!("is in {named}, and --currency says {chosen}"),
            (Some(named), _) if fits(&named) => return Ok(named),
            (Some(named), _) => format!("is marked both as {named} and as another currency"),
            (None, Some(chosen)) if !fits(&chosen) => format!("has a sign that {chosen}, the --currency, does not use"),
            (None, Some(chosen)) => return Ok(chosen),
            (None, None) => match (signs.first(), self.implied.filter(fits)) {
                (None, None) => "has no currency, and the other rows have several".to_owned(),
                (Some(Sign::Dollar), Some(other)) if other != Currency::USD && Some(other) != self.site => {
                    format!("could be in USD or {other}: write which")
                }
                (_, Some(currency)) => return Ok(currency),
                (Some(_), None) if let Some(site) = self.site.filter(fits) => return Ok(site),
                (Some(Sign::Shared(codes)), None) => {
                    format!("has a sign that several currencies share ({codes}): say which with --currency")
                }
                (Some(_), None) if fits(&Currency::USD) => return Ok(Currency::USD),
                (Some(_), None) => "is marked as two currencies".to_owned(),
            },
        };
        Err((Field::Price, cause))
    }
}

/// What the currency column, the price itself and the price's heading say.
fn signs(entry: &Entry, in_heading: Option<Sign>) -> Result<[Option<Sign>; 3], (Field, String)> {
    let named = |cell: &Cell| {
        let sign = Sign::of(&cell.text()).filter(|sign| *sign != Sign::Unknown);
        let cause = "is not the code of a currency, such as USD, EUR or JPY";
        sign.ok_or_else(|| (Field::Currency, cause.to_owned()))
    };
    let in_column = entry.cell(Field::Currency).map(named).transpose()?;
    Ok([in_column, entry.cell(Field::Price).and_then(super::sign::beside), in_heading])
}
