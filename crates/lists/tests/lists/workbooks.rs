use std::io::{Cursor, Write};

use lists::{MAX_BYTES, Options};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{assert_refused, cents, files::CLEAN, items, rows};

const DATE: u8 = 1;
const EUROS: u8 = 2;
const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00\ [$€-407]"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;

fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn number(number: &str, style: u8) -> String {
    format!(r#"<c s="{style}"><v>{number}</v></c>"#)
}

fn row(cells: &[String]) -> String {
    format!("<row>{}</row>", cells.concat())
}

fn priced(price: String) -> String {
    row(&["name", "price"].map(text)) + &row(&[text("Rice"), price])
}

pub fn clean_sheet() -> String {
    let shared = r#"<c t="s"><v>0</v></c>"#.to_owned();
    let formula = "<c><f>433*3</f><v>1299</v></c>".to_owned();
    row(&[text("January")])
        + &row(&["Name", "Package", "Price", "Date"].map(text))
        + &row(&[shared, text("8 oz"), number("4.9900000000000002", 0), number("46392", DATE)])
        + &row(&[text("Sofa, red"), "<c/>".into(), formula, number("46400.5", DATE)])
        + r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#
}

/// The files in a workbook of these named sheets. One called Hidden is.
pub fn parts(sheets: &[(&str, String)]) -> Vec<(String, Vec<u8>)> {
    let link = |id: &str, kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut entries, mut links) = (Vec::new(), String::new(), String::new());
    for (name, rows) in sheets {
        let state = if *name == "Hidden" { "hidden" } else { "visible" };
        entries += &format!(r#"<sheet name="{name}" state="{state}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        parts.push((
            format!("xl/worksheets/{name}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = link("book", "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{entries}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml".into(), "<sst><si><t>Crème fraîche</t></si></sst>".into()),
        ("xl/styles.xml".into(), STYLES.into()),
    ]);
    parts.into_iter().map(|(name, xml)| (name, xml.into_bytes())).collect()
}

pub fn zipped(parts: &[(String, Vec<u8>)], method: zip::CompressionMethod) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    zipped(&parts(sheets), zip::CompressionMethod::Deflated)
}

#[test]
fn a_workbook_reads_as_the_clean_list() {
    let file = workbook(&[("Notes", row(&[text("Hello")])), ("Items", clean_sheet()), ("Hidden", clean_sheet())]);
    assert_eq!(items(&file), items(CLEAN));
    assert_eq!(rows(&file)[0].line, 3);
}

#[test]
fn several_lists_need_a_choice() {
    let file = workbook(&[("Old", priced(number("1", 0))), ("New", priced(number("2", 0)))]);
    assert_refused(&file, "(\"Old\", \"New\"): choose one with --sheet");
    let read = |sheet: &str| lists::parse(&file, &Options { sheet: Some(sheet.into()), ..Options::default() });
    assert_eq!(read("new").unwrap().rows[0].price.get(), 200);
    assert_eq!(read("Next").unwrap_err().to_string(), "there is no sheet called \"Next\", only \"Old\", \"New\"");
}

#[test]
fn a_price_cell_is_read_exactly_or_refused() {
    let file = |price| workbook(&[("Items", priced(price))]);
    assert_eq!(cents(file(number("1.1499999999999999", 0))), [115]);
    assert_eq!(rows(file(number("5", EUROS)))[0].currency.to_string(), "EUR");
    assert_refused(file(number("5.3892", 0)), "more than two decimals");
    assert_refused(file(number("46392", DATE)), "\"2027-01-05\" is a date, not a price");
    assert_refused(file(r#"<c t="e"><v>#N/A</v></c>"#.into()), "row 2, column price: it holds the error #N/A");
}

#[test]
fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let bomb = workbook(&[("Items", " ".repeat(MAX_BYTES))]);
    assert!(bomb.len() < 100_000);
    assert_refused(bomb, "more than 32 MB");

    let mut echo = parts(&[("Items", row(&[r#"<c t="s"><v>0</v></c>"#.repeat(400)]))]);
    echo[4].1 = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(100_000)).into_bytes();
    assert_refused(zipped(&echo, zip::CompressionMethod::Stored), "more than 32 MB");
}
