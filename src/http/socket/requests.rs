//! What a client may send.

use fupan_engine::Viewer;
use fupan_record::signing::Proof;
use fupan_record::{SubmittedMove, json};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::games::SentProof;
use crate::service::{Code, Error};

/// Tokens and links are kept for as long as the socket or the follow lasts.
const LONGEST_CREDENTIAL: usize = 1024;

/// What a client sends on `/v1/socket`. Each gets exactly one `reply` or `error`.
#[derive(ToSchema)]
pub struct SocketRequest {
    /// Of the client's choosing. The answer has it too, and so has each message of a follow.
    pub id: u32,
    #[serde(flatten)]
    #[schema(inline)]
    pub action: Action,
}

#[derive(ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Names the caller, or the language of errors. Later requests need not wait for its reply.
    Authenticate(#[schema(inline)] Authenticate),
    /// As `POST /v1/games/{id}/moves`.
    Move(#[schema(inline)] Move),
    /// As `GET /v1/games/{id}/stream`.
    FollowGame(#[schema(inline)] FollowGame),
    /// As `GET /v1/tournaments/{id}/stream`.
    FollowTournament(#[schema(inline)] FollowTournament),
    /// As `GET /v1/notices`.
    FollowNotices,
    /// Ends a follow. Safe to repeat.
    Unfollow(#[schema(inline)] Unfollow),
    /// Does nothing, and is answered.
    Ping,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Authenticate {
    /// A socket keeps its first token for life.
    #[serde(default, deserialize_with = "credential")]
    pub token: Option<String>,
    /// A tag such as `zh` or `en-GB`. It overrides `Accept-Language`.
    pub language: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub game: Uuid,
    /// The `id` of the prompt that this answers.
    pub prompt: u32,
    #[serde(rename = "move")]
    #[schema(value_type = SubmittedMove)]
    pub chosen: Map<String, Value>,
    /// In a signed game.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    pub proof: SentProof,
    /// Reply with only `seq` and `head`.
    pub minimal: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FollowGame {
    pub game: Uuid,
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as", default, deserialize_with = "viewer")]
    pub viewer: Option<Viewer>,
    /// Start after this entry. By default, start with entry 0.
    pub after: Option<u32>,
    /// A viewing link.
    #[serde(default, deserialize_with = "credential")]
    pub link: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FollowTournament {
    pub tournament: Uuid,
    /// Follow the current round's games too, move by move.
    pub games: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Unfollow {
    /// The `id` of the request that began the follow.
    pub follow: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFields {}

/// A message that is no request.
#[derive(Debug)]
pub struct Unreadable {
    /// If that much could be read.
    pub id: Option<u32>,
    pub refusal: Error,
}

impl SocketRequest {
    /// It is not derived, since serde's reader of tagged enums cannot name the field at fault.
    pub fn read(text: &[u8]) -> Result<Self, Unreadable> {
        let unreadable = |id, why: String| Unreadable {
            id,
            refusal: Code::MalformedRequest.because(format!("in the message, {why}")),
        };
        let mut message = json::read(text).map_err(|why| unreadable(None, why))?;
        let id = take_field(&mut message, "id").map_err(|why| unreadable(None, why))?;
        let action = Action::read(message).map_err(|why| unreadable(Some(id), why))?;
        Ok(Self { id, action })
    }
}

#[derive(Deserialize)]
#[serde(variant_identifier, rename_all = "snake_case")]
enum Kind {
    Authenticate,
    Move,
    FollowGame,
    FollowTournament,
    FollowNotices,
    Unfollow,
    Ping,
}

impl Action {
    fn read(mut message: Value) -> Result<Self, String> {
        match take_field(&mut message, "type")? {
            Kind::Authenticate => json::typed(&message).map(Self::Authenticate),
            Kind::Move => json::typed(&message).map(Self::Move),
            Kind::FollowGame => json::typed(&message).map(Self::FollowGame),
            Kind::FollowTournament => json::typed(&message).map(Self::FollowTournament),
            Kind::FollowNotices => json::typed(&message).map(|NoFields {}| Self::FollowNotices),
            Kind::Unfollow => json::typed(&message).map(Self::Unfollow),
            Kind::Ping => json::typed(&message).map(|NoFields {}| Self::Ping),
        }
    }

    /// Its `type`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Authenticate(_) => "authenticate",
            Self::Move(_) => "move",
            Self::FollowGame(_) => "follow_game",
            Self::FollowTournament(_) => "follow_tournament",
            Self::FollowNotices => "follow_notices",
            Self::Unfollow(_) => "unfollow",
            Self::Ping => "ping",
        }
    }
}

fn take_field<T: DeserializeOwned>(message: &mut Value, name: &str) -> Result<T, String> {
    let fields = message.as_object_mut().ok_or("expected a JSON object")?;
    let value = fields.swap_remove(name).ok_or_else(|| format!("missing field `{name}`"))?;
    T::deserialize(value).map_err(|why| format!("{name}: {why}"))
}

/// `Viewer` reads itself only from text, and here a seat is a number.
fn viewer<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Viewer>, D::Error> {
    let parse = |given| match given {
        Value::String(name) => name.parse(),
        other => other.to_string().parse(),
    };
    Option::<Value>::deserialize(source)?.map(parse).transpose().map_err(D::Error::custom)
}

fn credential<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    match Option::<String>::deserialize(source)? {
        Some(text) if text.len() > LONGEST_CREDENTIAL => {
            let why = format!("it is over the limit of {LONGEST_CREDENTIAL} bytes");
            Err(D::Error::custom(why))
        }
        credential => Ok(credential),
    }
}
