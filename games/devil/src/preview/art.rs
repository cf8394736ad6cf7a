//! The preview's lettering and sprites. A sprite's letters name inks, and a dot is clear.

pub const GLYPH_WIDTH: usize = 5;

/// Just the characters that a result is written in.
#[rustfmt::skip]
const FONT: [(&str, [&str; 7]); 2] = [
    ("0123456789Dad", [
        ".###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. ####. ..... ....#",
        "#...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# #...# ..... ....#",
        "#..## ..#.. ....# ....# #...# ####. #.... ...#. #...# #...# #...# .###. .####",
        "#.#.# ..#.. ..##. .###. ##### ....# ####. ..#.. .###. .#### #...# ....# #...#",
        "##..# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# #...# .#### #...#",
        "#...# ..#.. #.... ....# ....# #...# #...# ..#.. #...# ....# #...# #...# #...#",
        ".###. .###. ##### ####. ....# .###. .###. ..#.. .###. .###. ####. .#### .####",
    ]),
    ("ehilstvy#.:-·", [
        "..... #.... ..#.. .##.. ..... .#... ..... ..... .#.#. ..... ..... ..... .....",
        "..... #.... ..... ..#.. ..... .#... ..... ..... .#.#. ..... .##.. ..... .....",
        ".###. ####. .##.. ..#.. .#### ####. #...# #...# ##### ..... .##.. ..... .....",
        "#...# #...# ..#.. ..#.. #.... .#... #...# #...# .#.#. ..... ..... .###. ..#..",
        "##### #...# ..#.. ..#.. .###. .#... #...# .#### ##### ..... .##.. ..... .....",
        "#.... #...# ..#.. ..#.. ....# .#... .#.#. ....# .#.#. .##.. .##.. ..... .....",
        ".#### #...# .###. .###. ####. ..### ..#.. .###. .#.#. .##.. ..... ..... .....",
    ]),
];

/// The rows of a character, or `None` for one that is left blank.
pub fn glyph(character: char) -> Option<[&'static str; 7]> {
    FONT.iter().find_map(|(characters, rows)| {
        let start = characters.chars().position(|known| known == character)? * (GLYPH_WIDTH + 1);
        Some(rows.map(|row| row.get(start..start + GLYPH_WIDTH).unwrap_or_default()))
    })
}

#[rustfmt::skip]
pub const RUNNER: &[&str] = &[
    "..nnnnnn",
    ".nccccccn",
    ".nccncncn",
    ".nccncncn",
    ".nccccccn",
    "rrrrrrrr",
    "r.nccccn",
    "..nccccn",
    "..nnnnnn",
    "..nn..nn",
];

#[rustfmt::skip]
pub const DOOR: &[&str] = &[
    "..nnnnnn..",
    ".nggggggn.",
    "nggnnnnggn",
    "nggnyynggn",
    "nggnyynggn",
    "nggnnnnggn",
    "nggggggggn",
    "nggggggggn",
    "nggggggygn",
    "nggggggygn",
    "nggggggggn",
    "nggggggggn",
    "nggggggggn",
    "nggggggggn",
    "nggggggggn",
    "nnnnnnnnnn",
];

#[rustfmt::skip]
pub const DEVIL: &[&str] = &[
    "c.........c",
    "cc.......cc",
    ".crrrrrrrc.",
    ".rrrrrrrrr.",
    "rrnnrrrnnrr",
    "rryynrnyyrr",
    "rrrrrrrrrrr",
    "rrnrrrrrnrr",
    ".rrncncnrr.",
    "..rrnnnrr..",
    "....rrr....",
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Score;

    #[test]
    fn every_character_of_a_result_has_a_glyph() {
        for code in ["2026-10-26.12345-0-0-0.7487", "2026-10-27.6789-0-0-0.600"] {
            let score: Score = code.parse().unwrap();
            for character in (score.title() + &score.summary()).chars().filter(|&character| character != ' ') {
                assert!(glyph(character).is_some(), "{character}");
            }
        }
    }
}
