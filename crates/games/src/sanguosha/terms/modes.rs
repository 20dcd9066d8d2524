//! What kind of game is played: its mode, its packs, and the sides.

use fupan_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::choices::choices;

choices! {
    /// `maneuvering` adds 52 cards, and each of the others eight generals.
    Pack as SanguoshaPack { Maneuvering, Wind, Fire, Forest, Mountain }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaMode)]
pub enum Mode {
    /// Two seats, with no generals or roles.
    Simple,
    /// Generals and secret roles.
    Identity,
    /// Seats 0 and 3 against 1 and 2. Team-mates see each other's hands.
    #[serde(rename = "2v2")]
    TwoVsTwo,
    /// Seats 0 to 2 against 3 to 5, led by seats 1 and 4.
    #[serde(rename = "3v3")]
    ThreeVsThree,
    /// Two seats, each with three generals in turn.
    #[serde(rename = "1v1")]
    OneVsOne,
}

const SEATS_OF_2V2: [Seats; 2] = [Seats::from_bits(0b1001), Seats::from_bits(0b0110)];
const SEATS_OF_3V3: [Seats; 2] = [Seats::from_bits(0b000_111), Seats::from_bits(0b111_000)];

impl Mode {
    pub fn key(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Identity => "identity",
            Self::TwoVsTwo => "2v2",
            Self::ThreeVsThree => "3v3",
            Self::OneVsOne => "1v1",
        }
    }

    /// `None` if it takes any number.
    pub fn seats(self) -> Option<usize> {
        match self {
            Self::Identity => None,
            Self::Simple | Self::OneVsOne => Some(2),
            Self::TwoVsTwo => Some(4),
            Self::ThreeVsThree => Some(6),
        }
    }

    /// Whether it came with the packs, and has them all by default.
    pub fn is_a_team_mode(self) -> bool {
        match self {
            Self::Simple | Self::Identity => false,
            Self::TwoVsTwo | Self::ThreeVsThree | Self::OneVsOne => true,
        }
    }

    /// Those of more than one seat.
    pub fn teams(self) -> &'static [Seats] {
        match self {
            Self::Simple | Self::Identity | Self::OneVsOne => &[],
            Self::TwoVsTwo => &SEATS_OF_2V2,
            Self::ThreeVsThree => &SEATS_OF_3V3,
        }
    }

    /// `seat`, with any team-mates.
    pub fn team_of(self, seat: Seat) -> Seats {
        self.teams().iter().copied().find(|team| team.contains(seat)).unwrap_or(Seats::of(seat))
    }

    /// Who sees the hand of `seat`.
    pub fn shares_hand_with(self, seat: Seat) -> Seats {
        if self == Self::TwoVsTwo { self.team_of(seat) } else { Seats::of(seat) }
    }

    pub fn leaders(self) -> Seats {
        if self == Self::ThreeVsThree { Seats::from_bits(0b010_010) } else { Seats::EMPTY }
    }

    /// The Leader of the team of `seat`, or in other modes than `3v3` the seat itself.
    pub fn leader_of(self, seat: Seat) -> Seat {
        (self.leaders() & self.team_of(seat)).first().unwrap_or(seat)
    }
}

choices! {
    Role as SanguoshaRole { Lord, Loyalist, Rebel, Renegade }
}

impl Role {
    /// How many have this role at a table of `seats`.
    pub fn count(self, seats: usize) -> usize {
        let by_seats_from_two = match self {
            Self::Lord => [1, 1, 1, 1, 1, 1, 1, 1, 1],
            Self::Loyalist => [0, 0, 1, 1, 1, 2, 2, 3, 3],
            Self::Rebel => [1, 1, 1, 2, 3, 3, 4, 4, 4],
            Self::Renegade => [0, 1, 1, 1, 1, 1, 1, 1, 2],
        };
        by_seats_from_two[seats - 2]
    }
}
