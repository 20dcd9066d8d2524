//! Entrants as they are shown, and their teams, ratings, clubs and own ids.

use fupan_engine::Level;
use fupan_record::tournament::{Act, Contestant, Fates, Registration};
use fupan_record::{Name, PublicKey, steers_display};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::hall::Hall;
use super::{TournamentReader, TournamentWriter};
use crate::service::accounts::marks::is_program;
use crate::service::{Code, Result};
use crate::store::{Attachments, EntrantDetails};

const LONGEST_CLUB: usize = 100;
const LONGEST_NUMBER: usize = 40;

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Entrant {
    pub(super) id: Uuid,
    /// It has a number after it if an earlier entrant's is alike.
    pub(super) name: String,
    #[schema(required)]
    player: Option<Uuid>,
    /// For a bot.
    #[schema(required)]
    level: Option<Level>,
    /// Whether the player is somebody's program.
    program: bool,
    checked_in: bool,
    pub(super) withdrawn: bool,
    /// Whether they can never be paired again: knocked out, or left out of a field that is fixed.
    out: bool,
    /// False for a player whom an organiser added, until they accept, check in or join a game.
    /// Meanwhile all but they and the organisers are given a stand-in `name`, such as `#3`, and no `club`.
    accepted: bool,
    /// Whether the tournament made their account, which a card opens.
    has_card: bool,
    /// From 1.
    pub(super) seed: usize,
    #[schema(required)]
    pub(super) rating: Option<u32>,
    #[schema(required)]
    pub(super) club: Option<String>,
    /// In an event of fixed teams, the one that they play for.
    #[schema(required)]
    pub(super) team: Option<String>,
    /// Their own id, such as a federation's. Shown to them and the organisers alone.
    #[schema(required)]
    pub(super) number: Option<String>,
    /// The rounds that they have asked to sit out.
    byes: Vec<RequestedBye>,
    /// In a signed tournament, the key with which they must join their games, once one is bound.
    #[schema(required)]
    key: Option<PublicKey>,
    /// Whether they have ever been given a new key without the old one, on the server's word.
    key_replaced: bool,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
struct RequestedBye {
    round: u32,
    points: f64,
}

/// What is left out stays as it is, and null empties it.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntrantChanges {
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 9999)]
    rating: Option<Option<u32>>,
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<String>, max_length = 100)]
    club: Option<Option<String>>,
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<String>, max_length = 40)]
    number: Option<Option<String>>,
    /// In an event of fixed teams, the name of theirs. It goes in the log for good.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<String>, max_length = 100)]
    team: Option<Option<String>>,
}

/// Tells a null from a field that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// Trimmed, with what is empty left out.
pub(super) fn checked_details(number: Option<&str>, club: Option<&str>) -> Result<EntrantDetails> {
    let checked = |field: &str, typed: Option<&str>, longest: usize| {
        let text = typed.map(str::trim).filter(|text| !text.is_empty());
        if text.is_some_and(|it| it.chars().count() > longest || it.contains(steers_display)) {
            let why = format!("`{field}` is one line of at most {longest} characters");
            return Err(Code::InvalidAct.because(why));
        }
        Ok(text.map(String::from))
    };
    Ok(EntrantDetails {
        number: checked("number", number, LONGEST_NUMBER)?,
        club: checked("club", club, LONGEST_CLUB)?,
    })
}

impl Hall {
    pub(super) fn public_entrants(&self, fates: &Fates) -> Vec<Entrant> {
        let seeds = self.state.seeds();
        let shown = |(place, entrant): (usize, &Registration)| {
            let contestant = &entrant.contestant;
            let member = self.people.member(contestant);
            let accepted = self.people.is_public(contestant);
            let byes = entrant.byes.iter().map(|(&round, &points)| RequestedBye { round, points });
            Entrant {
                id: entrant.id,
                name: self.people.public_names[place].clone(),
                player: contestant.player(),
                level: match *contestant {
                    Contestant::Bot { level, .. } => Some(level),
                    Contestant::Player { .. } => None,
                },
                program: contestant.player().is_some_and(is_program),
                checked_in: entrant.checked_in,
                withdrawn: entrant.withdrawn,
                out: fates.out[place],
                accepted,
                has_card: member.is_some_and(|it| it.has_card),
                seed: seeds[place] + 1,
                rating: entrant.rating,
                club: member.filter(|_| accepted).and_then(|it| it.details.club.clone()),
                team: self.state.team_of(entrant).map(String::from),
                number: None,
                byes: byes.collect(),
                key: entrant.key(),
                key_replaced: entrant.keys.iter().any(|bound| bound.lost),
            }
        };
        self.state.entrants.iter().enumerate().map(shown).collect()
    }

