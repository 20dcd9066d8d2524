//! Turning the names of cards into cards.

use crate::sanguosha::terms::{Card, Cards, Kind, Suit, from_key};

/// Hands out cards by name. Those named exactly are set aside first, so that a name for any copy
/// never takes one of them.
pub struct Stock {
    deck: Cards,
    pub free: Cards,
    set_aside: Cards,
}

impl Stock {
    pub fn new<'a>(deck: Cards, names: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let mut stock = Self { deck, free: deck, set_aside: Cards::EMPTY };
        for name in names.filter(|name| name.contains(':')) {
            let card = stock.first_named(name, stock.free)?;
            stock.free.remove(card);
            stock.set_aside.insert(card);
        }
        Ok(stock)
    }

    pub fn take(&mut self, names: &[String]) -> Result<Vec<Card>, String> {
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
