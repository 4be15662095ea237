//! What Cargo's builds do to a file, and what they leave alone.

use std::fs;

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
fn a_lock_that_a_dead_process_left_is_taken_over() {
    let project = project();
    project.write("src/bin/a.rs", "fn main() {}").case("samples/a/1", "", "");
    fs::create_dir_all(project.root.join("target/judge/cache/submissions.lock")).unwrap();
    project.run(&["test", "a"]).exits(0).says("paste");
    assert!(!project.has("target/judge/cache/submissions.lock"));
}
