use std::any::TypeId;
use std::marker::PhantomData;

trait Identify {
    fn id(&self) -> TypeId
    where
        Self: 'static;
}

impl<T> Identify for PhantomData<T> {
    fn id(&self) -> TypeId
    where
        Self: 'static,
    {
        TypeId::of::<T>()
    }
}

// Whether `T` is `Known`, but for lifetimes. Unlike `TypeId::of`, it asks no `'static` of `T`.
pub(super) fn is_same<T, Known: 'static>() -> bool {
    let marker: &dyn Identify = &PhantomData::<T>;
    // SAFETY: the marker holds no `T`, so nothing outlives what it borrows.
    let marker = unsafe { std::mem::transmute::<&dyn Identify, &(dyn Identify + 'static)>(marker) };
    marker.id() == TypeId::of::<Known>()
}
