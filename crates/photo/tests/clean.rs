#![cfg(test)]

use std::io::Cursor;

use chance::Rng;
use image::{ImageFormat, Rgb, RgbImage};
use photo::{MAX_BYTES, PhotoError, clean};

const SECRET: &[u8] = b"price is 5.99!";

fn picture(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let pixels = RgbImage::from_fn(40, 24, |x, y| Rgb([(x * y * 37) as u8, (x * 91) as u8, (y * 53) as u8]));
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn tagged_jpeg() -> Vec<u8> {
    let plain = picture(ImageFormat::Jpeg);
    let segment = |marker: u8| [&[0xFF, marker, 0, SECRET.len() as u8 + 2], SECRET].concat();
    let tags = [0xE0, 0xE1, 0xE2, 0xED, 0xEE, 0xFE].map(segment).concat();
    let (body, end) = plain[2..].split_at(plain.len() - 4);
    [&plain[..2], &tags, body, &tags, end, SECRET].concat()
}

fn tagged_png() -> Vec<u8> {
    let plain = picture(ImageFormat::Png);
    let chunk = |kind: &[u8; 4]| [&(SECRET.len() as u32).to_be_bytes(), kind, SECRET, &[0; 4]].concat();
    let tags = [b"tEXt", b"iTXt", b"zTXt", b"eXIf", b"iCCP", b"prVt"].map(chunk).concat();
    [&plain[..33], &tags, &plain[33..], SECRET].concat()
}

fn tagged_webp() -> Vec<u8> {
    let chunk = |kind: &[u8; 4], payload: &[u8]| [kind, &(payload.len() as u32).to_le_bytes(), payload].concat();
    let header = chunk(b"VP8X", &[0x2C, 0, 0, 0, 39, 0, 0, 23, 0, 0]);
    let pixels = picture(ImageFormat::WebP).split_off(12);
    let body = [b"WEBP".into(), header, chunk(b"ICCP", SECRET), pixels, chunk(b"EXIF", SECRET), chunk(b"XMP ", SECRET)];
    [chunk(b"RIFF", &body.concat()), SECRET.into()].concat()
}

fn samples() -> [(Vec<u8>, ImageFormat); 3] {
    [(tagged_jpeg(), ImageFormat::Jpeg), (tagged_png(), ImageFormat::Png), (tagged_webp(), ImageFormat::WebP)]
}

#[test]
fn metadata_goes_and_pixels_stay() {
    for (tagged, format) in samples() {
        let photo = clean(&tagged).unwrap();
        assert!(!photo.bytes.windows(SECRET.len()).any(|window| window == SECRET), "{format:?}");
        assert_eq!((photo.width, photo.height, photo.content_type), (40, 24, format.to_mime_type()));
        let pixels = |bytes: &[u8]| image::load_from_memory(bytes).unwrap().into_rgb8();
        assert_eq!(pixels(&photo.bytes), pixels(&picture(format)));
        assert_eq!(clean(&photo.bytes).unwrap(), photo);
    }
}

#[test]
fn only_raster_images_of_a_sane_size_pass() {
    for other in [b"<svg xmlns='http://www.w3.org/2000/svg'/>".to_vec(), picture(ImageFormat::Gif), vec![]] {
        assert_eq!(clean(&other), Err(PhotoError::NotAnImage));
    }
    let mut png = picture(ImageFormat::Png);
    png[16..24].fill(0xFF);
    assert_eq!(clean(&png), Err(PhotoError::TooManyPixels));
    let mut jpeg = picture(ImageFormat::Jpeg);
    let end = jpeg.split_off(jpeg.len() - 2);
    jpeg.resize(MAX_BYTES - 1, 0);
    assert_eq!(clean(&[jpeg, end].concat()), Err(PhotoError::TooManyBytes));
    let mut webp = tagged_webp();
    webp[20] |= 0x02;
    assert_eq!(clean(&webp), Err(PhotoError::Animated));
}

#[test]
fn a_download_cut_short_is_refused() {
    for (_, format) in samples() {
        let whole = picture(format);
        assert!((0..whole.len()).all(|length| clean(&whole[..length]).is_err()), "{format:?}");
    }
}

#[test]
fn whatever_damage_passes_is_clean_already() {
    let mut rng = Rng::new(7);
    for (tagged, _) in samples() {
        for _ in 0..2000 {
            let mut bytes = tagged.clone();
            for _ in 0..3 {
                bytes[rng.below(200) as usize] = rng.below(256) as u8;
            }
            if let Ok(photo) = clean(&bytes) {
                assert_eq!(clean(&photo.bytes).unwrap(), photo);
            }
        }
    }
}
