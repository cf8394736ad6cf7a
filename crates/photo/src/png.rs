//! A PNG is a run of chunks: a length, a type, a payload, a checksum. An animated one is left as its still image.

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const NEEDED: [&[u8; 4]; 8] = [b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"IDAT", b"IEND"];

pub fn strip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.strip_prefix(SIGNATURE).filter(|rest| rest.starts_with(b"\0\0\0\x0dIHDR"))?;
    let mut kept = Vec::with_capacity(bytes.len());
    kept.extend(SIGNATURE);
    let mut has_pixels = false;
    loop {
        let (length, after_length) = rest.split_first_chunk()?;
        let kind = after_length.first_chunk()?;
        let (chunk, after) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(12)?)?;
        if NEEDED.contains(&kind) {
            kept.extend(chunk);
        }
        has_pixels |= kind == b"IDAT";
        if kind == b"IEND" {
            return has_pixels.then_some(kept);
        }
        rest = after;
    }
}
