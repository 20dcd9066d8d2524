//! What the analysis says of the last move of a script.

use std::ops::ControlFlow;

use fupan_engine::Seat;
use fupan_record::bots::{Analysis, Puzzle, analyse, hint};
use fupan_record::{Fold, Labels};
use serde_json::{Value, json};

use super::script::play;

fn labels(fold: &Fold) -> Labels {
    let names = ["A", "B", "C", "D", "E"].into_iter().take(fold.occupants().len());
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
