//! Fire Attack (火攻).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| {
        Targets::one_of(game.living_where(|it| !(it.hand - means.spent()).is_empty()))
    }),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.0, Intent::Harm, rate)
        .hinting(&[Hint::Elemental, Hint::Outcome(|mind, _, target| 0.5 * burning(mind, target))]),
    kept: 25,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    let occasion = Occasion::about(hit.user).with(Some(hit.target), Some(hit.card));
    game.then(Run::new(hit.card.kind.into(), hit.user, occasion, STEPS));
}

const STEPS: &[Step] = &[
    Commit,
    ask(Party::Other, "fire_attack_show", |game, run, offers| {
        showing(game.hand(run.other())).add_to(offers)
    }),
    UNLESS_PASSED,
    Do(|game, run| {
        let (seat, cards) = (run.other(), run.reply.cards());
        game.note(Happening::Shown { seat, cards: Faces(cards) });
        game.show(cards, Witnesses::Everybody, Cards::EMPTY);
        run.occasion.suit = cards.first().map(|card| game.suit_for(seat, card));
    }),
    ask_if(
        |game, run| game.has_hand(run.owner) && game.is_alive(run.other()),
        Party::Owner,
        "fire_attack_discard",
        |game, run, offers| {
            let fitting = run.occasion.suit.map(|suit| game.hand_in_suit(run.owner, suit));
            may_discard(fitting.unwrap_or_default(), 1, offers);
        },
    ),
    UNLESS_PASSED,
    PAY,
    Do(|game, run| {
        game.then(Damage::new(Some(run.owner), run.other(), run.occasion.card).of(1, Nature::Fire))
    }),
];

fn burning(mind: &Mind, target: Seat) -> f32 {
    mind.damage(target, 1, Nature::Fire)
}

fn suits_of(mind: &Mind, seat: Seat, cards: Cards) -> Set<Suit> {
    cards.iter().map(|card| mind.game.suit_for(seat, card)).collect()
}

/// The chance that the target shows a suit that I hold among `fuel`. They will show one that I have
/// failed to match before, if they can.
fn chance_of_a_match(mind: &Mind, target: Seat, fuel: Cards) -> f32 {
    let (own, seen) = (suits_of(mind, mind.me, fuel), mind.seen_in(target));
    if target == mind.me {
        f32::from(!own.is_empty())
    } else if !(suits_of(mind, target, seen) - own).is_empty() {
        0.0
    } else if seen == mind.game.hand(target) {
        1.0
    } else {
        own.len() as f32 / Suit::ALL.len() as f32
    }
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let [attacker, target, _] = mind.parties();
    match chosen {
        // A red card is the likeliest to be a Dodge or a Peach, which the attacker will not want to burn.
        Move::Show { .. } => {
            let shown = suits_of(mind, mind.me, chosen.cards());
            let held = suits_of(mind, attacker, mind.seen_in(attacker));
            let matched = (shown & held).len() as f32 * burning(mind, mind.me);
            matched + 0.3 * (shown & RED).len() as f32 - 0.1 * mind.cost(chosen)
        }
        Move::Discard { .. } => burning(mind, target) - mind.cost(chosen),
        _ => {
            let fuel = mind.own().hand - chosen.cards() - Kind::Peach.cards();
            let gain = |it| chance_of_a_match(mind, it, fuel) * (burning(mind, it) - 0.7);
            mind.net(mind.over(chosen.targets(), gain), 9.5, chosen)
        }
    }
}

const TEXTS: &str = r#"{
    "name.fire_attack": ["Fire Attack", "火攻"],
    "help.fire_attack": ["A player with a hand card shows one. If you then discard a hand card of the same suit, you deal them 1 fire damage.", "令一名有手牌的角色亮出一张手牌；你若弃一张同花色的手牌，就对其造成 1 点火焰伤害。"],
    "ask.fire_attack_show": ["{card:owned}: show one of your hand cards, and keep it. If {owner:seat} discards one of that suit, you take 1 fire damage.", "{card:owned}：请亮出一张手牌（牌仍归你）。若{owner:seat}弃一张同花色的牌，你将受到 1 点火焰伤害。"],
    "ask.fire_attack_discard": ["Fire Attack: discard a {suit:suit} from your hand to deal {other:seat} 1 fire damage, or pass and deal none.", "火攻：弃一张{suit:suit}手牌，对{other:seat}造成 1 点火焰伤害；放弃则不造成伤害。"],
    "unusable.fire_attack": ["Nobody whom it may target has a hand card.", "可选的目标都没有手牌。"]
}"#;

#[cfg(test)]
scripts! {
    fire_attack: "
        packs; A holds fire_attack peach; B holds peach; C is chained --
        refused A uses fire_attack on C; A uses fire_attack on B; all pass; B shows peach
        public sees B hold peach; A discards peach; B hp 3; B holds peach",
    fire_attack_ends_with_its_target: "
        packs; A holds fire_attack peach; D holds peach --
        A uses fire_attack on D; all pass; D shows peach; D resigns; asked play to A",
}
