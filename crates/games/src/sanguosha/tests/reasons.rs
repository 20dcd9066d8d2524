//! What the analysis says of the last move of a script.

use std::ops::ControlFlow;

use fupan_engine::Seat;
use fupan_record::bots::{Analysis, Puzzle, analyse, hint};
use fupan_record::{Fold, Labels};
use serde_json::{Value, json};

use super::script::play;

fn labels(fold: &Fold) -> Labels {
    let names = ["A", "B", "C", "D", "E", "F"].into_iter().take(fold.occupants().len());
    Labels { names: names.map(|name| Some(name.into())).collect(), reasons: Vec::new() }
}

fn analysis_of(fold: &Fold) -> Analysis {
    analyse(fold, &labels(fold), 0.2, |_| ControlFlow::Continue(())).unwrap()
}

#[track_caller]
fn assert_first_mistake(script: &str, theme: &str, why: &str) -> Value {
    let analysis = json!(analysis_of(&play(script)));
    let decisions = analysis["decisions"].as_array().unwrap();
    let mistake =
        decisions.iter().find(|it| it["mistake"] == true).unwrap_or_else(|| panic!("{analysis}"));
    assert_eq!(mistake["theme"], theme, "{mistake}");
    assert!(mistake["why"]["en"].as_str().unwrap().contains(why), "{mistake}");
    assert_eq!(mistake["line"][0]["move"], mistake["best"]);
    mistake.clone()
}

#[test]
fn a_reason_names_what_the_player_knew() {
    assert_first_mistake(
        "simple; A hp 3 holds duel dodge; B holds slash slash dodge -- A uses duel on B",
        "duel_without_slash",
        "You had no Slash for this Duel, and B held 3 cards.",
    );
    assert_first_mistake(
        "simple; A holds slash; B hp 1 -- A passes",
        "missed_win",
        "B had 1 HP and no cards.",
    );
    assert_first_mistake(
        "simple; A hp 2 holds dodge dodge borrowed_sword lightning -- A passes; A discards dodge dodge",
        "wrong_discard",
        "Dodges and Peaches keep you alive, and you had 2 HP.",
    );
    assert_first_mistake(
        "A hp 1; B is loyalist holds slash; turn B play -- B uses slash on A",
        "own_side",
        "A is your Lord",
    );
}

#[test]
fn an_elemental_slash_is_a_slash() {
    assert_first_mistake(
        "simple; packs maneuvering; A holds thunder_slash; B wears renwang_shield -- A uses thunder_slash on B",
        "wasted_card",
        "B was wearing Renwang Shield",
    );
    assert_first_mistake(
        "simple; packs maneuvering; A holds fire_slash; B hp 3 -- A passes",
        "held_back",
        "You could still Slash",
    );
}

#[test]
fn a_team_mate_is_a_known_friend() {
    assert_first_mistake(
        "mode 2v2; A holds slash; D hp 2 -- A uses slash on D",
        "hurt_team_mate",
        "D is your team-mate, and had 2 HP.",
    );
    assert_first_mistake(
        "mode 3v3; B hp 1; C holds peach; D holds slash wears qilin_bow; turn D play -- D uses slash on B; B passes; D passes; E passes; F passes; A passes; B passes; C passes",
        "abandoned_team_mate",
        "B is your Leader",
    );
}

#[test]
fn wine_and_chains_have_themes() {
    assert_first_mistake(
        "simple; packs maneuvering; A hp 1 holds wine; B holds slash -- A uses wine",
        "wasted_wine",
        "you had none that you could use",
    );
    assert_first_mistake(
        "mode 2v2; A is chained hp 2 holds fire_slash slash; B is chained; D is chained hp 1 -- A uses fire_slash on B",
        "own_chain",
        "B was chained, so fire or thunder damage to them would spread to you.",
    );
}

#[test]
fn contests_claims_and_limited_skills_have_themes() {
    assert_first_mistake(
        "mode 2v2; A is taishi_ci holds slash slash dodge:heart:13 dodge:diamond:2; B hp 3 holds dodge:diamond:7; C hp 3 -- A invokes tianyi on B; A shows dodge:diamond:2",
        "poor_contest",
        "You picked Dodge ♦2 against B, and kept Dodge ♥K.",
    );
    assert_first_mistake(
        "mode 2v2; A is yu_ji holds slash dodge dodge peach; C is hua_tuo hp 1 -- A uses slash by guhuo on B; B passes; C challenges",
        "rash_challenge",
        "A claimed Slash, of which the deck has 30.",
    );
    assert_first_mistake(
        "mode 2v2; A is yu_ji hp 1 holds peach -- A uses peach as harvest by guhuo",
        "bad_bluff",
        "You laid Peach ♥3 as Harvest.",
    );
    assert_first_mistake(
        "mode 2v2; A is jia_xu; B hp 1; C hp 3 -- A passes",
        "once_a_game",
        "You still had Luanwu",
    );
}

#[test]
fn a_move_in_a_lost_game_is_judged_by_what_it_gave_away() {
    let mistake = assert_first_mistake(
        "simple; A hp 1 holds duel; B holds slash slash slash peach peach dodge dodge wears crossbow mingguang_armour -- A uses duel on B",
        "duel_without_slash",
        "The game was nearly lost already",
    );
    assert_eq!(mistake["judged_by"], "material");
}

#[test]
fn a_puzzle_takes_any_move_that_is_as_good_and_no_other() {
    let fold = play("simple; A holds slash slash lightning; B hp 1 -- A passes");
    let hand = json!(fold.at(0).game().unwrap().view(fupan_engine::Viewer::All, false))["seats"][0]
        ["hand"]
        .take();
    let puzzle = Puzzle::new(&fold, analysis_of(&fold), fold.seq()).unwrap();
    let mark = |tried: Value| puzzle.mark(&tried, &labels(&fold)).map(|it| it.solved);
    for card in hand.as_array().unwrap().iter().filter(|card| card["key"] == "slash") {
        assert!(
            mark(json!({"type": "use", "as": "slash", "cards": [card["id"]], "targets": [1]}))
                .unwrap()
        );
    }
    assert!(!mark(json!({"type": "pass"})).unwrap());
    assert!(mark(json!({"type": "discard", "cards": []})).is_err());
    assert!(Puzzle::new(&fold, analysis_of(&fold), 0).is_none());
}

#[test]
fn a_hint_does_not_depend_on_what_the_rival_holds() {
    let [one, other] = ["slash slash", "dodge peach"].map(|secret| {
        let fold = play(&format!("simple; A holds duel slash dismantle; B holds {secret} --"));
        assert!(hint(&fold, &labels(&fold), Seat(1)).is_none());
        hint(&fold, &labels(&fold), Seat(0)).unwrap().chosen
    });
    assert_eq!(one, other);
}
