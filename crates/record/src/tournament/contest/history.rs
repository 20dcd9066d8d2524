//! The rounds so far, tidied once so that nothing else has to distrust them.

use std::cmp::Reverse;

use super::seating::SeatHistory;
use super::{Contest, Entrant, Meeting, Policy};
use crate::Sides;

pub struct History {
    pub policy: Policy,
    /// Whether a run of one seat is a harm to be avoided.
    pub minds_seats: bool,
    pub sides: Option<Sides>,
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
    /// The seat taken at each meeting that counts as played.
    pub seats: Vec<usize>,
    pub encounters: Vec<Encounter>,
    /// Each team-mate at each meeting that was played.
    pub partners: Vec<Entrant>,
    /// One for each round that has been started.
    pub rounds: Vec<RoundRecord>,
}

#[derive(Clone, Copy, Default)]
pub struct RoundRecord {
    pub part: Part,
    pub points: f64,
    /// Whether they had a table's best score, and somebody there had less.
    pub won: bool,
}

/// The part that an entrant took in a round.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    /// They had yet to enter, or had withdrawn.
    #[default]
    Absent,
    RequestedBye,
    ForfeitLoss,
    ForfeitWin,
    Bye,
    Playing,
    Played,
}

impl Part {
    /// Whether it was their own doing that they did not play.
    pub fn is_voluntarily_unplayed(self) -> bool {
        matches!(self, Self::Absent | Self::RequestedBye | Self::ForfeitLoss)
    }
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
    /// False if either of them played no game there.
    pub played: bool,
}

impl History {
    pub fn of(contest: &Contest) -> Self {
        let entrants = contest.available.len();
        let rounds: Vec<_> = contest.played.iter().map(|round| tidy(round, entrants)).collect();
        let blank =
            Record { rounds: vec![RoundRecord::default(); rounds.len()], ..Record::default() };
        let mut records = vec![blank; entrants];
        for (round, meetings) in (1..).zip(&rounds) {
            for meeting in meetings {
                for (seat, &entrant) in meeting.entrants.iter().enumerate() {
                    records[entrant].add(contest, round, meeting, seat);
                }
            }
        }
        let minds_seats = contest.policy != Policy::V1 && contest.games_per_meeting % 2 == 1;
        Self { policy: contest.policy, minds_seats, sides: contest.sides, rounds, records }
    }

    pub fn times_met(&self, entrant: Entrant, opponent: Entrant) -> usize {
        self.records[entrant].encounters.iter().filter(|met| met.opponent == opponent).count()
    }

    pub fn times_partnered(&self, entrant: Entrant, partner: Entrant) -> usize {
        self.records[entrant].partners.iter().filter(|&&it| it == partner).count()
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
        let table = if surplus(one) <= surplus(other) { [one, other] } else { [other, one] };
        self.spare_seats(table)
    }

    /// The table as given, or the other way round if that spares somebody too much of one seat.
    pub fn spare_seats(&self, [first, second]: [Entrant; 2]) -> Vec<Entrant> {
        if self.excesses([second, first]) < self.excesses([first, second]) {
            vec![second, first]
        } else {
            vec![first, second]
        }
    }

    /// How many of the two would have had too much of their seat.
    pub fn excesses(&self, [first, second]: [Entrant; 2]) -> u8 {
        u8::from(self.seat_history(first).has_had_enough_of(0))
            + u8::from(self.seat_history(second).has_had_enough_of(1))
    }

    pub fn seat_history(&self, entrant: Entrant) -> SeatHistory {
        let seats = if self.minds_seats { &self.records[entrant].seats[..] } else { &[] };
        SeatHistory::of(seats)
    }

    /// The rounds that gave the entrant points for no game, and that they did not ask for.
    pub fn free_rounds(&self, entrant: Entrant) -> u32 {
        let record = &self.records[entrant];
        match self.policy {
            Policy::V1 => record.byes,
            Policy::V2 => record.byes + record.count(Part::ForfeitWin),
        }
    }
}

impl Record {
    fn add(&mut self, contest: &Contest, round: u32, meeting: &Meeting, seat: usize) {
        let table = &meeting.entrants;
        let this_round = &mut self.rounds[round as usize - 1];
        let Some(points) = &meeting.points else {
            this_round.part = Part::Playing;
            this_round.points = meeting.points_so_far.get(seat).copied().unwrap_or(0.0);
            self.points += this_round.points;
            return;
        };
        let own = points[seat];
        let part = match table.len() {
            1 if meeting.requested => Part::RequestedBye,
            1 => Part::Bye,
            _ if !meeting.unplayed.contains(&table[seat]) => Part::Played,
            _ if own > 0.0 => Part::ForfeitWin,
            _ => Part::ForfeitLoss,
        };
        let won = points.iter().all(|&it| it <= own) && points.iter().any(|&it| it < own);
        *this_round = RoundRecord { part, points: own, won };
        self.points += own;
        self.byes += u32::from(part == Part::Bye);
        if table.len() == 1 {
            return;
        }
        if part == Part::Played || contest.policy == Policy::V1 {
            self.seats.push(seat);
        }
        for other in (0..table.len()).filter(|&other| other != seat) {
            if contest.sides.is_some_and(|sides| sides.side_of(seat) == sides.side_of(other)) {
                self.partners.extend((part == Part::Played).then_some(table[other]));
                continue;
            }
            let lead = points[seat] - points[other];
            // Two who both scored nothing, as when neither came, have not drawn.
            let outcome =
                if lead == 0.0 && points[seat] > 0.0 { 0.5 } else { f64::from(lead > 0.0) };
            self.encounters.push(Encounter {
                round,
                opponent: table[other],
                outcome,
                sat_earlier: seat < other,
                played: part == Part::Played && !meeting.unplayed.contains(&table[other]),
            });
        }
    }

    pub fn count(&self, part: Part) -> u32 {
        self.rounds.iter().filter(|round| round.part == part).count() as u32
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
        let mut kept = Meeting {
            entrants: Vec::new(),
            points: meeting.points.as_ref().map(|_| Vec::new()),
            points_so_far: meeting.points_so_far.clone(),
            unplayed: meeting.unplayed.clone(),
            ..*meeting
        };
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
