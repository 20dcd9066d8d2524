//! The webhooks that are stored with a write. `service::webhooks` sends them.

use fupan_engine::{Seat, json};
use fupan_record::{Fold, Timestamp};
use serde::Serialize;
use tokio::sync::Notify;
use uuid::Uuid;

use super::LiveGames;
use super::announcements::{Announcement, NoticeKind, Occasion};
use crate::store::{GameMeta, HostKind, Webhook};

pub(super) struct Outbox {
    /// With no receiver, a write neither makes nor stores anything more.
    has_receiver: bool,
    filled: Notify,
}

#[derive(Serialize)]
struct Body {
    #[serde(rename = "type")]
    kind: NoticeKind,
    timestamp: Timestamp,
    data: Data,
}

#[derive(Serialize)]
struct Data {
    game: Uuid,
    seq: u32,
    players: Vec<Concerned>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
}

#[derive(Serialize)]
struct Concerned {
    id: Uuid,
    seats: Vec<Seat>,
}

impl Outbox {
    pub fn new(has_receiver: bool) -> Self {
        Self { has_receiver, filled: Notify::new() }
    }

    /// With no `before`, the game is new, and may have an `occasion`.
    pub fn webhooks_for(
        &self,
        meta: &GameMeta,
        before: Option<&Fold>,
        fold: &Fold,
        occasion: Option<Occasion>,
    ) -> Vec<Webhook> {
        if !self.has_receiver {
            return Vec::new();
        }
        let of_occasion = occasion.map(|it| Announcement::of_occasion(meta, fold, it));
        let all = of_occasion.into_iter().chain(Announcement::of_write(meta, before, fold));
        all.map(|announcement| webhook(announcement, meta, fold)).collect()
    }

    pub fn wake_sender(&self) {
        self.filled.notify_one();
    }
}

impl LiveGames {
    /// Returns once this server has stored a webhook since the last call.
    pub(in crate::service) async fn webhook_stored(&self) {
        self.outbox.filled.notified().await;
    }
}

fn webhook(announcement: Announcement, meta: &GameMeta, fold: &Fold) -> Webhook {
    let Announcement { kind, players, round } = announcement;
    let players = players.into_iter().map(|(id, seats)| Concerned { id, seats: seats.to_vec() });
    let data = Data {
        game: meta.id,
        seq: fold.seq(),
        players: players.collect(),
        tournament: meta.hosted_by(HostKind::Tournament),
        round,
    };
    let timestamp = fold.last_entry().at;
    Webhook {
        id: format!("msg_{}", Uuid::new_v4().simple()),
        body: json(&Body { kind, timestamp, data }).get().to_owned(),
        created_at: timestamp,
    }
}
