//! A Google Merchant Center feed, as a table or as XML. A product's variants share an item group.

use super::{Line, Part, Shop};
use crate::Field;

pub(super) const SHOP: Shop = Shop {
    name: "Google Merchant",
    marks: &[&["id"], &["imagelink"], &["link", "availability", "itemgroupid"]],
    columns: &[
        (Field::Name, &["title"]),
        (Field::Price, &["price"]),
        (Field::Image, &["imagelink"]),
        (Field::Sku, &["itemgroupid", "id"]),
    ],
    further_photos: &["additionalimagelink"],
    options: &["size", "color", "colour"],
    plain_options: &[],
    read,
};

fn read(line: &Line) -> Part {
    Part { product: line.text("itemgroupid"), ..Part::default() }
}
