//! A fold as one viewer sees it.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::fold::Step;
use super::{Fold, Hex, Status, Timestamp};
use crate::engine::{Json, ListedOffer, OfferedMove, Outcome, Seat, Viewer, json};
use crate::rulesets::{self, AnyQuestion, AnyView};

/// Where a game stands, for one viewer.
#[derive(Serialize, ToSchema)]
pub struct Position {
    pub status: Status,
    /// The number of the last entry. Entry 0 is the game's creation.
    pub seq: u32,
    /// The hash chain's value at `seq`.
    #[schema(value_type = String)]
    pub head: Hex<32>,
    pub viewer: Viewer,
    pub waiting_for: Vec<Seat>,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// Null until play begins.
    #[schema(required, value_type = Option<AnyView>)]
    pub view: Option<Json>,
    /// What the viewer's seat is being asked.
    #[schema(required)]
    pub prompt: Option<Prompt>,
}

#[derive(Serialize, ToSchema)]
pub struct Prompt {
    /// Unique in the game. A move names it, and so is safe to send again.
    pub id: u32,
    #[serde(flatten)]
    #[schema(value_type = AnyQuestion)]
    pub question: Map<String, Value>,
    pub offers: Vec<ListedOffer>,
    /// The move made for a seat that runs out of time.
    #[schema(value_type = OfferedMove)]
    pub default: Value,
}

/// An entry as one viewer is told it.
#[derive(Serialize, ToSchema)]
pub struct Event {
    pub seq: u32,
    pub at: Timestamp,
    /// The seat that acted, if one did.
    #[schema(required)]
    pub seat: Option<Seat>,
    #[schema(value_type = Vec<AnyHappening>)]
    pub happenings: Vec<Json>,
}

/// Something that happens to a game of any ruleset. Everybody is told.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    Created,
    Joined { seat: Seat, entropy: bool },
    Started,
    Resigned { seat: Seat },
    Ended(Outcome),
}

/// One thing that a client would animate or a person would read.
#[derive(ToSchema)]
#[serde(untagged)]
#[schema(as = Happening)]
#[expect(dead_code, reason = "it only describes JSON that is written piecemeal")]
pub enum AnyHappening {
    Notice(Notice),
    Play(rulesets::AnyHappening),
}

impl Fold {
    pub fn position(&self, viewer: Viewer) -> Position {
        Position {
            status: self.status(),
            seq: self.seq(),
            head: self.last_entry().head,
            viewer,
            waiting_for: self.awaited().to_vec(),
            outcome: self.outcome().cloned(),
            view: self.game().map(|game| game.view(viewer, self.is_over())),
            prompt: viewer.seat().and_then(|seat| self.prompt(seat)),
        }
    }

    pub(super) fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let id = self.prompt_of(seat)?;
        let asked = self.game()?.prompt(seat);
        Some(Prompt { id, question: asked.question, offers: asked.offers, default: asked.default })
    }
}

impl Step {
    pub fn happenings(&self, viewer: Viewer) -> Vec<Json> {
        let notices = self.effects.notices.iter();
        let is_ending = |notice: &&Notice| matches!(notice, Notice::Ended(_));
        let mut happenings =
            notices.clone().filter(|notice| !is_ending(notice)).map(json).collect();
        if let Some(facts) = &self.effects.facts {
            facts.tell(viewer, &mut happenings);
        }
        happenings.extend(notices.filter(is_ending).map(json));
        happenings
    }

    pub fn event(&self, viewer: Viewer) -> Event {
        Event {
            seq: self.entry.seq,
            at: self.entry.at,
            seat: self.seat,
            happenings: self.happenings(viewer),
        }
    }
}
