//! Other generals, and cards.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p47_xiangle_unpaid: "
        packs; A holds wine slash slash:spade:8 wears green_dragon_blade; B is liu_shan --
        A uses wine; A uses slash on B; A passes; asked play to A; view /slash_bonus absent; refused A uses slash on D",
    p47_xiangle_is_paid_for_each_slash: "
        packs; A holds slash slash peach duel wears green_dragon_blade; B is liu_shan holds dodge --
        A uses slash on B; A discards peach; B plays dodge; A uses slash on B; asked xiangle to A; A passes; B hp 3",
    p48_luanwu: "
        packs; A is jia_xu; B holds slash; C is zhuge_liang --
        A invokes luanwu; refused B uses slash on C; refused B uses slash on D; B uses slash on A",
    p48_nobody_nearest_to_slash: "
        packs; A is jia_xu wears dilu; B hp 1 holds slash wears qilin_bow; C is zhuge_liang --
        A invokes luanwu; asked rescue to A; nobody helps; B is dead; A holds nothing",
    p49_weimu_and_tricks_on_everybody: "
        packs; A is yuan_shao holds barbarian_invasion slash:club:2 slash:club:3 peach peach; B is jia_xu --
        A uses barbarian_invasion; asked negate on C to A B C D; all pass; C passes; all pass; D passes
        A uses slash slash as arrow_barrage by luanji; asked negate on C to A B C D; all pass; C passes; all pass
        D passes
        A uses peach peach as arrow_barrage by luanji; asked negate on B to A B C D",
    p49_weimu_and_his_own_tricks: "
        packs; A is jia_xu holds lightning:spade:1 iron_chain iron_chain --
        refused A uses lightning; refused A uses iron_chain on A; A recasts iron_chain; A uses iron_chain on B",
    p49_lightning_passes_over_him: "
        packs; A awaits lightning:spade:1; B is jia_xu; turn A start; pile peach --
        all pass; C awaits lightning",
    p49_lijian_and_borrowed_sword_reach_him: "
        packs; A is diao_chan holds peach borrowed_sword; B is jia_xu; C is lu_bu wears crossbow --
        A invokes lijian with peach on C against B; B passes; B hp 2; A uses borrowed_sword on C against B",
    p50_dimeng: "
        packs; seats 5; A is lu_su holds slash slash; B is lu_xun holds duel duel duel; C is deng_ai holds peach
        D is zhou_tai --
        A invokes dimeng with slash slash on B C; B invokes lianying; B holds peach ?; asked tuntian to C; C passes
        asked play to A; A sees B hold nothing; A sees C hold nothing",
    p51_fenji_for_each_loser: "
        packs; A is zhang_liao; B holds peach; C is zhou_tai holds dodge; turn A draw --
        A invokes tuxi on B C; C invokes fenji; C invokes fenji; C hp 2; B holds ? ?; C holds ? ?",
    p51_no_fenji_for_equipment_or_ones_own_discard: "
        packs; A is diao_chan holds dismantle slash wears twin_swords; B is lu_bu holds peach wears chitu
        C is zhou_tai --
        A uses dismantle on B; all pass; A picks chitu; A uses slash on B; A invokes twin_swords; B discards peach
        asked dodge to B",
    p52_qiangxi_pays_first: "
        packs; seats 5; A is dian_wei rebel hp 1 wears qilin_bow; B is lord --
        refused A invokes qiangxi with qilin_bow on C; A invokes qiangxi on C; nobody helps; A is dead; damages C 1
        sources none",
    p53_bazhen_against_qinggang: "
        packs; A holds slash wears qinggang_sword; B is wolong --
        A uses slash on B; refused B invokes bazhen",
    p53_bazhen_under_liegong: "
        packs; A is huang_zhong holds slash; B is wolong --
        A uses slash on B; A invokes liegong; B hp 2",
    p53_bazhen_with_an_armour: "
        packs; A is zhang_zhao_zhang_hong holds vine_armour fire_slash; B is wolong --
        A invokes zhijian with vine_armour on B; A uses fire_slash on B; refused B invokes bazhen",
    p54_wine_goes_with_one_slash: "
        packs; A holds wine slash slash wears green_dragon_blade; B holds dodge --
        A uses wine; A uses slash on B; B plays dodge; A uses slash on B; B passes; damages B 1",
    p54_the_axe_keeps_it: "
        packs; A holds wine slash peach peach wears stone_axe; B holds dodge --
        A uses wine; A uses slash on B; B plays dodge; A invokes stone_axe with peach peach; damages B 2",
    p54_a_played_slash_leaves_it: "
        packs; A holds wine duel slash slash; B holds slash --
        A uses wine; A uses duel on B; all pass; B plays slash; A plays slash; B passes; A uses slash on B; B passes
        damages B 2",
    p55_the_two_uses_of_wine: "
        packs; A hp 1 holds wine wine wine duel slash; B hp 2 holds slash --
        A uses wine; A uses duel on B; all pass; B plays slash; A passes; A uses wine on A; A hp 1
        refused A uses wine
        A uses slash on B; B passes; damages B 2; refused A uses wine on B",
    p56_the_fan_and_vine_armour: "
        packs; A holds slash:spade:7 wears vermilion_fan; B wears vine_armour --
        A uses slash on B; A invokes vermilion_fan; B passes; damages B 2",
    p56_the_fan_keeps_the_colour: "
        packs; A holds slash:spade:7 wears vermilion_fan; B wears renwang_shield --
        A uses slash on B; A invokes vermilion_fan; asked play to A; B hp 4",
    p56_no_fan_for_thunder: "
        packs; A holds thunder_slash wears vermilion_fan; B wears vine_armour --
        A uses thunder_slash on B; B passes; damages B 1",
    p57_silver_lion_replaced: "
        packs; A hp 1 holds vine_armour wears silver_lion --
        A uses vine_armour; A hp 2",
    p57_silver_lion_paid: "
        packs; A hp 1 holds slash peach wears silver_lion stone_axe; B holds dodge --
        A uses slash on B; B plays dodge; A invokes stone_axe with peach silver_lion; A hp 2",
    p57_silver_lion_snatched: "
        packs; A hp 1 wears silver_lion; B holds snatch; turn B play --
        B uses snatch on A; all pass; B picks silver_lion; A hp 2",
    p57_not_from_the_hand_or_at_death: "
        packs; A holds snatch slash; B hp 1 holds silver_lion --
        A uses snatch on B; all pass; A picks hand; B hp 1",
    p57_not_at_death: "
        packs; A holds slash; B hp 1 wears silver_lion --
        A uses slash on B; B passes; nobody helps; B is dead; B hp 0",
    p58_fire_attack_asks_one_who_cannot_pay: "
        packs; A holds fire_attack slash:club:2 wears chitu; B holds peach --
        A uses fire_attack on B; all pass; B shows peach; B holds peach; asked fire_attack_discard to A
        refused A discards chitu; A passes; B hp 4",
    p58_fire_attack_on_oneself: "
        packs; A holds fire_attack slash:club:2 --
        A uses fire_attack on A; all pass; A shows slash; A discards slash; A hp 3",
    p58_but_not_with_the_last_card: "
        packs; A holds fire_attack; B holds peach --
        refused A uses fire_attack on A",
    p59_recasting_is_not_using: "
        packs; A is huang_yueying holds iron_chain --
        A recasts iron_chain; asked play to A; A holds ?",
    p59_but_it_loses_a_card: "
        packs; A is lu_xun holds iron_chain --
        A recasts iron_chain; A invokes lianying; A holds ? ?",
    p59_each_target_has_a_window: "
        packs; A holds iron_chain negate; B is chained --
        A uses iron_chain on B C; A uses negate; all pass; all pass; B is chained; C is chained",
}
