//! Closures that call themselves.
//!
//! A closure that mutates its captures cannot soundly be entered twice. So the closure here is
//! `Fn`: what it changes is passed down to each call, and the macro that stands for a call hides
//! that. It is all safe code, and the borrow checker sees what it would see of a plain `fn`.

/// Defines a recursive closure, which is called as a macro: `name!(arguments)`.
///
/// It reads any variable around it. Those that it changes are listed in brackets, and are `&mut`
/// within it. They are borrowed only during a call, so they are free to use between calls. The
/// parameters need types, as those of a nested `fn` do.
///
/// ```
/// # use goishi::contest::*;
/// let tree = vec![vec![1, 2], vec![0], vec![0]];
/// let mut size = vec![1; 3];
/// let mut leaves = 0;
/// recursive!(dfs, [size, leaves], |u: usize, parent: usize| -> u32 {
///     for &v in tree[u].iter().filter(|&&v| v != parent) {
///         size[u] += dfs!(v, u);
///     }
///     if size[u] == 1 {
///         *leaves += 1;
///     }
///     size[u]
/// });
/// assert_eq!((dfs!(0, 0), leaves), (3, 2));
/// ```
///
/// As with a `fn`, no borrow of such a variable may last across a call:
///
/// ```compile_fail,E0502
/// # use goishi::contest::*;
/// let mut path = vec![0];
/// recursive!(grow, [path], |n: usize| {
///     let first = &path[0];
///     grow!(n + 1);
///     assert_eq!(*first, 0);
/// });
/// ```
#[macro_export]
macro_rules! recursive {
    ($name:ident, $([$($state:ident),*],)? || $($rest:tt)+) => {
        $crate::recursive_define!($name [$($($state)*)?] [] $($rest)+);
    };
    (
        $name:ident,
        $([$($state:ident),*],)?
        |$($first:tt $($second:ident)?: $type:ty),+|
        $($rest:tt)+
    ) => {
        $crate::recursive_define!(
            $name
            [$($($state)*)?]
            [$(($first $($second)?) [$crate::without_mut!($first $($second)?)] $type;)+]
            $($rest)+
        );
    };
}

/// A parameter's pattern without its `mut`, which also serves as an expression.
#[doc(hidden)]
#[macro_export]
macro_rules! without_mut {
    (mut $name:ident) => {
        $name
    };
    ($pattern:tt) => {
        $pattern
    };
}

/// Defines the closure, and the macro that calls it from outside. The closure takes a way to call
/// itself, then its arguments, then its state.
#[doc(hidden)]
#[macro_export]
macro_rules! recursive_define {
    (
        $name:ident
        [$($state:ident)*]
        [$(($($pattern:tt)+) [$($bare:tt)+] $type:ty;)*]
        $(-> $result:ty)?
        {$($body:tt)*}
    ) => {
        #[allow(non_camel_case_types, clippy::all)]
        let function = {
            // A state's name stands for its type too.
            trait Reenter<$($state: ?Sized),*> {
                fn reenter(&self, $(_: $type,)* $(_: &mut $state),*) $(-> $result)?;
            }
            // Once the closure is inlined here, its call through `dyn` is a direct one.
            impl<$($state: ?Sized,)* Closure> Reenter<$($state),*> for Closure
            where
                Closure: Fn(&dyn Reenter<$($state),*>, $($type,)* $(&mut $state),*) $(-> $result)?,
            {
                fn reenter(&self, $($($bare)+: $type,)* $($state: &mut $state),*) $(-> $result)? {
                    self(self, $($($bare)+,)* $($state),*)
                }
            }
            // The first argument settles the states' types before the closure is checked.
            fn settle_types<$($state: ?Sized,)* Closure>(
                _: ($(&mut $state,)*),
                closure: Closure,
            ) -> Closure
            where
                Closure: Fn(&dyn Reenter<$($state),*>, $($type,)* $(&mut $state),*) $(-> $result)?,
            {
                closure
            }
            #[allow(unused_imports)]
            use $crate::everyday::recursion::Lend as _;
            let states = ($($state.lend_to_call(),)*);
            let closure = settle_types(states, |_this, $($($pattern)+,)* $($state),*| {
                $crate::recursive_call!(($) $name [_this.reenter] $($state)*);
                $($body)*
            });
            move |$($($bare)+: $type,)* $($state: &mut _),*| {
                closure.reenter($($($bare)+,)* $($state),*)
            }
        };
        $crate::recursive_call!(($) $name [function] $($state)*);
    };
}

/// Defines the macro for a call. It has to be handed the `$` for that macro's repetitions.
#[doc(hidden)]
#[macro_export]
macro_rules! recursive_call {
    (($d:tt) $name:ident [$($function:tt)+] $($state:ident)*) => {
        #[allow(unused_macros)]
        macro_rules! $name {
            ($d($d argument:expr),* $d(,)?) => {
                $($function)+($d($d argument,)* $({
                    use $crate::everyday::recursion::Lend as _;
                    $state.lend_to_call()
                }),*)
            };
        }
    };
}

