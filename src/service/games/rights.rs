//! What a player is to a game: its owner, a seat's holder, a referee, or nobody.

use fupan_engine::{Seat, Seats};
use fupan_record::Hex;
use uuid::Uuid;

use crate::service::accounts::codes::matches_secret;
use crate::service::live::LiveGame;
use crate::service::{Code, Error, Result};

impl LiveGame {
    pub fn seats_of(&self, player: Option<Uuid>) -> Seats {
        player.map_or(Seats::EMPTY, |player| self.meta.seats_of(&self.fold, player))
    }

    pub fn open_seats(&self) -> Seats {
        self.fold.seats_where(|occupant| !occupant.is_taken() && occupant.invited.is_none())
    }

    /// Whoever sets a game for a host has only the rights that the host gives them.
    pub fn is_owner(&self, player: Option<Uuid>) -> bool {
        player == Some(self.meta.owner) && self.meta.host.is_none()
    }

    pub fn is_member(&self, player: Option<Uuid>) -> bool {
        let is_invited =
            player.is_some_and(|it| !self.meta.seats_kept_for(&self.fold, it).is_empty());
        self.is_owner(player)
            || !self.seats_of(player).is_empty()
            || self.is_referee(player)
            || is_invited
    }

    /// Whether the player gave up a seat, and has no other part in the game.
    pub fn has_left(&self, player: Uuid) -> bool {
        !self.is_member(Some(player)) && self.fold.leavers().any(|it| it == player)
    }

    pub fn is_referee(&self, player: Option<Uuid>) -> bool {
        self.as_referee(player).is_some()
    }

    /// The referee in the header in whose name `player` may act: their own, or else the host's.
    pub fn as_referee(&self, player: Option<Uuid>) -> Option<Uuid> {
        let player = player?;
        if self.meta.imported.is_some() {
            return None;
        }
        let is_declared = self.fold.is_referee(player);
        let Some(host) = &self.meta.host else { return is_declared.then_some(player) };
        if player != host.id && !host.referees.contains(&player) {
            return None;
        }
        Some(if is_declared { player } else { host.id })
    }

    pub fn is_visible_to(&self, player: Option<Uuid>) -> bool {
        self.meta.public || self.is_member(player)
    }

    /// `Forbidden` for somebody who may see the game. Anybody else is told that it does not exist.
    pub fn forbid(&self, player: Uuid, why: impl Into<String>) -> Error {
        if self.is_visible_to(Some(player)) {
            Code::Forbidden.because(why)
        } else {
            Error::no_such_game()
        }
    }

    pub fn require_member(&self, player: Uuid, doing: &str) -> Result<()> {
        if self.is_member(Some(player)) {
            return Ok(());
        }
        Err(self.forbid(player, format!("only a game's creator, players and referees may {doing}")))
    }

    pub fn require_seats(&self, player: Uuid) -> Result<Seats> {
        let held = self.seats_of(Some(player));
        if held.is_empty() {
            return Err(self.forbid(player, "you hold no seat in this game"));
        }
        Ok(held)
    }

    pub fn seat_invited_by(&self, invite: &str) -> Option<Seat> {
        let matches =
            |it: &Option<Hex<16>>| it.is_some_and(|secret| matches_secret(secret, invite));
        self.meta.invites.iter().position(matches).map(|seat| Seat(seat as u8))
    }
}
