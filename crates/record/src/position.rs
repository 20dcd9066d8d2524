//! A fold as one viewer sees it.

use std::sync::LazyLock;

use fupan_engine::{Chance, Json, Level, ListedOffer, OfferedMove, Outcome, Seat, Viewer, json};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use super::clocks::ClockReading;
use super::fold::Step;
use super::signing::Signing;
use super::{
    AnyPlayHappening, AnyQuestion, AnyView, Fold, Hex, Labels, OnTimeout, Status, Timestamp,
};

/// Whether a view of a game that is over shows what the rules show everybody at the end.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Unveils,
    KeepsSecrets,
}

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
    /// The seats that have resigned or been knocked out of a game that went on without them.
    pub out_of_play: Vec<Seat>,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// Null until play begins.
    #[schema(required, value_type = Option<AnyView>)]
    pub view: Option<Json>,
    /// What the viewer's seat is being asked.
    #[schema(required)]
    pub prompt: Option<Prompt>,
    /// While a referee has paused the game, no clock runs and no move is taken.
    pub paused: bool,
    /// Null in a game without a clock.
    #[schema(required)]
    pub clocks: Option<ClockReading>,
    /// A takeback that is waiting for consent.
    #[schema(required)]
    pub takeback: Option<TakebackAsked>,
    /// An offer of a draw that is waiting for answers.
    #[schema(required)]
    pub draw_offer: Option<DrawOffer>,
    /// Only in a signed game. True while all have joined, and the deal waits for their first links.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub revealing: Option<bool>,
    /// Only in a signed game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub signing: Option<Signing>,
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

impl Prompt {
    pub fn has_a_choice(&self) -> bool {
        let mut picks = self.offers.iter().flat_map(|offer| &offer.picks);
        self.offers.len() > 1 || picks.any(|pick| pick.from.len() > 1 || pick.min != pick.max)
    }
}

#[derive(Serialize, ToSchema)]
pub struct TakebackAsked {
    /// The entry with the first move to be undone.
    pub seq: u32,
    pub agreed: Vec<Seat>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = OpenDrawOffer)]
pub struct DrawOffer {
    pub agreed: Vec<Seat>,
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
    /// A referee's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
}

/// Something that happens to a game of any ruleset. Everybody is told.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = GameHappening)]
pub enum Notice {
    Created,
    Joined {
        seat: Seat,
        entropy: bool,
    },
    /// Before play, the seat was given up, and is open again.
    Vacated {
        seat: Seat,
    },
    /// Before play, an open seat was given to a bot.
    BotSeated {
        seat: Seat,
        level: Level,
    },
    Started,
    Resigned {
        seat: Seat,
    },
    /// The server took the seat out of a signed game, since its account was closed.
    Removed {
        seat: Seat,
    },
    LinkRevealed {
        seat: Seat,
    },
    /// The seat has a new key, which its old one signed for.
    KeyChanged {
        seat: Seat,
    },
    /// The seat has a new key, on the server's word alone.
    KeyReplaced {
        seat: Seat,
    },
    Forked {
        game: Uuid,
        seq: u32,
    },
    TimedOut {
        seat: Seat,
        forfeit: bool,
    },
    TookDevice {
        seat: Seat,
    },
    Outage {
        since: Timestamp,
        seconds: u64,
    },
    GamePaused {
        by: Uuid,
    },
    GameResumed {
        by: Uuid,
    },
    TimeAdded {
        by: Uuid,
        seat: Seat,
        seconds: u32,
    },
    Ruled {
        by: Uuid,
    },
    RefereeLooked {
        by: Uuid,
    },
    TakebackAsked {
        seat: Seat,
        seq: u32,
    },
    TakebackDeclined {
        seat: Seat,
        seq: u32,
    },
    /// The moves from entry `seq` on are undone, `by` a referee or else by consent.
    TookBack {
        seq: u32,
        #[schema(required)]
        by: Option<Uuid>,
    },
    DrawOffered {
        seat: Seat,
    },
    DrawAccepted {
        seat: Seat,
    },
    DrawDeclined {
        seat: Seat,
    },
    /// By a seat that had offered it, or agreed to it.
    DrawWithdrawn {
        seat: Seat,
    },
    Ended(Outcome),
}

