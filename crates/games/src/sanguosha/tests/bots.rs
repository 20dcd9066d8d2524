//! What the bots do in positions with a plain answer.

use fupan_engine::{Chance, Known, Level, Rules, Viewer};
use fupan_record::suite::TestGame;
use serde_json::{Value, json};

use super::script::play;
use crate::sanguosha::Sanguosha;
use crate::sanguosha::terms::Role;

/// The `as` or `type` of the last awaited seat's move, and its targets.
#[track_caller]
fn assert_choice_of(levels: &[Level], script: &str, what: &str, targets: &[u8]) {
    let fold = play(script);
    let knowledge = fold.game().unwrap().knowledge(fold.awaited().iter().last().unwrap());
    for &level in levels {
        let chosen = knowledge.choose(level, &mut Chance::numbered(0));
        let name = chosen.get("as").unwrap_or(&chosen["type"]);
        let aimed = chosen.get("targets").cloned().unwrap_or(json!([]));
        assert_eq!(json!([name, aimed]), json!([what, targets]), "{level}: {script}");
    }
}

#[track_caller]
fn assert_choice(script: &str, what: &str, targets: &[u8]) {
    assert_choice_of(&[Level::Normal, Level::Hard], script, what, targets);
}

#[test]
fn a_bot_dodges_heals_equips_and_attacks() {
    assert_choice("simple; A holds slash; B holds dodge -- A uses slash on B", "dodge", &[]);
    assert_choice("simple; A hp 1 holds peach --", "peach", &[]);
    assert_choice("simple; A holds eight_trigrams --", "eight_trigrams", &[]);
    assert_choice("simple; A holds slash; B hp 1 --", "slash", &[1]);
}

#[test]
fn a_bot_infers_sides_from_what_players_did() {
    // The Lord's two neighbours look alike until one of them attacks him.
    for (attacker, seat, others) in [("B", 1, "B passes; C passes; D passes"), ("D", 3, "D passes")]
    {
        let script = format!(
            "A hp 4 holds slash; {attacker} holds slash; turn {attacker} play; pile {} -- {attacker} uses slash on A; A passes; {others}",
            "dodge ".repeat(8)
        );
        assert_choice_of(&[Level::Normal], &script, "slash", &[seat]);
    }
}

#[test]
fn a_dying_lord_is_saved_by_all_but_the_rebels() {
    let script = "A hp 1; B holds slash peach; C holds peach; D holds peach; turn B play -- B uses slash on A; A passes";
    assert_choice(script, "pass", &[]);
    assert_choice(&format!("{script}; B passes"), "peach", &[0]);
    assert_choice(&format!("{script}; B passes; C passes"), "peach", &[0]);
}

/// Judged from the happenings, not from the bots' own idea of harm. `FUPAN_TRIALS` sets the games.
#[test]
fn a_loyalist_almost_never_harms_its_lord() {
    let games = std::env::var("FUPAN_TRIALS").map_or(60, |count| count.parse().unwrap());
    let (mut on_the_lord, mut on_others) = (0, 0);
    for number in 0..games {
        let mut game = TestGame::<Sanguosha>::new(5, json!({}), number);
        let [lord, loyalist] =
            [Role::Lord, Role::Loyalist].map(|it| json!(game.state.0.with_role(it).first()));
        while let Some(seat) = game.state.awaited().first() {
            let chosen =
                Known::new(&game.state, seat).choose(Level::Normal, &mut Chance::numbered(number));
            game.apply(seat, chosen);
            let by_the_loyalist = |it: &&Value| it["type"] == "damaged" && it["source"] == loyalist;
            for damage in game.happenings(Viewer::All).iter().filter(by_the_loyalist) {
                *(if damage["seat"] == lord { &mut on_the_lord } else { &mut on_others }) += 1;
            }
        }
    }
    println!("the Loyalist damaged the Lord {on_the_lord} times, and others {on_others} times");
    assert!(on_the_lord * 30 < on_others);
}
