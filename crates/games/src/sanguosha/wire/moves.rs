use fupan_engine::{self as engine, Offer, Seat, Seats, Slot};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::sanguosha::cards::{Card, Cards, Kind, Suit};
use crate::sanguosha::general::General;
use crate::sanguosha::skill::SkillRef;

pub const PASS: Move = Move::Pass { scope: None };

pub type Offers = Vec<Offer<Move>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = SanguoshaMove)]
pub enum Move {
    /// Declines, or ends the Play phase.
    Pass {
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        scope: Option<PassScope>,
    },
    /// Uses `cards` as the card `as`, through `skill` if they are converted.
    Use {
        #[serde(rename = "as")]
        kind: Kind,
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        skill: Option<SkillRef>,
        cards: Vec<Card>,
        /// Empty for a card whose targets are not chosen.
        targets: Vec<Seat>,
        /// Whom Borrowed Sword's target must Slash.
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        victim: Option<Seat>,
    },
    /// Answers a demand with `cards`, as the card `as`.
    Play {
        #[serde(rename = "as")]
        kind: Kind,
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        skill: Option<SkillRef>,
        cards: Vec<Card>,
    },
    /// Uses a skill, or the ability of a piece of equipment.
    Invoke {
        skill: SkillRef,
        cards: Vec<Card>,
        targets: Vec<Seat>,
        /// Whom the target is set against.
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        victim: Option<Seat>,
    },
    Discard {
        cards: Vec<Card>,
    },
    /// Picks a card that is face up.
    Pick {
        card: Card,
    },
    /// Picks a hand. Chance decides which card.
    PickFromHand {},
    Give {
        cards: Vec<Card>,
        targets: Vec<Seat>,
    },
    /// Puts cards on the draw pile in this order, uppermost first.
    Arrange {
        cards: Vec<Card>,
    },
    NameSuit {
        suit: Suit,
    },
    ChooseGeneral {
        general: General,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaPassScope)]
pub enum PassScope {
    /// Do not ask again about this trick, except about a Negate.
    AllTargets,
}

/// No offer spells a missing field as null, so no move may.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl Move {
    pub fn listed_cards(&self) -> &[Card] {
        match self {
            Self::Use { cards, .. }
            | Self::Play { cards, .. }
            | Self::Invoke { cards, .. }
            | Self::Discard { cards }
            | Self::Give { cards, .. }
            | Self::Arrange { cards } => cards,
            Self::Pick { card } => std::slice::from_ref(card),
            _ => &[],
        }
    }

    pub fn cards(&self) -> Cards {
        self.listed_cards().iter().copied().collect()
    }

    pub fn targets(&self) -> Seats {
        match self {
            Self::Use { targets, .. }
            | Self::Invoke { targets, .. }
            | Self::Give { targets, .. } => targets.iter().copied().collect(),
            _ => Seats::EMPTY,
        }
    }

    pub fn skill(&self) -> Option<SkillRef> {
        match *self {
            Self::Use { skill, .. } | Self::Play { skill, .. } => skill,
            Self::Invoke { skill, .. } => Some(skill),
            _ => None,
        }
    }

    pub fn victim(&self) -> Option<Seat> {
        match *self {
            Self::Use { victim, .. } | Self::Invoke { victim, .. } => victim,
            _ => None,
        }
    }
}

impl engine::Move for Move {
    fn is_pass(&self) -> bool {
        matches!(self, Self::Pass { .. })
    }

    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        match (self, field) {
            (
                Self::Use { cards, .. }
                | Self::Play { cards, .. }
                | Self::Invoke { cards, .. }
                | Self::Discard { cards }
                | Self::Give { cards, .. }
                | Self::Arrange { cards },
                "cards",
            ) => Some(cards),
            (
                Self::Use { targets, .. }
                | Self::Invoke { targets, .. }
                | Self::Give { targets, .. },
                "targets",
            ) => Some(targets),
            (Self::Use { victim, .. }, "victim") => Some(victim),
            (Self::Pick { card }, "card") => Some(card),
            (Self::NameSuit { suit }, "suit") => Some(suit),
            (Self::ChooseGeneral { general }, "general") => Some(general),
            _ => None,
        }
    }
}

/// The picks that most offers here are made of.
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
        self.some("cards", from, count..=count)
    }

    fn any_cards(self, from: Cards) -> Self {
        self.some("cards", from, 1..=from.len())
    }

    fn targets(self, from: Seats, most: usize) -> Self {
        self.some("targets", from, 1..=most)
    }

    fn target(self, from: Seats) -> Self {
        self.targets(from, 1)
    }
}
