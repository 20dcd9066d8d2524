//! Rulings and takebacks.

use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::hash::digest;
use crate::record::{AbortReason, Action, Fold, Hex, Reason, Ruling, json};
use crate::service::live::write::Decision;
use crate::service::{Code, Game, Live, Result, Service, random_bytes};
use crate::store::Roster;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuling {
    pub(in crate::service) ruling: Ruling,
    /// Shown to everybody who can see the game, and put in its replay.
    #[schema(min_length = 1, max_length = 1000)]
    pub(in crate::service) reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Takeback {
    /// The entry with the first move to undo.
    seq: u32,
    /// True by default. False declines or withdraws the request.
    agree: Option<bool>,
    /// The `seq` of the position that you are looking at. With it, a repeat is never logged again,
    /// even after the request has been declined or has lapsed.
    seen: Option<u32>,
}

impl Service {
    pub async fn rule(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        request: NewRuling,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let NewRuling { ruling, reason: text } = request;
        Reason::check_text(&text).map_err(|why| Code::InvalidRuling.because(why))?;
        // The salt doubles as the memory of the key: a repeat derives the same one.
        let salt = idempotency_key.map_or_else(random_bytes, |key| {
            digest("ruling-key", &[id.as_bytes(), player.as_bytes(), key.as_bytes()]).as_chunks().0
                [0]
        });
        let decide = move |live: &Live| {
            let by = live.as_referee(Some(player)).ok_or_else(|| {
                live.forbid(
                    player,
                    "only a referee who was declared at creation, and holds no seat, may rule",
                )
            })?;
            let (reason, settled) = (
                Reason { seq: live.fold.seq() + 1, text: text.clone(), salt: Hex(salt) },
                is_so_already(&live.fold, &ruling),
            );
            let action = Action::Ruling { by, ruling: ruling.clone(), reason: reason.hash() };
            let earlier =
                live.roster.labels.reasons.iter().find(|earlier| earlier.salt == reason.salt);
            match earlier.and_then(|earlier| live.fold.steps_from(earlier.seq).next()) {
                Some(step) if *step.entry.action == json::canonical(&action) => Ok(Decision::Leave),
                Some(_) => Err(Code::IdempotencyKeyReused
                    .because("that Idempotency-Key was used for a different ruling")),
                None if settled => Ok(Decision::Leave),
                None => {
                    let mut roster = Roster::clone(&live.roster);
                    roster.labels.reasons.push(reason);
                    Ok(Decision::Amend(roster.into(), Some(action)))
                }
            }
        };
        self.game_for(self.write(id, Some(player), decide).await?.live, player)
    }

    /// For a ruling on many games at once.
    pub(in crate::service) async fn rule_if_playing(
        self: &Arc<Self>,
        id: Uuid,
        referee: Uuid,
        ruling: NewRuling,
    ) -> Result<()> {
        match self.rule(id, referee, ruling, None).await {
            Err(error) if !matches!(error.code, Code::GameOver | Code::GameNotStarted) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Aborts a game, unless it is over.
    pub(in crate::service) async fn close_game(
        self: &Arc<Self>,
        id: Uuid,
        referee: Uuid,
    ) -> Result<()> {
        let decide = move |live: &Live| {
            let abort =
                Action::Abort { reason: AbortReason::Closed, by: live.as_referee(Some(referee)) };
            Ok(if live.fold.is_over() { Decision::Leave } else { Decision::Log(abort) })
        };
        self.write(id, None, decide).await.map(drop)
    }

    pub async fn take_back(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        request: Takeback,
    ) -> Result<Game> {
        let (seq, agree) = (request.seq, request.agree.unwrap_or(true));
        let decide = move |live: &Live| {
            let (held, fold) = (live.require_seats(player)?, &live.fold);
            if !fold.header().practice {
                return Err(Code::Forbidden.because("only a practice game has takebacks"));
            }
            if live.is_embargoed() {
                return Err(Code::Forbidden
                    .because("in a shared exercise, only the teacher may take a move back"));
            }
            let seat = fold
                .game()
                .and_then(|game| (held & game.in_play()).first())
                .or(held.first())
                .unwrap_or_default();
            let agreed =
                fold.takeback_asked().filter(|(asked, _)| *asked == seq).map(|(_, agreed)| agreed);
            let repeat = if agree {
                fold.is_taken_back(seq) || agreed.is_some_and(|it| it.contains(&seat))
            } else {
                agreed.is_none()
            };
            let action = Action::Takeback { seat, seq, agree };
            let (spelling, since) = (
                json::canonical(&action),
                request.seen.map_or(u32::MAX, |seen| seen.saturating_add(1)),
            );
            let logged = fold.steps_from(since).any(|step| *step.entry.action == spelling);
            Ok(if repeat || logged { Decision::Leave } else { Decision::Log(action) })
        };
        self.game_for(self.write(id, Some(player), decide).await?.live, player)
    }
}

fn is_so_already(fold: &Fold, ruling: &Ruling) -> bool {
    match ruling {
        Ruling::Pause {} => fold.is_paused(),
        Ruling::Resume {} => !fold.is_paused() && !fold.is_over(),
        Ruling::AddTime { .. } => false,
        Ruling::Result { winners } => fold.outcome().is_some_and(|it| {
            it.reason == "ruling"
                && it.winners.len() == winners.len()
                && it.winners.iter().all(|seat| winners.contains(seat))
        }),
        Ruling::TakeBack { seq } => fold.is_taken_back(*seq),
    }
}
