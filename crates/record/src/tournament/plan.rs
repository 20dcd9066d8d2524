//! What is settled before round 1, and never changes after it.

use std::collections::BTreeMap;

use fupan_engine::{InvalidOptions, Ruleset, Rulesets, Scoring};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DrawnKnockout, Format, Policy, TieBreakKind};
use crate::{AnyOptions, ClockRule, Sides, Timestamp};

const MOST_ROUNDS: u32 = 50;
pub(super) const MOST_POINTS: u32 = 100;
const MOST_GAMES_A_PAIRING: u32 = 200;
const LONGEST_WAIT_SECONDS: u32 = 30 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    /// In the order of entry.
    #[default]
    Entry,
    /// The highest rating first, and then the unrated in the order of entry.
    Rating,
}

// A field that the first release lacked is left out while it has its default, so that old logs keep their hashes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentPlan)]
pub struct Plan {
    pub id: Uuid,
    pub name: String,
    pub ruleset: String,
    pub rules_version: u32,
    /// As given. Defaults can depend on the size of a table.
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    #[schema(required)]
    pub clock: Option<ClockRule>,
    pub format: Format,
    /// Null where the format and the field decide it.
    #[schema(required)]
    pub rounds: Option<u32>,
    pub table_size: u8,
    /// The seats are exchanged after each.
    pub games_per_pairing: u8,
    /// Whether only those who have checked in are paired.
    pub check_in: bool,
    pub drawn_knockout: DrawnKnockout,
    /// At tables in a game with roles, what a win is worth in each.
    pub role_points: BTreeMap<String, u32>,
    /// The version of the arithmetic for points, pairing and tie-breaks. If it is absent, it is 1.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schema(value_type = u32, required = false)]
    pub policy: Policy,
    /// Whether games 1 and 2 of a pairing share a deal, and so do 3 and 4, and so on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duplicate: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seeding: Seeding,
    /// If it is absent, the format's usual ones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie_breaks: Option<Vec<TieBreakKind>>,
    /// When round 1 starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_at: Option<Timestamp>,
    /// Whether each later round starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_rounds: bool,
    /// The wait before such a round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub break_seconds: Option<u32>,
    /// The default time: whoever has not joined their game by then forfeits it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit_after_seconds: Option<u32>,
    /// Whether every game is signed, with the keys that the log binds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub signed: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn refuse(why: &str) -> Result<(), InvalidOptions> {
    Err(InvalidOptions(why.into()))
}

