use fupan_engine::{self as engine, Offer, Seat, Seats, Slot};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::sanguosha::terms::{Ability, Alternative, Card, Cards, Direction, General, Kind, Suit};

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
        skill: Option<Ability>,
        cards: Vec<Card>,
        /// Empty for a card whose targets are not chosen.
        targets: Vec<Seat>,
        /// Whom Borrowed Sword's target must Slash.
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        victim: Option<Seat>,
        /// In `3v3`, for a trick on everybody.
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        direction: Option<Direction>,
    },
    /// Answers a demand with `cards`, as the card `as`.
    Play {
        #[serde(rename = "as")]
        kind: Kind,
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        skill: Option<Ability>,
        cards: Vec<Card>,
    },
    /// Uses a skill, or the ability of a piece of equipment.
    Invoke {
        skill: Ability,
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
    /// Exchanges `cards`, as the card `as`, for a new one from the draw pile.
    Recast {
        #[serde(rename = "as")]
        kind: Kind,
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        skill: Option<Ability>,
        cards: Vec<Card>,
    },
    /// Shows a hand card, to Fire Attack or in a contest.
    Show {
        cards: Vec<Card>,
    },
    /// Doubts that a face-down card is what it was said to be.
    Challenge {},
    /// Chooses between the effects of a skill.
    Choose {
        option: Alternative,
    },
    NamePlayers {
        targets: Vec<Seat>,
    },
    /// Moves a card in an equipment or judgement zone to the same zone of the target.
    Place {
        cards: Vec<Card>,
        targets: Vec<Seat>,
    },
    /// Shows one of your forms, and takes one of its skills.
    Borrow {
        general: General,
        skill: Ability,
    },
    /// In `3v3`: a general for each seat of your team, lowest seat first.
    Assign {
        generals: Vec<General>,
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

/// A pattern for the moves that have a list of cards, which it binds.
macro_rules! with_cards {
    ($cards:ident) => {
        Move::Use { cards: $cards, .. }
            | Move::Play { cards: $cards, .. }
            | Move::Invoke { cards: $cards, .. }
            | Move::Discard { cards: $cards }
            | Move::Give { cards: $cards, .. }
            | Move::Arrange { cards: $cards }
            | Move::Recast { cards: $cards, .. }
            | Move::Show { cards: $cards }
            | Move::Place { cards: $cards, .. }
    };
}

/// The same, for a list of targets.
macro_rules! with_targets {
    ($targets:ident) => {
        Move::Use { targets: $targets, .. }
            | Move::Invoke { targets: $targets, .. }
            | Move::Give { targets: $targets, .. }
            | Move::NamePlayers { targets: $targets }
            | Move::Place { targets: $targets, .. }
    };
}

impl Move {
    pub fn listed_cards(&self) -> &[Card] {
        match self {
            with_cards!(cards) => cards,
            Self::Pick { card } => std::slice::from_ref(card),
            _ => &[],
        }
    }

    pub fn cards(&self) -> Cards {
        self.listed_cards().iter().copied().collect()
    }

    /// The same move, made with other cards.
    pub fn made_with(mut self, others: Cards) -> Self {
        if let with_cards!(cards) = &mut self {
            *cards = others.to_vec();
        }
        self
    }

    pub fn targets(&self) -> Seats {
        match self {
            with_targets!(targets) => targets.iter().copied().collect(),
            _ => Seats::EMPTY,
        }
    }

    /// The card that it uses or plays, if it does.
    pub fn kind(&self) -> Option<Kind> {
        if let Self::Use { kind, .. } | Self::Play { kind, .. } = *self { Some(kind) } else { None }
    }

    pub fn skill(&self) -> Option<Ability> {
        match *self {
            Self::Use { skill, .. } | Self::Play { skill, .. } | Self::Recast { skill, .. } => {
                skill
            }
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

    pub fn direction(&self) -> Option<Direction> {
        if let Self::Use { direction, .. } = *self { direction } else { None }
    }

    pub fn option(&self) -> Option<Alternative> {
        if let Self::Choose { option } = *self { Some(option) } else { None }
    }
}

impl engine::Move for Move {
    fn is_pass(&self) -> bool {
        matches!(self, Self::Pass { .. })
    }

    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        match (self, field) {
            (with_cards!(cards), "cards") => Some(cards),
            (with_targets!(targets), "targets") => Some(targets),
            (Self::Use { victim, .. }, "victim") => Some(victim),
            (Self::Use { direction, .. }, "direction") => Some(direction),
            (Self::Pick { card }, "card") => Some(card),
            (Self::NameSuit { suit }, "suit") => Some(suit),
            (Self::ChooseGeneral { general }, "general") => Some(general),
            (Self::Assign { generals }, "generals") => Some(generals),
            _ => None,
        }
    }
}
