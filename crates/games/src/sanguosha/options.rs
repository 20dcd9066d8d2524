//! The options: the mode, the deck and an arranged position.

use fupan_engine::{InvalidOptions, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::{Cards, Kind};
use super::setup::Setup;

const MOST_HP: i8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaMode)]
pub enum Mode {
    /// Two seats, with no generals or roles.
    Simple,
    /// Generals and secret roles.
    Identity,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SanguoshaOptions)]
pub struct Options {
    /// By default `simple` for two seats, and `identity` for more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// Limits the deck to the cards with these keys. By default it has all, less Mingguang Armour
    /// in `identity` mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Kind>>,
    /// A handicap in `simple` mode: each seat's full HP, from 1 to 10. By default 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<Vec<i8>>,
    /// Practice games only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
}

impl Options {
    pub fn resolve(self, seats: usize) -> Result<Self, InvalidOptions> {
        let mode = self.mode.unwrap_or(if seats == 2 { Mode::Simple } else { Mode::Identity });
        if mode == Mode::Simple && seats != 2 {
            return Err(InvalidOptions(format!("`simple` mode takes 2 seats, not {seats}")));
        }
        if let Some(hp) = &self.hp {
            if mode != Mode::Simple || self.setup.is_some() {
                return Err(InvalidOptions("`hp` is for `simple` mode, without a `setup`".into()));
            }
            if hp.len() != seats || hp.iter().any(|hp| !(1..=MOST_HP).contains(hp)) {
                return Err(InvalidOptions(format!(
                    "`hp` lists a number from 1 to {MOST_HP} for each seat"
                )));
            }
        }
        let usual =
            Kind::ALL.iter().filter(|&&kind| mode == Mode::Simple || kind != Kind::MingguangArmour);
        let kinds: Set<Kind> =
            self.cards.clone().map_or_else(|| usual.copied().collect(), Set::from_iter);
        let resolved = Self { mode: Some(mode), cards: Some(kinds.to_vec()), ..self };
        let field = if resolved.setup.is_some() { "setup" } else { "cards" };
        let checked = resolved
            .setup
            .as_ref()
            .unwrap_or(&Setup::default())
            .lay_out(mode, seats, resolved.deck())
            .map(drop);
        checked.map(|()| resolved).map_err(|why| InvalidOptions(format!("in `{field}`, {why}")))
    }

    pub fn deck(&self) -> Cards {
        self.cards.iter().flatten().fold(Cards::EMPTY, |deck, kind| deck | kind.cards())
    }
}
