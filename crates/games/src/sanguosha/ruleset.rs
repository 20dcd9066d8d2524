//! The game as the engine sees it.

use std::ops::RangeInclusive;

use fupan_engine::{
    Draw, InvalidOptions, MoveContext, Offer, Outcome, Rules, Schemas, Scoring, Seat, Seats,
    Viewer, Words,
};
use serde::Serialize;

use super::machine::{Dealer, Game};
use super::mind::note_conduct;
use super::options::Options;
use super::wire::{Fact, Happening, Move, Offers, Question, View};
use super::{audit, drawing, packs, redeal, sight, start, tally};

/// A game of Sanguosha in progress.
#[derive(Clone)]
pub struct Sanguosha(pub(super) Game);

/// In the order of `Role`.
const ROLE_POINTS: &[(&str, u32)] = &[("lord", 2), ("loyalist", 2), ("rebel", 2), ("renegade", 4)];

impl Rules for Sanguosha {
    const ID: &'static str = "sanguosha";
    const VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 2..=10;
    const SCORING: Scoring = Scoring::Roles(ROLE_POINTS);
    const RESHUFFLES_WHEN_DRAWING: bool = true;

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        let own = [
            include_str!("texts.json"),
            include_str!("campaign.json"),
            include_str!("bot/reasons.json"),
        ];
        packs::texts().chain(own).collect()
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<Self, Question>())
    }

    fn resolve(options: Options, seats: usize) -> Result<Options, InvalidOptions> {
        options.resolve(seats)
    }

    fn needs_replay_format_2(options: &Options) -> bool {
        options.is_extended()
    }

    fn teams(options: &Options) -> Vec<Seats> {
        options.mode().teams().to_vec()
    }

    fn start(options: &Options, seats: usize, context: &mut MoveContext<Fact>) -> Self {
        Self(start::start(options, seats, context))
    }

    fn awaited(&self) -> Seats {
        self.0.awaited
    }

    fn round(&self) -> u32 {
        self.0.round
    }

    fn question(&self, seat: Seat) -> impl Serialize {
        self.0.question(seat)
    }

    fn offers(&self, seat: Seat, offers: &mut Offers) {
        self.0.asker().offers(&self.0, seat, offers);
    }

    /// A pass, where there is one. Discarding the first cards by id would show what was kept.
    fn default_move(&self, offers: &[Offer<Move>], private: &mut Draw) -> Move {
        offers[0].random(private)
    }

    fn apply(&mut self, seat: Seat, chosen: Move, context: &mut MoveContext<Fact>) {
        note_conduct(&mut self.0, packs::handbook(), seat, &chosen);
        Dealer { game: &mut self.0, lent: context }.answer(seat, chosen);
    }

    fn in_play(&self) -> Seats {
        self.0.in_play()
    }

    fn resign(&mut self, seat: Seat, context: &mut MoveContext<Fact>) {
        Dealer { game: &mut self.0, lent: context }.intervene(false, |game| game.resign(seat));
    }

    fn reshuffle(&mut self, context: &mut MoveContext<Fact>) {
        self.0.shuffle_unseen(context);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome.clone()
    }

    fn role(&self, seat: Seat) -> Option<&'static str> {
        self.0.player(seat).role.map(|role| ROLE_POINTS[role as usize].0)
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> View {
        sight::view(&self.0, viewer, unveiled)
    }

    fn tell(fact: &Fact, viewer: Viewer) -> Option<Happening> {
        sight::tell(fact, viewer)
    }

    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        Self(redeal::redeal(&self.0, viewer, draw))
    }

    fn render(view: &View, _: &Options, words: &Words) -> String {
        drawing::draw(view, words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        audit::fingerprint(&self.0, values);
    }

    fn audit(&self) -> Result<(), String> {
        audit::audit(&self.0)
    }

    fn countable() -> Vec<(&'static str, &'static str)> {
        tally::countable()
    }

    fn count(&self, facts: &[Fact], at_work: &mut dyn FnMut(&'static str, &'static str)) {
        tally::count(&self.0, facts, at_work);
    }
}
