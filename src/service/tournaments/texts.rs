//! What people have typed into a tournament, for an administrator to judge.

use std::collections::HashSet;

use super::TournamentReader;

impl TournamentReader {
    /// Each once, and none that the tournament does not publish. Those likeliest to be reported come first.
    pub(in crate::service) fn typed_texts(&self, limit: usize) -> Vec<String> {
        let announcements = self.state.announcements().iter().rev().map(|it| &it.text);
        let entries = (0..=self.state.seq as usize).rev().filter_map(|seq| self.log.get(seq));
        let reasons = entries.filter(|it| it.by != self.id()).filter_map(|it| it.reason.as_ref());
        let contestants = self.state.entrants.iter().map(|entrant| &entrant.contestant);
        let accepted = contestants.filter(|it| self.people.is_public(it));
        let clubs = accepted.filter_map(|it| self.people.member(it)?.details.club.as_ref());
        let texts = announcements.chain(reasons).chain(&self.people.public_names).chain(clubs);
        let mut seen = HashSet::new();
        texts.filter(|&text| seen.insert(text)).take(limit).cloned().collect()
    }
}
