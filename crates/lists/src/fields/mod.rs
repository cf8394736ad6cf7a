//! Gives cells their meaning. A file has one decimal mark and one date order, which its unambiguous cells vote on.

pub(crate) mod currency;
pub(crate) mod date;
pub(crate) mod image;
pub(crate) mod mentions;
pub(crate) mod price;
pub(crate) mod sign;

/// The choice with the most votes, or in a tie the first one cast.
fn majority<T: Copy + PartialEq>(votes: impl Iterator<Item = T>) -> Option<T> {
    let mut tally: Vec<(T, usize)> = Vec::new();
    for vote in votes {
        match tally.iter_mut().find(|(choice, _)| *choice == vote) {
            Some((_, count)) => *count += 1,
            None => tally.push((vote, 1)),
        }
    }
    tally.into_iter().rev().max_by_key(|(_, count)| *count).map(|(choice, _)| choice)
}
