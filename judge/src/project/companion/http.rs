//! Just enough HTTP to take a POST from a browser extension, and nothing from a web page.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD: u64 = 16 << 10;
const MAX_BODY: u64 = 8 << 20;

/// The time for a whole request, however slowly it trickles in.
const PATIENCE: Duration = Duration::from_secs(5);

/// A status line, and the cause in words.
pub type Refusal = (&'static str, String);

pub const BAD_REQUEST: &str = "400 Bad Request";
const FORBIDDEN: &str = "403 Forbidden";

/// A connection that fails once its time is up.
struct Timed {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

/// One request and its response.
pub struct Exchange(BufReader<Timed>);

impl Exchange {
    pub fn new(stream: TcpStream) -> Exchange {
        Exchange(BufReader::new(Timed { stream, deadline: Instant::now() + PATIENCE }))
    }

    /// The body of an acceptable request.
    pub fn body(&mut self) -> Result<String, Refusal> {
        let head = self.head()?;
        let length = head.admit()?;
        if head.field("expect")?.is_some() {
            let _ = self.0.get_mut().stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
        }
        let mut body = String::new();
        match self.0.by_ref().take(length).read_to_string(&mut body).map_err(broken)? as u64 {
            read if read < length => Err((BAD_REQUEST, "the body is cut short".into())),
            _ => Ok(body),
        }
    }

    fn head(&mut self) -> Result<RequestHead, Refusal> {
        let mut source = self.0.by_ref().take(MAX_HEAD);
        let mut lines = Vec::new();
        loop {
            let mut line = String::new();
            source.read_line(&mut line).map_err(broken)?;
            match line.strip_suffix('\n').map(str::trim_end) {
                Some("") => return Ok(RequestHead(lines)),
                Some(line) => lines.push(line.to_owned()),
                None if source.limit() > 0 => {
                    return Err((BAD_REQUEST, "the head is cut short".into()));
                }
                None => {
                    return Err((
                        "431 Request Header Fields Too Large",
                        "the head is too long".into(),
                    ));
                }
            }
        }
    }

    /// Answers in plain text.
    pub fn respond(&mut self, status: &str, text: &str) {
        let response = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
             X-Content-Type-Options: nosniff\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{text}\n",
            text.len() + 1
        );
        let stream = &mut self.0.get_mut().stream;
        let _ = stream.set_write_timeout(Some(PATIENCE));
        let _ =
            stream.write_all(response.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
    }

    /// Discards what is still coming, since closing on unread bytes would lose the response.
    pub fn close(mut self) {
        let _ = io::copy(&mut self.0, &mut io::sink());
    }
}

fn broken(error: io::Error) -> Refusal {
    match error.kind() {
        io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => {
            ("408 Request Timeout", format!("no whole request within {PATIENCE:?}"))
        }
        _ => (BAD_REQUEST, error.to_string()),
    }
}

/// The request line and the fields.
struct RequestHead(Vec<String>);

impl RequestHead {
    /// A field's value, in lower case.
    fn field(&self, name: &str) -> Result<Option<String>, Refusal> {
        let fields = self.0.iter().skip(1).filter_map(|line| line.split_once(':'));
        let mut values = fields.filter(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        match (values.next(), values.next()) {
            (_, Some(_)) => Err((BAD_REQUEST, format!("{name} is given twice"))),
            (first, None) => Ok(first.map(|(_, value)| value.trim().to_lowercase())),
        }
    }

    /// The body's length. A page cannot hide its `Origin`, cannot send JSON without a preflight,
    /// and shows its own `Host` when it has pointed its name at this machine.
    fn admit(&self) -> Result<u64, Refusal> {
        let extensions = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
        let is_page = |origin: String| !extensions.iter().any(|scheme| origin.starts_with(scheme));
        let host = self.field("host")?.unwrap_or_default();
        let host = host
            .rsplit_once(':')
            .filter(|(_, port)| port.parse::<u16>().is_ok())
            .map_or(&*host, |(name, _)| name);
        let kind = self.field("content-type")?.unwrap_or_default();
        let length = self.field("content-length")?.and_then(|length| length.parse().ok());
        let (status, cause) = match length {
            _ if self.field("origin")?.is_some_and(is_page) => {
                (FORBIDDEN, "it comes from a web page")
            }
            _ if !["localhost", "127.0.0.1", "[::1]"].contains(&host) => {
                (FORBIDDEN, "it is not addressed to localhost")
            }
            _ if !self.0.first().is_some_and(|line| line.starts_with("POST ")) => {
                ("405 Method Not Allowed", "it is not a POST")
            }
            _ if kind.split(';').next().map(str::trim) != Some("application/json") => {
                ("415 Unsupported Media Type", "its type is not application/json")
            }
            Some(length) if length > MAX_BODY => ("413 Content Too Large", "it is over 8 MiB"),
            Some(length) if self.field("transfer-encoding")?.is_none() => return Ok(length),
            _ => ("411 Length Required", "it does not state its length"),
        };
        Err((status, cause.into()))
    }
}
