//! What a game tells the site about itself, and the layout that its pages share. Nothing here names a game.

pub mod files;
mod game;
mod page;
pub mod problem;
pub mod sitemap;

pub use game::{Game, Job, Pending, Player, Step, Work, games, turn_on};
pub use page::{Page, render};
