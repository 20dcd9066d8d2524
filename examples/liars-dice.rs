//! Liar's dice, a game with secrets and luck: `cargo run --example liars-dice -- serve`.

use std::ops::RangeInclusive;

use fupan::engine::{Chances, Draw, InvalidOptions, Move, MoveContext, Offer, Outcome, Rules};
use fupan::engine::{Rulesets, Seat, Seats, Slot, Strategy, Viewer, Words};
use serde::{Deserialize, Serialize};

fn main() -> std::process::ExitCode {
    fupan::run_with(Rulesets::new().with::<LiarsDice>(), std::env::args_os())
}

const TEXTS: &str = r#"{
    "name": ["Liar's dice", "大话骰"],
    "summary": "Everybody rolls in secret. Bid how many dice of one face are on the whole table, or challenge the last bid. A bid must name more dice, or as many of a higher face. Whoever is wrong loses a die, and the last with dice wins.",
    "move.bid": "Bid[ {count} × face {face}]",
    "move.challenge": "Challenge",
    "happening.rolled": "{seat:seat} rolls[ {dice}].",
    "happening.bid": "{seat:seat} bids {count} × face {face}.",
    "happening.showed": "{seat:seat} shows {dice}.",
    "happening.challenged": "{seat:seat} challenges. Dice with face {face}: {found}. {loser:seat} loses a die.",
    "reason.last_with_dice": "only one player has dice left",
    "cup": "{seat:seat}: {dice}",
    "bid": "Bid: {count} × face {face}, by {seat:seat}"
}"#;

#[derive(Clone)]
struct LiarsDice {
    /// Each seat's dice, which are its secret.
    cups: Vec<Vec<u8>>,
    bid: Option<Bid>,
    turn: Seat,
}

