//! What the server sends.

use fupan_engine::Language;
use serde::Serialize;
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::http::problem::{Problem, retry_after};
use crate::service::games::{Acknowledgement, Moved, StreamEntry};
use crate::service::tournaments::TournamentMessage;
use crate::service::{Error, PlayerNotice};

/// What the server sends on `/v1/socket`. `id` is that of the request, or of the follow.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(dead_code, reason = "a follow's messages are JSON already, and `of_follow` wraps them")]
pub enum SocketMessage {
    /// The request is done. For a follow, it comes before any of its messages.
    Reply {
        id: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        body: Option<SocketReply>,
    },
    /// The request was refused.
    Error {
        /// Null if the message had none that could be read.
        #[schema(required)]
        id: Option<u32>,
        body: Problem,
        /// With 429 and 503: the seconds to wait before sending the request again.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        retry_after: Option<u32>,
    },
    /// The next entry of a followed game.
    Entry { id: u32, body: Box<StreamEntry> },
    /// News of a followed tournament.
    Tournament { id: u32, body: Box<TournamentMessage> },
    /// One of the caller's notices.
    Notice { id: u32, body: PlayerNotice },
    /// The follow is over, where its stream would have closed.
    End { id: u32 },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum SocketReply {
    Moved(Box<Moved>),
    Acknowledged(Acknowledgement),
    Finished(FinishedFollow),
}

/// You have had every entry: the game is over, or the rest is under embargo. Nothing follows.
#[derive(Serialize, ToSchema)]
pub struct FinishedFollow {
    /// Always true.
    pub finished: bool,
}

impl SocketMessage {
    pub fn error(id: Option<u32>, error: &Error, language: Language) -> Self {
        Self::Error { id, body: Problem::new(error, language), retry_after: retry_after(error) }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message has no odd keys")
    }

    /// The text of an `entry`, a `tournament` or a `notice`.
    pub(super) fn of_follow(kind: &str, id: u32, body: &str) -> String {
        [r#"{"type":""#, kind, r#"","id":"#, &id.to_string(), r#","body":"#, body, "}"].concat()
    }
}

/// It is not a `oneOf`, since a `Moved` has the fields of an `Acknowledgement` too.
impl PartialSchema for SocketReply {
    fn schema() -> RefOr<Schema> {
        let about = "For a `move`, a `Moved`, or with `minimal` an `Acknowledgement`. For a \
            `follow_game` with nothing more to come, a `FinishedFollow`.";
        let members = [Moved::name(), Acknowledgement::name(), FinishedFollow::name()];
        let union = AnyOfBuilder::new().description(Some(about));
        members.into_iter().map(Ref::from_schema_name).fold(union, AnyOfBuilder::item).into()
    }
}

impl ToSchema for SocketReply {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.push((FinishedFollow::name().into(), FinishedFollow::schema()));
    }
}
