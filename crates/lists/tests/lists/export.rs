use chance::Rng;
use lists::{Image, Row, Slot};
use rules::{Day, PuzzleNumber};

use crate::rows;

fn text(rng: &mut Rng) -> String {
    let pieces = ["=", "'", "+", "-", "@", "\"", ",", ";", "|", "# ", " ", "＝", "é", "1", "name", "SUM(A1)", "\\"];
    let start: String = (0..rng.below(5)).map(|_| *rng.pick(&pieces).unwrap()).collect();
    format!("{}x", start.trim_start())
}

fn row(rng: &mut Rng, line: usize) -> Row {
    let url = format!("https://example.com/{}", text(rng));
    let slots = [
        Slot::Any,
        Slot::Date(Day::from_epoch_days(20_000 + line as i32)),
        Slot::Number(PuzzleNumber::new(line as u32).unwrap()),
    ];
    let images = [None, Some(Image::Url(url.clone())), Some(Image::File(text(rng).into()))];
    let (withdrawn, unseen) = *rng.pick(&[(false, false), (true, false), (true, true)]).unwrap();
    Row {
        extras: protocol::Extras {
            clues: (0..rng.below(6)).map(|_| text(rng)).collect(),
            photos: images.iter().flatten().take(rng.below(3) as usize).cloned().collect(),
            note: (rng.below(2) == 0).then(|| text(rng)),
            link: (rng.below(2) == 0).then(|| url.clone()),
        },
        further_sources: (0..rng.below(3)).map(|_| (rng.below(2) == 0).then(|| url.clone())).collect(),
        line,
        sku: (rng.below(2) == 0).then(|| text(rng)),
        wrong_prices: (0..rng.below(3)).map(|_| u64::from(1 + rng.below(9999)).try_into().unwrap()).collect(),
        name: text(rng),
        package: (rng.below(2) == 0).then(|| text(rng)),
        price: u64::from(1 + rng.below(99_999_999)).try_into().unwrap(),
        currency: rng.pick(&["USD", "EUR", "CHF"]).unwrap().parse().unwrap(),
        image: rng.pick(&images).unwrap().clone(),
        source: rng.pick(&[None, Some(url), Some("sha256:00ff".into())]).unwrap().clone(),
        slot: *rng.pick(&slots).unwrap(),
        former_keys: (0..rng.below(3)).map(|_| text(rng)).collect(),
        withdrawn,
        unseen,
    }
}

#[test]
fn an_export_reads_back_the_same_and_holds_no_formula() {
    let mut rng = Rng::from_text("export");
    let original: Vec<Row> = (2..2000).map(|line| row(&mut rng, line)).collect();
    let mut file = Vec::new();
    lists::write_csv(&mut file, &original).unwrap();
    for (read, written) in rows(&file).iter().zip(&original) {
        assert_eq!(read, written);
    }
    assert_eq!(rows(&file).len(), original.len());
    for record in csv::Reader::from_reader(file.as_slice()).records() {
        assert!(record.unwrap().iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@', '＝'])));
    }
}

#[test]
fn an_apostrophe_that_guards_nothing_is_part_of_the_name() {
    assert_eq!(rows("name,price\n'Nduja,7")[0].name, "'Nduja");
}

#[test]
fn totals_read_back_the_same_and_a_damaged_row_is_named() {
    let totals = [protocol::DayTotals {
        date: Day::from_epoch_days(20_000),
        game: "price".into(),
        played: 30,
        distribution: [1, 2, 3, 4, 5, 6],
        first_guesses: protocol::FirstGuesses([(-12, 20), (40, 10)].into()),
    }];
    let mut file = Vec::new();
    lists::write_totals(&mut file, &totals).unwrap();
    assert!(lists::is_totals(&file) && !lists::is_totals(b"date,name,price"));
    assert_eq!(lists::read_totals(&file).unwrap(), totals);
    file.extend(b"10/5/24,price,1,0,0,0,0,0,0\n");
    assert!(lists::read_totals(&file).unwrap_err().to_string().starts_with("row 3: it is not as the export wrote it"));
}
