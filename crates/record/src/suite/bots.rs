//! Bots use what a seat knows, and nothing else.

use fupan_engine::{Chance, Known, Level, Offer, Strategy, Viewer};
use serde_json::json;

use super::Suite;
use super::secrecy::whole;

/// `hard` is slow, so it is asked in only one position of so many.
const HARD_EVERY: u64 = 150;
const LONGEST_GAME: usize = 300;

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    pub fn bots_play_legally_and_cannot_peek(&self) {
        let mut draw = Chance::numbered(4).draw("redeals");
        let mut decisions = 0;
        for mut game in self.test_games(2) {
            for _ in 0..LONGEST_GAME {
                let Some(seat) = game.state.awaited().iter().last() else { break };
                let twin = game.state.redeal(Viewer::Seat(seat), &mut draw);
                let known = [&game.state, &twin].map(|state| Known::new(state, seat));
                let offers = game.offers(seat);
                assert_eq!(known[0].offers(), offers, "the offers depend on a secret");
                assert_imagines_only_what_fits(&game.state, &known);

                if !known[0].is_forced() {
                    decisions += 1;
                }
                let mut moves = Vec::new();
                for level in Level::ALL {
                    if level == Level::Hard && decisions % HARD_EVERY != 1 {
                        continue;
                    }
                    let [one, other] = known
                        .each_ref()
                        .map(|it| it.choose(level, &mut Chance::numbered(decisions)));
                    assert_eq!(one, other, "the {level} bot's move depends on a secret");
                    let checked = Offer::check(&offers, one.clone());
                    moves
                        .push(checked.unwrap_or_else(|why| panic!("{level} chose {one:?}: {why}")));
                }
                game.apply(seat, moves.swap_remove(draw.below(moves.len())));
            }
        }
    }
}

fn assert_imagines_only_what_fits<R: Strategy>(truth: &R, twins: &[Known<R>; 2]) {
    let seat = twins[0].seat();
    let [world, other] =
        twins.each_ref().map(|it| it.state().worlds(seat)(&mut Chance::numbered(0).draw("worlds")));
    world.audit().unwrap();
    other.audit().unwrap();
    assert_eq!(
        whole(&world),
        whole(&other),
        "a trace of the old secrets outlived `redeal`. Sort what is hidden before you shuffle it"
    );
    // A rival who is choosing at the same time may be imagined not to have finished.
    if truth.awaited() == world.awaited() {
        let view = |state: &R| json!(state.view(Viewer::Seat(seat), false));
        assert_eq!(view(&world), view(truth), "`redeal` changed something that the seat can see");
    }
}
