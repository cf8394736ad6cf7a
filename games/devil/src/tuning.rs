//! Every constant of the room and of how moving feels. Changing one changes what recorded tapes do.
//!
//! A pixel is 120² units and a second is 120 ticks, so whole pixels a second, and a second squared, are whole
//! units a tick, and a tick squared. Nothing is ever rounded. `y` grows downward.

pub const TICKS_PER_SECOND: u32 = 120;
pub const UNITS_PER_PIXEL: i32 = (TICKS_PER_SECOND * TICKS_PER_SECOND) as i32;

pub const fn px(pixels: i32) -> i32 {
    pixels * UNITS_PER_PIXEL
}

pub const fn px_per_second(speed: i32) -> i32 {
    speed * TICKS_PER_SECOND as i32
}

/// The nearest number of ticks.
pub const fn millis(millis: u32) -> u32 {
    (millis * TICKS_PER_SECOND + 500) / 1000
}

pub const LEFT_WALL: i32 = px(6);
pub const RIGHT_WALL: i32 = px(314);
pub const CEILING: i32 = px(28);
pub const FLOOR: i32 = px(148);
pub const SCREEN_BOTTOM: i32 = px(180);
pub const ABYSS: i32 = px(186);

pub const SECTIONS: usize = 4;
pub const FIRST_SECTION: i32 = px(42);
pub const SECTION_WIDTH: i32 = px(55);
/// How far a trap may run on into the next section.
pub const OVERHANG: i32 = px(12);

pub const fn section_start(place: i32) -> i32 {
    FIRST_SECTION + place * SECTION_WIDTH
}

pub const PLAYER_WIDTH: i32 = px(6);
pub const PLAYER_HEIGHT: i32 = px(10);
pub const SPAWN: i32 = px(14);

pub const RUN_SPEED: i32 = px_per_second(70);
pub const GROUND_ACCELERATION: i32 = 1400;
pub const GROUND_BRAKING: i32 = 1800;
pub const AIR_ACCELERATION: i32 = 1100;
pub const AIR_BRAKING: i32 = 700;

pub const GRAVITY: i32 = 950;
pub const JUMP_SPEED: i32 = px_per_second(270);
pub const MAX_FALL_SPEED: i32 = px_per_second(320);
/// The share of its rising speed that a jump keeps when the button is let go.
pub const JUMP_CUT_PERCENT: i32 = 42;
/// How long after running off an edge a jump still works.
pub const COYOTE_TICKS: u32 = millis(80);
/// How long before landing a press of jump is remembered.
pub const JUMP_BUFFER_TICKS: u32 = millis(100);

pub const SPIKE_HEIGHT: i32 = px(6);
/// Spikes are drawn this much larger than they kill, so that a near miss looks nearer than it was.
pub const SPIKE_SIDE_MERCY: i32 = px(1);
pub const SPIKE_TIP_MERCY: i32 = px(2);

pub const DOOR_WIDTH: i32 = px(10);
pub const DOOR_HEIGHT: i32 = px(16);
pub const DOOR_HOME: i32 = px(304);
/// How far into the door the player must stand.
pub const DOOR_DEPTH: i32 = px(3);
pub const DOOR_RUNS_PERCENT: u32 = 65;
pub const DOOR_SHYNESS: i32 = px(5);
pub const DOOR_HOP_LENGTH: i32 = px(36);
pub const DOOR_HOP_HEIGHT: i32 = px(14);
pub const DOOR_HOP_TICKS: u32 = millis(320);
