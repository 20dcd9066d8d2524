//! Whom an invitation is to, the limit on them, and what stands for the name of one who has not accepted.

use uuid::Uuid;

use super::{Code, Result};
use crate::store::{Invitation, Store};

const STAND_IN_MARK: char = '#';

/// The player whom a request names, by their id or by their username.
pub async fn find_invitee(
    store: &Store,
    id: Option<Uuid>,
    username: Option<String>,
) -> Result<Uuid> {
    let found = match (id, username) {
        (Some(id), None) => store.has_player(id).await?.then_some(id),
        (None, Some(username)) => store.account_named(&username).await?.map(|it| it.player.id),
        _ => return Err(Code::MalformedRequest.because("give either `player` or `username`")),
    };
    found.ok_or_else(|| Code::UnknownPlayer.because("there is no such player"))
}

/// Refuses an invitation to somebody who has had too many that they did not accept.
pub async fn require_room(store: &Store, invitation: Invitation) -> Result<()> {
    if store.has_room_for(invitation).await? {
        return Ok(());
    }
    Err(Code::LimitReached.because(format!(
        "player {} has too many invitations that they have not accepted: the most is {} from you \
         in a week, and {} from everybody in a day",
        invitation.invitee,
        Invitation::MOST_FROM_ONE_SENDER_A_WEEK,
        Invitation::MOST_FROM_ALL_A_DAY,
    )))
}

/// For the entrant at `place` in the order of entry, from 0. It reads the same in every language.
pub fn stand_in_name(place: usize) -> String {
    format!("{STAND_IN_MARK}{}", place + 1)
}

pub fn is_stand_in_name(name: &str) -> bool {
    name.starts_with(STAND_IN_MARK)
}
