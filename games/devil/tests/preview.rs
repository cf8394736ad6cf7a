//! The preview, read back by an independent PNG decoder.
#![cfg(test)]

use devil::{PREVIEW_HEIGHT, PREVIEW_WIDTH, preview_png};

fn pixels(code: &str) -> Vec<[u8; 3]> {
    let score: devil::Score = code.parse().unwrap();
    let lines = [score.day.to_string(), score.ticks.to_string()];
    let mut decoder = png::Decoder::new(std::io::Cursor::new(preview_png(&score, &lines)));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.ignore_checksums(false);
    let mut bytes = vec![0; PREVIEW_WIDTH * PREVIEW_HEIGHT * 3];
    let frame = decoder.read_info().unwrap().next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width as usize, frame.height as usize), (PREVIEW_WIDTH, PREVIEW_HEIGHT));
    bytes.as_chunks().0.to_vec()
}

#[test]
fn each_square_has_the_colour_of_its_section() {
    let pixels = pixels("2026-10-27.0-2-9-3.5087");
    let corners = [0, 1, 2, 3].map(|section| pixels[420 * PREVIEW_WIDTH + 280 + section * 184]);
    assert_eq!(corners, [[0x4f, 0xb0, 0x6d], [0xff, 0xd4, 0x47], [0xe8, 0x50, 0x4a], [0xf5, 0x8f, 0x35]]);
}

#[test]
fn the_day_the_deaths_and_the_time_all_show() {
    let first = pixels("2026-10-27.0-0-0-7.600");
    for other in ["2026-10-28.0-0-0-7.600", "2026-10-27.0-0-0-8.600", "2026-10-27.0-0-0-7.612"] {
        assert!(first != pixels(other), "{other}");
    }
}

#[test]
fn the_widest_result_stays_inside_the_room() {
    let [plain, widest] = ["2026-10-27.0-0-0-0.600", "0000-01-01.65535-65535-65535-65535.24000"].map(pixels);
    for row in 0..PREVIEW_HEIGHT {
        for column in [0, PREVIEW_WIDTH - 1] {
            assert_eq!(plain[row * PREVIEW_WIDTH + column], widest[row * PREVIEW_WIDTH + column]);
        }
    }
}
