//! The Sanguosha campaign. Progress is never stored: it is read off the player's games.

use std::sync::Arc;

use fupan_engine::{Language, Level, Rulesets, Seat};
use fupan_games::campaign::{LAST, LAST_STANDARD, RULESET, Rung};
use fupan_record::{Fold, Header, Seed};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::create::seat_for;
use super::{Game, Games};
use crate::service::accounts::Player;
use crate::service::idempotency::idempotency_of;
use crate::service::live::{GamePlan, PlannedSeat};
use crate::service::runtime::random_bytes;
use crate::service::{Code, Result};
use crate::store::{CampaignAttempt, Store};

/// How many of a level's new generals the player is to choose from.
const NEW_GENERALS_OFFERED: usize = 3;
/// One deal in about forty offers so many.
const MOST_DEALS: usize = 1000;

#[derive(Serialize, ToSchema)]
pub struct Campaign {
    /// Whether the last of `levels` has been won.
    completed: bool,
    /// The eight that teach the Standard game.
    levels: Vec<CampaignLevel>,
    /// Whether the last of `pack_levels` has been won.
    packs_completed: bool,
    /// Those that follow, and teach the packs and the team modes.
    pack_levels: Vec<CampaignLevel>,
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
    /// A pack's generals that are new here, of which you are offered some. The catalogue has them too.
    new_generals: Vec<&'static str>,
    /// This and `packs` are its games' options.
    mode: &'static str,
    packs: Vec<&'static str>,
    /// Yours.
    seat: Seat,
    opponent: Level,
    /// The level of the bots on your team, if there are any.
    #[schema(required)]
    team_mates: Option<Level>,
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
    Rung::new(level).is_some_and(|rung| outcomes.any(|it| it.winners.contains(&rung.seat())))
}

/// A random seed whose first prompt offers the player some of the generals that the level teaches.
fn seed_offering_new_generals(rulesets: &Rulesets, header: &Header, rung: Rung) -> Option<Seed> {
    let new_generals = rung.new_generals();
    let offers_enough = |seed: &Seed| {
        let game = Fold::create(rulesets, header.clone(), seed.clone());
        let prompt = game.ok().and_then(|game| game.prompt(rung.seat()));
        let picks = prompt.iter().flat_map(|it| &it.offers).flat_map(|offer| &offer.picks);
        let offered = picks.flat_map(|pick| &pick.from).filter_map(|it| it.as_str());
        offered.filter(|it| new_generals.contains(it)).count() >= NEW_GENERALS_OFFERED
    };
    std::iter::repeat_with(|| Seed::new(random_bytes())).take(MOST_DEALS).find(offers_enough)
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
                new_generals: rung.new_generals(),
                mode: rung.mode_key(),
                packs: rung.packs(),
                seat: rung.seat(),
                opponent: rung.opponent(),
                team_mates: rung.team_mates(),
                open: is_open(&attempts, level),
                won: has_won(&attempts, level),
                attempts: tries().count(),
                unfinished_game: tries().rfind(|it| it.outcome.is_none()).map(|it| it.game),
            }
        };
        let (levels, pack_levels) =
            Rung::all().map(describe).partition(|it| it.level <= LAST_STANDARD);
        Ok(Campaign {
            completed: has_won(&attempts, LAST_STANDARD),
            levels,
            packs_completed: has_won(&attempts, LAST),
            pack_levels,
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
        let seat = |bot: Option<Level>| match bot {
            Some(level) => PlannedSeat::Bot { level, name: None },
            None => seat_for(player, None),
        };
        let seats = rung.bots().into_iter().map(seat).collect();
        let mut plan = GamePlan {
            campaign_level: Some(level),
            ..GamePlan::new(player.id, self.rulesets.named(RULESET)?, &rung.options(), seats)?
        };
        if !rung.new_generals().is_empty() {
            let rulesets = self.rulesets.clone();
            let header = plan.header(self.games.clock.now())?;
            let search = move || seed_offering_new_generals(&rulesets, &header, rung);
            plan.seed = self.games.blocking.run_blocking(search).await?.unwrap_or(plan.seed);
        }
        let idempotency = idempotency_of(player.id, idempotency_key, &("campaign", level));
        self.games.create_and_show(plan, idempotency).await
    }
}
