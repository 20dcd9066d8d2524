//! Who stands where.

use std::cmp::Ordering;

use super::history::{History, Part};
use super::tie_breaks::{TieBreak, TieBreakKind, TieBreaks};
use super::{Contest, Entrant, Format, knockout};

/// One entrant's place, and the figures that decide it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whose figures these are.
    pub entrant: Entrant,
    /// From 1, and shared by those level on everything that the event ranks by.
    pub rank: u32,
    /// From finished games and byes.
    pub points: f64,
    /// Finished meetings, not counting byes. The first policy counts forfeits too.
    pub played: u32,
    /// Rounds for which the pairing gave them no opponent.
    pub byes: u32,
    pub requested_byes: u32,
    pub forfeits_won: u32,
    pub forfeits_lost: u32,
    /// In a knockout, the latest round the entrant sat in or qualified for, from 1.
    pub round_reached: Option<u32>,
    pub buchholz: TieBreak,
    pub buchholz_cut_1: TieBreak,
    pub sonneborn_berger: TieBreak,
    pub head_to_head: TieBreak,
    pub wins: u32,
    pub progressive: f64,
}

impl Standing {
    pub fn tie_break(&self, kind: TieBreakKind) -> f64 {
        match kind {
            TieBreakKind::Buchholz => self.buchholz.value,
            TieBreakKind::BuchholzCut1 => self.buchholz_cut_1.value,
            TieBreakKind::SonnebornBerger => self.sonneborn_berger.value,
            TieBreakKind::HeadToHead => self.head_to_head.value,
            TieBreakKind::Wins => self.wins.into(),
            TieBreakKind::Progressive => self.progressive,
        }
    }

    /// Numbers the entrant and their opponents in another way.
    pub fn renumber(&mut self, number: impl Fn(Entrant) -> usize) {
        self.entrant = number(self.entrant);
        let Self { buchholz, buchholz_cut_1, sonneborn_berger, head_to_head, .. } = self;
        for tie_break in [buchholz, buchholz_cut_1, sonneborn_berger, head_to_head] {
            for term in &mut tie_break.terms {
                term.opponent = number(term.opponent);
            }
        }
    }
}

impl Contest {
    /// Every entrant, best first. Those who are level are in the order of seeding.
    pub fn standings(&self) -> Vec<Standing> {
        let history = History::of(self);
        let progress = match self.format {
            Format::Knockout => knockout::progress(self, &history),
            _ => vec![0; history.records.len()],
        };
        let last_round = self.total_rounds_after(&history);
        let tie_breaks = TieBreaks::new(self, &history);
        let figures = history.records.iter().zip(tie_breaks.head_to_head()).enumerate();
        let mut standings: Vec<Standing> = figures
            .map(|(entrant, (record, head_to_head))| Standing {
                entrant,
                rank: 1,
                points: record.points,
                played: record.seats.len() as u32,
                byes: record.byes,
                requested_byes: record.count(Part::RequestedBye),
                forfeits_won: record.count(Part::ForfeitWin),
                forfeits_lost: record.count(Part::ForfeitLoss),
                round_reached: (progress[entrant] > 0).then_some(progress[entrant].min(last_round)),
                buchholz: tie_breaks.buchholz(entrant),
                buchholz_cut_1: tie_breaks.buchholz_cut_1(entrant),
                sonneborn_berger: tie_breaks.sonneborn_berger(entrant),
                head_to_head,
                wins: tie_breaks.wins(entrant),
                progressive: tie_breaks.progressive(entrant),
            })
            .collect();

        let best_first = |a: &Standing, b: &Standing| {
            // Unlike the round reached, progress puts the final's winner above its loser.
            let main =
                progress[b.entrant].cmp(&progress[a.entrant]).then(b.points.total_cmp(&a.points));
            let tie_breaks = self.tie_breaks.iter();
            tie_breaks
                .map(|&kind| b.tie_break(kind).total_cmp(&a.tie_break(kind)))
                .fold(main, Ordering::then)
        };
        standings.sort_by(best_first);
        for at in 1..standings.len() {
            let level = best_first(&standings[at - 1], &standings[at]).is_eq();
            standings[at].rank = if level { standings[at - 1].rank } else { at as u32 + 1 };
        }
        standings
    }
}
