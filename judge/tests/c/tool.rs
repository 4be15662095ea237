//! The commands, on a machine that can make C.

use crate::choice::sum;
use crate::fixture::{Fixture, SUM};

const FILE: &str = "target/submit/sum.c";

#[test]
fn test_judges_the_very_file_that_it_names() {
    skip_unless_c_can_be_made!();
    let project = sum();
    let answer = project.run(&["test"]);
    answer.exits(0).rules("1:AC").says(&format!("paste {FILE}"));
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
fn the_library_computes_in_a_usize_of_64_bits() {
    skip_unless_c_can_be_made!();
    let project = Fixture::on_library();
    let source = "use goishi::contest::*;
        fn main() {
            big_stack!(64);
            let mut io = Io::new();
            let (n, a, b): (usize, f64, f64) = io.read();
            output!(io, totient_table(n).iter().skip(2).sum::<usize>());
            println!(\"{:.3}\", a / b);
            output!(io, Fixed(a - b, 1));
            std::process::exit(0);
        }";
    // The first answer is the length of a Farey sequence, as POJ 2478 asks.
    project.write("src/bin/a.rs", source);
    project.case("samples/a/1", "1000000 2 3e0", "303963552391\n0.667\n-1.0");
    project.run(&["test", "--judge=poj"]).exits(0).says("submit/a.c");
}

#[test]
fn debugging_runs_the_rust_and_leaves_the_file() {
    skip_unless_c_can_be_made!();
    let project = sum();
    project.run(&["test"]).exits(0);
    let text = project.read(FILE);
    project.case("samples/sum/2", "2000000000 2000000000", "0");
    project.run(&["test", "--debug"]).rules("1:AC 2:RE").says("with overflow");
    assert_eq!(project.read(FILE), text);
}

#[test]
fn floats_take_little_room() {
    skip_unless_c_can_be_made!();
    let project = sum();
    let size = || project.run(&["bundle", "--language=c"]).exits(0).stdout.len();
    let with_integers = size();
    project.write("src/bin/sum.rs", SUM.replace("i32", "f64"));
    let cost = size() - with_integers;
    assert!(cost < 12 << 10, "reading and printing floats takes {cost} bytes");
}

#[test]
fn what_c_cannot_do_is_refused_by_name() {
    skip_unless_c_can_be_made!();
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
fn a_file_is_shortened_to_the_limit_or_refused() {
    skip_unless_c_can_be_made!();
    let project = sum();
    project.run(&["test"]).exits(0);
    let limit = project.read(FILE).len() - 1000;
    project.run(&["test", &format!("--source-limit={limit}B")]).exits(0).rules("1:AC");
    assert!(project.read(FILE).replace('\n', "\r\n").len() <= limit);
    project.run(&["test", "--source-limit=2000B"]).exits(1).says("CE").says("2,000 bytes");
    assert!(!project.has(FILE));
}

#[test]
fn freed_memory_is_reused_and_endless_use_fails() {
    skip_unless_c_can_be_made!();
    let project = Fixture::new();
    let test = |source: &str| {
        project.write("src/bin/a.rs", source).case("samples/a/1", "", "sound");
        project.run(&["test", "--language=c", "--memory-limit=16MB"])
    };
    test(include_str!("programs/heap.rs")).rules("1:AC");
    test("fn main() { main(); println!() }").rules("1:MLE");
}
