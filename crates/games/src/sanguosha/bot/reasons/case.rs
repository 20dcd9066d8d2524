//! A move beside a better one, and what every kind of reason needs to know of them.

use fupan_engine::{Reason, Seat};
use serde_json::{Value, json};

use crate::sanguosha::mind::{Deed, Mind};
use crate::sanguosha::terms::{Cards, Faces, Kind, Mode, Role};
use crate::sanguosha::wire::{Move, Question};

/// With more regard than this a player is more likely a friend, and with less than minus this an enemy.
pub const LEANING: f32 = 0.15;

pub struct Case<'a> {
    pub mind: Mind<'a>,
    pub played: &'a Move,
    pub best: &'a Move,
}

/// The kind of card that a move uses.
pub fn kind_of(chosen: &Move) -> Option<Kind> {
    if let Move::Use { kind, .. } = *chosen { Some(kind) } else { None }
}

pub fn uses_a_slash(chosen: &Move) -> bool {
    kind_of(chosen).map(Kind::base) == Some(Kind::Slash)
}

impl Case<'_> {
    /// With the facts that any sentence may use, and those about `other`, if there is one.
    pub fn reason(
        &self,
        theme: &'static str,
        wording: &'static str,
        other: Option<Seat>,
    ) -> Reason {
        self.reason_with(theme, wording, other, json!({}))
    }

    pub fn reason_with(
        &self,
        theme: &'static str,
        wording: &'static str,
        other: Option<Seat>,
        mut facts: Value,
    ) -> Reason {
        let game = self.mind.game;
        facts["hp"] = game.player(self.mind.me).hp.into();
        facts["used"] = json!(kind_of(self.played));
        facts["better"] = json!(kind_of(self.best));
        facts["spent"] = json!(Faces(self.spent(self.played)));
        if let Some(other) = other {
            let cards = game.hand(other).len();
            facts["other"] = json!(other);
            facts["other_hp"] = game.player(other).hp.into();
            facts["cards"] = cards.into();
            facts["holding"] = ["none", "one", "more"][cards.min(2)].into();
        }
        Reason::new(theme, facts).worded(wording)
    }

    pub fn deed(&self, chosen: &Move) -> Deed {
        let game = self.mind.game;
        let mut deed = Deed::of(game, self.mind.book, &self.mind.question, chosen);
        match kind_of(chosen) {
            // Unless it could be meant to lift a delayed trick, or to take what it pays to lose.
            Some(Kind::Dismantle | Kind::Snatch) => {
                let could_gain = |seat: Seat| {
                    let player = game.player(seat);
                    let pays = |card| self.mind.parting(seat, card) > 0.0;
                    !player.judgement.is_empty() || player.equipment.iter().any(pays)
                };
                deed.harmed = chosen.targets().filter(|it| !could_gain(it));
            }
            Some(Kind::BarbarianInvasion | Kind::ArrowBarrage) => deed.harmed = self.mind.liege(),
            Some(Kind::PeachGarden) if game.living.len() == 2 => {
                deed.helped = game.living_where(|player| player.is_wounded());
            }
            _ => {}
        }
        deed
    }

    pub fn is_the_lord(&self, seat: Seat) -> bool {
        self.mind.game.player(seat).role == Some(Role::Lord)
    }

    pub fn are_sides_known(&self) -> bool {
        self.mind.game.mode != Mode::Identity || self.mind.game.living.len() == 2
    }

    /// The player's own cards that a move gives up.
    pub fn spent(&self, chosen: &Move) -> Cards {
        let own = self.mind.own();
        match (self.mind.question, chosen) {
            (Question::Skill { .. }, Move::Show { .. }) | (_, Move::Place { .. }) => Cards::EMPTY,
            _ => chosen.cards() & (own.cards() | own.pile),
        }
    }

    /// Whether the move lays a card face down as one that it is not.
    pub fn is_a_lie(&self, chosen: &Move) -> bool {
        let Some(named) = chosen.kind() else { return false };
        let mut is_a_claim = false;
        self.mind.game.for_each_means(self.mind.me, named.family(), |means| {
            is_a_claim |= means.is_a_claim && means.skill == chosen.skill();
        });
        is_a_claim && (chosen.cards() & named.cards()).is_empty()
    }
}
