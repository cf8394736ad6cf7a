//! Brings a photo's colours into sRGB, which is how a browser shows one that has no profile.

use anyhow::{Context, Result};
use image::{DynamicImage, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

/// A profile that moves no sample further than this is sRGB in all but name.
const UNSEEN_DIFFERENCE: u8 = 2;

/// The profile that a photo carries. A browser ignores one that it cannot read, and so do we.
pub fn profile(icc: Option<Vec<u8>>) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(&icc?).ok()
}

pub fn is_cmyk(bytes: &[u8]) -> bool {
    let mut decoder = cmyk_decoder(bytes);
    decoder.decode_headers().is_ok() && matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK))
}

/// A CMYK JPEG, as its profile says that it prints.
pub fn from_cmyk(jpeg: &[u8], profile: &ColorProfile) -> Result<DynamicImage> {
    let mut decoder = cmyk_decoder(jpeg);
    // A JPEG stores the absence of each ink.
    let inks: Vec<u8> = decoder.decode()?.into_iter().map(|blank| u8::MAX - blank).collect();
    let (width, height) = decoder.dimensions().context("it has no size")?;
    let mut picture = RgbImage::new(width as u32, height as u32);
    transform(profile, Layout::Rgba, &inks, Layout::Rgb, &mut picture)?;
    Ok(picture.into())
}

/// `picture` in sRGB, unless that is what it already is.
pub fn converted(picture: &DynamicImage, profile: &ColorProfile) -> Option<DynamicImage> {
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, picture.to_rgba8().into_raw()),
        DataColorSpace::Gray => (Layout::GrayAlpha, picture.to_luma_alpha8().into_raw()),
        _ => return None,
    };
    let before = picture.to_rgba8();
    let mut after = before.clone();
    transform(profile, layout, &samples, Layout::Rgba, &mut after).ok()?;
    let differs = before.iter().zip(after.iter()).any(|(before, after)| before.abs_diff(*after) > UNSEEN_DIFFERENCE);
    differs.then(|| after.into())
}

fn transform(profile: &ColorProfile, from: Layout, samples: &[u8], to: Layout, srgb: &mut [u8]) -> Result<()> {
    let transform = profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default())?;
    Ok(transform.transform(samples, srgb)?)
}

fn cmyk_decoder(bytes: &[u8]) -> JpegDecoder<ZCursor<&[u8]>> {
    JpegDecoder::new_with_options(
        ZCursor::new(bytes),
        DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::CMYK),
    )
}
