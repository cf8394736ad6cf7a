//! Makes a photo fit to serve: upright, small, and without metadata.

use std::{
    fs::File,
    io::{Cursor, Read},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, codecs::jpeg::JpegEncoder, imageops::FilterType,
    metadata::Orientation,
};
use ureq::Agent;

/// Twice the width at which a phone shows it.
const MAX_SIDE: u32 = 800;
const JPEG_QUALITY: u8 = 85;
/// A photo this light that needs no turning or resizing keeps its own pixels.
const LIGHT_BYTES: usize = 200_000;
const MAX_ORIGINAL_BYTES: u64 = 50 << 20;
const TOO_LARGE: &str = "it is larger than 50 MB";
const MAX_DECODED_BYTES: u64 = 500 << 20;

#[derive(Debug, thiserror::Error)]
#[error("its host took too long")]
pub struct TooSlow;

pub fn is_link(place: &str) -> bool {
    place.starts_with("http://") || place.starts_with("https://")
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_ORIGINAL_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_ORIGINAL_BYTES, TOO_LARGE);
    Ok(bytes)
}

pub fn downloader() -> Agent {
    Agent::config_builder()
        .user_agent(concat!("rollover/", env!("CARGO_PKG_VERSION")))
        .accept("image/jpeg, image/png, image/webp, image/gif")
        .max_redirects(5)
        .timeout_connect(Some(Duration::from_secs(10)))
        .timeout_global(Some(Duration::from_secs(30)))
        .build()
        .into()
}

pub fn download(agent: &Agent, url: &str) -> Result<Vec<u8>> {
    let body = agent.get(url).call().map(|answer| answer.into_body().into_with_config().limit(MAX_ORIGINAL_BYTES));
    body.and_then(|body| body.read_to_vec()).map_err(|error| match error {
        ureq::Error::StatusCode(status) => anyhow!("its host answered {status}"),
        ureq::Error::BodyExceedsLimit(_) => anyhow!(TOO_LARGE),
        ureq::Error::Timeout(_) => TooSlow.into(),
        ureq::Error::Io(error) => anyhow!("its host cannot be reached: {error}"),
        error => error.into(),
    })
}

/// Reads only the header, to refuse quickly what is no photo at all.
pub fn open(bytes: &[u8]) -> Result<impl ImageDecoder> {
    if bytes.get(4..8) == Some(b"ftyp") {
        bail!("HEIC and AVIF photos cannot be read: save it as a JPEG");
    }
    let decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(explain)?;
    ensure!(decoder.total_bytes() <= MAX_DECODED_BYTES, "it has too many pixels: save a smaller copy");
    Ok(decoder)
}

pub fn prepare(bytes: &[u8]) -> Result<Vec<u8>> {
    let orientation = open(bytes)?.orientation().map_err(explain)?;
    let mut picture = image::load_from_memory(bytes).map_err(explain)?;
    let side = picture.width().max(picture.height());
    match photo::clean(bytes) {
        Ok(clean)
            if side <= MAX_SIDE && orientation == Orientation::NoTransforms && clean.bytes.len() <= LIGHT_BYTES =>
        {
            return Ok(clean.bytes);
        }
        // The decoder would fill in the missing part of a JPEG with grey.
        Err(damaged @ photo::PhotoError::Damaged) => bail!(damaged),
        _ => {}
    }
    if side > 2 * MAX_SIDE {
        // Averaging is many times quicker than the sharp filter, which is left the last halving.
        picture = picture.thumbnail(2 * MAX_SIDE, 2 * MAX_SIDE);
    }
    if side > MAX_SIDE {
        picture = picture.resize(MAX_SIDE, MAX_SIDE, FilterType::CatmullRom);
    }
    picture.apply_orientation(orientation);
    Ok(photo::clean(&encode(&picture).context("it cannot be encoded")?)?.bytes)
}

/// A cut-out stays transparent while that is light. Anything else is a JPEG on white.
fn encode(picture: &DynamicImage) -> Result<Vec<u8>> {
    let mut pixels = picture.to_rgba8();
    if pixels.pixels().any(|&image::Rgba([.., alpha])| alpha < u8::MAX) {
        let mut png = Cursor::new(Vec::new());
        pixels.write_to(&mut png, ImageFormat::Png)?;
        if png.get_ref().len() <= 2 * LIGHT_BYTES {
            return Ok(png.into_inner());
        }
        let mut white = image::RgbaImage::from_pixel(pixels.width(), pixels.height(), image::Rgba([u8::MAX; 4]));
        image::imageops::overlay(&mut white, &pixels, 0, 0);
        pixels = white;
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&pixels)?;
    Ok(jpeg)
}

fn explain(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::Unsupported(_) => anyhow!("it is not a JPEG, PNG, WebP or GIF image"),
        ImageError::Limits(_) => anyhow!("it has too many pixels: save a smaller copy"),
        _ => photo::PhotoError::Damaged.into(),
    }
}

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

    use super::*;

    fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_sideways_photo_comes_out_upright_small_and_untagged() {
        let left_is_white = RgbImage::from_fn(1800, 90, |x, _| Rgb([if x < 900 { 255 } else { 0 }; 3]));
        let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut original = Vec::new();
        let mut encoder = JpegEncoder::new(&mut original);
        encoder.set_exif_metadata(turn_clockwise.into()).unwrap();
        encoder.encode_image(&left_is_white).unwrap();

        let prepared = prepare(&original).unwrap();
        let picture = image::load_from_memory(&prepared).unwrap();
        assert_eq!(picture.dimensions(), (40, 800));
        assert!(picture.get_pixel(20, 100)[0] > 240 && picture.get_pixel(20, 700)[0] < 15);
        assert_eq!(open(&prepared).unwrap().exif_metadata().unwrap(), None);
    }

    #[test]
    fn a_small_photo_keeps_its_pixels_and_a_cut_out_its_transparency() {
        let small = saved(RgbImage::new(30, 20), ImageFormat::Jpeg);
        assert_eq!(prepare(&small).unwrap(), small);
        for (width, format) in [(1000, ImageFormat::Png), (30, ImageFormat::Gif)] {
            let prepared = prepare(&saved(RgbaImage::new(width, 20), format)).unwrap();
            assert_eq!(image::load_from_memory(&prepared).unwrap().get_pixel(0, 0), Rgba([0; 4]));
        }
    }

    #[test]
    fn what_cannot_be_shown_is_refused_with_the_cause() {
        let cause = |bytes: &[u8]| prepare(bytes).unwrap_err().to_string();
        assert_eq!(cause(b"<html>Not found</html>"), "it is not a JPEG, PNG, WebP or GIF image");
        assert_eq!(cause(b"\0\0\0\x18ftypheic"), "HEIC and AVIF photos cannot be read: save it as a JPEG");
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let whole = saved(RgbImage::from_fn(99, 99, |x, y| Rgb([(x * y) as u8; 3])), format);
            assert_eq!(cause(&whole[..whole.len() * 3 / 4]), "the image is damaged or cut short", "{format:?}");
        }
    }
}
