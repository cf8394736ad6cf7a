//! The picture that a shared link unfolds into. It shows the result and gives away no trap.

pub(crate) mod art;
mod canvas;

use canvas::{Canvas, HEIGHT, Ink, SCALE, WIDTH};

use crate::{Score, score::Heat};

pub const PREVIEW_WIDTH: usize = WIDTH * SCALE;
pub const PREVIEW_HEIGHT: usize = HEIGHT * SCALE;

const CEILING: usize = 38;
const FLOOR: usize = 142;
const SQUARE: usize = 40;

pub fn preview_png(score: &Score, [title, summary]: &[String; 2]) -> Vec<u8> {
    let mut canvas = Canvas::filled(Ink::Night);
    draw_room(&mut canvas);
    canvas.write(title, WIDTH / 2, 12, size_for(title), Ink::Cream);
    canvas.write(summary, WIDTH / 2, 56, size_for(summary), Ink::Night);
    for (section, deaths) in score.deaths.into_iter().enumerate() {
        draw_square(&mut canvas, 66 + section * (SQUARE + 6), deaths);
    }
    canvas.stamp(art::RUNNER, 24, FLOOR - 30, 3);
    canvas.stamp(art::DOOR, 264, FLOOR - 48, 3);
    canvas.stamp(art::DEVIL, 12, 8, 2);
    canvas.stamp(art::DEVIL, WIDTH - 34, 8, 2);
    canvas.into_png()
}

/// Twenty large letters fit between the two devils.
fn size_for(text: &str) -> usize {
    if text.chars().count() <= 20 { 3 } else { 2 }
}

fn draw_room(canvas: &mut Canvas) {
    canvas.fill(0, CEILING, WIDTH, FLOOR - CEILING, Ink::Wall);
    for x in (4..WIDTH).step_by(16) {
        canvas.fill(x, CEILING, 8, FLOOR - CEILING, Ink::Stripe);
    }
    canvas.fill(0, CEILING - 2, WIDTH, 2, Ink::Brick);
    canvas.fill(0, FLOOR, WIDTH, 2, Ink::Red);
    for (course, y) in (FLOOR + 3..HEIGHT).step_by(8).enumerate() {
        canvas.fill(0, y, WIDTH, 7, Ink::Brick);
        for x in (5 + course % 2 * 10..WIDTH).step_by(20) {
            canvas.fill(x, y, 1, 7, Ink::Night);
        }
    }
}

fn draw_square(canvas: &mut Canvas, x: usize, deaths: u16) {
    let ink = match Heat::of(deaths) {
        Heat::Green => Ink::Green,
        Heat::Yellow => Ink::Yellow,
        Heat::Orange => Ink::Orange,
        Heat::Red => Ink::Red,
    };
    let y = FLOOR - SQUARE;
    canvas.fill(x, y, SQUARE, SQUARE, Ink::Night);
    canvas.fill(x + 2, y + 2, SQUARE - 4, SQUARE - 4, ink);
    let size = if deaths < 1000 { 3 } else { 1 };
    canvas.write(&deaths.to_string(), x + SQUARE / 2, y + (SQUARE - 5 * size) / 2, size, Ink::Night);
}
