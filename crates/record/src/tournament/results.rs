//! From games' points to tables' results.

use uuid::Uuid;

use super::rounds::MOST_PLAY_OFFS;
use super::{DrawnKnockout, Ended, Fixture, FixtureKind, Table, TournamentState};

/// How each game that is over ended. A clone shares it all.
#[derive(Clone, Default)]
pub struct Results(rpds::HashTrieMapSync<Uuid, Ended>);

impl Results {
    pub fn get(&self, game: Uuid) -> Option<&Ended> {
        self.0.get(&game)
    }

    pub fn insert(&mut self, game: Uuid, ended: Ended) {
        self.0.insert_mut(game, ended);
    }

    pub fn count(&self) -> usize {
        self.0.size()
    }
}

/// How one table stands. Its lists are in the order of the table's entrants.
pub struct TableResult {
    /// From the games that have points so far.
    pub points: Vec<f64>,
    /// Whether each took part in a game that began.
    pub played: Vec<bool>,
    /// Whether every game has points, and no play-off is to come.
    pub is_final: bool,
    pub play_off_winner: Option<Uuid>,
    /// Whether it is level, and needs one more game.
    pub needs_play_off: bool,
    /// How many games each has lost by not coming: the game never began, and gives them no points.
    forfeits: Vec<u32>,
    /// Whether each has a game that is not such a one, over or not.
    has_another_game: Vec<bool>,
}

impl TableResult {
    /// Whether the entrant at this place has lost every game of theirs by not coming.
    pub fn has_forfeited(&self, place: usize) -> bool {
        self.forfeits[place] > 0 && !self.has_another_game[place]
    }
}

impl TournamentState {
    pub fn is_over(&self, game: Uuid, results: &Results) -> bool {
        results.get(game).is_some() || self.is_written_off(game)
    }

    /// By seat. A correction outranks the game.
    pub fn game_points<'a>(&'a self, game: Uuid, results: &'a Results) -> Option<&'a [f64]> {
        let corrected = self.correction(game).map(|it| &it.points[..]);
        corrected.or_else(|| Some(&results.get(game)?.points[..]))
    }

    /// For a game that has points. One that is written off is taken to have been played.
    pub fn was_played(&self, game: Uuid, results: &Results) -> bool {
        self.is_written_off(game) || results.get(game).is_none_or(|it| it.played)
    }

    /// In the order of entry, how many games each has lost by not coming.
    pub fn games_forfeited(&self, results: &Results) -> Vec<u32> {
        let mut counts = vec![0; self.entrants.len()];
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            let forfeits = self.table_result(table, results).forfeits;
            for (&entrant, count) in table.entrants.iter().zip(forfeits) {
                if let Ok(number) = self.number_of(entrant) {
                    counts[number] += count;
                }
            }
        }
        counts
    }

    pub fn table_result(&self, table: &Table, results: &Results) -> TableResult {
        let seats = table.entrants.len();
        let mut result = TableResult {
            points: vec![if seats == 1 { self.scale.bye } else { 0.0 }; seats],
            played: vec![false; seats],
            is_final: true,
            play_off_winner: None,
            needs_play_off: false,
            forfeits: vec![0; seats],
            has_another_game: vec![false; seats],
        };
        for fixture in self.games_at(table).filter(|it| it.scores()) {
            let points = self.game_points(fixture.game, results);
            let played = points.is_some() && self.was_played(fixture.game, results);
            result.is_final &= points.is_some();
            for (place, entrant) in table.entrants.iter().enumerate() {
                let Some(seat) = fixture.entrants.iter().position(|it| it == entrant) else {
                    // The rest have played on without them.
                    result.forfeits[place] += 1;
                    continue;
                };
                let own_points = points.map(|points| points[seat]);
                result.points[place] += own_points.unwrap_or(0.0);
                result.played[place] |= played;
                if !played && own_points == Some(0.0) {
                    result.forfeits[place] += 1;
                } else {
                    result.has_another_game[place] = true;
                }
            }
        }
        let is_level = matches!(result.points[..], [one, other] if one == other && one > 0.0);
        if result.is_final && is_level && self.plan.drawn_knockout == DrawnKnockout::PlayOff {
            self.settle_by_play_off(table, results, &mut result);
        }
        result
    }

    fn settle_by_play_off(&self, table: &Table, results: &Results, result: &mut TableResult) {
        let mut count = 0;
        for fixture in self.games_at(table).filter(|it| it.kind == FixtureKind::PlayOff) {
            count += 1;
            match self.game_points(fixture.game, results) {
                Some(&[first, second]) if first != second => {
                    result.play_off_winner = Some(fixture.entrants[usize::from(second > first)]);
                    return;
                }
                // If nobody came to this one, nobody will come to the next.
                Some(_) if !self.was_played(fixture.game, results) => return,
                Some(_) => {}
                None => {
                    result.is_final = false;
                    return;
                }
            }
        }
        let is_current = |it: &Fixture| it.round as usize == self.rounds.len();
        result.needs_play_off =
            count < MOST_PLAY_OFFS && !self.closed && self.games_at(table).all(is_current);
        result.is_final = !result.needs_play_off;
    }

    /// The numbers of the current round's tables that need one more game.
    pub fn due_play_offs(&self, results: &Results) -> Vec<u32> {
        let has_play_offs = self.plan.drawn_knockout == DrawnKnockout::PlayOff;
        let Some(round) = self.rounds.last().filter(|_| has_play_offs) else { return Vec::new() };
        let tables = (1..).zip(&round.tables);
        let level = tables.filter(|(_, table)| self.table_result(table, results).needs_play_off);
        level.map(|(number, _)| number).collect()
    }

    /// The first table that has more to play, as its round and its number.
    pub fn open_table(&self, results: &Results) -> Option<(u32, u32)> {
        let going_on = self.fixtures().iter().find(|it| !self.is_over(it.game, results));
        let due = || Some((self.rounds.len() as u32, *self.due_play_offs(results).first()?));
        going_on.map(|it| (it.round, it.table)).or_else(due)
    }
}
