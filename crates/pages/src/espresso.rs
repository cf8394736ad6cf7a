//! Daily Dial-In and Pull a Shot. Each is one page for both of its modes, so that one visit keeps both offline.

use askama::Template;

use crate::{
    Page, Site,
    games::{DIAL_IN, SHOT},
};

#[derive(Template)]
#[template(path = "dial-in.html")]
struct DialIn<'a> {
    page: Page<'a>,
    dials: [Dial; 3],
}

struct Dial {
    id: &'static str,
    label: &'static str,
    unit: &'static str,
    range: std::ops::RangeInclusive<u8>,
    start: u8,
}

#[derive(Template)]
#[template(path = "shot.html")]
struct Shot<'a> {
    page: Page<'a>,
}

pub fn dial_in(site: &Site) -> askama::Result<String> {
    use dial_in::Field::{Dose, Time, Yield};
    let dials = [
        Dial { id: "dose", label: "Dose", unit: "g", range: Dose.guesses(), start: 18 },
        Dial { id: "yield", label: "Yield", unit: "g", range: Yield.guesses(), start: 36 },
        Dial { id: "time", label: "Time", unit: "s", range: Time.guesses(), start: 28 },
    ];
    let (needs, first_call) = (&["dial-in_bg.wasm"], Some("/api/dial-in"));
    DialIn { page: Page { needs, first_call, waits_for_needs: false, ..Page::of(site, &DIAL_IN) }, dials }.render()
}

pub fn shot(site: &Site) -> askama::Result<String> {
    Shot { page: Page { needs: &["shot_bg.wasm"], ..Page::of(site, &SHOT) } }.render()
}
