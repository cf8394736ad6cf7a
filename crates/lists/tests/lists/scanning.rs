use std::{fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use chance::Rng;
use leaks::{Error, Found, Known};
use lists::{Image, Options};
use tempfile::TempDir;

use crate::{mutations::mutate, utf16, workbooks};

const PHOTO: &[u8] =
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and the pixels of a skillet, which go on for a line or two of base64";
const NOTHING: [u32; 0] = [];
const URL: &str = "https://shop.example/photos/81723.jpg?width=300&crop=1";

struct Site(TempDir);

impl Site {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn leaks(&self, extra: &[Known]) -> Vec<leaks::Leak> {
        match leaks::check(self.0.path(), extra) {
            Ok(()) => Vec::new(),
            Err(Error::Leaks(leaks)) => leaks,
            Err(error) => panic!("{error}"),
        }
    }

    fn report(&self) -> Vec<String> {
        self.leaks(&[]).iter().map(ToString::to_string).collect()
    }
}

fn known(number: u32, name: &str, price: &str) -> Known {
    Known {
        number,
        name: name.into(),
        package: None,
        price: price.parse().unwrap(),
        source: None,
        photos: Vec::new(),
        extras: Default::default(),
    }
}

fn bank() -> Vec<Known> {
    vec![
        Known {
            source: Some(URL.into()),
            photos: vec![leaks::digest(PHOTO)],
            ..known(1, "Cast iron skillet", "24.99")
        },
        known(2, "Mac & Cheese, Chef’s Crème, 12 oz", "6.49"),
        Known { package: Some("12 oz".into()), ..known(3, "Coffee", "8.49") },
        known(4, "Water", "1.00"),
        known(5, "Espresso", "3.50"),
        known(6, "Espresso machine", "1299.00"),
        known(7, "Coffee beans", "14.00"),
        known(8, "Beans", "1.20"),
        known(9, "北海道産の特選バター", "7.00"),
    ]
}

/// The numbers of the items that a public file with these bytes gives away.
fn leaked(bytes: impl AsRef<[u8]>) -> Vec<u32> {
    let leaks = Site::new().with("public/deep/file", bytes).leaks(&bank());
    let number = |leak: &leaks::Leak| if let Found::Item { number, .. } = leak.found { number } else { 0 };
    leaks.iter().map(number).collect()
}

#[test]
fn a_name_is_found_through_case_and_escapes() {
    for text in [
        "<p>Mac & Cheese, Chef’s Crème, 12 oz</p>",
        "MAC & CHEESE,\n    CHEF'S CRÈME, 12 OZ",
        "Mac &amp; Cheese, Chef&rsquo;s Cr&egrave;me, 12&nbsp;oz",
        "&#77;ac &#38; Cheese, Chef&#x2019;s Cr&#xE8;me, 12 oz",
        r#""Next:\nMac \u0026 Cheese, Chef\u2019s Cr\u00E8me, 12 oz""#,
        r"'\x4dac & Cheese, Chef\'s Cr\u{e8}me, 12 oz'",
        "?q=Mac%20%26%20Cheese%2C+Chef%E2%80%99s+Cr%C3%A8me%2C+12+oz",
        r"Mac%2520\u0026amp;amp; Cheese, Chef%26%2339%3Bs Cr\\u00e8me, 12 oz",
        "Mac & <b>Cheese</b>, Chef’s Crè&shy;me, <span class=size>12 oz</span>",
    ] {
        assert_eq!(leaked(text), [2], "{text}");
    }
    assert_eq!(leaked("今日は北海道産の特選バターです"), [9]);
}

#[test]
fn a_name_is_found_in_any_encoding() {
    let name = "Mac & Cheese, Chef's Crème, 12 oz";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(leaked(utf16(&format!("\u{feff}{name}"), order)), [2]);
        assert_eq!(leaked(utf16(name, order)), [2]);
    }
    assert_eq!(leaked(name.chars().map(|c| c as u8).collect::<Vec<_>>()), [2]);
    assert_eq!(leaked(format!("atob('{}')", BASE64_STANDARD.encode(name))), [2]);
    assert_eq!(leaked(b"\0asm\x01\0\0\0\xffoverflowCast iron skilletinvalid"), [1]);
}

