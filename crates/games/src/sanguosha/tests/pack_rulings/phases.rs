//! Turns and phases.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p39_face_down: "
        packs; A holds slash; B is face_down holds dodge awaits indulgence --
        A uses slash on B; B plays dodge; A passes; asked play to C; B is not face_down; B holds nothing
        B awaits indulgence",
    p40_fangzhu_turns_either_way: "
        packs; A holds wine slash; B is cao_pi; C is face_down --
        A uses wine; A uses slash on B; B passes; B invokes fangzhu on C; asked play to A; C holds ? ?
        C is not face_down",
    p40_the_turn_goes_on: "
        packs; A holds wine slash; B is cao_pi --
        A uses wine; A uses slash on B; B passes; B invokes fangzhu on A; A holds ? ?; asked play to A
        A passes; A is face_down",
    p41_an_extra_turn_takes_nobodys_place: "
        packs; A is liu_shan hp 1 holds slash peach; pile barbarian_invasion negate --
        A invokes fangquan; A discards slash; A invokes fangquan with peach on C
        C uses barbarian_invasion; asked negate on D to A B C D; all pass; D passes; asked negate on A to A B C D
        C uses negate; all pass
        all pass; B passes; C passes; asked play to B; B passes; asked play to C; C passes; asked play to D",
    p41_a_face_down_player_spends_it: "
        packs; A is liu_shan holds peach; C is face_down --
        A invokes fangquan; A invokes fangquan with peach on C; asked play to B; C is not face_down; B passes
        asked play to C",
    p42_no_fangquan_for_a_skipped_phase: "
        packs; A is liu_shan holds peach awaits indulgence; turn A start; pile slash:club:2 --
        all pass; asked play to B",
    p42_no_qiaobian_for_a_skipped_phase: "
        packs; A is zhang_he holds peach awaits indulgence supply_shortage; turn A start
        pile slash:spade:7 slash:spade:8 --
        A passes; all pass; all pass; asked qiaobian to A; prompt /phase \"discard\"",
    p42_no_shensu_for_a_skipped_phase: "
        packs; A is xiahou_yuan holds chitu awaits indulgence; turn A start; pile slash:club:2 --
        A passes; all pass; asked play to B",
    p42_no_skill_of_a_skipped_draw_phase: "
        packs; A is lu_su awaits supply_shortage; turn A start; pile peach --
        all pass; asked play to A; A holds nothing",
    p43_shensu: "
        packs; seats 6; A is xiahou_yuan holds slash wears qinggang_sword awaits indulgence; D wears vine_armour
        turn A start --
        A invokes shensu on D; asked dodge to D; D passes; A awaits indulgence; A passes; A uses slash on B",
    p43_paying_with_the_sword: "
        packs; seats 6; A is xiahou_yuan wears qinggang_sword; D wears vine_armour --
        A invokes shensu with qinggang_sword on D; asked play to B; D hp 4",
    p44_qiaobian_moves_without_using: "
        packs; seats 6; A is zhang_he holds peach; B awaits indulgence:spade:6; C is lu_xun; D is jia_xu
        E awaits indulgence --
        A invokes qiaobian with peach; refused A moves indulgence:spade:6 to C
        refused A moves indulgence:spade:6 to D; refused A moves indulgence:spade:6 to E
        A moves indulgence:spade:6 to A; A awaits indulgence; asked play to B",
    p44_equipment_needs_an_empty_slot: "
        packs; A is zhang_he holds peach; B hp 2 wears crossbow silver_lion; C wears halberd --
        A invokes qiaobian with peach; refused A moves crossbow to C; A moves silver_lion to C; B hp 3",
    p45_an_awakened_skill_works_at_once: "
        packs; A is sun_ce hp 1; turn A start --
        A hp 1; A max 3; A invokes yinghun on B; prompt /amount 2; A chooses draw_one_discard_many; B discards ?
        asked yingzi to A",
    p45_guanxing_too: "packs; A is jiang_wei; turn A start -- A holds ? ?; asked guanxing to A",
    p46_guzheng: "
        packs; A is zhang_he hp 1 holds slash peach dodge duel; B is zhang_zhao_zhang_hong; turn A discard --
        A passes; A discards peach dodge duel; B invokes guzheng with duel; A holds slash duel
        B holds peach dodge ? ?",
    p46_no_guzheng_for_a_skipped_phase: "
        packs; A is zhang_he hp 1 holds slash peach dodge duel; B is zhang_zhao_zhang_hong; turn A discard --
        A invokes qiaobian with duel; asked play to B",
}