/// A claim that at least `count` dice on the table show `face`.
#[derive(Clone, Copy, Serialize)]
struct Bid {
    seat: Seat,
    count: u8,
    face: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    /// How many each seat starts with.
    dice: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { dice: 3 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Play {
    Bid { count: u8, face: u8 },
    // Without the braces, serde would let unknown fields through.
    Challenge {},
}

impl Move for Play {
    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        match (self, field) {
            (Self::Bid { count, .. }, "count") => Some(count),
            (Self::Bid { face, .. }, "face") => Some(face),
            _ => None,
        }
    }
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Happening {
    Rolled { seat: Seat, dice: Option<Vec<u8>> },
    Bid(Bid),
    Showed { seat: Seat, dice: Vec<u8> },
    Challenged { seat: Seat, face: u8, found: usize, loser: Seat },
}

#[derive(Serialize)]
struct View {
    /// A die that the viewer may not see is `None`.
    cups: Vec<Vec<Option<u8>>>,
    bid: Option<Bid>,
}

fn shake(cup: &mut [u8], draw: &mut Draw) {
    cup.fill_with(|| draw.below(6) as u8 + 1);
    cup.sort_unstable();
}

impl LiarsDice {
    fn dice(&self) -> impl Iterator<Item = u8> {
        self.cups.iter().flatten().copied()
    }

    /// Gives the turn to `seat`, or to the next who has dice.
    fn turn_to(&mut self, seat: Seat) {
        self.turn = seat;
        while self.cups[self.turn.index()].is_empty() {
            self.turn = self.turn.next(self.cups.len());
        }
    }

    fn begin_round(&mut self, first: Seat, context: &mut MoveContext<Happening>) {
        self.bid = None;
        self.turn_to(first);
        if self.outcome().is_some() {
            return;
        }
        for seat in self.in_play() {
            let cup = &mut self.cups[seat.index()];
            shake(cup, &mut context.draw("dice"));
            context.note(Happening::Rolled { seat, dice: Some(cup.clone()) });
        }
    }

    fn challenge(&mut self, seat: Seat, bid: Bid, context: &mut MoveContext<Happening>) {
        for seat in self.in_play() {
            context.note(Happening::Showed { seat, dice: self.cups[seat.index()].clone() });
        }
        let found = self.dice().filter(|&die| die == bid.face).count();
        let loser = if found >= usize::from(bid.count) { seat } else { bid.seat };
        context.note(Happening::Challenged { seat, face: bid.face, found, loser });
        self.cups[loser.index()].pop();
        self.begin_round(loser, context);
    }
}

impl Rules for LiarsDice {
    const ID: &str = "liars-dice";
    const SEATS: RangeInclusive<u8> = 2..=6;

    type Options = Options;
    type Move = Play;
    type Fact = Happening;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        vec![TEXTS]
    }

    fn resolve(options: Options, _seats: usize) -> Result<Options, InvalidOptions> {
        InvalidOptions::unless_within("dice", options.dice, 1..=5)?;
        Ok(options)
    }

    fn start(options: &Options, seats: usize, context: &mut MoveContext<Happening>) -> Self {
        let cups = vec![vec![1; options.dice as usize]; seats];
        let mut game = Self { cups, bid: None, turn: Seat(0) };
        game.begin_round(Seat(0), context);
        game
    }

    fn awaited(&self) -> Seats {
        if self.outcome().is_some() { Seats::EMPTY } else { Seats::of(self.turn) }
    }

    fn offers(&self, _: Seat, offers: &mut Vec<Offer<Play>>) {
        let bids = |counts: RangeInclusive<u8>, faces: RangeInclusive<u8>| {
            let bid = Offer::new(Play::Bid { count: 0, face: 0 });
            bid.one("count", counts.collect()).one("face", faces.collect())
        };
        if let Some(Bid { count, face, .. }) = self.bid {
            Offer::new(Play::Challenge {}).add_to(offers);
            bids(count..=count, face + 1..=6).add_to(offers);
        }
        let fewest = self.bid.map_or(1, |bid| bid.count + 1);
        bids(fewest..=self.dice().count() as u8, 1..=6).add_to(offers);
    }

    fn apply(&mut self, seat: Seat, chosen: Play, context: &mut MoveContext<Happening>) {
        if let Play::Bid { count, face } = chosen {
            let bid = Bid { seat, count, face };
            context.note(Happening::Bid(bid));
            self.bid = Some(bid);
            self.turn_to(seat.next(self.cups.len()));
        } else if let Some(bid) = self.bid {
            self.challenge(seat, bid, context);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let left = self.in_play();
        (left.len() == 1).then(|| Outcome::won(left, "last_with_dice"))
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> View {
        let cup = |seat: Seat| {
            let is_shown = viewer.sees(seat) || unveiled;
            self.cups[seat.index()].iter().map(|&die| is_shown.then_some(die)).collect()
        };
        View { cups: Seats::first_n(self.cups.len()).iter().map(cup).collect(), bid: self.bid }
    }

    fn tell(fact: &Happening, viewer: Viewer) -> Option<Happening> {
        Some(match *fact {
            Happening::Rolled { seat, .. } if !viewer.sees(seat) => {
                Happening::Rolled { seat, dice: None }
            }
            _ => fact.clone(),
        })
    }

    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        let mut twin = self.clone();
        for seat in self.in_play().filter(|seat| !viewer.sees(seat)) {
            shake(&mut twin.cups[seat.index()], draw);
        }
        twin
    }

    fn in_play(&self) -> Seats {
        Seats::first_n(self.cups.len()).filter(|seat| !self.cups[seat.index()].is_empty())
    }

    /// Three or more play on without the seat. With two, the game simply ends.
    fn resign(&mut self, seat: Seat, context: &mut MoveContext<Happening>) {
        if self.in_play().len() > 2 {
            self.cups[seat.index()].clear();
            self.begin_round(self.turn, context);
        }
    }

    fn rolls(fact: &Happening) -> Vec<(Seat, u8)> {
        let Happening::Rolled { seat, dice: Some(dice) } = fact else { return Vec::new() };
        dice.iter().map(|&die| (*seat, die)).collect()
    }

    fn render(view: &View, _: &Options, words: &Words) -> String {
        let die = |die: &Option<u8>| die.map_or("[?]".to_owned(), |face| format!("[{face}]"));
        let mut lines = Vec::new();
        for (seat, cup) in view.cups.iter().enumerate() {
            let dice: String =
                if cup.is_empty() { "-".into() } else { cup.iter().map(die).collect() };
            lines.push(words.say("cup", &serde_json::json!({"seat": seat, "dice": dice})));
        }
        lines.extend(view.bid.map(|bid| words.say("bid", &bid)));
        lines.join("\n")
    }
}

impl Strategy for LiarsDice {
    /// Between rounds, a seat's chance is about its share of the dice.
    fn guess(&self) -> Option<Chances> {
        let mut chances = Chances::default();
        for seat in self.in_play() {
            chances[seat] = self.cups[seat.index()].len() as f64 / self.dice().count() as f64;
        }
        self.bid.is_none().then_some(chances)
    }
}

#[test]
fn it_passes_the_shared_suite() {
    fupan::testing::Suite::<LiarsDice>::new().case(3, serde_json::json!({"dice": 1})).run();
}
