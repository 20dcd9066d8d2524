//! One WebSocket that carries a client's moves and all that it follows. `docs/socket.md` has the protocol.
//!
//! A socket has one task that reads, one for each request and each follow, and an outbox that the
//! connection empties. They share one thread. The tasks are not polled by the connection, since that stops
//! when the client stops reading, and a task could then be left holding a game's lock.

mod caller;
mod dispatch;
mod follows;
pub mod frames;
pub mod messages;
mod origin;
mod outbox;
mod record;
pub mod requests;
mod session;

pub(super) use self::caller::SocketCaller;
pub(super) use self::origin::require_allowed_origin;
pub(super) use self::session::start;
