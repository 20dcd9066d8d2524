//! FIDE's Tournament Report File, TRF-16 (Handbook C.04, annex 2).
//!
//! Its fields are told apart by their columns, which some readers count in bytes and others in
//! characters. So every field is ASCII, and what a field cannot hold follows in a `###` comment.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use deunicode::deunicode_with_tofu;
use fupan_record::steers_display;

const NAME_WIDTH: usize = 33;
const TEAM_WIDTH: usize = 32;
const ID_WIDTH: usize = 11;
/// Of a starting rank, a rank or a rating.
const MOST_IN_FOUR_DIGITS: usize = 9999;
/// Points have four columns, with one decimal.
const MOST_HALF_POINTS: u32 = 199;
/// The columns before a player's first round.
const BEFORE_THE_ROUNDS: usize = 89;

/// A tournament of two-seat games.
pub struct Trf {
    pub name: String,
    /// Such as `Individual: Swiss-System`.
    pub system: String,
    /// The chief first.
    pub arbiters: Vec<String>,
    pub time_control: Option<String>,
    /// One for each round.
    pub dates: Vec<NaiveDate>,
    /// In the order of their starting ranks.
    pub players: Vec<TrfPlayer>,
}

pub struct TrfPlayer {
    pub name: String,
    pub rating: Option<u32>,
    pub id: Option<String>,
    pub club: Option<String>,
    pub rank: usize,
    pub rounds: Vec<TrfRound>,
}

/// One player's round.
#[derive(Clone, Copy)]
pub enum TrfRound {
    Paired {
        /// Their starting rank.
        opponent: usize,
        /// The first seat is White.
        is_white: bool,
        score: TrfScore,
        played: bool,
    },
    AllocatedBye,
    /// A requested bye, or with no points any other absence.
    Unpaired(TrfScore),
}

#[derive(Clone, Copy, PartialEq)]
pub enum TrfScore {
    Loss,
    Draw,
    Win,
}

impl TrfScore {
    /// `None` for a share of a win that TRF has no code for.
    pub fn of(share: f64) -> Option<Self> {
        let scores = [(0.0, Self::Loss), (0.5, Self::Draw), (1.0, Self::Win)];
        scores.into_iter().find(|it| it.0 == share).map(|it| it.1)
    }
}

impl TrfRound {
    fn half_points(self) -> u32 {
        match self {
            Self::Paired { score, .. } | Self::Unpaired(score) => score as u32,
            Self::AllocatedBye => TrfScore::Win as u32,
        }
    }

    fn columns(self) -> String {
        match self {
            Self::Paired { opponent, is_white, score, played } => {
                let colour = if is_white { 'w' } else { 'b' };
                let codes = if played { ['0', '=', '1'] } else { ['-', 'D', '+'] };
                format!("  {opponent:>4} {colour} {}", codes[score as usize])
            }
            Self::AllocatedBye => "  0000 - U".into(),
            Self::Unpaired(score) => format!("  0000 - {}", ['Z', 'H', 'F'][score as usize]),
        }
    }
}

impl TrfPlayer {
    pub fn half_points(&self) -> u32 {
        self.rounds.iter().map(|round| round.half_points()).sum()
    }

    fn fide_number(&self) -> Option<&str> {
        let fits = |id: &&str| id.len() <= ID_WIDTH && id.bytes().all(|it| it.is_ascii_digit());
        self.id.as_deref().filter(fits)
    }

    fn line(&self, start: usize) -> Result<String, String> {
        let half_points = self.half_points();
        let points = f64::from(half_points) / 2.0;
        if half_points > MOST_HALF_POINTS {
            return Err(format!("TRF holds at most 99.5 points, and seed {start} has {points}"));
        }
        if self.rating.is_some_and(|it| it as usize > MOST_IN_FOUR_DIGITS) {
            return Err(format!("TRF holds ratings of four digits, and seed {start} has more"));
        }
        let name = field(&self.name, NAME_WIDTH);
        let rating = self.rating.map(|it| it.to_string()).unwrap_or_default();
        let id = self.fide_number().unwrap_or_default();
        let rank = self.rank;
        let rounds: String = self.rounds.iter().map(|round| round.columns()).collect();
        // Sex, title, federation and date of birth are not known.
        Ok(format!(
            "001 {start:>4} {:4} {name:<NAME_WIDTH$} {rating:>4} {:3} {id:>ID_WIDTH$} {:10} \
             {points:>4.1} {rank:>4}{rounds}",
            "", "", ""
        ))
    }

