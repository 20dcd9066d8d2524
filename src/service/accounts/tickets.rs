//! Tickets, which stand for a token where a browser cannot send a header, and what keeps a stream's
//! credential honest for as long as the stream lasts.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::players;
use crate::engine::hash::digest;
use crate::record::Timestamp;
use crate::service::{Code, Result, Service, random_bytes};

const TICKET_LIFE_MS: i64 = 60 * 60 * 1000;

#[derive(Serialize, ToSchema)]
pub struct Ticket {
    /// For `?ticket=` on one stream. It can be used again until it expires, and for nothing else.
    ticket: String,
    expires_at: Timestamp,
}

pub enum Credential {
    None,
    Token(String),
    Ticket(String),
}

/// A credential that was good when it was last checked.
pub struct Admission {
    pub player: Option<Uuid>,
    credential: Credential,
    game: Option<Uuid>,
    /// A ticket is judged by when the stream was opened.
    opened_at: Timestamp,
    revocations_seen: u64,
}

impl Service {
    /// A ticket for a game's stream, or with no game, for the stream of notices.
    pub async fn issue_ticket(
        &self,
        token: &str,
        player: Uuid,
        game: Option<Uuid>,
    ) -> Result<Ticket> {
        if let Some(id) = game
            && !self.live(id, Some(player)).await?.is_visible_to(Some(player))
        {
            return Err(crate::service::Error::no_such_game());
        }
        let (ticket, expires_at) =
            (hex::encode(random_bytes::<32>()), self.clock.now().plus(TICKET_LIFE_MS));
        self.store.insert_ticket(hash(&ticket), players::hash(token), game, expires_at).await?;
        Ok(Ticket { ticket, expires_at })
    }

    pub(in crate::service) async fn admit(
        &self,
        credential: Credential,
        game: Option<Uuid>,
    ) -> Result<Admission> {
        let mut admission = Admission {
            player: None,
            credential,
            game,
            opened_at: self.clock.now(),
            revocations_seen: 0,
        };
        self.renew(&mut admission).await.map(|()| admission)
    }

    /// Whether any token or link has been revoked since `admission` was checked.
    pub(in crate::service) fn may_have_lapsed(&self, admission: &Admission) -> bool {
        self.revocations.count() != admission.revocations_seen
    }

    pub(in crate::service) async fn renew(&self, admission: &mut Admission) -> Result<()> {
        admission.revocations_seen = self.revocations.count();
        admission.player = match &admission.credential {
            Credential::None => None,
            Credential::Token(token) => Some(self.authenticate(token).await?.id),
            Credential::Ticket(ticket) => {
                let holder = self
                    .store
                    .ticket_holder(hash(ticket), admission.game, admission.opened_at)
                    .await?;
                Some(holder.ok_or_else(|| {
                    Code::Unauthenticated
                        .because("that ticket has expired, or is not for this stream")
                })?)
            }
        };
        Ok(())
    }
}

fn hash(ticket: &str) -> [u8; 32] {
    digest("ticket", &[ticket.as_bytes()])
}
