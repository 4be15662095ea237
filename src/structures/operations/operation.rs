use super::Monoid;

/// What a structure folds its elements with. Either name a [`Monoid`] as its type, or pass
/// closures, which may capture, to its `with`. This trait is only needed to take both kinds at
/// once:
///
/// ```
/// # use goishi::contest::*;
/// fn ends(tree: &Segtree<impl Operation<Value = u32>>) -> (u32, u32) {
///     (tree.prod(..2), tree.prod(1..))
/// }
/// let modulus = 7;
/// assert_eq!(ends(&Segtree::with(vec![3, 4, 5], 1, |a, b| a * b % modulus)), (5, 6));
/// assert_eq!(ends(&Segtree::<Max<u32>>::from(vec![3, 4, 5])), (4, 5));
/// ```
pub trait Operation {
    /// The type of the elements.
    type Value: Clone;
    /// What a structure has to keep of the operation: its closures, or nothing.
    type Captured;
    /// The product of no elements.
    fn neutral(captured: &Self::Captured) -> Self::Value;
    /// The product of `a`, on the left, and `b`.
    fn combine(captured: &Self::Captured, a: &Self::Value, b: &Self::Value) -> Self::Value;
}

impl<M: Monoid> Operation for M {
    type Value = M::S;
    type Captured = ();

    fn neutral(_: &()) -> M::S {
        M::identity()
    }

    fn combine(_: &(), a: &M::S, b: &M::S) -> M::S {
        M::binary_operation(a, b)
    }
}

/// The [`Operation`] that a `with` makes of an identity and a closure. They must obey the laws of
/// a [`Monoid`].
#[derive(Clone)]
pub struct FnOperation<S, C> {
    pub(crate) identity: S,
    pub(crate) combine: C,
}

impl<S: Clone, C: Fn(S, S) -> S> Operation for FnOperation<S, C> {
    type Value = S;
    type Captured = Self;

    fn neutral(captured: &Self) -> S {
        captured.identity.clone()
    }

    fn combine(captured: &Self, a: &S, b: &S) -> S {
        (captured.combine)(a.clone(), b.clone())
    }
}
