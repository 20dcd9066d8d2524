//! Packs and modes as options: what they resolve to, the deck and generals that they bring, and the
//! arrangements that they allow.

use fupan_engine::{Rules, Ruleset, Seat, Viewer};
use fupan_record::suite::TestGame;
use serde_json::{Value, json};

use crate::sanguosha::Sanguosha;
use crate::sanguosha::terms::{CardFilters, Category, General, Kind, Pack, Role, Suit, cards_of};

type Game = TestGame<Sanguosha>;

fn ruleset() -> &'static dyn Ruleset {
    crate::built_in().find("sanguosha", 1).unwrap()
}

/// Resolving them again must change nothing, since a replay holds resolved options.
fn resolved(seats: usize, options: &Value) -> Value {
    let resolved = ruleset().resolve(options, seats).unwrap();
    assert_eq!(ruleset().resolve(&resolved, seats).unwrap(), resolved);
    resolved
}

/// A position in mid-game with every pack, which arranges seat 0 alone.
fn arranging(mode: &str, seat: &Value) -> Value {
    json!({"mode": mode, "packs": Pack::ALL, "setup": {"seats": [seat], "turn": 1, "phase": "play"}})
}

fn seats_for(mode: &str) -> usize {
    match mode {
        "1v1" => 2,
        "3v3" => 6,
        _ => 4,
    }
}

#[test]
fn each_mode_has_its_default_packs_and_each_table_its_default_mode() {
    let (all, left_out) = (json!(Pack::ALL), Value::Null);
    for (seats, options, mode, packs) in [
        (2, json!({}), "simple", &left_out),
        (2, json!({"packs": []}), "simple", &left_out),
        (2, json!({"packs": ["maneuvering"]}), "simple", &json!(["maneuvering"])),
        (2, json!({"packs": ["fire"]}), "identity", &json!(["fire"])),
        (4, json!({}), "identity", &left_out),
        (6, json!({"packs": []}), "identity", &left_out),
        (5, json!({"packs": ["forest", "wind", "forest"]}), "identity", &json!(["wind", "forest"])),
        (4, json!({"mode": "2v2"}), "2v2", &all),
        (6, json!({"mode": "3v3"}), "3v3", &all),
        (2, json!({"mode": "1v1"}), "1v1", &all),
        (4, json!({"mode": "2v2", "packs": []}), "2v2", &json!([])),
    ] {
        let resolved = resolved(seats, &options);
        assert_eq!((&resolved["mode"], &resolved["packs"]), (&json!(mode), packs), "{options}");
        assert_eq!(ruleset().needs_replay_format_2(&resolved), !packs.is_null(), "{options}");
    }
}

#[test]
fn any_mix_of_packs_starts_in_every_mode_with_generals() {
    for mix in 0..1 << Pack::ALL.len() {
        let packs = fupan_engine::Set::<Pack>::from_bits(mix).to_vec();
        let of_generals = packs.iter().filter(|&&pack| pack != Pack::Maneuvering).count();
        for (seats, mode) in [(2, "identity"), (10, "identity"), (4, "2v2"), (6, "3v3"), (2, "1v1")]
        {
            let game = Game::new(seats, resolved(seats, &json!({"mode": mode, "packs": packs})), 0);
            assert_eq!(game.state.0.pool.len(), 25 + 8 * of_generals);
            assert!(!game.state.awaited().is_empty());
        }
    }
}

#[test]
fn teams_follow_from_the_mode() {
    let teams = |seats, mode| json!(ruleset().teams(&resolved(seats, &json!({"mode": mode}))));
    assert_eq!(teams(4, "2v2"), json!([[0, 3], [1, 2]]));
    assert_eq!(teams(6, "3v3"), json!([[0, 1, 2], [3, 4, 5]]));
    assert_eq!([teams(2, "1v1"), teams(4, "identity")], [json!([]), json!([])]);
}

#[test]
fn maneuvering_has_one_card_of_each_suit_and_rank() {
    let cards = cards_of(Pack::Maneuvering);
    for &suit in Suit::ALL {
        let of_the_suit = cards.filter(|card| card.suit() == suit);
        let mut ranks: Vec<_> = of_the_suit.iter().map(|card| card.face().rank).collect();
        ranks.sort();
        assert_eq!(ranks, Vec::from_iter(1..=13));
    }
    for (category, count) in [
        (Category::Basic, 32),
        (Category::Trick, 12),
        (Category::DelayedTrick, 2),
        (Category::Weapon, 2),
        (Category::Armour, 3),
        (Category::DefensiveHorse, 1),
    ] {
        assert_eq!(cards.in_category(category).len(), count, "{category:?}");
    }
    for (kind, count) in [
        (Kind::FireSlash, 5),
        (Kind::ThunderSlash, 9),
        (Kind::Wine, 5),
        (Kind::Dodge, 9),
        (Kind::Peach, 4),
        (Kind::IronChain, 6),
        (Kind::FireAttack, 3),
        (Kind::Negate, 3),
        (Kind::VineArmour, 2),
    ] {
        assert_eq!((cards & kind.cards()).len(), count, "{kind:?}");
    }
}