impl Plan {
    pub fn ruleset(&self, rulesets: &Rulesets) -> Result<&'static dyn Ruleset, InvalidOptions> {
        let unknown = || {
            format!(
                "this program does not have version {} of {:?}",
                self.rules_version, self.ruleset
            )
        };
        rulesets.find(&self.ruleset, self.rules_version).ok_or_else(|| InvalidOptions(unknown()))
    }

    /// `None` unless its games are between two teams.
    pub fn sides(&self, ruleset: &dyn Ruleset) -> Option<Sides> {
        Sides::of(ruleset, &self.options, self.table_size.into())
    }

    pub fn check(&self, rulesets: &Rulesets) -> Result<(), InvalidOptions> {
        let ruleset = self.ruleset(rulesets)?;
        let tables = self.format == Format::Tables;
        let has_teams = self.sides(ruleset).is_some();
        match (self.rounds, self.format.has_open_field()) {
            (Some(rounds), true) => {
                InvalidOptions::unless_within("rounds", rounds, 1..=MOST_ROUNDS)?
            }
            (None, true) => return refuse("this format needs `rounds`"),
            (Some(_), false) => {
                return refuse("in this format the field decides the number of `rounds`");
            }
            (None, false) => {}
        }
        if has_teams {
            self.check_for_teams()?;
        } else {
            let sizes = if tables { 3..=10 } else { 2..=2 };
            InvalidOptions::unless_within("table_size", self.table_size.into(), sizes)?;
        }
        InvalidOptions::unless_within(
            "games_per_pairing",
            self.games_per_pairing.into(),
            1..=if tables { 1 } else { MOST_GAMES_A_PAIRING },
        )?;
        for (role, &points) in &self.role_points {
            InvalidOptions::unless_within(&format!("role_points.{role}"), points, 0..=MOST_POINTS)?;
        }
        self.clock.as_ref().map_or(Ok(()), ClockRule::check)?;
        let smallest_table = if has_teams { self.table_size } else { 2 };
        let mut has_later_options = has_teams;
        for seats in (smallest_table..=self.table_size).rev() {
            let options = ruleset.resolve(&self.options, seats.into())?;
            if !options["setup"].is_null() {
                return refuse("a tournament's games cannot be arranged by `setup`");
            }
            has_later_options |= ruleset.needs_replay_format_2(&options);
        }
        match self.policy {
            Policy::V1 if has_later_options || self.uses_later_features() => {
                refuse("policy 1 has no such settings")
            }
            Policy::V1 => Ok(()),
            Policy::V2 => self.check_later_features(ruleset.scoring()),
        }
    }

    fn check_for_teams(&self) -> Result<(), InvalidOptions> {
        if self.games_per_pairing != 1 || self.duplicate {
            return refuse(
                "teams play one game a round, so there is no `games_per_pairing` or `duplicate`",
            );
        }
        if self.drawn_knockout == DrawnKnockout::PlayOff {
            return refuse("teams play one game a round, so there is no `play_off`");
        }
        Ok(())
    }

    fn uses_later_features(&self) -> bool {
        self.games_per_pairing > 2
            || self.duplicate
            || self.signed
            || self.seeding != Seeding::Entry
            || self.tie_breaks.is_some()
            || self.break_seconds.is_some()
            || self.is_automatic()
    }

    fn check_later_features(&self, scoring: Scoring) -> Result<(), InvalidOptions> {
        if let Scoring::Roles(roles) = scoring
            && roles.iter().any(|&(role, _)| !self.role_points.contains_key(role))
        {
            return refuse("`role_points` leaves out a role");
        }
        if self.signed && self.duplicate {
            return refuse(
                "a tournament cannot be both `signed` and `duplicate`: in a signed game the players' links make the deal, so two games cannot share one",
            );
        }
        if self.signed && self.clock.is_some_and(|clock| clock.shared_device) {
            return refuse("in a signed game, each player has one seat and a device of their own");
        }
        if self.duplicate && self.format == Format::Tables {
            return refuse("`duplicate` is for games between two, and not for `tables`");
        }
        if self.duplicate && self.games_per_pairing % 2 == 1 {
            return refuse(
                "`duplicate` plays each deal twice, so `games_per_pairing` must be even",
            );
        }
        if self.drawn_knockout == DrawnKnockout::PlayOff && self.format != Format::Knockout {
            return refuse("only a knockout has a `play_off`");
        }
        if let Some(chosen) = &self.tie_breaks {
            if self.format == Format::Knockout {
                return refuse("a knockout ranks by the round reached, and takes no `tie_breaks`");
            }
            if chosen.iter().enumerate().any(|(place, kind)| chosen[..place].contains(kind)) {
                return refuse("`tie_breaks` names one twice");
            }
        }
        if let Some(seconds) = self.break_seconds {
            if !self.auto_rounds {
                return refuse("`break_seconds` needs `auto_rounds`");
            }
            InvalidOptions::unless_within("break_seconds", seconds, 0..=LONGEST_WAIT_SECONDS)?;
        }
        self.forfeit_after_seconds.map_or(Ok(()), |seconds| {
            InvalidOptions::unless_within(
                "forfeit_after_seconds",
                seconds,
                1..=LONGEST_WAIT_SECONDS,
            )
        })
    }

    /// Whether the server may have to act with no hand on it.
    pub fn is_automatic(&self) -> bool {
        self.auto_rounds
            || self.starts_at.is_some()
            || self.forfeit_after_seconds.is_some()
            || self.drawn_knockout == DrawnKnockout::PlayOff
    }

    /// Those in force, in order.
    pub fn tie_breaks(&self) -> Vec<TieBreakKind> {
        self.tie_breaks.clone().unwrap_or_else(|| TieBreakKind::usual_for(self.format))
    }
}
