//! Who stands where.

use std::cmp::Ordering;

use super::history::History;
use super::tie_breaks::{self, TieBreak};
use super::{Contest, Entrant, Format, knockout};

/// One entrant's place, and the figures that decide it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whose figures these are.
    pub entrant: Entrant,
    /// From 1, and shared by those level on everything that the format ranks by.
    pub rank: u32,
    /// From finished meetings and byes.
    pub points: f64,
    /// Finished meetings, not counting byes.
    pub played: u32,
    /// Rounds without an opponent.
    pub byes: u32,
    /// In a knockout, the latest round the entrant sat in or qualified for, from 1.
    pub round_reached: Option<u32>,
    /// The sum of the opponents' points. A bye adds nothing.
    pub buchholz: TieBreak,
    /// The opponents' points, weighted by the result against each.
    pub sonneborn_berger: TieBreak,
    /// The results against those level on points, if all of them have met.
    pub head_to_head: TieBreak,
}

impl Contest {
    /// Every entrant, best first. Meetings without points do not count yet.
    pub fn standings(&self) -> Vec<Standing> {
        let history = History::of(self);
        let progress = match self.format {
            Format::Knockout => knockout::progress(&history, self.drawn_knockout),
            _ => vec![0; history.records.len()],
        };
        let last_round = self.total_rounds_after(&history);
        let figures = history.records.iter().zip(tie_breaks::head_to_head(&history)).enumerate();
        let mut standings: Vec<Standing> = figures
            .map(|(entrant, (record, head_to_head))| Standing {
                entrant,
                rank: 1,
                points: record.points,
                played: record.seats.len() as u32,
                byes: record.byes,
                round_reached: (progress[entrant] > 0).then_some(progress[entrant].min(last_round)),
                buchholz: tie_breaks::buchholz(&history, entrant),
                sonneborn_berger: tie_breaks::sonneborn_berger(&history, entrant),
                head_to_head,
            })
            .collect();

        let merits = |standing: &Standing| {
            let Standing { entrant, points, buchholz, sonneborn_berger, head_to_head, .. } =
                standing;
            match self.format {
                Format::Swiss | Format::Tables => {
                    [*points, buchholz.value, sonneborn_berger.value, head_to_head.value]
                }
                Format::RoundRobin | Format::DoubleRoundRobin => {
                    [*points, head_to_head.value, sonneborn_berger.value, 0.0]
                }
                // Unlike the round reached, progress puts the final's winner above its loser.
                Format::Knockout => [f64::from(progress[*entrant]), *points, 0.0, 0.0],
            }
        };
        let best_first = |a: &Standing, b: &Standing| {
            merits(b)
                .iter()
                .zip(merits(a))
                .fold(Ordering::Equal, |order, (b, a)| order.then(b.total_cmp(&a)))
        };
        standings.sort_by(best_first);
        for at in 1..standings.len() {
            let level = best_first(&standings[at - 1], &standings[at]).is_eq();
            standings[at].rank = if level { standings[at - 1].rank } else { at as u32 + 1 };
        }
        standings
    }
}
