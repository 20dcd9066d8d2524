//! One person's HTTP client. Every reply is checked against the OpenAPI document.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use serde_json::Value;
use ureq::Body;
use ureq::http::{HeaderMap, Request, Response};

use super::stream::Stream;
use super::{Dice, contract, text};

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    /// The OpenAPI document that replies are held to.
    pub(super) document: &'static Value,
    addresses: Arc<RwLock<Vec<String>>>,
    /// Which server to ask, if not any.
    server: Option<usize>,
    pub(super) headers: Vec<(String, String)>,
    pub id: String,
    pub token: String,
    /// Every reply so far, headers and all.
    pub received: Arc<Mutex<String>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null unless the reply is JSON.
    pub json: Value,
}

impl Client {
    pub fn to(address: &str) -> Self {
        Self::new(Arc::new(RwLock::new(vec![address.into()])))
    }

    pub(super) fn new(addresses: Arc<RwLock<Vec<String>>>) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().new_agent();
        Self {
            agent,
            document: &contract::DOCUMENT,
            addresses,
            server: None,
            headers: Vec::new(),
            id: String::new(),
            token: String::new(),
            received: Arc::default(),
        }
    }

    pub fn signed_in(&self, id: &str, token: &str) -> Self {
        Self {
            id: id.into(),
            token: token.into(),
            ..self.with("authorization", &format!("Bearer {token}"))
        }
    }

    /// The same person, asking only this one of the servers.
    pub fn at(&self, server: usize) -> Self {
        Self { server: Some(server), ..self.clone() }
    }

    pub(super) fn address(&self) -> String {
        static REQUESTS: AtomicU64 = AtomicU64::new(0);
        let (addresses, mut dice) =
            (self.addresses.read().unwrap(), Dice(REQUESTS.fetch_add(1, Relaxed)));
        addresses[self.server.unwrap_or_else(|| dice.below(addresses.len()))].clone()
    }

    /// Sends a request, less its last few bytes, and closes the connection with no answer read.
    pub fn hang_up_on(&self, method: &str, path: &str, body: &str, withheld: usize) {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            self.token,
            body.len(),
        );
        // The server may be down, which is the same to the sender.
        _ = TcpStream::connect(self.address())
            .and_then(|mut it| it.write_all(&request.as_bytes()[..request.len() - withheld]));
    }

    /// The same person, sending this header too.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(known, _)| known != name);
        client.headers.push((name.into(), value.into()));
        client
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, b"")
    }

    #[track_caller]
    pub fn block(&self, other: &Self) {
        let reply = self.send("PUT", &format!("/v1/players/me/blocks/{}", other.id), b"");
        assert_eq!(reply.status, 204, "{}", reply.text);
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        // A connection kept from before a restart is to another port, so it is never reused.
        self.try_send(method, path, body).unwrap()
    }

    #[track_caller]
    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        self.read(method, path, self.request(method, path, body)?)
    }

    /// For a body that is compressed, or never ends.
    pub fn get_unread(&self, path: &str) -> Response<Body> {
        self.request("GET", path, b"").unwrap()
    }

    /// A file that is not text.
    pub fn download(&self, path: &str) -> Vec<u8> {
        let response = self.request("GET", path, b"").unwrap();
        assert_eq!(response.status(), 200);
        response.into_body().read_to_vec().unwrap()
    }

    /// Opens a stream, or gives the reply that refused to.
    #[track_caller]
    pub fn stream(&self, path: &str) -> Result<Stream, Box<Reply>> {
        let response = self.request("GET", path, b"").unwrap();
        if response.status() != 200 {
            return Err(self.read("GET", path, response).unwrap().into());
        }
        Ok(Stream { lines: BufReader::new(response.into_body().into_reader()).lines() })
    }

    fn request(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> Result<Response<Body>, ureq::Error> {
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address()));
        if !body.is_empty() && self.headers.iter().all(|(name, _)| name != "content-type") {
            request = request.header("content-type", "application/json");
        }
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        match method {
            "GET" | "DELETE" | "OPTIONS" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        }
    }

    #[track_caller]
    fn read(
        &self,
        method: &str,
        path: &str,
        response: Response<Body>,
    ) -> Result<Reply, ureq::Error> {
        let (head, mut body) = response.into_parts();
        let text =
            String::from_utf8_lossy(&body.with_config().limit(1 << 28).read_to_vec()?).into_owned();
        let json = serde_json::from_str(&text).unwrap_or(Value::Null);
        let reply = Reply { status: head.status.as_u16(), headers: head.headers, text, json };
        contract::check(self.document, method, path, &reply);
        self.received.lock().unwrap().push_str(&format!("{:?}{}", reply.headers, reply.text));
        Ok(reply)
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn created(self) -> Value {
        assert_eq!(self.status, 201, "{}", self.text);
        self.json
    }

    /// Requires this error, and returns its `detail`.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        text(&self.json["detail"]).into()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
