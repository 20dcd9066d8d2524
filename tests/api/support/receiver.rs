//! A receiver of webhooks, on loopback. What it gives a test has had its signature checked.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use hmac::{Hmac, KeyInit, Mac};

use super::{Database, Server, Value, WITH_METRICS, wait_until};

/// The key, in base64.
pub const WEBHOOK_KEY: &str = "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";

pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    /// A status and any headers. With none, requests are left hanging.
    answer: Option<String>,
    heard: Vec<Delivery>,
}

#[derive(Clone)]
pub struct Delivery {
    request_line: String,
    headers: HashMap<String, String>,
    text: String,
}

impl Receiver {
    pub fn answering(answer: Option<&str>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/hooks?from=fupan", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State { answer: answer.map(Into::into), heard: vec![] }));
        let shared = state.clone();
        std::thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let state = shared.clone();
                std::thread::spawn(move || serve(&connection, &state));
            }
        });
        Self { url, state }
    }

    pub fn accepting() -> Self {
        Self::answering(Some("200 OK"))
    }

    pub fn answer_from_now(&self, answer: &str) {
        self.state.lock().unwrap().answer = Some(answer.into());
    }

    /// As `Server::start`, with webhooks sent here.
    pub fn server(&self) -> Server {
        let store = Database::new();
        let count = if store.is_postgres() { 2 } else { 1 };
        self.servers(store, count)
    }

    /// One process, whose metrics therefore count everything.
    pub fn lone_server(&self) -> Server {
        self.servers(Database::new(), 1)
    }

    fn servers(&self, store: Database, count: usize) -> Server {
        let secret = format!("whsec_{WEBHOOK_KEY}");
        let flags = ["--rate-limit", "off", "--webhook", &self.url, "--webhook-secret", &secret];
        Server::stopped(store, count, &[&flags[..], &WITH_METRICS].concat()).started()
    }

    /// Every attempt so far.
    pub fn heard(&self) -> Vec<Delivery> {
        let heard = self.state.lock().unwrap().heard.clone();
        heard.iter().for_each(Delivery::assert_is_sound);
        heard
    }

    /// The body of every attempt, once the outbox is empty, by `seq` and then by type.
    pub fn all_from(&self, server: &Server) -> Vec<Value> {
        wait_until(|| server.sql("SELECT count(*) FROM webhook_outbox").unwrap() == ["0"]);
        let mut bodies: Vec<_> = self.heard().iter().map(Delivery::body).collect();
        bodies.sort_by_key(|body| (body["data"]["seq"].as_u64(), body["type"].to_string()));
        bodies
    }
}

impl Delivery {
    pub fn id(&self) -> &str {
        &self.headers["webhook-id"]
    }

    pub fn body(&self) -> Value {
        self.text.parse().unwrap()
    }

    fn assert_is_sound(&self) {
        assert_eq!(self.request_line, "POST /hooks?from=fupan HTTP/1.1");
        assert_eq!(self.headers["content-type"], "application/json");
        let key = BASE64.decode(WEBHOOK_KEY).unwrap();
        let mut mac = Hmac::<sha2::Sha256>::new_from_slice(&key).unwrap();
        let signed = format!("{}.{}.{}", self.id(), self.headers["webhook-timestamp"], self.text);
        mac.update(signed.as_bytes());
        let signature = format!("v1,{}", BASE64.encode(mac.finalize().into_bytes()));
        assert_eq!(self.headers["webhook-signature"], signature);
    }
}

/// Until the sender hangs up.
fn serve(mut connection: &TcpStream, state: &Mutex<State>) -> Option<()> {
    let mut reader = BufReader::new(connection);
    loop {
        let mut lines = reader.by_ref().lines().map_while(Result::ok);
        let request_line = lines.next()?;
        let header =
            |line: String| line.split_once(": ").map(|(a, b)| (a.to_lowercase(), b.into()));
        let headers: HashMap<String, String> = lines.map_while(header).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |it| it.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        let mut state = state.lock().unwrap();
        state.heard.push(Delivery { request_line, headers, text: String::from_utf8(body).ok()? });
        if let Some(answer) = &state.answer {
            let reply = format!("HTTP/1.1 {answer}\r\ncontent-length: 2\r\n\r\nok");
            connection.write_all(reply.as_bytes()).ok()?;
        }
    }
}
