//! Receiving problems from Competitive Companion, the browser extension.

mod http;
mod received;
mod store;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, mpsc};

use http::{BAD_REQUEST, Exchange};
pub use received::Received;
pub use store::Stored;

use crate::base::error::{Context, Result, fail};

/// The extension posts to each of these. Those that popular editors take come last.
const PORTS: [u16; 7] = [10045, 10043, 10042, 6174, 4244, 1327, 27121];

/// More connections than this at a time are dropped.
const MAX_CONNECTIONS: usize = 128;

/// Listens on loopback: on `port`, or else on the first of the extension's that is free.
pub fn bind(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    if let Some(port) = port {
        return bind(port).context(format_args!("port {port}"));
    }
    let busy = |bound: &std::io::Result<_>| {
        bound.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
    };
    match PORTS.into_iter().map(bind).find(|bound| !busy(bound)) {
        Some(bound) => bound.context("cannot listen"),
        None => fail!(
            "the ports {PORTS:?} are all in use; add another to the extension, and pass --port"
        ),
    }
}

/// A problem that has arrived, and whose sender waits for an answer.
pub struct Delivery {
    pub problem: Received,
    exchange: Exchange,
}

impl Delivery {
    /// Tells the sender whether the problem was stored.
    pub fn acknowledge(mut self, stored: bool) {
        match stored {
            true => self.exchange.respond("200 OK", "stored"),
            false => self.exchange.respond("500 Internal Server Error", "not stored"),
        }
    }
}

/// Each problem as it arrives, or why a request was refused. A slow sender holds up no other.
pub fn deliveries(listener: TcpListener) -> mpsc::Receiver<Result<Delivery, String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let sender = Arc::new(sender);
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            if Arc::strong_count(&sender) > MAX_CONNECTIONS {
                continue;
            }
            let sender = Arc::clone(&sender);
            std::thread::spawn(move || {
                let mut exchange = Exchange::new(stream);
                let parse =
                    |body: String| Received::parse(&body).map_err(|cause| (BAD_REQUEST, cause));
                match exchange.body().and_then(parse) {
                    Ok(problem) => drop(sender.send(Ok(Delivery { problem, exchange }))),
                    Err((status, cause)) => {
                        exchange.respond(status, &cause);
                        let _ = sender.send(Err(cause));
                        exchange.close();
                    }
                }
            });
        }
    });
    receiver
}
