use std::{collections::HashMap, fmt};

/// How many faults of one kind are shown in full.
const SHOWN_OF_A_KIND: usize = 5;

/// One fault in a file. It has no row or column when it concerns the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub row: Option<usize>,
    pub column: Option<String>,
    /// What the cell holds, as the message shows it before the cause.
    pub value: Option<String>,
    pub cause: String,
}

/// Every fault in a file, in row order.
///
/// It displays one a line: the first few of each kind and a count of the rest, or with `{:#}` all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problem {
    pub(crate) fn of_file(cause: impl fmt::Display) -> Self {
        Self { row: None, column: None, value: None, cause: cause.to_string() }
    }

    pub fn of_row(row: usize, column: Option<&str>, cause: impl fmt::Display) -> Self {
        Self { row: Some(row), column: column.map(str::to_owned), ..Self::of_file(cause) }
    }

    /// Faults are of a kind when only their rows, values and numbers differ.
    fn kind(&self) -> (Option<&str>, String) {
        (self.column.as_deref(), self.cause.replace(|c: char| c.is_ascii_digit(), ""))
    }
}

impl Problems {
    pub(crate) fn of_file(cause: impl fmt::Display) -> Self {
        Self(vec![Problem::of_file(cause)])
    }

    /// `value`, if there is no fault.
    pub fn or<T>(mut self, value: T) -> Result<T, Self> {
        self.0.sort_by_key(|problem| problem.row);
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    fn brief(&self) -> Vec<String> {
        let mut kinds: HashMap<_, Vec<usize>> = HashMap::new();
        let mut lines = Vec::new();
        for problem in &self.0 {
            let rows = kinds.entry(problem.kind()).or_default();
            rows.extend(problem.row);
            if rows.len() <= SHOWN_OF_A_KIND {
                lines.push(problem.to_string());
            }
        }
        let mut kinds: Vec<_> = kinds.into_values().collect();
        kinds.sort();
        lines.extend(kinds.iter().filter_map(|rows| {
            let (first, rest) = (rows.first()?, rows.get(SHOWN_OF_A_KIND..)?);
            let (count, from, to) = (rest.len(), rest.first()?, rest.last()?);
            Some(format!("and {count} more like row {first}, from row {from} to row {to}"))
        }));
        lines
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match (self.row, &self.column) {
            (Some(row), Some(column)) => format!("row {row}, column {column}: "),
            (Some(row), None) => format!("row {row}: "),
            (None, _) => String::new(),
        };
        let value = self.value.as_ref().map(|value| format!("{value} ")).unwrap_or_default();
        f.write_str(&printable(&format!("{place}{value}{}", self.cause)))
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = if f.alternate() { self.0.iter().map(Problem::to_string).collect() } else { self.brief() };
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A cell as a message quotes it, cut short when long.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN_CHARS: usize = 80;
    let shown: String = text.chars().take(SHOWN_CHARS).collect();
    format!("\"{shown}{}\"", if shown.len() < text.len() { "…" } else { "" })
}

/// `text` in quotes that a shell takes off without obeying anything inside them.
pub fn shell_word(text: &str) -> String {
    if text.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// `text` with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().collect() } else { String::from(c) }).collect()
}
