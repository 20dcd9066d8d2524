//! What each seat is told, and what it remembers.

use fupan_engine::{Seat, Viewer};
use serde_json::{Value, json};

use super::script::{play, scripts};

scripts! {
    a_card_taken_in_the_open_is_remembered_by_all: "
        A holds snatch dodge; B wears chitu -- A uses snatch on B; all pass; A picks chitu; public sees A hold chitu; C sees A hold chitu",
    a_blind_take_is_known_to_the_two_players_alone: "
        A holds snatch dodge; B holds peach -- A uses snatch on B; all pass; A picks hand
        B sees A hold peach; C sees A hold nothing; public sees A hold nothing",
    a_known_card_is_lost_track_of_when_part_of_its_hand_goes_unseen: "
        A is liu_bei holds snatch dodge slash; B wears chitu --
        A uses snatch on B; all pass; A picks chitu; A invokes rende with dodge on C
        D sees A hold nothing; D sees C hold nothing; C sees A hold chitu; A sees C hold dodge",
    but_not_when_all_of_it_goes: "
        A is liu_bei holds snatch dodge; B wears chitu --
        A uses snatch on B; all pass; A picks chitu; A invokes rende with dodge chitu on C; D sees C hold chitu",
    zhuge_liang_knows_who_draws_what_he_left: "
        A is zhuge_liang; turn A start; pile peach dodge duel snatch --
        A invokes guanxing; A arranges peach dodge duel snatch; A passes; A sees B hold duel snatch; C sees B hold nothing",
    each_recipient_of_yiji_sees_only_their_own: "
        A holds slash; B is guo_jia; pile peach dodge --
        A uses slash on B; B passes; B invokes yiji; B gives dodge to C; B gives peach to D
        B sees C hold dodge; B sees D hold peach; C sees D hold nothing",
    the_card_of_fanjian_is_shown: "A is zhou_yu holds peach -- A invokes fanjian on C; C names heart; public sees C hold peach",
}

/// The faces in all that `viewer` has been told.
fn faces_told(script: &str, viewer: Viewer) -> Vec<String> {
    fn collect(value: &Value, keys: &mut Vec<String>) {
        keys.extend(value.get("id").and(value["key"].as_str()).map(String::from));
        let children = value
            .as_array()
            .into_iter()
            .flatten()
            .chain(value.as_object().into_iter().flat_map(|it| it.values()));
        children.for_each(|child| collect(child, keys));
    }
    let mut keys = Vec::new();
    play(script).steps().for_each(|step| collect(&json!(step.happenings(viewer)), &mut keys));
    keys.sort();
    keys.dedup();
    keys
}

#[test]
fn hidden_faces_are_in_the_happenings_of_those_entitled_and_no_others() {
    for (script, entitled) in [
        ("turn A draw; pile duel duel -- A passes", &[0][..]),
        (
            "A is zhuge_liang; turn A start; pile peach peach duel duel -- A invokes guanxing; A arranges peach peach; A arranges duel duel",
            &[0],
        ),
        ("A is liu_bei holds duel -- A invokes rende with duel on C", &[0, 2]),
        ("A is zhang_liao; D holds duel; turn A draw -- A invokes tuxi on D", &[0, 3]),
        (
            "A holds slash; B is guo_jia; pile duel peach -- A uses slash on B; B passes; B invokes yiji; B gives duel to C; B gives peach to D",
            &[1, 2],
        ),
        ("A holds dismantle; B holds duel -- A uses dismantle on B; all pass", &[1]),
    ] {
        let knows = |viewer| faces_told(script, viewer).contains(&"duel".into());
        assert_eq!(
            (0..4).filter(|&seat| knows(Viewer::Seat(Seat(seat)))).collect::<Vec<_>>(),
            entitled,
            "{script}"
        );
        assert!(knows(Viewer::All) && !knows(Viewer::Public), "{script}");
    }
}

#[test]
fn not_even_the_viewer_all_is_shown_the_order_of_the_pile() {
    assert_eq!(
        json!(play("pile duel --").position(Viewer::All).view)["known_in_draw_pile"],
        json!([])
    );
}

#[test]
fn roles_are_shown_for_the_lord_the_dead_and_at_the_end() {
    let roles = |script| {
        let view = json!(play(script).position(Viewer::Seat(Seat(1))).view);
        Value::from_iter((0..4).map(|seat| view["seats"][seat]["role"].clone()))
    };
    assert_eq!(roles("-- C resigns"), json!(["lord", "rebel", "loyalist", null]));
    assert_eq!(roles("-- A resigns"), json!(["lord", "rebel", "loyalist", "renegade"]));
}
