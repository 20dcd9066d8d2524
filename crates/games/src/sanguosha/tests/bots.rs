//! What the bots do in positions with a plain answer.

use std::collections::{BTreeMap, BTreeSet};

use fupan_engine::simulation::Heuristics;
use fupan_engine::{Chance, Known, Level, MoveContext, Rules, Seat, Viewer};
use fupan_record::suite::TestGame;
use serde_json::{Value, json};

use super::script::play;
use crate::sanguosha::Sanguosha;
use crate::sanguosha::terms::{Ability, Kind, Mode, Pack, Role};
use crate::sanguosha::wire::Move;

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

#[track_caller]
fn assert_normal_choice(script: &str, what: &str, targets: &[u8]) {
    assert_choice_of(&[Level::Normal], script, what, targets);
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
        assert_normal_choice(&script, "slash", &[seat]);
    }
}

#[test]
fn a_dying_lord_is_saved_by_all_but_the_rebels() {
    let script = "A hp 1; B holds slash peach; C holds peach; D holds peach; turn B play -- B uses slash on A; A passes";
    assert_choice(script, "pass", &[]);
    assert_choice(&format!("{script}; B passes"), "peach", &[0]);
    assert_choice(&format!("{script}; B passes; C passes"), "peach", &[0]);
}

#[test]
fn a_bot_drinks_only_before_a_slash_and_burns_vine_armour() {
    let simple = |rest| format!("simple; packs maneuvering; {rest} --");
    assert_choice(&simple("A holds wine slash; B hp 2"), "wine", &[]);
    assert_choice(&simple("A hp 1 holds wine"), "pass", &[]);
    assert_choice(&simple("A holds slash fire_slash; B wears vine_armour"), "fire_slash", &[1]);
}

#[test]
fn a_bot_chains_its_enemies_and_keeps_fire_from_its_own_chain() {
    assert_normal_choice("mode 2v2; A holds iron_chain fire_slash --", "iron_chain", &[1, 2]);
    assert_normal_choice(
        "mode 2v2; A is chained holds iron_chain; D is chained --",
        "iron_chain",
        &[0, 3],
    );
    assert_normal_choice("simple; packs maneuvering; A holds iron_chain --", "iron_chain", &[]);
    assert_choice(
        "mode 2v2; A is chained hp 1 holds fire_slash; B is chained; D is chained hp 1 --",
        "pass",
        &[],
    );
}

#[test]
fn a_team_attacks_the_weakest_enemy_or_the_leader() {
    assert_normal_choice("mode 2v2; A holds slash wears qilin_bow; C hp 3 --", "slash", &[2]);
    assert_normal_choice(
        "mode 3v3; A holds slash wears qilin_bow; D hp 2; E hp 2 --",
        "slash",
        &[4],
    );
}

#[test]
fn a_bot_looks_after_its_team_mate() {
    assert_normal_choice("mode 2v2; A hp 3 holds peach; D hp 1 --", "pass", &[]);
    assert_normal_choice("mode 2v2; A holds dismantle; D awaits indulgence --", "dismantle", &[3]);
    assert_choice(
        "mode 2v2; A hp 1; B holds duel; D holds negate; turn B play -- B uses duel on A",
        "negate",
        &[],
    );
    assert_choice(
        "mode 2v2; A holds dismantle; B holds dodge; D holds negate -- A uses dismantle on B",
        "pass",
        &[],
    );
    assert_choice(
        "mode 2v2; A is yu_ji holds dodge -- A uses dodge as draw_two by guhuo; B passes; C passes",
        "pass",
        &[],
    );
}

#[test]
fn a_bot_reads_its_team_mates_open_hand() {
    let invasion = |held| format!("mode 2v2; A holds barbarian_invasion; D hp 1 holds {held} --");
    assert_normal_choice(&invasion("slash"), "barbarian_invasion", &[]);
    assert_normal_choice(&invasion("dodge"), "pass", &[]);

    let rescue = |held| {
        format!(
            "mode 2v2; A hp 1 holds {held}; B holds slash; D holds peach; turn B play -- B uses slash on A; A passes; B passes; C passes"
        )
    };
    assert_choice(&rescue("slash"), "peach", &[0]);
    assert_choice(&rescue("wine"), "pass", &[]);
}

