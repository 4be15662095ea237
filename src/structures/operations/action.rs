use super::{MapMonoid, Monoid};
use std::marker::PhantomData;

/// What a lazy structure folds and changes its elements with. Either name a [`MapMonoid`] as its
/// type, or pass closures, which may capture, to its `with`. This trait is only needed to take both
/// kinds at once:
///
/// ```
/// # use goishi::contest::*;
/// fn raise(tree: &mut LazySegtree<impl Action<Value = i32, Map = i32>>) -> i32 {
///     tree.apply_range(1.., 10);
///     tree.all_prod()
/// }
/// let add = |a, b| a + b;
/// let mut sums = LazySegtree::with(vec![1, 2], 0, add, |f, sum, len| sum + f * len as i32, add);
/// assert_eq!(raise(&mut sums), 13);
/// assert_eq!(raise(&mut LazySegtree::<RangeAdd<Max<i32>>>::from(vec![1, 2])), 12);
/// ```
pub trait Action {
    /// The type of the elements.
    type Value: Clone;
    /// The type of the maps.
    type Map;
    /// A map, or none.
    type Pending: Clone;
    /// What a structure has to keep of the action: its closures, or nothing.
    type Captured;
    /// The product of no elements.
    fn neutral(captured: &Self::Captured) -> Self::Value;
    /// The product of `a`, on the left, and `b`.
    fn combine(captured: &Self::Captured, a: &Self::Value, b: &Self::Value) -> Self::Value;
    /// No map.
    fn idle() -> Self::Pending;
    /// Just `map`.
    fn pending(map: Self::Map) -> Self::Pending;
    /// What `f` makes of `x`, the product of `len` elements.
    fn act(
        captured: &Self::Captured,
        f: &Self::Pending,
        x: &Self::Value,
        len: usize,
    ) -> Self::Value;
    /// The map that applies `g`, then `f`.
    fn compose(captured: &Self::Captured, f: &Self::Pending, g: &Self::Pending) -> Self::Pending;
}

impl<A: MapMonoid> Action for A {
    type Value = <A::M as Monoid>::S;
    type Map = A::F;
    type Pending = A::F;
    type Captured = ();

    fn neutral(_: &()) -> Self::Value {
        A::M::identity()
    }

    fn combine(_: &(), a: &Self::Value, b: &Self::Value) -> Self::Value {
        A::M::binary_operation(a, b)
    }

    fn idle() -> A::F {
        A::identity_map()
    }

    fn pending(map: A::F) -> A::F {
        map
    }

    fn act(_: &(), f: &A::F, x: &Self::Value, len: usize) -> Self::Value {
        A::mapping(&A::scaled(f, len), x)
    }

    fn compose(_: &(), f: &A::F, g: &A::F) -> A::F {
        A::composition(f, g)
    }
}

/// The [`Action`] that a `with` makes of an identity and three closures: see
/// [`LazySegtree::with`](crate::structures::LazySegtree::with).
#[derive(Clone)]
pub struct FnAction<S, F, C, A, P> {
    identity: S,
    combine: C,
    act: A,
    compose: P,
    map: PhantomData<F>,
}

impl<S, F, C, A, P> FnAction<S, F, C, A, P> {
    pub(crate) fn new(identity: S, combine: C, act: A, compose: P) -> Self {
        FnAction { identity, combine, act, compose, map: PhantomData }
    }
}

impl<S: Clone, F: Clone, C, A, P> Action for FnAction<S, F, C, A, P>
where
    C: Fn(S, S) -> S,
    A: Fn(F, S, usize) -> S,
    P: Fn(F, F) -> F,
{
    type Value = S;
    type Map = F;
    // So the maps need no identity, which assignments, for one, do not have.
    type Pending = Option<F>;
    type Captured = Self;

    fn neutral(captured: &Self) -> S {
        captured.identity.clone()
    }

    fn combine(captured: &Self, a: &S, b: &S) -> S {
        (captured.combine)(a.clone(), b.clone())
    }

    fn idle() -> Option<F> {
        None
    }

    fn pending(map: F) -> Option<F> {
        Some(map)
    }

    fn act(captured: &Self, f: &Option<F>, x: &S, len: usize) -> S {
        match f {
            Some(f) => (captured.act)(f.clone(), x.clone(), len),
            None => x.clone(),
        }
    }

    fn compose(captured: &Self, f: &Option<F>, g: &Option<F>) -> Option<F> {
        match (f, g) {
            (Some(f), Some(g)) => Some((captured.compose)(f.clone(), g.clone())),
            (Some(_), None) => f.clone(),
            (None, _) => g.clone(),
        }
    }
}