    pub(super) fn details_of(&self, entrant: &Registration) -> EntrantDetails {
        self.people.member(&entrant.contestant).map(|it| it.details.clone()).unwrap_or_default()
    }
}

impl TournamentReader {
    /// The entrant at this place in the order of entry, as the caller may know them.
    pub(super) fn entrant_at(&self, place: usize) -> Entrant {
        let mut entrant = self.public().entrants[place].clone();
        self.add_private_details(place, &mut entrant);
        entrant
    }

    pub(super) fn entrant(&self, id: Uuid) -> Result<Entrant> {
        Ok(self.entrant_at(self.state.number_of(id)?))
    }

    pub(super) fn entrants(&self) -> Vec<Entrant> {
        (0..self.state.entrants.len()).map(|place| self.entrant_at(place)).collect()
    }

    /// As the caller may know them, in the order of entry.
    pub(super) fn names(&self) -> Vec<String> {
        self.entrants().into_iter().map(|entrant| entrant.name).collect()
    }

    pub(super) fn add_private_details(&self, place: usize, shown: &mut Entrant) {
        let is_own = self.caller.is_some() && shown.player == self.caller;
        if is_own || self.is_organiser() {
            let EntrantDetails { number, club } = self.details_of(&self.state.entrants[place]);
            shown.name.clone_from(&self.people.names[place]);
            shown.number = number;
            shown.club = club;
        }
    }

    /// Whether the caller is an entrant who is shown more of themself than the public is.
    pub(super) fn has_private_details(&self) -> bool {
        self.caller.and_then(|caller| self.state.entrant_for(caller)).is_some_and(|own| {
            !self.people.is_public(&own.contestant) || self.details_of(own).number.is_some()
        })
    }
}

impl TournamentWriter {
    pub(super) fn require_may_give(&self, details: &EntrantDetails) -> Result<()> {
        let mut texts = details.number.iter().chain(&details.club);
        texts.try_for_each(|text| self.require_may_say(text, Code::InvalidAct))
    }

    /// A name that could be taken for that of a team means that team.
    fn team_named(&self, typed: &str) -> Result<String> {
        let name = Name::new(typed)?;
        let mut teams = self.state.entrants.iter().filter_map(|it| self.state.team_of(it));
        if let Some(team) = teams.find(|team| name.clashes_with(team)) {
            return Ok(team.into());
        }
        self.require_may_say(name.as_str(), Code::InvalidName)?;
        Ok(name.into())
    }

    pub async fn edit_entrant(mut self, id: Uuid, changes: EntrantChanges) -> Result<Entrant> {
        self.require_organiser()?;
        let entrant = self.find_entrant(id)?;
        let before = self.details_of(entrant);
        let number = changes.number.unwrap_or_else(|| before.number.clone());
        let club = changes.club.unwrap_or_else(|| before.club.clone());
        let details = checked_details(number.as_deref(), club.as_deref())?;
        let mut with = Attachments::default();
        if details != before {
            let no_details = || Code::InvalidAct.because("a bot has no `club` or `number`");
            let player = entrant.contestant.player().ok_or_else(no_details)?;
            self.require_not_erased(player).await?;
            self.require_may_give(&details)?;
            with = with.entrant_details(self.id(), player, &details);
        }
        let rating = changes.rating.filter(|&rating| rating != entrant.rating);
        let mut acts = Vec::from_iter(rating.map(|rating| Act::Rate { entrant: id, rating }));
        if let Some(typed) = changes.team {
            let team = typed.map(|typed| self.team_named(&typed)).transpose()?;
            if team.as_deref() != self.state.team_of(entrant) {
                acts.push(Act::JoinTeam { entrant: id, team });
            }
        }
        self.append_with(acts, None, Vec::new(), with).await?;
        self.entrant(id)
    }
}
