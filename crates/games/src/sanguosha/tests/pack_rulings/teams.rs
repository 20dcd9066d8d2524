//! Team modes.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p60_2v2_opening: "
        mode 2v2; opening; A is cao_cao; B is guan_yu; C is zhang_fei; D is zhao_yun --
        A holds ? ? ? ? ?; B holds ? ? ? ?; C holds ? ? ? ?; D holds ? ? ? ? ?; A knows jianxiong
        A passes; A discards ?; B holds ? ? ? ? ? ?",
    p60_2v2_death_of_a_foe: "
        mode 2v2; A holds slash; B hp 1 --
        A uses slash on B; B passes; nobody helps; C holds ?; A holds nothing",
    p60_2v2_death_of_a_mate: "
        mode 2v2; A holds slash; D hp 1 --
        A uses slash on D; D passes; nobody helps; A holds ?",
    p61_what_a_team_mate_sees: "
        mode 2v2; A is zhuge_liang; B holds duel; turn A start; pile snatch peach dodge slash --
        A invokes guanxing; D views /known_in_draw_pile []; A arranges snatch peach dodge slash
        D sees A hold snatch peach
        A uses snatch on B; asked negate to A B C D; all pass; A picks hand; B sees A hold duel; C sees A hold duel
        D sees A hold peach duel; public sees A hold nothing",
    p62_3v3_a_round: "
        mode 3v3; opening; A is guan_yu holds; B is zhang_fei holds; C is zhao_yun holds; D is ma_chao holds
        E is lu_bu holds; F is gan_ning holds --
        asked next_player to B; refused B names D; B names C; C passes; A passes; E names E; E passes; B passes
        asked next_player to E; refused E names E; E names F; F passes; D passes; asked next_player to B",
    p62_with_both_cold_vanguards_dead: "
        mode 3v3; A hp 0; C hp 0; turn B play --
        B passes; E names D; D passes; F passes; E passes; asked play to B",
    p63_3v3_changed_cards: "
        mode 3v3; A hp 0; B holds draw_two slash slash slash slash slash wears crossbow; C max 9; turn B play
        pile dodge dodge dodge --
        B uses draw_two; all pass; B holds slash slash slash slash slash dodge dodge dodge
        B uses slash on C; C passes; B uses slash on C; C passes; B uses slash on C; C passes; B uses slash on C
        C passes; refused B uses slash on C",
    p63_3v3_direction: "
        mode 3v3; A hp 0; B holds barbarian_invasion; E hp 1; F hp 1; turn B play --
        refused B uses barbarian_invasion; B uses barbarian_invasion going falling; asked negate on F to B C D E F
        all pass; F passes; nobody helps; B holds ? ?
        all pass; E passes; nobody helps; winners A B C; D hp 4; C hp 4",
    p64_1v1_the_next_general_comes_in_clean: "
        mode 1v1; A is guan_yu chained holds fire_slash slash reserves zhang_fei
        B is lu_bu chained hp 1 awaits indulgence reserves diao_chan zhao_yun --
        A uses fire_slash on B; B passes; nobody helps; A hp 3; asked choose_general to B; B brings diao_chan
        B holds ? ? ?; B hp 3; B is not chained; B awaits nothing; asked play to A; A holds slash
        refused A uses slash on B",
    p65_1v1_the_third_death_is_final: "
        mode 1v1; A is chained hp 1 holds fire_slash fallen 2 reserves zhang_fei
        B is chained hp 1 fallen 2 reserves zhao_yun --
        A uses fire_slash on B; B passes; nobody helps; winners A; A hp 1",
    in_1v1_the_turn_ends_with_its_general: "
        mode 1v1; A hp 1 holds duel reserves zhang_fei; B holds slash --
        A uses duel on B; all pass; B plays slash; A passes; nobody helps; A brings zhang_fei; A holds ? ? ? ?
        asked play to B",
    in_1v1_both_may_fall_together: "
        mode 1v1; A is chained hp 1 holds fire_slash reserves zhang_fei; B is chained hp 1 reserves dong_zhuo --
        A uses fire_slash on B; B passes; nobody helps; asked choose_general to A B; A brings zhang_fei
        B views /seats/0/candidates []; B brings dong_zhuo; A holds ? ? ? ?; B holds ? ? ? ? ? ? ?",
    in_1v1_dismantle_looks_at_the_hand: "
        mode 1v1; A holds dismantle; B holds peach dodge awaits indulgence --
        A uses dismantle on B; all pass; refused A picks indulgence; A picks hand; A sees B hold peach dodge
        public sees B hold nothing; A picks peach; B holds dodge",
    in_1v1_a_resignation_loses_the_game: "mode 1v1; A reserves zhang_fei -- A resigns; winners B",
    in_2v2_a_resignation_is_a_death: "
        mode 2v2; A holds peach --
        D resigns; A holds peach ?; A resigns; winners B C",
    in_2v2_the_mate_draws_once_guanxing_is_over: "
        mode 2v2; A is zhuge_liang; turn A start; pile snatch peach dodge slash --
        A invokes guanxing; B resigns; C holds nothing; A arranges slash dodge peach snatch; C holds slash
        A holds dodge peach",
    resigning_before_the_first_turn_loses_for_the_team: "mode 2v2; opening -- D resigns; winners B C",
}
