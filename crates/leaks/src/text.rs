//! Brings a file's text, however it is encoded or escaped, to the one form in which names are compared.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How many layers of escapes are taken off: JSON in an attribute in a URL is three.
const ESCAPE_LAYERS: usize = 3;
/// A shorter run of base64's letters is more likely an identifier.
const MIN_BASE64_CHARS: usize = 24;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Any bytes as text. UTF-16 without a byte order mark shows by the zeros beside its Latin letters.
pub(super) fn decode(bytes: &[u8]) -> String {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0.into_owned(),
        (None, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE.decode(bytes).0.into_owned(),
        (None, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE.decode(bytes).0.into_owned(),
        _ => utf8_or_latin1(bytes),
    }
}

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

/// `text` without HTML, percent, JSON and JavaScript escapes.
pub(super) fn unescape(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..ESCAPE_LAYERS {
        if !text.contains(['&', '%', '\\']) {
            break;
        }
        let plain = without_percents(&html_escape::decode_html_entities(&without_backslashes(&text)));
        if plain == text {
            break;
        }
        text = plain;
    }
    text
}

fn without_percents(text: &str) -> String {
    utf8_or_latin1(&percent_encoding::percent_decode_str(text).collect::<Vec<u8>>())
}

/// Works in UTF-16, where the two halves of an escaped surrogate pair meet again.
fn without_backslashes(text: &str) -> String {
    let mut units = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, escape)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let (code, length) = escaped(escape).unwrap_or((u32::from('\\'), 0));
        match char::from_u32(code) {
            Some(c) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            None => units.push(code as u16),
        }
        rest = escape.get(length..).unwrap_or_default();
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}

/// The character that the text after a backslash stands for, and how many bytes say so.
fn escaped(escape: &str) -> Option<(u32, usize)> {
    let hex = |from, to| u32::from_str_radix(escape.get(from..to)?, 16).ok();
    match escape.as_bytes() {
        [b'u', b'{', digits @ ..] => {
            let end = 2 + digits.iter().take(7).position(|&byte| byte == b'}')?;
            Some((hex(2, end)?, end + 1))
        }
        [b'u', ..] => Some((hex(1, 5)?, 5)),
        [b'x', ..] => Some((hex(1, 3)?, 3)),
        [b'n' | b'r' | b't', ..] => Some((u32::from('\n'), 1)),
        [mark @ (b'\\' | b'/' | b'"' | b'\''), ..] => Some((u32::from(*mark), 1)),
        _ => None,
    }
}

/// What a reader sees of markup, where `Cast <b>iron</b> skillet` is one name. `None` when there is no markup.
pub(super) fn without_tags(text: &str) -> Option<String> {
    let pieces = text.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, shown)| shown));
    text.contains("</").then(|| pieces.collect::<Vec<_>>().join("\n"))
}

/// Whatever `text` holds in base64, such as the picture in a data URL, on one line or wrapped.
pub(super) fn embedded(text: &str) -> Vec<Vec<u8>> {
    let unwrapped: String = text.lines().map(str::trim).collect();
    let runs = unwrapped.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
    runs.filter(|run| run.len() >= MIN_BASE64_CHARS).filter_map(|run| BASE64.decode(run).ok()).collect()
}

/// Text as lower-case words with one space between them, so that case, spacing and punctuation hide nothing.
///
/// A currency sign is a word, and so is the mark inside a number: `$4,99` is `$ 4 . 99`, and `4 99` is not.
pub(super) struct Folded {
    pub words: String,
    /// The offsets of the spaces that stand for more than a space in a sentence, in order.
    breaks: Vec<usize>,
}

impl Folded {
    pub fn new(text: &str) -> Self {
        let mut folded = Self { words: String::with_capacity(text.len()), breaks: Vec::new() };
        let mut chars = text.chars().peekable();
        let mut previous = ' ';
        while let Some(c) = chars.next() {
            match c {
                'a'..='z' | 'A'..='Z' | '0'..='9' => folded.words.push(c.to_ascii_lowercase()),
                ' ' | '\u{a0}' => folded.space(),
                '.' | ',' if previous.is_ascii_digit() && chars.peek().is_some_and(char::is_ascii_digit) => {
                    folded.words.push_str(" . ");
                }
                '$' | '€' | '£' => {
                    folded.space();
                    folded.words.push_str("$ ");
                }
                '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => {}
                // Through upper case, so that ß meets SS and ς meets Σ.
                _ if c.is_alphanumeric() => folded.words.extend(c.to_uppercase().flat_map(char::to_lowercase)),
                _ => folded.interrupt(),
            }
            previous = c;
        }
        folded.words.truncate(folded.words.trim_end().len());
        folded
    }

    /// Whether the words from `start` to `end` are in the middle of a sentence.
    pub fn is_in_prose(&self, start: usize, end: usize) -> bool {
        let is_plain_space = |at| self.breaks.binary_search(&at).is_err();
        start > 0 && end < self.words.len() && is_plain_space(start - 1) && is_plain_space(end)
    }

    fn space(&mut self) {
        if !self.words.is_empty() && !self.words.ends_with(' ') {
            self.words.push(' ');
        }
    }

    fn interrupt(&mut self) {
        self.space();
        let at = self.words.len().saturating_sub(1);
        if self.breaks.last() != Some(&at) {
            self.breaks.push(at);
        }
    }
}
