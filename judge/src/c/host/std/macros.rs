//! The macros that would reach the real `std`'s streams and thread-locals.

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::io::print::<1>($crate::format_args!($($text)*), false) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::io::print::<1>($crate::format_args!($($text)*), true) };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::io::print::<2>($crate::format_args!($($text)*), false) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($text:tt)*) => { $crate::io::print::<2>($crate::format_args!($($text)*), true) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[{}:{}:{}]", $crate::file!(), $crate::line!(), $crate::column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::eprint!("[{}:{}:{}] ", $crate::file!(), $crate::line!(), $crate::column!());
                $crate::eprintln!("{} = {:#?}", $crate::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}

#[macro_export]
macro_rules! thread_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $kind:ty = $value:expr);* $(;)?) => {$(
        $(#[$attribute])*
        $visibility static $name: $crate::thread::LocalKey<$kind> =
            $crate::thread::LocalKey::new(|| $value);
    )*};
}
