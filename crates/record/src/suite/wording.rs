//! Everything that a player can be shown has words.

use fupan_engine::{Language, Seat, Strategy, Viewer, Words};
use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::{Suite, labels};
use crate::position::Notice;
use crate::{Ending, Fold, drawing, transcript};

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    pub fn everything_has_words_in_both_languages(&self) {
        self.happenings_have_types_of_their_own();
        for (number, mut game) in self.random_games(self.games.div_ceil(2)).enumerate() {
            let labels = labels(&game.fold);
            let language = [Language::English, Language::Chinese][number % 2];
            loop {
                let viewer = game.fold.awaited().first().map_or(Viewer::Public, Viewer::Seat);
                assert_whole(&drawing(&game.fold, &labels, viewer, Ending::Unveils, language));
                if !game.play_one().unwrap() {
                    break;
                }
                assert_whole(&last_move(&game.fold, language));
            }
            for viewer in [Viewer::Seat(Seat(0)), Viewer::Public, Viewer::All] {
                assert_whole(&transcript(&game.fold, &labels, viewer, language));
            }
        }
    }

    /// A client could not tell the game's `started` or `ended` from the record's.
    fn happenings_have_types_of_their_own(&self) {
        let notices = json!(Notice::schema());
        let mut reserved = vec![json!("ended")];
        for notice in notices["oneOf"].as_array().unwrap() {
            reserved.extend(notice.pointer("/properties/type/enum/0").cloned());
        }
        let mut draw = fupan_engine::Chance::numbered(6).draw("moves");
        for mut game in self.test_games(1) {
            loop {
                for happening in game.happenings(Viewer::All) {
                    let kind = &happening["type"];
                    assert!(kind.is_string(), "a happening needs a `type`, unlike {happening}");
                    assert!(
                        !reserved.contains(kind),
                        "the type {kind} is taken: rename {happening}"
                    );
                }
                let Some(seat) = game.state.awaited().first() else { break };
                let offers = game.offers(seat);
                game.apply(seat, offers[draw.below(offers.len())].random(&mut draw));
            }
        }
    }
}

/// The last move in words, as an analysis would quote it.
fn last_move(fold: &Fold, language: Language) -> String {
    let action: Value = fold.last_entry().action.parse().unwrap();
    let names = labels(fold).names;
    let words = fold.ruleset().catalogue().words(language, &names);
    words.sentence("move", "type", &fold.ruleset().illustrated(&action["move"]))
}

#[track_caller]
fn assert_whole(text: &str) {
    let mark = Words::MISSING;
    assert!(
        !text.contains(mark),
        "each {mark} below is a key that `texts` lacks, or a blank that had no value. Put a blank \
         that may have none in [brackets], as every pick of a move must be.\n\n{text}"
    );
}
