//! What players are told of a write. Notices and webhooks both say this, and nothing more.
//!
//! It holds only what anybody at the table can see: never a prompt, a name or an outcome. A seat that
//! the server will pass for is announced like any other, since silence would show that it had no choice.

use fupan_engine::Seats;
use fupan_record::Fold;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::store::{GameMeta, HostKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// The player has a prompt, or must reveal their first link in a signed game.
    YourTurn,
    /// A seat is kept for the player, to `join`: by the game's creator, or at a tournament's table.
    Invited,
    /// The game has finished, or was aborted.
    GameOver,
    /// A tournament's round has begun, and this is the first game at the player's table.
    RoundStarted,
    /// The queue has seated the player in this game.
    Matched,
}

/// Why a game was made, where its players are told of that.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// It is the first game at a table of the tournament's round with this number.
    Round(u32),
    Match,
}

impl Occasion {
    pub(super) fn round(self) -> Option<u32> {
        match self {
            Self::Round(number) => Some(number),
            Self::Match => None,
        }
    }
}

pub(super) struct Announcement {
    pub kind: NoticeKind,
    /// Whom it concerns, each with the seats that it is about.
    pub players: Vec<(Uuid, Seats)>,
    pub round: Option<u32>,
}

impl Announcement {
    /// With no `before`, the game is new.
    pub fn of_write(meta: &GameMeta, before: Option<&Fold>, fold: &Fold) -> Vec<Self> {
        // When bots would end a game by themselves is a secret of its deal.
        let shares_a_deal = meta.host.as_ref().is_some_and(|host| host.deal.is_some());
        if meta.imported.is_some() || (shares_a_deal && fold.left_to_bots_at().is_some()) {
            return Vec::new();
        }
        let held = |player| meta.seats_of(fold, player);
        let kept = |player| meta.seats_kept_for(fold, player);
        if fold.is_over() {
            if before.is_some_and(Fold::is_over) {
                return Vec::new();
            }
            return vec![Self::new(NoticeKind::GameOver, meta, fold, |it| held(it) | kept(it))];
        }
        let is_newly_asked =
            |seat| before.and_then(|it| it.prompt_of(seat)) != fold.prompt_of(seat);
        let must_now_reveal =
            fold.yet_to_reveal() - before.map_or(Seats::EMPTY, Fold::yet_to_reveal);
        let newly_asked = fold.awaited().filter(is_newly_asked) | must_now_reveal;
        let mut all =
            vec![Self::new(NoticeKind::YourTurn, meta, fold, |it| held(it) & newly_asked)];
        if before.is_none() {
            all.push(match meta.hosted_by(HostKind::Tournament) {
                Some(_) => Self::new(NoticeKind::Invited, meta, fold, held),
                None => Self::new(NoticeKind::Invited, meta, fold, kept),
            });
        }
        all.retain(|it| !it.players.is_empty());
        all
    }

    pub fn of_occasion(meta: &GameMeta, fold: &Fold, occasion: Occasion) -> Self {
        let kind = match occasion {
            Occasion::Round(_) => NoticeKind::RoundStarted,
            Occasion::Match => NoticeKind::Matched,
        };
        let held = |player| meta.seats_of(fold, player);
        Self { round: occasion.round(), ..Self::new(kind, meta, fold, held) }
    }

    fn new(kind: NoticeKind, meta: &GameMeta, fold: &Fold, seats: impl Fn(Uuid) -> Seats) -> Self {
        let members = meta.members(fold).into_iter().map(|player| (player, seats(player)));
        let players = members.filter(|(_, seats)| !seats.is_empty()).collect();
        Self { kind, players, round: None }
    }
}
