//! Large bodies, with few crossings between the runtime and wasm: each crossing costs more than a copy of many kilobytes.

use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use web_sys::ReadableStream;
use worker::js_sys::{JSON, Object, Reflect, Uint8Array};

use crate::Failure;

type Result<T, E = Failure> = std::result::Result<T, E>;

const READ_BYTES: usize = 256 << 10;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = ReadableStreamBYOBReader)]
    type Reader;
    #[wasm_bindgen(constructor, catch, js_class = "ReadableStreamBYOBReader")]
    fn new(stream: &ReadableStream) -> Result<Reader, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn read(this: &Reader, into: Uint8Array, options: &Object) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn cancel(this: &Reader) -> Result<JsValue, JsValue>;

    type Read;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Read) -> Option<Uint8Array>;
    #[wasm_bindgen(method, getter)]
    fn done(this: &Read) -> bool;

    /// The runtime's own pipe, through which bytes pass without being handled by any script.
    #[wasm_bindgen(js_name = IdentityTransformStream)]
    pub type Pipe;
    #[wasm_bindgen(constructor, js_class = "IdentityTransformStream")]
    pub fn new() -> Pipe;
    #[wasm_bindgen(method, getter)]
    pub fn readable(this: &Pipe) -> ReadableStream;
    #[wasm_bindgen(method, getter)]
    fn writable(this: &Pipe) -> Writable;

    type Writable;
    #[wasm_bindgen(method, js_name = getWriter)]
    fn writer(this: &Writable) -> Writer;
    #[wasm_bindgen(method, catch)]
    async fn close(this: &Writable) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn abort(this: &Writable) -> Result<JsValue, JsValue>;

    type Writer;
    #[wasm_bindgen(method, catch)]
    async fn write(this: &Writer, bytes: Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = releaseLock)]
    fn release(this: &Writer);

    type Source;
    #[wasm_bindgen(method, catch, js_name = pipeTo)]
    async fn pipe_to(this: &Source, writable: &Writable, options: JsValue) -> Result<JsValue, JsValue>;
}

/// Stops reading as soon as the stream passes `max_bytes`, whatever its headers said, and then gives `None`.
pub async fn read_capped(stream: Option<ReadableStream>, max_bytes: usize) -> Result<Option<Vec<u8>>> {
    let Some(stream) = stream else { return Ok(Some(Vec::new())) };
    let (reader, options, mut chunks, mut length) = (Reader::new(&stream)?, Object::new(), Vec::new(), 0);
    loop {
        let wanted = READ_BYTES.min(max_bytes + 1 - length) as u32;
        Reflect::set(&options, &"min".into(), &wanted.into())?;
        let read = Read::from(reader.read(Uint8Array::new_with_length(wanted), &options).await?);
        length += read.value().map_or(0, |chunk| chunk.length() as usize);
        chunks.extend(read.value());
        if length > max_bytes {
            reader.cancel().await?;
            return Ok(None);
        }
        if read.done() {
            break;
        }
    }
    let mut bytes = vec![0; length];
    let mut rest = bytes.as_mut_slice();
    for chunk in chunks {
        chunk.copy_to(rest.split_off_mut(..chunk.length() as usize).unwrap_or_default());
    }
    Ok(Some(bytes))
}

impl Pipe {
    pub async fn write(&self, bytes: &[u8]) -> Result<()> {
        let writer = self.writable().writer();
        let written = writer.write(bytes.into()).await;
        writer.release();
        Ok(written.map(drop)?)
    }

    pub async fn pass(&self, stream: ReadableStream) -> Result<()> {
        let options = JSON::parse(r#"{"preventClose":true}"#)?;
        Ok(Source::from(JsValue::from(stream)).pipe_to(&self.writable(), options).await.map(drop)?)
    }

    /// After a failure the reader sees the body break off.
    pub async fn end(&self, is_whole: bool) -> Result<()> {
        let ended = if is_whole { self.writable().close().await } else { self.writable().abort().await };
        Ok(ended.map(drop)?)
    }
}
