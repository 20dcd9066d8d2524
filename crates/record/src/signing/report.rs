//! What the players' signatures and links prove of a game, and what is left to the server's word.

#![warn(missing_docs)]

use fupan_engine::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Action, Fold, PublicKey};

/// What was signed in a signed game.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct SigningReport {
    /// Whether that is true of every person's seat.
    pub all_signed: bool,
    /// One for each seat.
    pub seats: Vec<SeatSigning>,
    /// The entries that bear on the game, and that no player signed for.
    pub servers_word: Vec<ServersWord>,
    /// The entries that rolled, shuffled or took cards with no new link of a player's, or with one from
    /// a chain that had only just been chosen. The server could have known the result.
    pub unprotected_draws: Vec<u32>,
}

/// What one seat signed.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct SeatSigning {
    /// Its number.
    pub seat: u8,
    /// A bot signs nothing.
    pub bot: bool,
    /// False for a bot, and for a seat that was removed or given a key on the server's word.
    pub all_signed: bool,
    /// The key that it joined with, and any later ones.
    pub keys: Vec<KeyUse>,
    /// Its join, first link, moves and so on.
    pub signed_acts: u32,
    /// They rest on a standing order that it signed.
    pub automatic_passes: u32,
    /// Only the server's clock says that it ran out of time.
    pub timeouts: u32,
}

/// A key that a seat signed with.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct KeyUse {
    /// The public key.
    pub key: PublicKey,
    /// The `seq` of the entry that brought it in.
    pub entry: u32,
    /// The key before it was lost, so only the server says that this is the same player's.
    pub lost: bool,
}

/// An entry that no player signed for.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ServersWord {
    /// Its `seq`.
    pub entry: u32,
    /// What it is.
    pub kind: ServersWordKind,
}

/// What the server can log by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServersWordKind {
    /// A seat was given a new key without the old one.
    LostKey,
    /// A seat was taken out of the game, since its account was closed.
    Removal,
    /// A seat ran out of time.
    Timeout,
    /// A referee acted.
    Ruling,
    /// The game ended with no result.
    Abort,
    /// The clocks were not charged for a time.
    Outage,
    /// A bot moved.
    BotMove,
}

impl SigningReport {
    /// `None` for a plain game, and if a signature does not hold.
    #[doc(hidden)]
    pub fn checked(fold: &Fold) -> Option<Self> {
        (fold.header().signed && fold.first_forgery().is_none()).then(|| Self::of(fold))
    }

    /// It plays the game through again. The signatures must have been checked.
    pub(crate) fn of(fold: &Fold) -> Self {
        let seat_signing = |(seat, occupant): (u8, &crate::Occupant)| {
            let bot = occupant.bot.is_some();
            SeatSigning { seat, bot, all_signed: !bot, ..SeatSigning::default() }
        };
        let mut report = Self {
            all_signed: true,
            seats: (0..).zip(fold.occupants()).map(seat_signing).collect(),
            servers_word: Vec::new(),
            unprotected_draws: Vec::new(),
        };
        let mut before = fold.at(0);
        // A table of bots alone is dealt as it is created.
        if before.luck_used() > 0 {
            report.unprotected_draws.push(0);
        }
        for entry in fold.steps_from(1).map(|step| &step.entry) {
            let action = serde_json::from_str(&entry.action).expect("it has been folded");
            let after = before.followed_by(fold);
            report.note(entry.seq, &action);
            if after.luck_used() != before.luck_used() && !before.is_protected_by(&action) {
                report.unprotected_draws.push(entry.seq);
            }
            before = after;
        }
        report.all_signed = report.seats.iter().all(|seat| seat.bot || seat.all_signed);
        report
    }

    fn note(&mut self, entry: u32, action: &Action) {
        let kind = match (action, action.seat()) {
            (_, Some(seat)) => self.note_of_seat(entry, seat, action),
            (Action::Ruling { .. }, None) => Some(ServersWordKind::Ruling),
            (Action::Abort { .. }, None) => Some(ServersWordKind::Abort),
            (Action::Outage { .. }, None) => Some(ServersWordKind::Outage),
            (_, None) => None,
        };
        self.servers_word.extend(kind.map(|kind| ServersWord { entry, kind }));
    }

