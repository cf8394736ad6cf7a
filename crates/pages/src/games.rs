//! The games, as the navigation, the sitemap and "play next" list them.

use crate::Site;

#[derive(PartialEq)]
pub struct Game {
    /// Also its key in the browser's history, and the name of its island, styles and preview picture.
    pub id: &'static str,
    pub path: &'static str,
    /// `None` takes the operator's title.
    name: Option<&'static str>,
    pub short_name: &'static str,
    pub pitch: &'static str,
    /// An SVG path, stroked on a 24 by 24 grid.
    pub icon: &'static str,
}

impl Game {
    pub fn name<'a>(&self, site: &'a Site) -> &'a str {
        self.name.unwrap_or(&site.title)
    }
}

pub const GAMES: [&Game; 5] = [&PRICE, &DIAL_IN, &SHOT, &SUDOKU, &DEVIL];

pub const PRICE: Game = Game {
    id: "price",
    path: "/",
    name: None,
    short_name: "Price",
    pitch: "One item a day. Six guesses at its price.",
    icon: "M3 3h8l10 10-8 8L3 11zM7.5 7.5h.01",
};

pub const DIAL_IN: Game = Game {
    id: "dial-in",
    path: "/dial-in",
    name: Some("Daily Dial-In"),
    short_name: "Dial-In",
    pitch: "Find the day's espresso recipe in six tries.",
    icon: "M5 19a9 9 0 1 1 14 0zM12 14l4-5",
};

pub const SHOT: Game = Game {
    id: "shot",
    path: "/shot",
    name: Some("Pull a Shot"),
    short_name: "Shot",
    pitch: "Hold to pour. Let go on the gram.",
    icon: "M4 10h13v4a6.5 6.5 0 0 1-13 0zM17 11h2a2.5 2.5 0 0 1 0 5h-2.5M10.5 3v4",
};

pub const SUDOKU: Game = Game {
    id: "sudoku",
    path: "/sudoku",
    name: Some("Sudoku"),
    short_name: "Sudoku",
    pitch: "A daily grid that never needs a guess.",
    icon: "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
};

pub const DEVIL: Game = Game {
    id: "devil",
    path: "/devil",
    name: Some("Daily Devil"),
    short_name: "Devil",
    pitch: "One screen, one door, and a floor that lies.",
    icon: "M4 3l4 5h8l4-5v10a8 8 0 0 1-16 0zM8.5 12.5l1.5 1M15.5 12.5l-1.5 1M10 17h4",
};
