//! The rounds so far, tidied once so that nothing else has to distrust them.

use std::cmp::Reverse;

use super::{Contest, Entrant, Meeting};

pub struct History {
    /// Each entrant is known and sits at most once in a round. No table is empty, and points match seats.
    pub rounds: Vec<Vec<Meeting>>,
    /// By entrant.
    pub records: Vec<Record>,
}

/// What one entrant has done, in the meetings that have points.
#[derive(Clone, Default)]
pub struct Record {
    pub points: f64,
    pub byes: u32,
    /// The seat taken at each meeting other than a bye.
    pub seats: Vec<usize>,
    pub encounters: Vec<Encounter>,
}

/// One opponent at one meeting.
#[derive(Clone)]
pub struct Encounter {
    /// From 1.
    pub round: u32,
    pub opponent: Entrant,
    /// 1, a half or 0, for outscoring, tying or being outscored by them.
    pub outcome: f64,
    /// Whether the entrant's seat came before theirs.
    pub sat_earlier: bool,
}

impl History {
    pub fn of(contest: &Contest) -> Self {
        let entrants = contest.available.len();
        let rounds: Vec<_> = contest.played.iter().map(|round| tidy(round, entrants)).collect();
        let mut records = vec![Record::default(); entrants];
        for (round, meetings) in (1..).zip(&rounds) {
            for meeting in meetings {
                let Some(points) = &meeting.points else { continue };
                for (seat, &entrant) in meeting.entrants.iter().enumerate() {
                    records[entrant].add(round, &meeting.entrants, points, seat);
                }
            }
        }
        Self { rounds, records }
    }

    pub fn times_met(&self, entrant: Entrant, opponent: Entrant) -> usize {
        self.records[entrant].encounters.iter().filter(|met| met.opponent == opponent).count()
    }

    /// Points as a whole number, for costs. Bounded so that no cost overflows.
    pub fn half_points(&self, entrant: Entrant) -> i128 {
        i128::from((self.records[entrant].points * 2.0).round() as i32)
    }

    /// Most points first, then by seed.
    pub fn by_points(&self, entrants: &[Entrant]) -> Vec<Entrant> {
        let mut ranked = entrants.to_vec();
        ranked.sort_by_key(|&entrant| (Reverse(self.half_points(entrant)), entrant));
        ranked
    }

    /// Seats two so that the one owed the first seat gets it.
    pub fn seat(&self, one: Entrant, other: Entrant) -> Vec<Entrant> {
        let surplus = |entrant: Entrant| self.records[entrant].first_seat_surplus();
        if surplus(one) <= surplus(other) { vec![one, other] } else { vec![other, one] }
    }
}

impl Record {
    fn add(&mut self, round: u32, table: &[Entrant], points: &[f64], seat: usize) {
        self.points += points[seat];
        if table.len() == 1 {
            self.byes += 1;
            return;
        }
        self.seats.push(seat);
        for other in (0..table.len()).filter(|&other| other != seat) {
            let lead = points[seat] - points[other];
            // Two who both scored nothing, as when neither came, have not drawn.
            let outcome =
                if lead == 0.0 && points[seat] > 0.0 { 0.5 } else { f64::from(lead > 0.0) };
            self.encounters.push(Encounter {
                round,
                opponent: table[other],
                outcome,
                sat_earlier: seat < other,
            });
        }
    }

    /// Above zero if owed the second seat, below if owed the first. The latest seat counts a
    /// little more, so that those in balance alternate.
    pub fn first_seat_surplus(&self) -> i128 {
        let sign = |&seat: &usize| if seat == 0 { 1 } else { -1 };
        4 * self.seats.iter().map(sign).sum::<i128>() + self.seats.last().map_or(0, sign)
    }
}

fn tidy(round: &[Meeting], entrants: usize) -> Vec<Meeting> {
    let mut seated = vec![false; entrants];
    let mut meetings = Vec::new();
    for meeting in round {
        let mut kept =
            Meeting { entrants: Vec::new(), points: meeting.points.as_ref().map(|_| Vec::new()) };
        for (seat, &entrant) in meeting.entrants.iter().enumerate() {
            if entrant >= entrants || std::mem::replace(&mut seated[entrant], true) {
                continue;
            }
            kept.entrants.push(entrant);
            if let (Some(kept), Some(given)) = (&mut kept.points, &meeting.points) {
                kept.push(
                    given.get(seat).copied().filter(|points| points.is_finite()).unwrap_or(0.0),
                );
            }
        }
        if !kept.entrants.is_empty() {
            meetings.push(kept);
        }
    }
    meetings
}
