//! The deck, the start of a game, and arrangements.

use fupan_engine::{Rules, Seat, Viewer};
use fupan_record::suite::TestGame;
use serde_json::{Value, json};

use crate::sanguosha::Sanguosha;
use crate::sanguosha::terms::{CardFilters, Category, General, Role, Suit};

type Game = TestGame<Sanguosha>;

#[test]
fn the_deck_is_the_standard_108_and_simple_mode_adds_one() {
    let deck = Game::new(3, json!({}), 0).state.0.deck;
    assert!(Suit::ALL.iter().all(|&suit| deck.filter(|card| card.suit() == suit).len() == 27));
    let categories = [
        Category::Basic,
        Category::Trick,
        Category::DelayedTrick,
        Category::Weapon,
        Category::Armour,
        Category::DefensiveHorse,
        Category::OffensiveHorse,
    ];
    assert_eq!(
        categories.map(|category| deck.in_category(category).len()),
        [53, 31, 5, 10, 3, 3, 3]
    );
    assert_eq!(
        (
            Game::new(2, json!({}), 0).state.0.deck.len(),
            General::pool(fupan_engine::Set::EMPTY).len()
        ),
        (109, 25)
    );
}

#[test]
fn a_simple_game_starts_with_seat_0_having_drawn() {
    let view = Game::new(2, json!({}), 0).view(Viewer::Public);
    let seat = |seat: usize| {
        json!(["hp", "hand_size", "general", "role"].map(|field| &view["seats"][seat][field]))
    };
    assert_eq!(
        json!([seat(0), seat(1), view["phase"]]),
        json!([[4, 6, null, null], [4, 4, null, null], "play"])
    );
}

#[test]
fn the_lord_chooses_openly_and_then_the_others_in_secret() {
    for seats in 2..=10 {
        let mut game = Game::new(seats, json!({"mode": "identity"}), seats as u64);
        assert!(
            Role::ALL.iter().all(|&role| game.state.0.with_role(role).len() == role.count(seats))
        );
        let lord = game.state.0.with_role(Role::Lord).first().unwrap();
        let offer = |game: &Game, seat: Seat| {
            game.view(Viewer::Seat(seat))["seats"][seat.index()]["candidates"]
                .as_array()
                .unwrap()
                .clone()
        };
        let lords_offer = offer(&game, lord);
        assert!(
            lords_offer.len() == 5
                && ["cao_cao", "liu_bei", "sun_quan"]
                    .iter()
                    .all(|it| lords_offer.contains(&json!(it)))
        );
        game.play(lord.0, json!({"type": "choose_general", "general": "cao_cao"}));

        let (others, mut offered) = (game.state.awaited(), vec![json!("cao_cao")]);
        assert_eq!(others.len(), seats - 1);
        for seat in others {
            let public = game.view(Viewer::Public);
            let shown =
                public["seats"].as_array().unwrap().iter().filter(|it| it["general"].is_string());
            assert_eq!(shown.map(|it| &it["seat"]).collect::<Vec<_>>(), [&json!(lord)]);
            let own = offer(&game, seat);
            assert!(
                own.len() == if seats == 10 { 2 } else { 3 }
                    && own.iter().all(|it| !offered.contains(it))
            );
            game.play(seat.0, json!({"type": "choose_general", "general": own[0]}));
            offered.extend(own);
        }
        let (player, bonus) = (game.state.0.player(lord), i8::from(seats >= 5));
        assert_eq!(
            (player.hp, player.max_hp, player.hand.len(), game.state.0.turn.seat),
            (4 + bonus, 4 + bonus, 6, lord)
        );
        assert!(others.iter().all(|seat| game.state.0.hand(seat).len() == 4
            && game.state.0.player(seat).general.is_some()));
    }
}

#[test]
fn an_arranged_opening_deals_from_under_the_named_cards() {
    let setup =
        json!({"seats": [{"hand": []}, {"hp": 3}], "draw_pile": ["slash", "slash:spade:7"]});
    let view = Game::new(2, json!({ "setup": setup }), 0).view(Viewer::All);
    let ranks: Value = view["seats"][0]["hand"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card["rank"].clone())
        .collect();
    assert_eq!(
        json!([ranks, view["seats"][1]["hand_size"], view["seats"][1]["hp"]]),
        json!([[7, 8], 4, 3])
    );
}

#[test]
fn impossible_arrangements_are_refused_by_name() {
    let one = |seat: Value| json!({"setup": {"seats": [seat]}});
    for (seats, options, cause) in [
        (3, json!({"mode": "simple"}), "takes 2 seats"),
        (2, json!({"cards": ["duel"]}), "need 8 cards, but only 3"),
        (2, json!({"cards": ["sword"]}), "unknown variant `sword`"),
        (2, one(json!({"general": "lu_bu"})), "`simple` mode has neither"),
        (4, one(json!({"general": "lu_zhi"})), "no general \"lu_zhi\""),
        (
            4,
            one(json!({"general": "da_qiao", "hp": 4})),
            "seat 0 has `hp` 4, which must be from 0 to 3",
        ),
        (4, one(json!({"hand": ["slash:spade:1"]})), "the deck has no slash:spade:1"),
        (4, one(json!({"hand": ["slash:spade"]})), "is not a card"),
        (
            4,
            one(json!({"hand": ["halberd"], "equipment": ["halberd"]})),
            "halberd is named too often; the deck has 1",
        ),
        (4, one(json!({"equipment": ["mingguang_armour"]})), "the deck has no mingguang_armour"),
        (4, one(json!({"equipment": ["peach"]})), "peach, which is not equipment"),
        (4, one(json!({"equipment": ["chitu", "dayuan"]})), "chitu and dayuan, which share a slot"),
        (4, one(json!({"judgement": ["lightning", "lightning"]})), "one of each delayed trick"),
        (4, one(json!({"hp": 0})), "its `role` must be given"),
        (4, one(json!({"hp": 0, "role": "lord"})), "already over"),
        (4, one(json!({"hp": 0, "role": "rebel", "hand": ["peach"]})), "can have no cards"),
        (3, one(json!({"role": "loyalist"})), "a table of 3 has 0"),
        (
            4,
            json!({"setup": {"seats": [{"general": "lu_bu"}, {"general": "lu_bu"}]}}),
            "two seats are lu_bu",
        ),
        (2, json!({"setup": {"seats": [{}, {}, {}]}}), "lists 3"),
        (2, json!({"setup": {"turn": 200}}), "`turn` is 200"),
    ] {
        let refusal = Game::refusal(seats, options);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
