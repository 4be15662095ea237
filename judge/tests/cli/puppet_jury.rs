//! Checkers and interactors for every system, chosen by their arguments. The tests compile it once.

use std::fs;
use std::io::stdin;
use std::path::Path;
use std::process::exit;
use std::time::Duration;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// An interactor that follows a script: it sleeps, hears a line, or says one.
fn play(script: &str) {
    for step in script.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty()) {
        match step.split_once(' ') {
            Some(("sleep", time)) => {
                std::thread::sleep(Duration::from_millis(time.parse().unwrap()))
            }
            Some(("score", score)) => eprintln!("Score = {score}"),
            None if step == "hear" => drop(stdin().lines().next().unwrap_or_else(|| exit(1))),
            _ => println!("{step}"),
        }
    }
}

/// A Kattis validator. Each line of the answer is the input of a further pass.
fn ask_for_next_pass(answer: &str, feedback: &Path) -> ! {
    let passes = read(feedback.join("tally")) + "|";
    fs::write(feedback.join("tally"), &passes).unwrap();
    if let Some(next) = read(answer).lines().nth(passes.len() - 1) {
        fs::write(feedback.join("nextpass.in"), format!("{next}\n")).unwrap();
    }
    exit(42)
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // A command that submits.
        ["record", status, ref words @ ..] => {
            fs::write("submitted", words.join("\n")).unwrap();
            exit(status.parse().unwrap());
        }
        ["play", input, _, _] => play(&read(input)),
        [input, answer, feedback, "play"] => {
            play(&read(input));
            ask_for_next_pass(answer, feedback.as_ref());
        }
        [_, answer, feedback, "want", word] => {
            if std::io::read_to_string(stdin()).unwrap().trim() == word {
                ask_for_next_pass(answer, feedback.as_ref());
            }
            fs::write(format!("{feedback}judgemessage.txt"), format!("not {word}")).unwrap();
            exit(43);
        }
        ["score", _, output, _] => match read(output).trim() {
            "invalid" => exit(1),
            score => println!("Score = {score}"),
        },
        ["points", _, output, _] => {
            eprintln!("points {} is less than the best", read(output).trim());
            exit(7);
        }
        [_, _, feedback, "score"] => {
            let score = std::io::read_to_string(stdin()).unwrap();
            fs::write(format!("{feedback}score.txt"), score).unwrap();
            exit(42);
        }
        // As AtCoder's scorers do.
        ["vis", _, output] => match read(output).trim() {
            "invalid" => println!("Out of range\nScore = 0"),
            score => println!("Score = {score}"),
        },
        ["vis", ..] => eprintln!("Usage: vis <input> <output>"),
        [_, output, answer] => exit((read(output) != read(answer)).into()),
        _ => exit(3),
    }
}
