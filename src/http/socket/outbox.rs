//! The frames that wait for a socket's connection. Whatever is ready together leaves in one write.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use actix_http::ws::{CloseCode, OpCode, Parser};
use actix_web::body::{BodySize, MessageBody};
use actix_web::web::{Bytes, BytesMut};
use tokio::sync::Notify;

/// With this much waiting, follows pause and no more is read. Only requests in flight can add to it.
const FULL: usize = 16 << 10;

#[derive(Default)]
pub struct Outbox {
    frames: RefCell<BytesMut>,
    is_closed: Cell<bool>,
    connection: Cell<Option<Waker>>,
    emptied: Notify,
}

impl Outbox {
    pub fn is_closed(&self) -> bool {
        self.is_closed.get()
    }

    pub async fn wait_for_room(&self) {
        while self.frames.borrow().len() >= FULL && !self.is_closed() {
            Box::pin(self.emptied.notified()).await;
        }
    }

    pub fn send(&self, kind: OpCode, payload: impl AsRef<[u8]>) {
        self.write(|frames| Parser::write_message(frames, payload, kind, true, false));
    }

    /// What is waiting still leaves, and anything sent later is dropped.
    pub fn close(&self, code: Option<CloseCode>) {
        self.write(|frames| Parser::write_close(frames, code.map(Into::into), false));
        self.is_closed.set(true);
        self.emptied.notify_waiters();
    }

    fn write(&self, frame: impl FnOnce(&mut BytesMut)) {
        if self.is_closed() {
            return;
        }
        frame(&mut self.frames.borrow_mut());
        if let Some(connection) = self.connection.take() {
            connection.wake();
        }
    }
}

/// The connection's end of an outbox: the body of the response to the upgrade.
pub struct Outgoing(pub Rc<Outbox>);

impl MessageBody for Outgoing {
    type Error = Infallible;

    fn size(&self) -> BodySize {
        BodySize::Stream
    }

    fn poll_next(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Infallible>>> {
        let outbox = &self.0;
        let frames = outbox.frames.take();
        if frames.len() >= FULL {
            outbox.emptied.notify_waiters();
        }
        if !frames.is_empty() {
            return Poll::Ready(Some(Ok(frames.freeze())));
        }
        if outbox.is_closed() {
            return Poll::Ready(None);
        }
        outbox.connection.set(Some(context.waker().clone()));
        Poll::Pending
    }
}

impl Drop for Outgoing {
    fn drop(&mut self) {
        self.0.close(None);
    }
}
