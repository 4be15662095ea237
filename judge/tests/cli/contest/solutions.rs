//! Several solutions to one problem.

use super::archive::files;
use crate::fixture::{Fixture, SUM};

const URL: &str = "//! url: https://codeforces.com/contest/7/problem/A\n";

#[test]
fn only_another_solution_shares_the_cases() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", format!("{URL}{SUM}")).case("samples/a/1", "1", "1");
    project.write("samples/a_hard/notes.md", "");
    let problems = [
        ("a_dfs", "", "1"),
        ("a_dfs_fast", "//! time-limit: 1s\n", "1"),
        ("a_3", URL, "1"),
        ("a_2", "", "0"),
        ("a_c", "", "0"),
        ("a_hard", "", "0"),
        ("a_plus_b", "//! url: https://cses.fi/1\n", "0"),
        ("a_tale", "//! title: A Tale\n", "0"),
    ];
    for (name, header, _) in problems {
        project.write(&format!("src/bin/{name}.rs"), format!("{header}{SUM}"));
    }
    let list = project.run(&["list"]).stdout;
    for (name, _, cases) in problems {
        let row = list.lines().find(|row| row.split(' ').next() == Some(name)).unwrap();
        assert_eq!(row.split_whitespace().nth(2), Some(cases), "{row}");
    }
}

#[test]
fn solutions_move_together_and_a_letter_means_the_first() {
    let project = Fixture::new();
    let start = |text: &str| {
        project.write("src/bin/sum.rs", format!("{URL}fn main() {{ \"{text}\"; }}"));
        project.write("src/bin/sum_dfs.rs", SUM).case("samples/sum/1", "1", "1");
    };
    project.write("src/lib.rs", "");
    start("earlier");
    project.run(&["switch", "cf7"]).exits(0);
    for word in ["a", "su", "cf7/a"] {
        project.run(&["bundle", word]).exits(0).says("earlier");
    }
    let before = files(&project.root);
    project.run(&["archive", "sum_dfs"]).exits(0).says("moved sum to src/archive/cf7/sum.rs");
    project.run(&["restore", "sum"]).exits(0);
    assert_eq!(files(&project.root), before);

    project.run(&["archive"]).exits(0);
    start("later");
    project.run(&["archive", "sum"]).exits(0).says("cf7/sum_2.rs").says("cf7/sum_2_dfs.rs");
    project.run(&["test", "sum_2_dfs"]).exits(0).rules("1:AC");
}
