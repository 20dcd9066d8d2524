//! Who is asked follows from public facts alone. In each pair, one twin could answer and the other
//! could not.

use fupan_engine::{Seat, Viewer};
use serde_json::{Value, json};

use super::{play_both, twins};

twins! {
    tianxiang: "
        packs; A holds slash; B is xiao_qiao holds {peach|duel:club:1} --
        A uses slash on B; B passes; asked tianxiang to B; B passes; known to B",
    xiangle: "
        packs; A holds slash {peach|duel}; B is liu_shan --
        A uses slash on B; asked xiangle to A; A passes; known to A",
    fire_attack: "
        packs; A holds fire_attack {dodge:heart:2|duel:club:1}; B holds peach --
        A uses fire_attack on B; all pass; B shows peach; asked fire_attack_discard to A; known to A",
    fangquan: "
        packs; A is liu_shan holds {peach|duel} -- A invokes fangquan; asked fangquan to A; known to A",
    guidao: "
        packs; A is zhang_jiao holds {duel:club:1|dodge}; B awaits indulgence; turn B start; pile peach slash slash --
        all pass; asked guidao to A; A passes; known to A",
    shensu: "packs; A is xiahou_yuan holds {chitu|peach} -- asked shensu to A; A passes; known to A",
    tiaoxin: "
        packs; A is jiang_wei; B holds {slash|peach} --
        A invokes tiaoxin on B; asked slash to B; B passes; known to B",
    luanwu: "
        packs; A is jia_xu; B holds {slash|peach} -- A invokes luanwu; asked slash to B; B passes; known to B",
    kanpo: "
        packs; A holds draw_two; B is wolong holds {duel:club:1|peach} --
        A uses draw_two; asked negate to A B C D; known to B",
    wine_in_a_rescue: "
        packs; A holds slash; B hp 1 holds {wine|duel} --
        A uses slash on B; B passes; A passes; asked rescue to B; B passes; known to B",
    huashen: "
        packs; A is zuo_ci forms zhang_fei {guan_yu|sun_ce}; turn A start -- asked huashen to A; known to A",
    in_2v2_a_negate_window_asks_one_whose_team_knows_better: "
        mode 2v2; A holds draw_two; B holds {negate|duel} --
        A uses draw_two; asked negate to A B C D; known to B C",
    guhuo_may_name_jia_xu_whatever_the_colour: "
        packs; A is yu_ji holds {slash:spade:7|slash:heart:10}; B is jia_xu holds peach --
        A uses slash as dismantle by guhuo on B; B passes; C passes; known to A",
}

#[test]
fn what_yu_ji_may_claim_does_not_depend_on_his_card() {
    let script = "
        packs; A is yu_ji hp 2 holds {iron_chain|peach}; B is jia_xu holds dodge wears halberd --";
    let [one, other] = play_both(script).map(|game| {
        let prompt = json!(game.position(Viewer::Seat(Seat(0))).prompt);
        let mut offers: Vec<Value> = prompt["offers"].as_array().unwrap().clone();
        offers.retain(|offer| offer["move"]["skill"] == "guhuo");
        for offer in &mut offers {
            offer["move"]["cards"] = Value::Null;
            offer["picks"].as_array_mut().unwrap().retain(|pick| pick["field"] != "cards");
        }
        offers
    });
    assert_eq!(one, other);
    // Every basic card and trick that is not delayed, but for Dodge and Negate.
    assert_eq!(one.len(), 16);
}
