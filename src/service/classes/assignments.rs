//! Setting an assignment: all its games, in one step.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::staff::MOST_TEACHERS;
use super::{Teacher, no_such};
use crate::engine::hash::digest;
use crate::engine::{Language, Level, Ruleset, Seat};
use crate::record::{ClockRule, Fold, Fork, Hex, Name, json};
use crate::rulesets::{self, AnyOptions};
use crate::service::games::create::{NewGame, NewSeat, once};
use crate::service::{Code, Page, Result, Visitor, detached, fresh_luck, random_bytes};
use crate::store::{Assignment, AssignmentKind, Embargo, Host, HostKind, Placement, Pupil, Roster};

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    kind: AssignmentKind,
    /// Pupils see it. By default, the name of the game.
    title: Option<String>,
    /// Needed unless `from` is given.
    #[schema(example = "knight-race")]
    ruleset: Option<String>,
    /// An exercise may have `setup`.
    #[schema(value_type = Option<AnyOptions>)]
    options: Option<Value>,
    /// At each table; 2 by default.
    seats: Option<u8>,
    /// Those who are present. By default, the whole class.
    pupils: Option<Vec<Uuid>>,
    /// `normal` by default.
    bot: Option<Level>,
    clock: Option<ClockRule>,
    /// An exercise's deal, as 64 hex digits. By default, a new one.
    seed: Option<String>,
    /// An exercise begins here, with the dice and the draw pile new.
    from: Option<StartingPoint>,
    /// The pupils' seat in an exercise. By default, the first that is awaited at `from`, or else 0.
    seat: Option<Seat>,
}

/// A step of a finished game that the teacher may see, an imported one included.
#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StartingPoint {
    game: Uuid,
    at: u32,
    /// A viewing link, if that is how you see the game.
    link: Option<String>,
}

/// What all the games of an assignment have in common.
struct Pattern {
    ruleset: &'static dyn Ruleset,
    options: Option<Value>,
    fork: Option<Fork>,
    seats: usize,
    seat: Seat,
}

impl Teacher {
    pub async fn assignments(&self) -> Result<Page<Assignment>> {
        Ok(Page::whole(self.service.store.assignments(self.class.id).await?))
    }

    pub(super) async fn assignment(&self, id: Uuid) -> Result<Assignment> {
        self.assignments()
            .await?
            .items
            .into_iter()
            .find(|it| it.id == id)
            .ok_or_else(|| no_such("assignment"))
    }

    pub async fn assign(
        &self,
        request: NewAssignment,
        key: Option<&str>,
        language: Language,
    ) -> Result<Assignment> {
        let (class, once) =
            (self.class.id, key.map(|key| once(self.caller.id, key, &(self.class.id, &request))));
        if let Some(earlier) = self.service.store.created_with(once).await? {
            return self.assignment(earlier).await;
        }
        let pattern = self.pattern(&request).await?;
        let tables =
            seat_pupils(self.chosen_pupils(request.pupils.as_deref()).await?, &request, &pattern);
        let title = request
            .title
            .clone()
            .unwrap_or_else(|| pattern.ruleset.catalogue().words(language, &[]).text("name"));
        let assignment = Assignment {
            id: Uuid::new_v4(),
            title: Name::new(&title)?.into(),
            kind: request.kind,
            ruleset: pattern.ruleset.id().into(),
            created_at: self.service.now(),
            games: 0,
            unfinished: 0,
            embargoed: false,
        };
        let games = self.games_for(&assignment, tables, &request, &pattern).await?;
        let service = self.service.clone();
        let id = detached(async move {
            let placements: Vec<_> = games.iter().flat_map(placements).collect();
            let games: Vec<_> =
                games.iter().map(|(roster, fold)| service.progress(roster, fold)).collect();
            let stored = service
                .store
                .insert_assignment(class, &assignment, &games, &placements, once)
                .await;
            games.into_iter().for_each(|game| service.announce(game, &stored, assignment.id));
            Ok(stored?)
        });
        self.assignment(id.await?).await
    }

    async fn pattern(&self, request: &NewAssignment) -> Result<Pattern> {
        let NewAssignment { kind, ruleset, options, seats, seed, from, seat, .. } = request;
        let refuse = |why: &str| Err(Code::InvalidOptions.because(why));
        let arranged = options.as_ref().is_some_and(|it| !it["setup"].is_null());
        if *kind == AssignmentKind::Pairs
            && (arranged || seed.is_some() || from.is_some() || seat.is_some())
        {
            return refuse("`seed`, `from`, `seat` and `options.setup` are for an exercise");
        }
        let pattern = match (from, ruleset) {
            (None, None) => {
                return refuse("an assignment needs a `ruleset`, or a step to start `from`");
            }
            (None, Some(id)) => {
                let (ruleset, seats) = (rulesets::named(id)?, seats.unwrap_or(2).into());
                let options = Some(
                    ruleset.resolve(options.as_ref().unwrap_or(&serde_json::json!({})), seats)?,
                );
                Pattern { ruleset, options, fork: None, seats, seat: Seat(0) }
            }
            (Some(from), None) if options.is_none() && seats.is_none() => {
                self.starting_from(from).await?
            }
            (Some(_), _) => {
                return refuse("with `from`, the ruleset, options and seats are that game's");
            }
        };
        match seat.unwrap_or(pattern.seat) {
            seat if seat.index() < pattern.seats => Ok(Pattern { seat, ..pattern }),
            seat => {
                refuse(&format!("`seat` is {seat}, but the seats are 0 to {}", pattern.seats - 1))
            }
        }
    }