#[test]
fn only_whole_names_count() {
    for text in ["cast iron", "broadcast iron skillet", "cast iron skillets", "Mac & Cheese", "Coffeehouse 8.49"] {
        assert_eq!(leaked(text), NOTHING, "{text}");
    }
}

#[test]
fn a_source_url_is_found() {
    for text in [
        URL,
        &URL.replace('&', "&amp;"),
        &URL.replace('/', "\\/"),
        "/proxy?u=https%3A%2F%2Fshop.example%2Fphotos%2F81723.jpg",
        "url(//shop.example/photos/81723.jpg)",
    ] {
        assert_eq!(leaked(text), [1], "{text}");
    }
    assert_eq!(leaked("https://shop.example/photos/81724.jpg https://shop.example/"), NOTHING);
}

#[test]
fn a_photo_is_found_renamed_or_embedded() {
    let encoded = BASE64_STANDARD.encode(PHOTO);
    let (start, end) = encoded.split_at(76);
    assert_eq!(leaked(PHOTO), [1]);
    assert_eq!(leaked(format!("a{{background:url(data:image/png;base64,{encoded})}}")), [1]);
    assert_eq!(leaked(format!("<image href=\"data:image/png;base64,{start}\r\n   {end}\"/>")), [1]);
    assert_eq!(leaked(&PHOTO[1..]), NOTHING);
    let original = Known { source: Some(format!("sha256:{}", leaks::digest(PHOTO))), ..known(1, "Pan", "5") };
    assert_eq!(Site::new().with("public/icon.png", PHOTO).leaks(&[original]).len(), 1);
}

#[test]
fn an_everyday_name_leaks_beside_its_price_package_or_other_items() {
    for text in
        ["Coffee: $8.49", "8,49 € for coffee", "[\"Coffee\",849]", "<td>Coffee</td><td>8.49</td>", "Coffee, 12 oz"]
    {
        assert_eq!(leaked(text), [3], "{text}");
    }
    assert_eq!(leaked("{name:\"Espresso\",price:3.5}"), [5]);
    assert_eq!(leaked("Water is $1"), [4]);
    assert_eq!(leaked("An espresso machine for 1,299.00"), [6]);
    for text in ["[\"Coffee\",\"Water\",\"Beans\"]", "<li>Coffee<li>Water<li>Beans", "try coffee water beans now"] {
        assert_eq!(leaked(text), [3, 4, 8], "{text}");
    }
}

#[test]
fn an_everyday_name_alone_does_not() {
    for text in [
        "<h1>Coffee</h1><p>Type a price, like 4.99.</p>",
        "Coffee, water.",
        "Coffee beans",
        "An espresso machine pushes water through coffee to make espresso in a cup.",
        ".water{width:100%;opacity:1}.coffee{d:path('M8 49')}",
        "Coffee 18.49",
        &format!("Coffee. {} 8.49", "Other words stand between. ".repeat(4)),
    ] {
        assert_eq!(leaked(text), NOTHING, "{text}");
    }
}

#[test]
fn an_item_list_is_stopped_even_when_its_items_are_unknown() {
    let lists = [
        b"Product;Price\nAnvil;99,50\n".to_vec(),
        br#"[{"name": "Anvil", "price": 99.5}]"#.to_vec(),
        br#"{"game-1": {"name": "Anvil", "price": "$99.50"}}"#.to_vec(),
        utf16("\u{feff}name\tprice\nAnvil\t99.50\n", u16::to_le_bytes),
        workbooks::workbook(&[("Items", workbooks::clean_sheet())]),
    ];
    for list in lists {
        let site = Site::new().with("public/data.bin", list);
        assert_eq!(site.report(), ["public/data.bin is an item list, with names and prices"]);
    }
}

