//! What is known of the macros of `std` and of judges' crates, whose rules are out of sight.

/// The standard macros whose arguments are expressions, and which use no name besides.
pub const ON_EXPRESSIONS: [&str; 24] = [
    "addr_of",
    "addr_of_mut",
    "assert",
    "assert_eq",
    "assert_ne",
    "concat",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "panic",
    "pin",
    "print",
    "println",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];
/// The compiler's macros whose value depends on Cargo's build, or on how their arguments are spelled.
pub const BUILT_IN: [&str; 11] = [
    "cfg",
    "column",
    "env",
    "file",
    "include",
    "include_bytes",
    "include_str",
    "line",
    "module_path",
    "option_env",
    "stringify",
];
/// The other standard macros.
pub const OTHERS: [&str; 9] = [
    "asm",
    "assert_matches",
    "compile_error",
    "is_aarch64_feature_detected",
    "is_x86_feature_detected",
    "matches",
    "offset_of",
    "ready",
    "try",
];

/// The macros of judges' crates that reach a caller's type only through a trait, or by a name in
/// their arguments.
pub const THROUGH_TRAITS: [&str; 11] = [
    "itertools::chain",
    "itertools::iproduct",
    "itertools::izip",
    "maplit::btreemap",
    "maplit::btreeset",
    "maplit::hashmap",
    "maplit::hashset",
    "proconio::input",
    "proconio::input_interactive",
    "proconio::read_value",
    "proconio::read_value_interactive",
];

/// Stands for both `f32` and `f64` among the [`RARE_TYPES`].
pub const FLOATS: &str = "f64";
/// Types of `std` of which a program has no value unless it names them, or a way to a float.
pub const RARE_TYPES: [&str; 8] =
    [FLOATS, "BTreeMap", "BTreeSet", "BinaryHeap", "HashMap", "HashSet", "LinkedList", "VecDeque"];

/// Whether `name` is a macro, derive or attribute that needs no import.
pub fn is_standard(name: &str) -> bool {
    const NAMES: &str = "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd allow assert \
        assert_eq assert_ne automatically_derived cfg cfg_select clippy cold column compile_error \
        concat dbg debug_assert debug_assert_eq debug_assert_ne default deny deprecated diagnostic \
        doc env eprint eprintln expect export_name file forbid format format_args global_allocator \
        include include_bytes include_str inline is_x86_feature_detected line link link_name \
        link_section macro_export macro_use matches module_path must_use no_implicit_prelude \
        no_mangle non_exhaustive option_env panic path print println repr rustfmt stringify \
        target_feature thread_local todo track_caller try unimplemented unreachable unsafe used \
        vec warn write writeln";
    NAMES.split(' ').any(|standard| standard == name)
}

/// Whether `name` is a primitive, a standard crate or part of the prelude.
pub fn is_everywhere(name: &str) -> bool {
    const NAMES: &str = "AsMut AsRef Box DoubleEndedIterator Drop Err ExactSizeIterator Extend Fn \
        FnMut FnOnce From FromIterator Into IntoIterator Iterator None Ok Option Result Send Sized \
        Some String Sync ToOwned ToString TryFrom TryInto Vec bool char core drop f32 f64 i128 i16 \
        i32 i64 i8 isize std str u128 u16 u32 u64 u8 usize";
    NAMES.split(' ').any(|known| known == name)
        || name.starts_with(char::is_uppercase) && is_standard(name)
}

pub fn is_in_std(path: &str) -> bool {
    matches!(path.split(':').next(), Some("std" | "core" | "alloc"))
}

/// The last name of a path into the standard library; any other path whole.
pub fn short_name(path: &str) -> &str {
    if is_in_std(path) { path.rsplit(':').next().unwrap_or(path) } else { path }
}
