use lists::{Choices, CurrencySource, Field, Options, Problems, Reading};

use crate::{assert_refused, cents, reading, refusal, rows};

fn choosing(file: &str, field: Field, heading: &str) -> Result<Reading, Problems> {
    let choices = Choices { columns: [(field, heading.to_owned())].into(), currency: None, extra_photos: None };
    lists::parse(file.as_bytes(), &Options { choices, ..Options::default() })
}

#[test]
fn a_cost_never_wins_over_a_heading_that_says_price() {
    for headings in [
        "Regular price,Cost",
        "Unit price,Cost",
        "Retail price,Wholesale price",
        "Regular price,Sale price",
        "Preis,Einkaufspreis",
    ] {
        assert_eq!(cents(format!("Name,{headings}\nApron,42.00,11.00")), [4200], "{headings}");
    }
    for headings in ["Our price,Cost", "Wholesale price,Cost", "Cost price,Colour"] {
        assert_refused(format!("Name,{headings}\nApron,42.00,11.00"), "may not be the price that a customer pays");
    }
    assert_eq!(cents("Name,Cost,Stock\nApron,42.00,7"), [4200]);
    assert_refused("Item,Cost,We charge\nLemon,0.10,0.45", "\"Cost\" and \"We charge\" could both be the price");
}

#[test]
fn two_prices_or_none_are_refused_with_the_headings_and_the_option() {
    assert_eq!(
        refusal("product_name,initial_price,final_price,currency\nWalnut spoon,22.00,18.50,USD"),
        "\"initial_price\" and \"final_price\" could both be the price: say which, as in --column price=\"initial_price\"\n\
         the headings are \"product_name\", \"initial_price\", \"final_price\", \"currency\""
    );
    assert_refused("Name,List price,Sale price\nApron,42.00,30.00", "could both be the price");
    assert_eq!(
        refusal("Stock list\nItem;Each;Shelf\nApron;42,00;3"),
        "no column is known to be the price: say which with --column price=\"Heading\"\n\
         the headings are \"Item\", \"Each\", \"Shelf\""
    );
    assert_refused("番号,呼び名,価格\n1,緑茶,380", "--column name=");
    assert_refused("Name,Our price `id`\nApron,1", "--column price='Our price `id`'");
}

#[test]
fn extras_are_found_under_their_everyday_headings() {
    let file = "Art.-Nr.;Artikelbezeichnung;VK brutto;Hinweis 1;clue2;Bild 2;URL\n7;Kanne;9,50;Blau;Hoch;b.jpg;https://a.example/7";
    let lists::Row { sku, extras, .. } = crate::rows(file).remove(0);
    assert_eq!((sku.unwrap(), extras.clues.join(" "), extras.photos.len()), ("7".into(), "Blau Hoch".into(), 1));
    assert_eq!(extras.link.unwrap(), "https://a.example/7");
}

#[test]
fn a_chosen_heading_wins_and_is_remembered_for_the_same_headings() {
    let file = "Name,Price,Our price,Size\nApron,11.00,42.00,9";
    let chosen = choosing(file, Field::Price, "our PRICE").unwrap();
    assert_eq!(chosen.rows[0].price.get(), 4200);
    assert_eq!(choosing(file, Field::Package, "").unwrap().rows[0].package, None);
    assert!(choosing(file, Field::Price, "Ours").unwrap_err().to_string().starts_with("no column is called \"Ours\""));

    let options = Options { remembered: vec![chosen.choices], ..Options::default() };
    let price = |file: &str| lists::parse(file.as_bytes(), &options).unwrap().rows[0].price.get();
    assert_eq!(price("Size,Our price,Name,Price\n9,43.00,Apron,11.00"), 4300);
    assert_eq!(price("Name,Price,Our price\nApron,11.00,42.00"), 1100);
}

#[test]
fn stock_and_shipping_weight_are_no_package_and_a_row_number_no_sku() {
    let apron = &rows("ID,Name,Price,Quantity,Weight (lbs)\n1,Apron,42.00,999,.5")[0];
    assert_eq!((&apron.package, &apron.sku), (&None, &None));
    let rice = &rows("SKU,Name,Price,Qty,Weight\nR-1,Rice,4.00,12,2 lb")[0];
    assert_eq!((rice.package.as_deref(), rice.sku.as_deref()), (Some("2 lb"), Some("R-1")));
}

#[test]
fn a_reading_says_where_each_field_and_the_currency_came_from() {
    let read = reading("Product,Cost,Retail price (€),Photo\nApron,11.00,42.00,");
    let expected = [(Field::Name, "Product"), (Field::Price, "Retail price (€)"), (Field::Image, "Photo")];
    assert_eq!(read.columns, expected.map(|(field, heading)| (field, heading.to_owned())));
    assert_eq!(read.currency, CurrencySource::Heading("Retail price (€)".into()));
    for (price, source) in
        [("5", CurrencySource::Default), ("$5", CurrencySource::DollarSign), ("£5", CurrencySource::Prices)]
    {
        assert_eq!(reading(format!("name,price\nTea,{price}")).currency, source);
    }
}
