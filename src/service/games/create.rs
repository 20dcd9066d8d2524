//! Creating a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::hash::digest;
use crate::engine::{InvalidOptions, Level, Ruleset, Seats};
use crate::record::{
    ClockRule, Fold, Fork, Header, Hex, Labels, MOVE_LIMIT, Name, SeatPlan, Seed, Visibility, json,
};
use crate::rulesets::{self, AnyOptions};
use crate::service::{Code, Error, Game, Result, Service, detached, random_bytes};
use crate::store::{Idempotency, Player, Progress, Roster, StoreError};

#[derive(Default, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// An `id` from `/v1/rulesets`.
    #[schema(example = "knight-race")]
    pub(in crate::service) ruleset: String,
    #[schema(example = json!([{"kind": "me"}, {"kind": "open"}]))]
    pub(in crate::service) seats: Vec<NewSeat>,
    /// Every option has a default.
    #[schema(value_type = Option<AnyOptions>, example = json!({}))]
    pub(in crate::service) options: Option<Value>,
    #[serde(default)]
    pub(in crate::service) visibility: Visibility,
    /// A practice game may have a `seed` and `options.setup`, and its creator may see everything.
    #[serde(default)]
    pub(in crate::service) practice: bool,
    /// Everybody seated must `join` before play starts, and so can add entropy after seeing the
    /// commitment.
    #[serde(default)]
    pub(in crate::service) ready_check: bool,
    /// Practice only: 64 hex digits. The same seed and moves give the same game.
    #[schema(pattern = "^[0-9a-fA-F]{64}$", example = json!(null))]
    pub(in crate::service) seed: Option<String>,
    /// The game is drawn after this many moves.
    #[schema(minimum = 1, maximum = 20000, example = json!(null))]
    pub(in crate::service) max_moves: Option<u32>,
    #[schema(example = json!(null))]
    pub(in crate::service) clock: Option<ClockRule>,
    /// Players who may pause, add time, rule and look as `all`, as long as they hold no seat.
    #[serde(default)]
    #[schema(max_items = 16, example = json!([]))]
    pub(in crate::service) referees: Vec<Uuid>,
    #[serde(skip)]
    pub(in crate::service) campaign_level: Option<u8>,
}

#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::service) enum NewSeat {
    /// The caller, who may take several seats on one device. `name` defaults to the caller's.
    Me {
        name: Option<String>,
        /// Have the server pass for this seat whenever it can do nothing else.
        /// On by default if every other seat is a bot.
        auto_pass: Option<bool>,
    },
    /// Whoever brings this seat's invite, or in a public game, whoever joins first.
    Open {},
    /// Kept for a known player, who finds the game in their list and takes the seat by `join`.
    Invited { player: Uuid },
    /// Played by the server, knowing only what the seat may know.
    Bot { level: Level, name: Option<String> },
    /// Seated by a teacher. No request can say this.
    #[serde(skip)]
    Placed { player: Uuid, name: Option<String> },
}

impl NewSeat {
    pub(in crate::service) const ME: Self = Self::Me { name: None, auto_pass: None };
}

impl NewGame {
    /// The settings of an earlier game, with no seats and a new seed.
    pub(in crate::service) fn like(header: &Header) -> Self {
        Self {
            ruleset: header.ruleset.clone(),
            seats: Vec::new(),
            options: Some(header.options.clone()),
            visibility: header.visibility,
            practice: header.practice,
            ready_check: header.ready_check,
            seed: None,
            max_moves: Some(header.max_moves),
            clock: header.clock,
            referees: header.referees.clone(),
            campaign_level: None,
        }
    }
}

pub(in crate::service) fn once(player: Uuid, key: &str, request: &impl Serialize) -> Idempotency {
    let request_hash = digest("request", &[json::canonical(request).as_bytes()]);
    Idempotency { player, key_hash: digest("create-game", &[key.as_bytes()]), request_hash }
}

impl Service {
    pub async fn create_game(
        self: &Arc<Self>,
        creator: &Player,
        request: NewGame,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let once = idempotency_key.map(|key| once(creator.id, key, &request));
        let id =
            self.create(creator, rulesets::named(&request.ruleset)?, request, None, once).await?;
        self.as_created(id, creator.id).await
    }

    /// The game as it stood at creation, so that a repeat gets the same answer.
    pub(in crate::service) async fn as_created(&self, id: Uuid, creator: Uuid) -> Result<Game> {
        Ok(self.seen_at(self.live(id, Some(creator)).await?, Some(creator), None, 0).await?.game())
    }

    pub(in crate::service) async fn create(
        self: &Arc<Self>,
        creator: &Player,
        ruleset: &dyn Ruleset,
        request: NewGame,
        fork: Option<Fork>,
        once: Option<Idempotency>,
    ) -> Result<Uuid> {
        let (roster, fold) = self.prepare(creator, ruleset, request, fork).await?;
        for player in roster.members(&fold).into_iter().filter(|&player| player != creator.id) {
            if !self.store.has_player(player).await? {
                return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
            }
        }
        let service = self.clone();
        detached(async move { service.insert_once(&roster, &fold, once).await }).await
    }

    /// Stores a new game, unless `once` has already made one. Returns the id of whichever it was.
    pub(in crate::service) async fn insert_once(
        &self,
        roster: &Roster,
        fold: &Fold,
        once: Option<Idempotency>,
    ) -> Result<Uuid> {
        let progress = self.progress(roster, fold);
        let stored = self.store.insert_game(progress, once).await;
        self.announce(progress, &stored, roster.id);
        Ok(stored?)
    }

