//! Seeded events of every format, ruleset and size, in which all that can happen does.

use fupan_engine::{Chance, Draw, Seat};
use fupan_games::built_in;
use serde_json::json;
use uuid::Uuid;

use super::event::Event;
use crate::Action;
use crate::tournament::{Act, Fixture, FixtureKind, Format, PairedBy};

const FORMATS: [&str; 5] = ["swiss", "round_robin", "double_round_robin", "knockout", "tables"];
const RULESETS: [&str; 4] = ["knight-race", "jungle", "hidden-jungle", "sanguosha"];
const EVENTS: usize = 240;

struct Day {
    event: Event,
    draw: Draw,
    /// For each round.
    by_hand: Vec<bool>,
}

impl Day {
    /// `None` if the ruleset has no tables of three.
    fn new(seed: usize) -> Option<Self> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&(seed as u64).to_be_bytes());
        let mut draw = Chance::new(&key).draw("test");
        let format = FORMATS[seed % FORMATS.len()];
        let ruleset = RULESETS[seed % RULESETS.len()];
        let seeding = ["entry", "rating"][draw.below(2)];
        let mut plan = json!({"ruleset": ruleset, "format": format, "seeding": seeding});
        if format == "tables" {
            let most = usize::from(*built_in().named(ruleset).unwrap().seats().end());
            plan["table_size"] = json!(3 + draw.below(most.checked_sub(2).filter(|&it| it > 0)?));
        } else {
            let games = [1, 1, 2, 3][draw.below(4)];
            plan["games_per_pairing"] = json!(games);
            plan["duplicate"] = json!(games == 2 && draw.below(2) == 0);
        }
        let most_entrants = match format {
            "swiss" | "tables" => {
                plan["rounds"] = json!(1 + draw.below(6));
                20
            }
            "knockout" => {
                plan["drawn_knockout"] =
                    json!(["higher_seed", "second_seat", "play_off"][draw.below(3)]);
                33
            }
            _ => 6,
        };
        let mut day = Self { event: Event::new(plan), draw, by_hand: Vec::new() };
        for _ in 0..2 + day.draw.below(most_entrants - 1) {
            day.enter();
        }
        Some(day)
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.draw.below(times) == 0
    }

    fn enter(&mut self) {
        let rating = Some(1000 + self.draw.below(5) as u32).filter(|&it| it > 1000);
        let state = &self.event.state;
        let is_open = state.rounds.is_empty() || state.plan.format.has_open_field();
        assert_eq!(self.event.enter(rating).is_ok(), is_open);
    }

    /// Some of these are refused, as they should be, and then change nothing.
    fn come_and_go(&mut self) {
        for _ in 0..self.draw.below(4) {
            let state = &self.event.state;
            let entrant = state.entrants[self.draw.below(state.entrants.len())].id;
            let round = state.next_round_number();
            let points = Some(state.scale.half_bye * self.draw.below(2) as f64);
            match self.draw.below(5) {
                0 => self.enter(),
                1 => _ = self.event.try_act(Act::Withdraw { entrant }),
                2 => _ = self.event.try_act(Act::CheckIn { entrant }),
                _ => _ = self.event.try_act(Act::Bye { entrant, round, points }),
            }
        }
    }

    /// False if there is no more to pair.
    fn play_round(&mut self) -> bool {
        self.come_and_go();
        let Ok(mut pairing) = self.event.state.next_round(&self.event.results, None) else {
            return false;
        };
        let by_hand = self.one_in(6);
        if by_hand {
            pairing[0].reverse();
        }
        self.by_hand.push(by_hand);
        self.event.start(pairing, by_hand);
        loop {
            let Event { state, results, .. } = &self.event;
            if let Some(fixture) =
                state.fixtures().iter().find(|it| !state.is_over(it.game, results))
            {
                self.play(&fixture.clone());
            } else if let Some(&table) = state.due_play_offs(results).first() {
                let game = self.event.new_game(None);
                self.event.act(Act::PlayOff { table, game });
            } else {
                return true;
            }
        }
    }

    fn play(&mut self, fixture: &Fixture) {
        let game = fixture.game;
        let came: Vec<Uuid> =
            fixture.entrants.iter().copied().filter(|_| !self.one_in(10)).collect();
        if came.len() == fixture.entrants.len() {
            self.event.begin(game);
            self.finish(fixture);
        } else if came.len() >= 2 && fixture.kind == FixtureKind::Paired && self.one_in(2) {
            let instead = self.event.new_game(None);
            self.event.act(Act::PlayOn { table: fixture.table, entrants: came, game: instead });
            return self.event.call_off(game);
        } else if came.is_empty() {
            self.event.call_off(game);
        } else {
            self.event.award(game, &came);
        }
        if self.one_in(20) {
            let points = fixture.entrants.iter().map(|_| self.draw.below(3) as f64 / 2.0).collect();
            self.event.act(Act::Correct { game, points });
        }
    }

    fn finish(&mut self, fixture: &Fixture) {
        while !self.event.games[&fixture.game].is_over() {
            if self.one_in(3) {
                let winners =
                    Vec::from_iter(fixture.entrants.iter().copied().filter(|_| self.one_in(3)));
                return self.event.award(fixture.game, &winners);
            }
            let fold = &self.event.games[&fixture.game];
            let seats = (0..fixture.seats.len() as u8).map(Seat);
            let in_play = Vec::from_iter(seats.filter(|&it| !fold.out_of_play().contains(it)));
            let seat = in_play[self.draw.below(in_play.len())];
            self.event.log_in_game(fixture.game, &Action::plain_resignation(seat));
        }
    }

    /// Over the whole event, and not just at one table.
    fn assert_winning_pays_best(&self, seed: usize) {
        let Event { state, results, .. } = &self.event;
        let win = state.scale.win;
        for fixture in state.fixtures() {
            let ended = results.get(fixture.game).unwrap();
            for (seat, &points) in (0..).map(Seat).zip(&ended.points) {
                if ended.played && ended.outcome.winners.contains(&seat) {
                    assert!(points >= win, "seed {seed}");
                } else if ended.outcome.draw || ended.outcome.winners.contains(&seat) {
                    assert!(points <= win, "seed {seed}");
                } else {
                    assert!(points < win, "seed {seed}");
                }
            }
        }
        assert!(state.scale.bye <= win * f64::from(state.plan.games_per_pairing), "seed {seed}");
    }

    fn assert_standings_add_up(&self, seed: usize) {
        let Event { state, results, .. } = &self.event;
        let mut expected = vec![0.0; state.entrants.len()];
        let mut add = |entrant, points: f64| expected[state.number_of(entrant).unwrap()] += points;
        for fixture in state.fixtures().iter().filter(|it| it.scores()) {
            let points = state.game_points(fixture.game, results).unwrap();
            fixture.entrants.iter().zip(points).for_each(|(&it, &points)| add(it, points));
        }
        for round in &state.rounds {
            round.sitting_out.iter().for_each(|it| add(it.entrant, it.points));
            let byes = round.tables.iter().filter(|it| it.entrants.len() == 1);
            byes.for_each(|it| add(it.entrants[0], state.scale.bye));
        }
        let standings = state.standings(results);
        assert!(standings.iter().all(|it| it.points == expected[it.entrant]), "seed {seed}");
        let is_by_points = standings.is_sorted_by(|a, b| a.points >= b.points);
        assert!(is_by_points || state.plan.format == Format::Knockout, "seed {seed}");
    }
}

#[test]
fn every_event_adds_up_and_its_archive_verifies() {
    let mut kinds = Vec::new();
    for (seed, mut day) in (0..EVENTS).filter_map(|seed| Some((seed, Day::new(seed)?))) {
        while day.play_round() {}
        day.assert_winning_pays_best(seed);
        day.assert_standings_add_up(seed);
        let report = day.event.verify();
        assert!(report.sound, "seed {seed}: {}", json!(report));
        let by_hand = report.rounds.iter().map(|it| it.paired_by != PairedBy::Program);
        assert_eq!(Vec::from_iter(by_hand), day.by_hand, "seed {seed}");
        kinds.extend(day.event.state.fixtures().iter().map(|it| it.kind));
    }
    assert!(kinds.contains(&FixtureKind::PlayOff) && kinds.contains(&FixtureKind::PlayOn));
}
