//! What the operator reads and types.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// `println!` for text that others wrote. A closed pipe, as after `| head`, does not stop the command halfway.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::term::print(&format!($($format)*))
    };
}
pub(crate) use say;

pub fn print(line: &str) {
    writeln!(io::stdout(), "{}", printable(line)).ok();
}

/// `text` with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// `1 day`, `3,399 days`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(number as u64), if number == 1 { "" } else { "s" })
}

/// A bar on standard error, drawn only in a terminal.
pub fn progress(label: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(total as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
        .with_finish(ProgressFinish::AndClear)
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

/// Asks until the answer is yes or no. Enter alone gives `default`.
pub fn ask(question: &str, default: bool) -> Result<bool> {
    loop {
        eprint!("{} {} ", printable(question), if default { "[Y/n]" } else { "[y/N]" });
        let mut answer = String::new();
        ensure!(io::stdin().read_line(&mut answer)? > 0, "Nothing was changed.");
        match answer.trim().to_lowercase().as_str() {
            "" => return Ok(default),
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}

#[derive(clap::Args)]
pub struct Consent {
    /// Go ahead without asking
    #[arg(long, short)]
    pub yes: bool,
}

impl Consent {
    /// Fails unless the operator accepts `consequence`, which is a sentence.
    pub fn require(&self, consequence: &str) -> Result<()> {
        if !self.yes {
            ensure!(is_interactive(), "{consequence} Add --yes to go ahead. Nothing was changed.");
            ensure!(ask(&format!("{consequence} Go ahead?"), false)?, "Nothing was changed.");
        }
        Ok(())
    }
}

#[test]
fn a_terminal_is_sent_no_commands() {
    assert_eq!(printable("Tea\u{1b}[2J\r\u{9b}\nCafé"), "Tea\u{fffd}[2J\u{fffd}\u{fffd}\nCafé");
}
