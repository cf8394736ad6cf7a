//! `sudoku make` and `sudoku grade`.

use std::{fs, io, path::PathBuf};

use anyhow::{Context, Result};
use rollover_sudoku::{Code, Grade, Grid, GridError, Puzzle, grade};

use crate::term::say;

#[derive(clap::Subcommand)]
pub enum Sudoku {
    /// Print each code's board as 81 digits, with 0 for a blank
    Make {
        /// A code like N4F7-K2QX
        #[arg(required = true, value_name = "CODE")]
        codes: Vec<Code>,
    },
    /// Print each board's level and hardest technique, or beyond, multiple or invalid
    Grade {
        /// One board a line, as `make` prints them; - reads standard input
        file: PathBuf,
    },
}

pub fn run(command: &Sudoku) -> Result<()> {
    match command {
        Sudoku::Make { codes } => codes.iter().for_each(|&code| say!("{}", Puzzle::from_code(code).givens)),
        Sudoku::Grade { file } => {
            let bytes = if file == "-" { io::read_to_string(io::stdin()).map(Vec::from) } else { fs::read(file) };
            let bytes = bytes.with_context(|| format!("Cannot read {}", file.display()))?;
            for (line, board) in boards(&encoding_rs::UTF_8.decode(&bytes).0) {
                let grade = board.inspect_err(|cause| eprintln!("Line {line}: {cause}."));
                say!("{}", verdict(grade.unwrap_or(Grade::Invalid)));
            }
        }
    }
    Ok(())
}

/// Each board's line number and grade. Blank lines and `#` comments are skipped.
fn boards(text: &str) -> impl Iterator<Item = (usize, Result<Grade, GridError>)> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| (number, line.parse::<Grid>().map(|grid| grade(&grid))))
}

fn verdict(grade: Grade) -> String {
    match grade {
        Grade::Solved { hardest: Some(hardest) } => {
            format!("{} {}", hardest.level().name(), hardest.name()).to_lowercase()
        }
        Grade::Solved { hardest: None } => "quick none".into(),
        Grade::Beyond => "beyond".into(),
        Grade::Multiple => "multiple".into(),
        Grade::Invalid => "invalid".into(),
    }
}

#[test]
fn every_board_of_a_file_gets_a_verdict() {
    let made = Puzzle::from_code("Q000-0000".parse().unwrap());
    let text =
        format!("# mine\r\n {} \r\n\r\n{}\n{}\n{}\n123", made.givens, made.solution, ".".repeat(81), "1".repeat(81));
    let verdicts: Vec<_> = boards(&text).map(|(line, grade)| (line, grade.map(verdict))).collect();
    let expected = [(2, "quick hidden single in a box"), (4, "quick none"), (5, "multiple"), (6, "invalid")];
    assert_eq!(verdicts[..4], expected.map(|(line, verdict)| (line, Ok(verdict.to_string()))));
    assert_eq!(verdicts[4..], [(7, Err(GridError::Length(3)))]);
}
