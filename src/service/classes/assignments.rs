//! Setting an assignment. All its games are stored in one transaction, or the first could finish, and
//! lift the embargo, before the last existed.

use fupan_engine::{Language, Level, Ruleset, Seat, Seats};
use fupan_record::{AnyOptions, ClockRule, Fork, Name, Sides, Timestamp, json, seat_count_for};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::deals::{deal_from_game, deal_with_secret, seed_with_a_choice};
use super::staff::MOST_TEACHERS;
use super::{Teacher, no_such};
use crate::service::games::Visitor;
use crate::service::idempotency::idempotency_of;
use crate::service::live::{GamePlan, PlannedSeat};
use crate::service::runtime::random_draw;
use crate::service::safety::Company;
use crate::service::{Code, Page, Result};
use crate::store::{
    Attachments, Host, HostKind, Placement, Pupil, StoredAssignment, StoredAssignmentKind,
};

/// In all the games of an exercise. Each holds the moves that led to its start, and all are made at once.
const MOST_INHERITED_PLIES: usize = 1_000_000;

#[derive(Clone, Serialize, ToSchema)]
pub struct Assignment {
    pub id: Uuid,
    pub title: String,
    pub kind: AssignmentKind,
    pub ruleset: String,
    pub created_at: Timestamp,
    pub games: u32,
    /// It is open until this is 0.
    pub unfinished: u32,
    /// Whether it is an exercise whose deal is still being played, in it or in another.
    pub embargoed: bool,
    /// The other exercises of the same deal that are still open, and so keep this one under embargo.
    pub held_by: Vec<Uuid>,
    #[serde(skip)]
    pub(super) frozen: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AssignmentKind {
    /// Pupils play each other, and bots take any seats left over.
    Pairs,
    /// Each pupil plays the same deal against bots.
    Exercise,
}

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
    /// At each table. By default the number that the options call for, or else 2.
    seats: Option<u8>,
    /// Those who are present. By default, the whole class.
    pupils: Option<Vec<Uuid>>,
    /// `normal` by default.
    bot: Option<Level>,
    clock: Option<ClockRule>,
    /// Each game waits until its pupils `join` it, so that no clock runs on one who has not opened it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ready_check: bool,
    /// An exercise's deal, as 64 hex digits. By default, a new one that gives the pupil a choice to make.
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
struct Template {
    ruleset: &'static dyn Ruleset,
    options: Value,
    fork: Option<Fork>,
    seats: usize,
    /// The pupil's, in an exercise.
    seat: Seat,
}

impl Template {
    /// The order in which pupils take the seats. In a game of teams they take each side in turn, so
    /// that two teams get as many bots.
    fn seats_in_order(&self) -> Vec<Seat> {
        match Sides::of(self.ruleset, &self.options, self.seats).map(Sides::both) {
            Some([one, other]) => one.iter().zip(other).flat_map(<[Seat; 2]>::from).collect(),
            None => Seats::first_n(self.seats).to_vec(),
        }
    }

    fn require_room_for(&self, pupils: usize) -> Result<()> {
        let plies = self.fork.as_ref().map_or(0, Fork::length);
        if plies * pupils > MOST_INHERITED_PLIES {
            let most = MOST_INHERITED_PLIES / plies;
            return Err(Code::LimitReached.because(format!(
                "an exercise from so late a step can be set for at most {most} pupils at once"
            )));
        }
        Ok(())
    }
}

impl Assignment {
    fn new(stored: &StoredAssignment, all: &[StoredAssignment]) -> Self {
        let holds_it = |other: &&StoredAssignment| {
            let shares_the_deal = stored.deal.is_some() && other.deal == stored.deal;
            shares_the_deal && other.id != stored.id && other.unfinished > 0
        };
        Self {
            id: stored.id,
            title: stored.title.clone(),
            kind: stored.kind.into(),
            ruleset: stored.ruleset.clone(),
            created_at: stored.created_at,
            games: stored.games,
            unfinished: stored.unfinished,
            embargoed: stored.embargoed,
            frozen: stored.frozen,
            held_by: all.iter().filter(holds_it).map(|other| other.id).collect(),
        }
    }
}

impl From<StoredAssignmentKind> for AssignmentKind {
    fn from(kind: StoredAssignmentKind) -> Self {
        match kind {
            StoredAssignmentKind::Pairs => Self::Pairs,
            StoredAssignmentKind::Exercise => Self::Exercise,
        }
    }
}

impl From<AssignmentKind> for StoredAssignmentKind {
    fn from(kind: AssignmentKind) -> Self {
        match kind {
            AssignmentKind::Pairs => Self::Pairs,
            AssignmentKind::Exercise => Self::Exercise,
        }
    }
}

impl Teacher {
    pub async fn assignments(&self) -> Result<Page<Assignment>> {
        let stored = self.classes.store.assignments(self.class.id).await?;
        Ok(Page::whole(stored.iter().map(|it| Assignment::new(it, &stored)).collect()))
    }

