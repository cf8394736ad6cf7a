//! What the headings that people use stand for.

use std::{fmt, str::FromStr};

use protocol::MAX_CLUES;
use rules::Sign;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Name,
    Package,
    Price,
    Currency,
    Image,
    Sku,
    Date,
    Source,
    Former,
    WrongPrices,
    Withdrawn,
    Clue1,
    Clue2,
    Clue3,
    Clue4,
    Clue5,
    Image2,
    Image3,
    Image4,
    Image5,
    Image6,
    Note,
    Link,
    FurtherSources,
}

/// How strongly a heading claims its field. An earlier one wins, and two equal ones are a question for the operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// By the operator, or by the layout of a shop.
    Chosen,
    Own,
    Usual,
    Synonym,
    /// It says price, but is what the shop pays.
    Supplier,
    /// A word that may well mean something else.
    Loose,
}

/// Each field's headings, without their spaces, in the ranks `Own`, `Usual`, `Synonym` and `Loose`.
const HEADINGS: [(Field, [&str; 4]); 24] = [
    (
        Field::Name,
        [
            "name",
            "",
            "itemname productname product title producttitle nom nombre nome naam produit producto produkt \
             produto produktname artikelname artikelbezeichnung titel nomduproduit titre nombredelproducto título nomedoproduto 商品名 品名 名前 名称",
            "item items products description itemdescription productdescription article artikel bezeichnung \
             beschreibung désignation libellé artículo descripción artigo descrição 商品",
        ],
    ),
    (
        Field::Package,
        [
            "package",
            "",
            "packagelabel packagesize packaging pack packsize size packung größe inhalt conditionnement \
             contenance envase tamaño embalagem tamanho 内容量 容量",
            "quantity qty unit weight menge einheit gewicht quantité poids cantidad quantidade 数量",
        ],
    ),
    (
        Field::Price,
        [
            "price",
            "regularprice prices preis prix precio prezzo prijs preço preco 価格 値段",
            "itemprice productprice retailprice retail saleprice sellingprice shelfprice unitprice priceeach listprice \
             verkaufspreis vk vkbrutto prixdevente prixttc preciodeventa pvp preçodevenda 販売価格 税込価格",
            "cost amount value msrp rrp answer betrag montant importe valor 金額",
        ],
    ),
    (
        Field::Currency,
        ["currency", "", "currencycode pricecurrency curr ccy währung devise moneda valuta moeda 通貨", ""],
    ),
    (
        Field::Image,
        [
            "image",
            "",
            "photo picture img pic images photos imageurl photourl pictureurl imgurl imagelink photolink imagefile \
             photofile imagepath photopath imagesrc imageurls foto bild imagen imagem 画像 写真 商品画像",
            "image1 photo1 bild1 foto1 file filename thumbnail",
        ],
    ),
    (Field::Sku, ["sku", "", "artikelnummer artnr référence referencia referência 商品コード 品番", ""]),
    (
        Field::Date,
        [
            "date",
            "",
            "gamedate puzzledate playdate publishdate scheduleddate scheduled datum fecha 日付",
            "day when data",
        ],
    ),
    (Field::Source, ["source", "", "", ""]),
    (Field::Former, ["former", "", "", ""]),
    (Field::WrongPrices, ["mistaken", "", "", ""]),
    (Field::Withdrawn, ["withdrawn", "", "", ""]),
    (Field::Clue1, ["clue1", "clue", "hint1 hinweis1 pista1 dica1 indice1 ヒント1", ""]),
    (Field::Clue2, ["clue2", "", "hint2 hinweis2 pista2 dica2 indice2 ヒント2", ""]),
    (Field::Clue3, ["clue3", "", "hint3 hinweis3 pista3 dica3 indice3 ヒント3", ""]),
    (Field::Clue4, ["clue4", "", "hint4 hinweis4 pista4 dica4 indice4 ヒント4", ""]),
    (Field::Clue5, ["clue5", "", "hint5 hinweis5 pista5 dica5 indice5 ヒント5", ""]),
    (Field::Image2, ["image2", "", "photo2 foto2 bild2 imagen2 imagem2 画像2", ""]),
    (Field::Image3, ["image3", "", "photo3 foto3 bild3 imagen3 imagem3 画像3", ""]),
    (Field::Image4, ["image4", "", "photo4 foto4 bild4 imagen4 imagem4 画像4", ""]),
    (Field::Image5, ["image5", "", "photo5 foto5 bild5 imagen5 imagem5 画像5", ""]),
    (Field::Image6, ["image6", "", "photo6 foto6 bild6 imagen6 imagem6 画像6", ""]),
    (Field::Note, ["note", "", "", ""]),
    (Field::Link, ["link", "url producturl", "", ""]),
    (Field::FurtherSources, ["furthersources", "", "", ""]),
];

