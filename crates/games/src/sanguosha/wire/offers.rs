//! The offers that most questions are made of.

use fupan_engine::{Offer, Seats};

use super::moves::{Move, PASS};
use crate::sanguosha::terms::{Alternative, Card, Cards, General, Generals};

pub trait Picks {
    fn cards(self, from: Cards, count: usize) -> Self;
    /// One or more.
    fn any_cards(self, from: Cards) -> Self;
    /// One, or up to `most`.
    fn targets(self, from: Seats, most: usize) -> Self;
    fn target(self, from: Seats) -> Self;
}

impl Picks for Offer<Move> {
    fn cards(self, from: Cards, count: usize) -> Self {
        self.pick("cards", from, Some(count..=count), false)
    }

    fn any_cards(self, from: Cards) -> Self {
        self.pick("cards", from, Some(1..=from.len()), false)
    }

    fn targets(self, from: Seats, most: usize) -> Self {
        self.some("targets", from, 1..=most)
    }

    fn target(self, from: Seats) -> Self {
        self.targets(from, 1)
    }
}

pub fn passing() -> Offer<Move> {
    Offer::new(PASS)
}

pub fn discarding(from: Cards, count: usize) -> Offer<Move> {
    Offer::new(Move::Discard { cards: Vec::new() }).cards(from, count)
}

/// Its cards and its target are yet to be added.
pub fn giving() -> Offer<Move> {
    Offer::new(Move::Give { cards: Vec::new(), targets: Vec::new() })
}

pub fn showing(from: Cards) -> Offer<Move> {
    Offer::new(Move::Show { cards: Vec::new() }).cards(from, 1)
}

pub fn picking(from: Cards) -> Offer<Move> {
    Offer::new(Move::Pick { card: Card::default() }).pick("card", from, None, false)
}

pub fn naming(from: Seats, most: usize) -> Offer<Move> {
    Offer::new(Move::NamePlayers { targets: Vec::new() }).targets(from, most)
}

pub fn choosing(option: Alternative) -> Offer<Move> {
    Offer::new(Move::Choose { option })
}

pub fn choosing_a_general(from: Generals) -> Offer<Move> {
    Offer::new(Move::ChooseGeneral { general: General::CaoCao }).one("general", from)
}
