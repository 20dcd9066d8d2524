//! Invitations that have not been accepted: to a seat, to a tournament, or to teach a class.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::db::statement::{Statement, statement};
use super::db::write::Write;
use super::{Attachments, Store, StoreError};

#[derive(Clone, Copy)]
pub struct Invitation {
    pub sender: Uuid,
    pub invitee: Uuid,
    /// The game, the tournament or the class.
    pub subject: Uuid,
    pub sent_at: Timestamp,
}

impl Invitation {
    pub const MOST_FROM_ONE_SENDER_A_WEEK: u32 = 20;
    pub const MOST_FROM_ALL_A_DAY: u32 = 100;
    const DAY_MS: i64 = 24 * 60 * 60 * 1000;

    /// Finds a row if the invitee has room for this one. A sender's first always has, or a few
    /// strangers could shut everybody else out.
    fn room(self) -> Statement {
        statement!(
            "SELECT 1 WHERE \
             (SELECT COUNT(*) FROM invitations WHERE invitee = $1 AND sender = $2 AND sent_at > $3) < $4 \
             AND ((SELECT COUNT(*) FROM invitations WHERE invitee = $1 AND sent_at > $5) < $6 \
                  OR NOT EXISTS (SELECT 1 FROM invitations WHERE invitee = $1 AND sender = $2 AND sent_at > $3))",
            self.invitee,
            self.sender,
            self.sent_at.plus(-7 * Self::DAY_MS),
            Self::MOST_FROM_ONE_SENDER_A_WEEK,
            self.sent_at.plus(-Self::DAY_MS),
            Self::MOST_FROM_ALL_A_DAY,
        )
    }

    /// The write becomes a conflict if another has taken the invitee's last room.
    pub(super) fn added_to(self, mut write: Write) -> Write {
        write.statements.push(statement!(
            "INSERT INTO invitations (invitee, subject, sent_at, sender, refused) \
             VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING",
            self.invitee,
            self.subject,
            self.sent_at,
            self.sender,
        ));
        write.only_if([self.room()])
    }
}

pub(super) fn acceptance(invitee: Uuid, subject: Uuid) -> Statement {
    statement!("DELETE FROM invitations WHERE invitee = $1 AND subject = $2", invitee, subject)
}

impl Attachments {
    pub fn invitation(mut self, invitation: Invitation) -> Self {
        self.write = invitation.added_to(self.write);
        self
    }
}

impl Store {
    pub async fn has_room_for(&self, invitation: Invitation) -> Result<bool, StoreError> {
        self.finds(invitation.room()).await
    }

    /// Those who have not accepted, whether or not they have refused.
    pub async fn invitees(&self, subject: Uuid) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT invitee FROM invitations WHERE subject = $1", subject)).await
    }

    /// The subjects of those that the invitee has neither accepted nor refused.
    pub async fn unanswered_invitations(
        &self,
        invitee: Uuid,
        sender: Uuid,
    ) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT DISTINCT subject FROM invitations WHERE invitee = $1 AND sender = $2 AND refused = 0";
        self.ids(statement!(query, invitee, sender)).await
    }

    pub async fn has_refused(&self, invitee: Uuid, subject: Uuid) -> Result<bool, StoreError> {
        let query =
            "SELECT 1 FROM invitations WHERE invitee = $1 AND subject = $2 AND refused <> 0";
        self.finds(statement!(query, invitee, subject)).await
    }

    pub async fn accept_invitation(&self, invitee: Uuid, subject: Uuid) -> Result<(), StoreError> {
        self.writer.commit(vec![acceptance(invitee, subject)]).await
    }

    /// Does nothing to one who has accepted.
    pub async fn refuse_invitation(&self, invitee: Uuid, subject: Uuid) -> Result<(), StoreError> {
        let update = "UPDATE invitations SET refused = 1 WHERE invitee = $1 AND subject = $2";
        self.writer.commit(vec![statement!(update, invitee, subject)]).await
    }
}
