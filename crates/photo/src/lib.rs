//! Drops a photo's metadata without decoding it, which the Worker's 10 ms of CPU would not allow.
//!
//! A caption can hold a price, and a camera writes where it stood. Each format's module copies the parts that drawing
//! needs and nothing else, so a kind of metadata that it has never heard of goes too. That includes the orientation
//! tag and the colour profile: only what decodes a photo can turn it upright.

mod jpeg;
mod png;
mod webp;

/// The most that the Worker fetches or stores.
pub const MAX_BYTES: usize = 3 << 19;
/// The longest side to which a photo is resized before it is sent: twice the width at which a phone shows it.
pub const MAX_SIDE: u32 = 800;
pub const JPEG_QUALITY: u8 = 85;
/// A cut-out stays transparent while it is this light.
pub const MAX_CUT_OUT_BYTES: usize = 400_000;
/// A small file can unpack to more pixels than a phone has memory for.
const MAX_PIXELS: u64 = 50_000_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Clean {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub content_type: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    #[error("it is not a JPEG, PNG or WebP image")]
    NotAnImage,
    #[error("the image is damaged or cut short")]
    Damaged,
    #[error("the image is animated")]
    Animated,
    #[error("the image is larger than 1.5 MB")]
    TooManyBytes,
    #[error("the image is larger than 50 megapixels")]
    TooManyPixels,
}

/// Cleaning a clean photo changes nothing. The pixel data is copied unread, and may yet fail to decode.
pub fn clean(bytes: &[u8]) -> Result<Clean, PhotoError> {
    let (content_type, stripped) = match imagesize::image_type(bytes) {
        Ok(imagesize::ImageType::Jpeg) => ("image/jpeg", jpeg::strip(bytes)),
        Ok(imagesize::ImageType::Png) => ("image/png", png::strip(bytes)),
        Ok(imagesize::ImageType::Webp) if webp::is_animated(bytes) => return Err(PhotoError::Animated),
        Ok(imagesize::ImageType::Webp) => ("image/webp", webp::strip(bytes)),
        _ => return Err(PhotoError::NotAnImage),
    };
    let bytes = stripped.ok_or(PhotoError::Damaged)?;
    let size = imagesize::blob_size(&bytes).map_err(|_| PhotoError::Damaged)?;
    match size.width as u64 * size.height as u64 {
        0 => Err(PhotoError::Damaged),
        _ if bytes.len() > MAX_BYTES => Err(PhotoError::TooManyBytes),
        1..=MAX_PIXELS => Ok(Clean { bytes, width: size.width as u32, height: size.height as u32, content_type }),
        _ => Err(PhotoError::TooManyPixels),
    }
}
