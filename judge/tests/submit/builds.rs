//! What Cargo's builds do to a file, and what they leave alone.

use std::fs;
use std::path::PathBuf;

use crate::fixture::Fixture;
use crate::project::{check, project, submission};

#[test]
fn a_build_follows_the_header_and_then_rests() {
    let project = project();
    project.write("src/bin/a.rs", "//! judge: cses\nfn main() { let r#gen = || (); r#gen() }");
    project.write("src/bin/b.rs", "//! minify: true\nfn main() {    }");
    project.write("src/bin/c.rs", "//! source-limit: 10B\nfn main() {}");
    assert!(check(&project, &[]).contains("c is not bundled: the bundle has"));
    assert_eq!(submission(&project, "a").unwrap(), project.run(&["bundle", "a"]).stdout);
    assert!(submission(&project, "b").unwrap().contains("main(){}"));
    assert_eq!(submission(&project, "c"), None);
    assert!(!check(&project, &[]).contains("Compiling"));
}

#[test]
fn a_variable_is_an_input_that_an_editor_need_not_know() {
    let project = project();
    let text = "fn main() { let _ = (option_env!(\"MOOD\"), option_env!(\"DEBUG\")); }";
    project.write("src/bin/a.rs", text).case("samples/a/1", "", "");
    let holds = |mood: &str| submission(&project, "a").unwrap().contains(mood);
    check(&project, &[("MOOD", "calm")]);
    assert!(holds("calm") && !holds("true"), "DEBUG is set for build scripts alone");
    check(&project, &[("MOOD", "wild")]);
    assert!(holds("wild"));
    check(&project, &[]);
    assert!(!holds("wild"));

    assert!(project.command(&["test", "a"]).env("MOOD", "glad").output().unwrap().status.success());
    check(&project, &[]);
    assert!(holds("glad"));
    check(&project, &[("MOOD", "wild")]);
    assert!(holds("wild"));
}

#[test]
fn a_missing_module_is_noticed_when_it_comes() {
    let project = project();
    project.write("src/bin/a.rs", "#[path = \"../shared/m.rs\"] mod m;\nfn main() {}");
    assert!(check(&project, &[]).contains("a is not bundled"));
    project.write("src/shared/m.rs", "");
    check(&project, &[]);
    assert!(submission(&project, "a").is_some());
}

#[test]
fn local_conditions_start_no_build_of_the_tool() {
    let project = project();
    let text = "#[cfg(local)] fn f() {}\nunsafe extern \"C\" { fn abs(n: i32) -> i32; }\n\
                fn main() { let _ = option_env!(\"LOCAL\"); }";
    project.write("src/bin/a.rs", text).run(&["bundle", "a"]).exits(0);
    assert!(!project.has("target/bundler"));

    // A script that does speak to Cargo is still heard.
    project.write("build.rs", "fn main() { println!(\"cargo::rustc-env=LOCAL=here\") }");
    project.run(&["bundle", "a"]).exits(0).says("here");
}

#[test]
fn a_failure_of_the_tool_leaves_no_old_file() {
    let project = project();
    project.case("samples/a/1", "", "");
    for (file, text) in [("src/bin/a.rs", "//! judge: nobody"), ("Cargo.toml", "[broken")] {
        project.write("src/bin/a.rs", "fn main() {}").run(&["test", "a"]).exits(0);
        project.write(file, text).run(&["test", "a"]).exits(2);
        assert_eq!(submission(&project, "a"), None);
    }
}

#[test]
fn packages_that_share_a_target_directory_keep_their_own_files() {
    let projects = [project(), project()];
    let target = projects[0].root.with_file_name("shared");
    let paste = |index: usize| {
        let project: &Fixture = &projects[index];
        project.write("src/bin/a.rs", format!("fn main() {{ println!(\"mark{index}\") }}"));
        project.case("samples/a/1", "", format!("mark{index}"));
        let mut test = project.command(&["test", "a"]);
        let report = test.env("CARGO_TARGET_DIR", &target).output().unwrap().stdout;
        let report = String::from_utf8(report).unwrap();
        let named = report.split_once("paste ").expect(&report).1;
        PathBuf::from(&named[..named.find("a.rs").unwrap() + 4])
    };
    let files = [paste(0), paste(1), paste(0)];
    assert_eq!([&files[0], &files[2]], [&target.join("submit").join("a.rs"); 2]);
    for (index, file) in files[..2].iter().enumerate() {
        assert!(fs::read_to_string(file).unwrap().contains(&format!("mark{index}")));
    }
}
