//! WooCommerce's product CSV.
//!
//! A variable product has no price of its own. Its variations may stand anywhere, and name it by its SKU or as `id:44`.

use super::{Line, Part, Shop};
use crate::{Field, Skip};

pub(super) const SHOP: Shop = Shop {
    name: "WooCommerce",
    marks: &[&["type"], &["published", "parent"]],
    columns: &[
        (Field::Name, &["name"]),
        (Field::Price, &["regularprice"]),
        (Field::Image, &["images"]),
        (Field::Sku, &["id", "sku"]),
    ],
    further_photos: &[],
    options: &["attribute1values", "attribute2values", "attribute3values"],
    plain_options: &[],
    read,
};

fn read(line: &Line) -> Part {
    let kind = line.lowercase("type");
    let skip = match line.lowercase("published").as_str() {
        _ if kind.contains("gift") => Some(Skip::GiftCard),
        "" | "true" => None,
        _ if line.number("published") == Some(1) => None,
        _ => Some(Skip::Draft),
    };
    if kind.contains("variation") {
        let place = line.number("position").unwrap_or_default();
        return Part { product: line.text("parent"), place, skip, ..Part::default() };
    }
    let ids = [line.number("id").map(|id| format!("id:{id}")), line.text("sku")].into_iter().flatten().collect();
    Part { ids, place: i64::MIN, is_whole: true, skip, ..Part::default() }
}
