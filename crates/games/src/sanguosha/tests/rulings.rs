//! Cases that implementations get wrong. The right answers are model-labelled.

use super::script::{play, scripts};

scripts! {
    r01_negate_covers_one_target: "
        A holds barbarian_invasion; C holds negate --
        A uses barbarian_invasion; asked negate on B to A B C D; C uses negate; all pass
        asked negate on C to A B C D; all pass; asked slash to C; C passes
        asked negate on D to A B C D; all pass; asked slash to D; D passes
        B hp 4; C hp 3; D hp 3",
    r02_an_even_negate_chain_lets_the_trick_happen_at_once: "
        A holds draw_two negate; B holds negate --
        A uses draw_two; C passes; B uses negate; A uses negate
        asked negate to A B C D; all pass; asked play to A; A holds ? ?",
    r02_an_odd_negate_chain_cancels_it: "
        A holds draw_two negate; B holds negate; C holds negate --
        A uses draw_two; C passes; B uses negate; A uses negate; C uses negate; all pass
        asked play to A; A holds nothing; discards draw_two negate negate negate",
    r03_delayed_tricks_are_negated_late: "
        A holds indulgence; B holds negate; pile peach dodge --
        A uses indulgence on B; asked play to A; A passes
        asked negate on B to A B C D; B uses negate; all pass
        asked play to B; B holds peach dodge; discards indulgence negate",
    r04_negated_lightning_moves_on: "
        B holds negate awaits lightning; turn B start --
        B uses negate; all pass; C awaits lightning; B awaits nothing; discards negate",
    r05_newest_first: "
        B awaits lightning indulgence; turn B start; pile peach:heart:7 slash:spade:9 --
        all pass; B awaits nothing; B hp 4; all pass; B hp 1; asked play to B; B holds ? ?",
    r06_harvest_with_a_negate: "
        A holds harvest; pile negate peach dodge slash --
        A uses harvest; table harvest negate peach dodge slash; all pass; A picks negate
        asked negate on B to A B C D; A uses negate; all pass
        all pass; C picks peach; all pass; D picks dodge
        B holds nothing; discards harvest negate slash",
    r07_deep_dying_needs_three_peaches: "
        B hp 1 awaits lightning; C holds peach peach; A holds peach; turn B start; pile slash:spade:9 --
        all pass; B hp -2; asked rescue to B; B passes; C uses peach on B; C uses peach on B; C passes
        asked rescue to D; D passes; asked rescue to A; A uses peach on B; B hp 1; asked play to B",
    r07_two_peaches_are_spent_in_vain: "
        seats 5; B hp 1 awaits lightning; C holds peach peach; A holds dodge; turn B start; pile slash:spade:9 --
        all pass; B passes; C uses peach on B; C uses peach on B; nobody helps
        B is dead; A holds dodge; discards lightning slash peach peach; asked play to C; C holds ? ?",
    r08_trigrams_is_a_real_dodge_against_the_blade: "
        A holds slash slash wears green_dragon_blade; B wears eight_trigrams; pile peach slash:club:2 --
        A uses slash on B; B invokes eight_trigrams; asked slash to A; A uses slash on B
        B invokes eight_trigrams; B passes; B hp 3",
    r08_trigrams_gets_no_second_try_against_the_axe: "
        A holds slash dodge dodge wears stone_axe; B wears eight_trigrams; pile peach --
        A uses slash on B; B invokes eight_trigrams; A invokes stone_axe with dodge dodge; B hp 3; asked play to A",
    r09_the_shield_is_not_a_dodge_for_the_blade: "
        A holds slash:spade:7 slash:heart:10 wears green_dragon_blade; B wears renwang_shield --
        A uses slash:spade:7 on B; asked play to A; B hp 4; refused A uses slash on B",
    r09_the_shield_is_not_a_dodge_for_the_axe: "
        A holds slash:spade:7 dodge dodge wears stone_axe; B wears renwang_shield --
        A uses slash on B; asked play to A; discards slash",
    r10_qinggang_is_for_that_slash_only: "
        A holds slash arrow_barrage wears qinggang_sword; B holds dodge wears eight_trigrams; pile peach --
        A uses slash on B; refused B invokes eight_trigrams; B plays dodge
        A uses arrow_barrage; all pass; B invokes eight_trigrams; B hp 4; asked negate on C to A B C D",
    r11_crossbow_does_not_reset_the_count: "
        A holds slash slash slash crossbow halberd --
        A uses slash on B; B passes; A uses crossbow; A uses slash on B; B passes
        A uses halberd; refused A uses slash on B",
    r11_a_slash_with_the_crossbow_on_is_counted: "
        A holds slash slash halberd wears crossbow --
        A uses slash on B; B passes; A uses halberd; refused A uses slash on B",
    r12_borrowed_sword_obeyed_and_dodged: "
        A holds borrowed_sword dodge; B holds slash wears crossbow --
        A uses borrowed_sword on B against A; all pass; B uses slash on A; A plays dodge; B wears crossbow",
    r12_borrowed_sword_makes_its_target_the_source: "
        A is sima_yi holds borrowed_sword; B holds slash peach wears crossbow --
        A uses borrowed_sword on B against A; all pass; B uses slash on A; A passes
        A invokes fankui; A picks hand; A holds peach",
    r12_borrowed_sword_declined: "
        A holds borrowed_sword; B wears crossbow --
        A uses borrowed_sword on B against A; all pass; B passes; A holds crossbow; A wears nothing",
    r13_the_target_empties_itself: "
        A holds snatch negate; B holds negate --
        A uses snatch on B; B uses negate; A uses negate; all pass; asked play to A; A holds nothing",
    r14_reshuffle_in_mid_effect: "
        deck draw_two peach negate; A holds draw_two; B holds negate negate negate negate; pile draw_two
        discards draw_two draw_two peach peach peach peach peach peach peach peach --
        pile has 1; A uses draw_two; all pass; A holds draw_two ?; pile has 9; discards draw_two",
    r15_the_renegade_must_be_alone: "
        A is renegade holds barbarian_invasion; B is lord hp 1; C is loyalist; D is rebel hp 0 --
        A uses barbarian_invasion; all pass; B passes; nobody helps; winners D; C hp 4",
    r16_jianxiong_in_mid_trick: "
        A holds barbarian_invasion; B is cao_cao --
        A uses barbarian_invasion; all pass; B passes; B invokes jianxiong
        all pass; C passes; all pass; D passes; C hp 3; D hp 3; B holds barbarian_invasion; discards nothing",
    r17_cao_cao_may_take_lightning: "
        B is cao_cao awaits lightning; turn B start; pile slash:spade:9 --
        all pass; B invokes jianxiong; B holds lightning ? ?",
    r17_sima_yi_gets_no_fankui_for_lightning: "
        B is sima_yi awaits lightning; C holds peach; turn B start; pile slash:spade:9 --
        all pass; B passes; C uses peach on B; asked play to B",
    r17_xiahou_dun_can_hurt_nobody_for_lightning: "
        B is xiahou_dun awaits lightning; turn B start; pile slash:spade:9 slash:spade:8 --
        all pass; B invokes ganglie; asked play to B; A hp 4; B hp 1; C hp 4; D hp 4",
    r18_dying_comes_before_yiji: "
        B is guo_jia holds peach awaits lightning; turn B start; pile slash:spade:9 --
        all pass; B invokes tiandu; asked rescue to B; B hp 0; B holds peach slash; B uses peach on B
        asked yiji to B",
    r18_yiji_comes_three_times: "
        B is guo_jia holds peach awaits lightning; turn B start; pile slash:spade:9 dodge dodge duel duel snatch snatch --
        all pass; B passes; B uses peach on B
        B invokes yiji; B gives dodge dodge to C; B invokes yiji; B gives duel duel to C
        B invokes yiji; B gives snatch snatch to D; asked play to B",
    r18_the_dead_get_no_yiji: "
        B is guo_jia loyalist awaits lightning; turn B start; pile slash:spade:9 --
        all pass; B passes; nobody helps; B is dead; asked play to C",
    r19_guicai_with_tiandu: "
        B is guo_jia awaits indulgence; C is sima_yi holds peach:heart:3 wears chitu; turn B start; pile slash:spade:7 --
        all pass; refused C invokes guicai with chitu; C invokes guicai with peach; discards slash
        B invokes tiandu; asked play to B; B holds peach:heart:3 ? ?",
    r20_ganglie_kills_the_user: "
        A is rebel hp 1 holds barbarian_invasion; B is xiahou_dun lord; C is sima_yi loyalist; pile slash:spade:9 --
        A uses barbarian_invasion; all pass; B passes; B invokes ganglie; nobody helps; A is dead; B holds ? ? ?
        all pass; C passes; C hp 2; asked negate on D to B C D; all pass; D passes; asked play to B",
    r21_luoyi_when_he_wins_his_duel: "
        A is xu_chu holds duel barbarian_invasion; turn A draw --
        A invokes luoyi; A uses duel on B; all pass; B passes; B hp 2
        A uses barbarian_invasion; all pass; B passes; B hp 1",
    r21_luoyi_when_he_loses_his_duel: "
        A is xu_chu holds duel; B holds slash; turn A draw --
        A invokes luoyi; A uses duel on B; all pass; B plays slash; A passes; A hp 3",
    r21_luoyi_ends_with_the_turn: "
        A is xu_chu holds slash wears crossbow; B holds borrowed_sword; turn A draw --
        A invokes luoyi; A passes; B uses borrowed_sword on A against D; all pass; A uses slash on D; D passes; D hp 3",
    r22_a_hujia_helper_may_judge: "
        A is rebel holds slash wears qinggang_sword; B is cao_cao lord; C is zhen_ji wears eight_trigrams; pile peach --
        A uses slash on B; B invokes hujia; C invokes eight_trigrams; B hp 4; asked play to A",
    r22_a_hujia_helper_may_convert: "
        A is rebel holds slash; B is cao_cao lord; C is zhen_ji holds slash:club:2 --
        A uses slash on B; B invokes hujia; C plays slash as dodge by qingguo; B hp 4; discards slash slash",
    r22_only_the_lord_has_hujia: "
        A holds slash; B is cao_cao; C is zhen_ji -- A uses slash on B; refused B invokes hujia",
    r23_jijiang_is_liu_beis_slash: "
        A is liu_bei holds slash wears qilin_bow; B is guan_yu holds peach; C is sima_yi wears chitu --
        A invokes jijiang on C; B plays peach as slash by wusheng; C passes; A invokes qilin_bow with chitu
        C invokes fankui; C picks qilin_bow; refused A uses slash on B",
    r23_a_declined_jijiang_spends_nothing: "
        A is liu_bei holds slash; B is guan_yu --
        A invokes jijiang on D; B passes; refused A invokes jijiang on D; A uses slash on D; asked dodge to D",
    r24_rende_heals_once: "
        A is liu_bei hp 2 holds slash slash dodge dodge --
        A invokes rende with slash on B; A hp 2; A invokes rende with slash on C; A hp 3
        A invokes rende with dodge dodge on B; A hp 3",
    r25_wusheng_gives_up_the_crossbow_first: "
        A is guan_yu holds slash peach wears crossbow:diamond:1 --
        A uses slash on B; B passes; refused A uses crossbow as slash by wusheng on B; A wears crossbow
        A uses peach as slash by wusheng on B",
    r25_wusheng_gives_up_the_horse_first: "
        A is guan_yu wears chitu -- refused A uses chitu as slash by wusheng on C; A uses chitu as slash by wusheng on B",
    r25_wusheng_gives_up_the_bow_first: "
        A is guan_yu wears qilin_bow -- refused A uses qilin_bow as slash by wusheng on C; A wears qilin_bow",
    r26_kongcheng_stops_the_blade: "
        A holds slash slash wears green_dragon_blade; B is zhuge_liang holds dodge --
        A uses slash on B; B plays dodge; asked play to A",
    r26_kongcheng_stops_neither_the_axe_nor_mass_tricks: "
        A holds slash dodge dodge arrow_barrage wears stone_axe; B is zhuge_liang holds dodge --
        A uses slash on B; B plays dodge; A invokes stone_axe with dodge dodge; B hp 2
        A uses arrow_barrage; all pass; B passes; B hp 1",
    r27_tieqi_removes_the_demand: "
        A is ma_chao rebel holds slash; B is cao_cao lord holds dodge wears eight_trigrams; C is zhen_ji; pile peach --
        A uses slash on B; A invokes tieqi; B hp 3; asked jianxiong to B",
    r27_the_shield_still_stops_it: "
        A is ma_chao holds slash:spade:7; B wears renwang_shield; pile peach --
        A uses slash on B; A invokes tieqi; B hp 4; asked play to A",
    r28_jizhi_comes_before_the_window_and_is_kept: "
        A is huang_yueying holds duel indulgence lightning; B holds negate; pile peach --
        A uses indulgence on C; A uses lightning; A uses duel on B; A invokes jizhi; A holds peach
        B uses negate; all pass; A holds peach; asked play to A",
    r28_jizhi_for_a_negate_in_anothers_turn: "
        A holds draw_two; B is huang_yueying holds negate; pile negate --
        A uses draw_two; B uses negate; asked jizhi to B; B invokes jizhi; asked negate to A B C D; B uses negate",
    r29_keji_counts_played_slashes: "
        A is lu_meng hp 1 holds duel slash dodge dodge; B holds slash --
        A uses duel on B; all pass; B plays slash; A plays slash; B passes; A passes; asked discard to A",
    r29_keji_after_a_skipped_play_phase: "
        A is lu_meng hp 1 awaits indulgence; turn A start; pile slash:spade:9 --
        all pass; A invokes keji; A holds ? ?; asked play to B",
    r30_kurou_at_1_hp_saved: "
        A is huang_gai hp 1 holds peach --
        A invokes kurou; asked rescue to A; A holds peach; A uses peach on A; A holds ? ?; asked play to A",
    r30_kurou_at_1_hp_not_saved: "
        A is huang_gai rebel hp 1; B is lord; pile peach dodge --
        A invokes kurou; nobody helps; A is dead; asked play to B; B holds peach dodge",
    r31_liuli_range: "
        A holds slash; B is da_qiao holds peach wears qinggang_sword; C is zhuge_liang; D is sima_yi wears dayuan --
        A uses slash on B; refused B invokes liuli with qinggang_sword on D
        refused B invokes liuli with peach on A; refused B invokes liuli with peach on C
        B invokes liuli with peach on D; D passes; D hp 2; B hp 3; asked play to A",
    r31_the_new_target_need_not_be_in_the_users_range: "
        A holds slash dodge; B is da_qiao holds peach; C is sima_yi --
        A uses slash on B; B invokes liuli with peach on C; C passes; C invokes fankui; C picks hand; C holds dodge",
    r32_one_player_two_entries: "
        A is ma_chao holds slash wears halberd; B is da_qiao holds peach; C holds dodge dodge; pile peach slash:club:2 --
        A uses slash on B C; B invokes liuli with peach on C; A invokes tieqi; A invokes tieqi
        C hp 3; asked dodge to C; C plays dodge; C hp 3; asked play to A",
    r33_guose: "
        A is da_qiao holds dodge:diamond:6 indulgence snatch; D is lu_xun --
        refused A uses dodge as indulgence by guose on D; A uses dodge as indulgence by guose on B
        B awaits indulgence; refused A uses indulgence on B
        A uses snatch on B; all pass; A picks dodge; A holds dodge:diamond:6 indulgence; B awaits nothing",
    r34_lianying_is_immediate: "
        A holds duel slash; B is lu_xun holds slash; pile slash --
        A uses duel on B; all pass; B plays slash; B invokes lianying; A plays slash; B plays slash; asked lianying to B",
    r34_lianying_after_dismantle_and_tuxi: "
        A is zhang_liao holds dismantle; B is lu_xun holds peach; turn A draw --
        A invokes tuxi on B; B invokes lianying; A uses dismantle on B; all pass; A picks hand; asked lianying to B",
    r35_xiaoji_before_the_damage: "
        A holds slash wears qilin_bow; B is sun_shangxiang hp 1 wears chitu; pile peach dodge --
        A uses slash on B; B passes; A invokes qilin_bow with chitu; B hp 1; B invokes xiaoji
        A passes; B uses peach on B; B hp 1; B holds dodge",
    r35_xiaoji_for_replaced_equipment: "
        A is sun_shangxiang holds dayuan wears chitu -- A uses dayuan; A invokes xiaoji; A holds ? ?; A wears dayuan",
    r36_wushuang_allows_a_judgement_for_each_dodge: "
        A is lu_bu holds slash; B wears eight_trigrams; pile peach peach --
        A uses slash on B; B invokes eight_trigrams; B invokes eight_trigrams; B hp 4; asked play to A",
    r36_no_second_demand_if_the_first_fails: "
        A is lu_bu holds slash; B wears eight_trigrams; pile slash:club:2 --
        A uses slash on B; B invokes eight_trigrams; B passes; B hp 3; asked play to A",
    r36_one_dodge_stays_spent: "
        A is lu_bu holds slash; B holds dodge wears eight_trigrams --
        A uses slash on B; B plays dodge; B passes; B hp 3; discards slash dodge",
    r37_lijian: "
        A is diao_chan rebel holds peach; B is liu_bei lord holds dodge wears chitu awaits lightning; C is xu_chu loyalist hp 1 --
        A invokes lijian with peach on B against C; asked slash to C; C passes; nobody helps
        C is dead; B holds nothing; B wears nothing; B awaits lightning; asked play to A",
    r38_jijiu_is_not_for_his_own_turn: "
        A is hua_tuo hp 1 holds duel dodge wears chitu; B holds slash --
        A uses duel on B; all pass; B plays slash; A passes; asked rescue to A
        refused A uses dodge as peach by jijiu on A; refused A uses chitu as peach by jijiu on A",
    r38_jijiu_in_any_other_turn: "
        A holds slash slash wears crossbow; B is hua_tuo hp 1 holds dodge wears chitu; D hp 1 --
        A uses slash on B; B passes; A passes; B uses dodge as peach by jijiu on B; B hp 1
        A uses slash on D; D passes; A passes; B uses chitu as peach by jijiu on D; D hp 1",
    r39_negating_ones_own_trick: "
        A holds harvest; pile negate peach dodge slash --
        A uses harvest; all pass; A picks negate; A uses negate; all pass; asked negate on C to A B C D",
    r40_a_skill_inside_a_mass_trick: "
        A hp 1 holds arrow_barrage peach; B is xiahou_dun; pile slash:spade:9 --
        A uses arrow_barrage; all pass; B passes; B invokes ganglie; asked rescue to A; A uses peach on A
        asked negate on C to A B C D",
    r41_liuli_comes_before_tieqi: "
        A is ma_chao holds slash; B is da_qiao holds peach; C holds dodge; pile peach --
        A uses slash on B; asked liuli to B; B invokes liuli with peach on C; A invokes tieqi; C hp 3; B hp 3",
    r42_lightning_leaves_with_its_victim: "
        B is loyalist hp 3 holds dodge awaits indulgence lightning; turn B start; pile slash:spade:9 --
        all pass; nobody helps; B is dead; table nothing; discards lightning indulgence slash dodge; asked play to C",
    r43_one_check_for_everybody: "
        A holds borrowed_sword; B holds slash wears qilin_bow --
        A uses borrowed_sword on B against C; all pass; refused B uses slash on C D; refused B uses slash on D
        B uses slash on C",
}

/// `play` folds the log afresh after every move of every script, and goes on from that fold. This
/// shows that it can also be picked up at any earlier entry.
#[test]
fn r44_nothing_lives_in_memory_alone() {
    let script =
        "A holds draw_two negate; B holds negate -- A uses draw_two; C passes; B uses negate";
    let (halfway, whole) = (play(script), play(&format!("{script}; A uses negate; all pass")));
    let seen =
        |fold: &fupan_record::Fold| serde_json::json!(fold.position(fupan_engine::Viewer::All));
    assert_eq!(seen(&whole.at(halfway.seq())), seen(&halfway));
}
