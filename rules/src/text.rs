//! Serde for values that travel as their own text.

/// Implements `Display`, `Debug` and serde for a type with `FromStr` and an `ascii()` byte array.
macro_rules! as_text {
    ($type:ty, $expected:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(str::from_utf8(&self.ascii()).unwrap_or_default())
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(str::from_utf8(&self.ascii()).unwrap_or_default())
            }
        }

        serde_plain::derive_deserialize_from_fromstr!($type, $expected);
    };
}
pub(crate) use as_text;