    pub(super) async fn assignment(&self, id: Uuid) -> Result<Assignment> {
        let all = self.assignments().await?.items;
        all.into_iter().find(|it| it.id == id).ok_or_else(|| no_such("assignment"))
    }

    pub async fn assign(
        &self,
        request: NewAssignment,
        key: Option<&str>,
        language: Language,
    ) -> Result<Assignment> {
        let class = self.class.id;
        let idempotency = idempotency_of(self.caller.id, key, &(class, &request));
        if let Some(earlier) = self.classes.store.created_with(idempotency).await? {
            return self.assignment(earlier).await;
        }
        let template = self.template(&request).await?;
        let pupils = self.chosen_pupils(request.pupils.as_deref()).await?;
        template.require_room_for(pupils.len())?;
        let title = match &request.title {
            Some(title) => title.clone(),
            None => template.ruleset.catalogue().words(language, &[]).text("name"),
        };
        let assignment = StoredAssignment {
            id: Uuid::new_v4(),
            title: Name::new(&title)?.into(),
            kind: request.kind.into(),
            ruleset: template.ruleset.id().into(),
            created_at: self.classes.clock.now(),
            games: 0,
            unfinished: 0,
            embargoed: false,
            deal: None,
            frozen: false,
            from_a_step: template.fork.is_some(),
        };
        let plans = self.plan_games(assignment.id, pupils, &request, &template).await?;
        let with = Attachments::default()
            .assignment(class, &assignment, &placements(&plans))
            .idempotent(idempotency, assignment.id);
        let inserted = self.classes.live.create_batch(plans, with).await?;
        self.assignment(inserted.id_or(assignment.id)).await
    }

    async fn template(&self, request: &NewAssignment) -> Result<Template> {
        let NewAssignment { kind, ruleset, options, seats, seed, from, seat, .. } = request;
        let refuse = |why: &str| Err(Code::InvalidOptions.because(why));
        let is_arranged = options.as_ref().is_some_and(|it| !it["setup"].is_null());
        if *kind == AssignmentKind::Pairs
            && (is_arranged || seed.is_some() || from.is_some() || seat.is_some())
        {
            return refuse("`seed`, `from`, `seat` and `options.setup` are for an exercise");
        }
        let template = match (from, ruleset) {
            (None, None) => {
                return refuse("an assignment needs a `ruleset`, or a step to start `from`");
            }
            (None, Some(id)) => {
                let ruleset = self.classes.rulesets.named(id)?;
                let options = options.clone().unwrap_or_else(|| serde_json::json!({}));
                let seats = seats.unwrap_or_else(|| seat_count_for(ruleset, &options, 2)).into();
                let options = ruleset.resolve(&options, seats)?;
                Template { ruleset, options, fork: None, seats, seat: Seat(0) }
            }
            (Some(from), None) if options.is_none() && seats.is_none() => {
                self.template_from(from).await?
            }
            (Some(_), _) => {
                return refuse("with `from`, the ruleset, options and seats are that game's");
            }
        };
        let seat = seat.unwrap_or(template.seat);
        if seat.index() >= template.seats {
            return refuse(&format!(
                "`seat` is {seat}, but the seats are 0 to {}",
                template.seats - 1
            ));
        }
        Ok(Template { seat, ..template })
    }

    async fn template_from(&self, from: &StartingPoint) -> Result<Template> {
        let games = &self.classes.games;
        let visitor =
            Visitor { player: Some(self.caller.id), invite: None, link: from.link.clone() };
        let access = games.visit(from.game, &visitor, None).await?;
        // The new games' replays would hold this one's deal.
        access.require_public_secrets("an exercise made from a game")?;
        let (fork, then) = games.fork_point(&access, from.at, true).await?;
        Ok(Template {
            ruleset: then.ruleset(),
            options: then.header().options.clone(),
            fork: Some(fork),
            seats: then.occupants().len(),
            seat: then.awaited().first().unwrap_or_default(),
        })
    }

    async fn chosen_pupils(&self, named: Option<&[Uuid]>) -> Result<Vec<Pupil>> {
        let mut pupils = self.pupils().await?;
        if let Some(named) = named {
            if let Some(stranger) = named.iter().find(|&&id| pupils.iter().all(|it| it.id != id)) {
                return Err(Code::InvalidOptions
                    .because(format!("{stranger} is not a pupil of this class")));
            }
            pupils.retain(|pupil| named.contains(&pupil.id));
        }
        if pupils.is_empty() {
            return Err(Code::InvalidOptions.because("an assignment needs at least one pupil"));
        }
        Ok(pupils)
    }

