//! Death, and skills that come and go.

use crate::sanguosha::tests::script::scripts;

scripts! {
    p15_duanchang_comes_before_after_damage_skills: "
        packs; A is wei_yan hp 2 holds slash; B is cai_wenji hp 1 holds duel --
        A uses slash on B; B passes; nobody helps; asked play to A; A knows nothing; A hp 2; A holds ? ? ?",
    p16_what_was_granted_stays: "
        packs; seats 6; A is taishi_ci holds slash:diamond:13 slash slash; B is cai_wenji hp 1 holds peach --
        A invokes tianyi on B; A shows slash:diamond:13; B shows peach; A uses slash on B; B passes; nobody helps
        A knows nothing; A uses slash on D E; D passes; E passes; D hp 3; E hp 3",
    p17_xingshang_first_in_his_turn: "
        packs; seats 5; A is cao_pi holds slash; B is cai_wenji loyalist hp 1 holds duel; E is lord --
        A uses slash on B; B passes; nobody helps; A invokes xingshang; A holds duel; A knows nothing",
    p17_duanchang_first_in_hers: "
        packs; A is cao_pi holds slash; B is cai_wenji hp 1 holds duel peach; turn B play; pile dodge dodge dodge --
        B uses duel on A; all pass; A plays slash; B passes; nobody helps; A knows nothing; A holds dodge dodge dodge
        discards duel slash peach",
    p18_xingshang_comes_before_the_penalty: "
        packs; A is cao_pi holds slash duel; B is loyalist hp 1 holds peach dodge wears chitu awaits indulgence --
        A uses slash on B; B passes; nobody helps; A invokes xingshang
        order took took discarded discarded; A holds nothing; discards slash duel peach dodge chitu indulgence",
    p19_huoshou_and_juxiang: "
        packs; A holds barbarian_invasion; B is meng_huo holds peach; C is zhu_rong; D is sima_yi --
        A uses barbarian_invasion; asked negate on D to A B C D; all pass; D passes; sources B
        D invokes fankui; D picks hand; D holds peach; C holds barbarian_invasion",
    p19_jianxiong_comes_first: "
        packs; A holds barbarian_invasion; B is meng_huo; C is zhu_rong; D is cao_cao --
        A uses barbarian_invasion; all pass; D passes; D invokes jianxiong; C holds nothing",
    p19_her_own_never_comes_back: "
        packs; A is zhu_rong holds barbarian_invasion; B is meng_huo; C wears vine_armour; D wears vine_armour --
        A uses barbarian_invasion; asked play to A; discards barbarian_invasion",
    p20_huoshou_outlives_the_skill: "
        packs; A is guan_yu holds barbarian_invasion; B is cai_wenji hp 1; C is meng_huo --
        A uses barbarian_invasion; all pass; B passes; nobody helps; C knows nothing; A knows wusheng
        all pass; C passes; sources C; all pass; D passes; sources C",
    p21_wansha: "
        packs; A is jia_xu holds slash; B hp 1 holds wine; C is hua_tuo holds peach --
        A uses slash on B; B passes; A passes; asked rescue to B; prompt /remedies [\"peach\",\"wine\"]; B passes
        B is dead",
    p21_a_dying_hua_tuo_may_use_jijiu: "
        packs; A is jia_xu holds slash; B is hua_tuo hp 1 holds dodge --
        A uses slash on B; B passes; A passes; B uses dodge as peach by jijiu on B; B hp 1",
    p21_wansha_dies_with_jia_xu: "
        packs; seats 5; B is jia_xu chained hp 1 holds fire_slash; C is chained hp 2; D is chained hp 1
        turn B play --
        B uses fire_slash on C; C passes; asked rescue to B; B passes; B is dead; asked rescue to C",
    p22_buqu_saves: "
        packs; A holds wine slash; B is zhou_tai hp 1 piles slash:club:5 slash:club:9; C is sima_yi holds peach
        pile slash:club:7 --
        A uses wine; A uses slash on B; B passes; asked rescue to A; A passes; B hp 1; B piles ? ? ?; B limit 3
        asked play to A",
    p22_buqu_fails: "
        packs; A holds wine slash; B is zhou_tai hp 1 piles slash:club:5 slash:club:9; pile slash:spade:9 --
        A uses wine; A uses slash on B; B passes; A passes; asked rescue to B; prompt /needed 2; B piles ? ?
        discards wine slash:spade:9",
    p23_changing_form_drops_the_pile: "
        packs; A is zuo_ci forms deng_ai zhen_ji borrows tuntian piles slash slash slash; turn A start --
        A passes; asked play to A; A max 3; A passes; A borrows qingguo from zhen_ji
        A piles nothing; discards slash slash slash; view /seats/0/kingdom \"wei\"; view /seats/0/gender \"female\"
        A max 3",
    p24_forms_are_new: "
        packs; A holds wine slash; B is zuo_ci forms zhang_fei guan_yu --
        A uses wine; A uses slash on B; B passes; B invokes xinsheng; B invokes xinsheng
        view /seats/1/forms/count 4; B knows huashen xinsheng paoxiao; C views /seats/1/forms/known [\"zhang_fei\"]",
}
