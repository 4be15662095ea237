//! The commands, on a machine that can make C.

use crate::choice::sum;
use crate::fixture::{Fixture, SUM};

const FILE: &str = "target/submit/sum.c";

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn test_judges_the_very_file_that_it_names() {
    let project = sum();
    let answer = project.run(&["test"]);
    answer.exits(0).rules("1:AC").says(&format!("paste {FILE}")).says("usize has 32 bits");
    let text = project.read(FILE);
    let (comment, _) = text.split_once("*/").unwrap();
    assert!(SUM.lines().all(|line| comment.contains(line)) && comment.contains("generated"));
    assert!(!text.contains("my contest"), "it holds a local path");
    assert!(project.read("target/submit/sum.rs").ends_with(SUM));
    assert_eq!(sum().run(&["bundle", "--language=c"]).exits(0).stdout, text);

    // The compiler gets that file, for with this flag the file itself fails.
    project.run(&["test", "--c-flags=-Dfread=exit"]).exits(2).says("the compiler failed");
    assert!(!project.has(FILE));
}

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn an_overflow_of_usize_is_caught() {
    let project = sum();
    let square = "fn main() {
        let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{}\", n * n);
    }";
    project.write("src/bin/sum.rs", format!("//! judge: poj\n{square}"));
    project.case("samples/sum/1", "100000", "10000000000");
    project.run(&["test", "--language=rust", "--debug"]).rules("1:AC");
    project.run(&["test"]).rules("1:WA");
    let wrapping = project.read(FILE);
    project.run(&["test", "--debug"]).rules("1:RE").says("with overflow").says("sum.rs:4");

    project.write("samples/sum/brute.rs", square);
    project.write("samples/sum/generator.rs", "fn main() { println!(\"70000\") }");
    project.run(&["stress", "--language=rust", "--rounds=1"]).exits(0);
    project.run(&["stress", "--rounds=1"]).exits(1).says("with overflow").says("sum.rs:4");
    assert_eq!(project.read(FILE), wrapping, "a build with checks is not the file to paste");

    assert_eq!(project.run_on("100000", &["run"]).stdout, "10000000000\n");
    assert_eq!(project.run_on("100000", &["run", "--language=c"]).stdout, "1410065408\n");
}

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn what_c_cannot_do_is_refused_by_name() {
    let project = sum();
    for (body, name) in [
        ("std::thread::spawn(|| ());", "`spawn`"),
        ("std::thread::Builder::new().spawn(|| ()).unwrap();", "`spawn`"),
        ("std::thread::scope(|_| ());", "`scope`"),
        ("std::thread::sleep(std::time::Duration::ZERO);", "`sleep`"),
        ("std::sync::mpsc::channel::<u8>();", "`mpsc`"),
        ("std::panic::catch_unwind(|| ()).unwrap();", "`catch_unwind`"),
        ("std::process::Command::new(\"true\");", "`Command`"),
        ("std::fs::metadata(\"input\").unwrap();", "`metadata`"),
        ("assert!(std::path::Path::new(\".\").is_dir());", "`Path::is_dir`"),
        ("println!(\"{}\", 1usize << 60);", "60"),
        ("unsafe extern \"C\" { safe fn getchar() -> i32; } getchar();", "`getchar`"),
    ] {
        project.write("src/bin/sum.rs", format!("//! judge: poj\nfn main() {{\n{body}\n}}"));
        project.run(&["test"]).exits(2).rules("").says("cannot become C").says(name);
        assert!(!project.has(FILE));
    }
    project.write("src/bin/sum.rs", "//! judge: poj\nfn main() { unknown() }");
    project.run(&["test"]).exits(1).says("CE").says("sum.rs:2").omits("cannot become C");
}

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn the_whole_library_compiles_for_c() {
    let project = Fixture::on_library();
    let source = "use goishi::contest::*;
        fn main() {
            big_stack!(64);
            let mut io = Io::new();
            let (a, b): (f64, f64) = io.read();
            io.println(format!(\"{:.3}\", a / b));
        }";
    project.write("src/bin/a.rs", source).case("samples/a/1", "2 3e0", "0.667");
    project.run(&["test", "--judge=poj"]).exits(0).says("submit/a.c");
    project.run(&["test", "--judge=poj", "--no-prune"]).exits(0).says("submit/a.c");
}

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn a_file_is_shortened_to_the_limit_or_refused() {
    let project = sum();
    project.run(&["test"]).exits(0);
    let limit = project.read(FILE).len() - 1000;
    project.run(&["test", &format!("--source-limit={limit}B")]).exits(0).rules("1:AC");
    assert!(project.read(FILE).len() <= limit);
    project.run(&["test", "--source-limit=2000B"]).exits(1).says("CE").says("2,000 bytes");
    assert!(!project.has(FILE));
}

#[test]
#[ignore = "needs the WebAssembly target and a C compiler"]
fn freed_memory_is_reused_and_endless_use_fails() {
    let project = Fixture::new();
    let test = |source: &str| {
        project.write("src/bin/a.rs", source).case("samples/a/1", "", "sound");
        project.run(&["test", "--language=c", "--memory-limit=16MB"])
    };
    test(include_str!("programs/heap.rs")).rules("1:AC");
    test("fn main() { main(); println!() }").rules("1:MLE");
}
