//! Output that passes the samples by luck.

use crate::fixture::Fixture;

#[test]
fn output_that_bypasses_the_buffer_gets_a_warning() {
    let project = Fixture::on_library();
    let warnings = |body: &str, flag: &str| {
        let text =
            format!("use goishi::prelude::*;\nfn main() {{\nlet mut io = Io::new();\n{body}\n}}");
        project.write("src/bin/a.rs", text);
        let answer = project.run(&["test", "a", "--rustc-flags=--emit=metadata", flag]);
        answer.says("unchecked a");
        let places = answer.stdout.lines().filter_map(|line| line.strip_prefix("warning: src"));
        places
            .map(|line| line["/bin/".len()..].split(" what").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let both =
        "io.println(1);\nif io.read::<u8>() == 0 { println!(\"2\"); }\nstd::process::exit(0);";
    for flag in ["--minify=false", "--minify"] {
        assert_eq!(warnings(both, flag), ["a.rs:5: this overtakes", "a.rs:6: `exit` may lose"]);
    }
    for sound in [
        "println!(\"{}\", io.read::<u8>());\nstd::process::exit(0);",
        "io.println(1);\neprintln!(\"2\"); // println!(\"3\");\n#[cfg(not(submission))]\nprintln!();",
        "io.println(1);\nio.flush();\nstd::process::exit(0);",
    ] {
        assert_eq!(warnings(sound, "--minify=false"), [""; 0], "{sound}");
    }
}
