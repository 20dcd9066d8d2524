//! An event that a test holds, with real games and a real archive.

use std::collections::HashMap;

use fupan_engine::{Scoring, Seat};
use fupan_games::built_in;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::tournament::*;
use crate::*;

pub const ORGANISER: Uuid = Uuid::nil();
const NOW: Timestamp = Timestamp(0);

pub struct Event {
    pub state: TournamentState,
    pub results: Results,
    pub log: Vec<LogEntry>,
    pub games: HashMap<Uuid, Fold>,
    ids: std::ops::RangeFrom<u128>,
}

impl Event {
    /// A Swiss of Jungle under the latest policy, unless `more` says otherwise.
    pub fn new(more: Value) -> Self {
        let mut plan = json!({
            "id": Uuid::max(), "name": "Open", "ruleset": "jungle", "rules_version": 1, "options": {},
            "format": "swiss", "table_size": 2, "games_per_pairing": 1, "check_in": false,
            "drawn_knockout": "higher_seed", "role_points": {}, "policy": Policy::LATEST,
        });
        plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let mut plan: Plan = serde_json::from_value(plan).unwrap();
        if let Scoring::Roles(roles) = plan.ruleset(built_in()).unwrap().scoring() {
            plan.role_points = roles.iter().map(|&(role, points)| (role.into(), points)).collect();
        }
        let first = TournamentState::creation(plan, ORGANISER, NOW);
        let state = TournamentState::begin(built_in(), &first).unwrap();
        Self {
            state,
            results: Results::default(),
            log: vec![first],
            games: HashMap::new(),
            ids: 1..,
        }
    }

    fn new_id(&mut self) -> Uuid {
        Uuid::from_u128(self.ids.next().unwrap())
    }

    pub fn try_act(&mut self, act: Act) -> Result<(), Objection> {
        self.try_act_by(ORGANISER, act)
    }

    pub fn try_act_by(&mut self, by: Uuid, act: Act) -> Result<(), Objection> {
        self.log.push(self.state.append(by, NOW, act, Some("Why not".into()))?);
        let new = self.state.fixtures().iter().filter(|it| !self.games.contains_key(&it.game));
        let new: Vec<_> = new.map(|it| (it.game, self.create(it))).collect();
        self.games.extend(new);
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, act: Act) {
        self.try_act(act).unwrap();
    }

    /// The entrant's id is their player's too.
    pub fn enter(&mut self, rating: Option<u32>) -> Result<Uuid, Objection> {
        let entrant = self.new_id();
        let contestant = Contestant::Player { player: entrant };
        self.try_act(Act::Enter { entrant, contestant, rating }).map(|()| entrant)
    }

    pub fn enter_many(&mut self, count: usize) -> Vec<Uuid> {
        (0..count).map(|_| self.enter(None).unwrap()).collect()
    }

    fn seed(deal: Uuid) -> Seed {
        Seed::new([*deal.as_bytes(); 2].concat().try_into().unwrap())
    }

    pub fn new_game(&mut self, deal: Option<Uuid>) -> PairedGame {
        let id = self.new_id();
        PairedGame { id, commitment: Self::seed(deal.unwrap_or(id)).commitment(id) }
    }

    pub fn start(&mut self, pairing: Vec<Vec<Uuid>>, by_hand: bool) {
        let mut tables = Vec::new();
        for entrants in pairing {
            let mut games: Vec<PairedGame> = Vec::new();
            for nth in 0..self.state.games_for(&entrants) {
                let deal = (self.state.plan.duplicate && nth % 2 == 1).then(|| games[nth - 1].id);
                games.push(self.new_game(deal));
            }
            tables.push(PairedTable { entrants, games });
        }
        self.act(Act::StartRound { number: self.state.next_round_number(), tables, by_hand });
    }

    pub fn pairing(&self) -> Vec<Vec<Uuid>> {
        self.state.next_round(&self.results, None).unwrap()
    }

    pub fn create(&self, fixture: &Fixture) -> Fold {
        let plan = &self.state.plan;
        let ruleset = plan.ruleset(built_in()).unwrap();
        let header = Header {
            id: fixture.game,
            ruleset: plan.ruleset.clone(),
            rules_version: plan.rules_version,
            options: ruleset.resolve(&plan.options, fixture.seats.len()).unwrap(),
            seats: fixture.seats.clone(),
            visibility: Visibility::Public,
            practice: false,
            ready_check: true,
            max_moves: MOVE_LIMIT,
            creator: ORGANISER,
            created_at: NOW,
            commitment: fixture.commitment,
            clock: plan.clock,
            referees: vec![plan.id],
            fork: None,
            campaign_level: None,
            rated: false,
            signed: plan.signed,
        };
        Fold::create(built_in(), header, Self::seed(fixture.deal.unwrap_or(fixture.game))).unwrap()
    }

    pub fn log_in_game(&mut self, game: Uuid, action: &Action) {
        let fold = self.games[&game].with(NOW, action).unwrap();
        if let Some(ended) = Ended::of(&Snapshot::of(&fold), &self.state) {
            self.results.insert(game, ended);
        }
        self.games.insert(game, fold);
    }

    pub fn begin(&mut self, game: Uuid) {
        for (seat, plan) in (0..).map(Seat).zip(self.games[&game].header().seats.clone()) {
            let SeatPlan::Player { player } = plan else { panic!("a bot has entered") };
            self.log_in_game(
                game,
                &Action::Join { seat, player, entropy: None, unready: false, proof: None },
            );
        }
    }

    /// With no winners it is a draw. Before `begin` it is a forfeit.
    pub fn award(&mut self, game: Uuid, winners: &[Uuid]) {
        let entrants = &self.state.fixture(game).unwrap().entrants;
        let seats = (0..).map(Seat).zip(entrants).filter(|(_, it)| winners.contains(it));
        let ruling = Ruling::Result { winners: seats.map(|(seat, _)| seat).collect() };
        let by = self.state.plan.id;
        self.log_in_game(game, &Action::Ruling { by, ruling, reason: Hex([0; 32]), refund: false });
    }

    pub fn call_off(&mut self, game: Uuid) {
        let by = Some(self.state.plan.id);
        self.log_in_game(game, &Action::Abort { reason: AbortReason::Closed, by });
    }

    pub fn verify(&self) -> ArchiveReport {
        let key = SigningKey::new(&[7; 32]);
        let mut lines = vec![ArchiveWriter::cover(&self.state)];
        lines.extend(self.log.iter().map(|entry| json!(entry).to_string()));
        let mut writer = ArchiveWriter::EMPTY;
        for fixture in self.state.fixtures().iter().filter(|it| !self.state.is_written_off(it.game))
        {
            let labels = Labels { names: vec![None; fixture.seats.len()], reasons: Vec::new() };
            let replay = Replay::new(&self.games[&fixture.game], &labels).unwrap().signed_by(&key);
            writer.add_replay(&replay.signature().unwrap());
            lines.push(json!(replay).to_string());
        }
        let names = vec!["Ada".into(); self.state.entrants.len()];
        lines.push(writer.seal(&self.state, &self.results, names, &key));

        let verifier = Verifier::new(built_in().clone());
        let mut check = ArchiveCheck::new(&verifier);
        for (number, line) in (1..).zip(&lines) {
            check.take(number, Line::read(line.as_bytes(), &verifier));
        }
        check.finish()
    }
}
