//! The tests that every game inherits.

pub mod pinned;

use fupan_record::suite;

macro_rules! inherit {
    ($name:ident: $rules:ty) => {
        inherit!($name: $rules;
            random_play_ends_and_refolds_to_the_same_game,
            a_move_is_accepted_exactly_when_it_is_offered,
            any_seat_can_resign_at_any_time,
            a_takeback_or_a_fork_returns_to_the_position_as_it_was,
            secrets_do_not_interfere,
            bots_play_legally_and_cannot_peek,
            planted_blunders_are_flagged_and_right_moves_are_not,
            everything_has_words_in_both_languages
        );
    };
    ($name:ident: $rules:ty; $($test:ident),*) => {
        mod $name {
            use super::*;
            #[test]
            fn pinned_games_fold_as_they_always_did() {
                pinned::pinned_games_fold_as_they_always_did::<$rules>();
            }
            $(#[test] fn $test() { suite::$test::<$rules>(); })*
        }
    };
}

inherit!(knight_race_v1: crate::knight_race::KnightRace);
inherit!(hidden_jungle_v1: crate::hidden_jungle::HiddenJungle);
inherit!(sanguosha_v1: crate::sanguosha::Sanguosha);
inherit!(jungle_v1: crate::jungle::Jungle);
