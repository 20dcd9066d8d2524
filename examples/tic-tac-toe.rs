//! Tic-tac-toe, a game with no secrets and no luck: `cargo run --example tic-tac-toe -- serve`.

use std::ops::RangeInclusive;

use fupan::engine::{Draw, Move, MoveContext, NoOptions, Offer, Outcome, Rules, Rulesets};
use fupan::engine::{Seat, Seats, Slot, Strategy, Viewer, Words};
use serde::{Deserialize, Serialize};

fn main() -> std::process::ExitCode {
    fupan::run_with(Rulesets::new().with::<TicTacToe>(), std::env::args_os())
}

/// The cells are numbered from 1 to 9, row by row.
const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

const TEXTS: &str = r#"{
    "name": ["Tic-tac-toe", "井字棋"],
    "summary": "Take turns to mark a cell. Three in a line wins.",
    "move.mark": "Mark[ cell {cell}]",
    "happening.marked": "{seat:seat} marks cell {cell}.",
    "reason.line": "three in a line",
    "reason.full": "the board is full",
    "legend": "X: {x:seat}\nO: {o:seat}"
}"#;

type Board = [Option<Seat>; 9];

#[derive(Clone, Default)]
struct TicTacToe {
    board: Board,
    turn: Seat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Play {
    Mark { cell: u8 },
}

impl Move for Play {
    fn slot(&mut self, _field: &str) -> Option<&mut dyn Slot> {
        let Self::Mark { cell } = self;
        Some(cell)
    }
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Happening {
    Marked { seat: Seat, cell: u8 },
}

impl TicTacToe {
    fn owner(&self, cell: u8) -> Option<Seat> {
        self.board[usize::from(cell - 1)]
    }
}

impl Rules for TicTacToe {
    const ID: &str = "tic-tac-toe";
    const SEATS: RangeInclusive<u8> = 2..=2;

    type Options = NoOptions;
    type Move = Play;
    type Fact = Happening;
    type Happening = Happening;
    type View = Board;

    fn texts() -> Vec<&'static str> {
        vec![TEXTS]
    }

    fn start(_: &NoOptions, _seats: usize, _: &mut MoveContext<Happening>) -> Self {
        Self::default()
    }

    fn awaited(&self) -> Seats {
        if self.outcome().is_some() { Seats::EMPTY } else { Seats::of(self.turn) }
    }

    fn offers(&self, _: Seat, offers: &mut Vec<Offer<Play>>) {
        let empty = (1..=9).filter(|&cell| self.owner(cell).is_none()).collect();
        Offer::new(Play::Mark { cell: 0 }).one("cell", empty).add_to(offers);
    }

    fn apply(&mut self, seat: Seat, chosen: Play, context: &mut MoveContext<Happening>) {
        let Play::Mark { cell } = chosen;
        self.board[usize::from(cell - 1)] = Some(seat);
        self.turn = seat.next(2);
        context.note(Happening::Marked { seat, cell });
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.next(2);
        if LINES.iter().any(|line| line.iter().all(|&cell| self.owner(cell) == Some(mover))) {
            return Some(Outcome::won(Seats::of(mover), "line"));
        }
        self.board.iter().all(Option::is_some).then(|| Outcome::drawn("full"))
    }

    // Nothing is secret here, but secrecy has no default, so these three say so.
    fn view(&self, _: Viewer, _unveiled: bool) -> Board {
        self.board
    }

    fn tell(fact: &Happening, _: Viewer) -> Option<Happening> {
        Some(fact.clone())
    }

    fn redeal(&self, _: Viewer, _: &mut Draw) -> Self {
        self.clone()
    }

    fn render(board: &Board, _: &NoOptions, words: &Words) -> String {
        let sign = |(owner, cell): (&Option<Seat>, u8)| match owner {
            Some(Seat(0)) => " X ".to_owned(),
            Some(_) => " O ".to_owned(),
            None => format!("({cell})"),
        };
        let signs: Vec<String> = board.iter().zip(1..).map(sign).collect();
        let rows: Vec<String> = signs.chunks(3).map(|row| row.join("|")).collect();
        let legend = words.say("legend", &serde_json::json!({"x": 0, "o": 1}));
        format!("{}\n\n{legend}", rows.join("\n---+---+---\n"))
    }
}

impl Strategy for TicTacToe {}

#[test]
fn it_passes_the_shared_suite() {
    fupan::testing::Suite::<TicTacToe>::new().run();
}
