use std::fmt;

/// One fault in a file. It has no row or column when it concerns the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub row: Option<usize>,
    pub column: Option<String>,
    pub cause: String,
}

/// Every fault in a file, in row order. It displays one a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub(crate) fn of_file(cause: impl fmt::Display) -> Self {
        Self(vec![Problem { row: None, column: None, cause: cause.to_string() }])
    }

    pub(crate) fn add(&mut self, row: usize, column: Option<&str>, cause: impl fmt::Display) {
        self.0.push(Problem { row: Some(row), column: column.map(str::to_owned), cause: cause.to_string() });
    }

    pub(crate) fn or<T>(mut self, value: T) -> Result<T, Self> {
        self.0.sort_by_key(|problem| problem.row);
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match (self.row, &self.column) {
            (Some(row), Some(column)) => format!("row {row}, column {column}: "),
            (Some(row), None) => format!("row {row}: "),
            (None, _) => String::new(),
        };
        f.write_str(&printable(&format!("{place}{}", self.cause)))
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A cell as a message quotes it, cut short when long.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN_CHARS: usize = 80;
    let shown: String = text.chars().take(SHOWN_CHARS).collect();
    format!("\"{shown}{}\"", if shown.len() < text.len() { "…" } else { "" })
}

/// `text` with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().collect() } else { String::from(c) }).collect()
}
