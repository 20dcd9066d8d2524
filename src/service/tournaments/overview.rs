//! A tournament as it is shown: what everybody sees, and what only some do.

use std::sync::Arc;

use fupan_engine::{Seat, Seats};
use fupan_record::tournament::{Announcement, Plan, PointScale, Protest, TieBreakKind};
use fupan_record::{Hex, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::hall::Hall;
use super::{Entrant, Round, TournamentReader};

#[derive(Clone, Serialize, ToSchema)]
pub struct Tournament {
    pub id: Uuid,
    name: String,
    plan: Plan,
    /// The chief organiser.
    organiser: Uuid,
    organiser_name: String,
    co_organisers: Vec<CoOrganiser>,
    /// Everybody who is or was an organiser, so that each act in the log has a name.
    people: Vec<NamedOrganiser>,
    /// Whoever has it may enter. Shown to the organisers alone.
    #[schema(required, value_type = Option<String>)]
    invite: Option<Hex<16>>,
    status: TournamentStatus,
    /// Whether an administrator has hidden it from all but its organisers and entrants.
    unlisted: bool,
    paused: bool,
    #[schema(required)]
    pause_reason: Option<String>,
    /// When the next round is to start by itself.
    #[schema(required)]
    next_round_at: Option<Timestamp>,
    /// Before round 1 of a round robin or a knockout, it follows the field.
    total_rounds: u32,
    scoring: PointScale,
    /// In a game of teams, the seats of each of a table's two. Otherwise it is empty. In `tables`
    /// partners change every round, and in the other formats each entrant has a fixed `team`.
    sides: Vec<Vec<Seat>>,
    /// Those in force, in order.
    tie_breaks: Vec<TieBreakKind>,
    /// The latest 50, oldest first.
    announcements: Vec<Announcement>,
    protests: Vec<Protest>,
    /// In the order of entry.
    pub(super) entrants: Vec<Entrant>,
    /// Those that have been started.
    pub(super) rounds: Vec<Round>,
    /// How many games have ended. The standings change only when this or `seq` does.
    games_over: usize,
    /// The log's last entry, and the hash chain's value there.
    seq: u32,
    #[schema(value_type = String)]
    head: Hex<32>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TournamentStatus {
    Entering,
    Playing,
    BetweenRounds,
    Finished,
}

#[derive(Clone, Serialize, ToSchema)]
struct CoOrganiser {
    player: Uuid,
    /// Until they accept or act, it is `#` for all but the organisers.
    name: String,
    accepted: bool,
}

#[derive(Clone, Serialize, ToSchema)]
struct NamedOrganiser {
    player: Uuid,
    name: String,
}

impl Hall {
    /// As anybody may see it.
    pub(super) fn public(&self) -> &Arc<Tournament> {
        self.derived.public.get_or_init(|| {
            let fates = self.state.fates(&self.results);
            let rounds = (1..).map_while(|number| self.round(number, &fates)).collect();
            Tournament { entrants: self.public_entrants(&fates), rounds, ..self.outline() }.into()
        })
    }

    /// As anybody may see it, but with no entrants and no rounds.
    pub(super) fn outline(&self) -> Tournament {
        let state = &self.state;
        let name_of = |player| self.people.public_name_of(player).to_owned();
        let co_organiser = |&player: &Uuid| CoOrganiser {
            player,
            name: name_of(player),
            accepted: self.people.has_accepted(player),
        };
        let named = |&player: &Uuid| NamedOrganiser { player, name: name_of(player) };
        Tournament {
            id: state.plan.id,
            name: state.plan.name.clone(),
            plan: state.plan.clone(),
            organiser: state.organiser,
            organiser_name: name_of(state.organiser),
            co_organisers: state.co_organisers.iter().map(co_organiser).collect(),
            people: state.organisers_ever.iter().map(named).collect(),
            invite: None,
            status: self.status(),
            unlisted: self.people.is_unlisted,
            paused: state.paused,
            pause_reason: state.pause_reason.clone(),
            next_round_at: self.next_round_at(),
            total_rounds: state.total_rounds(&self.results),
            scoring: state.scale,
            sides: state.sides.iter().flat_map(|it| it.both()).map(Seats::to_vec).collect(),
            tie_breaks: state.plan.tie_breaks(),
            announcements: state.announcements().into(),
            protests: state.protests().into(),
            entrants: Vec::new(),
            rounds: Vec::new(),
            games_over: self.results.count(),
            seq: state.seq,
            head: state.head,
        }
    }

    fn status(&self) -> TournamentStatus {
        if self.state.open_table(&self.results).is_some() {
            TournamentStatus::Playing
        } else if self.is_finished() {
            TournamentStatus::Finished
        } else if self.state.rounds.is_empty() {
            TournamentStatus::Entering
        } else {
            TournamentStatus::BetweenRounds
        }
    }
}

impl TournamentReader {
    pub fn tournament(&self) -> Tournament {
        let mut tournament = Tournament::clone(self.public());
        for (place, entrant) in tournament.entrants.iter_mut().enumerate() {
            self.add_private_details(place, entrant);
        }
        if self.is_organiser() {
            tournament.invite = Some(self.invite);
            for co_organiser in &mut tournament.co_organisers {
                co_organiser.name = self.people.name_of(co_organiser.player).into();
            }
        }
        tournament
    }

    /// All who see only what is public share one copy.
    pub fn tournament_json(&self) -> Arc<[u8]> {
        let render = |it: &Tournament| Arc::from(fupan_engine::json(it).get().as_bytes());
        if self.is_organiser() || self.has_private_details() {
            return render(&self.tournament());
        }
        self.derived.public_json.get_or_init(|| render(self.public())).clone()
    }
}
