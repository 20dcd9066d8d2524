//! What is stored in one transaction with a batch of new games.

use uuid::Uuid;

use crate::store::Idempotency;
use crate::store::db::write::Write;

/// Rows that belong with a batch of new games, such as an assignment or a tournament's entry. Classes
/// and tournaments add their own, so the code that creates games need not know what they are.
#[derive(Default)]
pub struct Attachments {
    pub(in crate::store) write: Write,
    /// The request's key, and the id that a repeat of it is told.
    pub(super) idempotency: Option<(Idempotency, Uuid)>,
}

pub enum Inserted {
    Now,
    /// Nothing was stored, because a request with the same key has already created this.
    Earlier(Uuid),
}

impl Attachments {
    /// With a key, the batch is stored at most once, and a repeat is told that it `created` this.
    pub fn idempotent(self, key: Option<Idempotency>, created: Uuid) -> Self {
        Self { idempotency: key.map(|key| (key, created)), ..self }
    }
}

impl Inserted {
    /// What the request has created, given the id that it meant to.
    pub fn id_or(self, intended: Uuid) -> Uuid {
        match self {
            Self::Now => intended,
            Self::Earlier(id) => id,
        }
    }
}
