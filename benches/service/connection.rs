//! The least HTTP client that will do, since it shares its cores with the server.

use std::fmt::Display;
use std::io::Write;

use serde_json::{Value, json};

use crate::wire::{Wire, number, seq_in};

pub struct Connection {
    wire: Wire,
}

pub struct Reply<'a> {
    pub status: u16,
    pub body: &'a str,
}

impl Connection {
    pub async fn open(address: &str) -> Self {
        Self { wire: Wire::open(address).await }
    }

    /// For after an upgrade.
    pub fn into_wire(self) -> Wire {
        self.wire
    }

    /// A POST if there is a body, and otherwise a GET. A body that comes in chunks is left unread.
    pub async fn send(
        &mut self,
        path: impl Display,
        token: Option<&str>,
        body: Option<&str>,
    ) -> Reply<'_> {
        self.send_with(path, token, "", body).await
    }

    /// Each of the further `headers` ends in CRLF.
    pub async fn send_with(
        &mut self,
        path: impl Display,
        token: Option<&str>,
        headers: &str,
        body: Option<&str>,
    ) -> Reply<'_> {
        self.write(if body.is_some() { "POST" } else { "GET" }, path, token, headers, body);
        self.wire.flush().await;
        self.reply().await
    }

    pub async fn request(
        &mut self,
        method: &str,
        path: impl Display,
        token: Option<&str>,
        body: Option<&str>,
    ) {
        self.write(method, path, token, "", body);
        self.wire.flush().await;
    }

    fn write(
        &mut self,
        method: &str,
        path: impl Display,
        token: Option<&str>,
        headers: &str,
        body: Option<&str>,
    ) {
        let request = &mut self.wire.outgoing;
        write!(request, "{method} {path} HTTP/1.1\r\nhost: localhost\r\n{headers}").unwrap();
        if let Some(token) = token {
            write!(request, "authorization: Bearer {token}\r\n").unwrap();
        }
        if let Some(length) = body.map(str::len) {
            write!(request, "content-type: application/json\r\ncontent-length: {length}\r\n")
                .unwrap();
        }
        write!(request, "\r\n{}", body.unwrap_or_default()).unwrap();
    }

    /// Sends a request that must succeed.
    pub async fn call(&mut self, path: &str, token: Option<&str>, body: Option<&Value>) -> Value {
        let body = body.map(Value::to_string);
        let Reply { status, body } = self.send(path, token, body.as_deref()).await;
        assert!((200..300).contains(&status), "{path}: {status} {body}");
        serde_json::from_str(body).unwrap()
    }

    /// Makes a player, and gives their token.
    pub async fn sign_up(&mut self, name: &str) -> String {
        let player = self.call("/v1/players", None, Some(&json!({"name": name}))).await;
        player["token"].as_str().unwrap().into()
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
        let status = number(&self.wire.line().await["HTTP/1.1 ".len()..]) as u16;
        let mut length = 0;
        loop {
            match self.wire.line().await {
                b"\r\n" => break,
                line => length = line.strip_prefix(b"content-length: ").map_or(length, number),
            }
        }
        Reply { status, body: str::from_utf8(self.wire.take(length).await).unwrap() }
    }

    /// The next part of a body that comes in chunks. `None` at its end.
    pub async fn next_chunk(&mut self) -> Option<&[u8]> {
        let digits = str::from_utf8(self.wire.line().await).unwrap().trim_end();
        let length = usize::from_str_radix(digits, 16).unwrap();
        let chunk = self.wire.take(length + "\r\n".len()).await;
        (length > 0).then(|| &chunk[..length])
    }

    /// Reads a body that comes in chunks to its end, and gives its length.
    pub async fn skip_chunks(&mut self) -> usize {
        let mut total = 0;
        while let Some(chunk) = self.next_chunk().await {
            total += chunk.len();
        }
        total
    }

    /// Reads an open stream to the end of its next entry, and gives its id. `None` if it has closed.
    pub async fn next_entry(&mut self) -> Option<usize> {
        // Chunks' framing is told from the messages by its lines ending in CRLF.
        let mut id = None;
        loop {
            match self.wire.line().await {
                b"0\r\n" => return None,
                b"\n" if id.is_some() => return id,
                line => id = line.strip_prefix(b"id: ").map(number).or(id),
            }
        }
    }

    /// Reads an open stream to the end of its next line of data.
    pub async fn skip_message(&mut self) {
        while !self.wire.line().await.starts_with(b"data:") {}
    }
}

impl Reply<'_> {
    pub fn seq(&self) -> Option<usize> {
        seq_in(self.body.as_bytes())
    }
}
