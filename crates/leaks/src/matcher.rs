//! Finds every item's name and URL in one pass over a text.
//!
//! A URL or a distinctive name is a leak wherever it stands. An everyday name such as "Coffee" is one only in company:
//! beside its own price, or listed with other items.

use std::collections::{HashMap, HashSet};

use aho_corasick::{AhoCorasick, AhoCorasickKind, BuildError};
use rules::{Cents, Currency};

use super::{
    Part,
    known::Item,
    text::{Folded, unescape},
};

/// The longest name that a page may use by chance: "espresso machine".
const EVERYDAY_BYTES: usize = 16;
/// The same for a name with a digit, such as "7 Up".
const EVERYDAY_BYTES_WITH_DIGIT: usize = 8;
/// How far from a name its price or the next item still stands beside it.
const BESIDE_BYTES: usize = 60;
/// How many different names make a list. Two are only "coffee and water".
const LIST_NAMES: usize = 3;

/// The longest clue, note or link that a page may have by chance: "Free shipping on all orders".
const EVERYDAY_TEXT_BYTES: usize = 32;
/// A note that more items than this share is the shop's own small print.
const MAX_TEXT_SHARERS: usize = 3;

struct Pattern<'a> {
    everyday: bool,
    owners: Vec<(&'a Item, Part)>,
}

/// An everyday name in a text.
struct Mention {
    pattern: usize,
    start: usize,
    end: usize,
}

pub(super) struct Matcher<'a> {
    automaton: AhoCorasick,
    patterns: Vec<Pattern<'a>>,
}

impl<'a> Matcher<'a> {
    pub fn new(items: &'a [Item]) -> Result<Self, BuildError> {
        let mut owners: HashMap<String, Vec<_>> = HashMap::new();
        for item in items {
            for (words, part) in spellings(item).filter(|(words, _)| !words.is_empty()) {
                owners.entry(words).or_default().push((item, part));
            }
        }
        owners.retain(|_, owners| {
            let names: HashSet<_> = owners.iter().map(|(item, _)| &item.name).collect();
            names.len() <= MAX_TEXT_SHARERS || owners.iter().any(|(_, part)| *part != Part::Text)
        });
        // This kind is the quickest to build, and building takes longer than searching.
        let automaton = AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(owners.keys())?;
        let patterns = owners.into_iter().map(|(words, owners)| Pattern { everyday: is_everyday(&words), owners });
        Ok(Self { automaton, patterns: patterns.collect() })
    }

    pub fn find(&self, text: &str) -> Vec<(&'a Item, Part)> {
        // A compiled file keeps its strings end to end, with nothing to show where one stops.
        let is_binary = text.contains('\0');
        let folded = Folded::new(text);
        let mut leaked = HashSet::new();
        let mut mentions = Vec::new();
        for hit in self.automaton.find_overlapping_iter(&folded.words) {
            let (pattern, start, end) = (hit.pattern().as_usize(), hit.start(), hit.end());
            let everyday = self.patterns.get(pattern).is_some_and(|pattern| pattern.everyday);
            match (everyday, is_whole(&folded.words, start, end)) {
                (true, true) => mentions.push(Mention { pattern, start, end }),
                (false, whole) if whole || is_binary => leaked.extend([pattern]),
                _ => {}
            }
        }
        leaked.extend(listed(&folded, &mentions));
        let priced = mentions.iter().flat_map(|mention| {
            let around = around(&folded.words, mention);
            self.owners(mention.pattern).filter(move |(item, _)| item.price.is_some_and(|price| shows(&around, price)))
        });
        leaked.into_iter().flat_map(|pattern| self.owners(pattern)).chain(priced).collect()
    }

    fn owners(&self, pattern: usize) -> impl Iterator<Item = (&'a Item, Part)> {
        self.patterns.get(pattern).into_iter().flat_map(|pattern| pattern.owners.iter().copied())
    }
}

