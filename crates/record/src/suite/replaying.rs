//! Games end, however they are played, and can be played through again.

use fupan_engine::{Chance, Seats, Strategy, Viewer};
use serde_json::json;

use super::{Suite, labels};
use crate::{Action, Fold, Header, MOVE_LIMIT, Replay, Seed, SigningKey, Timestamp, Verifier};

const ONE_RESIGNATION_IN: usize = 15;

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    /// Each move is audited as it is made, and somebody must be awaited before it.
    pub fn random_play_ends_and_refolds_to_the_same_game(&self) {
        for mut game in self.random_games(self.games) {
            let mut moments = vec![game.fold.clone()];
            while game.play_one().unwrap() {
                moments.push(game.fold.clone());
            }
            let fold = game.fold;
            let reason = &fold.outcome().unwrap().reason;
            assert_ne!(reason, "move_limit", "random play did not end in {MOVE_LIMIT} moves");
            assert!(fold.game().unwrap().awaited().is_empty(), "a seat is awaited after the end");
            for (roller, roll) in fold.steps().flat_map(|step| step.rolls()) {
                assert!(
                    roller.index() < fold.occupants().len(),
                    "there is no seat {roller} to roll"
                );
                assert!((1..=R::DIE_SIDES).contains(&roll), "`DIE_SIDES` rules out a {roll}");
            }

            let labels = labels(&fold);
            let replay = Replay::new(&fold, &labels).unwrap().signed_by(&SigningKey::new(&[7; 32]));
            let verifier = Verifier::new(self.ruleset.into());
            let (report, sound) = verifier.examine(replay.to_file().as_bytes()).unwrap();
            let refolded =
                sound.unwrap_or_else(|| panic!("the replay is unsound: {report:#?}")).fold;
            let seats = Seats::first_n(labels.names.len()).iter().map(Viewer::Seat);
            let viewers: Vec<_> = seats.chain([Viewer::Public, Viewer::All]).collect();
            for moment in moments.iter().rev().step_by(moments.len().div_ceil(3)) {
                let again = refolded.at(moment.seq());
                for &viewer in &viewers {
                    assert_eq!(
                        json!(again.position(viewer)),
                        json!(moment.position(viewer)),
                        "the same moves led to another position"
                    );
                }
            }
        }
    }

    pub fn any_seat_can_resign_at_any_time(&self) {
        let mut draw = Chance::numbered(2).draw("resignations");
        for mut game in self.random_games(self.games * 2) {
            while !game.fold.is_over() {
                let in_play = game.fold.game().unwrap().in_play().to_vec();
                if draw.below(ONE_RESIGNATION_IN) == 0 {
                    let seat = in_play[draw.below(in_play.len())];
                    game.fold =
                        game.fold.with(Timestamp(0), &Action::plain_resignation(seat)).unwrap();
                    let rules = game.fold.game().unwrap();
                    rules.audit().unwrap();
                    assert!(game.fold.is_over() || !rules.in_play().contains(seat));
                } else {
                    game.play_one().unwrap();
                }
                let awaited_but_out = game.fold.awaited() - game.fold.game().unwrap().in_play();
                assert!(
                    awaited_but_out.is_empty(),
                    "{awaited_but_out:?} is awaited, but not in play"
                );
            }
        }
    }

    pub fn a_takeback_or_a_fork_returns_to_the_position_as_it_was(&self) {
        let seen = |fold: &Fold| json!([fold.position(Viewer::All).view, fold.awaited()]);
        for (number, mut game) in self.random_games(3).enumerate() {
            let mut moments = vec![game.fold.clone()];
            while game.play_one().unwrap() && !game.fold.is_over() {
                moments.push(game.fold.clone());
            }
            let Some(place) = (number * 7).checked_rem(moments.len() - 1) else { continue };
            let then = &moments[place];
            let next = &moments[place + 1];
            let last = &moments[moments.len() - 1];

            let seat = last.game().unwrap().in_play().first().unwrap();
            let takeback = Action::Takeback { seat, seq: next.seq(), agree: true, refund: false };
            let undone = last.with(Timestamp(0), &takeback).unwrap();
            let fork = |fresh_chance| {
                let fork = then.fork(then.header().id, fresh_chance);
                let header = Header { fork, ..then.header().clone() };
                Fold::create(&self.ruleset.into(), header, Seed::new([1; 32])).unwrap()
            };

            // The same move must then meet the same luck, unless the fork has its own.
            let logged = serde_json::from_str(&next.last_entry().action);
            let Ok(Action::Move { seat, chosen, .. }) = logged else { unreachable!() };
            for again in [undone, fork(false)] {
                assert_eq!(seen(&again), seen(then));
                let prompt = again.prompt_of(seat).unwrap();
                let repeat = Action::plain_move(seat, prompt, chosen.clone());
                assert_eq!(seen(&again.with(Timestamp(0), &repeat).unwrap()), seen(next));
            }
            game.fold = fork(true);
            assert_eq!(seen(&game.fold), seen(then), "`reshuffle` changed something in view");
            while game.play_one().unwrap() {}
        }
    }
}
