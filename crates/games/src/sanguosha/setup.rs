//! Arranged positions. A game with no arrangement is simply one in which nothing is fixed.

use fupan_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::{Card, CardFilters, Cards, Category, Kind, Suit, from_key};
use super::general::{General, Generals};
use super::options::Mode;
use super::roles::Role;
use super::state::{Phase, Player};

pub const FIRST_HAND: usize = 4;
const PLAIN_HP: i8 = 4;
const LORDS_BONUS_FROM_SEATS: usize = 5;

pub fn max_hp(general: Option<General>, role: Option<Role>, seats: usize) -> i8 {
    general.map_or(PLAIN_HP, |it| it.profile().hp)
        + i8::from(role == Some(Role::Lord) && seats >= LORDS_BONUS_FROM_SEATS)
}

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

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SanguoshaSeatSetup)]
struct SeatSetup {
    #[serde(skip_serializing_if = "Option::is_none")]
    general: Option<General>,
    /// Roles not given are dealt from those that remain.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
    /// 0 is a player who is already dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    hp: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<Vec<String>>,
    equipment: Vec<String>,
    /// Oldest first.
    judgement: Vec<String>,
}

/// A set-up with each name turned into a card.
pub struct Layout {
    pub players: Vec<Player>,
    pub living: Seats,
    pub to_choose: Seats,
    pub to_deal: Seats,
    pub spare_roles: Vec<Role>,
    pub top_of_pile: Vec<Card>,
    pub discard_pile: Cards,
    pub unnamed: Cards,
}

impl Setup {
    pub fn lay_out(&self, mode: Mode, seats: usize, deck: Cards) -> Result<Layout, String> {
        if self.seats.len() > seats {
            return Err(format!("`seats` lists {}, but the game has {seats}", self.seats.len()));
        }
        let lists = self
            .seats
            .iter()
            .flat_map(|seat| seat.hand.iter().chain([&seat.equipment, &seat.judgement]));
        let mut stock =
            Stock::new(deck, lists.chain([&self.draw_pile, &self.discard_pile]).flatten())?;
        let (unfixed, opening) =
            (SeatSetup::default(), self.turn.is_none() && self.phase.is_none());
        let fixed = |seat: Seat| self.seats.get(seat.index()).unwrap_or(&unfixed);
        let all = Seats::first_n(seats);
        let player = |seat| {
            fixed(seat).player(mode, seats, &mut stock).map_err(|why| format!("seat {seat} {why}"))
        };
        let living = all.filter(|seat| fixed(seat).hp != Some(0));
        let layout = Layout {
            players: all.iter().map(player).collect::<Result<_, _>>()?,
            living,
            to_choose: living
                .filter(|seat| opening && mode == Mode::Identity && fixed(seat).general.is_none()),
            to_deal: living.filter(|seat| opening && fixed(seat).hand.is_none()),
            spare_roles: if mode == Mode::Identity { self.spare_roles(seats)? } else { Vec::new() },
            top_of_pile: stock.take(&self.draw_pile)?,
            discard_pile: stock.take(&self.discard_pile)?.into_iter().collect(),
            unnamed: stock.free,
        };
        self.check_table(&layout).map(|()| layout)
    }

    fn spare_roles(&self, seats: usize) -> Result<Vec<Role>, String> {
        let mut spare = Vec::new();
        for &role in Role::ALL {
            let (named, dealt) = (
                self.seats.iter().filter(|seat| seat.role == Some(role)).count(),
                role.count(seats),
            );
            let left = dealt
                .checked_sub(named)
                .ok_or(format!("{named} seats are {role:?}, but a table of {seats} has {dealt}"))?;
            spare.extend(std::iter::repeat_n(role, left));
        }
        Ok(spare)
    }

    fn check_table(&self, layout: &Layout) -> Result<(), String> {
        let mut generals = Generals::EMPTY;
        for general in self.seats.iter().filter_map(|seat| seat.general) {
            if generals.contains(general) {
                return Err(format!("two seats are {}", general.profile().key));
            }
            generals.insert(general);
        }
        let living_roles =
            layout.living.iter().filter_map(|seat| layout.players[seat.index()].role);
        let roles: Vec<_> = living_roles.chain(layout.spare_roles.iter().copied()).collect();
        let contested = roles.contains(&Role::Lord)
            && (roles.contains(&Role::Rebel) || roles.contains(&Role::Renegade));
        if layout.living.len() < 2 || !(roles.is_empty() || contested) {
            return Err("with those players dead, the game is already over".into());
        }
        if let Some(turn) = self.turn.filter(|&turn| !layout.living.contains(turn)) {
            return Err(format!("`turn` is {turn}, which is not a living seat"));
        }
        let (needed, left) = (FIRST_HAND * layout.to_deal.len(), layout.unnamed.len());
        if needed > left {
            return Err(format!(
                "the first hands need {needed} cards, but only {left} are left to deal"
            ));
        }
        Ok(())
    }
}

