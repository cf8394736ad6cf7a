use std::fmt;

use serde::{Deserialize, Serialize};

use crate::PriceError;

/// An amount from 0.01 to 999,999.99. It displays as `1299.50` and serialises as `129950`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Cents(u32);

impl Cents {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(99_999_999);

    pub const fn get(self) -> u32 {
        self.0
    }

    pub(crate) fn nearest(cents: u64) -> Self {
        Self(cents.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u32)
    }
}

impl TryFrom<u64> for Cents {
    type Error = PriceError;

    fn try_from(cents: u64) -> Result<Self, PriceError> {
        match u32::try_from(cents) {
            Ok(0) => Err(PriceError::TooSmall),
            Ok(cents) if cents <= Self::MAX.0 => Ok(Self(cents)),
            _ => Err(PriceError::TooLarge),
        }
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}
