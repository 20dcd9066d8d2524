//! A test for each skill, named by its key.

use super::script::scripts;
use crate::sanguosha::audit::countable;

#[test]
fn every_card_and_skill_has_a_test_and_words() {
    let tests = [include_str!("cards.rs"), include_str!("skills.rs")].concat();
    let texts =
        crate::built_in().find("sanguosha", 1).unwrap().catalogue().texts(Default::default());
    for (_, key) in countable() {
        assert!(tests.contains(&format!("\n    {key}: \"")), "{key} has no test");
        assert!(
            ["name", "help"].iter().all(|group| texts.contains_key(&*format!("{group}.{key}"))),
            "{key} has no words"
        );
    }
}

scripts! {
    jianxiong: "
        A holds dodge peach wears serpent_spear; B is cao_cao --
        A uses dodge peach as slash by serpent_spear on B; B passes; B invokes jianxiong; B holds dodge peach",
    hujia: "
        A is rebel holds slash; B is cao_cao lord holds dodge wears eight_trigrams; C is guan_yu; D is xu_chu; pile slash:club:2 --
        A uses slash on B; B invokes hujia; asked dodge to D; D passes; refused B invokes hujia
        B invokes eight_trigrams; B plays dodge; B hp 4",
    fankui: "
        A holds slash wears crossbow awaits lightning; B is sima_yi --
        A uses slash on B; B passes; B invokes fankui; refused B picks lightning; B picks crossbow; B holds crossbow; asked play to A",
    guicai: "
        B awaits lightning; C is sima_yi holds slash:spade:7 dodge; turn B start; pile peach --
        all pass; C invokes guicai with slash; B hp 1; discards peach slash lightning",
    ganglie: "
        A holds slash slash dodge dodge wears crossbow; B is xiahou_dun; pile peach slash:club:2 --
        A uses slash on B; B passes; B invokes ganglie; asked play to A
        A uses slash on B; B passes; B invokes ganglie; refused A discards dodge crossbow; A discards dodge dodge; A hp 4",
    tuxi: "
        A is zhang_liao; B holds peach; C holds dodge; turn A draw --
        refused A invokes tuxi on B D; A invokes tuxi on B C; A holds peach dodge; asked play to A",
    luoyi: "A is xu_chu holds slash; turn A draw -- A invokes luoyi; A holds slash ?; A uses slash on B; B passes; B hp 2",
    tiandu: "
        A holds slash; B is guo_jia wears eight_trigrams; pile peach --
        A uses slash on B; B invokes eight_trigrams; B invokes tiandu; B holds peach; B hp 3",
    yiji: "
        A holds slash; B is guo_jia; pile peach dodge --
        A uses slash on B; B passes; B invokes yiji; B gives dodge to C; B gives peach to B; B holds peach; C holds dodge; asked play to A",
    qingguo: "
        A holds slash; B is zhen_ji holds peach duel:club:1 wears dayuan --
        A uses slash on B; refused B plays peach as dodge by qingguo; refused B plays dayuan as dodge by qingguo
        B plays duel as dodge by qingguo; B hp 3",
    luoshen: "
        A is zhen_ji; turn A start; pile slash:club:2 duel:spade:1 peach dodge dodge --
        A invokes luoshen; A invokes luoshen; A invokes luoshen; asked play to A; A holds slash duel dodge dodge; discards peach",
    rende: "
        A is liu_bei hp 1 holds slash dodge peach wears chitu --
        refused A invokes rende with chitu on B; refused A invokes rende with slash on A
        A invokes rende with slash dodge peach on C; A hp 2; C holds slash dodge peach",
    jijiang: "
        A is liu_bei; B holds duel; C is zhao_yun holds dodge; D is zhang_fei; turn B play --
        B uses duel on A; all pass; A invokes jijiang; C plays dodge as slash by longdan; asked slash to B; B passes; B hp 3",
    jijiang_for_borrowed_sword: "
        A is liu_bei wears crossbow; B holds borrowed_sword; D is zhang_fei holds slash; turn B play --
        B uses borrowed_sword on A against B; all pass; A invokes jijiang; D plays slash; B passes; B hp 3; A wears crossbow",
    wusheng: "
        A holds barbarian_invasion; B is guan_yu holds duel:club:1 wears chitu --
        A uses barbarian_invasion; all pass; refused B plays duel as slash by wusheng; B plays chitu as slash by wusheng; B hp 4; B wears nothing",
    paoxiao: "A is zhang_fei holds slash slash -- A uses slash on B; B passes; A uses slash on B; B passes; B hp 2",
    guanxing: "
        A is zhuge_liang; turn A start; deck peach dodge duel snatch; pile peach dodge duel snatch dodge:diamond:9 --
        A invokes guanxing; A arranges snatch; A arranges duel peach dodge; A holds snatch dodge:diamond:9",
    guanxing_with_everything_kept_on_top: "
        A is zhuge_liang; turn A start; pile peach dodge duel snatch --
        A invokes guanxing; A arranges snatch duel dodge peach; A holds snatch duel; A passes; B holds dodge peach",
    kongcheng: "
        A holds slash duel indulgence; B is zhuge_liang --
        refused A uses slash on B; refused A uses duel on B; A uses indulgence on B",
    longdan: "
        A is zhao_yun holds dodge slash; B holds slash --
        A uses dodge as slash by longdan on B; B passes; A passes; B uses slash on A; A plays slash as dodge by longdan; A hp 4; B hp 3",
    mashu: "seats 6; A is ma_chao holds slash chitu -- refused A uses slash on D; A uses chitu; A uses slash on D",
    tieqi: "A is ma_chao holds slash; B holds dodge; pile slash:club:2 -- A uses slash on B; A invokes tieqi; B plays dodge; B hp 4",
    jizhi: "A is huang_yueying holds draw_two -- A uses draw_two; A invokes jizhi; all pass; A holds ? ? ?",
    qicai: "A is huang_yueying holds snatch slash; C wears dilu -- refused A uses slash on C; A uses snatch on C",
    zhiheng: "
        A is sun_quan holds slash wears chitu; pile peach dodge --
        A invokes zhiheng with slash chitu; A holds peach dodge; refused A invokes zhiheng with peach",
    jiuyuan: "
        A is sun_quan hp 1; B holds slash slash wears crossbow; C is gan_ning holds peach; turn B play --
        B uses slash on A; A passes; B passes; C uses peach on A; A hp 2",
    jiuyuan_is_not_for_his_own_peach: "
        A is sun_quan hp 1 holds peach; B holds slash; turn B play -- B uses slash on A; A passes; B passes; C passes; D passes; A uses peach on A; A hp 1",
    qixi: "
        A is gan_ning holds peach wears dilu; C holds dodge --
        refused A uses peach as dismantle by qixi on C; A uses dilu as dismantle by qixi on C; all pass; A picks hand; discards dilu dodge",
    keji: "A is lu_meng hp 1 holds slash slash -- A passes; A invokes keji; A holds slash slash; asked play to B",
    kurou: "A is huang_gai -- A invokes kurou; A invokes kurou; A hp 2; A holds ? ? ? ?",
    yingzi: "A is zhou_yu; turn A draw -- A invokes yingzi; A holds ? ? ?",
    fanjian: "
        A is zhou_yu holds peach peach -- A invokes fanjian on C; C names spade; C hp 3; C holds peach; refused A invokes fanjian on B",
    fanjian_guessed_rightly: "A is zhou_yu holds peach -- A invokes fanjian on C; C names heart; C hp 4; C holds peach",
    guose: "
        A is da_qiao holds peach:heart:3 wears zixing; pile slash:club:2 --
        refused A uses peach as indulgence by guose on B; A uses zixing as indulgence by guose on B; A passes; all pass
        asked play to C; discards zixing slash",
    liuli: "A holds slash; B is da_qiao -- A uses slash on B; asked dodge to B",
    qianxun: "A holds snatch indulgence dismantle; B is lu_xun holds peach -- refused A uses snatch on B; refused A uses indulgence on B; A uses dismantle on B",
    lianying: "A is lu_xun holds slash; pile peach -- A uses slash on B; A invokes lianying; A holds peach; asked dodge to B",
    jieyin: "
        A is sun_shangxiang hp 2 holds slash slash dodge dodge; B is lu_bu hp 1; C is da_qiao hp 1; D is xu_chu --
        refused A invokes jieyin with slash slash on C; refused A invokes jieyin with slash slash on D
        A invokes jieyin with slash slash on B; A hp 3; B hp 2; refused A invokes jieyin with dodge dodge on B",
    xiaoji: "
        A is sun_shangxiang holds slash wears stone_axe chitu dilu; B holds dodge --
        A uses slash on B; B plays dodge; A invokes stone_axe with chitu dilu; A invokes xiaoji; A invokes xiaoji; A holds ? ? ? ?; B hp 3",
    jijiu: "
        A holds slash; B hp 1; C is hua_tuo holds duel:club:1 dodge --
        A uses slash on B; B passes; A passes; B passes; refused C uses duel as peach by jijiu on B; C uses dodge as peach by jijiu on B; B hp 1",
    qingnang: "
        A is hua_tuo holds slash slash; C hp 1 --
        refused A invokes qingnang with slash on B; A invokes qingnang with slash on C; C hp 2; refused A invokes qingnang with slash on C",
    wushuang: "
        A holds duel slash slash slash; B is lu_bu holds slash slash --
        A uses duel on B; all pass; B plays slash; A plays slash; A plays slash; B plays slash; A plays slash; A passes; A hp 3; A holds nothing",
    lijian: "
        A is diao_chan holds peach peach; B is zhuge_liang; C is xu_chu holds negate; D is da_qiao --
        refused A invokes lijian with peach on C against B; refused A invokes lijian with peach on D against C
        A invokes lijian with peach on B against C; C passes; C hp 3; refused A invokes lijian with peach on B against C",
    biyue: "A is diao_chan -- A passes; A invokes biyue; A holds ?; asked play to B",
}