#[test]
fn the_deck_follows_the_packs_and_the_mode() {
    for (seats, options, size, lightnings) in [
        (4, json!({"packs": ["wind"]}), 108, 2),
        (4, json!({"packs": ["maneuvering"]}), 160, 2),
        (2, json!({"packs": ["maneuvering"]}), 161, 2),
        (4, json!({"mode": "2v2"}), 160, 2),
        (2, json!({"mode": "1v1"}), 160, 2),
        (6, json!({"mode": "3v3"}), 158, 0),
        (6, json!({"mode": "3v3", "packs": []}), 106, 0),
        (2, json!({"packs": ["maneuvering"], "cards": ["dodge", "wine"]}), 15 + 9 + 5, 0),
    ] {
        let deck = Game::new(seats, options.clone(), 0).state.0.deck;
        let counted = (deck.len(), (deck & Kind::Lightning.cards()).len());
        assert_eq!(counted, (size, lightnings), "{options}");
    }
}

#[test]
fn the_lord_is_offered_all_with_a_lords_skill_and_each_other_seat_three() {
    use General::*;
    for (packs, new_lords) in [
        (json!(["wind"]), &[ZhangJiao][..]),
        (json!(["fire"]), &[YuanShao]),
        (json!(["forest"]), &[CaoPi, DongZhuo]),
        (json!(["mountain"]), &[LiuShan, SunCe]),
        (json!(Pack::ALL), &[ZhangJiao, YuanShao, CaoPi, DongZhuo, LiuShan, SunCe]),
    ] {
        let mut game = Game::new(10, json!({"packs": packs}), 0);
        let lord = game.state.0.with_role(Role::Lord).first().unwrap();
        let certain = [&[CaoCao, LiuBei, SunQuan], new_lords].concat();
        let offer = game.state.0.player(lord).candidates;
        assert!(certain.iter().all(|&general| offer.contains(general)), "{packs}");
        assert_eq!(offer.len(), certain.len() + 2, "{packs}");

        game.play(lord.0, json!({"type": "choose_general", "general": "cao_cao"}));
        let mut left = game.state.0.pool.without(CaoCao);
        assert_eq!(game.state.awaited().len(), 9);
        for seat in game.state.awaited() {
            let offer = game.state.0.player(seat).candidates;
            assert_eq!((offer.len(), (offer & left).len()), (3, 3), "{packs}");
            left = left - offer;
        }
    }
}

#[test]
fn in_2v2_each_seat_is_offered_five_generals_of_its_own() {
    let game = Game::new(4, json!({"mode": "2v2", "packs": []}), 0).state.0;
    assert!(game.players.iter().all(|player| player.candidates.len() == 5));
    let unoffered = game.players.iter().fold(game.pool, |left, player| left - player.candidates);
    assert_eq!(unoffered.len(), 5);
}

#[test]
fn each_new_field_of_a_seat_shows_in_its_view() {
    let (woken, forms) = (["jiang", "hunzi", "yingzi", "yinghun"], ["wolong", "lu_bu"]);
    let spent = json!({"general": "sun_ce", "role": "rebel", "spent": ["hunzi"]});
    let borrowing = json!({"general": "zuo_ci", "forms": forms, "borrowed": "kanpo"});
    let wounded = json!({"general": "zhou_tai", "pile": ["peach"]});
    for (mode, seat, pointer, shown) in [
        ("identity", json!({"max_hp": 7}), "/hp", json!(7)),
        ("identity", json!({"max_hp": 7, "hp": 6}), "/max_hp", json!(7)),
        ("identity", json!({"chained": true}), "/chained", json!(true)),
        ("identity", json!({"face_down": true}), "/face_down", json!(true)),
        ("identity", wounded, "/pile/name", json!("wounds")),
        ("identity", spent.clone(), "/skills", json!(woken)),
        ("identity", spent, "/max_hp", json!(4)),
        ("identity", json!({"chanyuan": true}), "/skills", json!(["chanyuan"])),
        ("identity", borrowing.clone(), "/forms/shown", json!("wolong")),
        ("identity", borrowing, "/skills", json!(["huashen", "xinsheng", "kanpo"])),
        ("2v2", json!({"general": "zuo_ci", "forms": forms}), "/forms/borrowed", json!("bazhen")),
        ("3v3", json!({"acted": true}), "/acted", json!(true)),
        ("1v1", json!({"reserve": ["lu_bu"]}), "/reserve/known", json!(["lu_bu"])),
        ("1v1", json!({"fallen": 2}), "/reserve/fallen", json!(2)),
        ("1v1", json!({"fallen": ["lu_bu"]}), "/reserve/fallen", json!(1)),
    ] {
        let seats = seats_for(mode);
        let game = Game::new(seats, resolved(seats, &arranging(mode, &seat)), 0);
        let view = game.view(Viewer::Seat(Seat(0)));
        assert_eq!(view["seats"][0].pointer(pointer), Some(&shown), "{seat}");
    }
}