    async fn plan_games(
        &self,
        assignment: Uuid,
        pupils: Vec<Pupil>,
        request: &NewAssignment,
        template: &Template,
    ) -> Result<Vec<GamePlan>> {
        let class = self.class.id;
        let teachers: Vec<_> =
            self.classes.store.teachers(class).await?.iter().map(|it| it.id).collect();
        // The header names the class too, so that a teacher who joins it later can act in its name.
        let referees: Vec<_> =
            teachers.iter().copied().take(MOST_TEACHERS).chain([class]).collect();
        let shared_seed = match request.kind {
            AssignmentKind::Pairs => None,
            AssignmentKind::Exercise if request.seed.is_some() => request.seed.clone(),
            AssignmentKind::Exercise => Some(self.new_seed(&pupils[0], request, template).await?),
        };
        let host = Host {
            id: class,
            kind: HostKind::Class,
            batch: assignment,
            referees: teachers,
            deal: deal_of(class, request, template, shared_seed.as_deref()),
        };
        let plan = |seats| {
            let plan = GamePlan::new(self.caller.id, template.ruleset, &template.options, seats)?;
            Ok(GamePlan {
                practice: request.kind == AssignmentKind::Exercise,
                clock: request.clock,
                ready_check: request.ready_check,
                referees: referees.clone(),
                fork: template.fork.clone(),
                host: Some(host.clone()),
                ..plan.with_seed(shared_seed.as_deref())?
            })
        };
        let groups = self.groups(pupils, request, template).await?;
        groups.iter().map(|group| table_of(group, request, template)).map(plan).collect()
    }

    /// The pupils of each table, drawn at random. Two who may not meet are never in one group.
    async fn groups(
        &self,
        mut pupils: Vec<Pupil>,
        request: &NewAssignment,
        template: &Template,
    ) -> Result<Vec<Vec<Pupil>>> {
        if request.kind == AssignmentKind::Exercise || template.seats == 1 {
            return Ok(pupils.into_iter().map(|pupil| vec![pupil]).collect());
        }
        let ids: Vec<_> = pupils.iter().map(|pupil| pupil.id).collect();
        let company = Company::load(&self.classes.store, ids).await?;
        random_draw().shuffle(&mut pupils);
        let mut groups = Vec::<Vec<Pupil>>::new();
        for pupil in pupils {
            let has_place = |group: &&mut Vec<Pupil>| {
                group.len() < template.seats
                    && group.iter().all(|it| company.may_meet(it.id, pupil.id))
            };
            match groups.iter_mut().find(has_place) {
                Some(group) => group.push(pupil),
                None => groups.push(vec![pupil]),
            }
        }
        Ok(groups)
    }

    async fn new_seed(
        &self,
        pupil: &Pupil,
        request: &NewAssignment,
        template: &Template,
    ) -> Result<String> {
        let seats = table_of(std::slice::from_ref(pupil), request, template);
        let trial = GamePlan {
            practice: true,
            fork: template.fork.clone(),
            ..GamePlan::new(self.caller.id, template.ruleset, &template.options, seats)?
        };
        let header = trial.header(self.classes.clock.now())?;
        let rulesets = self.classes.rulesets.clone();
        let seat = template.seat;
        let search = move || seed_with_a_choice(&rulesets, &header, seat).to_string();
        self.classes.blocking.run_long(Some(self.caller.id), search).await
    }
}

/// An id for the secret that an exercise's games share. Two exercises with the same secret, as when one
/// is set again for a latecomer, get the same id and so are under one embargo.
fn deal_of(
    class: Uuid,
    request: &NewAssignment,
    template: &Template,
    seed: Option<&str>,
) -> Option<Uuid> {
    if let Some(from) = &request.from {
        return Some(deal_from_game(class, from.game));
    }
    let setup = &template.options["setup"];
    let secret = if setup.is_null() { seed?.to_lowercase() } else { json::canonical(setup) };
    Some(deal_with_secret(class, &secret))
}

/// One table's seats. Bots take those that no pupil does.
fn table_of(group: &[Pupil], request: &NewAssignment, template: &Template) -> Vec<PlannedSeat> {
    let pupils_seats = match request.kind {
        AssignmentKind::Exercise => vec![template.seat],
        AssignmentKind::Pairs => template.seats_in_order(),
    };
    let bot = PlannedSeat::Bot { level: request.bot.unwrap_or(Level::Normal), name: None };
    let mut seats = vec![bot; template.seats];
    for (seat, pupil) in pupils_seats.into_iter().zip(group) {
        seats[seat.index()] = PlannedSeat::assigned(pupil.id, pupil.alias.clone());
    }
    seats
}

fn placements(plans: &[GamePlan]) -> Vec<Placement> {
    let mut placements = Vec::new();
    for plan in plans {
        for (seat, planned) in (0..).map(Seat).zip(&plan.seats) {
            if let PlannedSeat::Player { player, .. } = *planned {
                placements.push(Placement { game: plan.id, seat, pupil: player });
            }
        }
    }
    placements
}
