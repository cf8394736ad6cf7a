//! A JPEG is a run of segments: `FF`, a marker, a length that counts itself, a payload. Compressed data follows each
//! scan's segment, and metadata may stand between scans or after the end.

const START: [u8; 2] = [0xFF, 0xD8];
const END: u8 = 0xD9;
const SCAN: u8 = 0xDA;

pub fn strip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.strip_prefix(&START)?;
    let mut kept = Vec::with_capacity(bytes.len());
    kept.extend(START);
    let mut scanned = false;
    loop {
        match *rest {
            // Padding, and stray bytes that decoders pass over too.
            [0xFF, 0xFF, ..] | [..=0xFE, ..] => rest = rest.get(1..)?,
            [0xFF, END, ..] => {
                kept.extend([0xFF, END]);
                return scanned.then_some(kept);
            }
            [0xFF, marker, high, low, ..] => {
                let (segment, after) = rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low])))?;
                if is_needed(marker, segment.get(4..)?) {
                    kept.extend(segment);
                }
                rest = after;
                if marker == SCAN {
                    let (data, after) = rest.split_at_checked(scan_length(rest)?)?;
                    kept.extend(data);
                    (rest, scanned) = (after, true);
                }
            }
            _ => return None,
        }
    }
}

fn is_needed(marker: u8, payload: &[u8]) -> bool {
    match marker {
        // Frames, tables, scans and the restart interval.
        0xC0..=0xCF | 0xDA..=0xDD => true,
        // These two name the colour space. At any other length they carry something more.
        0xE0 => payload.len() == 14 && payload.starts_with(b"JFIF\0"),
        0xEE => payload.len() == 12 && payload.starts_with(b"Adobe"),
        _ => false,
    }
}

/// Within compressed data, `FF` is followed only by zero, a restart marker or more padding.
fn scan_length(data: &[u8]) -> Option<usize> {
    memchr::memchr_iter(0xFF, data).find(|at| matches!(data.get(at + 1), Some(0x01..=0xCF | 0xD8..=0xFE)))
}
