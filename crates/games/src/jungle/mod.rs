//! Jungle (斗兽棋), the classic game, with nothing hidden. See `docs/games/jungle.md`.

mod board;
mod notation;
mod reasons;
mod search;
mod square;
mod strategy;
#[cfg(test)]
mod tests;
mod wire;

use std::ops::RangeInclusive;

use fupan_engine::{
    Draw, InvalidOptions, MoveContext, Offer, Outcome, Rules, Schemas, Seat, Seats, Viewer, Words,
};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use self::board::{Board, Piece};
use self::square::{FILES, RANKS, Square, Terrain};
use self::wire::{Happening, HouseRules, Move, Options, Question, Spot, View};

const SIDES: [Seat; 2] = [Seat(0), Seat(1)];
const MOST_PLIES: u32 = 512;
const REPETITIONS_TO_DRAW: usize = 3;

#[derive(Clone)]
pub struct Jungle {
    board: Board,
    rules: HouseRules,
    plies: u32,
    /// The positions since the last capture, this one included. No earlier one can recur.
    seen: rpds::ListSync<Board>,
    outcome: Option<Outcome>,
}

impl Jungle {
    fn ending(&self) -> Option<Outcome> {
        let (board, next) = (&self.board, self.board.turn);
        let (mover, win) =
            (next.next(2), |side, reason| Some(Outcome::won(Seats::of(side), reason)));
        match [mover, next].map(|side| board.squares_of(side).is_empty()) {
            _ if board.has_entered_the_den(mover) => win(mover, "den"),
            [true, true] => Some(Outcome::drawn("both_wiped_out")),
            [false, true] => win(mover, "wiped_out"),
            [true, false] => win(next, "wiped_out"),
            _ if board
                .squares_of(next)
                .iter()
                .all(|from| board.destinations(from, self.rules).is_empty()) =>
            {
                win(mover, "no_move")
            }
            _ if self.seen.iter().filter(|&seen| seen == board).count() == REPETITIONS_TO_DRAW => {
                Some(Outcome::drawn("repetition"))
            }
            _ => (self.plies == MOST_PLIES).then(|| Outcome::drawn("ply_limit")),
        }
    }
}

fn first_position(options: &Options) -> Result<Board, String> {
    options.setup.as_ref().map_or(notation::START, |setup| &setup.position).parse()
}

impl Rules for Jungle {
    const ID: &'static str = "jungle";
    const VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 2..=2;
    const HAS_ONE_VIEW: bool = true;

    type Options = Options;
    type Move = Move;
    type Fact = Happening;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        vec![include_str!("texts.json"), include_str!("reasons.json")]
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<Self, Question>())
    }

    fn resolve(options: Options, _: usize) -> Result<Options, InvalidOptions> {
        first_position(&options)
            .map(|_| options)
            .map_err(|why| InvalidOptions(format!("in `setup.position`, {why}")))
    }

    fn start(options: &Options, _: usize, _: &mut MoveContext<Happening>) -> Self {
        let board = first_position(options).expect("resolving has read it once");
        let seen = rpds::List::new_sync().push_front(board);
        let game = Self { board, rules: options.house_rules(), plies: 0, seen, outcome: None };
        Self { outcome: game.ending(), ..game }
    }

    fn awaited(&self) -> Seats {
        Seats::of(self.board.turn).filter(|_| self.outcome.is_none())
    }

    fn question(&self, _: Seat) -> impl Serialize {
        Question::Move
    }

    fn offers(&self, seat: Seat, offers: &mut Vec<Offer<Move>>) {
        for from in self.board.squares_of(seat) {
            Offer::new(Move::Move { from, to: from })
                .one("to", self.board.destinations(from, self.rules))
                .add_to(offers);
        }
    }

    fn default_move(&self, offers: &[Offer<Move>], _: &mut Draw) -> Move {
        offers[0].least()
    }

    fn apply(
        &mut self,
        seat: Seat,
        Move::Move { from, to }: Move,
        context: &mut MoveContext<Happening>,
    ) {
        let mover = self.board.piece(from).expect("only a piece's moves are offered");
        context.note(Happening::Moved { seat, animal: mover.animal, from, to });
        let captured = self.board.play(from, to, self.rules);
        for Piece { side, animal } in
            captured.into_iter().chain(self.board.piece(to).is_none().then_some(mover))
        {
            context.note(Happening::Captured { side, animal, square: to });
            self.seen = rpds::List::new_sync();
        }
        self.seen.push_front_mut(self.board);
        self.plies += 1;
        self.outcome = self.ending();
    }

    fn in_play(&self) -> Seats {
        Seats::from_iter(SIDES)
    }

    fn resign(&mut self, seat: Seat, _: &mut MoveContext<Happening>) {
        self.outcome = Some(Outcome::won(Seats::of(seat.next(2)), Outcome::RESIGNATION));
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn view(&self, _: Viewer, _: bool) -> View {
        let spots = Square::all().iter().map(|square| Spot {
            square,
            piece: self.board.piece(square),
            terrain: square.terrain(),
        });
        View {
            position: self.board.to_string(),
            board: spots.filter(|it| it.piece.is_some() || it.terrain.is_some()).collect(),
            plies: self.plies,
        }
    }

    fn tell(fact: &Happening, _: Viewer) -> Option<Happening> {
        Some(*fact)
    }

    fn redeal(&self, _: Viewer, _: &mut Draw) -> Self {
        self.clone()
    }

    fn render(view: &View, _: &Options, words: &Words) -> String {
        let sign = |square| match view
            .board
            .iter()
            .find(|spot| spot.square == square)
            .map(|it| (it.piece, it.terrain))
        {
            Some((Some(piece), _)) => words.say("piece", &piece),
            Some((_, Some(Terrain::Water))) => " ~".into(),
            Some((_, Some(Terrain::Trap { .. }))) => " ^".into(),
            Some((_, Some(Terrain::Den { .. }))) => " #".into(),
            _ => " .".into(),
        };
        let padded =
            |sign: String| format!("{sign}{}", " ".repeat(4usize.saturating_sub(sign.width())));
        let rank = |rank| {
            format!(
                "{} {}",
                rank + 1,
                (0..FILES)
                    .map(|file| padded(sign(Square::at(file, rank))))
                    .collect::<String>()
                    .trim_end()
            )
        };
        let lines = (0..RANKS).rev().map(rank).chain([
            "   a   b   c   d   e   f   g".into(),
            words.say("legend", &serde_json::json!({"white": 0, "black": 1})),
        ]);
        lines.collect::<Vec<_>>().join("\n")
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        let code = |piece: Piece| 1 + piece.side.0 * 8 + piece.animal as u8;
        values.extend(Square::all().iter().map(|square| self.board.piece(square).map_or(0, code)));
    }

    /// A position that reads back has no piece twice, in a den, or wrongly in the water.
    fn audit(&self) -> Result<(), String> {
        match self.board.to_string().parse::<Board>() {
            _ if self.outcome.is_some() => Ok(()),
            Ok(board) if board == self.board => Ok(()),
            other => Err(format!("{} reads back as {other:?}", self.board)),
        }
    }
}
