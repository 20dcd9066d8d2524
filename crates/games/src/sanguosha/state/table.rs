//! The players, the shared zones and whose turn it is.

use fupan_engine::{MOST_SEATS, Outcome, Seat, Seats};

use super::player::Player;
use super::turn::Turn;
use crate::sanguosha::terms::{
    Ability, Card, Cards, Face, Generals, Kind, Kingdom, Mode, Played, Role,
};
use crate::sanguosha::wire::Move;

#[derive(Clone)]
pub struct State {
    pub mode: Mode,
    /// Whether the options use anything that came with the packs. A game that does not must go on
    /// giving the happenings and fingerprints that it always did.
    pub is_extended: bool,
    pub players: Vec<Player>,
    pub living: Seats,
    /// Every card in this game.
    pub deck: Cards,
    /// The top card is last.
    pub draw_pile: Vec<Card>,
    pub discard_pile: Cards,
    /// Cards that are still resolving.
    pub table: Cards,
    /// The card of `claim`, until it is turned up.
    pub face_down: Cards,
    pub claim: Option<Claim>,
    /// Every general of this game's packs.
    pub pool: Generals,
    /// Those that lie face up, to be drafted.
    pub draft: Generals,
    /// Those that everybody has seen: in a seat, in a draft, or shown as a form.
    pub seen_generals: Generals,
    /// The hidden cards whose place everybody knows. See [`Player::tracked`].
    pub tracked_by_all: Cards,
    pub leanings: Leanings,
    /// Who has been seen to pass in a Play phase of their own. As with `leanings`, no rule depends on it.
    pub have_played: Seats,
    pub turn: Turn,
    /// False before the first turn, and while the next player is being named.
    pub is_in_turn: bool,
    pub turns_begun: u32,
    /// Play goes on from here, whatever extra turn comes between.
    pub last_ordinary_turn: Seat,
    pub extra_turn_owed: Option<Seat>,
    /// In `3v3`: who has had a turn in this round.
    pub acted: Seats,
    /// Who draws a card as soon as nobody is looking at the top of the draw pile.
    pub owed_a_card: Seats,
    pub returned: Returned,
    pub awaited: Seats,
    pub round: u32,
    pub outcome: Option<Outcome>,
}

/// A move whose card lies face down, and may be challenged.
#[derive(Clone)]
pub struct Claim {
    pub seat: Seat,
    pub skill: Ability,
    /// With no card in it, since that is a secret.
    pub chosen: Move,
}

/// For each seat, how far its acts have favoured the Lord's side. Negative is against it.
#[derive(Clone, Copy, Default)]
pub struct Leanings(pub [i8; MOST_SEATS]);

/// What a frame leaves, as it ends, for the frame beneath it.
#[derive(Clone)]
pub struct Returned {
    /// From a Negate window.
    pub negated: bool,
    /// From the same: who has passed for all the trick's remaining targets.
    pub waived: Seats,
    /// From a demand, if it was met.
    pub given: Option<Played>,
    /// From a judgement, with the suit that it counted as.
    pub judged: Face,
    /// From a contest that was held: whether the challenger won.
    pub won: Option<bool>,
    pub contest_cards: Cards,
}

impl Default for Returned {
    fn default() -> Self {
        let judged = Card::default().face();
        Self {
            negated: false,
            waived: Seats::EMPTY,
            given: None,
            judged,
            won: None,
            contest_cards: Cards::EMPTY,
        }
    }
}

impl State {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub fn hand(&self, seat: Seat) -> Cards {
        self.player(seat).hand
    }

    /// Hand and equipment.
    pub fn cards(&self, seat: Seat) -> Cards {
        self.player(seat).cards()
    }

    pub fn has_hand(&self, seat: Seat) -> bool {
        !self.hand(seat).is_empty()
    }

    pub fn has_cards(&self, seat: Seat) -> bool {
        !self.cards(seat).is_empty()
    }

    pub fn has_in_deck(&self, kind: Kind) -> bool {
        !(self.deck & kind.cards()).is_empty()
    }

    pub fn seats(&self) -> Seats {
        Seats::first_n(self.players.len())
    }

    pub fn is_alive(&self, seat: Seat) -> bool {
        self.living.contains(seat)
    }

    /// The seats that still have a part in the game. In `1v1` a death leaves the seat in it.
    pub fn in_play(&self) -> Seats {
        if self.mode == Mode::OneVsOne && self.outcome.is_none() {
            self.seats()
        } else {
            self.living
        }
    }

    pub fn others(&self, seat: Seat) -> Seats {
        self.living.without(seat)
    }

    pub fn living_where(&self, test: impl Fn(&Player) -> bool) -> Seats {
        self.living.filter(|seat| test(self.player(seat)))
    }

    pub fn with_a_hand(&self) -> Seats {
        self.living_where(|player| !player.hand.is_empty())
    }

    /// Living or dead.
    pub fn with_role(&self, role: Role) -> Seats {
        self.seats().filter(|seat| self.player(seat).role == Some(role))
    }

    /// The other living players of a kingdom.
    pub fn countrymen(&self, seat: Seat, kingdom: Kingdom) -> Seats {
        self.living_where(|player| player.kingdom == Some(kingdom)).without(seat)
    }

    /// Whether some living player has less HP than `seat`.
    pub fn has_a_weaker(&self, seat: Seat) -> bool {
        !self.living_where(|player| player.hp < self.player(seat).hp).is_empty()
    }

    /// `seats`, living or dead, in turn order from `first`.
    pub fn round_from(first: Seat, seats: Seats) -> impl Iterator<Item = Seat> + use<> {
        let before = Seats::first_n(first.index());
        (seats - before).iter().chain(seats & before)
    }

    /// The living among `seats`, in turn order from `first`.
    pub fn in_order_from(&self, first: Seat, seats: Seats) -> impl Iterator<Item = Seat> + use<> {
        Self::round_from(first, seats & self.living)
    }

    pub fn in_action_order(&self, seats: Seats) -> impl Iterator<Item = Seat> + use<> {
        self.in_order_from(self.turn.seat, seats)
    }

    /// A key that sorts seats into action order.
    pub fn place_in_action_order(&self, seat: Seat) -> (bool, Seat) {
        (seat < self.turn.seat, seat)
    }

    /// The top `count` cards of the draw pile, top first, or all if there are fewer.
    pub fn top_cards(&self, count: usize) -> impl Iterator<Item = Card> {
        self.draw_pile.iter().rev().take(count).copied()
    }

    /// The generals of the pool that nobody has, or has had, in any way.
    pub fn unused_generals(&self) -> Generals {
        let held =
            |all, it: &Player| all | it.reserve | it.forms.held | Generals::from_iter(it.general);
        self.pool - self.players.iter().fold(self.seen_generals, held)
    }
}
