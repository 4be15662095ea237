use std::cell::UnsafeCell;
use std::sync::Once;

// A value that is made when it is first asked for: std's `OnceLock`, which Rust 1.56 lacks.
pub(super) struct Lazy<T> {
    made: Once,
    value: UnsafeCell<Option<T>>,
}

// SAFETY: a shared `Lazy` is written only within `call_once`, and read only after it.
unsafe impl<T: Send + Sync> Sync for Lazy<T> {}

impl<T> Lazy<T> {
    pub(super) fn new() -> Self {
        Lazy { made: Once::new(), value: UnsafeCell::new(None) }
    }

    #[inline]
    pub(super) fn get_or_make(&self, make: impl FnOnce() -> T) -> &T {
        // SAFETY: the write happens once, and before any reference to the value is given out.
        self.made.call_once(|| unsafe { *self.value.get() = Some(make()) });
        unsafe { &*self.value.get() }.as_ref().expect("the value is made")
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.made = Once::new();
        self.value.get_mut().take()
    }
}

// A copy makes its own value.
impl<T> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Self::new()
    }
}