    fn comments(&self, start: usize) -> impl Iterator<Item = String> {
        let name = Some(&self.name).filter(|&name| field(name, NAME_WIDTH) != *name);
        let id = self.id.as_ref().filter(|_| self.fide_number().is_none());
        let club = self.club.as_ref().filter(|&club| field(club, TEAM_WIDTH) != *club);
        let cut = [("name", name), ("id", id), ("club", club)].into_iter();
        cut.filter_map(move |(what, text)| {
            Some(format!("### {start:>4} {what} {}", one_line(text?)))
        })
    }
}

impl Trf {
    /// The file, or what it cannot hold.
    pub fn write(&self) -> Result<String, String> {
        if self.players.len() > MOST_IN_FOUR_DIGITS {
            return Err(format!("TRF holds at most {MOST_IN_FOUR_DIGITS} players"));
        }
        let numbered = || self.players.iter().zip(1..);
        let mut clubs = BTreeMap::<&str, Vec<usize>>::new();
        for (player, start) in numbered() {
            if let Some(club) = &player.club {
                clubs.entry(club).or_default().push(start);
            }
        }
        let mut lines = self.header(clubs.len());
        for (player, start) in numbered() {
            lines.push(player.line(start)?);
        }
        for (club, members) in clubs {
            let members: Vec<_> = members.iter().map(|start| format!("{start:>4}")).collect();
            lines.push(format!(
                "013 {:<TEAM_WIDTH$}{}",
                field(club, TEAM_WIDTH),
                members.join(" ")
            ));
        }
        if ascii(&self.name) != self.name {
            lines.push(format!("### tournament {}", one_line(&self.name)));
        }
        lines.extend(numbered().flat_map(|(player, start)| player.comments(start)));
        Ok(lines.into_iter().map(|line| line + "\r\n").collect())
    }

    fn header(&self, clubs: usize) -> Vec<String> {
        let mut lines = vec![format!("012 {}", ascii(&self.name))];
        if let Some((first, last)) = self.dates.first().zip(self.dates.last()) {
            lines.push(format!("042 {}", first.format("%Y/%m/%d")));
            lines.push(format!("052 {}", last.format("%Y/%m/%d")));
        }
        lines.push(format!("062 {}", self.players.len()));
        lines.push(format!("072 {}", self.players.iter().filter_map(|it| it.rating).count()));
        lines.push(format!("082 {clubs}"));
        lines.push(format!("092 {}", ascii(&self.system)));
        for (index, arbiter) in self.arbiters.iter().enumerate() {
            lines.push(format!("{} {}", if index == 0 { "102" } else { "112" }, ascii(arbiter)));
        }
        lines.extend(self.time_control.iter().map(|it| format!("122 {}", ascii(it))));
        if !self.dates.is_empty() {
            let dates = self.dates.iter().map(|date| date.format("  %y/%m/%d").to_string());
            lines.push(format!("{:<BEFORE_THE_ROUNDS$}{}", "132", dates.collect::<String>()));
        }
        lines
    }
}

/// Chinese becomes pinyin. It is never empty.
fn ascii(text: &str) -> String {
    let spelled = deunicode_with_tofu(text, "?");
    let words: Vec<_> =
        spelled.split(|c: char| !c.is_ascii_graphic()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "?".into() } else { words.join(" ") }
}

fn field(text: &str, width: usize) -> String {
    let mut field = ascii(text);
    field.truncate(width);
    field
}

fn one_line(text: &str) -> String {
    text.replace(|c| steers_display(c) || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}
