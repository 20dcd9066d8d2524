//! What players, cards and the question mean to a mind.

use fupan_engine::{Seat, Seats};

use super::advice::{Hint, Mind, TREASON};
use crate::sanguosha::state::Player;
use crate::sanguosha::terms::{Ability, Card, Cards, Face, Kind, Role};
use crate::sanguosha::wire::{Move, Question};

/// What a fresh card from the draw pile is worth.
pub const A_DRAW: f32 = 1.3;
/// A whole turn, gained or lost.
pub const A_TURN: f32 = 3.5;
/// A card taken unseen from a hand. People keep their better ones.
const BLIND_CARD: f32 = 1.4;
/// The share of a card's worth that spending it costs. The rest is in using it some day.
const SPENDING: f32 = 0.6;

/// A card is given up for another only if they are this surely a friend.
const TRUST: f32 = 0.4;

/// What it costs a player to lose one point of HP from `hp`.
pub fn hp_worth(hp: i8) -> f32 {
    match hp {
        ..=1 => 4.5,
        2 => 2.6,
        _ => 2.0,
    }
}

/// The merit of a move that is either plainly right or plainly wrong.
pub fn yes_if(is_wise: bool) -> f32 {
    if is_wise { 15.0 } else { -1.0 }
}

impl Mind<'_> {
    pub fn own(&self) -> &Player {
        self.game.player(self.me)
    }

    pub fn regard(&self, seat: Seat) -> f32 {
        self.regard[seat.index()]
    }

    pub fn enemies(&self) -> Seats {
        self.game.living.filter(|seat| self.regard(seat) < 0.0)
    }

    pub fn trusts(&self, seat: Seat) -> bool {
        self.regard(seat) >= TRUST
    }

    /// Whether a friend uses this on a friend, to lift a delayed trick.
    pub fn is_between_friends(&self, regard_for_the_user: f32, target: Seat) -> bool {
        self.regard(target) * regard_for_the_user > TRUST
    }

    /// My living team-mates, in a mode with teams.
    pub fn mates(&self) -> Seats {
        self.game.mode.team_of(self.me) & self.game.others(self.me)
    }

    /// The Lord, if this is a Loyalist.
    pub fn liege(&self) -> Seats {
        let sworn = self.own().role == Some(Role::Loyalist);
        if sworn { self.game.with_role(Role::Lord) } else { Seats::EMPTY }
    }

    pub fn over(&self, seats: Seats, gain: impl Fn(Seat) -> f32) -> f32 {
        seats.iter().map(gain).sum()
    }

    /// The greatest of the gains, or 0 if there are no seats.
    pub fn best(&self, seats: Seats, gain: impl Fn(Seat) -> f32) -> f32 {
        seats.iter().map(gain).reduce(f32::max).unwrap_or(0.0)
    }

    /// Whether a skill is asking this.
    pub fn is_asked(&self, wanted: &str) -> bool {
        matches!(self.question, Question::Skill { topic, .. } if topic == wanted)
    }

    /// The owner, the other party and the subject of a skill that asks. Any that it lacks is me.
    pub fn parties(&self) -> [Seat; 3] {
        match self.question {
            Question::Skill { owner, other, subject, .. } => {
                [owner, other.unwrap_or(self.me), subject]
            }
            _ => [self.me; 3],
        }
    }

    /// Those whom a move names, or else the other party.
    pub fn aimed_at(&self, chosen: &Move) -> Seats {
        let named = chosen.targets() | Seats::from_iter(chosen.victim());
        match self.question {
            Question::Skill { other, .. } if named.is_empty() => Seats::from_iter(other),
            _ => named,
        }
    }

    /// What one point of healing for `seat` is worth to me.
    pub fn healing(&self, seat: Seat) -> f32 {
        let player = self.game.player(seat);
        if player.is_wounded() { self.regard(seat) * hp_worth(player.hp + 1) } else { 0.0 }
    }

    /// What it is worth to me that `to` gains a card.
    pub fn gift(&self, to: Seat) -> f32 {
        self.regard(to).min(1.0) - 0.02 * self.game.hand(to).len() as f32
    }

    /// The cards of a hand that I have seen.
    pub fn seen_in(&self, seat: Seat) -> Cards {
        self.game.hand(seat) & self.seen
    }

    /// How many of a kind `seat` holds: for sure, and how many more cards might be one.
    pub fn holding(&self, seat: Seat, kind: Kind) -> (usize, usize) {
        let hand = self.game.hand(seat);
        ((hand & self.seen & kind.family_cards()).len(), (hand - self.seen).len())
    }

    /// The chance that `seat` holds more than `count` of a kind.
    pub fn chance_of_more(&self, seat: Seat, kind: Kind, count: usize) -> f32 {
        let (sure, unseen) = self.holding(seat, kind);
        let Some(count) = count.checked_sub(sure) else { return 1.0 };
        // Players keep their Dodges.
        let kept = if kind == Kind::Dodge { 1.8 } else { 1.0 };
        let copies = (kind.family_cards() & self.game.deck).len() as f32;
        let share = (kept * copies / self.game.deck.len() as f32).min(0.9);
        let (mut exactly, mut more) = ((1.0 - share).powi(unseen as i32), 1.0);
        for held in 0..=count.min(unseen) {
            more -= exactly;
            exactly *= share / (1.0 - share) * (unseen - held) as f32 / (held + 1) as f32;
        }
        more.max(0.0)
    }

    /// What a card is worth to me if I also keep `rest`.
    pub fn worth_of(&self, card: Card, rest: Cards) -> f32 {
        let (kind, player) = (card.kind(), self.own());
        let usual = self.book.of(kind).worth;
        if player.equipment.contains(card) {
            (usual + 0.3 - self.parting(self.me, card)).max(0.1)
        } else if player.pile.contains(card) {
            1.0
        } else if kind.category().is_equipment() {
            (usual - self.book.worth_of(player.worn(kind.category()))).max(0.5)
        } else if matches!(kind.base(), Kind::Slash | Kind::Dodge) {
            let twins = (rest.without(card) & player.hand & kind.base().family_cards()).len();
            usual - 0.3 * twins.min(2) as f32
        } else if player.hp <= 1 && self.game.book.rescue_their_user.contains(kind) {
            self.book.of(Kind::Peach).worth - 0.1
        } else {
            usual
        }
    }

    /// What `owner` gains when an equipped card leaves them.
    pub fn parting(&self, owner: Seat, card: Card) -> f32 {
        let gain = |hint| if let Hint::Parting(gain) = hint { gain(self.game, owner) } else { 0.0 };
        self.book.hints(card.kind()).chain(self.skill_hints(owner)).map(gain).sum()
    }

    /// The `count` cards of `from` that I would miss least.
    pub fn cheapest(&self, from: Cards, count: usize) -> Cards {
        let mut chosen = Cards::EMPTY;
        for _ in 0..count {
            let worth = |card| (self.worth_of(card, self.own().hand - chosen), card);
            let next =
                (from - chosen).iter().map(worth).min_by(|one, other| one.0.total_cmp(&other.0));
            chosen = chosen | Cards::from_iter(next.map(|(_, card)| card));
        }
        chosen
    }

    /// What spending these cards costs. One that I would have to discard anyway is nearly free.
    pub fn price(&self, cards: Cards) -> f32 {
        let surplus = self.game.turn.seat == self.me && self.game.cards_over_the_limit() > 0;
        let worth: f32 = cards.iter().map(|card| self.worth_of(card, self.own().hand)).sum();
        SPENDING * if surplus && !cards.is_empty() { (worth - 0.7).max(0.0) } else { worth }
    }

    /// What those of a move's cards cost that are mine.
    pub fn cost(&self, chosen: &Move) -> f32 {
        self.price(chosen.cards() & (self.own().cards() | self.own().pile))
    }

    /// What exchanging a move's cards for as many new ones gains. It comes late in a turn.
    pub fn redraw(&self, chosen: &Move) -> f32 {
        0.1 * (A_DRAW * chosen.cards().len() as f32 - self.cost(chosen) / SPENDING)
    }

    /// The merit of a move that gains this much. Those that are worth making rank by `order`, since
    /// it is best to draw, arm, strip, and then strike.
    pub fn net(&self, gain: f32, order: f32, chosen: &Move) -> f32 {
        let net = gain - self.cost(chosen);
        if net > 0.0 { net + order } else { net.max(TREASON) }
    }

    /// For a skill that costs each of its targets about this many cards. If the target is me, it is
    /// the merit of discarding to escape it.
    pub fn harm(&self, chosen: &Move, cards: f32) -> f32 {
        if let Move::Discard { .. } = chosen {
            let [owner, ..] = self.parties();
            let enmity = if owner == self.me { 1.0 } else { self.regard(owner).min(0.0).abs() };
            return enmity * cards * chosen.cards().len() as f32 * 0.7 - self.cost(chosen);
        }
        self.over(self.aimed_at(chosen), |it| -self.regard(it) * cards) - self.cost(chosen)
    }

    /// What it is worth to me that `owner` loses this card, or an unseen one from the hand.
    pub fn loss(&self, owner: Seat, card: Option<Card>) -> f32 {
        let player = self.game.player(owner);
        let delayed = player.judgement.iter().find(|it| Some(it.0) == card).map(|it| it.1);
        -self.regard(owner)
            * match (delayed, card) {
                (Some(kind), _) => -self.book.burden_of(kind),
                (None, Some(card)) if player.equipment.contains(card) => {
                    self.book.of(card.kind()).worth - self.parting(owner, card)
                }
                (None, Some(card)) => self.book.of(card.kind()).worth,
                (None, None) => BLIND_CARD + if player.hand.len() == 1 { 0.3 } else { 0.0 },
            }
    }

    /// The most that taking one card from any zone of `owner` is worth.
    pub fn plunder(&self, owner: Seat) -> f32 {
        let player = self.game.player(owner);
        let face_up = (player.all_zones() - player.hand).iter().map(Some);
        let cards = face_up.chain((!player.hand.is_empty()).then_some(None));
        let most = cards.map(|card| self.loss(owner, card)).fold(TREASON, f32::max);
        let is_burdened = player.judgement.iter().any(|it| self.book.burden_of(it.1) > 1.0);
        if self.liege().contains(owner) && !is_burdened { 2.0 * TREASON } else { most }
    }

    pub fn pick(&self, card: Option<Card>) -> f32 {
        let Question::Pick { from, keep, may_look, .. } = self.question else { return 0.0 };
        let kept = card.map_or(BLIND_CARD, |card| self.worth_of(card, self.own().hand));
        let look = if may_look && card.is_none() { 0.5 } else { 0.0 };
        from.map_or(0.0, |owner| self.loss(owner, card))
            + look
            + if keep { 0.6 * kept } else { 0.0 }
    }

    pub fn equip(&self, kind: Kind) -> f32 {
        let in_use = |kind: Kind| {
            let now = |hint| if let Hint::InUse(worth) = hint { Some(worth(self)) } else { None };
            self.book.hints(kind).find_map(now).unwrap_or(self.book.of(kind).worth)
        };
        let worn = self.own().worn(kind.category()).first();
        let given_up = |card: Card| in_use(card.kind()) + 0.15 - self.parting(self.me, card);
        let gain = in_use(kind) - worn.map_or(0.0, given_up);
        if gain > 0.0 { gain + 11.0 } else { gain }
    }

    /// What it is worth to a player that their judgement for `about` ends on this card.
    pub fn verdict(&self, about: Ability, card: Face) -> f32 {
        let verdict = |hint| if let Hint::Verdict(worth) = hint { worth(card) } else { 0.0 };
        self.book.hints(about).map(verdict).sum()
    }

    /// What replacing the judgement's card with the move's gains, before its cost.
    pub fn rejudging(&self, chosen: &Move) -> f32 {
        let Question::Skill { judgement: Some(judging), .. } = self.question else { return 0.0 };
        let Some(card) = chosen.cards().first() else { return 0.0 };
        let instead = Face { suit: self.game.suit_for(judging.seat, card), ..card.face() };
        let gain =
            self.verdict(judging.about, instead) - self.verdict(judging.about, judging.result());
        self.regard(judging.seat) * gain
    }
}
