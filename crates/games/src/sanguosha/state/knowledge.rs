//! What each player knows of the hidden cards and generals.

use fupan_engine::{Seat, Seats, Viewer};

use super::table::State;
use crate::sanguosha::terms::{Cards, Generals, Mode};
use crate::sanguosha::wire::Witnesses;

impl State {
    /// Who sees a card enter or leave the hands of `seats`.
    pub fn hand_witnesses(&self, seats: &[Seat]) -> Witnesses {
        Witnesses::Only(
            seats.iter().fold(Seats::EMPTY, |all, &it| all | self.mode.shares_hand_with(it)),
        )
    }

    /// The seats whose hands lie open to `viewer`.
    pub fn open_hands(&self, viewer: Viewer) -> Seats {
        match viewer {
            Viewer::Seat(seat) => self.mode.shares_hand_with(seat) & self.seats(),
            Viewer::Public => Seats::EMPTY,
            Viewer::All => self.seats(),
        }
    }

    /// The hidden cards whose place `viewer` knows. `all` knows what the players know between them,
    /// which is not the order of the draw pile.
    pub fn known_to(&self, viewer: Viewer) -> Cards {
        self.open_hands(viewer).iter().fold(self.tracked_by_all, |known, seat| {
            let remembered =
                if viewer.sees(seat) { self.player(seat).tracked } else { Cards::EMPTY };
            known | self.hand(seat) | remembered
        })
    }

    /// `witnesses` learn where `cards` are. Everybody else loses track of `others_forget`.
    pub fn show(&mut self, cards: Cards, witnesses: Witnesses, others_forget: Cards) {
        let Witnesses::Only(seats) = witnesses else {
            self.tracked_by_all = self.tracked_by_all | cards;
            return;
        };
        let public = self.tracked_by_all;
        self.tracked_by_all = public - others_forget;
        for seat in self.seats() {
            let player = self.player_mut(seat);
            player.tracked = if seats.contains(seat) {
                player.tracked | public | cards
            } else {
                player.tracked - others_forget
            };
        }
    }

    /// Who knows which generals `seat` has been offered, or will bring in.
    pub fn knows_candidates_of(&self, seat: Seat) -> Seats {
        match self.mode {
            Mode::Simple | Mode::Identity | Mode::OneVsOne => Seats::of(seat),
            Mode::TwoVsTwo => self.mode.team_of(seat),
            Mode::ThreeVsThree => Seats::of(self.mode.leader_of(seat)),
        }
    }

    pub fn sees_candidates(&self, viewer: Viewer, seat: Seat) -> bool {
        self.knows_candidates_of(seat).iter().any(|knower| viewer.sees(knower))
    }

    /// The drafted generals from which the one for `seat` is chosen. Empty if there was no draft.
    pub fn bench(&self, seat: Seat) -> Generals {
        self.player(self.mode.leader_of(seat)).reserve
    }
}
