//! What the judge's older Rust lacks is CE here too.

use crate::fixture::Fixture;

const NEW_CALL: &str = "fn main() {\n    print!(\"{}\", Some(1).is_none_or(|x| x == 1));\n}";

fn project(source: &str) -> Fixture {
    let project = Fixture::new();
    project.write("src/bin/a.rs", format!("//! judge: cses\n{source}"));
    project.case("samples/a/1", "", "true");
    project
}

#[test]
fn a_newer_call_or_syntax_is_refused_at_its_line() {
    let project = project(NEW_CALL);
    for flags in [&["test"][..], &["test", "--minify"]] {
        let answer = project.run(flags);
        answer.exits(1).says("CE").says("src/bin/a.rs:3").says("1.75").says("rust-version");
        answer.omits("paste");
    }
    project.run(&["test", "--rust-version=1.82"]).exits(0).rules("1:AC");

    project.write("src/lib.rs", "pub fn yes() -> bool {\n    const { true }\n}");
    project.write("src/bin/a.rs", "//! judge: cses\nfn main() { print!(\"{}\", contest::yes()) }");
    project.run(&["test"]).exits(1).says("CE").says("src/lib.rs:2");
}

#[test]
fn a_trait_may_stand_in_for_what_std_has_added() {
    let own =
        "trait Own { fn is_none_or(self, _: fn(u8) -> bool) -> bool where Self: Sized { true } }
        impl Own for Option<u8> {}";
    project(&format!("{NEW_CALL}\n{own}")).run(&["test"]).exits(0).rules("1:AC");
}
