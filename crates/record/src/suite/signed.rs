//! A signed game changes its luck at every move, and so calls `reshuffle` in any position.

use fupan_engine::{Strategy, Viewer};
use serde_json::json;

use super::{Suite, labels};
use crate::signing::Statement;
use crate::signing::sample::SignedGame;
use crate::{Action, Fold, Header, Replay, SeatPlan, Seed, SigningKey, Verifier};

/// A signature takes as long as a hundred moves.
const MOVES: usize = 120;

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    pub fn a_signed_game_verifies_and_forks(&self) {
        for (case, number) in self.numbered(1) {
            let options = self.ruleset.resolve(&case.options, case.seats).unwrap();
            // An arranged position is for practice, which is never signed.
            if !options["setup"].is_null() {
                continue;
            }
            let mut game = SignedGame::new(self.ruleset, &options, case.seats, number).begun();
            let mut last_in_play = game.fold.clone();
            for _ in 0..MOVES {
                game.play(1);
                game.fold.game().unwrap().audit().unwrap();
                if !game.fold.is_over() {
                    last_in_play = game.fold.clone();
                }
            }
            self.assert_forks_to_the_same_position(&last_in_play);

            while let Some(seat) = game.fold.in_play().first().filter(|_| !game.fold.is_over()) {
                let proof = game.keyrings[seat.index()].prove(&game.fold, &Statement::Resign);
                game.log(&Action::Resign { seat, proof: Some(proof) });
            }
            let labels = labels(&game.fold);
            let replay =
                Replay::new(&game.fold, &labels).unwrap().signed_by(&SigningKey::new(&[7; 32]));
            let report =
                Verifier::new(self.ruleset.into()).verify(replay.to_file().as_bytes()).unwrap();
            assert!(report.sound, "the signed replay is unsound: {report:#?}");
            assert!(report.signing.is_some_and(|signing| signing.all_signed));
        }
    }

    fn assert_forks_to_the_same_position(&self, then: &Fold) {
        let Some(fork) = then.fork(then.header().id, false) else { return };
        let seats =
            vec![SeatPlan::Player { player: then.header().creator }; then.occupants().len()];
        let signed = then.header().clone();
        let header = Header {
            fork: Some(fork),
            seats,
            practice: true,
            ready_check: false,
            signed: false,
            ..signed
        };
        let forked = Fold::create(&self.ruleset.into(), header, Seed::new([1; 32])).unwrap();
        let seen = |fold: &Fold| json!([fold.position(Viewer::All).view, fold.awaited()]);
        assert_eq!(seen(&forked), seen(then), "a fork of a signed game began in another position");
    }
}
