//! Using, playing and recasting a card. Every use comes through here, whoever or whatever asked for it.

use fupan_engine::{Seat, Seats};

use super::game::{Aim, Dealer, Resolution};
use super::moving::Zone;
use super::plans::Use;
use crate::sanguosha::terms::{Ability, Cards, Category, Kind, Occasion, Phase, Played, Timing};
use crate::sanguosha::wire::{Happening, Witnesses};

impl Dealer<'_, '_> {
    /// A use as the turn player's own action, which is when a Slash spends the allowance.
    pub fn use_as_action(&mut self, using: Use) {
        let is_a_slash = using.kind.base() == Kind::Slash;
        self.turn.slashes_used = self.turn.slashes_used.saturating_add(is_a_slash.into());
        self.use_card(using);
    }

    /// A card that is only an answer is left on the table, for whatever asked for it.
    pub fn use_card(&mut self, mut using: Use) {
        let Use { user, kind, cards, skill, victim, direction, .. } = using;
        let rules = self.book.card(kind);
        using.colour = self.colour_for(user, cards);
        // A card that was laid face down may turn out to have a colour that bars a target.
        using.targets = self.targets_of(&using) - self.barred_by_colour(kind, using.colour);
        let (card, targets) = (using.played(), using.targets);
        self.note(Happening::Used { seat: user, card, skill, targets, victim, direction });
        self.remember_slash(user, kind);
        let zone = match rules.resolution {
            Resolution::Delayed(_) => Zone::Judgement(targets.first().unwrap_or(user), kind),
            Resolution::Equip => {
                self.discard(user, self.player(user).worn(kind.category()));
                Zone::Equipment(user)
            }
            Resolution::Answer | Resolution::Frame(_) => Zone::Table,
        };
        self.move_cards(cards, zone, Witnesses::Everybody);
        if kind.category() == Category::Trick {
            self.fire(Timing::TrickUsed, Occasion::about(user).with(None, Some(card)));
            for target in self.in_action_order(targets) {
                self.fire(Timing::TrickAimed, Occasion::about(target).with(Some(user), Some(card)));
            }
        }
        if let Resolution::Frame(start) = rules.resolution {
            start(self, &using);
        }
    }

    fn targets_of(&self, using: &Use) -> Seats {
        let is_for_its_user = using.targets.is_empty() && !using.kind.category().is_equipment();
        match self.book.card(using.kind).aim {
            Aim::Others => self.others(using.user),
            Aim::Everybody => self.living,
            Aim::User(_) if is_for_its_user => Seats::of(using.user),
            Aim::Never | Aim::User(_) | Aim::Chosen(_) | Aim::Against(..) => using.targets,
        }
    }

    /// Puts a card on the table, with no effect of its own.
    pub fn play_card(&mut self, mut playing: Use) -> Played {
        playing.colour = self.colour_for(playing.user, playing.cards);
        let card = playing.played();
        self.note(Happening::Played { seat: playing.user, card, skill: playing.skill });
        self.remember_slash(playing.user, playing.kind);
        self.move_cards(playing.cards, Zone::Table, Witnesses::Everybody);
        card
    }

    /// The same, in answer to a demand.
    pub fn answer_with(&mut self, playing: Use) -> Played {
        let card = self.play_card(playing);
        self.fire(Timing::Answered, Occasion::about(playing.user).with(None, Some(card)));
        card
    }

    pub fn recast(&mut self, seat: Seat, kind: Kind, cards: Cards, skill: Option<Ability>) {
        self.note(Happening::Recast { seat, card: Played::new(kind, seat, cards), skill });
        self.move_cards(cards, Zone::DiscardPile, Witnesses::Everybody);
        self.later(move |game| game.draw(seat, 1));
    }

    pub fn remember_slash(&mut self, seat: Seat, kind: Kind) {
        self.turn.gave_a_slash |=
            (seat, kind.base(), self.turn.phase) == (self.turn.seat, Kind::Slash, Phase::Play);
    }
}
