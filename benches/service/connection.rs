//! The least HTTP client that will do, since it shares its cores with the server.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// Sends a request and reads the head of a successful reply. Returns the length of its body.
    pub async fn send(&mut self, method: &str, path: &str, token: &str, body: &str) -> usize {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {token}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(self.0.read_line(&mut head).await.unwrap() > 0, "the server hung up");
        }
        assert!(head.starts_with("HTTP/1.1 2"), "{method} {path}: {head}");
        head.lines()
            .find_map(|line| line.strip_prefix("content-length: "))
            .map_or(0, |it| it.parse().unwrap())
    }

    pub async fn call<T: DeserializeOwned>(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: &str,
    ) -> T {
        let mut reply = vec![0; self.send(method, path, token, body).await];
        self.0.read_exact(&mut reply).await.unwrap();
        serde_json::from_slice(&reply).unwrap()
    }

    /// Reads an open stream as far as its next message.
    pub async fn next_message(&mut self) {
        let mut line = String::new();
        while !line.starts_with("data:") {
            line.clear();
            assert!(self.0.read_line(&mut line).await.unwrap() > 0, "the stream ended");
        }
    }

    pub async fn sign_up(&mut self) -> String {
        let player: Value = self.call("POST", "/v1/players", "", r#"{"name": "Racer"}"#).await;
        player["token"].as_str().unwrap().into()
    }

    /// Starts a public race between two players on a track with no tiles. Returns its path.
    pub async fn start_race(&mut self, tokens: &[String; 2], length: u32) -> String {
        let seats = json!([{"kind": "me"}, {"kind": "open"}]);
        let request = json!({"ruleset": "knight-race", "seats": seats, "visibility": "public", "options": {"length": length, "tiles": {}}});
        let game: Value = self.call("POST", "/v1/games", &tokens[0], &request.to_string()).await;
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        self.call::<Value>("POST", &format!("{path}/join"), &tokens[1], "").await;
        path
    }

    /// Makes the race's nth move, counting from 1. Returns whether the race goes on.
    pub async fn roll(&mut self, game: &str, tokens: &[String; 2], nth: usize) -> bool {
        #[derive(serde::Deserialize)]
        struct Moved {
            waiting_for: Vec<u8>,
        }
        let body = format!(r#"{{"prompt":{nth},"move":{{"type":"roll"}}}}"#);
        let moved: Moved =
            self.call("POST", &format!("{game}/moves"), &tokens[(nth - 1) % 2], &body).await;
        !moved.waiting_for.is_empty()
    }
}
