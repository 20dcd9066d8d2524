//! Using a card. Every use comes through here, whoever or whatever asked for it.

use fupan_engine::{Seat, Seats};

use super::cards::{CardFilters, Cards, Category, Kind, Played};
use super::dealer::{Dealer, Witnesses, Zone};
use super::frames::{Slash, Trick};
use super::skill::{Occasion, SkillRef, Timing};
use super::state::Phase;
use super::wire::{Happening, Move};

#[derive(Clone, Copy)]
pub struct Use {
    pub user: Seat,
    pub kind: Kind,
    pub cards: Cards,
    /// The skill that converted the cards.
    pub skill: Option<SkillRef>,
    /// Empty if the card chooses its own.
    pub targets: Seats,
    /// Whom Borrowed Sword's target must Slash.
    pub victim: Option<Seat>,
    pub negatable: bool,
}

impl Use {
    pub fn new(user: Seat, kind: Kind, cards: Cards, targets: Seats) -> Self {
        Self {
            user,
            kind,
            cards,
            skill: None,
            targets,
            victim: None,
            negatable: kind.category() == Category::Trick,
        }
    }

    /// The card that a move uses or plays, if it does.
    pub fn chosen(user: Seat, chosen: &Move) -> Option<Self> {
        let (Move::Use { kind, skill, .. } | Move::Play { kind, skill, .. }) = *chosen else {
            return None;
        };
        Some(Self {
            skill,
            victim: chosen.victim(),
            ..Self::new(user, kind, chosen.cards(), chosen.targets())
        })
    }

    pub fn played(&self) -> Played {
        Played::new(self.kind, self.user, self.cards)
    }
}

impl Dealer<'_, '_> {
    /// A use as the turn player's own action, which is when a Slash spends the allowance.
    pub fn use_as_action(&mut self, using: Use) {
        self.turn.slashes_used =
            self.turn.slashes_used.saturating_add((using.kind == Kind::Slash).into());
        self.use_card(using);
    }

    /// A Negate is left on the table, for its window to resolve.
    pub fn use_card(&mut self, mut using: Use) {
        let Use { user, kind, cards, skill, victim, .. } = using;
        using.targets = match kind {
            Kind::BarbarianInvasion | Kind::ArrowBarrage => self.others(user),
            Kind::PeachGarden | Kind::Harvest => self.living,
            Kind::Negate => Seats::EMPTY,
            _ if using.targets.is_empty() && !kind.category().is_equipment() => Seats::of(user),
            _ => using.targets,
        };
        self.note(Happening::Used {
            seat: user,
            card: using.played(),
            skill,
            targets: using.targets,
            victim,
        });
        self.remember_slash(user, kind);
        let zone = match (kind.category(), using.targets.first()) {
            (Category::DelayedTrick, Some(holder)) => Zone::Judgement(holder, kind),
            (slot, _) if slot.is_equipment() => {
                self.discard(user, self.player(user).equipment.in_category(slot));
                Zone::Equipment(user)
            }
            _ => Zone::Table,
        };
        self.move_cards(cards, zone, Witnesses::Everybody);
        if kind.category() == Category::Trick {
            self.fire(
                Timing::TrickUsed,
                user,
                Occasion { other: None, card: Some(using.played()) },
            );
        }
        match (kind, zone) {
            (Kind::Slash, _) => self.then(Slash::new(&using, self)),
            (Kind::Negate, _) => {}
            (_, Zone::Table) => self.then(Trick::new(using)),
            _ => {}
        }
    }

    /// Puts a card on the table to answer a demand. It has no effect of its own.
    pub fn play_card(&mut self, playing: Use) {
        self.note(Happening::Played {
            seat: playing.user,
            card: playing.played(),
            skill: playing.skill,
        });
        self.remember_slash(playing.user, playing.kind);
        self.move_cards(playing.cards, Zone::Table, Witnesses::Everybody);
    }

    pub fn remember_slash(&mut self, seat: Seat, kind: Kind) {
        self.turn.gave_a_slash |=
            (seat, kind, self.turn.phase) == (self.turn.seat, Kind::Slash, Phase::Play);
    }
}
