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

fn tagged(colour: [u8; 3], profile: &moxcms::ColorProfile) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
    encoder.encode_image(&RgbImage::from_pixel(16, 16, Rgb(colour))).unwrap();
    jpeg
}

#[track_caller]
fn assert_shows(original: &[u8], expected: [u8; 3]) {
    let prepared = prepare(original).unwrap();
    let Rgb(shown) = *image::load_from_memory(&prepared).unwrap().to_rgb8().get_pixel(8, 8);
    assert!(shown.iter().zip(expected).all(|(shown, expected)| shown.abs_diff(expected) <= 8), "{shown:?}");
    assert!(!colour::is_cmyk(&prepared) && open(&prepared).unwrap().icc_profile().unwrap().is_none());
}

#[test]
fn a_colour_profile_is_applied_before_it_is_dropped() {
    assert_shows(&tagged([76, 167, 74], &moxcms::ColorProfile::new_display_p3()), [0, 170, 60]);
    let srgb = tagged([76, 167, 74], &moxcms::ColorProfile::new_srgb());
    assert_eq!(prepare(&srgb).unwrap(), photo::clean(&srgb).unwrap().bytes);
}

#[test]
fn cmyk_becomes_srgb() {
    for colour_type in [jpeg_encoder::ColorType::Cmyk, jpeg_encoder::ColorType::CmykAsYcck] {
        let mut jpeg = Vec::new();
        jpeg_encoder::Encoder::new(&mut jpeg, 100).encode(&[0, 255, 255, 0].repeat(256), 16, 16, colour_type).unwrap();
        assert_shows(&jpeg, [255, 0, 0]);
    }
}

#[test]
fn a_link_is_escaped_or_else_refused() {
    assert_eq!(address("http://example.com/my pic é.jpg").unwrap().path(), "/my%20pic%20%C3%A9.jpg");
    assert!(address("https://example.com/logo.heic?width=800").is_ok());
    for link in
        ["http://exa mple.com/a.jpg", "http://example.com:99999/a.jpg", "http://[oops/a", "https://example.com/a.SVG"]
    {
        assert!(address(link).is_err(), "{link}");
    }
}
