//! The brake on abuse: 300 requests a minute for each network, in each bucket.

use std::net::Ipv6Addr;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Call, log};
use crate::{Error, Failure, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Bucket {
    Moves,
    Reports,
    /// Any other request that would cost a D1 call, a read of R2 or a drawing.
    Reads,
    Admin,
}

impl Bucket {
    pub async fn admit(self, call: &Call) -> Result<()> {
        let prefix = match self {
            Self::Moves => "",
            Self::Reports => "reports ",
            Self::Reads => "reads ",
            Self::Admin => "admin ",
        };
        let key = [prefix, &network_of(&call.header("cf-connecting-ip").unwrap_or_default())].concat();
        let outcome = async { call.app.env.rate_limiter("LIMITER")?.limit(key).await }.await;
        self.decide(outcome.ok().map(|outcome| outcome.success))
    }

    /// With no answer from the limiter, players play on and admin calls are refused.
    pub fn decide(self, admitted: Option<bool>) -> Result<()> {
        match admitted {
            Some(true) => Ok(()),
            Some(false) => Err(Error::RateLimited),
            None if self == Self::Admin => Err(Failure::new("LIMITER did not answer").into()),
            None => {
                log::error("limiter_down", "LIMITER did not answer");
                Ok(())
            }
        }
    }
}

/// An IPv4 address, or the /64 of an IPv6 one: a single home is handed a whole /64.
#[wasm_bindgen(js_name = networkOf)]
pub fn network_of(address: &str) -> String {
    let Ok(v6) = address.parse::<Ipv6Addr>() else { return address.into() };
    v6.to_ipv4_mapped().map_or_else(|| format!("{:x}/64", (v6.to_bits() >> 64) as u64), |v4| v4.to_string())
}

#[test]
fn one_network_has_one_key() {
    assert_eq!(network_of("2001:db8:0:1::5"), network_of("2001:0DB8:0000:0001:ffff:1:2:3"));
    assert_ne!(network_of("2001:db8:0:1::5"), network_of("2001:db8:0:2::5"));
    assert_eq!(network_of("::ffff:192.0.2.1"), network_of("192.0.2.1"));
}
