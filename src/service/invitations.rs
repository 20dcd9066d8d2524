//! The limit on invitations, and what stands for the name of somebody who has not accepted one.

use super::{Code, Result};
use crate::store::{Invitation, Store};

const STAND_IN_MARK: char = '#';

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
