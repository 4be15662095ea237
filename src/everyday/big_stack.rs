/// Runs `solution` on a thread with a stack of so many MiB, and returns its result or passes on its
/// panic. Only the part of the stack that is used takes memory. Make the `Io` inside `solution`,
/// or see [`big_stack!`](crate::big_stack). Panics if the system refuses such a stack.
///
/// ```
/// # use goishi::contest::*;
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { depth(n - 1) + 1 }
/// }
/// assert_eq!(with_stack(256, || depth(1_000_000)), 1_000_000);
/// ```
#[track_caller]
pub fn with_stack<T: Send + 'static>(
    mib: usize,
    solution: impl FnOnce() -> T + Send + 'static,
) -> T {
    let bytes = mib.saturating_mul(1 << 20).min(isize::MAX as usize);
    match std::thread::Builder::new().stack_size(bytes).spawn(solution) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(error) => panic!("cannot get a stack of {} MiB: {}", mib, error),
    }
}

/// As the first line of `main`, starts `main` again on a stack of so many MiB.
///
/// ```
/// use goishi::contest::*;
///
/// fn main() {
///     big_stack!(256);
///     recursive!(depth, |n: u32| -> u32 { if n == 0 { 0 } else { depth!(n - 1) + 1 } });
///     assert_eq!(depth!(1_000_000), 1_000_000);
/// }
/// ```
#[macro_export]
#[allow(clippy::needless_doctest_main)]
macro_rules! big_stack {
    ($mib:expr) => {{
        use ::std::sync::atomic::{AtomicBool, Ordering};
        static STARTED: AtomicBool = AtomicBool::new(false);
        if !STARTED.swap(true, Ordering::SeqCst) {
            return $crate::everyday::with_stack($mib, main);
        }
    }};
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    fn depth(n: u32) -> u32 {
        let frame = std::hint::black_box([1u8; 1024]);
        if n == 0 { 0 } else { depth(n - 1) + u32::from(std::hint::black_box(&frame)[0]) }
    }

    #[test]
    fn one_line_moves_main() {
        fn main() -> u32 {
            crate::contest::big_stack!(128);
            depth(20_000)
        }
        assert_eq!(main(), 20_000);
    }

    #[test]
    fn holds_what_no_usual_stack_does() {
        assert_eq!(with_stack(128, || depth(20_000)), 20_000);
    }

    #[test]
    fn passes_on_a_panic() {
        let result = std::panic::catch_unwind(|| with_stack(1, || std::panic::panic_any(7)));
        assert_eq!(result.unwrap_err().downcast_ref(), Some(&7));
    }

    #[test]
    fn names_a_size_that_cannot_be_had() {
        assert_panics("cannot get a stack", || with_stack(usize::MAX, || ()));
    }
}
