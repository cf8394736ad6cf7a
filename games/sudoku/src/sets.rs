//! Sets held in the bits of one integer, and the digits that fill a board.

/// Defines a set of `$item`s, which iterates from the lowest.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 == 1
            }

            pub const fn overlaps(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn first(self) -> Option<$item> {
                if self.is_empty() { None } else { Some($item(self.0.trailing_zeros() as u8)) }
            }

            /// The member, if there is exactly one.
            pub const fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self(1 << item.0)
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | item)
            }
        }

        impl<T: Into<$set>> std::ops::BitOr<T> for $set {
            type Output = Self;

            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<T: Into<$set>> std::ops::Sub<T> for $set {
            type Output = Self;

            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl<T: Into<$set>> std::ops::BitOrAssign<T> for $set {
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl<T: Into<$set>> std::ops::SubAssign<T> for $set {
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }
    };
}
pub(crate) use bit_set;

/// 1 to 9, held as 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(pub(crate) u8);

impl Digit {
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

bit_set!(Digits(u16) of 9 Digit);
