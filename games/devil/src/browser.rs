//! What the page calls. It only converts; `games/devil/web/engine.js` is the other half.

use rules::Day;
use wasm_bindgen::prelude::*;

use crate::{Ending, Input, Level, SCHEDULE, Score, Steer, Tape, World, geometry::Rect, tuning::*};

/// One life on the level of a day, counted from 1970.
#[wasm_bindgen]
pub struct Life {
    world: World,
    tape: Tape,
}

#[wasm_bindgen]
impl Life {
    #[wasm_bindgen(constructor)]
    pub fn new(day: i32) -> Self {
        Self { world: World::new(&Level::of(Day::from_epoch_days(day))), tape: Tape::default() }
    }

    /// Plays a tick. Answers 0 while the life goes on, 1 for a death, 2 for a clear and 3 when time is up.
    pub fn step(&mut self, steer: i32, jump: bool) -> u8 {
        let steer = match steer {
            ..0 => Steer::Left,
            0 => Steer::Neutral,
            1.. => Steer::Right,
        };
        let input = Input { steer, jump };
        self.tape.record(input);
        match self.world.step(input) {
            Some(Ending::Died(_)) => 1,
            Some(Ending::Cleared) => 2,
            None if self.tape.is_full() => 3,
            None => 0,
        }
    }

    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    pub fn tape(&self) -> String {
        self.tape.to_string()
    }

    /// `[x, y, section, cause]`, or nothing while alive.
    pub fn death(&self) -> Vec<i32> {
        match self.world.ending() {
            Some(Ending::Died(at)) => vec![at.x.into(), at.y.into(), at.section() as i32, at.cause as i32],
            _ => Vec::new(),
        }
    }

    /// The player's box, then `[vx, vy, grounded, took off, reversed]`, with speeds in pixels a second.
    pub fn player(&self) -> Vec<i32> {
        let player = &self.world.player;
        let speeds = [player.vx, player.vy].map(|speed| speed / px_per_second(1));
        let flags = [player.grounded, player.took_off, player.reversed].map(i32::from);
        pixels(player.body).into_iter().chain(speeds).chain(flags).collect()
    }

    /// The door's box, then whether it is hopping.
    pub fn door(&self) -> Vec<i32> {
        pixels(self.world.door.rect()).into_iter().chain([self.world.door.is_hopping().into()]).collect()
    }

    /// A box for each pit.
    pub fn pits(&self) -> Vec<i32> {
        let pits = self.world.sections.iter().filter_map(|section| section.trap.pit());
        pits.flat_map(|pit| pixels(pit.between(FLOOR, SCREEN_BOTTOM))).collect()
    }

    /// For each part of each trap, its box and then `[shape, age]`.
    pub fn parts(&self) -> Vec<i32> {
        let mut numbers = Vec::new();
        for section in &self.world.sections {
            for part in section.parts().into_iter().flatten() {
                numbers.extend(pixels(part.rect));
                numbers.extend([part.shape as i32, section.age as i32]);
            }
        }
        numbers
    }
}

/// `[x, y, width, height]`, to the nearest pixel.
fn pixels(rect: Rect) -> [i32; 4] {
    let [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(|at| (at + px(1) / 2) / px(1));
    [left, top, right - left, bottom - top]
}

/// The day's puzzle number, or 0 before the first.
#[wasm_bindgen(js_name = puzzleNumber)]
pub fn puzzle_number(day: i32) -> u32 {
    SCHEDULE.number_of(Day::from_epoch_days(day)).map_or(0, |number| number.get())
}

#[wasm_bindgen]
pub fn tenths(ticks: u32) -> u32 {
    crate::tenths(ticks)
}

/// A result's squares, and the code in its link.
#[wasm_bindgen]
pub fn result(day: i32, deaths: &[u16], ticks: u32) -> Vec<String> {
    let score = Score { day: Day::from_epoch_days(day), deaths: deaths.try_into().unwrap_or_default(), ticks };
    vec![score.squares(), score.to_string()]
}

/// What the page must know before the engine has loaded. The build writes it to `devil-constants.js`.
#[wasm_bindgen]
pub fn constants() -> String {
    use crate::{MAX_BATCH, MAX_TAPE_BYTES, MAX_TICKS, tuning::*};
    let room = [
        ("WIDTH", RIGHT_WALL + LEFT_WALL),
        ("HEIGHT", SCREEN_BOTTOM),
        ("WALL", LEFT_WALL),
        ("CEILING", CEILING),
        ("FLOOR", FLOOR),
    ];
    let limits = [
        ("TICKS_PER_SECOND", TICKS_PER_SECOND as i32),
        ("SECTIONS", SECTIONS as i32),
        ("MAX_BATCH", MAX_BATCH as i32),
        ("MAX_TAPE_BYTES", MAX_TAPE_BYTES as i32),
        ("MAX_TICKS", MAX_TICKS as i32),
        ("MAX_DEATHS", u16::MAX.into()),
    ];
    let all = room.map(|(name, units)| (name, units / px(1))).into_iter().chain(limits);
    let numbers: String = all.map(|(name, value)| format!("export const {name} = {value};\n")).collect();
    format!("{numbers}export const FONT = \"{}\";\n", crate::preview::art::FONT)
}
