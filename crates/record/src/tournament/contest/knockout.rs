//! A seeded bracket, in which the winners of neighbouring tables meet.

use super::history::History;
use super::{Contest, DrawnKnockout, Entrant, Format, Meeting, Policy};

impl Contest {
    /// Whether a knockout has gone on without the entrant, or they lost in its latest round.
    pub fn is_eliminated(&self, entrant: Entrant) -> bool {
        if self.format != Format::Knockout {
            return false;
        }
        let Some(latest) = self.played.last() else { return false };
        let table = latest.iter().find(|meeting| meeting.entrants.contains(&entrant));
        table
            .is_none_or(|meeting| meeting.points.is_some() && self.winner(meeting) != Some(entrant))
    }

    /// Who goes through from a table of a knockout. If nobody there scored, nobody does.
    pub fn winner(&self, meeting: &Meeting) -> Option<Entrant> {
        let points = meeting.points.as_ref()?;
        let most = points.iter().copied().reduce(f64::max)?;
        if most == 0.0 && self.policy != Policy::V1 {
            return None;
        }
        let leaders = meeting.entrants.iter().zip(points).filter(|&(_, &points)| points == most);
        let mut leaders = leaders.map(|(&entrant, _)| entrant);
        match self.drawn_knockout {
            DrawnKnockout::HigherSeed => leaders.min(),
            DrawnKnockout::SecondSeat => leaders.next_back(),
            DrawnKnockout::PlayOff => meeting.play_off_winner.or(leaders.min()),
        }
    }
}

/// Enough for the field, and more if tables added by hand have widened the bracket.
pub fn total_rounds(contest: &Contest, history: &History, field: usize) -> u32 {
    let sends_nobody = |it: &Meeting| it.points.is_some() && contest.winner(it).is_none();
    if history.rounds.last().is_some_and(|latest| latest.iter().all(sends_nobody))
        && contest.policy != Policy::V1
    {
        return history.rounds.len() as u32;
    }
    let halvings = |width: usize| width.next_power_of_two().ilog2();
    match bracket_positions(history).last() {
        Some(last) => halvings(field).max(history.rounds.len() as u32 + halvings(last + 1)),
        None => halvings(field),
    }
}

/// The top seed meets the bottom one, and the top two can meet only in the final.
pub fn first_round(present: &[Entrant]) -> Vec<Vec<Entrant>> {
    let mut seeds = vec![0];
    while seeds.len() < present.len() {
        let bottom = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, bottom - seed]).collect();
    }
    seeds
        .chunks(2)
        .map(|table| table.iter().filter_map(|&seed| present.get(seed).copied()).collect())
        .collect()
}

pub fn next_round(contest: &Contest, history: &History) -> Result<Vec<Vec<Entrant>>, String> {
    let latest = history.rounds.last().into_iter().flatten();
    let through: Vec<(usize, Entrant)> = latest
        .zip(bracket_positions(history))
        .filter_map(|(meeting, position)| Some((position / 2, contest.winner(meeting)?)))
        .filter(|&(_, entrant)| contest.available[entrant])
        .collect();
    if through.is_empty() {
        return Err("nobody left in the bracket is available".into());
    }
    let seat = |table: &[(usize, Entrant)]| match *table {
        [(_, a), (_, b)] => history.seat(a.min(b), a.max(b)),
        _ => table.iter().map(|&(_, entrant)| entrant).collect(),
    };
    Ok(through.chunk_by(|a, b| a.0 == b.0).map(seat).collect())
}

/// For each entrant, the latest round they sat in, or the one after if they are through to it. 0 if none.
pub fn progress(contest: &Contest, history: &History) -> Vec<u32> {
    let mut progress = vec![0; history.records.len()];
    for (round, meetings) in (1..).zip(&history.rounds) {
        // Once the next round is paired, its tables say who reached it, whatever is corrected later.
        let qualifies = round as usize == history.rounds.len() || contest.policy == Policy::V1;
        for meeting in meetings {
            let winner = contest.winner(meeting).filter(|_| qualifies);
            for &entrant in &meeting.entrants {
                progress[entrant] = round + u32::from(winner == Some(entrant));
            }
        }
    }
    progress
}

/// Where in the bracket each table of the latest round stands. A table whose entrants both withdrew
/// leaves a gap, which must not shift the others. A round rearranged by hand is taken as listed.
fn bracket_positions(history: &History) -> Vec<usize> {
    let mut positions = Vec::new();
    let mut due_at: Vec<Option<usize>> = vec![None; history.records.len()];
    for meetings in &history.rounds {
        let inherited = |meeting: &Meeting| {
            let position = due_at[meeting.entrants[0]];
            position.filter(|_| meeting.entrants.iter().all(|&entrant| due_at[entrant] == position))
        };
        positions = (meetings.iter().map(inherited).collect::<Option<Vec<usize>>>())
            .filter(|positions| positions.is_sorted_by(|a, b| a < b))
            .unwrap_or_else(|| (0..meetings.len()).collect());
        due_at.fill(None);
        for (meeting, position) in meetings.iter().zip(&positions) {
            meeting.entrants.iter().for_each(|&entrant| due_at[entrant] = Some(position / 2));
        }
    }
    positions
}