#[test]
fn an_ordinary_site_passes() {
    let mut rng = Rng::from_text("noise");
    let noise: Vec<u8> = (0..100_000).map(|_| rng.below(256) as u8).collect();
    let site = Site::new()
        .with("public/index.html", "<h1>Price Check</h1><p>Pull an espresso with hot water &amp; guess 4.99.</p>")
        .with("public/app.js", "let a,name,price,b;\nfor(a=0,b=1,2,3;;)water(`${a}%`,/\\u{/);\nrun();\nstop();")
        .with("public/manifest.webmanifest", r#"{"name": "Price Check", "icons": [{"src": "icon.png"}]}"#)
        .with("public/game.wasm", [b"\0asm\x01\0\0\0watercoffeeespresso".as_slice(), &noise].concat())
        .with("public/empty", "")
        .with("bank/empty.png", "");
    assert_eq!(site.leaks(&bank()), []);
    assert_eq!(Site::new().leaks(&bank()), []);
}

#[test]
fn what_the_operator_keeps_in_bank_is_secret_even_when_half_written() {
    let site = Site::new()
        .with("bank/2027/items.csv", "name,price,image\nCast iron skillet,,pan.png\nCopper jam kettle,ask,\n")
        .with("bank/2027/pan.png", PHOTO)
        .with("bank/games.json", format!(r#"{{"game-70": {{"name": "Anvil", "price": "$9", "image": "{URL}"}}}}"#))
        .with("bank/spare.JPG", "a spare photo")
        .with("bank/~$items.xlsx", b"\xff\0")
        .with("public/a.html", format!("Copper jam kettle <img src={URL}>"))
        .with("public/cast-iron-skillet.webp", PHOTO)
        .with("public/logo.jpg", "a spare photo");
    let expected = [
        "public/a.html holds the name of item 3 of bank/2027/items.csv",
        "public/a.html holds the URL of item 70 of bank/games.json",
        "public/cast-iron-skillet.webp holds the name of item 2 of bank/2027/items.csv",
        "public/cast-iron-skillet.webp holds the photo of item 2 of bank/2027/items.csv",
        "public/logo.jpg holds the photo bank/spare.JPG",
    ];
    assert_eq!(site.report(), expected);
}

#[test]
fn a_list_that_cannot_be_read_fails_the_scan() {
    for name in ["bank/items.json", "bank/loaded-local.json"] {
        let error = leaks::check(Site::new().with(name, "[{").0.path(), &[]).unwrap_err();
        assert!(matches!(&error, Error::Unreadable { path, .. } if path.ends_with(name)), "{error}");
    }
}

#[test]
fn saving_never_forgets_an_earlier_import() {
    let site = Site::new().with("public/a", PHOTO).with("public/b", "Copper jam kettle");
    let save = |items: &[Known]| leaks::save(site.0.path(), "../local", items).unwrap();
    let saved = || fs::read(site.0.path().join("bank/loaded-..-local.json")).unwrap();
    save(&bank());
    save(&[Known { photos: vec![leaks::digest(b"another")], ..bank().remove(0) }, known(10, "Copper jam kettle", "5")]);
    let expected = [
        "public/a holds the photo of item 1 of bank/loaded-..-local.json",
        "public/b holds the name of item 10 of bank/loaded-..-local.json",
    ];
    assert_eq!(site.report(), expected);
    let before = saved();
    save(&bank());
    assert_eq!(saved(), before);
}

#[test]
fn every_demo_item_is_valid_and_guarded() {
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../demo/items.csv");
    let rows = lists::read(&demo, &Options::default()).unwrap().rows;
    assert!(rows.len() >= 160);
    let mut site = Site::new().with("demo/items.csv", fs::read(&demo).unwrap());
    for row in &rows {
        protocol::check_item(&row.name, row.package.as_deref(), row.price, row.currency).unwrap();
        let Some(Image::File(path)) = &row.image else { panic!("{} has no picture", row.name) };
        let picture = fs::read(path).unwrap();
        site = site
            .with(&format!("demo/photos/{}", path.file_name().unwrap().display()), &picture)
            .with(&format!("public/{}.png", row.line), &picture)
            .with(&format!("public/{}.txt", row.line), &row.name);
    }
    assert_eq!(site.report().len(), 2 * rows.len());
}

#[test]
fn damage_around_a_name_never_hides_it_or_panics() {
    let mut rng = Rng::from_text("damaged pages");
    let page = r#"<p a="%C3%A8 &eacute;&#x41;">Coffee ß 8.4 \u{e8}\ud83d\ude00\x41 Water €İ data:;base64,QUJD</p>"#;
    let mut site = Site::new();
    for file in 0..500 {
        let bytes = [b"Cast iron skillet is here. ".as_slice(), &mutate(&mut rng, page.as_bytes())].concat();
        site = site.with(&format!("public/{file}"), bytes);
    }
    let leaks = site.leaks(&bank());
    assert_eq!(leaks.iter().filter(|leak| matches!(leak.found, Found::Item { number: 1, .. })).count(), 500);
}
