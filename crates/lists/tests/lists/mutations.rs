//! A damaged file is refused with a reason, or read as items that the Worker would take. It never panics.

use chance::Rng;
use lists::Options;
use protocol::{ItemError, check_item};
use zip::CompressionMethod;

use crate::{files::CLEAN, shops, workbooks};

const SPLINTERS: &str = "\"|,|;|\n|\0|é|€|-|.|:|/|{|[|<|>|&|\\u|\\ud800|%|=|e999|4294967296|99999999999999999999";

pub fn mutate(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let splinters: Vec<&str> = SPLINTERS.split('|').collect();
    let mut bytes = bytes.to_vec();
    for _ in 0..=rng.below(3) {
        let from = rng.below(bytes.len() as u32 + 1) as usize;
        let to = bytes.len().min(from + rng.below(6) as usize);
        let patch = match rng.below(4) {
            0 => vec![rng.below(256) as u8; to - from],
            1 => bytes[from..to].repeat(rng.below(4) as usize),
            _ => rng.pick(&splinters).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(from..to, patch);
    }
    bytes
}

fn assert_survives(count: usize, mut file: impl FnMut() -> Vec<u8>) {
    let mut read = 0;
    for _ in 0..count {
        match lists::parse(&file(), &Options::default()) {
            Ok(lists::Reading { rows, .. }) => {
                read += 1;
                for row in rows {
                    let verdict = check_item(&row.name, row.package.as_deref(), row.price, row.currency);
                    assert!(matches!(verdict, Ok(()) | Err(ItemError::HoldsPrice)), "{row:?}");
                }
            }
            Err(problems) => assert_eq!(format!("{problems:#}").lines().count(), problems.0.len().max(1)),
        }
    }
    assert!((1..count).contains(&read), "the mutations should leave some files readable, and not all");
}

#[test]
fn mutated_text_never_panics() {
    let mut rng = Rng::from_text("mutated text");
    for seed in [
        CLEAN,
        shops::SHOPIFY,
        shops::FEED,
        "Item;Price (€);Day;Photo\nRice;1.299,50;1 Feb 2027 10:00;https://example.com/a\nOats;5;20270203;a.png\n",
        r#"{"game-1": {"name": "Rice", "price": "$4.99"}, "game-2": {"name": "Oats\u00e9", "price": 5.25}}"#,
    ] {
        assert_survives(4000, || mutate(&mut rng, seed.as_bytes()));
    }
}

#[test]
fn mutated_workbooks_never_panic() {
    let mut rng = Rng::from_text("mutated workbooks");
    let parts = workbooks::parts(&[("Items", workbooks::clean_sheet())]);
    let whole = workbooks::zipped(&parts, CompressionMethod::Deflated);
    assert_survives(1000, || mutate(&mut rng, &whole));
    assert_survives(3000, || {
        let mut parts = parts.clone();
        let (_, part) = &mut parts[(rng.below(12) as usize).saturating_sub(6)];
        *part = mutate(&mut rng, part);
        workbooks::zipped(&parts, CompressionMethod::Stored)
    });
}
