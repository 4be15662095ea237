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
    let mut listener = Listener::new(&["--once"]);
    let titles = ["A. Sum", "A. Сумма", "A. 和", "Mine", "build", "足し算"];
    for (number, title) in titles.iter().enumerate() {
        assert_eq!(
            listener.post(&problem(title, &format!("https://codeforces.com/{number}"), 6)),
            200
        );
    }
    assert!(listener.tool.child.wait().unwrap().success());
    let project = &listener.project;
    for name in ["a_sum", "a", "a_2", "mine_2", "build_2", "p5"] {
        assert_eq!(project.read(&format!("samples/{name}/1.in")), "7\n");
    }
    assert_eq!(project.read("src/bin/mine.rs"), "fn main() {}");
    let header = "//! title: A. Sum\n//! url: https://codeforces.com/0\n\
                  //! time-limit: 1500ms\n//! memory-limit: 256MB\n";
    assert!(project.read("src/bin/a_sum.rs").starts_with(header));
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
