//! A card on its way into play: the means to it, the use of it, and its coming to one target.

use fupan_engine::{Offer, Seat, Seats};

use crate::sanguosha::terms::{Ability, Cards, Category, Colour, Direction, Faces, Kind, Played};
use crate::sanguosha::wire::{Move, Picks};

/// One way for `user` to come by a card: `count` of the cards `from`, through `skill` if they are
/// converted.
#[derive(Clone, Copy)]
pub struct Means {
    pub user: Seat,
    pub kind: Kind,
    pub skill: Option<Ability>,
    pub from: Cards,
    pub count: usize,
    /// The card is laid face down, so what it really is makes no difference yet.
    pub is_a_claim: bool,
}

impl Means {
    /// The cards that are sure to be spent. Which of several hand cards goes makes no difference.
    pub fn spent(&self) -> Cards {
        if self.from.len() == self.count { self.from } else { Cards::EMPTY }
    }

    /// An offer to use the card, on these `targets` unless a pick is added for them.
    pub fn use_on(&self, targets: Vec<Seat>) -> Offer<Move> {
        let Self { kind, skill, .. } = *self;
        let cards = Vec::new();
        Offer::new(Move::Use { kind, skill, cards, targets, victim: None, direction: None })
            .cards(self.from, self.count)
    }

    pub fn play(&self) -> Offer<Move> {
        Offer::new(Move::Play { kind: self.kind, skill: self.skill, cards: Vec::new() })
            .cards(self.from, self.count)
    }

    pub fn recast(&self) -> Offer<Move> {
        Offer::new(Move::Recast { kind: self.kind, skill: self.skill, cards: Vec::new() })
            .cards(self.from, self.count)
    }
}

/// Whom a card may name, before anybody's skill forbids it.
pub struct Targets {
    pub among: Seats,
    pub most: usize,
}

impl Targets {
    pub fn one_of(among: Seats) -> Result<Self, &'static str> {
        Ok(Self { among, most: 1 })
    }
}

#[derive(Clone, Copy)]
pub struct Use {
    pub user: Seat,
    pub kind: Kind,
    pub cards: Cards,
    /// Settled when the card reaches the table, since its user's skills may change it.
    pub colour: Option<Colour>,
    /// The skill that converted the cards.
    pub skill: Option<Ability>,
    /// Empty if the card chooses its own.
    pub targets: Seats,
    /// Whom the target is set against.
    pub victim: Option<Seat>,
    pub direction: Option<Direction>,
    pub negatable: bool,
}

impl Use {
    pub fn new(user: Seat, kind: Kind, cards: Cards, targets: Seats) -> Self {
        Self {
            user,
            kind,
            cards,
            colour: None,
            skill: None,
            targets,
            victim: None,
            direction: None,
            negatable: kind.category() == Category::Trick,
        }
    }

    /// The card that a move uses or plays, if it does.
    pub fn chosen(user: Seat, chosen: &Move) -> Option<Self> {
        let direction = chosen.direction();
        let using = Self::new(user, chosen.kind()?, chosen.cards(), chosen.targets());
        Some(Self { skill: chosen.skill(), victim: chosen.victim(), direction, ..using })
    }

    pub fn played(&self) -> Played {
        let Self { kind, colour, .. } = *self;
        Played { kind, user: Some(self.user), cards: Faces(self.cards), colour }
    }
}

/// A card taking effect on one of its targets.
#[derive(Clone, Copy)]
pub struct Hit {
    pub card: Played,
    pub user: Seat,
    pub target: Seat,
    pub victim: Option<Seat>,
    /// Of any damage that it deals. Unless a skill says otherwise, the user.
    pub source: Seat,
    /// What the card turned up before it came to its first target.
    pub laid_out: Cards,
}
