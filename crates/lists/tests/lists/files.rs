use std::fs;

use lists::{DateOrder, Image, MAX_BYTES, MAX_ROWS, Options, Row, Slot};
use rules::{Currency, DecimalMark, PuzzleNumber};

use crate::{assert_refused, cents, items, refusal, rows, utf16};

pub const CLEAN: &str =
    "name,package,price,date\nCrème fraîche,8 oz,4.99,2027-01-05\n\"Sofa, red\",,1299.00,2027-01-13\n";

fn prices(cells: &str) -> String {
    cells.split('|').fold("name;price".to_owned(), |file, price| format!("{file}\nRice;{price}"))
}

fn dates(cells: &str) -> String {
    cells.split('|').fold("name;price;date".to_owned(), |file, date| format!("{file}\nRice;1;{date}"))
}

fn day(text: &str) -> Slot {
    Slot::Date(text.parse().unwrap())
}

#[test]
fn a_clean_list_gives_its_values() {
    let expected = Row {
        line: 2,
        name: "Crème fraîche".into(),
        package: Some("8 oz".into()),
        sku: None,
        price: "4.99".parse().unwrap(),
        currency: Currency::USD,
        image: None,
        source: None,
        slot: day("2027-01-05"),
        former_keys: Vec::new(),
        wrong_prices: Vec::new(),
        withdrawn: false,
        unseen: false,
        extras: Default::default(),
        further_sources: Vec::new(),
    };
    assert_eq!(rows(CLEAN)[0], expected);
    assert_eq!(cents(CLEAN), [499, 129_900]);
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let variants = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('è', "e\u{300}"),
        format!("Products,Price list\n{CLEAN}"),
        CLEAN.replace('\n', "\n\n,,,\n"),
        CLEAN.replace("5\n", "5,\n"),
        CLEAN.replace("Crème fraîche", "\" Crème\n fraîche \""),
        CLEAN.replace("5\n", "5\n# winter\nname,package,price,date\n,,,2027-01-06\n"),
        format!("[Draft] prices; January\nBy name, then price\n\n{CLEAN}Total,,1303.99,\n"),
        format!("{CLEAN}Total,,,\n"),
        "sep=;\nDatum;Preis;Artikel;Menge\n5.1.2027;4,99;Crème fraîche;8 oz\n13.1.2027;1.299;Sofa, red;\n".into(),
        "Product Name\tCost\tPRICE (USD)\tSize\tgame_date\tSource\nCrème fraîche\t1\t$4.99\t8 oz\t1/5/27\tShop\n\
         Sofa, red\t2\t$1,299\t\t1/13/27\t\n"
            .into(),
        r#"{"items": [{"name": "Crème fraîche", "package": "8 oz", "price": 4.99, "date": "2027-01-05", "tags": [1]},
            {"Date": "2027-01-13T00:00:00Z", "Price": "1,299.00", "Name": "Sofa, red", "package": null}]}"#
            .into(),
    ];
    for variant in variants {
        assert_eq!(items(&variant), items(CLEAN), "{variant}");
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(items(utf16(&format!("\u{feff}{CLEAN}"), order)), items(CLEAN));
    }
}

