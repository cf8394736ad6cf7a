//! A WebP is a RIFF file: chunks of a type, a length and a payload padded to an even size. An optional first chunk,
//! `VP8X`, has flags that say which others follow.

const HAS_ALPHA: u8 = 0x10;
const ANIMATED: u8 = 0x02;

pub fn is_animated(bytes: &[u8]) -> bool {
    bytes.get(12..16) == Some(b"VP8X") && bytes.get(20).is_some_and(|flags| flags & ANIMATED != 0)
}

pub fn strip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.get(12..length_at(bytes)?.checked_add(8)?)?;
    let mut kept = Vec::with_capacity(bytes.len());
    loop {
        let length = length_at(rest)?;
        let (chunk, after) = rest.split_at_checked(length.checked_add(8 + length % 2)?)?;
        let start = kept.len();
        match chunk.first_chunk()? {
            b"VP8X" if length == 10 => {
                kept.extend(chunk);
                *kept.get_mut(start + 8)? &= HAS_ALPHA;
            }
            b"ALPH" => kept.extend(chunk),
            b"VP8 " | b"VP8L" => {
                let size = (4 + kept.len() + chunk.len()) as u32;
                return Some([b"RIFF", &size.to_le_bytes(), b"WEBP", kept.as_slice(), chunk].concat());
            }
            _ => {}
        }
        rest = after;
    }
}

fn length_at(chunk: &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(*chunk.get(4..)?.first_chunk()?) as usize)
}
