//! What everybody sees, spectators included.

use serde_json::json;

use super::{play_both, twins, viewers};

twins! {
    recasting: "
        packs; A holds {iron_chain:club:10|iron_chain:spade:11}; pile duel --
        known to A; A recasts iron_chain; known to all",
    but_not_the_card_drawn_for_it: "
        packs; A holds iron_chain; pile {peach|duel} -- known to nobody; A recasts iron_chain; known to A",
    huangtian: "
        packs; A is zhang_jiao; B is lu_bu holds {dodge|lightning}; turn B play --
        known to B; B invokes huangtian with ? on A; public sees A hold {dodge|lightning}; known to all",
    zhijian: "
        packs; A is zhang_zhao_zhang_hong holds {chitu|dayuan}; pile peach --
        known to A; A invokes zhijian with ? on C; known to all",
    guzheng: "
        packs; A hp 1 holds slash peach dodge; C is zhang_zhao_zhang_hong --
        A passes; A discards peach dodge; known to nobody; C invokes guzheng with {dodge|peach}
        public sees A hold {dodge|peach}; public sees C hold {peach|dodge}; known to all",
    buqu: "
        packs; A holds slash; B is zhou_tai hp 1; pile {peach|duel} --
        A uses slash on B; B passes; known to nobody; A passes; B piles {peach|duel}; known to all",
    zaiqi: "
        packs; A is meng_huo hp 3; turn A draw; pile {duel:club:1|slash:club:2} --
        known to nobody; A invokes zaiqi; public sees A hold {duel|slash}; known to all",
    qiaobians_move: "
        packs; A is zhang_he holds slash; B wears chitu --
        A invokes qiaobian with slash; known to nobody; A moves chitu to {C|D}; known to all",

    the_card_that_guidao_takes: "
        packs; B awaits lightning; C is zhang_jiao wears jueying; turn B start; pile {peach|dodge} --
        known to nobody; all pass; C invokes guidao with jueying; public sees C hold {peach|dodge}; known to all",
    the_card_that_shuangxiong_takes: "
        packs; A is yan_liang_wen_chou; turn A draw; pile {peach|dodge} --
        known to nobody; A invokes shuangxiong; public sees A hold {peach|dodge}; known to all",
    the_card_that_juxiang_takes: "
        packs; A holds barbarian_invasion:{spade|club}:7; B is zhu_rong --
        known to A; A uses barbarian_invasion; all pass; C passes; all pass; D passes
        public sees B hold barbarian_invasion:{spade|club}:7; known to all",
    the_cards_that_zhiba_takes: "
        packs; A is sun_ce holds slash:diamond:13; B is gan_ning holds {peach|duel}; turn B play --
        B invokes zhiba on A; B shows ?; known to B; A shows slash; A invokes zhiba
        public sees A hold slash {peach|duel}; known to all",
}

#[test]
fn every_viewer_is_shown_the_same_marks() {
    let won_or_lost = "
        packs; A is taishi_ci holds slash:diamond:13 duel:club:1; B holds peach --
        A invokes tianyi on B; A shows {slash|duel}; B shows peach";
    let owed_a_turn = "
        packs; A is zuo_ci forms liu_shan borrows fangquan holds peach --
        A invokes fangquan; A invokes fangquan with peach on {C|D}";
    for (pointer, script) in [
        ("/seats/1/chained", "packs; B is {chained|} --"),
        ("/seats/1/face_down", "packs; B is {face_down|} --"),
        ("/seats/1/max_hp", "packs; B hp 2 max {2|3} --"),
        ("/seats/1/kingdom", "packs; B is zuo_ci forms {guan_yu|gan_ning} --"),
        ("/seats/1/gender", "packs; B is zuo_ci forms {da_qiao|gan_ning} --"),
        ("/seats/1/skills", "packs; B is zuo_ci forms wolong borrows {huoji|kanpo} --"),
        ("/seats/1/spent", "packs; B is pang_tong {spent niepan|} --"),
        ("/seats/1/suspended", "packs; B is zhang_fei chanyuan hp {1|2} --"),
        ("/seats/1/pile", "packs; B is deng_ai piles {duel|slash} --"),
        ("/slash_bonus", "packs; A holds wine -- {A uses wine|}"),
        ("/turn_effects", won_or_lost),
        ("/extra_turn_owed", owed_a_turn),
        ("/seats/1/team", "{mode 2v2|packs} --"),
        ("/seats/1/acted", "mode 3v3; B is {acted|} --"),
        ("/seats/1/forms/count", "packs; B is zuo_ci forms guan_yu {gan_ning|} --"),
        ("/seats/1/reserve/count", "mode 1v1; B reserves guan_yu {gan_ning|} --"),
    ] {
        let [one, other] = play_both(script).map(|game| {
            let mark = |viewer| json!(game.position(viewer).view).pointer(pointer).cloned();
            let mut marks: Vec<_> = viewers(&game).into_iter().map(mark).collect();
            marks.dedup();
            assert_eq!(marks.len(), 1, "{pointer} is not the same for all: {marks:?}");
            marks
        });
        assert_ne!(one, other, "{pointer}");
    }
}
