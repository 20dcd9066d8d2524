//! Guhuo.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p25_a_lie_caught: "
        packs; A is yu_ji holds dodge slash duel --
        A uses dodge as slash by guhuo on B; B passes; C challenges; asked play to A; discards dodge; C knows nothing
        refused A uses duel as slash by guhuo on B; A uses slash on B; B passes; A passes",
    p26_a_lie_believed: "
        packs; A is yu_ji holds dodge; B is cao_cao chained; C is chained --
        A uses dodge as fire_slash by guhuo on B; B views /claim/card null; B views /table []; B passes; C passes
        D passes
        asked dodge to B; B passes; B invokes jianxiong; B holds dodge; C hp 3",
    p27_chanyuan_bites_at_exactly_1_hp: "
        packs; A is yu_ji holds slash peach_garden; B is guo_jia hp 2 --
        A uses slash by guhuo on B; B challenges; B passes; B hp 1; asked play to A
        view /seats/1/suspended [\"tiandu\",\"yiji\"]
        A uses peach_garden; all pass; view /seats/1/suspended absent",
    p27_chanyuan_cannot_challenge: "
        packs; A is yu_ji holds slash; B is chanyuan --
        A uses slash by guhuo on B; asked guhuo_challenge to C",
    p27_chanyuan_leaves_niepan: "
        packs; A holds slash; B is pang_tong chanyuan hp 1 --
        A uses slash on B; B passes; A passes; B invokes niepan; B hp 3",
    p28_a_false_negate: "
        packs; A holds draw_two; B is yu_ji holds slash negate --
        A uses draw_two; A passes; C passes; B uses slash as negate by guhuo; A challenges
        asked negate to A B C D; all pass; A holds ? ?",
    p28_and_then_a_real_one: "
        packs; A holds draw_two; B is yu_ji holds slash negate --
        A uses draw_two; B uses slash as negate by guhuo; A challenges; B uses negate; all pass; A holds nothing",
    p29_guhuo_meets_weimu_late: "
        packs; A is yu_ji holds slash:spade:7; B is jia_xu holds peach --
        A uses slash as dismantle by guhuo on B; B passes; C passes; D passes; asked play to A; discards slash
        B holds peach",
    p29_a_red_card_works: "
        packs; A is yu_ji holds dodge; B is jia_xu holds peach --
        A uses dodge as dismantle by guhuo on B; B passes; C passes; D passes; all pass; A picks hand; B holds nothing",
}
