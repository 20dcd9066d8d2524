//! Who knows what. All masking is here.

use fupan_engine::{Seat, Viewer};

use super::Sanguosha;
use super::cards::{Cards, Faces, Played};
use super::dealer::Witnesses;
use super::frames::Frame;
use super::options::Mode;
use super::roles::Role;
use super::skill::Query;
use super::wire::{Aim, Fact, Happening, Judging, KnownInPile, RoleCount, SeatView, View};

impl Sanguosha {
    /// The hidden cards whose place `viewer` knows. `all` knows what the players know between them,
    /// which is not the order of the draw pile.
    pub(super) fn known_to(&self, viewer: Viewer) -> Cards {
        let seats = self.seats().filter(|seat| viewer.sees(seat));
        seats.iter().fold(self.tracked_by_all, |known, seat| {
            known | self.hand(seat) | self.player(seat).tracked
        })
    }

    pub(super) fn judging(&self) -> Option<Judging> {
        self.stack
            .iter()
            .rev()
            .find_map(|frame| if let Frame::Judgement(it) = frame { it.shown() } else { None })
    }
}

pub fn view(game: &Sanguosha, viewer: Viewer, unveiled: bool) -> View {
    let known = game.known_to(viewer);
    let dealt =
        Role::ALL.iter().map(|&role| RoleCount { role, count: role.count(game.players.len()) });
    let aim = |frame: &Frame| match frame {
        Frame::Slash(slash) => Some(Aim { card: slash.card, targets: slash.targets().to_vec() }),
        Frame::Trick(trick) => {
            Some(Aim { card: trick.using.played(), targets: trick.targets().to_vec() })
        }
        _ => None,
    };
    let pile = game.top_cards(usize::MAX).enumerate().filter(|&(_, card)| known.contains(card));
    View {
        seats: game
            .seats()
            .iter()
            .map(|seat| seat_view(game, seat, viewer, known, unveiled))
            .collect(),
        roles: dealt.filter(|it| it.count > 0 && game.mode == Mode::Identity).collect(),
        turn: game.turn.seat,
        phase: matches!(game.stack.first(), Some(Frame::Turns(_))).then_some(game.turn.phase),
        slashes_used: game.turn.slashes_used,
        resolving: game.stack.iter().filter_map(aim).collect(),
        judgement: game.judging(),
        table: Faces(game.table),
        discard_pile: Faces(game.discard_pile),
        draw_pile_size: game.draw_pile.len(),
        known_in_draw_pile: pile
            .map(|(depth, card)| KnownInPile { depth, card: card.face() })
            .collect(),
    }
}

fn seat_view(
    game: &Sanguosha,
    seat: Seat,
    viewer: Viewer,
    known: Cards,
    unveiled: bool,
) -> SeatView {
    let (player, alive, own) = (game.player(seat), game.is_alive(seat), viewer.sees(seat));
    let revealed = player.max_hp > 0;
    let general = player.general.filter(|_| revealed || !alive);
    let delayed = |&(card, kind)| Played { kind, user: None, cards: Faces(Cards::of(card)) };
    let looker = viewer.seat().filter(|&from| from != seat && alive && game.is_alive(from));
    SeatView {
        seat,
        alive,
        role: player.role.filter(|&role| own || unveiled || !alive || role == Role::Lord),
        general,
        kingdom: general.map(|it| it.profile().kingdom),
        gender: general.map(|it| it.profile().gender),
        skills: game.skills(seat, player.equipment).collect(),
        candidates: player.candidates.iter().filter(|_| own).collect(),
        hp: revealed.then_some(player.hp),
        max_hp: revealed.then_some(player.max_hp),
        hand_size: player.hand.len(),
        hand: Faces(player.hand & known),
        equipment: Faces(player.equipment),
        judgement: player.judgement.iter().map(delayed).collect(),
        attack_range: game.query(seat, Cards::EMPTY, Query::AttackRange),
        distance: looker.map(|from| game.distance(from, seat, Cards::EMPTY)),
    }
}

pub fn tell(fact: &Fact, viewer: Viewer) -> Option<Happening> {
    let mut told = fact.happening.clone();
    if matches!(fact.witnesses, Witnesses::Only(seats) if !seats.iter().any(|seat| viewer.sees(seat)))
    {
        match &mut told {
            Happening::RoleDealt { role, .. } => *role = None,
            Happening::GeneralsOffered { generals, .. } => *generals = None,
            Happening::GeneralChosen { general, .. } => *general = None,
            Happening::Arranged { cards, .. } => *cards = None,
            Happening::Drew { cards, .. }
            | Happening::Took { cards, .. }
            | Happening::Gave { cards, .. }
            | Happening::Peeked { cards, .. } => *cards = None,
            // A secret with no public form is kept whole.
            _ => return None,
        }
    }
    Some(told)
}
