//! The suite passes a sound game, and catches each mistake that its author is likely to make.

use std::ops::RangeInclusive;

use fupan_engine::{
    Draw, Move, MoveContext, NoOptions, Offer, Outcome, Rules, Seat, Seats, Strategy, Viewer,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Suite;
use crate::sample::RandomGame;
use crate::{Action, Timestamp};

const NONE: u8 = 0;
const VIEW_LEAKS: u8 = 1;
const TELL_LEAKS: u8 = 2;
const OFFERS_LEAK: u8 = 3;
const REDEAL_FORGETS: u8 = 4;
const REDEAL_LEAVES_A_TRACE: u8 = 5;
const TEXT_IS_MISSING: u8 = 6;
const TYPE_IS_TAKEN: u8 = 7;
const DIE_IS_TOO_SMALL: u8 = 8;
const TELL_LEAKS_TO_SEATS: u8 = 9;
const CLAIMS_ONE_VIEW: u8 = 10;

/// The seats take turns to guess a secret roll of a twenty-sided die, with one planted `FAULT`.
#[derive(Clone)]
struct Guessing<const FAULT: u8> {
    secret: u8,
    seats: usize,
    turn: Seat,
    is_guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Play {
    Guess { number: u8 },
}

impl Move for Play {}

impl<const FAULT: u8> Rules for Guessing<FAULT> {
    const ID: &str = "guessing";
    const SEATS: RangeInclusive<u8> = 1..=3;
    const DIE_SIDES: u8 = if FAULT == DIE_IS_TOO_SMALL { 6 } else { 20 };
    const HAS_ONE_VIEW: bool = FAULT == CLAIMS_ONE_VIEW;

    type Options = NoOptions;
    type Move = Play;
    type Fact = u8;
    type Happening = Value;
    type View = Option<u8>;

    fn texts() -> Vec<&'static str> {
        let mut texts = vec![
            r#"{"name": "Guessing", "summary": "Guess.", "move.guess": "Guess {number}",
                "happening.hid": "A die is rolled[: {number}]."}"#,
        ];
        if FAULT != TEXT_IS_MISSING {
            texts.push(r#"{"reason.guessed": ["it was guessed", "猜中了"]}"#);
        }
        texts
    }

    fn start(_: &NoOptions, seats: usize, context: &mut MoveContext<u8>) -> Self {
        let secret = context.draw("dice").below(20) as u8 + 1;
        context.note(secret);
        Self { secret, seats, turn: Seat(0), is_guessed: false }
    }

    fn awaited(&self) -> Seats {
        if self.is_guessed { Seats::EMPTY } else { Seats::of(self.turn) }
    }

    fn offers(&self, _: Seat, offers: &mut Vec<Offer<Play>>) {
        let highest = if FAULT == OFFERS_LEAK { self.secret } else { 20 };
        offers.extend((1..=highest).map(|number| Offer::new(Play::Guess { number })));
    }

    fn apply(&mut self, seat: Seat, Play::Guess { number }: Play, _: &mut MoveContext<u8>) {
        self.is_guessed = number == self.secret;
        if !self.is_guessed {
            self.turn = seat.next(self.seats);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_guessed.then(|| Outcome::won(Seats::of(self.turn), "guessed"))
    }

    fn view(&self, viewer: Viewer, _: bool) -> Option<u8> {
        (viewer == Viewer::All || FAULT == VIEW_LEAKS).then_some(self.secret)
    }

    fn tell(secret: &u8, viewer: Viewer) -> Option<Value> {
        let is_told = match viewer {
            Viewer::All => true,
            Viewer::Public => FAULT == TELL_LEAKS,
            Viewer::Seat(_) => FAULT == TELL_LEAKS_TO_SEATS,
        };
        let number = is_told.then_some(secret);
        let kind = if FAULT == TYPE_IS_TAKEN { "started" } else { "hid" };
        Some(json!({"type": kind, "number": number}))
    }

    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        let secret = match FAULT {
            _ if viewer == Viewer::All => self.secret,
            REDEAL_FORGETS => self.secret,
            REDEAL_LEAVES_A_TRACE => (self.secret + draw.below(20) as u8) % 20 + 1,
            _ => draw.below(20) as u8 + 1,
        };
        Self { secret, ..self.clone() }
    }

    fn rolls(secret: &u8) -> Vec<(Seat, u8)> {
        vec![(Seat(0), *secret)]
    }
}

impl<const FAULT: u8> Strategy for Guessing<FAULT> {}

#[test]
fn a_sound_game_passes() {
    Suite::<Guessing<NONE>>::new().run();
}

macro_rules! is_caught {
    ($($name:ident: $fault:ident, $message:literal;)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            Suite::<Guessing<$fault>>::new().run();
        }
    )*};
}

is_caught! {
    a_secret_in_a_view_is_caught: VIEW_LEAKS, "can tell";
    a_secret_in_a_happening_is_caught: TELL_LEAKS, "`tell` gives the public luck";
    a_secret_told_to_a_seat_is_caught: TELL_LEAKS_TO_SEATS, "`tell` gives a seat luck";
    a_secret_in_the_offers_is_caught: OFFERS_LEAK, "can tell";
    a_secret_that_is_never_redealt_is_caught: REDEAL_FORGETS, "that `redeal` leaves";
    a_trace_of_a_secret_is_caught: REDEAL_LEAVES_A_TRACE, "outlived `redeal`";
    a_missing_text_is_caught: TEXT_IS_MISSING, "⁇reason.guessed";
    a_happening_with_the_records_type_is_caught: TYPE_IS_TAKEN, "\"started\" is taken";
    a_roll_beyond_the_die_is_caught: DIE_IS_TOO_SMALL, "`DIE_SIDES` rules out";
    a_false_claim_of_one_view_is_caught: CLAIMS_ONE_VIEW, "`HAS_ONE_VIEW` is set";
}

#[test]
fn by_default_a_resignation_ends_the_game_and_the_others_win() {
    let ruleset = Suite::<Guessing<NONE>>::new().ruleset;
    for (seats, winners) in [(1, vec![]), (2, vec![Seat(1)]), (3, vec![Seat(1), Seat(2)])] {
        let game = RandomGame::new(ruleset, &json!({}), seats, 0).unwrap().fold;
        let ended = game.with(Timestamp(0), &Action::plain_resignation(Seat(0))).unwrap();
        let outcome = ended.outcome().unwrap();
        assert_eq!((&outcome.winners, &*outcome.reason), (&winners, "resignation"));
        assert!(!outcome.draw && ended.awaited().is_empty());
    }
}