/// One thing that a client would animate or a person would read.
#[derive(ToSchema)]
#[serde(untagged)]
#[schema(as = Happening)]
pub enum AnyHappening {
    Notice(Notice),
    Play(AnyPlayHappening),
}

impl Fold {
    /// As it was at the time of its entry.
    pub fn position(&self, viewer: Viewer) -> Position {
        self.position_read_at(viewer, self.last_entry().at, Ending::Unveils)
    }

    pub fn position_read_at(&self, viewer: Viewer, now: Timestamp, ending: Ending) -> Position {
        self.position_with_view(viewer, now, self.view(viewer, ending))
    }

    /// The rules' part of a position. `None` until play begins.
    pub fn view(&self, viewer: Viewer, ending: Ending) -> Option<Json> {
        self.game().map(|game| game.view(viewer, self.is_unveiled(ending)))
    }

    /// Whose [view](Fold::view) will do for `viewer`: the public's, if the rules give all the same.
    pub fn sees_as(&self, viewer: Viewer) -> Viewer {
        if self.ruleset().has_one_view() { Viewer::Public } else { viewer }
    }

    /// For a caller who has this viewer's [view](Fold::view) already.
    pub fn position_with_view(
        &self,
        viewer: Viewer,
        now: Timestamp,
        view: Option<Json>,
    ) -> Position {
        let agreed = self.agreed_to_draw();
        Position {
            status: self.status(),
            seq: self.seq(),
            head: self.last_entry().head,
            viewer,
            waiting_for: self.awaited().to_vec(),
            out_of_play: self.out_of_play().to_vec(),
            outcome: self.outcome().cloned(),
            view,
            prompt: viewer.seat().and_then(|seat| self.prompt(seat)),
            paused: self.is_paused(),
            clocks: self.read_clocks(now),
            takeback: self
                .takeback_asked()
                .filter(|_| !self.is_over())
                .map(|(seq, agreed)| TakebackAsked { seq, agreed }),
            draw_offer: (!agreed.is_empty()).then(|| DrawOffer { agreed: agreed.to_vec() }),
            revealing: self.header().signed.then(|| self.is_revealing()),
            signing: self.signing(viewer.seat()),
        }
    }

    pub(super) fn is_unveiled(&self, ending: Ending) -> bool {
        self.is_over() && ending == Ending::Unveils
    }

    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let id = self.prompt_of(seat)?;
        // Only a clock ever plays the default in public. Elsewhere it need not hang on the seed.
        let played_in_public =
            self.header().clock.is_some_and(|it| it.on_timeout == OnTimeout::Default);
        let mut private = if played_in_public {
            self.seed().side_stream("default", id).draw("default")
        } else {
            static COMMON: LazyLock<Chance> = LazyLock::new(|| Chance::numbered(0));
            COMMON.clone().draw("default")
        };
        let asked = self.game()?.prompt(seat, &mut private);
        Some(Prompt { id, question: asked.question, offers: asked.offers, default: asked.default })
    }
}

impl Step {
    pub fn is_timeout(&self) -> bool {
        self.effects.notices.iter().any(|notice| matches!(notice, Notice::TimedOut { .. }))
    }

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

    /// The number on each die that was rolled, secret ones included.
    pub fn rolls(&self) -> Vec<(Seat, u8)> {
        self.effects.facts.iter().flat_map(|facts| facts.rolls()).collect()
    }

    pub fn event(&self, viewer: Viewer, labels: &Labels) -> Event {
        Event {
            seq: self.entry.seq,
            at: self.entry.at,
            seat: self.seat,
            happenings: self.happenings(viewer),
            reason: labels.reason_for(self.entry.seq).map(Into::into),
        }
    }
}