#[test]
fn a_new_field_needs_the_new_replay_format_even_without_a_pack() {
    for (seat, is_new) in [
        (json!({"hp": 3, "chained": false}), false),
        (json!({"chained": true}), true),
        (json!({"face_down": true}), true),
        (json!({"max_hp": 4}), true),
        (json!({"chanyuan": true}), true),
    ] {
        let options = resolved(4, &json!({"setup": {"seats": [seat]}}));
        assert_eq!(ruleset().needs_replay_format_2(&options), is_new, "{seat}");
    }
}

#[test]
fn impossible_options_are_refused_by_name() {
    let opening = |mode, seats: Value| json!({"mode": mode, "setup": {"seats": seats}});
    for (seats, options, cause) in [
        (4, json!({"packs": ["gods"]}), "unknown variant `gods`"),
        (4, json!({"mode": "4v4"}), "unknown variant `4v4`"),
        (5, json!({"mode": "2v2"}), "`2v2` mode takes 4 seats, not 5"),
        (4, json!({"mode": "3v3"}), "`3v3` mode takes 6 seats, not 4"),
        (3, json!({"mode": "1v1"}), "`1v1` mode takes 2 seats, not 3"),
        (2, json!({"mode": "simple", "packs": ["wind"]}), "its only pack is `maneuvering`"),
        (2, json!({"mode": "1v1", "hp": [3, 3]}), "`hp` is for `simple` mode"),
        (4, json!({"cards": ["slash", "wine"]}), "wine needs `maneuvering`"),
        (6, json!({"mode": "3v3", "cards": ["slash", "lightning"]}), "without lightning"),
        (4, json!({"mode": "2v2", "cards": ["peach"]}), "need 17 cards, but only 12"),
        (4, opening("identity", json!([{"general": "yu_ji"}])), "yu_ji needs `wind`"),
        (4, opening("identity", json!([{"hand": ["wine"]}])), "the deck has no wine"),
        (6, opening("3v3", json!([{"general": "lu_bu"}])), "`3v3` has a draft"),
        (2, opening("1v1", json!([{"reserve": ["lu_bu"]}])), "`1v1` has a draft"),
        (4, opening("2v2", json!([{}, {"hp": 0}, {"hp": 0}])), "already over"),
    ] {
        let refusal = Game::refusal(seats, options);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn impossible_seats_are_refused_by_name() {
    let borrowing = |form, skill| json!({"general": "zuo_ci", "forms": [form], "borrowed": skill});
    for (mode, seat, cause) in [
        ("2v2", json!({"max_hp": 0}), "`max_hp` 0, which must be from 1 to 10"),
        ("2v2", json!({"max_hp": 11}), "`max_hp` 11"),
        ("2v2", json!({"max_hp": 2, "hp": 3}), "`hp` 3, which must be from 0 to 2"),
        ("2v2", json!({"hp": 0, "chained": true}), "is dead, and so is not chained"),
        ("2v2", json!({"general": "lu_bu", "pile": ["slash"]}), "no skill that keeps one"),
        ("2v2", json!({"general": "lu_bu", "spent": ["niepan"]}), "has spent niepan"),
        ("2v2", json!({"general": "pang_tong", "spent": ["lianhuan"]}), "has spent lianhuan"),
        ("2v2", json!({"general": "liu_shan", "spent": ["ruoyu"]}), "must be `lord`"),
        ("2v2", json!({"general": "lu_bu", "forms": ["guan_yu"]}), "no skill that uses them"),
        ("2v2", json!({"general": "zuo_ci", "borrowed": "wusheng"}), "but no `forms`"),
        ("2v2", json!({"general": "zuo_ci", "forms": ["zuo_ci"]}), "zuo_ci is named twice"),
        ("2v2", borrowing("guan_yu", "paoxiao"), "from its first form, guan_yu"),
        ("2v2", borrowing("cao_cao", "hujia"), "from its first form, cao_cao"),
        ("2v2", borrowing("pang_tong", "niepan"), "from its first form, pang_tong"),
        ("2v2", borrowing("deng_ai", "zaoxian"), "from its first form, deng_ai"),
        ("2v2", borrowing("deng_ai", "jixi"), "from its first form, deng_ai"),
        ("2v2", json!({"role": "lord"}), "has a `role`, and `2v2` has none"),
        ("2v2", json!({"acted": true}), "which is for `3v3`"),
        ("3v3", json!({"hand": ["lightning"]}), "the deck has no lightning"),
        ("identity", json!({"reserve": ["lu_bu"]}), "which are for `1v1`"),
        ("1v1", json!({"fallen": 3}), "already over"),
        ("1v1", json!({"fallen": "two"}), "a number, or a list of generals"),
        ("1v1", json!({"general": "lu_bu", "reserve": ["lu_bu"]}), "lu_bu is named twice"),
    ] {
        let refusal = Game::refusal(seats_for(mode), arranging(mode, &seat));
        assert!(refusal.contains(cause), "{refusal}");
    }
}
