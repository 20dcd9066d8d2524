//! Sanguosha (三国杀), the Standard edition with its EX cards. See `docs/games/sanguosha.md`.
//!
//! `frames` resolves things step by step, through `dealer`, which alone moves cards. `generals` and
//! `equipment` hang on the hooks of `skill`, and the core names none of them.

mod audit;
mod bot;
#[doc(hidden)]
pub mod campaign;
mod cards;
mod conduct;
mod dealer;
mod drawing;
mod equipment;
mod frames;
mod general;
mod generals;
mod legality;
mod options;
mod prelude;
mod redeal;
mod roles;
mod setup;
mod sight;
mod skill;
mod state;
#[cfg(test)]
mod tests;
mod using;
mod wire;

use std::ops::RangeInclusive;

use fupan_engine::{
    Draw, InvalidOptions, MoveContext, Offer, Outcome, Rules, Schemas, Scoring, Seat, Seats,
    Viewer, Words,
};
use serde::Serialize;

pub(crate) use self::bot::courses;
use self::cards::Cards;
use self::conduct::Leanings;
use self::dealer::{Dealer, Witnesses};
use self::frames::{Ask, Opening};
use self::options::{Mode, Options};
use self::roles::Role;
use self::setup::{Layout, Setup};
pub use self::state::Sanguosha;
use self::state::{Phase, Returned, Turn};
use self::wire::{Fact, Happening, Move, Offers, Question, View};

impl Sanguosha {
    fn asker(&self) -> &dyn Ask {
        self.stack
            .last()
            .and_then(|frame| frame.asking())
            .expect("a seat is awaited only by a frame that asks")
    }

    /// What the awaited seats are asked.
    fn asked(&self) -> Question {
        self.asker().question(self)
    }

    /// The table as laid out, with the rest of the deck shuffled and the rest of the roles dealt.
    fn new(mode: Mode, deck: Cards, mut layout: Layout, context: &mut MoveContext<Fact>) -> Self {
        context.draw("roles").shuffle(&mut layout.spare_roles);
        for (player, &role) in layout
            .players
            .iter_mut()
            .filter(|player| player.role.is_none())
            .zip(&layout.spare_roles)
        {
            player.role = Some(role);
        }
        let mut unnamed = layout.unnamed.to_vec();
        context.draw("deck").shuffle(&mut unnamed);
        let opening = Opening {
            to_offer: layout.to_choose,
            choosing: Seats::EMPTY,
            to_deal: layout.to_deal,
            arranged_cards: layout.top_of_pile.len(),
        };
        Self {
            mode,
            players: layout.players,
            living: layout.living,
            deck,
            draw_pile: layout.top_of_pile.into_iter().chain(unnamed).rev().collect(),
            discard_pile: layout.discard_pile,
            table: Cards::EMPTY,
            tracked_by_all: Cards::EMPTY,
            leanings: Leanings::default(),
            have_played: Seats::EMPTY,
            turn: Turn::of(Seat(0)),
            stack: vec![opening.into()],
            returned: Returned::default(),
            awaited: Seats::EMPTY,
            round: 0,
            outcome: None,
        }
    }
}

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
        let of_generals = generals::ALL.iter().map(|profile| profile.texts);
        of_generals
            .chain([
                include_str!("texts.json"),
                include_str!("equipment/texts.json"),
                include_str!("bot/reasons.json"),
            ])
            .collect()
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<Self, Question>())
    }

    fn resolve(options: Options, seats: usize) -> Result<Options, InvalidOptions> {
        options.resolve(seats)
    }

    fn start(options: &Options, seats: usize, context: &mut MoveContext<Fact>) -> Self {
        let (unarranged, mode, deck) =
            (Setup::default(), options.mode.unwrap_or(Mode::Identity), options.deck());
        let setup = options.setup.as_ref().unwrap_or(&unarranged);
        let layout = setup.lay_out(mode, seats, deck).expect("resolving has laid it out once");
        let mut game = Self::new(mode, deck, layout, context);
        game.turn.seat = setup.turn.or(game.with_role(Role::Lord).first()).unwrap_or_default();
        game.turn.phase = setup.phase.unwrap_or(Phase::Start);
        for (player, &hp) in game.players.iter_mut().zip(options.hp.iter().flatten()) {
            (player.hp, player.max_hp) = (hp, hp);
        }

        let mut dealer = Dealer { game: &mut game, lent: context };
        for seat in dealer.seats() {
            if let Some(role) = dealer.player(seat).role {
                let open = role == Role::Lord || !dealer.is_alive(seat);
                let witnesses =
                    if open { Witnesses::Everybody } else { Witnesses::just(seat, seat) };
                dealer.confide(witnesses, Happening::RoleDealt { seat, role: Some(role) });
            }
            let arranged_hand = std::mem::take(&mut dealer.player_mut(seat).hand);
            dealer.deal(seat, arranged_hand);
        }
        dealer.resolve(true);
        game
    }

    fn awaited(&self) -> Seats {
        self.awaited
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn question(&self, _: Seat) -> impl Serialize {
        self.asked()
    }

    fn offers(&self, seat: Seat, offers: &mut Offers) {
        self.asker().offers(self, seat, offers);
    }

    /// A pass, where there is one. Discarding the first cards by id would show what was kept.
    fn default_move(&self, offers: &[Offer<Move>], private: &mut Draw) -> Move {
        offers[0].random(private)
    }

    fn apply(&mut self, seat: Seat, chosen: Move, context: &mut MoveContext<Fact>) {
        self.note_conduct(seat, &chosen);
        Dealer { game: self, lent: context }.answer(seat, chosen);
    }

    fn in_play(&self) -> Seats {
        self.living
    }

    /// A death with no killer and no rescue.
    fn resign(&mut self, seat: Seat, context: &mut MoveContext<Fact>) {
        let mut dealer = Dealer { game: self, lent: context };
        dealer.kill(seat, None);
        if let Some(outcome) = &mut dealer.outcome {
            outcome.reason = Outcome::RESIGNATION.into();
        }
        dealer.resolve(false);
    }

    fn reshuffle(&mut self, context: &mut MoveContext<Fact>) {
        let seen = self.known_to(Viewer::All);
        let mut unseen = (self.draw_pile.iter().copied().collect::<Cards>() - seen).to_vec();
        context.draw("fork").shuffle(&mut unseen);
        let places = self.draw_pile.iter_mut().rev().filter(|card| !seen.contains(**card));
        places.zip(unseen).for_each(|(place, card)| *place = card);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn role(&self, seat: Seat) -> Option<&'static str> {
        self.player(seat).role.map(|role| ROLE_POINTS[role as usize].0)
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> View {
        sight::view(self, viewer, unveiled)
    }

    fn tell(fact: &Fact, viewer: Viewer) -> Option<Happening> {
        sight::tell(fact, viewer)
    }

    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        redeal::redeal(self, viewer, draw)
    }

    fn render(view: &View, _: &Options, words: &Words) -> String {
        drawing::draw(view, words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        audit::fingerprint(self, values);
    }

    fn audit(&self) -> Result<(), String> {
        audit::audit(self)
    }

    fn countable() -> Vec<(&'static str, &'static str)> {
        audit::countable()
    }

    fn count(&self, facts: &[Fact], at_work: &mut dyn FnMut(&'static str, &'static str)) {
        audit::count(self, facts, at_work);
    }
}
