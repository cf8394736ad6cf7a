use std::fmt;

use serde::{Deserialize, Serialize};

use crate::PriceError;

/// An amount in its currency's minor unit, from 1 to 999,999,999,999: 5.99 dollars is 599, and 12,800 yen is 12800.
///
/// It serialises as that number, and displays with two decimals, as `1299.50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Cents(u64);

impl Cents {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(999_999_999_999);

    pub const fn get(self) -> u64 {
        self.0
    }

    pub(crate) fn nearest(cents: u64) -> Self {
        Self(cents.clamp(Self::MIN.0, Self::MAX.0))
    }

    /// Digits and a point alone: `1299.50`, or `12800` with no decimals.
    pub fn with_decimals(self, decimals: u8) -> String {
        let (unit, width) = (10_u64.pow(decimals.into()), usize::from(decimals));
        if decimals == 0 { self.0.to_string() } else { format!("{}.{:0width$}", self.0 / unit, self.0 % unit) }
    }
}

impl TryFrom<u64> for Cents {
    type Error = PriceError;

    fn try_from(cents: u64) -> Result<Self, PriceError> {
        match cents {
            0 => Err(PriceError::TooSmall),
            cents if cents <= Self::MAX.0 => Ok(Self(cents)),
            _ => Err(PriceError::TooLarge),
        }
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.with_decimals(2))
    }
}
