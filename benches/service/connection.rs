//! The least HTTP client that will do, since it shares its cores with the server.

use std::fmt::Display;
use std::io::Write;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Connection {
    socket: BufReader<TcpStream>,
    /// Holds the request, each line of the reply and its body in turn, so that nothing is allocated.
    buffer: Vec<u8>,
}

pub struct Reply<'a> {
    pub status: u16,
    pub body: &'a str,
}

impl Connection {
    pub async fn open(address: &str) -> Self {
        let socket = TcpStream::connect(address).await.expect("a connection; see `ulimit -n`");
        socket.set_nodelay(true).unwrap();
        Self { socket: BufReader::new(socket), buffer: Vec::new() }
    }

    /// A POST if there is a body, and otherwise a GET. A body that comes in chunks is left unread.
    pub async fn send(
        &mut self,
        path: impl Display,
        token: Option<&str>,
        body: Option<&str>,
    ) -> Reply<'_> {
        self.request(if body.is_some() { "POST" } else { "GET" }, path, token, body).await;
        self.reply().await
    }

    pub async fn request(
        &mut self,
        method: &str,
        path: impl Display,
        token: Option<&str>,
        body: Option<&str>,
    ) {
        let request = &mut self.buffer;
        request.clear();
        write!(request, "{method} {path} HTTP/1.1\r\nhost: localhost\r\n").unwrap();
        if let Some(token) = token {
            write!(request, "authorization: Bearer {token}\r\n").unwrap();
        }
        if let Some(length) = body.map(str::len) {
            write!(request, "content-type: application/json\r\ncontent-length: {length}\r\n")
                .unwrap();
        }
        write!(request, "\r\n{}", body.unwrap_or_default()).unwrap();
        self.socket.write_all(request).await.unwrap();
    }

    /// Sends a request that must succeed.
    pub async fn call(&mut self, path: &str, token: Option<&str>, body: Option<&Value>) -> Value {
        let body = body.map(Value::to_string);
        let Reply { status, body } = self.send(path, token, body.as_deref()).await;
        assert!((200..300).contains(&status), "{path}: {status} {body}");
        serde_json::from_str(body).unwrap()
    }

    /// Every page of a list. `path` ends in `?` or `&`.
    pub async fn list(&mut self, path: &str, token: Option<&str>) -> Vec<Value> {
        let mut items = Vec::new();
        let mut after = String::new();
        loop {
            let mut page = self.call(&format!("{path}limit=1000{after}"), token, None).await;
            items.append(page["items"].as_array_mut().unwrap());
            let Some(next) = page["next"].as_str() else { return items };
            after = format!("&after={next}");
        }
    }

    /// Sends a class list of `count` people.
    pub async fn upload_names(&mut self, path: &str, token: &str, count: usize) {
        let names: Vec<_> = (0..count).map(|nth| format!("Pupil {nth}")).collect();
        let reply = self.send(path, Some(token), Some(&names.join("\n"))).await;
        assert_eq!(reply.status, 200, "{path}: {}", reply.body);
    }

    pub async fn reply(&mut self) -> Reply<'_> {
        let status = number(&self.line().await["HTTP/1.1 ".len()..]) as u16;
        let mut length = 0;
        loop {
            match self.line().await {
                b"\r\n" => break,
                line => length = line.strip_prefix(b"content-length: ").map_or(length, number),
            }
        }
        self.buffer.resize(length, 0);
        self.socket.read_exact(&mut self.buffer).await.unwrap();
        Reply { status, body: str::from_utf8(&self.buffer).unwrap() }
    }

    /// Reads a body that comes in chunks to its end, and gives its length.
    pub async fn skip_chunks(&mut self) -> usize {
        let mut total = 0;
        loop {
            let digits = str::from_utf8(self.line().await).unwrap().trim_end();
            let length = usize::from_str_radix(digits, 16).unwrap();
            self.buffer.resize(length + "\r\n".len(), 0);
            self.socket.read_exact(&mut self.buffer).await.unwrap();
            if length == 0 {
                return total;
            }
            total += length;
        }
    }

    /// Reads an open stream to the end of its next entry, and gives its id. `None` if it has closed.
    pub async fn next_entry(&mut self) -> Option<usize> {
        // Chunks' framing is told from the messages by its lines ending in CRLF.
        let mut id = None;
        loop {
            match self.line().await {
                b"0\r\n" => return None,
                b"\n" if id.is_some() => return id,
                line => id = line.strip_prefix(b"id: ").map(number).or(id),
            }
        }
    }

    /// Reads an open stream to the end of its next line of data.
    pub async fn skip_message(&mut self) {
        while !self.line().await.starts_with(b"data:") {}
    }

    async fn line(&mut self) -> &[u8] {
        self.buffer.clear();
        let length = self.socket.read_until(b'\n', &mut self.buffer).await.unwrap();
        assert!(length > 0, "the server hung up");
        &self.buffer
    }
}

impl Reply<'_> {
    /// A position's `seq`, found without parsing the rest.
    pub fn seq(&self) -> Option<usize> {
        self.body.split_once(r#""seq":"#).map(|(_, rest)| number(rest.as_bytes()))
    }
}

/// The number that the text begins with.
fn number(text: &[u8]) -> usize {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
}
