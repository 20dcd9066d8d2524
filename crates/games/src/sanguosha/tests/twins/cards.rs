//! Cards that some players see and others do not.

use super::twins;

twins! {
    fire_attack_hides_the_rest_of_the_targets_hand: "
        packs; A holds fire_attack slash:heart:10; B holds peach {dodge|duel} --
        A uses fire_attack on B; all pass; B shows peach; A discards slash; B hp 3; known to B",
    fire_attack_hides_the_rest_of_the_users_hand: "
        packs; A holds fire_attack slash:heart:10 {dodge|duel}; B holds peach --
        A uses fire_attack on B; all pass; B shows peach; A discards slash; B hp 3; known to A",
    fire_attack_hides_whether_the_user_could_have_paid: "
        packs; A holds fire_attack {slash:heart:10|slash:spade:7}; B holds peach --
        A uses fire_attack on B; all pass; B shows peach; A passes; known to A",
    fire_attack_shows_the_shown_card: "
        packs; A holds fire_attack slash; B holds peach duel --
        A uses fire_attack on B; all pass; known to nobody; B shows {peach|duel}; known to all",
    fire_attack_shows_what_is_discarded: "
        packs; A holds fire_attack slash:heart:10 dodge:heart:2; B holds peach --
        A uses fire_attack on B; all pass; B shows peach; known to nobody; A discards {slash|dodge}; known to all",

    a_contest_hides_the_challengers_pick_until_both_have_picked: "
        packs; A is taishi_ci holds slash peach; B holds duel --
        A invokes tianyi on B; A shows {slash|peach}; known to A; B shows duel; known to all",
    a_contest_hides_the_opponents_pick_until_both_have_picked: "
        packs; A is taishi_ci holds duel; B holds slash peach --
        A invokes tianyi on B; B shows {slash|peach}; known to B; A shows duel; known to all",
    a_contest_hides_a_pick_from_a_team_mate: "
        mode 2v2; A is taishi_ci holds slash peach; B holds duel --
        A invokes tianyi on B; A shows {slash|peach}; known to A",
    a_contest_hides_the_pick_of_a_card_that_all_know: "
        packs; A is taishi_ci holds snatch slash; B holds duel wears chitu --
        A uses snatch on B; all pass; A picks chitu; A invokes tianyi on B; A shows {slash|chitu}
        public sees A hold chitu; known to A",
    a_contest_that_is_called_off_shows_no_pick: "
        packs; A is taishi_ci holds slash peach; D holds duel --
        A invokes tianyi on D; A shows {slash|peach}; D resigns; asked play to A; known to A",
    a_contest_shows_who_has_picked: "
        packs; A is taishi_ci holds slash; B holds duel --
        A invokes tianyi on B; known to nobody; {A|B} shows ?; known to all",

    guhuo_hides_its_card_until_all_have_answered: "
        packs; A is yu_ji holds slash dodge --
        A uses {slash|dodge} as slash by guhuo on B; table nothing; B passes; C passes; known to A
        D passes; known to all",
    guhuo_hides_its_card_until_a_challenge: "
        packs; A is yu_ji holds slash dodge --
        A uses {slash|dodge} as slash by guhuo on B; known to A; B challenges; known to all",
    guhuo_hides_a_claimed_dodge: "
        packs; A holds slash; B is yu_ji holds {dodge|duel} --
        A uses slash on B; B plays ? as dodge by guhuo; A passes; C passes; known to B",
    guhuo_hides_a_claimed_negate: "
        packs; A holds draw_two; B is yu_ji holds {negate|duel} --
        A uses draw_two; B uses ? as negate by guhuo; A passes; C passes; known to B",
    guhuo_hides_a_claimed_peach: "
        packs; A holds slash; B is yu_ji hp 1 holds {peach|duel} --
        A uses slash on B; B passes; A passes; B uses ? as peach by guhuo on B; A passes; C passes; known to B",
    guhuo_hides_whether_a_card_that_all_know_was_laid: "
        packs; A is yu_ji holds snatch dodge; B wears chitu --
        A uses snatch on B; all pass; A picks chitu; A uses {chitu|dodge} as slash by guhuo on B; known to A",
    guhuo_lets_a_team_mate_see_the_card_leave: "
        mode 2v2; A is yu_ji holds slash dodge -- A uses {slash|dodge} as slash by guhuo on B; known to A D",
    guhuo_shows_the_name: "packs; A is yu_ji holds dodge -- A uses dodge as {slash|duel} by guhuo on B; known to all",
    guhuo_shows_the_targets: "packs; A is yu_ji holds dodge -- A uses dodge as slash by guhuo on {B|D}; known to all",

    haoshi_shows_its_gift_to_the_two_players: "
        packs; A is lu_su holds slash duel; turn A draw; pile peach peach dodge dodge --
        A invokes haoshi; known to nobody; A gives {slash duel peach|dodge dodge peach} to C; known to A C",
    lieren_shows_its_blind_take_to_the_two_players: "
        packs; A is zhu_rong holds slash:spade:7 slash:diamond:13; B holds peach {dodge|duel} --
        A uses slash:spade:7 on B; B passes; A invokes lieren; B shows peach; A shows slash; known to B
        A picks hand; known to A B",
    qiaobian_shows_each_blind_take_to_its_two_players: "
        packs; A is zhang_he holds slash; B holds {peach|duel}; C holds dodge; turn A draw --
        A invokes qiaobian with slash; known to B; A names B C; known to A B",

    dimeng_shows_the_hands_to_those_who_swap_and_not_to_lu_su: "
        packs; A is lu_su holds slash; B holds peach {duel|snatch}; C holds dodge --
        known to B; A invokes dimeng with slash on B C; known to B C",
    dimeng_shows_what_lu_su_discards: "
        packs; A is lu_su holds {slash|duel}; B holds peach --
        known to A; A invokes dimeng with ? on B C; known to all",

    xingshang_shows_the_hand_to_cao_pi_once_he_has_taken_it: "
        packs; A holds slash; B hp 1 holds {duel|snatch} wears chitu; C is cao_pi; pile peach peach peach --
        A uses slash on B; B passes; nobody helps; known to B
        C invokes xingshang; public sees C hold chitu; asked play to A; known to B C",
    without_xingshang_the_hand_is_shown_to_all: "
        packs; C is cao_pi; D holds {duel|snatch} -- D resigns; known to D; C passes; known to all",

    mengjin_picks_blind_and_shows_what_it_discards: "
        packs; A is pang_de holds slash; B holds dodge {peach|duel} --
        A uses slash on B; B plays dodge; A invokes mengjin; known to B; A picks hand; known to all",
    tiaoxin_picks_blind_and_shows_what_it_discards: "
        packs; A is jiang_wei; B holds {peach|duel} --
        A invokes tiaoxin on B; B passes; known to B; A picks hand; known to all",

    in_1v1_dismantle_shows_the_rest_of_the_hand_to_its_user: "
        mode 1v1; A holds dismantle; B holds peach {dodge|duel} --
        A uses dismantle on B; all pass; known to B; A picks hand; known to A B; A picks peach; known to A B",
    in_1v1_dismantle_shows_what_it_discards: "
        mode 1v1; A holds dismantle; B holds peach duel --
        A uses dismantle on B; all pass; A picks hand; known to nobody; A picks {peach|duel}; known to all",

    in_2v2_team_mates_see_each_others_hands: "mode 2v2; B holds {peach|duel} -- known to B C",
    in_2v2_a_dead_player_sees_what_a_team_mate_draws: "
        mode 2v2; C hp 0; pile peach {peach|duel} -- known to nobody; A passes; known to B C",
    in_2v2_guanxing_is_not_shared: "
        mode 2v2; A is zhuge_liang; turn A start; pile peach dodge slash {duel|snatch} --
        A invokes guanxing; A arranges peach dodge slash {duel|snatch}; known to A",
    in_2v2_yijis_look_is_not_shared: "
        mode 2v2; A holds slash; B is guo_jia; pile peach {duel|snatch} --
        A uses slash on B; B passes; B invokes yiji; B gives peach to C; known to B
        B gives {duel|snatch} to A; known to A B D",
    in_3v3_hands_are_private: "mode 3v3; A holds {peach|duel} -- known to A",
}
