//! Streams' credentials. A ticket stands for a token where a browser cannot send a header. Either is
//! checked again after every revocation that may touch it, for as long as the stream lasts.

use std::sync::Arc;
use std::time::Duration;

use fupan_engine::hash::digest;
use fupan_record::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::tokens::hash_token;
use super::{Accounts, Revocations};
use crate::service::runtime::{Clock, Moment, every, random_bytes};
use crate::service::{Code, Result};
use crate::store::Store;

const TICKET_LIFE_MS: i64 = 60 * 60 * 1000;
/// A stream outlives its ticket, and may need to check it again.
const KEEP_EXPIRED_MS: i64 = 24 * 60 * 60 * 1000;
const SWEEP_EVERY: Duration = Duration::from_hours(1);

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
    /// For a program.
    owner: Option<Uuid>,
    credential: Credential,
    game: Option<Uuid>,
    /// A ticket is judged by when the stream was opened.
    opened_at: Timestamp,
    checked_at: Moment,
}

pub struct Tickets {
    store: Arc<Store>,
    clock: Clock,
    revocations: Arc<Revocations>,
    accounts: Arc<Accounts>,
}

impl Tickets {
    pub fn new(
        store: &Arc<Store>,
        clock: &Clock,
        revocations: &Arc<Revocations>,
        accounts: &Arc<Accounts>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            clock: clock.clone(),
            revocations: revocations.clone(),
            accounts: accounts.clone(),
        })
    }

    /// Deletes old tickets. It never returns.
    pub async fn run(&self) {
        let sweep = || self.store.delete_expired_tickets(self.clock.now().plus(-KEEP_EXPIRED_MS));
        every(SWEEP_EVERY, "expired tickets were not deleted", sweep).await;
    }

    /// A ticket for a game's stream, or with no game, for the stream of notices.
    pub async fn issue(&self, token: &str, game: Option<Uuid>) -> Result<Ticket> {
        let ticket = hex::encode(random_bytes::<32>());
        let expires_at = self.clock.now().plus(TICKET_LIFE_MS);
        self.store.insert_ticket(hash_ticket(&ticket), hash_token(token), game, expires_at).await?;
        Ok(Ticket { ticket, expires_at })
    }

    pub async fn admit(&self, credential: Credential, game: Option<Uuid>) -> Result<Admission> {
        let opened_at = self.clock.now();
        let mut admission = Admission {
            player: None,
            owner: None,
            credential,
            game,
            opened_at,
            checked_at: Moment::default(),
        };
        self.check_again(&mut admission).await?;
        Ok(admission)
    }

    /// Whether a token of its player's, a link to its game, or a referee of that game's `host` has been
    /// withdrawn since `admission` was checked.
    pub fn may_have_lapsed(&self, admission: &Admission, host: Option<Uuid>) -> bool {
        let mut subjects =
            [admission.player, admission.owner, admission.game, host].into_iter().flatten();
        subjects.any(|subject| self.revocations.any_since(subject, admission.checked_at))
    }

    pub async fn check_again(&self, admission: &mut Admission) -> Result<()> {
        admission.checked_at = self.revocations.now();
        admission.player = match &admission.credential {
            Credential::None => None,
            Credential::Token(token) => {
                let checked = self.accounts.check_token(token).await?;
                admission.owner = checked.owner;
                Some(checked.holder.id)
            }
            Credential::Ticket(ticket) => Some(self.holder(ticket, admission).await?),
        };
        Ok(())
    }

    async fn holder(&self, ticket: &str, admission: &Admission) -> Result<Uuid> {
        let holder =
            self.store.ticket_holder(hash_ticket(ticket), admission.game, admission.opened_at);
        holder.await?.ok_or_else(|| {
            Code::Unauthenticated.because("that ticket has expired, or is not for this stream")
        })
    }
}

fn hash_ticket(ticket: &str) -> [u8; 32] {
    digest("ticket", &[ticket.as_bytes()])
}
