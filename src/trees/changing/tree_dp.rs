/// A dynamic programme over subtrees, in the form that [`TopTree`](crate::trees::TopTree) can keep
/// up to date.
///
/// The answer for a subtree is `close(vertex(value, others))`, where `others` combines what the
/// children give. An edge is a `Path` too, and a child gives `close(compose(edge, its vertex))`.
pub trait TreeDp {
    /// What a vertex holds.
    type Value: Clone;
    /// The answer for a subtree, or for several side by side.
    type Answer: Clone;
    /// A function from the answer below a path to the answer above it, such as a matrix.
    type Path: Clone;
    /// The answer for no subtree.
    fn identity() -> Self::Answer;
    /// The answer for subtrees side by side. It must be associative and commutative.
    fn combine(a: &Self::Answer, b: &Self::Answer) -> Self::Answer;
    /// The function from what one child gives to the vertex's answer, if the rest give `others`.
    fn vertex(value: &Self::Value, others: &Self::Answer) -> Self::Path;
    /// The function that applies `lower` and then `upper`.
    fn compose(upper: &Self::Path, lower: &Self::Path) -> Self::Path;
    /// What the function makes of the identity.
    fn close(path: &Self::Path) -> Self::Answer;
}

/// What a [`TopTree`](crate::trees::TopTree) keeps of a path: [`OneRoot`] or [`AnyRoot`].
pub trait Rooting<D: TreeDp> {
    /// The path's functions.
    type Stretch: Clone;
    /// A single vertex or edge.
    fn single(path: D::Path) -> Self::Stretch;
    /// Two paths end to end.
    fn join(lower: &Self::Stretch, upper: &Self::Stretch) -> Self::Stretch;
    /// The function as seen from above.
    fn downward(stretch: &Self::Stretch) -> &D::Path;
}

/// Keeps paths as seen from above, which serves the tree's own root.
pub struct OneRoot;

impl<D: TreeDp> Rooting<D> for OneRoot {
    type Stretch = D::Path;

    fn single(path: D::Path) -> D::Path {
        path
    }

    #[inline]
    fn join(lower: &D::Path, upper: &D::Path) -> D::Path {
        D::compose(upper, lower)
    }

    fn downward(stretch: &D::Path) -> &D::Path {
        stretch
    }
}

/// Keeps paths as seen from above and from below, which serves any root at twice the work.
pub struct AnyRoot;

impl<D: TreeDp> Rooting<D> for AnyRoot {
    type Stretch = (D::Path, D::Path);

    fn single(path: D::Path) -> Self::Stretch {
        (path.clone(), path)
    }

    #[inline]
    fn join(lower: &Self::Stretch, upper: &Self::Stretch) -> Self::Stretch {
        (D::compose(&upper.0, &lower.0), D::compose(&lower.1, &upper.1))
    }

    fn downward(stretch: &Self::Stretch) -> &D::Path {
        &stretch.0
    }
}