    async fn starting_from(&self, from: &StartingPoint) -> Result<Pattern> {
        let visitor =
            Visitor { player: Some(self.caller.id), invite: None, link: from.link.clone() };
        let live = self.service.visit(from.game, &visitor, None).await?;
        // The new games' replays would hold this one's deal, so even its referee must wait.
        live.require_open_to(None, "an exercise made from a game")?;
        let (fork, then) = self.service.fork_point(&live, from.at, true).await?;
        Ok(Pattern {
            ruleset: then.ruleset(),
            options: Some(then.header().options.clone()),
            fork: Some(fork),
            seats: then.sitters().len(),
            seat: then.awaited().first().unwrap_or_default(),
        })
    }

    async fn chosen_pupils(&self, named: Option<&[Uuid]>) -> Result<Vec<Pupil>> {
        let mut pupils = self.pupils().await?;
        if let Some(stranger) =
            named.into_iter().flatten().find(|&&id| pupils.iter().all(|it| it.id != id))
        {
            return Err(
                Code::InvalidOptions.because(format!("{stranger} is not a pupil of this class"))
            );
        }
        pupils.retain(|pupil| named.is_none_or(|named| named.contains(&pupil.id)));
        if pupils.is_empty() {
            return Err(Code::InvalidOptions.because("an assignment needs at least one pupil"));
        }
        Ok(pupils)
    }

    async fn games_for(
        &self,
        assignment: &Assignment,
        tables: Vec<Vec<NewSeat>>,
        request: &NewAssignment,
        pattern: &Pattern,
    ) -> Result<Vec<(Roster, Fold)>> {
        let teachers = Vec::from_iter(
            self.service.store.teachers(self.class.id).await?.iter().map(|it| it.id),
        );
        // The class is a referee too, for teachers who join it later to act in its name.
        let referees =
            Vec::from_iter(teachers.iter().copied().take(MOST_TEACHERS).chain([self.class.id]));
        let shared = request.kind == AssignmentKind::Exercise;
        let seed = shared
            .then(|| request.seed.clone().unwrap_or_else(|| Hex::<32>(random_bytes()).to_string()));
        // The same deal may be set again, as for a latecomer, while the first exercise goes on.
        // An arranged position is the secret, whatever the dice.
        let setup = pattern.options.as_ref().map(|it| &it["setup"]).filter(|it| !it.is_null());
        let deal = (request.from.as_ref().map(|from| from.game.to_string()))
            .or_else(|| setup.map(json::canonical))
            .or_else(|| Some(seed.as_ref()?.to_lowercase()));
        let embargo = deal.map(|deal| {
            Embargo::on(Uuid::from_bytes(
                digest("deal", &[self.class.id.as_bytes(), deal.as_bytes()]).as_chunks().0[0],
            ))
        });
        let host = Host {
            id: self.class.id,
            kind: HostKind::Class,
            batch: assignment.id,
            teachers,
            embargo,
        };
        let mut games = Vec::new();
        for seats in tables {
            let (options, seed, referees) =
                (pattern.options.clone(), seed.clone(), referees.clone());
            let game = NewGame {
                seats,
                options,
                seed,
                referees,
                practice: shared,
                clock: request.clock,
                ..NewGame::default()
            };
            let (roster, fold) = self
                .service
                .prepare(&self.caller, pattern.ruleset, game, pattern.fork.clone())
                .await?;
            games.push((Roster { host: Some(host.clone()), ..roster }, fold));
        }
        Ok(games)
    }
}

fn seat_pupils(
    mut pupils: Vec<Pupil>,
    request: &NewAssignment,
    pattern: &Pattern,
) -> Vec<Vec<NewSeat>> {
    let (together, first) = match request.kind {
        AssignmentKind::Pairs => (pattern.seats, 0),
        AssignmentKind::Exercise => (1, pattern.seat.index()),
    };
    if together > 1 {
        fresh_luck().shuffle(&mut pupils);
    }
    let table = |group: &[Pupil]| {
        let mut seats =
            vec![
                NewSeat::Bot { level: request.bot.unwrap_or(Level::Normal), name: None };
                pattern.seats
            ];
        for (seat, pupil) in seats[first..].iter_mut().zip(group) {
            *seat = NewSeat::Placed { player: pupil.id, name: Some(pupil.alias.clone()) };
        }
        seats
    };
    pupils.chunks(together).map(table).collect()
}

fn placements((roster, fold): &(Roster, Fold)) -> impl Iterator<Item = Placement> {
    let seats = (0..).map(Seat).zip(fold.sitters());
    seats.filter_map(|(seat, sitter)| {
        Some(Placement { game: roster.id, seat, pupil: sitter.player? })
    })
}
