//! Etsy's download of the listings that are for sale, one a row.
//!
//! It lists a listing's variations, but not which of them its one price is for. So no variation is named.

use super::{Part, Shop};
use crate::Field;

pub(super) const SHOP: Shop = Shop {
    name: "Etsy",
    marks: &[&["currencycode"], &["image1"], &["quantity"]],
    columns: &[
        (Field::Name, &["title"]),
        (Field::Price, &["price"]),
        (Field::Currency, &["currencycode"]),
        (Field::Image, &["image1"]),
        (Field::Sku, &["listingid", "sku"]),
    ],
    further_photos: &["image2", "image3", "image4", "image5", "image6"],
    options: &[],
    plain_options: &[],
    read: |_| Part::default(),
};