    fn note_of_seat(&mut self, entry: u32, seat: Seat, action: &Action) -> Option<ServersWordKind> {
        let seat = &mut self.seats[seat.index()];
        let lost = matches!(action, Action::NewKey { lost: true, .. });
        if let Some(proof) = action.proof() {
            seat.signed_acts += 1;
            seat.keys.extend(proof.key.map(|key| KeyUse { key, entry, lost }));
        }
        match action {
            Action::Leave { .. } => {
                let SeatSigning { seat: number, bot, .. } = *seat;
                *seat =
                    SeatSigning { seat: number, bot, all_signed: !bot, ..SeatSigning::default() };
                None
            }
            Action::Move { .. } if seat.bot => Some(ServersWordKind::BotMove),
            Action::Move { proof: None, .. } => {
                seat.automatic_passes += 1;
                None
            }
            Action::Timeout { .. } => {
                seat.timeouts += 1;
                Some(ServersWordKind::Timeout)
            }
            Action::Remove { .. } => {
                seat.all_signed = false;
                Some(ServersWordKind::Removal)
            }
            _ if lost => {
                seat.all_signed = false;
                Some(ServersWordKind::LostKey)
            }
            _ => None,
        }
    }

    /// The report in sentences, one a line. Those that should worry a reader begin with `WARNING`.
    #[doc(hidden)]
    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.seats.iter().map(SeatSigning::line).collect();
        let mut words = self.servers_word.clone();
        words.sort_by_key(|word| word.kind);
        for alike in words.chunk_by(|one, next| one.kind == next.kind) {
            let entries: Vec<_> = alike.iter().map(|word| word.entry).collect();
            lines.push(format!("{}: {}", alike[0].kind.heading(), list_entries(&entries)));
        }
        lines.push(match &self.unprotected_draws[..] {
            [] => "every roll, shuffle and card drawn followed a new link of a player's".into(),
            entries => format!("draws that no new link protected: {}", list_entries(entries)),
        });
        lines
    }
}

impl SeatSigning {
    fn line(&self) -> String {
        let seat = self.seat;
        let [first, later @ ..] = &self.keys[..] else {
            let who = if self.bot { "a bot, which signs nothing" } else { "never joined" };
            return format!("seat {seat}: {who}");
        };
        let opening = if self.all_signed {
            format!("seat {seat}: every act is signed ({})", self.signed_acts)
        } else {
            format!("WARNING: seat {seat}: not every act is proved to be its player's")
        };
        let mut parts = vec![opening, format!("joined with key {}", first.key)];
        parts.extend(later.iter().map(|KeyUse { key, entry, lost }| {
            let how = if *lost { "on the server's word alone" } else { "signed by the old one" };
            format!("new key {key} from entry {entry}, {how}")
        }));
        if self.automatic_passes > 0 {
            parts.push(format!("passes under its signed order: {}", self.automatic_passes));
        }
        if self.timeouts > 0 {
            parts.push(format!("timeouts: {}", self.timeouts));
        }
        parts.join("; ")
    }
}

impl ServersWordKind {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::LostKey => {
                "WARNING: lost keys, after which the server could have played the seat"
            }
            Self::Removal => "WARNING: seats that the server took out of the game",
            Self::Timeout => "timeouts, on the server's word",
            Self::Ruling => "rulings, on the server's word",
            Self::Abort => "the end with no result, on the server's word",
            Self::Outage => "outages, on the server's word",
            Self::BotMove => "bots' moves, on the server's word",
        }
    }
}

fn list_entries(entries: &[u32]) -> String {
    const MOST_LISTED: usize = 12;
    let listed: Vec<_> = entries.iter().take(MOST_LISTED).map(u32::to_string).collect();
    match entries.len() {
        1 => format!("entry {}", entries[0]),
        2..=MOST_LISTED => format!("entries {}", listed.join(", ")),
        count => format!("entries {} and {} more", listed.join(", "), count - MOST_LISTED),
    }
}