#[test]
fn the_original_games_format_numbers_its_puzzles() {
    let game = r#"{"name": "Rice, 5 lb", "price": "$6.49", "image": "https://example.com/rice.jpg"}"#;
    let read = rows(format!(r#"{{"game-10": {game}, "game-2": {game}}}"#));
    let numbers = [10, 2].map(|number| Slot::Number(PuzzleNumber::new(number).unwrap()));
    assert_eq!([read[0].slot, read[1].slot], numbers);
    assert_eq!(read[0].image, Some(Image::Url("https://example.com/rice.jpg".into())));
    assert_refused(format!(r#"{{"game-2": {game}, "game-2": {game}}}"#), "row 2, column date: row 1 is for the same");
    assert_refused(format!(r#"{{"game-0": {game}}}"#), "\"game-0\" is not a real date");
    assert_refused(format!(r#"[{game}, 7]"#), "row 2: \"7\" is not an item");
    assert_refused(r#"[{"name": "Rice", "price": 1, "price": 2}]"#, "it has \"price\" twice");
}

#[test]
fn a_file_has_one_decimal_mark() {
    assert_eq!(cents(prices("1,299|4.99|7")), [129_900, 499, 700]);
    assert_eq!(cents(prices("1.299|4,99|1 299,5")), [129_900, 499, 129_950]);
    assert_eq!(cents(prices("$1,299|$5")), [129_900, 500]);
    assert_eq!(cents(prices("5.9900|5.9900000000000002|2.15075E+03")), [599, 599, 215_075]);
    assert_eq!(
        refusal(prices("4,99|1,299|5,49|6.49")),
        "row 3, column price: \"1,299\" does not fit this file, whose decimal mark is the comma\n\
         row 5, column price: \"6.49\" does not fit this file, whose decimal mark is the comma"
    );
    assert_refused(prices("$4,99|$1,299"), "decimal mark is the comma");
    assert_refused(prices("1,299|5"), "--decimal");
    assert_refused(prices("1.299|5"), "--decimal");
    let read = |mark| lists::parse(prices("1,299").as_bytes(), &Options { decimal: Some(mark), ..Options::default() });
    assert_eq!(read(DecimalMark::Point).unwrap().rows[0].price.get(), 129_900);
    assert!(read(DecimalMark::Comma).is_err());
}

#[test]
fn json_numbers_are_exact() {
    let list = |price: &str| format!(r#"{{"name": "Rice", "price": {price}}}"#);
    let expected: Vec<u64> = (1..3000).chain(99_999_000..=99_999_999).collect();
    let all: Vec<_> = expected.iter().map(|cents| list(&format!("{}.{:02}", cents / 100, cents % 100))).collect();
    assert_eq!(cents(format!("[{}]", all.join(","))), expected);
    for (price, cause) in [("1.299", "two decimals"), ("-4", "lowest"), ("1e10", "highest"), ("1e999", "highest")] {
        assert_refused(format!("[{}]", list(price)), cause);
    }
}

#[test]
fn dates_read_in_their_everyday_spellings() {
    let spellings = "2027/2/1|20270201|1 Feb 2027|01-FEB-27|Monday, February 1st, 2027|01.02.2027|2027-02-01 00:00:00|\
        2027-02-01T09:30:00+01:00|2027年2月1日";
    for spelling in spellings.split('|') {
        assert_eq!(rows(dates(spelling))[0].slot, day("2027-02-01"), "{spelling}");
    }
    for wrong in ["2027-02-30", "Feb 1", "1/2", "soon", "1/2/202"] {
        assert_refused(dates(wrong), "is not a real date");
    }
}

#[test]
fn a_file_has_one_date_order() {
    assert_eq!(rows(dates("01/02/2027|13/02/2027"))[0].slot, day("2027-02-01"));
    assert_eq!(rows(dates("01/02/2027|02/13/2027"))[0].slot, day("2027-01-02"));
    assert_refused(dates("01/02/2027|2027-02-13"), "--dates");
    assert_refused(dates("13/01/2027|14/01/2027|01/15/2027"), "row 4, column date: \"01/15/2027\" does not fit");
    let options = Options { dates: Some(DateOrder::MonthFirst), ..Options::default() };
    assert_eq!(lists::parse(dates("01/02/2027").as_bytes(), &options).unwrap().rows[0].slot, day("2027-01-02"));
}

#[test]
fn the_currency_is_read_wherever_it_stands() {
    let codes = |file: &str| rows(file).iter().map(|row| row.currency.to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(codes(&prices("4,99 €|5")), "EUR EUR");
    assert_eq!(codes(&prices("£4.99|$5|CHF 6")), "GBP USD CHF");
    assert_eq!(codes("name,Price in €\nRice,5"), "EUR");
    assert_eq!(codes("name,price,currency\nRice,$5,cad\nOats,5 kr,SEK\nRye,5,£"), "CAD SEK GBP");
    assert_refused("name,price,currency\nRice,$5,EUR", "both as EUR and as another");
    assert_eq!(codes("name,price,currency\nRice,500,JPY"), "JPY");
    assert_refused("name,price,currency\nRice,500,YEP", "column currency: \"YEP\" is not the code");
    assert_refused(prices("5 kr"), "a sign that several currencies share");
    assert_refused(prices("£4|€5|6"), "row 4, column price: \"6\" has no currency");
}

#[test]
fn every_fault_is_reported_at_once() {
    let file = "Title\n\nItem,Price,Date\n\"Two\nlines\",free,2027-01-01\n\n,2.00,2027-01-01\nBell\u{7},\u{1b}[2J,\n";
    assert_eq!(
        refusal(file).lines().collect::<Vec<_>>(),
        [
            "row 4, column Price: \"free\" is not a price like 4.99 or $1,299.00",
            "row 6, column Item: it is empty, and every item needs one",
            "row 6, column Date: row 4 is for the same day, and a day has one item",
            "row 7, column Price: \"\\u{1b}[2J\" is not a price like 4.99 or $1,299.00",
            "row 7, column Item: the text holds a control character",
        ]
    );
}

#[test]
fn what_would_be_misread_is_refused() {
    assert_refused("name,price\nRice,5,99", "row 2: it has 3 cells and the header 2");
    assert_refused("name,price,package\nSofa,1,299,", "row 2: it has 4 cells");
    assert_refused("name,price,notes\nRice,5,\"12 in\nOats,6,\n", "row 2: a quote opens here");
    assert_refused("name,price,Price\nRice,5,6", "could both be the price");
    assert_refused("Item,Description,Price\n1041,Rice,6", "could both be the name");
    assert_refused("name,price (cents)\nRice,599", "counts cents");
    assert_refused(b"name,price\nCr\xe8me,5", "line 2 is not UTF-8");
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as a plain .xlsx");
    assert_refused("", "the file is empty");
}

#[test]
fn repeats_and_telling_names_are_left_for_the_import_to_judge() {
    assert_eq!(cents("name,price\nRice,5\nRice,6\n$25 gift card,25\nTotal,4"), [500, 600, 2500, 400]);
}

#[test]
fn photos_are_found_beside_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let (list, photo) = (folder.path().join("items.csv"), folder.path().join("photos/rice.png"));
    fs::create_dir(photo.parent().unwrap()).unwrap();
    fs::write(&photo, "rice").unwrap();
    let read = |images: &str| {
        fs::write(&list, format!("name,price,photo\n{images}")).unwrap();
        lists::read(&list, &Options::default())
    };
    for row in read("Rice,5,photos/rice.png\nRice,5,photos\\rice.png\nRice,5,photos/rice.png | back.png").unwrap().rows
    {
        assert_eq!(row.image, Some(Image::File(photo.clone())));
    }
    let problems = read("Oats,5,oats.png\nRye,5,photos\nCorn,5,ftp://example.com/a.png\nSalt,x,").unwrap_err();
    assert_eq!(problems.0.iter().map(|problem| problem.row.unwrap()).collect::<Vec<_>>(), [2, 3, 4, 5]);
    assert!(problems.to_string().starts_with("row 2, column photo: \"oats.png\" is not a file"));
}

#[test]
fn sizes_have_limits() {
    let list = |count| format!("name,price\n{}", "a,1\n".repeat(count));
    assert_eq!(rows(list(MAX_ROWS)).len(), MAX_ROWS);
    assert_refused(list(MAX_ROWS + 1), "more than 50000 rows");
    assert_refused(format!("[{}{{}}]", "{},".repeat(MAX_ROWS)), "more than 50000 rows");
    assert_refused(vec![b' '; MAX_BYTES + 1], "more than 32 MB");
    assert_refused(",".repeat(2 << 20), "row 1 is longer than 1 MB");
}

#[test]
fn an_unquoted_comma_never_cuts_a_price() {
    for file in [
        "name,price,size\nCorner sofa,$1,299.00\nDesk lamp,$19.99,small",
        "name,price,cost\nCorner sofa,1,299.00\nDesk lamp,19.99,11.00",
        "name,price,stock\nCorner sofa,$1,299\nDesk lamp,$19.99,12",
        "name,price,size,image\nCorner sofa,1,299,large",
        "name,price,size\nTea,4,99 €",
    ] {
        assert_refused(file, "row 2: its price and the next cell read as one amount: put quotes");
    }
    assert_eq!(cents("name,price,stock\nApron,42,120\nMug,9.50,7"), [4200, 950]);
    assert_eq!(cents("name,price,size\nRice,4,500 g\nShoes,45,42"), [400, 4500]);
}

#[test]
fn a_stated_currency_is_never_replaced_by_dollars() {
    for heading in ["Price (JPY)", "Price KRW", "price_clp", "Price (円)", "Price（円）"] {
        assert_eq!(cents(format!("name,{heading}\nRice,150")), [150], "{heading}");
    }
    for file in [
        "name,Price (Rs.)\nPan,499",
        "name,price\nTea,£4\nJam,5 kr",
        "name,price\nTea,\"¥1,280\"",
        "name,price\nPan,Rs. 499",
    ] {
        assert_refused(file, "several currencies share");
    }
    assert_eq!(cents("name,price\nRice,150円"), [150]);
    for file in [
        "name,price,units\nJam,6.50,€\nCheese,21.00,€/kg",
        "All prices in EUR\nname,price\nJam,6.50",
        "name,price\nJam,6.50\nPrices are in euros",
        "name,price,Cost (€)\nJam,6.50,2",
        r#"{"currency": "EUR", "items": [{"name": "Jam", "price": 6.5}]}"#,
    ] {
        assert_refused(file, "say which it is with --currency EUR");
    }
    assert_refused("name,price\nTea,C$4\nJam,$5", "could be in USD or CAD");
    assert_eq!(rows("name,Price in ₽\nPan,499")[0].currency.to_string(), "RUB");
    assert_refused("Prices in CAD\nname,price\nJam,$6.50", "--currency CAD");
    for file in [
        "name,Price (all sizes),unit\n€10 voucher,9,CUP",
        "TOP SELLERS\nname,price,note\nTea,$5,Ships to the UK for just £4",
    ] {
        assert_eq!(rows(file)[0].currency, Currency::USD, "{file}");
    }
}

#[test]
fn a_chosen_currency_settles_what_the_file_leaves_open_and_overrules_nothing() {
    let read = |file: &str, code: &str| {
        let choices = lists::Choices { currency: code.parse().ok(), ..lists::Choices::default() };
        let read = lists::parse(file.as_bytes(), &Options { choices, ..Options::default() });
        read.map_or_else(|problems| problems.to_string(), |reading| reading.rows[0].currency.to_string())
    };
    for (file, code) in
        [("name,price,units\nJam,6,€", "EUR"), ("name,price\nJam,$6", "CAD"), ("name,price\nJam,6 kr", "SEK")]
    {
        assert_eq!(read(file, code), code);
    }
    assert!(read("name,price\nJam,£6", "EUR").contains("is in GBP, and --currency says EUR"));
    assert!(read("name,price\nJam,$6", "EUR").contains("has a sign that EUR, the --currency, does not use"));
}

#[test]
fn section_headings_are_skipped_and_counted() {
    let read =
        crate::reading("Product name,Pack size,Price\nGRAINS,,\nPearl barley,1 kg,3.20\nSpices\nSumac,100 g,4.10");
    assert_eq!(read.rows.len(), 2);
    assert_eq!(
        read.skipped.iter().map(|row| (row.line, row.why)).collect::<Vec<_>>(),
        [2, 4].map(|line| (line, lists::Skip::Section))
    );
    for item in ["Rice;4.99", "Rice,1 kg,"] {
        assert_refused(format!("name,size,price\n{item}\nOats,,2"), "row 2, column price: it is empty");
    }
}

#[test]
fn the_first_of_several_links_is_the_photo() {
    let first = "https://example.com/w_80,h_80/my pic.jpg";
    for separator in [", ", ",", "|", " ; ", " ", "\n"] {
        let file = format!("name,price,images\nRice,5,\"{first}{separator}https://example.com/b.jpg\"");
        assert_eq!(rows(file)[0].image, Some(Image::Url(first.into())), "{separator:?}");
    }
    let json = format!(r#"[{{"name": "Rice", "price": 5, "images": ["{first}", "https://example.com/b.jpg"]}}]"#);
    assert_eq!(rows(json)[0].image, Some(Image::Url(first.into())));
}

#[test]
fn a_long_report_shows_each_kind_of_fault_and_counts_the_rest() {
    let bad: String = (0..49_000).map(|number| format!("Rice,ask {number}\n")).collect();
    let problems = lists::parse(format!("name,price\n{bad}Oats,0").as_bytes(), &Options::default()).unwrap_err();
    let report = problems.to_string();
    assert_eq!(
        report.lines().skip(5).collect::<Vec<_>>(),
        [
            "row 49002, column price: \"0\" is below the lowest price, 0.01",
            "and 48995 more like row 2, from row 7 to row 49001"
        ]
    );
    assert_eq!(format!("{problems:#}").lines().count(), 49_001);
}
