//! The tests that every game here inherits: the shared suite, and some that only these games have.

mod analysis;
pub mod pinned;

use fupan_engine::simulation::Heuristics;
use fupan_engine::{Draw, Known, Rules};
use fupan_record::suite::Suite;

/// A kind of move that is plainly wrong, or plainly right, in a game with no options.
pub struct Plant<R: Rules> {
    pub name: &'static str,
    pub seats: usize,
    /// `None` for a right move.
    pub theme: Option<&'static str>,
    pub find: Find<R>,
}

/// Such a move, if there is one here.
pub type Find<R> = fn(&Known<R>, &mut Draw) -> Option<<R as Rules>::Move>;

/// What a game tells these tests about itself.
pub trait Testable: Heuristics {
    /// With cases that between them reach every rule.
    fn suite() -> Suite<Self>;

    fn plants() -> Vec<Plant<Self>>;
}

/// The suite's tests are listed one by one, so that they run side by side and fail apart.
macro_rules! inherit {
    ($name:ident: $rules:ty) => {
        mod $name {
            use super::*;

            inherit!(@suite $rules:
                random_play_ends_and_refolds_to_the_same_game,
                a_move_is_accepted_exactly_when_it_is_offered,
                any_seat_can_resign_at_any_time,
                a_takeback_or_a_fork_returns_to_the_position_as_it_was,
                a_signed_game_verifies_and_forks,
                secrets_do_not_interfere,
                secret_luck_is_not_told,
                bots_play_legally_and_cannot_peek,
                everything_has_words_in_both_languages
            );
            inherit!(@own $rules:
                pinned::pinned_games_fold_as_they_always_did,
                analysis::simulated_players_cannot_peek,
                analysis::planted_blunders_are_flagged_and_right_moves_are_not
            );
        }
    };
    (@suite $rules:ty: $($test:ident),*) => {
        $(#[test] fn $test() { <$rules>::suite().$test(); })*
    };
    (@own $rules:ty: $($file:ident::$test:ident),*) => {
        $(#[test] fn $test() { $file::$test::<$rules>(); })*
    };
}

inherit!(knight_race_v1: crate::knight_race::KnightRace);
inherit!(hidden_jungle_v1: crate::hidden_jungle::HiddenJungle);
inherit!(sanguosha_v1: crate::sanguosha::Sanguosha);
inherit!(jungle_v1: crate::jungle::Jungle);

#[test]
fn every_registered_version_has_pinned_games() {
    crate::built_in().check().unwrap();
    for ruleset in crate::built_in().all() {
        let pins = pinned::Pins::read(ruleset.id(), ruleset.version());
        assert!(!pins.cases.is_empty(), "{}", ruleset.id());
    }
}
