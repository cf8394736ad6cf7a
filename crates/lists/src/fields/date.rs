//! Dates in their everyday spellings. A time of day is dropped: a row is for the date that it shows.

use rules::{Day, PuzzleNumber};

use unicode_normalization::UnicodeNormalization;

use super::majority;
use crate::{DateOrder, Slot, table::Cell};

const MONTHS: [&str; 5] = [
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag \
    freitag samstag sonntag lunes martes miércoles jueves viernes sábado domingo lundi mardi mercredi jeudi vendredi \
    samedi dimanche segunda terça quarta quinta sexta feira";
const FILLERS: &str = "st nd rd th of at de del er le den o mo di mi do fr sa so 年 月 日 火 水 木 金 土";

/// The order that most of the dates show. `01/02/2027` shows none. Where none does, dots mean day first, as they do in
/// every country that writes them.
pub(crate) fn date_order<'a>(dates: impl Iterator<Item = &'a Cell> + Clone) -> Option<DateOrder> {
    let vote = |cell: &Cell| match readings(&cell.text()) {
        [Some(_), None] => Some(DateOrder::DayFirst),
        [None, Some(_)] => Some(DateOrder::MonthFirst),
        _ => None,
    };
    let dotted = |cell: &Cell| cell.text().matches('.').count() >= 2;
    let mut open = dates.clone().filter(|cell| matches!(readings(&cell.text()), [Some(a), Some(b)] if a != b));
    majority(dates.filter_map(vote)).or_else(|| open.all(dotted).then_some(DateOrder::DayFirst))
}

pub(crate) fn slot(cell: &Cell, order: Option<DateOrder>) -> Result<Slot, String> {
    let text = cell.text();
    if let Some(number) = puzzle_number(&text) {
        return Ok(Slot::Number(number));
    }
    let cause = match (order, readings(&text)) {
        (Some(DateOrder::DayFirst), [Some(day), _]) | (Some(DateOrder::MonthFirst), [_, Some(day)]) => {
            return Ok(Slot::Date(day));
        }
        (None, [Some(day), Some(same)]) if day == same => return Ok(Slot::Date(day)),
        (_, [None, None]) if text.parse::<f64>().is_ok() => "is a number: format it as a date, or write game-12",
        (_, [None, None]) => "is not a real date like 2027-01-31, or a puzzle like game-12",
        (Some(DateOrder::DayFirst), _) => "does not fit this file, whose dates have the day first",
        (Some(DateOrder::MonthFirst), _) => "does not fit this file, whose dates have the month first",
        (None, _) => "could have the day or the month first: say which with --dates dmy or --dates mdy",
    };
    Err(cause.to_owned())
}

pub(crate) fn puzzle_number(text: &str) -> Option<PuzzleNumber> {
    let text = text.to_lowercase();
    PuzzleNumber::new(text.strip_prefix("game-").or(text.strip_prefix('#'))?.parse().ok()?)
}

/// The date read day first, and read month first.
fn readings(text: &str) -> [Option<Day>; 2] {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let date = without_time(&text);
    let numbers: Vec<&str> = date.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let words = date.split(|c: char| !c.is_alphabetic()).filter(|word| !is_filler(word));
    let months: Option<Vec<usize>> = words.map(month_of).collect();
    match (months.as_deref(), numbers.as_slice()) {
        (Some([month]), [year, day]) if year.len() == 4 => [day_of(year, &month.to_string(), day); 2],
        (Some([month]), [day, year]) => [day_of(year, &month.to_string(), day); 2],
        (Some([]), [year, month, day]) if year.len() == 4 => [day_of(year, month, day); 2],
        (Some([]), [first, second, year]) => [day_of(year, second, first), day_of(year, first, second)],
        (Some([]), [digits]) if digits.len() == 8 && digits.starts_with("20") => {
            let (year, rest) = digits.split_at(4);
            let (month, day) = rest.split_at(2);
            [day_of(year, month, day); 2]
        }
        _ => [None; 2],
    }
}

fn without_time(text: &str) -> &str {
    let Some((until_hour, _)) = text.split_once(':') else { return text };
    let date = until_hour.trim_end_matches(|c: char| c.is_ascii_digit());
    date.strip_suffix('t').unwrap_or(date)
}

fn is_filler(word: &str) -> bool {
    word.is_empty()
        || word.contains('曜')
        || FILLERS.split(' ').any(|filler| filler == word)
        || month_of(word).is_none() && place_in(WEEKDAYS, word).is_some()
}

/// The one month that `word` names or abbreviates, in any of the languages.
fn month_of(word: &str) -> Option<usize> {
    let names = MONTHS.iter().flat_map(|names| (1..).zip(names.split(' ')));
    let mut months = names.filter(|(_, name)| word.len() >= 3 && name.starts_with(word)).map(|(month, _)| month);
    months.next().filter(|&first| months.all(|other| other == first))
}

/// The place, from 1, of the name that `word` spells or abbreviates.
fn place_in(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| word.len() >= 3 && name.starts_with(word)).map(|index| index + 1)
}

fn day_of(year: &str, month: &str, day: &str) -> Option<Day> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    Day::from_ymd(century + year.parse::<i32>().ok()?, month.parse().ok()?, day.parse().ok()?)
}
