//! Who changed the bank, and when. Each entry is written in the batch of its change.

use platform::{
    App, Failure, Result,
    db::{Statement, sql},
};
use protocol::Action;
use rules::Day;

use super::bad_request;

const PAGE_ROWS: u32 = 100;

/// A caller that has been let in.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    pub app: &'a App,
    /// `None` for the holder of the admin token.
    pub editor: Option<&'a str>,
}

impl Author<'_> {
    /// Records change `id` to these days, or to those of the import of that id, under the names that they have at that
    /// point of the batch.
    pub fn record(self, id: &str, action: Action, dates: &[Day]) -> Result<Statement, Failure> {
        sql(include_str!("record.sql"), (id, self.app.now, self.editor, action, dates))
    }
}

/// The newest first.
pub async fn list(app: &App, after: Option<String>) -> Result<String> {
    let before: u32 = after.map_or(Ok(u32::MAX), |entry| entry.parse()).map_err(bad_request)?;
    let query = "SELECT json_object('next', iif(count(*) = ?2, CAST(min(entry) AS TEXT), NULL), 'history', json_group_array(json_object(
                   'entry', entry, 'at', at, 'editor', editor, 'action', action, 'days', days, 'sample', json(sample)))) AS page
                 FROM (SELECT * FROM history WHERE entry < ?1 ORDER BY entry DESC LIMIT ?2)";
    Ok(app.db()?.read_page(sql(query, (before, PAGE_ROWS))?).await?)
}
