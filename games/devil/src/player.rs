//! Running, jumping and bumping into things.

use crate::{geometry::*, tuning::*};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steer {
    Left = -1,
    #[default]
    Neutral = 0,
    Right = 1,
}

/// What is held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub steer: Steer,
    pub jump: bool,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub body: Rect,
    pub vx: i32,
    pub vy: i32,
    pub grounded: bool,
    /// Whether a jump began in the latest tick.
    pub took_off: bool,
    /// Whether left and right are swapped.
    pub reversed: bool,
    coyote: u32,
    buffer: u32,
    jump_held: bool,
    can_cut: bool,
}

impl Player {
    pub const fn spawn() -> Self {
        Self {
            body: Span::new(SPAWN, PLAYER_WIDTH).between(FLOOR - PLAYER_HEIGHT, FLOOR),
            vx: 0,
            vy: 0,
            grounded: true,
            took_off: false,
            reversed: false,
            coyote: 0,
            buffer: 0,
            jump_held: false,
            can_cut: false,
        }
    }

    pub fn step(&mut self, input: Input, solids: &[Rect]) {
        self.run(if self.reversed { -(input.steer as i32) } else { input.steer as i32 });
        self.jump(input.jump);
        self.vy = (self.vy + GRAVITY).min(MAX_FALL_SPEED);
        self.move_across(solids);
        self.move_down(solids);
    }

    fn run(&mut self, direction: i32) {
        let rate = match (self.grounded, direction) {
            (true, 0) => GROUND_BRAKING,
            (true, _) => GROUND_ACCELERATION,
            (false, 0) => AIR_BRAKING,
            (false, _) => AIR_ACCELERATION,
        };
        self.vx += (direction * RUN_SPEED - self.vx).min(rate).max(-rate);
    }

    fn jump(&mut self, held: bool) {
        self.buffer = if held && !self.jump_held { JUMP_BUFFER_TICKS } else { self.buffer.saturating_sub(1) };
        self.coyote = if self.grounded { COYOTE_TICKS } else { self.coyote.saturating_sub(1) };
        self.jump_held = held;
        self.took_off = self.buffer > 0 && self.coyote > 0;
        if self.took_off {
            (self.vy, self.buffer, self.coyote, self.can_cut) = (-JUMP_SPEED, 0, 0, true);
        }
        if self.can_cut && !held && self.vy < 0 {
            self.vy = self.vy * JUMP_CUT_PERCENT / 100;
            self.can_cut = false;
        }
    }

    fn move_across(&mut self, solids: &[Rect]) {
        let body = self.body;
        let mut dx = self.vx.min(RIGHT_WALL - body.right).max(LEFT_WALL - body.left);
        for solid in solids {
            if solid.overlaps(body.shifted(dx, 0)) {
                dx = if dx > 0 { solid.left - body.right } else { solid.right - body.left };
            }
        }
        if dx != self.vx {
            self.vx = 0;
        }
        self.body = body.shifted(dx, 0);
    }

    fn move_down(&mut self, solids: &[Rect]) {
        let body = self.body;
        let mut dy = self.vy;
        for solid in solids {
            if solid.overlaps(body.shifted(0, dy)) {
                dy = if dy > 0 { solid.top - body.bottom } else { solid.bottom - body.top };
            }
        }
        self.grounded = dy < self.vy;
        if dy != self.vy {
            self.vy = 0;
        }
        self.body = body.shifted(0, dy);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GROUND: Rect = Span::new(0, px(100)).between(FLOOR, ABYSS);

    fn hold(player: &mut Player, steer: Steer, jump: bool) {
        player.step(Input { steer, jump }, &[GROUND]);
    }

    fn jump_height(held_ticks: u32) -> i32 {
        let mut player = Player::spawn();
        let heights = (0..100).map(|tick| {
            hold(&mut player, Steer::Neutral, tick < held_ticks);
            (FLOOR - player.body.bottom) / px(1)
        });
        heights.max().unwrap()
    }

    #[test]
    fn a_longer_press_jumps_higher() {
        assert_eq!([1, 10, 20, 100].map(jump_height), [8, 21, 32, 37]);
    }

    #[test]
    fn holding_jump_does_not_jump_again() {
        let mut player = Player::spawn();
        let jumps = (0..300).filter(|_| {
            hold(&mut player, Steer::Neutral, true);
            player.took_off
        });
        assert_eq!(jumps.count(), 1);
    }

    #[test]
    fn a_jump_works_for_the_coyote_time_after_an_edge() {
        let jumps_after = |ticks| {
            let mut player = Player::spawn();
            while player.grounded {
                hold(&mut player, Steer::Right, false);
            }
            (1..ticks).for_each(|_| hold(&mut player, Steer::Right, false));
            hold(&mut player, Steer::Right, true);
            player.took_off
        };
        assert_eq!([COYOTE_TICKS - 1, COYOTE_TICKS].map(jumps_after), [true, false]);
    }

    #[test]
    fn a_press_just_before_landing_is_remembered() {
        let jumps_when_pressed_at = |press| {
            let mut player = Player::spawn();
            (0..200).filter(move |&tick| {
                hold(&mut player, Steer::Neutral, tick == 0 || tick >= press);
                player.took_off
            })
        };
        let landing = (2..100).find_map(|press| jumps_when_pressed_at(press).nth(1)).unwrap();
        assert_eq!(jumps_when_pressed_at(landing - JUMP_BUFFER_TICKS + 1).count(), 2);
        assert_eq!(jumps_when_pressed_at(landing - JUMP_BUFFER_TICKS).count(), 1);
    }

    #[test]
    fn the_wall_stops_a_run() {
        let mut player = Player::spawn();
        (0..100).for_each(|_| hold(&mut player, Steer::Left, false));
        assert_eq!((player.body.left, player.vx), (LEFT_WALL, 0));
    }
}