impl SeatSetup {
    fn player(&self, mode: Mode, seats: usize, stock: &mut Stock) -> Result<Player, String> {
        if mode == Mode::Simple && (self.general.is_some() || self.role.is_some()) {
            return Err("has a general or a role, and `simple` mode has neither".into());
        }
        let (hp, most) = (self.hp.unwrap_or(0), max_hp(self.general, self.role, seats));
        if !(0..=most).contains(&hp) {
            return Err(format!("has `hp` {hp}, which must be from 0 to {most}"));
        }
        let mut take = |names: &[String]| {
            stock.take(names).map_err(|why| format!("cannot be given its cards: {why}"))
        };
        let hand = take(self.hand.as_deref().unwrap_or_default())?.into_iter().collect();
        let mut player =
            Player { general: self.general, role: self.role, hp, hand, ..Player::default() };
        for card in take(&self.equipment)? {
            let (key, slot) = (card.kind().key(), card.kind().category());
            if !slot.is_equipment() {
                return Err(format!("is equipped with {key}, which is not equipment"));
            }
            if let Some(other) = player.equipment.in_category(slot).first() {
                return Err(format!(
                    "is equipped with {} and {key}, which share a slot",
                    other.kind().key()
                ));
            }
            player.equipment.insert(card);
        }
        for card in take(&self.judgement)? {
            let kind = card.kind();
            if kind.category() != Category::DelayedTrick || player.awaits(kind) {
                return Err(format!(
                    "cannot have {} in its judgement zone, which holds one of each delayed trick",
                    kind.key()
                ));
            }
            player.judgement.push((card, kind));
        }
        match self.hp {
            Some(0) if !(player.cards() | player.judgement_cards()).is_empty() => {
                Err("is dead, and so can have no cards".into())
            }
            Some(0) if mode == Mode::Identity && self.role.is_none() => {
                Err("is dead, so its `role` must be given".into())
            }
            _ => Ok(player),
        }
    }
}

/// Hands out cards by name. Those named exactly are set aside first, so that a name for any copy
/// never takes one of them.
struct Stock {
    deck: Cards,
    free: Cards,
    set_aside: Cards,
}

impl Stock {
    fn new<'a>(deck: Cards, names: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let mut stock = Self { deck, free: deck, set_aside: Cards::EMPTY };
        for name in names.filter(|name| name.contains(':')) {
            let card = stock.first_named(name, stock.free)?;
            stock.free.remove(card);
            stock.set_aside.insert(card);
        }
        Ok(stock)
    }

    fn take(&mut self, names: &[String]) -> Result<Vec<Card>, String> {
        let take_one = |name: &String| {
            let card = self
                .first_named(name, if name.contains(':') { self.set_aside } else { self.free })?;
            (self.free, self.set_aside) = (self.free.without(card), self.set_aside.without(card));
            Ok(card)
        };
        names.iter().map(take_one).collect()
    }

    fn first_named(&self, name: &str, among: Cards) -> Result<Card, String> {
        let copies = copies_of(name)
            .ok_or(format!("{name:?} is not a card; write `slash` or `slash:spade:7`"))?
            & self.deck;
        (copies & among).first().ok_or(match copies.len() {
            0 => format!("the deck has no {name}"),
            count => format!("{name} is named too often; the deck has {count}"),
        })
    }
}

fn copies_of(name: &str) -> Option<Cards> {
    let parts: Vec<_> = name.split(':').collect();
    let cards = from_key::<Kind>(parts[0])?.cards();
    match parts[1..] {
        [] => Some(cards),
        [suit, rank] => {
            let wanted = (from_key::<Suit>(suit)?, rank.parse().ok()?);
            Some(cards.filter(|card| (card.suit(), card.face().rank) == wanted))
        }
        _ => None,
    }
}
