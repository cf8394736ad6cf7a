//! The preview's lettering and sprites. A sprite's letters name inks, and a dot is clear.

/// The font of the game and of its preview: each character, then its five rows of bits, a base-32 digit to a row.
pub const FONT: &str = "A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 Mhrlhh N9db99 \
    O25552 P65644 Q25573 R65655 S34216 T72222 U55557 V55552 Whhlrh X55255 Y55222 Z71247 075557 126227 261247 361216 455711 \
    574616 634757 771222 875757 975716 .00002 ,00024 !22202 ?61202 '22000 ’22000 ¡20222 ¿20243 #avava :02020 -00700 ·00200";

/// A character's rows, and how many bits wide they are. One that the font lacks is blank.
pub fn glyph(character: char) -> (Vec<u32>, usize) {
    let rows = FONT.split(' ').find_map(|glyph| glyph.strip_prefix(character)).unwrap_or_default();
    let rows: Vec<u32> = rows.chars().filter_map(|row| row.to_digit(32)).collect();
    let width = rows.iter().fold(4, |all, row| all | row).ilog2() + 1;
    (rows, width as usize)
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

    #[test]
    fn every_latin_letter_and_digit_has_a_glyph() {
        for character in ('A'..='Z').chain('0'..='9').chain("#:.,".chars()) {
            assert!(!glyph(character).0.is_empty(), "{character}");
        }
    }
}
