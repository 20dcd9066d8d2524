//! The options: the mode, the packs, the deck and an arranged position.

use fupan_engine::{InvalidOptions, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::packs;
use super::setup::{Layout, MOST_HP, Setup, Surroundings};
use super::terms::{Cards, General, Kind, Mode, Pack, cards_of, standard_cards};

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SanguoshaOptions)]
pub struct Options {
    /// By default `simple` for two seats with no pack of generals, and otherwise `identity`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// By default none in `simple` and `identity` mode, and all in the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub packs: Option<Vec<Pack>>,
    /// Limits the deck to the cards with these keys. By default it has all that the packs bring, but
    /// Mingguang Armour only in `simple` mode, and no Lightning in `3v3`.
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
    pub fn resolve(mut self, seats: usize) -> Result<Self, InvalidOptions> {
        let has_generals = !self.packs().without(Pack::Maneuvering).is_empty();
        let usual = if seats == 2 && !has_generals { Mode::Simple } else { Mode::Identity };
        let mode = *self.mode.get_or_insert(usual);
        if let Some(wanted) = mode.seats().filter(|&wanted| wanted != seats) {
            let mode = mode.key();
            return Err(InvalidOptions(format!("`{mode}` mode takes {wanted} seats, not {seats}")));
        }
        if mode == Mode::Simple && has_generals {
            let why = "`simple` mode has no generals, so its only pack is `maneuvering`";
            return Err(InvalidOptions(why.into()));
        }
        self.check_hp(seats)?;
        // A game with no pack must keep the options that it had before there were any.
        let packs = self.packs();
        self.packs = (mode.is_a_team_mode() || !packs.is_empty()).then(|| packs.to_vec());
        self.cards = Some(self.kinds()?.to_vec());
        let field = if self.setup.is_some() { "setup" } else { "cards" };
        self.lay_out(&self.surroundings(seats))
            .map_err(|why| InvalidOptions(format!("in `{field}`, {why}")))?;
        Ok(self)
    }

    fn check_hp(&self, seats: usize) -> Result<(), InvalidOptions> {
        let Some(hp) = &self.hp else { return Ok(()) };
        if self.mode() != Mode::Simple || self.setup.is_some() {
            return Err(InvalidOptions("`hp` is for `simple` mode, without a `setup`".into()));
        }
        if hp.len() != seats || hp.iter().any(|hp| !(1..=MOST_HP).contains(hp)) {
            let why = format!("`hp` lists a number from 1 to {MOST_HP} for each seat");
            return Err(InvalidOptions(why));
        }
        Ok(())
    }

    fn kinds(&self) -> Result<Set<Kind>, InvalidOptions> {
        let (mode, stocked) = (self.mode(), self.stocked_cards());
        let is_stocked = |kind: Kind| !(kind.cards() & stocked).is_empty();
        let is_barred = |kind| (mode, kind) == (Mode::ThreeVsThree, Kind::Lightning);
        let Some(listed) = &self.cards else {
            let is_usual = |kind| mode == Mode::Simple || kind != Kind::MingguangArmour;
            let all = Set::<Kind>::first_n(Kind::ALL.len());
            return Ok(all.filter(|kind| is_stocked(kind) && is_usual(kind) && !is_barred(kind)));
        };
        match listed.iter().copied().find(|&kind| !is_stocked(kind) || is_barred(kind)) {
            None => Ok(listed.iter().copied().collect()),
            Some(kind) if is_barred(kind) => {
                Err(InvalidOptions("in `cards`, `3v3` is played without lightning".into()))
            }
            Some(kind) => {
                let key = kind.key();
                Err(InvalidOptions(format!(
                    "in `cards`, {key} needs `maneuvering` among the `packs`"
                )))
            }
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(Mode::Identity)
    }

    pub fn packs(&self) -> Set<Pack> {
        match &self.packs {
            Some(listed) => listed.iter().copied().collect(),
            None if self.mode().is_a_team_mode() => Set::first_n(Pack::ALL.len()),
            None => Set::EMPTY,
        }
    }

    /// Whether they use anything that came with the packs.
    pub fn is_extended(&self) -> bool {
        let is_arranged_so = self.setup.as_ref().is_some_and(Setup::is_extended);
        self.mode().is_a_team_mode() || !self.packs().is_empty() || is_arranged_so
    }

    fn stocked_cards(&self) -> Cards {
        self.packs().iter().fold(standard_cards(), |cards, pack| cards | cards_of(pack))
    }

    pub fn deck(&self) -> Cards {
        let listed =
            self.cards.iter().flatten().fold(Cards::EMPTY, |deck, kind| deck | kind.cards());
        listed & self.stocked_cards()
    }

    pub fn surroundings(&self, seats: usize) -> Surroundings {
        let pool = General::pool(self.packs());
        Surroundings { book: packs::rulebook(), mode: self.mode(), seats, pool }
    }

    pub fn lay_out(&self, table: &Surroundings) -> Result<Layout, String> {
        let unarranged = Setup::default();
        self.setup.as_ref().unwrap_or(&unarranged).lay_out(table, self.deck())
    }
}
