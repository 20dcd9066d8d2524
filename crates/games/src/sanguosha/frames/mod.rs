//! Resolution, as a stack of plain values. Nothing waits in the call stack, so a game can be
//! cloned or refolded between any two moves.

mod damage;
mod delayed;
mod demand;
mod duel;
mod judgement;
mod opening;
mod pick;
mod run;
mod slash;
mod trick;
mod turn;
mod window;

use fupan_engine::{Outcome, Seat, Seats};

pub use self::damage::{Damage, Dying};
use self::delayed::Delayed;
pub use self::demand::{Appeal, Demand, Purpose};
use self::duel::Duel;
pub use self::judgement::Judgement;
pub use self::opening::Opening;
pub use self::pick::{Fate, Pick};
pub use self::run::Run;
pub use self::slash::Slash;
pub use self::trick::Trick;
pub use self::turn::Turns;
use self::window::Window;
use super::Sanguosha;
use super::dealer::Dealer;
use super::wire::{Happening, Move, Offers, Question};

/// Far more than any move sets off. It turns a bug that would loop for ever into a draw.
const MOST_STEPS: usize = 100_000;

pub enum Next {
    /// Come back to this frame, after any that it has started.
    Again,
    Done,
    Ask(Seats),
}

pub trait Resolve {
    /// Takes one step. A step that asks must change nothing, because it is taken again after a
    /// resignation, to see whether the question still stands.
    fn advance(&mut self, game: &mut Dealer) -> Next;

    /// Those frames that ask have an answer for this.
    fn asking(&self) -> Option<&dyn Ask> {
        None
    }

    /// Acts on a legal move by a seat that was asked. Asking again keeps the others' prompts open.
    fn answer(&mut self, _game: &mut Dealer, _seat: Seat, _chosen: Move) -> Next {
        Next::Done
    }
}

pub trait Ask {
    fn question(&self, game: &Sanguosha) -> Question;
    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers);
}

macro_rules! frames {
    ($($name:ident),*) => {
        #[derive(Clone)]
        pub enum Frame { $($name($name)),* }

        $(impl From<$name> for Frame {
            fn from(frame: $name) -> Self {
                Self::$name(frame)
            }
        })*

        impl Frame {
            pub fn asking(&self) -> Option<&dyn Ask> {
                match self { $(Self::$name(frame) => frame.asking()),* }
            }

            fn resolver(&mut self) -> &mut dyn Resolve {
                match self { $(Self::$name(frame) => frame),* }
            }
        }
    };
}

frames!(
    Opening, Turns, Slash, Trick, Window, Duel, Pick, Delayed, Judgement, Demand, Appeal, Damage,
    Dying, Run
);

/// Lets a skill reach the frame that it was triggered by: the uppermost of its kind.
macro_rules! uppermost {
    ($($method:ident: $name:ident),*) => {
        impl Sanguosha {$(
            pub(super) fn $method(&mut self) -> &mut $name {
                let found = self.stack.iter_mut().rev().find_map(|frame| match frame {
                    Frame::$name(frame) => Some(frame),
                    _ => None,
                });
                found.expect("a timing's frame is on the stack until its triggers are done")
            }
        )*}
    };
}

uppermost!(slash: Slash, trick: Trick, demand: Demand, damage: Damage, judgement: Judgement);

impl Dealer<'_, '_> {
    pub fn answer(&mut self, seat: Seat, chosen: Move) {
        if let Move::Pass { scope } = chosen {
            self.note(Happening::Passed { seat, all_targets: scope.is_some() });
        }
        match self.step(|frame, game| frame.answer(game, seat, chosen)) {
            Some(still_asked) => self.awaited = still_asked,
            None => self.resolve(true),
        }
    }

    /// Advances the top frame until somebody must be asked or the game ends.
    pub fn resolve(&mut self, mut moved_on: bool) {
        self.awaited = Seats::EMPTY;
        for _ in 0..MOST_STEPS {
            if self.outcome.is_some() {
                return;
            }
            if let Some(seats) = self.step(|frame, game| frame.advance(game)) {
                self.awaited = seats;
                self.round += u32::from(moved_on);
                return;
            }
            moved_on = true;
        }
        self.outcome = Some(Outcome::drawn("stalled"));
    }

    /// Lets the top frame act. Returns the seats that it asks, if it does.
    fn step(&mut self, act: impl FnOnce(&mut dyn Resolve, &mut Dealer) -> Next) -> Option<Seats> {
        let mut frame = self.stack.pop().expect("the turns never end");
        let depth = self.stack.len();
        let next = act(frame.resolver(), self);
        // The first frame that it started must end up on top.
        self.stack[depth..].reverse();
        if !matches!(next, Next::Done) {
            self.stack.insert(depth, frame);
        }
        if let Next::Ask(seats) = next { Some(seats) } else { None }
    }
}
