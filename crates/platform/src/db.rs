//! D1, with parameters and rows as serde values.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use worker::{D1Database, Delay, js_sys, worker_sys};

use crate::Failure;

type Result<T, E = Failure> = std::result::Result<T, E>;

/// D1 retries reads by itself, but not writes.
const WRITE_ATTEMPTS: u32 = 3;
const FIRST_BACKOFF_MILLIS: u32 = 100;

pub struct Statement {
    sql: &'static str,
    parameters: Vec<Value>,
}

/// SQL and a tuple of its parameters, `?1` first. A list or a struct is bound as JSON text.
pub fn sql(sql: &'static str, parameters: impl Serialize) -> Result<Statement> {
    let parameters = match serde_json::to_value(parameters)? {
        Value::Array(values) => values,
        _ => Vec::new(),
    };
    Ok(Statement { sql, parameters })
}

/// Reads a column that holds JSON text: `#[serde(deserialize_with = "db::json_column")]`.
pub fn json_column<'de, D: Deserializer<'de>, T: DeserializeOwned>(column: D) -> Result<T, D::Error> {
    let text = Option::<String>::deserialize(column)?;
    serde_json::from_str(text.as_deref().unwrap_or("null")).map_err(serde::de::Error::custom)
}

/// What one statement returned.
#[derive(Deserialize)]
pub struct Rows {
    results: Box<RawValue>,
}

impl Rows {
    pub fn all<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        Ok(serde_json::from_str(self.results.get())?)
    }

    pub fn first<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(self.all()?.into_iter().next())
    }

    /// The row of a statement that always returns one.
    pub fn one<T: DeserializeOwned>(&self) -> Result<T> {
        self.first()?.ok_or_else(|| Failure("D1 lacks a row that the migrations create".into()))
    }

    pub fn is_empty(&self) -> bool {
        self.results.get() == "[]"
    }
}

pub struct Db(worker_sys::D1Database);

impl Db {
    pub fn new(database: D1Database) -> Self {
        Self(JsValue::from(database).into())
    }

    pub async fn read(&self, statement: Statement) -> Result<Rows> {
        parse(&JsFuture::from(self.prepare(&statement)?.all()?).await?)
    }

    /// The JSON that a query has written in its one column, `page`. Parsing it would use most of the CPU allowance.
    pub async fn read_page(&self, query: Statement) -> Result<String> {
        #[derive(Deserialize)]
        struct Page {
            page: String,
        }
        Ok(self.read(query).await?.one::<Page>()?.page)
    }

    /// Runs the statements in order as one transaction.
    ///
    /// A failed batch is sent again, and may have been saved all the same, so every write must be safe to repeat.
    pub async fn write<const N: usize>(&self, statements: [Statement; N]) -> Result<[Rows; N]> {
        let answers = self.write_all(&statements).await?;
        answers.try_into().map_err(|_| Failure("D1 answered a batch in part".into()))
    }

    /// [`Db::write`], for a batch whose length varies.
    pub async fn write_all(&self, statements: &[Statement]) -> Result<Vec<Rows>> {
        let batch = statements.iter().map(|statement| self.prepare(statement)).collect::<Result<js_sys::Array>>()?;
        let mut attempts = 0;
        loop {
            attempts += 1;
            match JsFuture::from(self.0.batch(batch.clone())?).await.map_err(Failure::from) {
                Err(failure) if attempts < WRITE_ATTEMPTS && !failure.is_over_allowance() => back_off(attempts).await,
                answer => return parse(&answer?),
            }
        }
    }

    fn prepare(&self, statement: &Statement) -> Result<worker_sys::D1PreparedStatement> {
        let values = statement.parameters.iter().map(|value| match value {
            Value::Null => JsValue::NULL,
            Value::Bool(flag) => u8::from(*flag).into(),
            Value::Number(number) => number.as_f64().into(),
            Value::String(text) => text.into(),
            Value::Array(_) | Value::Object(_) => value.to_string().into(),
        });
        Ok(self.0.prepare(statement.sql)?.bind(values.collect())?)
    }
}

/// Random, so that the requests which an overloaded database refused do not all come back at once.
async fn back_off(failures: u32) {
    let longest = f64::from(FIRST_BACKOFF_MILLIS << (failures - 1));
    Delay::from(Duration::from_millis((longest * js_sys::Math::random()) as u64)).await;
}

/// One trip through JSON text is faster than a crossing for every column.
fn parse<T: DeserializeOwned>(answer: &JsValue) -> Result<T> {
    Ok(serde_json::from_str(&String::from(js_sys::JSON::stringify(answer)?))?)
}
