//! Several photos in one body, each behind its length as four big-endian bytes.

pub fn head(length: usize) -> [u8; 4] {
    (length as u32).to_be_bytes()
}

pub fn join<'a>(photos: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut body = Vec::new();
    for photo in photos {
        body.extend(head(photo.len()));
        body.extend(photo);
    }
    body
}

/// `None` when the body is cut short.
pub fn split(mut body: &[u8]) -> Option<Vec<&[u8]>> {
    let mut photos = Vec::new();
    while !body.is_empty() {
        let (length, rest) = body.split_first_chunk()?;
        let (photo, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        photos.push(photo);
        body = rest;
    }
    Some(photos)
}

#[test]
fn frames_round_trip_and_a_cut_is_noticed() {
    let photos: [&[u8]; 3] = [b"one", b"", b"three"];
    let body = join(photos);
    assert_eq!(split(&body).unwrap(), photos);
    assert_eq!(split(&body[..body.len() - 1]), None);
}
