//! The Worker's entry points. `docs/architecture.md` follows a guess, an import and a job through the rest.

mod admin;
mod editors;
mod games;
mod jobs;
mod routes;
mod setup;

use std::task::{self, Poll, Waker};

use platform::{App, Call, Error, limiter, reply};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use worker::{Context, Env, Response, ScheduleContext, ScheduledEvent, event, worker_sys};

#[event(fetch)]
async fn fetch(request: web_sys::Request, env: Env, context: Context) -> worker::Result<Response> {
    let call = Call::new(request, env, context);
    routes::route(&call).await.or_else(|error| reply::error(&error))
}

#[event(scheduled)]
async fn scheduled(event: ScheduledEvent, env: Env, _: ScheduleContext) {
    jobs::run(&App::new(env), &event.cron()).await;
}

/// Plays a start, guess or resume whose body `entry.js` has read, and for which it has asked the limiter.
///
/// A warm move awaits nothing, so it is polled once and its response returned with no promise made. Only a move that
/// needs D1 comes back as a promise.
#[wasm_bindgen(js_name = playMove)]
pub fn play_move(
    path: String,
    body: String,
    admitted: Option<bool>,
    request: web_sys::Request,
    env: Env,
    context: worker_sys::Context,
) -> Result<JsValue, JsValue> {
    let mut answer = Box::pin(async move {
        let call = Call::new(request, env, Context::new(context));
        let played = async {
            limiter::Bucket::Moves.decide(admitted)?;
            let (player, action) = routes::move_at(&path).ok_or(Error::NotFound)?;
            player(&call, action, body.as_bytes()).await
        };
        match played.await {
            Ok(json) => Ok(reply::json_text_directly(json)?.into()),
            Err(error) => Ok(web_sys::Response::from(reply::error(&error)?).into()),
        }
    });
    match answer.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => answer,
        Poll::Pending => Ok(future_to_promise(answer).into()),
    }
}
