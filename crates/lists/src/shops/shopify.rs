//! Shopify's product CSV, with its older headings or its newer ones.
//!
//! A product's rows share a handle. Only the first has the title and the status, and a row with no price adds a photo.

use super::{Line, Part, Shop};
use crate::{Field, Skip};

const HANDLE: &[&str] = &["handle", "urlhandle"];

pub(super) const SHOP: Shop = Shop {
    name: "Shopify",
    marks: &[HANDLE],
    columns: &[
        (Field::Name, &["title"]),
        (Field::Price, &["variantprice", "price"]),
        (Field::Image, &["imagesrc", "productimageurl"]),
        (Field::Sku, HANDLE),
    ],
    further_photos: &[],
    options: &["option1value", "option2value", "option3value"],
    plain_options: &["default title"],
    read,
};

fn read(line: &Line) -> Part {
    let is_unpublished =
        ["published", "publishedononlinestore"].iter().any(|heading| line.lowercase(heading) == "false");
    let skip = match line.lowercase("status").as_str() {
        _ if line.lowercase("giftcard") == "true" => Some(Skip::GiftCard),
        "archived" => Some(Skip::Archived),
        "draft" | "unlisted" => Some(Skip::Draft),
        "" if is_unpublished => Some(Skip::Draft),
        _ => None,
    };
    Part {
        product: HANDLE.iter().find_map(|heading| line.text(heading)),
        place: line.text("title").is_none().into(),
        photo_place: line.number("imageposition"),
        skip,
        ..Part::default()
    }
}
