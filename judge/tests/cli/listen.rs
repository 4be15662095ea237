//! Competitive Companion's requests, and those of anyone else, over real connections.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::fixture::{Fixture, Running};

struct Listener {
    project: Fixture,
    address: String,
    tool: Running,
}

impl Listener {
    fn new(flags: &[&str]) -> Listener {
        let project = Fixture::new();
        project.write("src/bin/mine.rs", "fn main() {}");
        let tool = project.start(&[&["listen", "--port", "0"], flags].concat());
        let address = tool.prints("stops", 1).split(' ').nth(2).unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Listener { project, address, tool }
    }

    fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn post(&self, body: &str) -> u16 {
        status(self.connect(&request(body)))
    }
}

fn status(mut stream: TcpStream) -> u16 {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    str::from_utf8(&line[9..]).unwrap().parse().unwrap()
}

fn request(body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost:10045\r\nOrigin: moz-extension://1234\r\n\
         Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn problem(title: &str, url: &str, batch: usize) -> String {
    format!(
        r#"{{"name": "{title}", "group": "Round 1", "url": "{url}", "interactive": false,
            "memoryLimit": 256, "timeLimit": 1500, "testType": "single",
            "tests": [{{"input": "7\r\n", "output": "7"}}, {{"input": "8\n", "output": "8\n"}}],
            "input": {{"type": "stdin"}}, "output": {{"type": "stdout"}},
            "batch": {{"id": "x", "size": {batch}}}}}"#
    )
}

#[test]
fn a_contest_arrives_with_distinct_names() {
    let mut listener = Listener::new(&["--once", "--multi"]);
    let titles = ["A. Sum", "A. Сумма", "A. 和", "Mine", "build", "足し算"];
    for (number, title) in titles.iter().enumerate() {
        assert_eq!(
            listener.post(&problem(title, &format!("https://codeforces.com/{number}"), 6)),
            200
        );
    }
    assert!(listener.tool.child.wait().unwrap().success());
    let project = &listener.project;
    for name in ["a_sum", "round_1_a", "round_1_a_2", "mine_2", "build_2", "round_1_p5"] {
        assert_eq!(project.read(&format!("samples/{name}/1.in")), "7\n");
    }
    assert_eq!(project.read("src/bin/mine.rs"), "fn main() {}");
    let header = "//! title: A. Sum\n//! url: https://codeforces.com/0\n\
                  //! time-limit: 1500ms\n//! memory-limit: 256MB\n";
    let text = project.read("src/bin/a_sum.rs");
    assert!(text.starts_with(header) && text.contains("fn solve"), "{text}");
}

#[test]
fn text_stays_text_and_work_is_kept() {
    let listener = Listener::new(&[]);
    let title = r"checker: ../../x\n//! interactor: y\rcompile_error!();\u202e\u2028*/";
    let hostile = problem(title, r"u\n#![no_std]", 1);
    assert_eq!(listener.post(&hostile), 200);
    let (project, file) = (&listener.project, "src/bin/checker_x_interactor_y_compile.rs");
    project.run(&["test", file]).exits(0).rules("1:AC 2:AC");

    let mine = project.read(file) + "// my work";
    project.write(file, &mine);
    assert_eq!(listener.post(&hostile), 200);
    listener.tool.prints("0 new samples", 1);
    assert_eq!(project.read(file), mine);
}

#[test]
fn refuses_web_pages_and_excess() {
    let listener = Listener::new(&[]);
    let stalled = listener.connect("POST / HTTP/1.1\r\n");
    let good = request(&problem("A", "u", 1));
    for (from, to, code) in [
        ("moz-extension://1234", "https://example.org", 403),
        ("moz-extension://1234", "null", 403),
        ("Host: localhost", "Host: localhost.example.org", 403),
        ("application/json", "text/plain", 415),
        ("POST", "OPTIONS", 405),
        ("Content-Length: ", "Content-Length: 999999", 413),
        ("Content-Length", "Transfer-Encoding: chunked\r\nX", 411),
        ("Host", &format!("X: {}\r\nHost", "x".repeat(20_000)), 431),
    ] {
        assert_eq!(status(listener.connect(&good.replace(from, to))), code, "{from}");
    }
    for body in ["", "{}", "{\"name\": 1, \"tests\": []}", &"[".repeat(100_000)] {
        assert_eq!(listener.post(body), 400);
    }
    assert!(!listener.project.has("samples"));
    assert_eq!(status(listener.connect(&good)), 200);
    assert_eq!(status(stalled), 408);
}

