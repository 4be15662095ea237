use super::*;
use crate::judging::Scratch;

/// The input and the answer of case 1 in each layout.
const LAYOUTS: [(&str, &str); 28] = [
    ("1.in", "1.out"),
    ("test/1.in", "test/1.ans"),
    ("b1.IN", "B1.Out"),
    ("1.in.txt", "1.out.txt"),
    ("in_1.txt", "out_1.txt"),
    ("in1.txt", "ans1.txt"),
    ("1_input.txt", "1_output.txt"),
    ("sample-input-1", "sample-output-1"),
    ("caseInput1.txt", "caseOutput1.txt"),
    ("tests/01", "tests/01.a"),
    ("test7.txt", "answer7.txt"),
    ("tests/8.in", "answers/8.out"),
    ("c1.dat", "c1.ans"),
    ("input/input00.txt", "output/output00.txt"),
    ("input/1.txt", "output/1.txt"),
    ("in/1.txt", "out/1.txt"),
    ("In2/x.y.in", "Out2/x.y.out"),
    ("in/max_out.txt", "out/max_out.txt"),
    ("in/1.a.txt", "out/1.a.txt"),
    ("a/in/deep/1", "a/out/deep/1"),
    ("test_in/2.txt", "test_out/2.txt"),
    ("01/TASK.INP", "01/TASK.OUT"),
    ("02/input.txt", "02/expected_output.txt"),
    ("I.1", "O.1"),
    ("sum.in.1a", "sum.out.1a"),
    ("sum.i2", "sum.o2"),
    ("big_in.in", "big_in.out"),
    ("big_out.in", "big_out.out"),
];

/// What is found in `folder`, among files that each hold their own name.
fn find(files: &[&str], folder: &str) -> Result<(Vec<String>, Vec<String>)> {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    for name in files {
        crate::base::files::replace(&scratch.path().join(name), name.as_bytes()).unwrap();
    }
    let found = Cases::find(&scratch.path().join(folder))?;
    let names: HashSet<_> = found.cases.iter().map(|case| &case.name).collect();
    assert_eq!(names.len(), found.cases.len());
    let pair = |case: &Case| {
        let files = [&case.input].into_iter().chain(&case.answer);
        files.map(|file| fs::read_to_string(file).unwrap()).collect::<Vec<_>>().join(" ")
    };
    let mut pairs: Vec<_> = found.cases.iter().map(pair).collect();
    pairs.sort();
    Ok((pairs, found.warnings))
}

#[test]
fn each_layout_is_paired_alone_and_among_all_the_others() {
    for layouts in LAYOUTS.chunks(1).chain([&LAYOUTS[..]]) {
        let files: Vec<_> = layouts.iter().flat_map(|&(input, answer)| [input, answer]).collect();
        let mut pairs: Vec<_> = files.chunks(2).map(|pair| pair.join(" ")).collect();
        pairs.sort();
        assert_eq!(find(&files, "").unwrap(), (pairs, Vec::new()));
    }
}

#[test]
fn what_is_no_case_is_left_out_quietly() {
    let others = [
        "brute.rs",
        "check_input.py",
        "check_output.py",
        "notes.txt",
        "a.out",
        "1.dialogue",
        "1.in.bak",
        "input_validators/run",
        "tools/Cargo.toml",
        "tools/target/x/2.in",
    ];
    let found = find(&[&["1.in"], &others[..]].concat(), "").unwrap();
    assert_eq!(found, (vec!["1.in".to_owned()], Vec::new()));
}

#[test]
fn a_folder_of_inputs_has_its_answers_beside_it() {
    let found = find(&["input/1.txt", "output/1.txt", "2.in"], "input").unwrap();
    assert_eq!(found.0, ["input/1.txt output/1.txt"]);
}

#[test]
fn whatever_is_not_run_is_named() {
    for (other, words) in [
        ("2.out", "2.out has no input"),
        ("case2.txt", "case2.txt; cases are named like"),
        ("2.inn", "2.inn; cases are named like"),
        ("in/big.csv", "big.csv; cases are named like"),
        ("more.ZIP", "more.ZIP is not read; unpack it"),
    ] {
        let (pairs, warnings) = find(&["1.in", "1.out", other], "").unwrap();
        assert!(pairs.len() == 1 && warnings.concat().contains(words), "{warnings:?}");
    }
    let (_, warnings) = find(&["question.txt", "reply.txt"], "").unwrap();
    assert!(warnings[0].contains("holds no case, only question.txt, reply.txt;"), "{warnings:?}");
}

#[test]
fn nothing_is_guessed() {
    for (files, folder, words) in [
        (&["1.in", "1.ans", "1.out"][..], "", "two answers that differ"),
        (&["1.in", "1.out", "out/1.txt"], "", "two answers that differ"),
        (&["1-2.in", "1_2.in", "1.2.out"], "", "could be the answer to either"),
        (&["tests.zip"], "tests.zip", "unpack it"),
    ] {
        let error = find(files, folder).unwrap_err().0;
        assert!(error.contains(words), "{error}");
    }
}
