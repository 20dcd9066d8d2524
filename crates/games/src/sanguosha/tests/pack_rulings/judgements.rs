//! Judgements and contests.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p30_guicai_and_guidao_go_by_seat: "
        packs; A awaits indulgence; B is zhang_jiao holds wine:spade:3; C is sima_yi holds dodge:diamond:8
        turn A start; pile peach:heart:5 --
        all pass; B invokes guidao with wine; C invokes guicai with dodge
        B holds peach ? ?; discards wine dodge indulgence; asked play to B",
    p31_leiji_interrupts: "
        packs; seats 5; A is lu_bu rebel hp 2 holds slash; B is zhang_jiao lord holds dodge dodge
        pile slash:spade:9 peach peach peach peach --
        A uses slash on B; B plays dodge; B invokes leiji on A; B passes; nobody helps; A is dead
        asked dodge to B; B plays dodge; asked leiji to B",
    p31_the_slash_lands_with_no_source: "
        packs; seats 5; A is lu_bu rebel hp 2 holds slash; B is zhang_jiao lord holds dodge; pile slash:spade:9 --
        A uses slash on B; B plays dodge; B invokes leiji on A; nobody helps; B passes; damages B 1; sources none",
    p32_hongyan_lightning_and_indulgence: "
        packs; B is xiao_qiao awaits indulgence lightning; turn B start; pile thunder_slash:spade:5 slash:spade:7 --
        all pass; all pass; B hp 3; asked play to B",
    p32_hongyan_supply_shortage: "
        packs; B is xiao_qiao awaits supply_shortage; turn B start; pile thunder_slash:spade:5 --
        all pass; asked play to B; B holds nothing",
    p32_hongyan_eight_trigrams: "
        packs; A holds slash; B is xiao_qiao wears eight_trigrams; pile thunder_slash:spade:5 --
        A uses slash on B; B invokes eight_trigrams; asked play to A; B hp 3",
    p32_hongyan_leiji_with_guidao: "
        packs; A holds slash; B is zhang_jiao holds dodge thunder_slash:spade:5; C is xiao_qiao; pile peach --
        A uses slash on B; B plays dodge; B invokes leiji on C; B invokes guidao with thunder_slash; C hp 3
        asked play to A",
    p33_hongyan_on_her_cards: "
        packs; A is xiao_qiao holds slash:spade:7 dismantle:spade:3; B wears renwang_shield
        C is jia_xu holds peach --
        A uses slash on B; asked dodge to B; B passes; A uses dismantle on C",
    p33_hongyan_and_fire_attack: "
        packs; A holds fire_attack slash:spade:7 peach; B is xiao_qiao holds slash:spade:8 --
        A uses fire_attack on B; all pass; B shows slash; refused A discards slash; A discards peach",
    p33_a_spade_that_leaves_her_is_a_spade: "
        packs; A holds snatch; B is xiao_qiao holds slash:spade:7; D wears renwang_shield --
        A uses snatch on B; all pass; A picks hand; A uses slash on D; asked play to A",
    p34_a_tie_is_not_a_win: "
        packs; A is taishi_ci holds slash:spade:9 slash duel wears crossbow; B holds slash:club:9 slash --
        A invokes tianyi on B; A shows slash:spade:9; B views /contest/have_picked [0]; B views /contest/picks []
        B shows slash:club:9
        discards slash slash; refused A uses slash on B; A uses duel on B; all pass; B plays slash; A plays slash",
    p35_quhus_source_is_the_opponent: "
        packs; A is xun_yu rebel holds slash:diamond:13; B is lord holds peach dodge; C is loyalist hp 1 --
        A invokes quhu on B; A shows slash; B shows peach; A names C; sources B; nobody helps; B holds nothing",
    p35_quhu_lost: "
        packs; A is xun_yu rebel holds peach; B is lord holds slash:diamond:13 --
        A invokes quhu on B; A shows peach; B shows slash; damages A 1; sources B; asked jieming to A",
    p36_lieren_comes_before_the_victims_skills: "
        packs; A is zhu_rong holds slash:spade:7 slash:diamond:13; B is sima_yi holds peach wears chitu --
        A uses slash:spade:7 on B; B passes; A invokes lieren; A shows slash; B shows peach; A picks chitu
        asked fankui to B",
    p36_no_contest_with_an_empty_hand: "
        packs; A is zhu_rong holds slash slash; B is sima_yi wears chitu --
        A uses slash on B; B passes; asked fankui to B",
    p37_tuntian_after_each_card_of_ice_sword: "
        packs; A holds slash wears ice_sword; B is deng_ai holds duel duel duel --
        A uses slash on B; B passes; A invokes ice_sword; A picks hand; asked tuntian to B; B passes; A picks hand
        asked tuntian to B",
    p37_tuntian_once_for_one_move: "
        packs; A is sun_jian hp 2; B is deng_ai holds duel duel duel; turn A start --
        A invokes yinghun on B; A chooses draw_one_discard_many; B discards duel duel; asked tuntian to B; B passes
        asked play to A",
    p37_tuntian_before_the_slash_is_dodged: "
        packs; A holds slash wears green_dragon_blade; B is deng_ai holds dodge --
        A uses slash on B; B plays dodge; asked tuntian to B; B passes; order dodged; asked slash to A",
    p37_never_in_his_own_turn: "packs; A is deng_ai holds slash -- A uses slash on B; asked dodge to B",
    p38_jixi_gives_up_the_field_first: "
        packs; seats 6; A is deng_ai spent zaoxian piles dodge slash:spade:7; B is jia_xu holds peach; C holds peach
        D holds peach; F is lu_xun holds peach --
        refused A uses dodge as snatch by jixi on D; refused A uses slash as snatch by jixi on B
        refused A uses dodge as snatch by jixi on F; A uses dodge as snatch by jixi on C",
}
