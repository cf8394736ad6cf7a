//! A small indexed picture, enlarged as it is written out as a PNG.
//!
//! The file is put together here because a general encoder would filter every row to learn what we know already:
//! three rows in four repeat the one above, and so are all zeros, which `fdeflate` skips through.

use super::art::glyph;

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 168;
pub const SCALE: usize = 4;

/// At four bits a pixel.
const ROW_BYTES: usize = WIDTH * SCALE / 2;
const FILTER_UP: u8 = 2;

#[derive(Clone, Copy)]
pub enum Ink {
    Night,
    Brick,
    Wall,
    Stripe,
    Cream,
    Green,
    Yellow,
    Orange,
    Red,
}

/// In the order of [`Ink`].
const PALETTE: [u32; 9] = [0x24131f, 0x4d2435, 0xf6dcae, 0xf0d09c, 0xfff8e7, 0x4fb06d, 0xffd447, 0xf58f35, 0xe8504a];

pub struct Canvas(Vec<[u8; WIDTH]>);

impl Canvas {
    pub fn filled(ink: Ink) -> Self {
        Self(vec![[ink as u8; WIDTH]; HEIGHT])
    }

    /// Whatever falls outside is left out.
    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, ink: Ink) {
        for row in self.0.iter_mut().skip(y).take(height) {
            row.get_mut(x..(x + width).min(WIDTH)).unwrap_or_default().fill(ink as u8);
        }
    }

    /// One line of text, centred on `middle`.
    pub fn write(&mut self, text: &str, middle: usize, y: usize, size: usize, ink: Ink) {
        let glyphs: Vec<_> = text.to_uppercase().chars().map(glyph).collect();
        let mut x = middle
            .saturating_sub(glyphs.iter().map(|(_, width)| width + 1).sum::<usize>().saturating_sub(1) * size / 2);
        for (rows, width) in glyphs {
            for (down, row) in rows.into_iter().enumerate() {
                for bit in (0..width).filter(|bit| row >> bit & 1 == 1) {
                    self.fill(x + (width - 1 - bit) * size, y + down * size, size, size, ink);
                }
            }
            x += (width + 1) * size;
        }
    }

    pub fn stamp(&mut self, sprite: &[&str], x: usize, y: usize, size: usize) {
        self.paint(sprite, x, y, size, |letter| match letter {
            b'n' => Some(Ink::Night),
            b'c' => Some(Ink::Cream),
            b'g' => Some(Ink::Green),
            b'y' => Some(Ink::Yellow),
            b'r' => Some(Ink::Red),
            _ => None,
        });
    }

    fn paint(&mut self, rows: &[&str], x: usize, y: usize, size: usize, ink_of: impl Fn(u8) -> Option<Ink>) {
        for (down, row) in rows.iter().enumerate() {
            for (across, letter) in row.bytes().enumerate() {
                if let Some(ink) = ink_of(letter) {
                    self.fill(x + across * size, y + down * size, size, size, ink);
                }
            }
        }
    }

    pub fn into_png(self) -> Vec<u8> {
        let size = [WIDTH, HEIGHT].map(|side| ((side * SCALE) as u32).to_be_bytes());
        let four_bit_indexed = [4, 3, 0, 0, 0];
        let palette: Vec<u8> = PALETTE.iter().flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect();
        let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
        add_chunk(&mut png, b"IHDR", &[size.as_flattened(), &four_bit_indexed].concat());
        add_chunk(&mut png, b"PLTE", &palette);
        add_chunk(&mut png, b"IDAT", &fdeflate::compress_to_vec(&self.scanlines()));
        add_chunk(&mut png, b"IEND", &[]);
        png
    }

    /// Every row as its difference from the one above.
    fn scanlines(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity((1 + ROW_BYTES) * HEIGHT * SCALE);
        let mut above = &[0; WIDTH];
        for row in &self.0 {
            bytes.push(FILTER_UP);
            let changes = row.iter().zip(above).map(|(ink, old)| (ink * 0x11).wrapping_sub(old * 0x11));
            bytes.extend(changes.flat_map(|change| [change; SCALE / 2]));
            for _ in 1..SCALE {
                bytes.push(FILTER_UP);
                bytes.resize(bytes.len() + ROW_BYTES, 0);
            }
            above = row;
        }
        bytes
    }
}

fn add_chunk(png: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    let chunk = [name, data].concat();
    png.extend((data.len() as u32).to_be_bytes());
    png.extend(&chunk);
    png.extend(crc32fast::hash(&chunk).to_be_bytes());
}
