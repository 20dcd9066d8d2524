//! Arranged positions. A game with no arrangement is simply one in which nothing is fixed.

mod seat;
mod stock;

use fupan_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::seat::SeatSetup;
pub use self::seat::{MOST_HP, Surroundings};
use self::stock::Stock;
use super::frames::{Opening, first_hand};
use super::state::Player;
use super::terms::{Card, Cards, Generals, Mode, Phase, Role};

/// A card is written `slash`, for any copy, or `slash:spade:7`. Cards not named are shuffled under
/// the draw pile.
///
/// With `turn` or `phase` it is a position in mid-game, and a hand or general that is not given is
/// absent. With neither it is an opening, and those are dealt and chosen as usual.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SanguoshaSetup)]
pub struct Setup {
    /// From seat 0. Later seats may be left out.
    seats: Vec<SeatSetup>,
    /// Its top cards, uppermost first.
    draw_pile: Vec<String>,
    discard_pile: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Seat>,
    /// Play starts at the beginning of this phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
}

/// A set-up with each name turned into a card.
pub struct Layout {
    pub players: Vec<Player>,
    pub living: Seats,
    pub acted: Seats,
    pub opening: Opening,
    pub spare_roles: Vec<Role>,
    pub top_of_pile: Vec<Card>,
    pub discard_pile: Cards,
    pub unnamed: Cards,
}

impl Setup {
    /// Whether it uses a field that came with the packs.
    pub fn is_extended(&self) -> bool {
        self.seats.iter().any(SeatSetup::is_extended)
    }

    pub fn lay_out(&self, table: &Surroundings, deck: Cards) -> Result<Layout, String> {
        let Surroundings { mode, seats, .. } = *table;
        if self.seats.len() > seats {
            return Err(format!("`seats` lists {}, but the game has {seats}", self.seats.len()));
        }
        let lists = self.seats.iter().flat_map(SeatSetup::card_lists);
        let mut stock =
            Stock::new(deck, lists.chain([&self.draw_pile, &self.discard_pile]).flatten())?;
        let unfixed = SeatSetup::default();
        let fixed = |seat: Seat| self.seats.get(seat.index()).unwrap_or(&unfixed);
        let all = Seats::first_n(seats);
        let player = |seat| {
            fixed(seat).player(seat, table, &mut stock).map_err(|why| format!("seat {seat} {why}"))
        };
        let living = all.filter(|seat| fixed(seat).hp != Some(0));
        let is_in_mid_game = self.turn.is_some() || self.phase.is_some();
        let starting = if is_in_mid_game { Seats::EMPTY } else { living };
        let layout = Layout {
            players: all.iter().map(player).collect::<Result<_, _>>()?,
            living,
            acted: all.filter(|seat| fixed(seat).acted),
            opening: Opening {
                to_choose: starting
                    .filter(|it| mode != Mode::Simple && fixed(it).general.is_none()),
                to_deal: starting.filter(|seat| fixed(seat).hand.is_none()),
                arranged_cards: self.draw_pile.len(),
                is_in_mid_game,
            },
            spare_roles: if mode == Mode::Identity { self.spare_roles(seats)? } else { Vec::new() },
            top_of_pile: stock.take(&self.draw_pile)?,
            discard_pile: stock.take(&self.discard_pile)?.into_iter().collect(),
            unnamed: stock.free,
        };
        self.check_generals(table, &layout)?;
        self.check_table(mode, &layout).map(|()| layout)
    }

    fn spare_roles(&self, seats: usize) -> Result<Vec<Role>, String> {
        let mut spare = Vec::new();
        for &role in Role::ALL {
            let named = self.seats.iter().filter(|seat| seat.role == Some(role)).count();
            let dealt = role.count(seats);
            let left = dealt
                .checked_sub(named)
                .ok_or(format!("{named} seats are {role:?}, but a table of {seats} has {dealt}"))?;
            spare.extend(std::iter::repeat_n(role, left));
        }
        Ok(spare)
    }

    fn check_generals(&self, table: &Surroundings, layout: &Layout) -> Result<(), String> {
        let (mut seated, mut named) = (Generals::EMPTY, Generals::EMPTY);
        for general in self.seats.iter().filter_map(|seat| seat.general) {
            if seated.contains(general) {
                return Err(format!("two seats are {}", general.key()));
            }
            seated.insert(general);
        }
        for general in self.seats.iter().flat_map(SeatSetup::generals) {
            if named.contains(general) {
                return Err(format!("{} is named twice", general.key()));
            }
            if let Some(pack) = general.pack().filter(|_| !table.pool.contains(general)) {
                return Err(format!("{} needs `{}` among the `packs`", general.key(), pack.key()));
            }
            named.insert(general);
        }
        let to_choose = layout.opening.to_choose;
        let is_drafted = matches!(table.mode, Mode::ThreeVsThree | Mode::OneVsOne);
        let is_partial = to_choose.len() < table.seats || !named.is_empty();
        if is_drafted && !to_choose.is_empty() && is_partial {
            let mode = table.mode.key();
            return Err(format!(
                "an opening of `{mode}` has a draft, so give every seat a `general`, or name none at all"
            ));
        }
        // A Lord is offered two besides those who are always offered.
        let left = (table.pool - named).filter(|it| !table.book.is_born_to_rule(it));
        if !to_choose.is_empty() && left.len() < to_choose.len().max(2) {
            return Err("too few generals are left to choose from".into());
        }
        Ok(())
    }

    fn check_table(&self, mode: Mode, layout: &Layout) -> Result<(), String> {
        if is_decided(mode, layout) {
            return Err("with those players dead, the game is already over".into());
        }
        if let Some(turn) = self.turn.filter(|&turn| !layout.living.contains(turn)) {
            return Err(format!("`turn` is {turn}, which is not a living seat"));
        }
        let hands = layout.opening.to_deal.iter().map(|seat| first_hand(mode, seat, i8::MAX));
        let (needed, left) = (hands.sum::<usize>(), layout.unnamed.len());
        if needed > left {
            return Err(format!(
                "the first hands need {needed} cards, but only {left} are left to deal"
            ));
        }
        Ok(())
    }
}

fn is_decided(mode: Mode, layout: &Layout) -> bool {
    let living = layout.living;
    match mode {
        Mode::Simple | Mode::OneVsOne => living.len() < 2,
        Mode::TwoVsTwo => mode.teams().iter().any(|&team| (team & living).is_empty()),
        Mode::ThreeVsThree => !(mode.leaders() - living).is_empty(),
        Mode::Identity => {
            let known = living.iter().filter_map(|seat| layout.players[seat.index()].role);
            let roles: Vec<_> = known.chain(layout.spare_roles.iter().copied()).collect();
            let has_a_foe = roles.contains(&Role::Rebel) || roles.contains(&Role::Renegade);
            !(roles.contains(&Role::Lord) && has_a_foe)
        }
    }
}
