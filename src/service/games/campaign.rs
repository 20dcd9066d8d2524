//! The Sanguosha campaign. Progress is never stored: it is read off the player's games.

use std::sync::Arc;

use fupan_engine::{Language, Level, Rulesets, Seat};
use fupan_games::campaign::{LAST, RULESET, Rung};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::create::seat_for;
use super::{Game, Games};
use crate::service::accounts::Player;
use crate::service::idempotency::idempotency_of;
use crate::service::live::{GamePlan, PlannedSeat};
use crate::service::{Code, Result};
use crate::store::{CampaignAttempt, Store};

#[derive(Serialize, ToSchema)]
pub struct Campaign {
    /// Whether the last level has been won.
    completed: bool,
    levels: Vec<CampaignLevel>,
}

#[derive(Serialize, ToSchema)]
struct CampaignLevel {
    level: u8,
    title: String,
    teaches: String,
    /// The cards that are new here. Sanguosha's catalogue has `name.KEY` and `help.KEY` for each.
    adds: Vec<&'static str>,
    /// Whether the players have generals.
    generals: bool,
    opponent: Level,
    /// Whether you may play it.
    open: bool,
    won: bool,
    /// How many games of it you have started.
    attempts: usize,
    /// Your latest game of it that is not over.
    #[schema(required)]
    unfinished_game: Option<Uuid>,
}

fn has_won(attempts: &[CampaignAttempt], level: u8) -> bool {
    let mut outcomes =
        attempts.iter().filter(|it| it.level == level).filter_map(|it| it.outcome.as_ref());
    outcomes.any(|outcome| outcome.winners.contains(&Seat(0)))
}

fn is_open(attempts: &[CampaignAttempt], level: u8) -> bool {
    level == 1 || has_won(attempts, level - 1)
}

pub struct Campaigns {
    rulesets: Rulesets,
    store: Arc<Store>,
    games: Arc<Games>,
}

impl Campaigns {
    pub(in crate::service) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        games: &Arc<Games>,
    ) -> Self {
        Self { rulesets: rulesets.clone(), store: store.clone(), games: games.clone() }
    }

    pub async fn read(&self, player: Uuid, language: Language) -> Result<Campaign> {
        let attempts = self.store.campaign_attempts(player).await?;
        let words = self.rulesets.named(RULESET)?.catalogue().words(language, &[]);
        let describe = |rung: Rung| {
            let level = rung.number();
            let tries = || attempts.iter().filter(|attempt| attempt.level == level);
            CampaignLevel {
                level,
                title: words.text(&format!("campaign.{level}.title")),
                teaches: words.text(&format!("campaign.{level}.teaches")),
                adds: rung.adds(),
                generals: rung.has_generals(),
                opponent: rung.opponent(),
                open: is_open(&attempts, level),
                won: has_won(&attempts, level),
                attempts: tries().count(),
                unfinished_game: tries().rfind(|it| it.outcome.is_none()).map(|it| it.game),
            }
        };
        Ok(Campaign {
            completed: has_won(&attempts, LAST),
            levels: Rung::all().map(describe).collect(),
        })
    }

    pub async fn start_game(
        &self,
        player: &Player,
        level: Option<u8>,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let unknown = || Code::NotFound.because(format!("the campaign's levels are 1 to {LAST}"));
        let rung = level.and_then(Rung::new).ok_or_else(unknown)?;
        let level = rung.number();
        if !is_open(&self.store.campaign_attempts(player.id).await?, level) {
            let why = format!("level {level} opens when you have won level {}", level - 1);
            return Err(Code::Forbidden.because(why));
        }
        let seats =
            vec![seat_for(player, None), PlannedSeat::Bot { level: rung.opponent(), name: None }];
        let plan = GamePlan {
            campaign_level: Some(level),
            ..GamePlan::new(player.id, self.rulesets.named(RULESET)?, &rung.options(), seats)?
        };
        let idempotency = idempotency_of(player.id, idempotency_key, &("campaign", level));
        self.games.create_and_show(plan, idempotency).await
    }
}
