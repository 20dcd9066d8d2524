//! A TCP connection whose input is read where it lies, with no copying.

use std::io::BufRead;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// Enough for any position to come in one read.
const ROOM: usize = 16 * 1024;

pub struct Wire {
    socket: TcpStream,
    incoming: Vec<u8>,
    /// How much of `incoming` has been handed out.
    taken: usize,
    /// What `flush` will send.
    pub outgoing: Vec<u8>,
}

impl Wire {
    pub async fn open(address: &str) -> Self {
        let socket = TcpStream::connect(address).await.expect("a connection; see `ulimit -n`");
        socket.set_nodelay(true).unwrap();
        Self { socket, incoming: Vec::new(), taken: 0, outgoing: Vec::new() }
    }

    pub async fn flush(&mut self) {
        self.socket.write_all(&self.outgoing).await.unwrap();
        self.outgoing.clear();
    }

    pub async fn take(&mut self, length: usize) -> &[u8] {
        while self.unread().len() < length {
            self.fill().await;
        }
        self.advance(length)
    }

    /// With its ending.
    pub async fn line(&mut self) -> &[u8] {
        loop {
            let length = self.unread().skip_until(b'\n').unwrap();
            if self.unread()[..length].ends_with(b"\n") {
                return self.advance(length);
            }
            self.fill().await;
        }
    }

    fn unread(&self) -> &[u8] {
        &self.incoming[self.taken..]
    }

    fn advance(&mut self, length: usize) -> &[u8] {
        self.taken += length;
        &self.incoming[self.taken - length..self.taken]
    }

    async fn fill(&mut self) {
        self.incoming.drain(..self.taken);
        self.taken = 0;
        self.incoming.reserve(ROOM);
        let length = self.socket.read_buf(&mut self.incoming).await.unwrap();
        assert!(length > 0, "the server hung up");
    }
}

/// The number that the text begins with.
pub fn number(text: &[u8]) -> usize {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
}

/// The first `seq` in some JSON, found without parsing the rest.
pub fn seq_in(json: &[u8]) -> Option<usize> {
    const KEY: &[u8] = br#""seq":"#;
    let start = json.windows(KEY.len()).position(|window| window == KEY)?;
    Some(number(&json[start + KEY.len()..]))
}