/// As [`recursive!`](crate::recursive), but the body runs only once for the same
/// arguments. These must be `Clone + Eq + Hash`, and the result `Clone`. Results are kept in a
/// [`FastMap`](crate::structures::FastMap); for small indices, a table that `recursive!` fills is
/// faster.
///
/// ```
/// # use goishi::contest::*;
/// let coins = [2, 3];
/// memoized!(ways, |sum: i64| -> u64 {
///     if sum <= 0 {
///         return (sum == 0) as u64;
///     }
///     coins.iter().map(|coin| ways!(sum - coin)).sum()
/// });
/// assert_eq!(ways!(7), 3);
/// ```
#[macro_export]
macro_rules! memoized {
    (
        $name:ident,
        $([$($state:ident),*],)?
        |$($first:tt $($second:ident)?: $type:ty),+| -> $result:ty
        {$($body:tt)*}
    ) => {
        let known = $crate::structures::FastMap::<($($type,)+), $result>::default();
        // In a cell, so that other closures can call this one without naming it as state.
        let known = ::std::cell::RefCell::new(known);
        $crate::recursive!(
            $name,
            [$($($state),*)?],
            |$($first $($second)?: $type),+| -> $result {
                let key = ($(Clone::clone(&$crate::without_mut!($first $($second)?)),)+);
                if let Some(result) = known.borrow().get(&key) {
                    return Clone::clone(result);
                }
                // A closure of its own, so that `return` ends up here.
                let result = (|| -> $result { $($body)* })();
                known.borrow_mut().insert(key, Clone::clone(&result));
                result
            }
        );
    };
}

/// Borrows a variable, or borrows again through it if it is a `&mut`.
pub trait Lend {
    /// The borrow.
    fn lend_to_call(&mut self) -> &mut Self {
        self
    }
}

impl<T: ?Sized> Lend for T {}

#[cfg(test)]
mod tests {
    use crate::contest::*;

    #[test]
    fn state_is_free_between_calls() {
        let mut rng = Rng::new(1);
        for n in 1..40 {
            let mut dsu = Dsu::new(n);
            let mut lists = vec![vec![]; n];
            for _ in 0..n / 2 {
                let [u, v] = [rng.below(n), rng.below(n)];
                dsu.merge(u, v);
                lists[u].push(v);
                lists[v].push(u);
            }
            let mut seen = vec![false; n];
            let mut size = 0;
            recursive!(visit, [seen, size], |u: usize| {
                if !std::mem::replace(&mut seen[u], true) {
                    *size += 1;
                    lists[u].iter().for_each(|&v: &usize| visit!(v));
                }
            });
            for u in 0..n {
                if !seen[u] {
                    size = 0;
                    visit!(u);
                    assert_eq!(size, dsu.size(u));
                }
            }
        }
    }

    #[test]
    fn takes_patterns_references_and_borrowed_state() {
        fn spell(into: &mut String, marks: &mut [u8]) {
            recursive!(go, [into, marks], |mut rest: &str, (a, b): (u8, u8), log: &mut Vec<u8>| {
                let Some(first) = rest.chars().next() else { return };
                rest = &rest[1..];
                go!(rest, (b, marks[0]), log);
                into.push(first);
                marks[1] += 1;
                log.push(a);
            });
            let mut log = vec![];
            go!(&String::from("ab"), (1, 2), &mut log);
            go!("c", (3, 4), &mut log,);
            assert_eq!(log, [2, 1, 3]);
        }
        let mut text = String::new();
        let mut marks = [9, 0];
        spell(&mut text, &mut marks);
        assert_eq!((text.as_str(), marks), ("bac", [9, 3]));
    }

    #[test]
    fn may_have_no_parameters() {
        let mut io = Io::from_reader("+ 1 + 2 3".as_bytes());
        recursive!(evaluate, [io], || -> u32 {
            io.read::<String>().parse().unwrap_or_else(|_| evaluate!() + evaluate!())
        });
        assert_eq!(evaluate!(), 6);
    }

    #[test]
    fn a_memoized_body_runs_once_for_each_argument() {
        let mut runs = 0;
        memoized!(choose, [runs], |n: u32, k: u32| -> u64 {
            *runs += 1;
            if k == 0 || k == n {
                return 1;
            }
            choose!(n - 1, k - 1) + choose!(n - 1, k)
        });
        assert_eq!([choose!(60, 30), choose!(60, 30)], [118_264_581_564_861_424; 2]);
        assert_eq!(runs, 31 * 31 - 1);
    }

    #[test]
    fn one_may_call_another() {
        memoized!(fibonacci, |n: u8| -> u64 {
            if n < 2 { n.into() } else { fibonacci!(n - 1) + fibonacci!(n - 2) }
        });
        recursive!(sum, |n: u8| -> u64 { if n == 0 { 0 } else { sum!(n - 1) + fibonacci!(n) } });
        assert_eq!(sum!(80), fibonacci!(82) - 1);
    }
}
