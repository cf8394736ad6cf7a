//! What makes two spellings the same name.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digit,
    /// A letter, or a symbol such as the `+` of "Phone 8+".
    Letter,
    Gap,
}

/// The words of a name and its package, whatever their case, accents, spacing or punctuation.
///
/// The key of a key is itself, and the keys that release 0.1.0 stored give the keys of their names.
pub fn name_key(name: &str, package: Option<&str>) -> String {
    let text =
        format!("{name} {}", package.unwrap_or_default()).replace(['™', '®', '©', '´'], "").replace('&', " and ");
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().filter(|c| !is_silent(*c)) {
        if c.is_ascii() {
            folded.push(c.to_ascii_lowercase());
        } else {
            // Going through capitals folds ß to ss, and ς to σ.
            folded.extend(c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase));
        }
    }
    let mut chars = folded.chars().peekable();
    let (mut key, mut previous) = (String::new(), Class::Gap);
    while let Some(c) = chars.next() {
        let is_fraction =
            matches!(c, '/' | '⁄') && previous == Class::Digit && chars.peek().is_some_and(char::is_ascii_digit);
        let (c, class) = if is_fraction { ('/', Class::Digit) } else { (c, class_of(c)) };
        if class != Class::Gap {
            key.extend((class != previous && !key.is_empty()).then_some(' '));
            key.push(c);
        }
        previous = class;
    }
    key
}

/// Accents, apostrophes and invisible marks, which do not part words.
fn is_silent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}')
}

fn class_of(c: char) -> Class {
    match c {
        '0'..='9' => Class::Digit,
        '+' | '%' | '#' => Class::Letter,
        '«' | '»' | '¡' | '¿' | '·' | '・' | '\u{2010}'..='\u{205e}' | '、' | '。' | '〈'..='】' => {
            Class::Gap
        }
        _ if c.is_whitespace() || c.is_ascii_punctuation() => Class::Gap,
        _ => Class::Letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> String {
        name_key(name, None)
    }

    #[test]
    fn spelling_does_not_make_another_name() {
        assert_eq!(key("Kevin’s  Steak Tips™, 32oz."), name_key("kevins steak-tips", Some("32 OZ")));
        for same in [
            ["Crème", "Cre\u{300}me", "CREME"],
            ["Weißwurst", "WEISSWURST", "Weisswurst"],
            ["Salt & pepper", "salt and pepper", "Salt&Pepper"],
            ["ｶﾞﾑ ５", "ガム5", "カ\u{3099}ム 5"],
            ["Ham ½ lb", "Ham, 1/2 lb", "ham (1/2lb)"],
        ] {
            assert_eq!(same.map(key), [(); 3].map(|()| key(same[0])));
        }
    }

    #[test]
    fn numbers_and_symbols_tell_names_apart() {
        for [one, other] in [["1.5 lb", "15 lb"], ["1/2 lb", "1.2 lb"], ["8+", "8"], ["ガム", "カム"], ["🍕", "🍔"]]
        {
            assert_ne!(key(one), key(other));
        }
    }

    #[test]
    fn a_stored_key_gives_the_key_of_its_name() {
        for (name, stored) in [
            ("Stone-ground Grits, (2 lb.)", "stone-ground grits 2 lb"),
            ("Kevin’s Cre\u{300}me – 1/2 l", "kevin's cre\u{300}me 1/2 l"),
            ("İzmir Figs; 1.5 kg", "i\u{307}zmir figs 1.5 kg"),
        ] {
            assert_eq!([key(stored), key(&key(name))], [key(name), key(name)]);
        }
    }
}
