//! Everything that a player can be shown has words.

use fupan_engine::{Chance, Language, Seat, Strategy, Viewer, Words};
use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::{Suite, labels};
use crate::bots::{name_move, reason};
use crate::position::Notice;
use crate::{Ending, Fold, drawing, transcript};

const JUDGED_ENTRIES: u32 = 40;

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
                let before = game.fold.clone();
                if !game.play_one().unwrap() {
                    break;
                }
                assert_whole(&last_move(&before, &game.fold, language));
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
        let mut draw = Chance::numbered(6).draw("moves");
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

/// The last move in words, as an analysis would quote it, and why it was a mistake if it seems one.
fn last_move(before: &Fold, after: &Fold, language: Language) -> String {
    /// Little work finds many mistakes that are none, which here is all to the good.
    const WORK: u64 = 60;
    let action: Value = after.last_entry().action.parse().unwrap();
    let seat = Seat(action["seat"].as_u64().unwrap() as u8);
    let knowledge = before.game().unwrap().knowledge(seat);
    let names = labels(after).names;
    let words = after.ruleset().catalogue().words(language, &names);
    let mut said = vec![name_move(&words, &knowledge.illustrated(&action["move"]))];
    if !knowledge.is_forced() && after.seq() < JUDGED_ENTRIES {
        let judged = knowledge.judge(&action["move"], WORK, &mut Chance::numbered(0));
        if let Some(fault) = &judged.fault {
            said.push(reason(&words, fault, &judged.illustrated));
            said.extend(
                ["theme", "hint"].map(|it| words.text(&format!("{it}.{}", fault.reason.theme))),
            );
        }
    }
    said.join("\n")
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