const PRICE_WORDS: [&str; 8] = ["price", "preis", "prix", "precio", "prezzo", "prijs", "preço", "価格"];
const SUPPLIER_WORDS: [&str; 14] = [
    "cost",
    "wholesale",
    "purchase",
    "buy",
    "supplier",
    "vendor",
    "trade",
    "einkauf",
    "achat",
    "compra",
    "coût",
    "custo",
    "仕入",
    "原価",
];
/// Longer text is a title or a note.
const MAX_HEADING_BYTES: usize = 60;

#[derive(Clone, Copy)]
pub(crate) struct Meaning {
    pub field: Field,
    pub rank: Rank,
    /// A heading such as "Final price" keeps a weaker one from winning, but is itself taken only when it is chosen.
    pub is_sure: bool,
}

/// What a heading stands for, whatever its case, spacing, currency or remark in brackets.
pub(crate) fn meaning(heading: &str) -> Option<Meaning> {
    if heading.len() > MAX_HEADING_BYTES {
        return None;
    }
    let label = heading.split(['(', '[']).next().unwrap_or_default();
    let plain =
        key(&words(label).filter(|word| Sign::beside_price(word).is_none() && *word != "in").collect::<String>());
    let known = HEADINGS.iter().find_map(|(field, groups)| {
        let mut ranked = groups.iter().zip([Rank::Own, Rank::Usual, Rank::Synonym, Rank::Loose]);
        let (_, rank) = ranked.find(|(group, _)| group.split_whitespace().any(|known| known == plain))?;
        Some(Meaning { field: *field, rank, is_sure: *field != Field::Price || !counts_cents(heading) })
    });
    let says = |words: &[&str]| words.iter().any(|word| plain.contains(word));
    let rank = if says(&SUPPLIER_WORDS) { Rank::Supplier } else { Rank::Synonym };
    known.or(says(&PRICE_WORDS).then_some(Meaning { field: Field::Price, rank, is_sure: false }))
}

/// Whether a heading says that its amounts are hundredths, as `Price (cents)` does.
pub(crate) fn counts_cents(heading: &str) -> bool {
    words(&heading.to_lowercase()).any(|word| matches!(word, "cents" | "cent" | "pence" | "p" | "¢"))
}

/// The letters and digits of a heading, in lower case.
pub(crate) fn key(heading: &str) -> String {
    heading.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "_-,.:/()[]（）".contains(c))
}

impl Field {
    pub const CLUES: [Self; MAX_CLUES] = [Self::Clue1, Self::Clue2, Self::Clue3, Self::Clue4, Self::Clue5];
    pub const FURTHER_IMAGES: [Self; MAX_CLUES] =
        [Self::Image2, Self::Image3, Self::Image4, Self::Image5, Self::Image6];

    pub fn all() -> impl Iterator<Item = Self> {
        HEADINGS.iter().map(|(field, _)| *field)
    }
}

/// The field's own heading.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let own = HEADINGS.iter().find(|(field, _)| field == self).map_or("", |(_, [own, ..])| own);
        let (word, number) = own.split_at(own.trim_end_matches(char::is_numeric).len());
        f.pad(format!("{word} {number}").trim_end())
    }
}

impl FromStr for Field {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        meaning(text).filter(|meaning| meaning.is_sure).map(|meaning| meaning.field).ok_or_else(|| {
            format!("the fields are {}", Self::all().map(|field| field.to_string()).collect::<Vec<_>>().join(", "))
        })
    }
}
