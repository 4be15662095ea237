//! What the library's tests share.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

use super::StaticModInt;
use crate::random::Rng;

thread_local! {
    static LAST_PLACE: RefCell<(String, u32)> = RefCell::default();
}

/// Asserts that `action` panics with `cause` in its message, on the line of this call or, where
/// the call is wrapped, the next.
#[track_caller]
pub(crate) fn assert_panics<T>(cause: &str, action: impl FnOnce() -> T) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().unwrap();
            LAST_PLACE.with(|last| last.replace((place.file().to_owned(), place.line())));
            report(info);
        }));
    });
    let payload = panic::catch_unwind(AssertUnwindSafe(action)).err().expect("no panic");
    let message = match payload.downcast_ref::<String>() {
        Some(message) => message,
        None => *payload.downcast_ref::<&str>().unwrap(),
    };
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    let caller = Location::caller();
    let (file, line) = LAST_PLACE.with(RefCell::take);
    let is_here = file == caller.file() && line.wrapping_sub(caller.line()) <= 1;
    assert!(is_here, "the panic names {file}:{line}");
}

/// A number of any size and sign, often at the edge of its type.
pub(crate) fn any_i64(rng: &mut Rng) -> i64 {
    match rng.below(8) {
        0 => i64::MIN + rng.below(3) as i64,
        1 => i64::MAX - rng.below(3) as i64,
        _ => rng.next_u64() as i64 >> rng.below(64),
    }
}

/// `len` residues at random.
pub(crate) fn residues<const M: u32>(rng: &mut Rng, len: usize) -> Vec<StaticModInt<M>> {
    (0..len).map(|_| StaticModInt::new(rng.next_u64())).collect()
}
