//! How the puzzles have played, for `rollover stats` and the editors' page.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io,
};

use protocol::{DayTotals, Puzzle};
use rules::{Cents, Currency, Day, Schedule};
use serde::Serialize;

/// The game whose totals belong to the bank's puzzles.
const GAME: &str = "price";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// The finished games of each day, by game.
    pub players: BTreeMap<Day, BTreeMap<String, u32>>,
    /// The hardest first: by the share of games won, and then by the guesses that a win took.
    pub puzzles: Vec<Played>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    pub date: Day,
    pub number: u32,
    pub name: String,
    pub played: u64,
    pub win_rate: f64,
    /// Of the games that were won.
    pub mean_guesses: Option<f64>,
    pub price: Cents,
    pub currency: Currency,
    /// The middle first guess.
    pub thought: Option<Cents>,
}

impl Figures {
    pub fn new(bank: &[Puzzle], totals: &[DayTotals], schedule: Schedule) -> Self {
        let days: HashMap<_, _> =
            bank.iter().filter(|puzzle| !puzzle.withdrawn).map(|puzzle| (puzzle.date, puzzle)).collect();
        let (mut players, mut puzzles) = (BTreeMap::<_, BTreeMap<_, _>>::new(), Vec::new());
        for day in totals.iter().filter(|day| day.played > 0) {
            players.entry(day.date).or_default().insert(day.game.clone(), day.played);
            puzzles
                .extend(days.get(&day.date).filter(|_| day.game == GAME).map(|puzzle| played(puzzle, day, schedule)));
        }
        let guesses = |puzzle: &Played| puzzle.mean_guesses.unwrap_or_default();
        puzzles.sort_by(|one, other| {
            one.win_rate.total_cmp(&other.win_rate).then(guesses(other).total_cmp(&guesses(one)))
        });
        Self { players, puzzles }
    }

    /// One row a day, with its players in each game and its puzzle's figures.
    pub fn write_csv(&self, writer: impl io::Write) -> io::Result<()> {
        const OF_PUZZLE: [&str; 7] =
            ["puzzle", "name", "win rate", "mean guesses", "price", "typical first guess", "currency"];
        let games: BTreeSet<_> = self.players.values().flat_map(BTreeMap::keys).collect();
        let puzzles: HashMap<_, _> = self.puzzles.iter().map(|puzzle| (puzzle.date, puzzle)).collect();
        let header = ["date".to_owned()].into_iter().chain(games.iter().map(|game| format!("{game} players")));
        let row = |(date, players): (&Day, &BTreeMap<String, u32>)| {
            let counts = games.iter().map(|game| players.get(*game).unwrap_or(&0).to_string());
            let cells = puzzles.get(date).map(|puzzle| puzzle.cells()).unwrap_or_default();
            [date.to_string()].into_iter().chain(counts).chain(cells).collect()
        };
        let header = header.chain(OF_PUZZLE.map(String::from)).collect();
        lists::write_table(writer, [header].into_iter().chain(self.players.iter().map(row)))
    }
}

impl Played {
    fn cells(&self) -> [String; 7] {
        let amount = |cents: Cents| cents.with_decimals(self.currency.decimals());
        [
            self.number.to_string(),
            self.name.clone(),
            format!("{:.3}", self.win_rate),
            self.mean_guesses.map(|mean| format!("{mean:.2}")).unwrap_or_default(),
            amount(self.price),
            self.thought.map(amount).unwrap_or_default(),
            self.currency.to_string(),
        ]
    }
}

fn played(puzzle: &Puzzle, totals: &DayTotals, schedule: Schedule) -> Played {
    let wins = totals.distribution.map(f64::from);
    let won: f64 = wins.iter().sum();
    let guesses: f64 = wins.iter().zip(1_u8..).map(|(count, guesses)| count * f64::from(guesses)).sum();
    Played {
        date: puzzle.date,
        number: schedule.number_of(puzzle.date).map_or(0, |number| number.get()),
        name: puzzle.name.clone(),
        played: totals.played.into(),
        win_rate: won / f64::from(totals.played),
        mean_guesses: (won > 0.0).then(|| guesses / won),
        price: puzzle.price_cents,
        currency: puzzle.currency,
        thought: totals.first_guesses.typical(puzzle.price_cents),
    }
}