/// An everyday name may be distinctive with its package. A URL is the same under any scheme, and without its query
/// when it ends in a file's name.
fn spellings(item: &Item) -> impl Iterator<Item = (String, Part)> {
    let fold = |text: &str| Folded::new(&unescape(text)).words;
    let name = fold(&item.name);
    let packaged = item.package.as_ref().filter(|_| is_everyday(&name)).map(|size| format!("{name} {}", fold(size)));
    let urls = item.urls.iter().filter_map(move |url| {
        let (_, address) = url.split_once("://")?;
        let file = address.split_once('?').map(|(path, _)| path).filter(|path| is_picture(path));
        Some((fold(file.unwrap_or(address)), Part::Source))
    });
    let texts = item.texts.iter().map(move |text| fold(text)).filter(|words| words.len() > EVERYDAY_TEXT_BYTES);
    [name]
        .into_iter()
        .chain(packaged)
        .map(|words| (words, Part::Name))
        .chain(urls)
        .chain(texts.map(|words| (words, Part::Text)))
}

fn is_picture(path: &str) -> bool {
    [".jpg", ".jpeg", ".png", ".webp", ".gif"].iter().any(|extension| path.ends_with(extension))
}

fn is_everyday(words: &str) -> bool {
    words.len() <= if words.contains(|c: char| c.is_ascii_digit()) { EVERYDAY_BYTES_WITH_DIGIT } else { EVERYDAY_BYTES }
}

/// Whether no word is cut at either end. Chinese and Japanese, from U+3000 up, have no spaces to go by.
fn is_whole(words: &str, start: usize, end: usize) -> bool {
    let is_edge = |at| {
        let (before, after) = words.split_at_checked(at).unwrap_or_default();
        [before.chars().next_back(), after.chars().next()].iter().any(|c| c.is_none_or(|c| c == ' ' || c >= '\u{3000}'))
    };
    is_edge(start) && is_edge(end)
}

/// The patterns of the names that stand in a list: close together, and set apart from any sentence or side by side.
fn listed(folded: &Folded, mentions: &[Mention]) -> Vec<usize> {
    let starts: HashSet<usize> = mentions.iter().map(|mention| mention.start).collect();
    let ends: HashSet<usize> = mentions.iter().map(|mention| mention.end + 1).collect();
    let mut entries: Vec<&Mention> = mentions.iter().collect();
    entries.retain(|m| !folded.is_in_prose(m.start, m.end) || starts.contains(&(m.end + 1)) || ends.contains(&m.start));
    // "Coffee beans" is one entry, even where "Coffee" and "Beans" are items too.
    entries.sort_by_key(|mention| (mention.start, usize::MAX - mention.end));
    entries.dedup_by(|next, kept| next.start < kept.end);
    let runs = entries.chunk_by(|one, next| next.start <= one.end + BESIDE_BYTES);
    let lists = runs.map(|run| run.iter().map(|mention| mention.pattern).collect::<HashSet<_>>());
    lists.filter(|names| names.len() >= LIST_NAMES).flatten().collect()
}

/// The whole words near a mention, with a space at each end.
fn around(words: &str, mention: &Mention) -> String {
    let from = words.floor_char_boundary(mention.start.saturating_sub(BESIDE_BYTES));
    let to = words.ceil_char_boundary(mention.end + BESIDE_BYTES);
    let edge = |at| if is_whole(words, at, at) { " " } else { "" };
    format!("{}{}{}", edge(from), words.get(from..to).unwrap_or_default(), edge(to))
}

/// Whether `words` show `price`. A round number, which a page is full of, counts only when it is marked as money.
fn shows(words: &str, price: Cents) -> bool {
    // The scan does not know the currency, so it tries each number of decimals.
    let written = |code: &str| {
        let currency = code.parse().unwrap_or(Currency::USD);
        let grouped = currency.format(price).trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned();
        [price.with_decimals(currency.decimals()), grouped]
    };
    let (cents, fractions) = (price.get(), [written("USD"), written("KWD")].concat());
    let mut spellings = fractions.clone();
    if cents > 100 && cents % 10 != 0 {
        spellings.push(cents.to_string());
    }
    let short = written("USD").map(|amount| amount.trim_end_matches('0').trim_end_matches('.').to_owned());
    for amount in short.iter().chain(&written("JPY")) {
        spellings.extend([
            format!("${amount}"),
            format!("{amount}$"),
            format!("{amount}円"),
            format!("price {amount}"),
        ]);
    }
    spellings.extend(["price", "cents", "pricecents"].map(|label| format!("{label} {cents}")));
    spellings.iter().any(|spelling| words.contains(&format!(" {} ", Folded::new(spelling).words)))
}