#[test]
fn rounds_arrive_as_contests_and_the_last_is_current() {
    let listener = Listener::new(&[]);
    let project = &listener.project;
    project.write("src/bin/d.rs", "fn main() {}");
    for (title, url) in [
        ("D. Coprime", "https://codeforces.com/contest/1742/problem/D"),
        ("E. Scuza", "https://codeforces.com/contest/1742/problem/E"),
        ("E. Playlist", "https://example.org/playlist"),
    ] {
        assert_eq!(listener.post(&problem(title, url, 1)), 200);
    }
    listener.tool.prints("`d` means ", 1);
    let list = project.run(&["list"]);
    list.says("\ncf1742\nd_coprime ").says("\nround_1 (current)\ne_playlist ");
    project.run(&["bundle", "e"]).exits(0).says("E. Playlist");

    let again =
        problem("E. Скуза", "https://m1.codeforces.com/problemset/problem/1742/E?locale=ru", 1);
    assert_eq!(listener.post(&again), 200);
    listener.tool.prints("e_scuza: kept", 1);
    project.run(&["bundle", "e"]).exits(0).says("E. Scuza");

    project.run(&["archive"]).exits(0);
    assert_eq!(listener.post(&again), 200);
    listener.tool.prints("`cargo judge restore e_scuza`", 1);
    assert!(!project.has("src/bin/e_scuza.rs"));
}

#[test]
fn a_round_that_new_started_gains_its_samples() {
    let listener = Listener::new(&[]);
    listener.project.run(&["new", "https://atcoder.jp/contests/abc042", "a-d"]).exits(0);
    // This contest shared its C with another, so `new` guessed its page wrongly.
    let shared = problem("C - Iroha", "https://atcoder.jp/contests/abc042/tasks/arc058_a", 1);
    assert_eq!(listener.post(&shared), 200);
    assert_eq!(listener.project.read("samples/abc042_c/2.out"), "8\n");
    listener.tool.prints("its header lacks `//! time-limit: 1500ms`", 1);
}

#[test]
fn several_tests_and_named_files_shape_the_problem() {
    let listener = Listener::new(&[]);
    let send = |title, input: &str| {
        let body = problem(title, title, 1).replace("single", "multiNumber");
        let body = body.replace("\"stdin\"", &format!("\"file\", \"fileName\": \"{input}\""));
        let body = body.replace("\"stdout\"", "\"file\", \"fileName\": \"cow.out\"");
        assert_eq!(listener.post(&body), 200);
        listener.project.read(&format!("src/bin/{title}.rs"))
    };
    let text = send("cow", "cow.in");
    assert!(text.contains("//! input-file: cow.in\n//! output-file: cow.out\n"), "{text}");
    assert!(text.contains("fn solve"));
    listener.project.write("judge/templates/problem.rs", "// mine\nfn main() {}");
    let text = send("odd", "../cow.in");
    assert!(!text.contains("input-file") && text.contains("// mine"), "{text}");
    listener.tool.prints("judge/templates/multi.rs", 1);
    listener.tool.prints("its judge uses named files", 1);
}

#[test]
fn a_thousand_samples_are_stored_once_each() {
    let listener = Listener::new(&[]);
    let tests = (0..1000).map(|n| format!(r#"{{"input": "{}", "output": "1"}}"#, n % 900));
    let body = format!(r#"{{"name": "many", "tests": [{}]}}"#, tests.collect::<Vec<_>>().join(","));
    for printed in ["900 samples", "0 new samples"] {
        assert_eq!(listener.post(&body), 200);
        listener.tool.prints(printed, 1);
    }
    assert_eq!(listener.project.read("samples/many/900.in"), "899\n");
}

#[test]
fn the_samples_choose_the_template_the_comparison_and_the_dialogue() {
    let listener = Listener::new(&[]);
    let project = &listener.project;
    let send = |name: &str, interactive: bool, input: &str, output: &str| {
        let tests = format!(r#"[{{"input": {input:?}, "output": {output:?}}}]"#);
        let body =
            format!(r#"{{"name": "{name}", "interactive": {interactive}, "tests": {tests}}}"#);
        assert_eq!(listener.post(&body), 200);
    };
    send("Problem B - Mean", false, "2\n1\n4\n3\n1 1 2\n", "4.000000\n1.333333\n");
    let text = project.read("src/bin/b_mean.rs");
    assert!(text.contains("fn solve") && text.contains("//! compare: float 1e-6\n"), "{text}");
    listener.tool.prints("look approximate", 1);

    send("Guess", true, "2\n\n<\n\n=\n", "\n? 0.333333\r\n\n! 1");
    assert_eq!(project.read("samples/guess/1.dialogue"), "\n? 0.333333\n\n! 1\n");
    let text = project.read("src/bin/guess.rs");
    assert!(!text.contains("fn solve") && !text.contains("compare"), "{text}");
    assert!(!project.has("samples/guess/1.out"));
}
