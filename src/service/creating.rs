//! Creating a game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::duties::RETRY_AFTER_MS;
use super::{Code, Error, Game, Result, Service, random_bytes};
use crate::engine::hash::digest;
use crate::engine::{InvalidOptions, Ruleset, Seats};
use crate::record::{Fold, Header, Hex, MOVE_LIMIT, Name, SeatPlan, Seed, Visibility, json};
use crate::rulesets::{self, AnyOptions};
use crate::store::{Idempotency, Player, Roster, StoreError};

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// An `id` from `/v1/rulesets`.
    #[schema(example = "knight-race")]
    ruleset: String,
    #[schema(example = json!([{"kind": "me"}, {"kind": "open"}]))]
    seats: Vec<NewSeat>,
    /// Every option has a default.
    #[schema(value_type = Option<AnyOptions>, example = json!({}))]
    options: Option<Value>,
    #[serde(default)]
    visibility: Visibility,
    /// A practice game may have a `seed` and `options.setup`, and its creator may see everything.
    #[serde(default)]
    practice: bool,
    /// Everybody seated must `join` before play starts, and so can add entropy after seeing the
    /// commitment.
    #[serde(default)]
    ready_check: bool,
    /// Practice only: 64 hex digits. The same seed and moves give the same game.
    #[schema(pattern = "^[0-9a-fA-F]{64}$", example = json!(null))]
    seed: Option<String>,
    /// The game is drawn after this many moves.
    #[schema(minimum = 1, maximum = 20000, example = json!(null))]
    max_moves: Option<u32>,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum NewSeat {
    /// The caller, who may take several seats on one device. `name` defaults to the caller's.
    Me {
        name: Option<String>,
        /// Have the server pass for this seat whenever it can do nothing else.
        #[serde(default)]
        auto_pass: bool,
    },
    /// Whoever brings this seat's invite, or in a public game, whoever joins first.
    Open {},
}

impl Service {
    /// Returns the game as it stood at creation, so a repeat gets the same answer.
    pub async fn create_game(
        &self,
        creator: &Player,
        request: NewGame,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let once = idempotency_key.map(|key| Idempotency {
            player: creator.id,
            key_hash: digest("create-game", &[key.as_bytes()]),
            request_hash: digest("request", &[json::canonical(&request).as_bytes()]),
        });
        let (roster, fold) = self.plan(creator, request)?;
        let id = self.insert_once(&roster, &fold, once).await?;
        let live = self.live(id, Some(creator.id)).await?;
        Ok(self.seen_at(live, Some(creator.id), None, 0).await?.game())
    }

    /// Stores a new game, unless `once` has already made one. Returns the id of whichever it was.
    pub(super) async fn insert_once(
        &self,
        roster: &Roster,
        fold: &Fold,
        once: Option<Idempotency>,
    ) -> Result<Uuid> {
        let progress = self.progress(roster, fold);
        // Before the write, since the caller may hang up while it is under way.
        self.agenda.set(roster.id, progress.due.map(|due| due.plus(RETRY_AFTER_MS)));
        match (self.store.insert_game(progress, once).await, once) {
            (Ok(()), _) => {
                self.agenda.set(roster.id, progress.due);
                Ok(roster.id)
            }
            (Err(StoreError::Conflict), Some(once)) => match self.store.created_with(once).await? {
                Some((earlier, true)) => Ok(earlier),
                _ => Err(Code::IdempotencyKeyReused
                    .because("that Idempotency-Key was used for a different request")),
            },
            (Err(error), _) => Err(error.into()),
        }
    }

    fn plan(&self, creator: &Player, request: NewGame) -> Result<(Roster, Fold)> {
        let ruleset = find_ruleset(&request.ruleset)?;
        let options = request.options.unwrap_or_else(|| serde_json::json!({}));
        let options = ruleset.resolve(&options, request.seats.len())?;
        let max_moves = request.max_moves.unwrap_or(MOVE_LIMIT);
        InvalidOptions::unless_within("max_moves", max_moves, 1..=MOVE_LIMIT)?;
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
            max_moves,
            creator: creator.id,
            created_at: self.clock.now(),
            commitment: seed.commitment(id),
        };
        if !header.practice && (request.seed.is_some() || header.is_arranged()) {
            return Err(Code::InvalidOptions
                .because("`seed` and `options.setup` need `\"practice\": true`"));
        }
        let invite =
            |plan: &SeatPlan| matches!(plan, SeatPlan::Open {}).then(|| Hex(random_bytes()));
        let roster = Roster {
            id,
            owner: creator.id,
            public: request.visibility == Visibility::Public,
            names: seat_names(&request.seats, &creator.name)?,
            invites: header.seats.iter().map(invite).collect(),
            auto_pass: Seats::first_n(request.seats.len()).filter(|seat| {
                matches!(request.seats[seat.index()], NewSeat::Me { auto_pass: true, .. })
            }),
            imported: None,
        };
        Ok((roster, Fold::create(header, seed).map_err(|damage| Error::from(&damage))?))
    }
}

fn find_ruleset(id: &str) -> Result<&'static dyn Ruleset, InvalidOptions> {
    rulesets::newest(id).ok_or_else(|| {
        let known: Vec<_> = rulesets::current().map(|ruleset| ruleset.id()).collect();
        InvalidOptions(format!("there is no ruleset {id:?}; there are {}", known.join(", ")))
    })
}

/// Typed names must differ. Seats with none get the account's name, numbered if need be.
fn seat_names(seats: &[NewSeat], account: &str) -> Result<Vec<Option<String>>> {
    let mut names = vec![None::<String>; seats.len()];
    for (index, seat) in seats.iter().enumerate() {
        if let NewSeat::Me { name: Some(typed), .. } = seat {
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
        if let NewSeat::Me { name: None, .. } = seat {
            names[index] = Some(Name::new(account)?.told_apart_from(&names).into());
        }
    }
    Ok(names)
}
