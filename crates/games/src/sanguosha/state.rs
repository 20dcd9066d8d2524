//! The whole state of a game, and plain questions about it.

use fupan_engine::{Outcome, Seat, Seats, Set};
use smallvec::SmallVec;

use super::cards::{Card, Cards, Kind, Played, choices};
use super::conduct::Leanings;
use super::frames::Frame;
use super::general::{Gender, General, Generals, Kingdom};
use super::options::Mode;
use super::roles::Role;
use super::skill::SkillRef;

choices! {
    Phase as SanguoshaPhase { Start, Judgement, Draw, Play, Discard, End }
}

#[derive(Clone)]
pub struct Sanguosha {
    pub(super) mode: Mode,
    pub(super) players: Vec<Player>,
    pub(super) living: Seats,
    /// Every card in this game.
    pub(super) deck: Cards,
    /// The top card is last.
    pub(super) draw_pile: Vec<Card>,
    pub(super) discard_pile: Cards,
    /// Cards that are still resolving.
    pub(super) table: Cards,
    /// The hidden cards whose place everybody knows. See [`Player::tracked`].
    pub(super) tracked_by_all: Cards,
    pub(super) leanings: Leanings,
    /// Who has been seen to pass in a Play phase of their own. As with `leanings`, no rule depends on it.
    pub(super) have_played: Seats,
    pub(super) turn: Turn,
    /// What is being resolved. The last frame is the one that acts next.
    pub(super) stack: Vec<Frame>,
    pub(super) returned: Returned,
    pub(super) awaited: Seats,
    pub(super) round: u32,
    pub(super) outcome: Option<Outcome>,
}

#[derive(Clone, Default)]
pub struct Player {
    pub role: Option<Role>,
    pub general: Option<General>,
    /// Offered at the start. Once the player has chosen, only the choice, until all reveal.
    pub candidates: Generals,
    pub hp: i8,
    /// 0 until the generals are revealed.
    pub max_hp: i8,
    pub hand: Cards,
    pub equipment: Cards,
    /// Each card and what it counts as, oldest first.
    pub judgement: SmallVec<[(Card, Kind); 2]>,
    /// The cards whose place this player knows, having followed them into a hand or the pile.
    pub tracked: Cards,
}

impl Player {
    /// Hand and equipment.
    pub fn cards(&self) -> Cards {
        self.hand | self.equipment
    }

    pub fn judgement_cards(&self) -> Cards {
        self.judgement.iter().map(|&(card, _)| card).collect()
    }

    pub fn awaits(&self, delayed_trick: Kind) -> bool {
        self.judgement.iter().any(|&(_, kind)| kind == delayed_trick)
    }

    pub fn is_wounded(&self) -> bool {
        self.hp < self.max_hp
    }

    pub fn gender(&self) -> Option<Gender> {
        self.general.map(|general| general.profile().gender)
    }
}

/// All that is forgotten when the turn passes.
#[derive(Clone)]
pub struct Turn {
    pub seat: Seat,
    pub phase: Phase,
    pub skipped: Set<Phase>,
    pub cards_to_draw: u8,
    /// Slashes that have counted against the Play phase's allowance.
    pub slashes_used: u8,
    /// Whether the turn player has used or played any Slash in the Play phase.
    pub gave_a_slash: bool,
    /// A tally for the turn player's skills, such as "once per phase".
    marks: SmallVec<[SkillRef; 4]>,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            phase: Phase::Start,
            skipped: Set::EMPTY,
            cards_to_draw: 2,
            slashes_used: 0,
            gave_a_slash: false,
            marks: SmallVec::new(),
        }
    }

    pub fn mark(&mut self, skill: SkillRef) {
        self.marks.push(skill);
    }

    pub fn marks(&self, skill: SkillRef) -> usize {
        self.marks.iter().filter(|&&marked| marked == skill).count()
    }
}

/// What a frame leaves, as it ends, for the frame beneath it.
#[derive(Clone, Default)]
pub struct Returned {
    /// From a Negate window.
    pub negated: bool,
    /// From a demand, if it was met.
    pub given: Option<Played>,
    /// From a judgement.
    pub judged: Card,
}

impl Sanguosha {
    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(super) fn hand(&self, seat: Seat) -> Cards {
        self.player(seat).hand
    }

    pub(super) fn seats(&self) -> Seats {
        Seats::first_n(self.players.len())
    }

    pub(super) fn is_alive(&self, seat: Seat) -> bool {
        self.living.contains(seat)
    }

    pub(super) fn others(&self, seat: Seat) -> Seats {
        self.living.without(seat)
    }

    pub(super) fn living_where(&self, test: impl Fn(&Player) -> bool) -> Seats {
        self.living.filter(|seat| test(self.player(seat)))
    }

    /// The other living players of a kingdom.
    pub(super) fn countrymen(&self, seat: Seat, kingdom: Kingdom) -> Seats {
        let is_of_it =
            |player: &Player| player.general.is_some_and(|it| it.profile().kingdom == kingdom);
        self.living_where(is_of_it).without(seat)
    }

    /// The living among `seats`, in turn order from `first`.
    pub(super) fn in_order_from(
        &self,
        first: Seat,
        seats: Seats,
    ) -> impl Iterator<Item = Seat> + use<> {
        let (seats, before) = (seats & self.living, Seats::first_n(first.index()));
        (seats - before).iter().chain(seats & before)
    }

    pub(super) fn in_action_order(&self, seats: Seats) -> impl Iterator<Item = Seat> + use<> {
        self.in_order_from(self.turn.seat, seats)
    }

    /// How many hand cards the turn player would have to discard.
    pub(super) fn cards_over_the_limit(&self) -> usize {
        let player = self.player(self.turn.seat);
        player.hand.len().saturating_sub(player.hp as usize)
    }

    /// The top `count` cards of the draw pile, top first, or all if there are fewer.
    pub(super) fn top_cards(&self, count: usize) -> impl Iterator<Item = Card> {
        self.draw_pile.iter().rev().take(count).copied()
    }
}
