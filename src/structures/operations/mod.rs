//! What the structures fold their elements with, and change them by.

mod action;
mod bounded;
pub(crate) mod map_monoid;
pub(crate) mod monoid;
mod operation;

pub use self::action::{Action, FnAction};
pub use self::bounded::Bounded;
pub use self::map_monoid::{Amounts, MapMonoid, RangeAdd, RangeAssign, Unmapped};
pub use self::monoid::{
    Additive, BitwiseAnd, BitwiseOr, BitwiseXor, Gcd, Max, Min, Monoid, Multiplicative,
};
pub use self::operation::{FnOperation, Operation};
