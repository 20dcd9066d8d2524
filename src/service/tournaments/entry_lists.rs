//! Entering everybody in a file. Each newcomer gets an account, and a card that opens it.

use std::collections::HashMap;

use fupan_record::likeness;
use fupan_record::tournament::{Act, Registration};
use uuid::Uuid;

use super::TournamentWriter;
use super::entering::entry_of;
use super::writer::Voice;
use crate::service::accounts::codes::new_code;
use crate::service::rosters::parse_roster;
use crate::service::runtime::random_draw;
use crate::service::safety::only_aliases;
use crate::service::{Code, Result, RosterImport, RosterOptions};
use crate::sheets::RosterRow;
use crate::store::{Attachments, EntrantDetails, StoredPlayer};

/// A file's rows, by whether they are of somebody who has entered.
struct Matched<'a> {
    known: Vec<(&'a Registration, &'a RosterRow)>,
    new: Vec<&'a RosterRow>,
}

impl TournamentWriter {
    pub async fn enter_roster(
        mut self,
        file: Vec<u8>,
        mut options: RosterOptions,
    ) -> Result<RosterImport> {
        self.require_organiser()?;
        self.tournaments.accounts.require_may_make_accounts(self.by).await?;
        options.choices.is_entry_list = true;
        let read = parse_roster(&self.tournaments.blocking, file, &options).await?;
        let Matched { known, new } = self.match_rows(&read.rows);
        let added = new.len();
        if self.voice == Voice::ShelteredPupil {
            return Err(only_aliases());
        }
        self.check_words_in(&read.rows).await?;
        if added > 0 {
            // Each new account will be a stranger to everybody.
            self.require_welcome(Uuid::nil()).await?;
        }
        if !options.preview {
            if added > 0 {
                self.require_unfinished()?;
            }
            let (mut acts, with) = self.filling_in(known);
            let (entries, with) = self.entering(new, with);
            acts.extend(entries);
            self.append_with(acts, None, Vec::new(), with).await?;
        }
        Ok(RosterImport::of(read, added, Vec::new(), options.language))
    }

    /// A long file and a long list of words take a while.
    async fn check_words_in(&self, rows: &[RosterRow]) -> Result<()> {
        let house_rules = self.tournaments.accounts.house_rules.clone();
        let texts: Vec<_> = rows.iter().map(|row| (row.name.clone(), row.club.clone())).collect();
        let check = move || {
            texts.iter().try_for_each(|(name, club)| {
                house_rules.check_name(name)?;
                house_rules.check_words(club.as_deref().unwrap_or_default(), Code::InvalidName)
            })
        };
        self.tournaments.blocking.run_blocking(check).await?
    }

    /// A row is of an entrant who has its name, and no other number than its own.
    fn match_rows<'a>(&'a self, rows: &'a [RosterRow]) -> Matched<'a> {
        let mut unmatched: HashMap<String, Vec<(&Registration, Option<String>)>> = HashMap::new();
        for entrant in &self.state.entrants {
            let name = likeness(self.people.own_name(&entrant.contestant));
            unmatched.entry(name).or_default().push((entrant, self.details_of(entrant).number));
        }
        let mut known = Vec::new();
        let mut new: Vec<_> = rows.iter().collect();
        let same_number: fn(&Option<String>, &Option<String>) -> bool = |one, other| one == other;
        for fits in [same_number, |one, other| one.is_none() || other.is_none()] {
            new.retain(|&row| {
                let Some(namesakes) = unmatched.get_mut(&likeness(&row.name)) else { return true };
                let place = namesakes.iter().position(|(_, number)| fits(number, &row.number));
                known.extend(place.map(|place| (namesakes.remove(place).0, row)));
                place.is_none()
            });
        }
        Matched { known, new }
    }

    /// Gives entrants what they lack. Nothing that they have is changed.
    fn filling_in(&self, known: Vec<(&Registration, &RosterRow)>) -> (Vec<Act>, Attachments) {
        let mut acts = Vec::new();
        let mut with = Attachments::default();
        for (entrant, row) in known {
            if entrant.rating.is_none() && row.rating.is_some() && self.state.may_rate(entrant) {
                acts.push(Act::Rate { entrant: entrant.id, rating: row.rating });
            }
            let before = self.details_of(entrant);
            let details = EntrantDetails {
                number: before.number.clone().or_else(|| row.number.clone()),
                club: before.club.clone().or_else(|| row.club.clone()),
            };
            if let Some(player) = entrant.contestant.player().filter(|_| details != before) {
                with = with.entrant_details(self.id(), player, &details);
            }
        }
        (acts, with)
    }

    fn entering(&self, rows: Vec<&RosterRow>, mut with: Attachments) -> (Vec<Act>, Attachments) {
        let mut draw = random_draw();
        let mut acts = Vec::new();
        let mut accounts = Vec::new();
        for row in rows {
            let id = Uuid::new_v4();
            let details = EntrantDetails { number: row.number.clone(), club: row.club.clone() };
            if details != EntrantDetails::default() {
                with = with.entrant_details(self.id(), id, &details);
            }
            acts.push(entry_of(id, row.rating));
            accounts.push((StoredPlayer { id, name: row.name.clone() }, new_code(&mut draw)));
        }
        (acts, with.new_entrants(self.id(), &accounts, self.tournaments.clock.now()))
    }
}