#[test]
fn a_bot_lies_when_nobody_can_challenge_and_does_not_bleed_to_death() {
    assert_normal_choice(
        "mode 2v2; A is yu_ji holds dodge; B is chanyuan; C is chanyuan --",
        "draw_two",
        &[],
    );
    assert_normal_choice("mode 2v2; A is dian_wei hp 1; B hp 1 --", "pass", &[]);
    assert_normal_choice("mode 2v2; A is dian_wei hp 3; B hp 1 --", "invoke", &[1]);
}

fn tables_with_packs() -> [(usize, Value); 4] {
    [
        (2, json!({"mode": "1v1"})),
        (4, json!({"mode": "2v2"})),
        (6, json!({"mode": "3v3"})),
        (5, json!({"packs": Pack::ALL})),
    ]
}

/// Generals are chosen at random, so that the weak ones are played too.
#[test]
fn bots_finish_their_games_and_use_whatever_is_often_offered() {
    const LONGEST_GAME: usize = 10_000;
    const OFTEN: usize = 100;
    let mut offered = BTreeMap::<_, usize>::new();
    let mut used = BTreeSet::new();
    let names = |chosen: &Move| {
        chosen.kind().map(Kind::key).into_iter().chain(chosen.skill().map(Ability::key))
    };
    for (number, (seats, options)) in (0..600).zip(tables_with_packs().into_iter().cycle()) {
        let mut game = TestGame::<Sanguosha>::new(seats, options, number);
        let draw = &mut Chance::numbered(number).draw("bot");
        for _ in 0..LONGEST_GAME {
            let Some(seat) = game.state.awaited().first() else { break };
            let offers = game.offers(seat);
            let chosen = match offers[0].template() {
                Move::ChooseGeneral { .. } | Move::Assign { .. } => offers[0].random(draw),
                _ if number % 5 == 0 => game.state.easy(seat, &offers, draw),
                _ => game.state.normal(seat, &offers, draw),
            };
            for name in offers.iter().flat_map(|offer| names(offer.template())) {
                *offered.entry(name).or_default() += 1;
            }
            used.extend(names(&chosen));
            game.state.apply(seat, chosen, &mut MoveContext::new(&mut game.chance));
        }
        assert!(game.state.outcome().is_some(), "game {number} did not end");
    }
    offered.retain(|name, times| *times >= OFTEN && !used.contains(name));
    assert!(offered.is_empty(), "never used: {offered:?}");
    assert!(used.len() > 110, "only {} were used", used.len());
}

#[test]
fn the_chances_of_the_sides_add_up_and_favour_the_stronger() {
    for (seats, options) in tables_with_packs() {
        let mut game = TestGame::<Sanguosha>::new(seats, options, 0);
        let draw = &mut Chance::numbered(0).draw("bot");
        while let Some(seat) = game.state.awaited().first().filter(|_| game.state.turn() == 0) {
            game.apply(seat, game.state.normal(seat, &game.offers(seat), draw));
        }
        let table = &game.state.0;
        let heads: Vec<_> = match table.mode {
            Mode::Identity => [Role::Lord, Role::Rebel, Role::Renegade]
                .iter()
                .flat_map(|&role| table.with_role(role).first())
                .collect(),
            mode => [mode.team_of(Seat(0)), table.seats() - mode.team_of(Seat(0))]
                .iter()
                .flat_map(|team| team.first())
                .collect(),
        };
        let before = game.state.estimate();
        assert!((heads.iter().map(|&seat| before[seat]).sum::<f64>() - 1.0).abs() < 1e-4);

        let weakened = game.state.0.player_mut(heads[0]);
        (weakened.hp, weakened.face_down) = (1, true);
        assert!(game.state.estimate()[heads[0]] < before[heads[0]] - 0.03);
    }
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
        let mut is_misled = false;
        while let Some(seat) = game.state.awaited().first() {
            let chosen =
                Known::new(&game.state, seat).choose(Level::Normal, &mut Chance::numbered(number));
            game.apply(seat, chosen);
            for happening in game.happenings(Viewer::All) {
                // Until the next card, the Loyalist's blow is where an enemy has sent it.
                match happening["type"].as_str() {
                    Some("used") => is_misled &= happening["card"]["cards"] == json!([]),
                    Some("skill_used") => {
                        is_misled |= ["lijian", "liuli"].iter().any(|it| happening["skill"] == *it)
                    }
                    Some("damaged") if happening["source"] == loyalist && !is_misled => {
                        *(if happening["seat"] == lord {
                            &mut on_the_lord
                        } else {
                            &mut on_others
                        }) += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    println!("the Loyalist damaged the Lord {on_the_lord} times, and others {on_others} times");
    assert!(on_the_lord * 30 < on_others);
}