    /// Sets a new game going, after an attempt to store it as, or as part of, `id`.
    pub(in crate::service) fn announce(
        &self,
        game: Progress,
        stored: &Result<Uuid, StoreError>,
        id: Uuid,
    ) {
        let is_new = stored.as_ref().is_ok_and(|&stored| stored == id);
        // After a failure it may have been stored all the same.
        if is_new || matches!(stored, Err(StoreError::Failed(_))) {
            self.agenda.set(game.roster.id, game.wake_at());
        }
        if is_new {
            self.post_notices(game.roster, None, game.fold);
        }
    }

    /// A game at entry 0, not yet stored.
    pub(in crate::service) async fn prepare(
        &self,
        creator: &Player,
        ruleset: &dyn Ruleset,
        request: NewGame,
        fork: Option<Fork>,
    ) -> Result<(Roster, Fold)> {
        let (roster, header, seed) = self.plan(creator, ruleset, request, fork)?;
        let length = header.fork.as_ref().map_or(0, Fork::length);
        let fold = self.over_log(length, || Fold::create(header, seed)).await?;
        Ok((roster, fold.map_err(|damage| Error::from(&damage))?))
    }

    fn plan(
        &self,
        creator: &Player,
        ruleset: &dyn Ruleset,
        request: NewGame,
        fork: Option<Fork>,
    ) -> Result<(Roster, Header, Seed)> {
        let options = request.options.unwrap_or_else(|| serde_json::json!({}));
        let options = ruleset.resolve(&options, request.seats.len())?;
        let seed = Seed::new(match &request.seed {
            Some(digits) => {
                digits
                    .parse::<Hex<32>>()
                    .map_err(|why| InvalidOptions(format!("in `seed`, {why}")))?
                    .0
            }
            None => random_bytes(),
        });
        let id = Uuid::new_v4();
        let plan = |seat: &NewSeat| match seat {
            NewSeat::Me { .. } => SeatPlan::Player { player: creator.id },
            NewSeat::Open {} => SeatPlan::Open {},
            &NewSeat::Placed { player, .. } => SeatPlan::Player { player },
            &NewSeat::Bot { level, .. } => SeatPlan::Bot { level },
            &NewSeat::Invited { player } => SeatPlan::Invited { player },
        };
        let header = Header {
            id,
            ruleset: ruleset.id().into(),
            rules_version: ruleset.version(),
            options,
            seats: request.seats.iter().map(plan).collect(),
            visibility: request.visibility,
            practice: request.practice,
            ready_check: request.ready_check,
            max_moves: request.max_moves.unwrap_or(MOVE_LIMIT),
            clock: request.clock,
            referees: request.referees,
            fork,
            campaign_level: request.campaign_level,
            creator: creator.id,
            created_at: self.clock.now(),
            commitment: seed.commitment(id),
        };
        header.check()?;
        if !header.practice && request.seed.is_some() {
            return Err(Code::InvalidOptions.because("`seed` needs `\"practice\": true`"));
        }
        let invite =
            |plan: &SeatPlan| matches!(plan, SeatPlan::Open {}).then(|| Hex(random_bytes()));
        let people =
            header.seats.iter().filter(|plan| !matches!(plan, SeatPlan::Bot { .. })).count();
        let among_bots = people == 1 && header.seats.len() > 1;
        let roster = Roster {
            id,
            owner: creator.id,
            public: request.visibility == Visibility::Public,
            labels: Labels {
                names: seat_names(&request.seats, &creator.name)?,
                reasons: Vec::new(),
            },
            invites: header.seats.iter().map(invite).collect(),
            auto_pass: Seats::first_n(request.seats.len()).filter(|seat| {
                match request.seats[seat.index()] {
                    NewSeat::Me { auto_pass, .. } => auto_pass.unwrap_or(among_bots),
                    NewSeat::Placed { .. } => among_bots,
                    _ => false,
                }
            }),
            imported: None,
            host: None,
        };
        Ok((roster, header, seed))
    }
}

/// Typed names must differ. Seats with none get the account's or the bot's, numbered if need be.
fn seat_names(seats: &[NewSeat], account: &str) -> Result<Vec<Option<String>>> {
    let mut names = vec![None::<String>; seats.len()];
    let bots = seats.iter().filter(|seat| matches!(seat, NewSeat::Bot { .. })).count();
    for (index, seat) in seats.iter().enumerate() {
        if let NewSeat::Me { name: Some(typed), .. }
        | NewSeat::Bot { name: Some(typed), .. }
        | NewSeat::Placed { name: Some(typed), .. } = seat
        {
            let name = Name::new(typed)?;
            if let Some(other) =
                names.iter().position(|it| it.as_deref().is_some_and(|it| name.clashes_with(it)))
            {
                return Err(Code::InvalidName
                    .because(format!("seats {other} and {index} have the same name")));
            }
            names[index] = Some(name.into());
        }
    }
    for (index, seat) in seats.iter().enumerate() {
        let name = match seat {
            NewSeat::Me { name: None, .. } => Name::new(account)?,
            NewSeat::Bot { name: None, level } if bots == 1 => {
                Name::new(&format!("Bot ({level})"))?
            }
            NewSeat::Bot { name: None, .. } => {
                Name::new(&format!("Bot {}", char::from(b'A' + index as u8)))?
            }
            _ => continue,
        };
        names[index] = Some(name.told_apart_from(&names).into());
    }
    Ok(names)
}
