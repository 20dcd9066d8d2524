//! A client of `/v1/socket`. Each message is checked against the OpenAPI document.

use std::collections::{HashMap, VecDeque};
use std::net::TcpStream;
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::http::HeaderName;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{Client, Reply, Value, contract, json, text};

pub struct Socket {
    pub wire: WebSocket<TcpStream>,
    last_id: u64,
    /// What came while something else was awaited, by id.
    unread: HashMap<Option<u64>, VecDeque<Received>>,
    close_code: Option<u16>,
}

struct Received {
    json: Value,
    text: String,
}

impl Client {
    /// The upgrade has this client's headers, and so its token.
    #[track_caller]
    pub fn socket(&self) -> Socket {
        self.try_socket().unwrap()
    }

    /// As a browser opens one. It does not wait for the reply to `authenticate`, whose id is 1.
    pub fn browsers_socket(&self) -> Socket {
        let mut anonymous = self.clone();
        anonymous.headers.retain(|(name, _)| name != "authorization");
        let mut socket = anonymous.socket();
        socket.send(json!({"type": "authenticate", "token": self.token})).unwrap();
        socket
    }

    pub fn try_socket(&self) -> Result<Socket, Error> {
        self.try_socket_with("")
    }

    pub fn try_socket_with(&self, query: &str) -> Result<Socket, Error> {
        let address = self.address();
        let mut request = format!("ws://{address}/v1/socket{query}").into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(name.parse::<HeaderName>()?, value.parse()?);
        }
        let connection = TcpStream::connect(address)?;
        connection.set_nodelay(true)?;
        connection.set_read_timeout(Some(Duration::from_secs(120)))?;
        match tungstenite::client(request, connection) {
            Ok((wire, _)) => {
                Ok(Socket { wire, last_id: 0, unread: HashMap::new(), close_code: None })
            }
            Err(HandshakeError::Failure(error)) => Err(error),
            Err(HandshakeError::Interrupted(_)) => panic!("the upgrade was not answered"),
        }
    }

    #[track_caller]
    pub fn refused_upgrade(&self) -> u16 {
        match self.try_socket() {
            Err(Error::Http(response)) => response.status().as_u16(),
            other => panic!("the upgrade was not refused: {:?}", other.err()),
        }
    }
}

#[track_caller]
fn assert_fits(schema: &str, message: &Value) {
    let validator = contract::validator(&json!({"$ref": format!("#/components/schemas/{schema}")}));
    assert!(validator.is_valid(message), "not a {schema}: {message}");
}

impl Socket {
    /// Gives the request the next id, unless it has one, and returns that.
    pub fn send(&mut self, mut request: Value) -> Result<u64, Error> {
        self.last_id += 1;
        let id = request["id"].as_u64().unwrap_or(self.last_id);
        request["id"] = id.into();
        self.wire.send(Message::text(request.to_string()))?;
        Ok(id)
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Reply {
        self.try_ask(request).unwrap()
    }

    pub fn try_ask(&mut self, mut request: Value) -> Result<Reply, Error> {
        let id = self.send(request.clone())?;
        let reply = self.answer_to(Some(id))?;
        if reply.status == 200 {
            request["id"] = id.into();
            assert_fits("SocketRequest", &request);
        }
        Ok(reply)
    }

    /// Begins a follow, and gives its id.
    #[track_caller]
    pub fn follow(&mut self, request: Value) -> u64 {
        assert_eq!(self.ask(request).ok(), Value::Null);
        self.last_id
    }

    /// The next message with this id, which must be a `reply` or an `error`, as HTTP would have put it.
    pub fn answer_to(&mut self, id: Option<u64>) -> Result<Reply, Error> {
        let mut answer = self.next_with(id)?.json;
        let body = answer["body"].take();
        let status = match text(&answer["type"]) {
            "reply" => 200,
            "error" => body["status"].as_u64().unwrap() as u16,
            other => panic!("`{other}` came before the answer to {id:?}"),
        };
        assert_eq!(answer["retry_after"].is_u64(), [429, 503].contains(&status));
        Ok(Reply { status, headers: Default::default(), text: body.to_string(), json: body })
    }

    /// The body of a follow's next message. `None` at its `end`.
    #[track_caller]
    pub fn next(&mut self, follow: u64) -> Option<Value> {
        self.try_next(follow).unwrap()
    }

    pub fn try_next(&mut self, follow: u64) -> Result<Option<Value>, Error> {
        let mut message = self.next_with(Some(follow))?.json;
        assert!(!["reply", "error"].contains(&text(&message["type"])), "answered twice: {message}");
        Ok((message["type"] != "end").then(|| message["body"].take()))
    }

    /// A follow's next message, exactly as it came.
    #[track_caller]
    pub fn next_text(&mut self, follow: u64) -> String {
        self.next_with(Some(follow)).unwrap().text
    }

    /// Whether anything with this id has come and is yet to be read.
    pub fn has_unread(&self, id: u64) -> bool {
        self.unread.get(&Some(id)).is_some_and(|messages| !messages.is_empty())
    }

    /// Reads to the server's close frame.
    #[track_caller]
    pub fn close_code(&mut self) -> u16 {
        while self.close_code.is_none() {
            self.receive().unwrap();
        }
        self.close_code.unwrap()
    }

    fn next_with(&mut self, id: Option<u64>) -> Result<Received, Error> {
        loop {
            if let Some(message) = self.unread.get_mut(&id).and_then(VecDeque::pop_front) {
                return Ok(message);
            }
            self.receive()?;
        }
    }

    fn receive(&mut self) -> Result<(), Error> {
        match self.wire.read()? {
            Message::Text(text) => {
                let json: Value = text.parse().unwrap();
                assert_fits("SocketMessage", &json);
                let messages = self.unread.entry(json["id"].as_u64()).or_default();
                messages.push_back(Received { json, text: text.to_string() });
            }
            Message::Close(frame) => self.close_code = frame.map(|it| it.code.into()),
            Message::Ping(_) | Message::Pong(_) => {}
            other => panic!("the server sent {other:?}"),
        }
        Ok(())
    }
}
