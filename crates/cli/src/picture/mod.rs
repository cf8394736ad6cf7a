//! Makes a photo fit to serve: upright, small, in sRGB, and without metadata.

mod colour;
#[cfg(test)]
mod tests;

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
use photo::{JPEG_QUALITY, MAX_CUT_OUT_BYTES, MAX_SIDE};
use ureq::Agent;
use url::Url;

/// A photo this light that needs no turning or resizing keeps its own pixels.
const LIGHT_BYTES: usize = 200_000;
const MAX_ORIGINAL_BYTES: u64 = 50 << 20;
const TOO_LARGE: &str = "it is larger than 50 MB";
const NOT_A_PHOTO: &str = "it is not a JPEG, PNG, WebP or GIF image";
const MAX_DECODED_BYTES: u64 = 500 << 20;

#[derive(Debug, thiserror::Error)]
#[error("its host took too long")]
pub struct TooSlow;

pub fn is_link(place: &str) -> bool {
    place.starts_with("http://") || place.starts_with("https://")
}

/// A link as a browser would ask for it, with its spaces and accents escaped. Fails for one that can give no photo.
pub fn address(link: &str) -> Result<Url> {
    const UNREADABLE: [&str; 8] = ["svg", "pdf", "heic", "heif", "avif", "tif", "tiff", "bmp"];
    let url = Url::parse(link).map_err(|error| anyhow!("it is not a valid address: {error}"))?;
    url.as_str().parse::<ureq::http::Uri>().map_err(|error| anyhow!("it is not a valid address: {error}"))?;
    // With a query, an image host may well answer in another format.
    let extension = url.path().rsplit_once('.').filter(|_| url.query().is_none()).map(|(_, end)| end.to_lowercase());
    ensure!(extension.is_none_or(|extension| !UNREADABLE.contains(&&*extension)), NOT_A_PHOTO);
    Ok(url)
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

pub fn download(agent: &Agent, link: &str) -> Result<Vec<u8>> {
    let body = agent
        .get(address(link)?.as_str())
        .call()
        .map(|answer| answer.into_body().into_with_config().limit(MAX_ORIGINAL_BYTES));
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
    let mut header = open(bytes)?;
    let (orientation, profile) =
        (header.orientation().map_err(explain)?, colour::profile(header.icc_profile().map_err(explain)?));
    let clean = photo::clean(bytes);
    // The decoder would fill in the missing part of a JPEG with grey.
    ensure!(!matches!(clean, Err(photo::PhotoError::Damaged)), photo::PhotoError::Damaged);
    let is_cmyk = colour::is_cmyk(bytes);
    let printed = profile.as_ref().filter(|_| is_cmyk).and_then(|profile| colour::from_cmyk(bytes, profile).ok());
    let mut picture = printed.map_or_else(|| image::load_from_memory(bytes).map_err(explain), Ok)?;

    let side = picture.width().max(picture.height());
    if side > 2 * MAX_SIDE {
        // Averaging is many times quicker than the sharp filter, which is left the last halving.
        picture = picture.thumbnail(2 * MAX_SIDE, 2 * MAX_SIDE);
    }
    if side > MAX_SIDE {
        picture = picture.resize(MAX_SIDE, MAX_SIDE, FilterType::CatmullRom);
    }
    let converted = profile.and_then(|profile| colour::converted(&picture, &profile));
    let is_fit = side <= MAX_SIDE && orientation == Orientation::NoTransforms && !is_cmyk && converted.is_none();
    if let Some(clean) = clean.ok().filter(|clean| is_fit && clean.bytes.len() <= LIGHT_BYTES) {
        return Ok(clean.bytes);
    }
    let mut picture = converted.unwrap_or(picture);
    picture.apply_orientation(orientation);
    Ok(photo::clean(&encode(&picture).context("it cannot be encoded")?)?.bytes)
}

/// A cut-out stays transparent while that is light. Anything else is a JPEG on white.
fn encode(picture: &DynamicImage) -> Result<Vec<u8>> {
    let mut pixels = picture.to_rgba8();
    if pixels.pixels().any(|&image::Rgba([.., alpha])| alpha < u8::MAX) {
        let mut png = Cursor::new(Vec::new());
        pixels.write_to(&mut png, ImageFormat::Png)?;
        if png.get_ref().len() <= MAX_CUT_OUT_BYTES {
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
        ImageError::Unsupported(_) => anyhow!(NOT_A_PHOTO),
        ImageError::Limits(_) => anyhow!("it has too many pixels: save a smaller copy"),
        _ => photo::PhotoError::Damaged.into(),
    }
}
