//! From a client's bytes to whole messages (RFC 6455).

use actix_http::ws::{CloseCode, OpCode, Parser, ProtocolError};
use actix_web::web::BytesMut;

use crate::http::input::LARGEST_BODY;
use crate::service::{Code, Error};

#[derive(Debug, PartialEq)]
pub enum Incoming {
    /// It is UTF-8.
    Text(BytesMut),
    Binary,
    Ping(BytesMut),
    Pong,
    Close(Option<CloseCode>),
}

/// A fault after which the connection cannot go on.
#[derive(Debug)]
pub struct Violation {
    pub close_code: CloseCode,
    pub refusal: Error,
}

#[derive(Default)]
pub struct MessageReader {
    unread: BytesMut,
    /// The kind of the message whose last fragment is yet to come, and its bytes so far.
    unfinished: Option<(OpCode, BytesMut)>,
}

impl MessageReader {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
    }

    pub fn is_between_fragments(&self) -> bool {
        self.unfinished.is_some()
    }

    /// `None` until it has been fed more.
    pub fn take(&mut self) -> Result<Option<Incoming>, Violation> {
        while let Some((is_last, kind, payload)) =
            Parser::parse(&mut self.unread, true, LARGEST_BODY)?
        {
            if self.unread.is_empty() {
                // An idle socket keeps no buffer.
                self.unread = BytesMut::new();
            }
            let payload = payload.unwrap_or_default();
            let incoming = match kind {
                OpCode::Text | OpCode::Binary | OpCode::Continue => {
                    self.assemble(is_last, kind, payload)?
                }
                _ if !is_last => return Err(ProtocolError::ContinuationFragment(kind).into()),
                OpCode::Ping => Some(Incoming::Ping(payload)),
                OpCode::Pong => Some(Incoming::Pong),
                OpCode::Close => {
                    let reason = Parser::try_parse_close_payload(&payload)?;
                    Some(Incoming::Close(reason.map(|it| it.code)))
                }
                OpCode::Bad => return Err(ProtocolError::BadOpCode.into()),
            };
            if incoming.is_some() {
                return Ok(incoming);
            }
        }
        Ok(None)
    }

    fn assemble(
        &mut self,
        is_last: bool,
        kind: OpCode,
        fragment: BytesMut,
    ) -> Result<Option<Incoming>, Violation> {
        let (kind, message) = match (self.unfinished.take(), kind) {
            (None, OpCode::Continue) => return Err(ProtocolError::ContinuationNotStarted.into()),
            (None, kind) => (kind, fragment),
            (Some((kind, mut message)), OpCode::Continue) => {
                if message.len() + fragment.len() > LARGEST_BODY {
                    return Err(ProtocolError::Overflow.into());
                }
                message.extend_from_slice(&fragment);
                (kind, message)
            }
            (Some(_), _) => return Err(ProtocolError::ContinuationStarted.into()),
        };
        if !is_last {
            self.unfinished = Some((kind, message));
            return Ok(None);
        }
        if kind == OpCode::Binary {
            return Ok(Some(Incoming::Binary));
        }
        if str::from_utf8(&message).is_err() {
            let refusal = Code::MalformedRequest.because("a text frame must be UTF-8");
            return Err(Violation { close_code: CloseCode::Invalid, refusal });
        }
        Ok(Some(Incoming::Text(message)))
    }
}

impl From<ProtocolError> for Violation {
    fn from(error: ProtocolError) -> Self {
        match error {
            ProtocolError::Overflow => Self {
                close_code: CloseCode::Size,
                refusal: Code::TooLarge
                    .because(format!("the message is over the limit of {LARGEST_BODY} bytes")),
            },
            error => Self {
                close_code: CloseCode::Protocol,
                refusal: Code::MalformedRequest
                    .because(format!("a frame breaks the WebSocket protocol: {error}")),
            },
        }
    }
}
