//! The turn, the draw pile, deaths and resignations.

use super::script::scripts;

scripts! {
    the_dead_leave_the_ring: "A holds slash; B is loyalist hp 0 -- A uses slash on C",
    discarding_is_down_to_current_hp_and_no_further: "
        A hp 2 holds slash slash dodge peach --
        A passes; refused A passes; refused A discards slash; refused A discards slash slash dodge; A discards slash dodge; asked play to B",
    the_pile_is_reshuffled_as_its_last_card_leaves: "
        deck duel draw_two; B holds draw_two draw_two; pile duel duel; discards duel draw_two draw_two; turn A draw --
        pile has 3; discards nothing",
    a_game_short_of_cards_is_drawn: "simple; deck duel; A holds duel duel -- A passes; winners",
    killing_a_rebel_draws_three_whoever_does_it: "
        seats 5; B holds slash; C hp 1 holds dodge; turn B play -- B uses slash on C; C passes; nobody helps; B holds ? ? ?; discards slash dodge",
    the_lord_and_dead_loyalists_win_together: "A holds slash; B hp 1; C hp 0; D hp 0 -- A uses slash on B; B passes; nobody helps; winners A C",
    a_renegade_wins_alone: "A hp 1; B hp 0; C hp 0; D holds slash; turn D play -- D uses slash on A; A passes; nobody helps; winners D",
    the_survivor_wins_a_simple_game: "simple; A holds slash; B hp 1 -- A uses slash on B; B passes; nobody helps; winners A",
    resigning_in_a_window_leaves_the_others_asked: "
        A holds duel; C holds peach -- A uses duel on B; C resigns; asked negate to A B D; discards peach; all pass; B passes; B hp 3",
    a_resigning_rebel_rewards_nobody_and_the_slash_ends: "A holds slash -- A uses slash on B; B resigns; asked play to A; A holds nothing; discards slash",
    a_resigning_lord_loses: "-- A resigns; winners B",
    an_arranged_hand_does_not_reshuffle_an_empty_pile: "deck duel; A holds duel; discards duel duel -- pile has 0; discards duel duel",
}
