//! Square's item library, as CSV or as a workbook.
//!
//! Each row is a variation, with a token of its own. An item's rows share its name, and a price may be "variable".

use super::{Line, Part, Shop};
use crate::{Field, Skip};

pub(super) const SHOP: Shop = Shop {
    name: "Square",
    marks: &[&["variationname"]],
    columns: &[(Field::Name, &["itemname"]), (Field::Price, &["price"]), (Field::Sku, &["token", "sku"])],
    further_photos: &[],
    options: &["variationname"],
    plain_options: &["regular"],
    read,
};

fn read(line: &Line) -> Part {
    let is_archived = matches!(line.lowercase("archived").as_str(), "y" | "yes" | "true");
    let is_gift_card = line.lowercase("itemtype").contains("gift");
    Part {
        product: line.text("itemname"),
        // An archived item may have the name of one that is on sale.
        place: is_archived.into(),
        skip: is_archived.then_some(Skip::Archived).or(is_gift_card.then_some(Skip::GiftCard)),
        ..Part::default()
    }
}
