//! Source files as people save them, hostile ones, and what a bundle must not depend on.

use std::fs;
use std::path::Path;

use goishi_judge::bundler::{self, Plan};

use crate::workspace::{Workspace, package};

fn bundle_of(main: impl AsRef<[u8]>) -> Result<String, String> {
    // One for all of a test's calls, so that Cargo is asked once.
    thread_local!(static WORKSPACE: Workspace = Workspace::new());
    let result = WORKSPACE.with(|workspace| {
        workspace.write("sol/src/main.rs", main);
        workspace.bundle(&Plan::default())
    });
    result.map(|bundle| bundle.text).map_err(|error| error.to_string())
}

#[test]
fn crlf_bom_and_japanese_change_nothing() {
    let library = "/// 碁石。\npub fn f() -> &'static str {\n    // 白と黒\n    \"石\n石\"\n}\npub fn unused() {}\n";
    let main = "// 解答\nfn main() { /* 碁 */ print!(\"{:?}\", sol::f()); }\n";
    let [clean, windows] = [("", "\n"), ("\u{feff}", "\r\n")].map(|(bom, newline)| {
        let workspace = Workspace::new();
        workspace.write("sol/src/lib.rs", bom.to_owned() + &library.replace('\n', newline));
        workspace.write("sol/src/main.rs", bom.to_owned() + &main.replace('\n', newline));
        workspace.bundle(&Plan::default()).unwrap()
    });
    assert_eq!(clean.text, windows.text);
    assert!(
        clean.text.starts_with(main)
            && clean.text.contains("// 白と黒")
            && !clean.text.contains("碁石")
    );
    assert_eq!(Workspace::new().run(&windows, &[], "").unwrap(), r#""石\n石""#);
}

#[test]
fn bad_utf8_is_placed() {
    let error = bundle_of(b"fn main() {}\n\n// \x8c\xe9\n").unwrap_err();
    assert!(error.contains("main.rs:3: byte 0x8c is not UTF-8"), "{error}");
}

#[test]
fn a_missing_semicolon_is_placed_at_its_own_line() {
    let in_main = ["let x = 1", "f(1)", "m!(1)", "x += 1", "let x: u8", "use a::b"];
    let in_main =
        in_main.map(|code| format!("fn main() {{\n{code} // No.\n\n/* ; */ let y = 2;\n}}"));
    let others = ["fn main() {\nlet x = 1\n}", "\nconst N: u8 = 1\n\nfn main() {}", "\nuse a::b\n"];
    let faults =
        in_main.iter().map(String::as_str).chain(others).map(|main| bundle_of(main).unwrap_err());
    let misplaced: Vec<_> =
        faults.filter(|error| !error.ends_with("main.rs:2: syntax error: expected `;`")).collect();
    assert!(misplaced.is_empty(), "{misplaced:#?}");
}

#[test]
fn lone_carriage_returns_are_named() {
    let error = bundle_of("//! url: x\rfn main() {}\r").unwrap_err();
    assert!(error.contains("main.rs:1: syntax error: a lone CR"), "{error}");
}

#[test]
fn deep_nesting_is_bundled_or_refused_but_never_overflows() {
    let shapes = [
        ("(", "1", ")"),
        ("{", "1", "}"),
        ("-", "1", ""),
        ("1 + ", "1", ""),
        ("|a, b| ", "1", ""),
        ("return ", "1", ""),
        ("", "x", ".f()"),
        ("", "x", "()"),
        ("if a {} else ", "{}", ""),
        ("a = ", "1", ""),
        ("x as Vec<u8, ", "u8", ">"),
        ("vec![", "1", "]"),
        ("&", "x", ""),
    ];
    for (open, middle, close) in shapes {
        let nested = |depth| {
            format!("\nfn main() {{ {}{middle}{} }}", open.repeat(depth), close.repeat(depth))
        };
        let error = bundle_of(nested(20_000)).unwrap_err();
        assert!(error.contains("main.rs:2: ") && error.contains("nest"), "{open}: {error}");
        for depth in [250, 2_000, 8_000] {
            let error = bundle_of(nested(depth)).err().filter(|error| !error.contains("nest"));
            assert!(error.is_none() || open.contains("Vec"), "{open}: {error:?}");
        }
    }
}

#[test]
fn long_flat_code_is_no_nesting() {
    let table = format!("const T: [i64; 20000] = [{}];", "-1 << 2 | 1, ".repeat(20_000));
    let items = "#[inline] fn f(a: &Vec<u8>) -> u8 { a[0] + 1 }\n".repeat(3_000);
    assert!(bundle_of(table + &items).is_ok());
}

#[test]
fn a_macro_without_end_is_left_to_the_compiler() {
    for rule in ["($($x:tt)*) => { m!($($x)* $($x)*); }", "(a) => { m!(a); m!(a); }"] {
        for call in ["m!(a); fn main() {}", "fn main() { m!(a); }"] {
            let main = format!("macro_rules! m {{ {rule} }}\n{call}\n");
            assert_eq!(bundle_of(&main).unwrap(), main);
        }
    }
}

#[test]
fn lines_map_back_to_their_files() {
    let workspace = Workspace::new();
    workspace.write("sol/src/lib.rs", "pub fn unused() {}\npub mod a;\n");
    workspace.write("sol/src/a.rs", "/// Doc.\npub fn f() {\n    panic!()\n}\n");
    workspace.write(
        "sol/src/main.rs",
        "#[cfg(test)]\nmod tests {\n}\nfn main() {\n    sol::a::f()\n}\n",
    );
    let bundle = workspace.bundle(&Plan::default()).unwrap();
    let origin = |text: &str| {
        let line = bundle.text.lines().position(|line| line.contains(text)).unwrap() + 1;
        bundle.origin(line).map(|(file, line)| (file.file_name().unwrap().to_str().unwrap(), line))
    };
    assert_eq!(origin("sol::a::f"), Some(("main.rs", 5)));
    assert_eq!(origin("panic!"), Some(("a.rs", 3)));
    assert_eq!(origin("mod sol"), None);
}

#[test]
fn modules_are_indented_and_literals_are_not() {
    let workspace = Workspace::new();
    workspace.write("sol/src/lib.rs", "pub mod a;\n");
    let module = "pub mod b {\n    pub const B: &str = r#\"x\"\ny\"#;\n}\n\npub const A: &str = \"mod c {\nz\n}\";\n";
    workspace.write("sol/src/a.rs", module);
    workspace.write("sol/src/main.rs", "fn main() { sol::a::A; sol::a::b::B; }\n");
    let expected = [
        "pub mod sol {",
        "\tpub mod a {",
        "\t\tpub mod b {",
        "\t\t    pub const B: &str = r#\"x\"\ny\"#;",
        "\t\t}\n",
        "\t\tpub const A: &str = \"mod c {\nz\n}\";",
        "\t}",
        "}\n",
    ];
    let text = workspace.bundle(&Plan::default()).unwrap().text;
    assert!(text.ends_with(&expected.join("\n")), "{text}");
}

#[test]
fn a_change_to_a_manifest_is_seen() {
    let workspace = Workspace::new();
    workspace.write("mylib/Cargo.toml", package("mylib", "2021") + "[features]\non = []\n");
    workspace.write("mylib/src/lib.rs", "pub const ON: bool = cfg!(feature = \"on\");");
    workspace.write("sol/src/main.rs", "fn main() { mylib::ON; }");
    for (features, value) in [("", "= false"), ("\"on\"", "= true"), ("", "= false")] {
        let dependency =
            format!("[dependencies]\nmylib = {{ path = \"../mylib\", features = [{features}] }}\n");
        workspace.write("sol/Cargo.toml", package("sol", "2021") + &dependency);
        assert!(workspace.bundle(&Plan::default()).unwrap().text.contains(value));
    }
}

#[test]
fn a_library_that_is_kept_gives_the_same_bundle_until_it_changes() {
    let workspace = Workspace::new();
    workspace.write("sol/src/lib.rs", "#![recursion_limit = \"300\"]\npub mod a;\n");
    workspace.write(
        "sol/src/a.rs",
        "pub fn f() -> u32 {\n    g() + line!()\n}\nfn g() -> u32 { 1 }\nfn h() {}\n",
    );
    workspace.write("sol/src/main.rs", "fn main() { sol::a::f(); }");
    let bundle = || workspace.bundle(&Plan::default()).map_err(|error| error.to_string());
    let (cold, warm) = (bundle().unwrap(), bundle().unwrap());
    assert_eq!((&cold.text, &cold.inputs), (&warm.text, &warm.inputs));
    workspace.write("sol/src/main.rs", "fn main() { sol::a::f( ); }");
    let saved = bundle().unwrap();
    assert_eq!(saved.text.replace("f( )", "f()"), cold.text);
    for line in 1..=cold.text.lines().count() {
        assert_eq!([warm.origin(line), saved.origin(line)], [cold.origin(line); 2]);
    }

    workspace.write("sol/src/a/mod.rs", "");
    assert!(bundle().unwrap_err().contains("ambiguous"));
    fs::remove_dir_all(workspace.dir.join("sol/src/a")).unwrap();
    workspace.write("sol/src/a.rs", "pub fn f() {}\nfn unused() { let = }\n");
    for _ in 0..2 {
        assert!(bundle().unwrap_err().contains("a.rs:2: syntax error"));
    }
}

const UNUSED_MODULE: &str = r#"
use crate::prelude::*;
use std::fmt::Write;
pub struct Spare(u8);
pub trait SpareTrait { fn spare(&self) {} }
impl<T> SpareTrait for T {}
impl Spare { pub fn new() -> Self { Spare(0) } pub fn read(&self) {} pub fn len(&self) {} }
impl Drop for Spare { fn drop(&mut self) {} }
impl From<Spare> for u64 { fn from(_: Spare) -> u64 { 0 } }
impl Io { pub fn read_spare(&mut self) {} }
macro_rules! readable { ($t:ty) => { impl Readable for $t { fn read_from(_: &mut Io) -> Self { todo!() } } } }
readable!(Spare);
#[macro_export]
macro_rules! spare { () => { $crate::spare::a() } }
thread_local!(pub static SPARE: u8 = 0);
const _: () = assert!(true);
pub fn a() {}
pub fn n() {}
fn main() {}
"#;

#[test]
fn neither_an_unused_module_nor_reading_in_part_changes_a_shipped_bundle() {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_file() {
                fs::copy(from, to).unwrap();
            } else if entry.file_name() != "archive" {
                copy(&from, &to);
            }
        }
    }
    let workspace = Workspace::new();
    workspace.write("sol/Cargo.toml", package("goishi", "2024"));
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../src"), &workspace.dir.join("sol/src"));
    let project = workspace.project();
    let files: Vec<_> = project.problems.iter().map(|problem| problem.path.as_path()).collect();
    let before = bundler::bundle_all(&project, &files, &Plan::default());
    let before: Vec<_> = before.into_iter().map(|bundle| bundle.unwrap().text).collect();
    assert!(files.len() > 1);
    for (file, line) in [
        ("sol/src/lib.rs", "pub mod spare;"),
        ("sol/src/prelude.rs", "pub use crate::spare::*;"),
        ("sol/src/contest.rs", "pub use crate::spare::*;"),
    ] {
        let old = fs::read_to_string(workspace.dir.join(file)).unwrap();
        workspace.write(file, format!("{old}\n// New.\n{line}\n"));
    }
    workspace.write("sol/src/spare.rs", UNUSED_MODULE);
    // The first reads the changed library whole, and the others what they need of it.
    for (before, file) in before.iter().zip(files) {
        assert_eq!(*before, bundler::bundle(&project, file, &Plan::default()).unwrap().text);
    }
}
