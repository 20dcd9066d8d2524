//! Chains and moved damage.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p01_the_first_victim_sets_the_amount: "
        packs; A holds fire_slash; B is chained wears vine_armour; C is chained; D is chained wears vine_armour --
        A uses fire_slash on B; B passes; damages B 2 C 2 D 3; B is not chained; C is not chained; D is not chained",
    p02_a_later_victims_armour_is_their_own: "
        packs; A holds wine fire_slash; B is chained; C is chained wears silver_lion; D is chained --
        A uses wine; A uses fire_slash on B; B passes; damages B 2 C 1 D 2",
    p02_the_first_victims_armour_is_everybodys: "
        packs; A holds wine fire_slash; B is chained wears silver_lion; C is chained; D is chained --
        A uses wine; A uses fire_slash on B; B passes; damages B 1 C 1 D 1",
    p03_spreading_starts_from_the_turn_player: "
        packs; A is chained holds thunder_slash; B is chained; D is chained --
        A uses thunder_slash on D; D passes; damages D 1 A 1 B 1; sources A A A; asked play to A",
    p04_death_does_not_break_the_chain: "
        packs; A holds fire_slash; B is chained hp 1; C is chained --
        A uses fire_slash on B; B passes; nobody helps; order died drew damaged; A holds ? ? ?; C hp 3",
    p04_but_the_end_of_the_game_does: "
        packs; A is rebel holds fire_slash; B is lord chained hp 1; C is chained --
        A uses fire_slash on B; B passes; nobody helps; winners A; C hp 4",
    p05_bonuses_are_added_once: "
        packs; A holds fire_slash wears guding_blade; B is chained; C is chained --
        A uses fire_slash on B; B passes; damages B 2 C 2",
    p05_and_only_for_the_target: "
        packs; A holds fire_slash wears guding_blade; B is chained holds peach; C is chained --
        A uses fire_slash on B; B passes; damages B 1 C 1",
    p05_luoyi_likewise: "
        packs; A is xu_chu holds fire_slash; B is chained; C is chained; turn A draw --
        A invokes luoyi; A uses fire_slash on B; B passes; damages B 2 C 2",
    p06_qinggang_covers_one_target: "
        packs; A holds wine fire_slash wears qinggang_sword; B is chained wears vine_armour; C is chained
        D is chained wears vine_armour --
        A uses wine; A uses fire_slash on B; B passes; damages B 2 C 2 D 3",
    p07_no_damage_no_spreading: "
        packs; A holds fire_slash wears ice_sword; B is chained holds peach; C is chained --
        A uses fire_slash on B; B passes; A invokes ice_sword; A picks hand; B hp 4; C hp 4; B is chained
        C is chained",
    p07_normal_damage_ignores_chains: "
        packs; A holds slash; B is chained; C is chained --
        A uses slash on B; B passes; damages B 1; B is chained; C is chained",
    p08_lightning_spreads: "
        packs; B is chained awaits lightning; C is cao_cao chained; turn B start; pile slash:spade:9 --
        all pass; damages B 3 C 3; sources none none; C invokes jianxiong; C holds lightning",
    p09_tianxiang_out_of_a_chain: "
        packs; A holds fire_slash; B is xiao_qiao chained holds peach; C is chained --
        A uses fire_slash on B; B passes; B invokes tianxiang with peach on D; damages D 1; sources A; D holds ?
        B is chained; C is chained",
    p10_tianxiang_into_a_chain: "
        packs; A holds fire_slash; B is xiao_qiao chained holds peach peach; C is chained --
        A uses fire_slash on B; B passes; B invokes tianxiang with peach on C; C hp 3; C holds nothing
        B invokes tianxiang with peach on C; C hp 2; C holds ? ? ? ?; B hp 3; B is chained; asked play to A",
    p11_tianxiang_comes_before_vine_armour: "
        packs; A holds fire_slash; B is xiao_qiao holds peach wears vine_armour --
        A uses fire_slash on B; B passes; B invokes tianxiang with peach on C; damages C 1",
    p11_and_before_silver_lion: "
        packs; A holds wine slash; B is xiao_qiao holds peach wears silver_lion --
        A uses wine; A uses slash on B; B passes; B invokes tianxiang with peach on C; damages C 2",
    p11_moved_damage_passes_vine_armour: "
        packs; A holds slash; B is xiao_qiao holds peach; C wears vine_armour --
        A uses slash on B; B passes; B invokes tianxiang with peach on C; damages C 1",
    p12_moved_damage_keeps_its_source_and_card: "
        packs; A is zhu_rong holds slash duel wears qilin_bow; B is xiao_qiao holds peach
        C is sima_yi holds dodge wears chitu; D is cai_wenji holds dodge --
        A uses slash on B; B passes; B invokes tianxiang with peach on C
        asked fankui to C; prompt /other 0; C passes; asked beige to D; C holds dodge; D passes; C holds dodge ?",
    p13_kuanggu_along_a_chain: "
        packs; A is wei_yan chained hp 2 holds fire_slash; B is chained; C is chained --
        A uses fire_slash on B; B passes; damages B 1 A 1 C 1; order damaged healed damaged healed damaged; A hp 3",
    p14_niepan_in_mid_chain: "
        packs; A holds wine fire_slash; B is pang_tong chained face_down hp 1 awaits indulgence; C is chained --
        A uses wine; A uses fire_slash on B; B passes; B hp -1; A passes; B invokes niepan
        B awaits nothing; B is not face_down; B hp 3; B holds ? ? ?; C hp 2; view /seats/1/spent [\"niepan\"]",
    p14_niepan_works_once: "
        packs; A holds slash; B is pang_tong hp 1 spent niepan --
        A uses slash on B; B passes; A passes; asked rescue to B",
}
