//! Tests written as a referee would state them. Each is an arranged game with a real log, which is
//! folded afresh between every two moves, so nothing can live in memory alone.
//!
//! Seats are `A`, `B`, ... Unless a script says otherwise there are four, with no generals or
//! cards, and no pack; they are Lord, Rebel, Loyalist and Renegade; and it is A's Play phase. Statements are
//! separated by `;` or a line break, and `--` ends the arrangement. See `arrange` and `run`.

use fupan_engine::{Seat, Viewer};
use fupan_record::json::canonical;
use fupan_record::sample::RandomGame;
use fupan_record::{Action, Fold, Timestamp};
use serde_json::{Value, json};

use crate::sanguosha::terms::{Card, Cards, Mode, Pack, Role};

macro_rules! scripts {
    ($($name:ident: $script:expr,)*) => {
        $(#[test] fn $name() { $crate::sanguosha::tests::script::play($script); })*
    };
}
pub(crate) use scripts;

pub fn play(script: &str) -> Fold {
    let (given, rest) = script.split_once("--").unwrap();
    let mut game = Game(arrange(&statements(given)));
    for words in statements(rest) {
        println!("{}", words.join(" "));
        game.run(&words);
    }
    game.0
}

fn statements(text: &str) -> Vec<Vec<&str>> {
    let all =
        text.split([';', '\n']).map(|statement| statement.split_whitespace().collect::<Vec<_>>());
    all.filter(|words| !words.is_empty()).collect()
}

fn seat(letter: &str) -> Seat {
    assert!(letter.len() == 1, "{letter} is not a seat");
    Seat(letter.as_bytes()[0] - b'A')
}

fn letter_of(seat: &Value) -> String {
    seat.as_u64().map_or("none".into(), |number| char::from(b'A' + number as u8).into())
}

fn seats(letters: &[&str]) -> Value {
    json!(letters.iter().map(|letter| seat(letter)).collect::<Vec<_>>())
}

/// The words between `keyword` and the next keyword.
fn clause<'a>(words: &'a [&'a str], keyword: &str) -> &'a [&'a str] {
    const KEYWORDS: [&str; 19] = [
        "is", "as", "by", "with", "on", "to", "against", "going", "hp", "max", "holds", "wears",
        "awaits", "piles", "spent", "forms", "borrows", "reserves", "fallen",
    ];
    let start =
        words.iter().position(|word| *word == keyword).map_or(words.len(), |place| place + 1);
    let length = words[start..].iter().take_while(|word| !KEYWORDS.contains(word)).count();
    &words[start..start + length]
}

fn arrange_seat(words: &[&str]) -> Value {
    let mut player = json!({});
    let lists = [
        ("holds", "hand"),
        ("wears", "equipment"),
        ("awaits", "judgement"),
        ("piles", "pile"),
        ("spent", "spent"),
        ("forms", "forms"),
        ("reserves", "reserve"),
    ];
    for (keyword, field) in lists.into_iter().filter(|(keyword, _)| words.contains(keyword)) {
        player[field] = json!(clause(words, keyword));
    }
    for (keyword, field) in [("hp", "hp"), ("max", "max_hp"), ("fallen", "fallen")] {
        clause(words, keyword).iter().for_each(|number| player[field] = number.parse().unwrap());
    }
    clause(words, "borrows").iter().for_each(|skill| player["borrowed"] = json!(skill));
    for &word in clause(words, "is") {
        match word {
            "chained" | "face_down" | "chanyuan" | "acted" => player[word] = json!(true),
            _ if serde_json::from_value::<Role>(json!(word)).is_ok() => {
                player["role"] = json!(word)
            }
            _ => player["general"] = json!(word),
        }
    }
    player
}

fn arrange(statements: &[Vec<&str>]) -> Fold {
    let mut options = json!({"mode": "identity", "setup": {"turn": 0, "phase": "play"}});
    let mut table = vec![json!({}); 4];
    let mut seed = 0;
    for words in statements {
        match words[..] {
            ["simple"] => (options["mode"], table) = (json!("simple"), vec![json!({}); 2]),
            ["mode", mode] => {
                let seats = serde_json::from_value::<Mode>(json!(mode)).unwrap().seats().unwrap();
                (options["mode"], table) = (json!(mode), vec![json!({}); seats]);
            }
            ["packs"] => options["packs"] = json!(Pack::ALL),
            ["packs", ref packs @ ..] => options["packs"] = json!(packs),
            ["opening"] => options["setup"] = json!({}),
            ["seed", number] => seed = number.parse().unwrap(),
            ["seats", count] => table.resize(count.parse().unwrap(), json!({})),
            ["deck", ref keys @ ..] => options["cards"] = json!(keys),
            ["pile", ref cards @ ..] => options["setup"]["draw_pile"] = json!(cards),
            ["discards", ref cards @ ..] => options["setup"]["discard_pile"] = json!(cards),
            ["turn", letter, phase] => {
                (options["setup"]["turn"], options["setup"]["phase"]) =
                    (json!(seat(letter)), json!(phase))
            }
            _ => table[seat(words[0]).index()] = arrange_seat(words),
        }
    }
    if options["mode"] == "identity" {
        let order = [Role::Lord, Role::Rebel, Role::Loyalist, Role::Renegade];
        let mut spare: Vec<_> =
            order.iter().flat_map(|&role| vec![json!(role); role.count(table.len())]).collect();
        for player in table.iter().filter(|player| player.get("role").is_some()) {
            spare.remove(spare.iter().position(|role| *role == player["role"]).unwrap());
        }
        table
            .iter_mut()
            .filter(|player| player.get("role").is_none())
            .zip(spare)
            .for_each(|(player, role)| player["role"] = role);
    }
    let (ruleset, count) = (crate::built_in().find("sanguosha", 1).unwrap(), table.len());
    options["setup"]["seats"] = table.into();
    RandomGame::new(ruleset, &ruleset.resolve(&options, count).unwrap(), count, seed).unwrap().fold
}

fn is_named(card: &Value, name: &str) -> bool {
    let full = format!(
        "{}:{}:{}",
        card["key"].as_str().unwrap(),
        card["suit"].as_str().unwrap_or(""),
        card["rank"]
    );
    name == "?" || card["key"] == name || full == name
}

/// `cards` are exactly `names`, in any order. `?` is any card, and comes last.
#[track_caller]
fn assert_cards(cards: &Value, names: &[&str]) {
    let mut left = cards.as_array().unwrap().clone();
    for name in names.iter().filter(|&&name| name != "nothing") {
        left.remove(
            left.iter()
                .position(|card| is_named(card, name))
                .unwrap_or_else(|| panic!("no {name} in {cards}")),
        );
    }
    assert!(left.is_empty(), "also {left:?}");
}

struct Game(Fold);

impl Game {
    fn view(&self, viewer: Viewer) -> Value {
        json!(self.0.position(viewer).view)
    }

    fn prompt(&self) -> Value {
        json!(
            self.0
                .position(Viewer::Seat(self.0.awaited().first().expect("the game is over")))
                .prompt
        )
    }

    /// The happenings of the latest move whose type begins so.
    fn latest(&self, kind: &str) -> Vec<Value> {
        let Value::Array(mut all) = json!(self.0.last_step().happenings(Viewer::All)) else {
            unreachable!()
        };
        all.retain(|it| it["type"].as_str().unwrap().starts_with(kind));
        all
    }

    fn run(&mut self, words: &[&str]) {
        let all = self.view(Viewer::All);
        let player = |letter| &all["seats"][seat(letter).index()];
        match *words {
            ["all", "pass"] => {
                assert_eq!(self.prompt()["kind"], "negate");
                self.0
                    .awaited()
                    .iter()
                    .for_each(|seat| self.act(seat, json!({"type": "pass"})).unwrap());
            }
            ["nobody", "helps"] => {
                assert_eq!(self.prompt()["kind"], "rescue");
                while !self.0.is_over() && self.prompt()["kind"] == "rescue" {
                    self.act(self.0.awaited().first().unwrap(), json!({"type": "pass"})).unwrap();
                }
            }
            // What is asked is the card wanted, or a skill's topic, or else the prompt's kind.
            ["asked", what, ..] => {
                let prompt = self.prompt();
                assert_eq!(
                    [&prompt["wanted"], &prompt["topic"], &prompt["kind"]]
                        .into_iter()
                        .find_map(Value::as_str),
                    Some(what),
                    "{prompt}"
                );
                assert_eq!(json!(self.0.awaited()), seats(clause(words, "to")));
                clause(words, "on")
                    .iter()
                    .for_each(|&letter| assert_eq!(prompt["target"], seat(letter).0));
            }
            ["refused", letter, ref rest @ ..] => {
                assert!(self.0.awaited().contains(seat(letter)));
                assert!(
                    self.act(seat(letter), self.build(seat(letter), rest)).is_err(),
                    "it was accepted"
                );
            }
            // What the latest move brought about: who took how much, from whom, and in what order.
            ["damages", ref pairs @ ..] => {
                let taken = self
                    .latest("damaged")
                    .into_iter()
                    .flat_map(|it| [letter_of(&it["seat"]), it["amount"].to_string()]);
                assert_eq!(taken.collect::<Vec<_>>(), pairs);
            }
            ["sources", ref letters @ ..] => {
                let sources: Vec<_> =
                    self.latest("damaged").iter().map(|it| letter_of(&it["source"])).collect();
                assert_eq!(sources, letters);
            }
            ["order", ref kinds @ ..] => {
                let mut happened = self.latest("").into_iter();
                assert!(kinds.iter().all(|kind| happened.any(|it| it["type"] == *kind)));
            }
            [looker, "views", pointer, value] => {
                let view = self.view(Viewer::Seat(seat(looker)));
                assert_eq!(view.pointer(pointer), value.parse::<Value>().ok().as_ref());
            }
            ["table", ref names @ ..] => assert_cards(&all["table"], names),
            ["discards", ref names @ ..] => assert_cards(&all["discard_pile"], names),
            ["pile", "has", count] => assert_eq!(all["draw_pile_size"].to_string(), count),
            ["winners", ref letters @ ..] => {
                assert_eq!(json!(self.0.outcome().unwrap().winners), seats(letters))
            }
            ["public", "sees", letter, "hold", ref names @ ..] => assert_cards(
                &self.view(Viewer::Public)["seats"][seat(letter).index()]["hand"],
                names,
            ),
            [looker, "sees", letter, "hold", ref names @ ..] => assert_cards(
                &self.view(Viewer::Seat(seat(looker)))["seats"][seat(letter).index()]["hand"],
                names,
            ),
            [letter, "hp", hp] => assert_eq!(player(letter)["hp"].to_string(), hp),
            [letter, "holds", ref names @ ..] => assert_cards(&player(letter)["hand"], names),
            [letter, "wears", ref names @ ..] => assert_cards(&player(letter)["equipment"], names),
            [letter, "awaits", ref names @ ..] => assert_cards(&player(letter)["judgement"], names),
            [letter, "max", hp] => assert_eq!(player(letter)["max_hp"].to_string(), hp),
            [letter, "limit", count] => assert_eq!(player(letter)["hand_limit"].to_string(), count),
            [letter, "piles", "nothing"] => assert_eq!(player(letter)["pile"], Value::Null),
            [letter, "piles", ref names @ ..] => {
                assert_cards(&player(letter)["pile"]["cards"], names)
            }
            [letter, "knows", "nothing"] => assert_eq!(player(letter)["skills"], json!([])),
            [letter, "knows", ref skills @ ..] => {
                assert_eq!(player(letter)["skills"], json!(skills))
            }
            [letter, "is", flag @ ("chained" | "face_down" | "alive")] => {
                assert_eq!(player(letter)[flag], true)
            }
            [letter, "is", "not", flag] => assert_eq!(player(letter)[flag], false),
            // Any other part of the view that `all` has, or of the prompt, by its JSON pointer.
            // A value that is not JSON, such as `absent`, stands for none.
            ["view", pointer, value] => {
                assert_eq!(all.pointer(pointer), value.parse::<Value>().ok().as_ref())
            }
            ["prompt", pointer, value] => {
                assert_eq!(self.prompt().pointer(pointer), value.parse::<Value>().ok().as_ref())
            }
            [letter, "is", "dead"] => assert_eq!(player(letter)["alive"], false),
            [letter, "resigns"] => self.log(&Action::plain_resignation(seat(letter))).unwrap(),
            [letter, ref rest @ ..] => {
                self.act(seat(letter), self.build(seat(letter), rest)).unwrap()
            }
            [] => unreachable!(),
        }
    }

    /// Turns `uses peach as slash by wusheng on B`, and the like, into a move.
    fn build(&self, mover: Seat, words: &[&str]) -> Value {
        let cards = |keyword| self.find(mover, clause(words, keyword));
        let targets = seats(clause(words, "on"));
        let kind = || clause(words, "as").first().unwrap_or(&words[1]).split(':').next();
        let mut built = match *words {
            ["passes"] => json!({"type": "pass"}),
            ["waives"] => json!({"type": "pass", "scope": "all_targets"}),
            ["uses", ..] => {
                json!({"type": "use", "as": kind(), "cards": cards("uses"), "targets": targets})
            }
            ["plays", ..] => json!({"type": "play", "as": kind(), "cards": cards("plays")}),
            ["invokes", skill, ..] => {
                json!({"type": "invoke", "skill": skill, "cards": cards("with"), "targets": targets})
            }
            ["discards", ..] => json!({"type": "discard", "cards": cards("discards")}),
            ["arranges", ..] => json!({"type": "arrange", "cards": cards("arranges")}),
            ["gives", ..] => {
                json!({"type": "give", "cards": cards("gives"), "targets": seats(clause(words, "to"))})
            }
            ["picks", "hand"] => json!({"type": "pick_from_hand"}),
            ["picks", _] => json!({"type": "pick", "card": cards("picks")[0]}),
            ["names", suit] if suit.len() > 1 => json!({"type": "name_suit", "suit": suit}),
            ["names", ref letters @ ..] => {
                json!({"type": "name_players", "targets": seats(letters)})
            }
            ["recasts", ..] => json!({"type": "recast", "as": kind(), "cards": cards("recasts")}),
            ["shows", _] => json!({"type": "show", "cards": cards("shows")}),
            ["challenges"] => json!({"type": "challenge"}),
            ["chooses", option] => json!({"type": "choose", "option": option}),
            ["moves", ..] => {
                json!({"type": "place", "cards": cards("moves"), "targets": seats(clause(words, "to"))})
            }
            ["borrows", skill, "from", general] => {
                json!({"type": "borrow", "general": general, "skill": skill})
            }
            ["brings", general] => json!({"type": "choose_general", "general": general}),
            _ => panic!("cannot read {words:?}"),
        };
        clause(words, "by").iter().for_each(|skill| built["skill"] = json!(skill));
        clause(words, "against").iter().for_each(|letter| built["victim"] = json!(seat(letter)));
        clause(words, "going").iter().for_each(|way| built["direction"] = json!(way));
        built
    }

    /// Cards by name: the mover's own first, and then any others in sight.
    fn find(&self, mover: Seat, names: &[&str]) -> Vec<Card> {
        let view = self.view(Viewer::Seat(mover));
        let list = |value: &Value| value.as_array().unwrap().clone();
        let mut in_sight = [
            list(&view["seats"][mover.index()]["hand"]),
            list(&view["seats"][mover.index()]["equipment"]),
        ]
        .concat();
        in_sight.extend(list(&view["known_in_draw_pile"]).iter().map(|it| it["card"].clone()));
        in_sight.extend(list(&view["table"]));
        for player in list(&view["seats"]) {
            in_sight.extend(
                list(&player["equipment"])
                    .into_iter()
                    .chain(list(&player["judgement"]).iter().map(|it| it["cards"][0].clone())),
            );
        }
        in_sight.extend(
            view["seats"][mover.index()]["pile"]["cards"].as_array().cloned().unwrap_or_default(),
        );
        in_sight.extend(list(&view["seats"]).iter().flat_map(|player| list(&player["hand"])));
        in_sight.extend(list(&view["discard_pile"]));
        let mut taken = Cards::EMPTY;
        let take = |name: &&str| {
            let mut ids = in_sight
                .iter()
                .filter(|card| is_named(card, name))
                .map(|card| serde_json::from_value(card["id"].clone()).unwrap());
            let card = ids
                .find(|&card| !taken.contains(card))
                .unwrap_or_else(|| panic!("no {name} in sight"));
            taken.insert(card);
            card
        };
        names.iter().map(take).collect()
    }

    fn act(&mut self, seat: Seat, chosen: Value) -> Result<(), String> {
        let prompt = self
            .0
            .prompt_of(seat)
            .ok_or_else(|| format!("{:?} is asked {}", self.0.awaited(), self.prompt()))?;
        self.log(&Action::plain_move(seat, prompt, chosen))
    }

    fn log(&mut self, action: &Action) -> Result<(), String> {
        let live = self.0.with(Timestamp(0), action).map_err(|refusal| refusal.to_string())?;
        live.game().unwrap().audit().unwrap();
        let entries = live.steps().map(|step| step.entry.clone()).collect();
        self.0 =
            Fold::load(crate::built_in(), &canonical(live.header()), live.seed().clone(), entries)
                .unwrap();
        assert_eq!(json!(self.0.position(Viewer::All)), json!(live.position(Viewer::All)));
        Ok(())
    }
}
