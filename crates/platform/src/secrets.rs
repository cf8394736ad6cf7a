//! The secrets, parsed once.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsValue;
use worker::{Env, js_sys::Reflect};

use crate::{
    Error, Failure, Result,
    keys::{KeyError, KeyRing},
};

const MIN_ADMIN_TOKEN_BYTES: usize = 16;

thread_local! {
    /// An isolate can outlive a change of secrets, and is then handed another `env`.
    static PARSED: RefCell<Option<(JsValue, Rc<Secrets>)>> = const { RefCell::new(None) };
}

pub struct Secrets {
    keys: Result<KeyRing, KeyError>,
    admin_token: String,
}

impl Secrets {
    pub fn of(env: &Env) -> Rc<Self> {
        let identity: &JsValue = env.as_ref();
        PARSED.with_borrow_mut(|parsed| match parsed {
            Some((from, secrets)) if from == identity => secrets.clone(),
            _ => parsed.insert((identity.clone(), Rc::new(Self::parse(identity)))).1.clone(),
        })
    }

    fn parse(env: &JsValue) -> Self {
        let text =
            |name: &str| Reflect::get(env, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default();
        Self { keys: text("SIGNING_KEYS").parse(), admin_token: text("ADMIN_TOKEN").trim().into() }
    }

    pub fn keys(&self) -> Result<&KeyRing, Failure> {
        self.keys.as_ref().map_err(Failure::new)
    }

    /// With no secret, the admin API does not exist.
    pub fn admin_token(&self) -> Result<&str> {
        match self.admin_token.len() {
            0 => Err(Error::NotFound),
            MIN_ADMIN_TOKEN_BYTES.. => Ok(&self.admin_token),
            _ => Err(Failure(format!("ADMIN_TOKEN is shorter than {MIN_ADMIN_TOKEN_BYTES} characters")).into()),
        }
    }
}
