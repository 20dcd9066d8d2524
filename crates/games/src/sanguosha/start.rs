//! From the options to the first question.

use fupan_engine::{MoveContext, Seat, Seats, Set};
use smallvec::SmallVec;

use super::frames::Turns;
use super::machine::{Dealer, Game};
use super::options::Options;
use super::setup::{Layout, Surroundings};
use super::state::{Leanings, Returned, State, Turn};
use super::terms::{Cards, Generals, Phase, Role};
use super::wire::{Fact, Happening, Witnesses};

pub fn start(options: &Options, seats: usize, context: &mut MoveContext<Fact>) -> Game {
    let table = options.surroundings(seats);
    let mut layout = options.lay_out(&table).expect("resolving has laid it out once");
    let mut game = shuffled(options, &table, &mut layout, context);
    let setup = options.setup.as_ref();
    let usual_first = game.with_role(Role::Lord).first();
    game.turn.seat = setup.and_then(|it| it.turn).or(usual_first).unwrap_or_default();
    game.turn.phase = setup.and_then(|it| it.phase).unwrap_or(Phase::Start);
    for (player, &hp) in game.players.iter_mut().zip(options.hp.iter().flatten()) {
        (player.hp, player.max_hp) = (hp, hp);
    }

    let mut dealer = Dealer { game: &mut game, lent: context };
    for seat in dealer.seats() {
        if let Some(role) = dealer.player(seat).role {
            let is_open = role == Role::Lord || !dealer.is_alive(seat);
            let witnesses = if is_open { Witnesses::Everybody } else { Witnesses::just(seat) };
            dealer.confide(witnesses, Happening::RoleDealt { seat, role: Some(role) });
        }
        let arranged_hand = std::mem::take(&mut dealer.player_mut(seat).hand);
        dealer.deal(seat, arranged_hand);
    }
    dealer.intervene(true, |game| {
        layout.opening.begin(game);
        game.then(Turns::new());
    });
    game
}

/// The table as laid out, with the rest of the deck shuffled and the rest of the roles dealt.
fn shuffled(
    options: &Options,
    table: &Surroundings,
    layout: &mut Layout,
    context: &mut MoveContext<Fact>,
) -> Game {
    let mut players = std::mem::take(&mut layout.players);
    context.draw("roles").shuffle(&mut layout.spare_roles);
    let without_a_role = players.iter_mut().filter(|player| player.role.is_none());
    without_a_role.zip(&layout.spare_roles).for_each(|(player, &role)| player.role = Some(role));
    let mut unnamed = layout.unnamed.to_vec();
    context.draw("deck").shuffle(&mut unnamed);

    let shown_forms = players.iter().filter_map(|player| player.forms.shown);
    let state = State {
        mode: table.mode,
        is_extended: options.is_extended(),
        seen_generals: shown_forms.map(|(form, _)| form).collect(),
        players,
        living: layout.living,
        deck: options.deck(),
        draw_pile: layout.top_of_pile.iter().copied().chain(unnamed).rev().collect(),
        discard_pile: layout.discard_pile,
        table: Cards::EMPTY,
        face_down: Cards::EMPTY,
        claim: None,
        pool: table.pool,
        draft: Generals::EMPTY,
        tracked_by_all: Cards::EMPTY,
        leanings: Leanings::default(),
        have_played: Seats::EMPTY,
        turn: Turn::of(Seat(0)),
        is_in_turn: false,
        turns_begun: 0,
        last_ordinary_turn: Seat(0),
        extra_turn_owed: None,
        acted: layout.acted,
        owed_a_card: Seats::EMPTY,
        returned: Returned::default(),
        awaited: Seats::EMPTY,
        round: 0,
        outcome: None,
    };
    Game {
        state,
        book: table.book,
        stack: Vec::with_capacity(8),
        lasting: SmallVec::new(),
        overheard: Set::EMPTY,
        lenders: Seats::EMPTY,
    }
}
