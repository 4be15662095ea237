//! What a bundle takes from Cargo and rustc, and how it follows their answers when those change.

use std::process::Command;

use goishi_judge::bundler::Plan;

use crate::workspace::{Workspace, output, package};

fn printed(workspace: &Workspace) -> String {
    workspace.run(&workspace.bundle(&Plan::default()).unwrap(), &[], "").unwrap()
}

/// The tool's standard error for `arguments`, in the package `sol`.
fn messages(workspace: &Workspace, arguments: &[&str]) -> String {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_goishi-judge"));
    tool.args(arguments).current_dir(workspace.dir.join("sol")).env_remove("CARGO_TARGET_DIR");
    let output = tool.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
#[ignore = "slow"]
fn an_expansion_is_cached_until_its_macro_changes_and_keeps_its_lines() {
    let workspace = Workspace::new();
    let log = workspace.dir.join("runs");
    let stamp = r#"
        use proc_macro::TokenStream;
        mod value;
        #[proc_macro_attribute]
        pub fn with_value(_: TokenStream, item: TokenStream) -> TokenStream {
            std::fs::write(LOG, std::fs::read_to_string(LOG).unwrap() + "x").unwrap();
            let constant = format!("const VALUE: u8 = {};", value::VALUE);
            constant.parse::<TokenStream>().unwrap().into_iter().chain(item).collect()
        }"#;
    let main = "fn main() {\n    // 白\n    print!(\"石{}\",   VALUE);\n}\n";
    let dependency = "[dependencies]\nstamp = { path = \"../stamp\" }\n";
    workspace.write("stamp/Cargo.toml", package("stamp", "2021") + "[lib]\nproc-macro = true\n");
    workspace.write("stamp/src/lib.rs", stamp.replace("LOG", &format!("{log:?}")));
    workspace.write("sol/Cargo.toml", package("sol", "2021") + dependency);
    workspace.write("sol/src/main.rs", format!("\n\n#[stamp::with_value]\n{main}"));
    workspace.write("runs", "");
    for (value, runs) in [(1, "x"), (1, "x"), (2, "xx")] {
        workspace.write("stamp/src/value.rs", format!("pub const VALUE: u8 = {value};"));
        assert_eq!(printed(&workspace), format!("石{value}"));
        assert_eq!(std::fs::read_to_string(&log).unwrap(), runs);
    }
    let bundle = workspace.bundle(&Plan::default()).unwrap();
    assert_eq!(bundle.text, format!("\n\nconst VALUE: u8 = 2;\n{main}"));
    assert_eq!([3, 4, 6].map(|line| bundle.origin(line).unwrap().1), [3, 4, 6]);
    assert!(bundle.inputs.iter().any(|file| file.ends_with("stamp/src/value.rs")));
}

#[test]
#[ignore = "slow"]
fn a_configured_variable_is_what_cargo_passes() {
    let workspace = Workspace::new();
    workspace.write("sol/src/main.rs", "fn main() { print!(\"{:?}\", option_env!(\"ROUND\")); }");
    for entry in ["ROUND = '7'", "ROUND = { value = \"\\u0038\", force = true }", "# ROUND = '9'"] {
        workspace.write(".cargo/config.toml", format!("[env]\n{entry}\n"));
        let expected = output(&mut workspace.cargo(&["run", "--quiet"]), "").unwrap();
        assert_eq!(printed(&workspace), expected);
    }
}

#[test]
#[ignore = "needs git"]
fn a_path_copy_and_a_git_copy_have_their_own_features() {
    let workspace = Workspace::new();
    for copy in ["near", "far"] {
        let manifest = package("twin", "2021") + "[features]\non = []\n";
        workspace.write(&format!("{copy}/Cargo.toml"), manifest);
        workspace
            .write(&format!("{copy}/src/lib.rs"), "pub const ON: bool = cfg!(feature = \"on\");");
    }
    let far = workspace.dir.join("far");
    for step in ["init", "add .", "-c user.name=a -c user.email=a@example.com commit -m a"] {
        output(Command::new("git").args(step.split(' ')).current_dir(&far), "").unwrap();
    }
    workspace.write("sol/src/main.rs", "fn main() { print!(\"{} {}\", near::ON, far::ON); }");
    for (near, far_on, expected) in [("'on'", "", "true false"), ("", "'on'", "false true")] {
        let dependencies = format!(
            "[dependencies]
            near = {{ package = 'twin', path = '../near', features = [{near}] }}
            far = {{ package = 'twin', git = 'file://{}', features = [{far_on}] }}",
            far.display()
        );
        workspace.write("sol/Cargo.toml", package("sol", "2021") + &dependencies);
        assert_eq!(printed(&workspace), expected);
    }
}

#[test]
fn the_commands_pass_on_a_warning_about_drops() {
    let workspace = Workspace::new();
    let main = "struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) {} }
        fn f() -> u8 { let _local = Loud(0); Loud(1).0 }
        fn main() { f(); }";
    workspace.write("sol/src/main.rs", main);
    let warning = "main.rs:3: edition 2024 drops a temporary";
    for command in ["bundle", "test"] {
        let messages = messages(&workspace, &[command, "sol", "--edition", "2024"]);
        assert!(messages.contains(warning), "{messages}");
    }
    assert!(!messages(&workspace, &["bundle", "sol"]).contains(warning));
}

#[test]
#[ignore = "downloads crates"]
fn a_refusal_offers_only_what_the_judge_may_have() {
    let workspace = Workspace::new();
    workspace.write("sol/Cargo.toml", package("sol", "2021") + "[dependencies]\nlibc = \"0.2\"\n");
    workspace.write("sol/src/main.rs", "fn main() { unsafe { libc::exit(0) } }");
    for (judge, is_offered) in [("none", true), ("codeforces", false), ("atcoder", false)] {
        let messages = messages(&workspace, &["bundle", "--judge", judge]);
        assert!(messages.contains("`libc` binds native code"), "{messages}");
        assert_eq!(messages.contains("--extern"), is_offered, "{messages}");
    }
}

#[test]
#[ignore = "downloads crates"]
fn a_version_that_the_judge_lacks_is_named() {
    let workspace = Workspace::new();
    workspace.write("sol/src/main.rs", "fn main() { rand::random::<u8>(); }");
    for (version, clashes) in [("0.8", true), ("0.9", false)] {
        let dependency = format!("[dependencies]\nrand = \"{version}\"\n");
        workspace.write("sol/Cargo.toml", package("sol", "2021") + &dependency);
        let refusal = messages(&workspace, &["bundle", "--judge=atcoder"]);
        assert!(refusal.contains("pass `--extern rand`"), "{refusal}");
        let bundled = messages(&workspace, &["bundle", "--judge=atcoder", "--extern=rand"]);
        assert!(bundled.contains("fn main()"), "{bundled}");
        for text in [refusal, bundled] {
            assert_eq!(text.contains("`cargo add rand@0.9.2`"), clashes, "{text}");
        }
    }
}
