//! Thread-locals belong to their thread, and are dropped at its end and by `process::exit`.

use std::cell::{Cell, RefCell};

struct Loud(Vec<u32>);

impl Drop for Loud {
    fn drop(&mut self) {
        println!("dropped {:?}", self.0);
    }
}

thread_local! {
    static CALLS: Cell<u32> = const { Cell::new(0) };
    /// Numbers of calls.
    pub static LOG: RefCell<Loud> = RefCell::new(Loud(Vec::new()));
}

fn call() {
    CALLS.set(CALLS.get() + 1);
    LOG.with_borrow_mut(|log| log.0.push(CALLS.get()));
}

fn main() {
    call();
    call();
    std::thread::Builder::new().stack_size(1 << 20).spawn(call).unwrap().join().unwrap();
    call();
    std::process::exit(7);
}
