//! The samples are model-written, in the layouts that the shops document.

use lists::Row;

use crate::{assert_refused, reading};

pub const SHOPIFY: &str = "\
Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Grams,\
Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src,Image Position,Gift Card,Cost per item,Status
spoon,Walnut spoon,\"<p>Hand\ncarved, for £5</p>\",TRUE,Size,Small,Finish,Oiled,SP-S,40,12,18.50,22.00,http://x/a.jpg,1,FALSE,4.00,active
spoon,,,,,Large,,Oiled,SP-L,60,3,24.00,,,,,5.00,
spoon,,,,,,,,,,,,,http://x/b.jpg,2,,,
rug,Wool rug,,FALSE,Title,Default Title,,,,900,1,335.00,,,,FALSE,,active
card,Gift card,,TRUE,Denominations,$25,,,,0,,25.00,,,,TRUE,,active
teapot,Secret teapot,,FALSE,Title,Default Title,,,,0,0,80.00,,,,FALSE,,draft
lamp,Old lamp,,FALSE,Title,Default Title,,,,0,0,9.00,,,,FALSE,,archived
sample,Free sample,,TRUE,Title,Default Title,,,,0,0,0.00,,,,FALSE,,active
";

pub const FEED: &str = r#"<?xml version="1.0"?>
<rss xmlns:g="http://base.google.com/ns/1.0" version="2.0"><channel><title>Our shop</title>
<item><g:id>T1-S</g:id><g:title>Salt &amp; pepper tee</g:title><g:link>http://x/t</g:link>
  <g:shipping><g:price>4.95 GBP</g:price></g:shipping><g:price>15.00 GBP</g:price><g:sale_price>9.00 GBP</g:sale_price>
  <g:image_link><![CDATA[http://x/a.jpg?w=1&h=2]]></g:image_link><g:additional_image_link>http://x/b</g:additional_image_link>
  <g:additional_image_link>http://x/c</g:additional_image_link><g:item_group_id>T1</g:item_group_id><g:size>S</g:size></item>
<item><g:id>T1-M</g:id><g:title>Salt &amp; pepper tee</g:title><g:price>16.00 GBP</g:price><g:item_group_id>T1</g:item_group_id></item>
<item><g:id>M7</g:id><g:title>Caf&#233; mug</g:title><g:price>8.00 GBP</g:price><g:shipping_weight>1 kg</g:shipping_weight></item>
</channel></rss>"#;

/// The shop, then `name | package | price | photo | sku` for each item, then `row why` for what was skipped.
fn read(file: &str) -> Vec<String> {
    let reading = reading(file);
    let item = |row: &Row| {
        let image = row.image.as_ref().map(ToString::to_string);
        let facts =
            [Some(row.name.clone()), row.package.clone(), Some(row.currency.format(row.price)), image, row.sku.clone()];
        facts.map(|fact| fact.unwrap_or("-".into())).join(" | ")
    };
    let skipped: Vec<_> = reading.skipped.iter().map(|row| format!("{} {}", row.line, row.why)).collect();
    [reading.shop.unwrap().to_owned()]
        .into_iter()
        .chain(reading.rows.iter().map(item))
        .chain([skipped.join(", ")])
        .collect()
}

#[test]
fn shopify_with_its_older_headings() {
    assert_eq!(
        read(SHOPIFY),
        [
            "Shopify",
            "Walnut spoon | Small / Oiled | $18.50 | http://x/a.jpg | spoon",
            "Wool rug | - | $335.00 | - | rug",
            "3 variant row, 4 extra-photo row, 6 gift card, 7 draft, 8 archived product, 9 unpriced product",
        ]
    );
}

#[test]
fn shopify_with_its_newer_headings_in_any_row_order() {
    let file = "\
Title,URL handle,Description,Status,SKU,Option1 name,Option1 value,Price,Compare-at price,Cost per item,Price / Europe,\
Weight value (grams),Product image URL,Image position
,apron,,,,,,,,,,,http://x/c.jpg,3
Linen Apron,apron,<p>Nice</p>,Active,AP-S,Size,S,42.00,55.00,11.00,39.00,200,http://x/b.jpg,2
,apron,,,AP-M,,M,44.00,55.00,11.00,,220,http://x/a.jpg,1
";
    assert_eq!(
        read(file),
        ["Shopify", "Linen Apron | S | $42.00 | http://x/a.jpg | apron", "2 extra-photo row, 4 variant row"]
    );
}

#[test]
fn woocommerce() {
    let file = "\u{feff}\
ID,Type,SKU,Name,Published,Stock,\"Weight (lbs)\",\"Sale price\",\"Regular price\",Images,Parent,Position,\
\"Attribute 1 name\",\"Attribute 1 value(s)\"
77,variation,slip-g,Felt Slippers - Green,1,4,,,22,http://x/g.jpg,slip,2,Colour,Green
44,variable,slip,Felt Slippers,1,,.5,,,\"http://x/a.jpg, http://x/b.jpg\",,0,Colour,\"Red, Green\"
48,\"simple, virtual\",,Hat &amp; Mittens,1,9,.2,18,20,,,0,Material,Wool
49,simple,jacket,Unreleased Jacket,'-1,,1,99,120,,,0,,
50,grouped,set,Winter Set,1,,,,,,,0,,
51,variable,,Private Scarf,0,,,,,,,0,Size,\"S, M\"
75,variation,slip-b,Felt Slippers - Blue,0,4,,,19,,id:44,0,Colour,Blue
76,variation,slip-r,Felt Slippers - Red,1,4,,15,20,http://x/r.jpg,id:44,1,Colour,Red
78,variation,,Private Scarf - S,1,,,,30,,id:51,1,Size,S
";
    assert_eq!(
        read(file),
        [
            "WooCommerce",
            "Felt Slippers | Red | $20.00 | http://x/a.jpg | 44",
            "Hat & Mittens | - | $20.00 | - | 48",
            "2 variant row, 5 draft, 6 unpriced product, 7 draft, 8 variant row, 10 variant row",
        ]
    );
    assert_refused(file.replace(",15,20,", ",15,20.001,"), "row 9, column Regular price");
}

#[test]
fn square() {
    let file = "\
Token,Item Name,Variation Name,SKU,Description,Item Type,Weight (lb),Price,Online Sale Price,Archived,Default Unit Cost,\
Current Quantity Main St
A1,Lentil soup,Cup,,Hot,Prepared food and beverage,,4.50,3.00,N,1.10,20
B1,Scone,Regular,S1,,Prepared food and beverage,0.2,3.25,,N,,8
A2,Lentil soup,Bowl,,Hot,Prepared food and beverage,,8.00,,N,2.00,20
C1,Catering,Regular,,,Other,,variable,,N,,
D1,Old muffin,Regular,,,Physical good,,2.00,,Y,,
";
    assert_eq!(
        read(file),
        [
            "Square",
            "Lentil soup | Cup | $4.50 | - | A1",
            "Scone | - | $3.25 | - | B1",
            "4 variant row, 5 unpriced product, 6 archived product"
        ]
    );
}

#[test]
fn etsy() {
    let file = "\
TITLE,DESCRIPTION,PRICE,CURRENCY_CODE,QUANTITY,TAGS,MATERIALS,IMAGE1,IMAGE2,VARIATION 1 TYPE,VARIATION 1 NAME,VARIATION 1 VALUES,SKU
Baker&#39;s spoon,\"Hand\ncarved\",18,CAD,999,\"wood,spoon\",walnut,http://x/a.jpg,http://x/b.jpg,Size,Size,\"Large,Small\",
";
    assert_eq!(read(file), ["Etsy", "Baker's spoon | - | CA$18.00 | http://x/a.jpg | -", ""]);
}

#[test]
fn google_merchant_as_a_table_and_as_xml() {
    let table = "\
id\ttitle\tlink\timage link\tprice\tsale price\titem group id\tsize\tshipping weight
T1-S\tSalt & pepper tee\thttp://x/t\thttp://x/a.jpg?w=1&h=2\t15.00 GBP\t9.00 GBP\tT1\tS\t
T1-M\tSalt & pepper tee\thttp://x/t\t\t16.00 GBP\t\tT1\tM\t
M7\tCafé mug\thttp://x/m\t\t8.00 GBP\t\t\t\t1 kg
";
    let items = [
        "Google Merchant",
        "Salt & pepper tee | S | £15.00 | http://x/a.jpg?w=1&h=2 | T1",
        "Café mug | - | £8.00 | - | M7",
    ];
    assert_eq!(read(table)[..3], items);
    assert_eq!(read(FEED)[..3], items);
    assert_refused(FEED.split_once("<g:shipping_weight>").unwrap().0, "XML");
}

#[test]
fn an_export_that_went_through_a_spreadsheet_reads_the_same_or_is_refused() {
    assert_eq!(read(&format!("{SHOPIFY},Total,,,,,,,,1000,16,491.50")), read(SHOPIFY));
    assert_refused(SHOPIFY.replace("18.50", "#N/A"), "row 2, column Variant Price");
    assert_eq!(read("ID,Type,Name,Published,Regular price\n4.0,simple,Hat,1.0,20")[1], "Hat | - | $20.00 | - | 4.0");
    assert_eq!(read("Item Name,Variation Name,Price\nPea soup,Cup,4\nPea\u{a0}soup,Bowl,8").len(), 3);
}
