//! A socket's life: reading its messages, keeping it alive, and closing it.

use std::cell::Cell;
use std::panic::AssertUnwindSafe;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_http::ws::{CloseCode, OpCode};
use actix_web::dev::Payload;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::caller::SocketCaller;
use super::follows::Follows;
use super::frames::{Incoming, MessageReader, Violation};
use super::outbox::{Outbox, Outgoing};
use super::record::Received;
use crate::http::Ctx;
use crate::http::input::LARGEST_BODY;
use crate::service::Code;

const PING_EVERY: Duration = Duration::from_secs(15);
const MOST_UNANSWERED_PINGS: u8 = 3;
/// A request counts as one for each such share of the largest body that it takes.
const MOST_IN_FLIGHT: usize = 64;

pub struct Socket {
    pub context: Ctx,
    pub caller: SocketCaller,
    pub follows: Follows,
    pub outbox: Rc<Outbox>,
    in_flight: Arc<Semaphore>,
    unanswered_pings: Cell<u8>,
}

/// A request's place among those in flight, which it holds until it is answered.
pub type InFlight = OwnedSemaphorePermit;

/// Serves the messages in `incoming`, and gives the frames to send back.
pub(in crate::http) fn start(context: Ctx, caller: SocketCaller, incoming: Payload) -> Outgoing {
    let socket = Rc::new(Socket {
        context,
        caller,
        follows: Follows::default(),
        outbox: Rc::default(),
        in_flight: Arc::new(Semaphore::new(MOST_IN_FLIGHT)),
        unanswered_pings: Cell::new(0),
    });
    socket.spawn(async |socket| socket.serve(incoming).await);
    Outgoing(socket.outbox.clone())
}

impl Socket {
    /// A task that panics closes the socket, so that the client does not wait for its answer.
    pub fn spawn(self: &Rc<Self>, task: impl AsyncFnOnce(&Rc<Self>) + 'static) {
        let socket = self.clone();
        actix_web::rt::spawn(async move {
            if AssertUnwindSafe(task(&socket)).catch_unwind().await.is_err() {
                socket.close(Some(CloseCode::Error));
            }
        });
    }

    pub fn close(&self, code: Option<CloseCode>) {
        self.follows.stop_all();
        self.outbox.close(code);
    }

    async fn serve(self: &Rc<Self>, mut incoming: Payload) {
        let code = tokio::select! {
            biased;
            () = self.context.service.stopping() => {
                self.follows.stop_all();
                // Requests in flight are answered first.
                _ = self.in_flight.acquire_many(MOST_IN_FLIGHT as u32).await;
                Some(CloseCode::Away)
            }
            code = self.read(&mut incoming) => code,
            () = self.ping_until_unanswered() => Some(CloseCode::Policy),
        };
        self.close(code);
    }

    /// Returns the code to close with.
    async fn read(self: &Rc<Self>, incoming: &mut Payload) -> Option<CloseCode> {
        let mut reader = MessageReader::default();
        while !self.outbox.is_closed() {
            let text = match reader.take() {
                Ok(None) => {
                    reader.feed(&incoming.next().await?.ok()?);
                    continue;
                }
                Ok(Some(Incoming::Text(text))) => Some(text),
                Ok(Some(Incoming::Binary)) => {
                    let refusal =
                        Code::UnsupportedMediaType.because("a message must be a text frame");
                    self.refuse(Received::unreadable(None), &refusal);
                    None
                }
                Ok(Some(Incoming::Ping(payload))) => {
                    self.outbox.send(OpCode::Pong, payload);
                    None
                }
                Ok(Some(Incoming::Pong)) => None,
                Ok(Some(Incoming::Close(code))) => return code,
                Err(Violation { close_code, refusal }) => {
                    self.refuse(Received::unreadable(None), &refusal);
                    return Some(close_code);
                }
            };
            // A message that trickles in must not keep its room for ever.
            if !reader.is_between_fragments() {
                self.unanswered_pings.set(0);
            }
            if let Some(text) = text {
                let shares = text.len().div_ceil(LARGEST_BODY / MOST_IN_FLIGHT).max(1);
                let in_flight = self.in_flight.clone().acquire_many_owned(shares as u32).await;
                self.dispatch(&text, in_flight.ok()?);
            }
            self.outbox.wait_for_room().await;
        }
        None
    }

    async fn ping_until_unanswered(&self) {
        loop {
            tokio::time::sleep(PING_EVERY).await;
            if self.unanswered_pings.get() == MOST_UNANSWERED_PINGS {
                return;
            }
            self.unanswered_pings.update(|count| count + 1);
            self.outbox.send(OpCode::Ping, []);
        }
    }
}
