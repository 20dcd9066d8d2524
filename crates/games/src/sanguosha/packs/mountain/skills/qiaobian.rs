//! Qiaobian (巧变).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(Timing::BeforeJudgement, ALWAYS, &[offer(WITH_A_HAND_CARD), PAY, SKIP_THIS_PHASE]),
        when(Timing::BeforeDraw, ALWAYS, FOR_THE_DRAW_PHASE),
        when(Timing::BeforePlay, ALWAYS, FOR_THE_PLAY_PHASE),
        when(Timing::BeforeDiscard, ALWAYS, &[offer(WITH_A_HAND_CARD), PAY, SKIP_THIS_PHASE]),
    ],
    advice: Advice::new(1.8, Intent::Unclear, rate).hinting(&[Hint::HeadToHead(0.7)]),
    texts: TEXTS,
};

const FOR_THE_DRAW_PHASE: &[Step] = &[
    offer(WITH_A_HAND_CARD),
    PAY,
    SKIP_THIS_PHASE,
    ask(Party::Owner, "qiaobian_take", |game, run, offers| {
        offers.push(passing());
        naming(game.with_a_hand().without(run.owner), 2).add_to(offers);
    }),
    Do(|game, run| {
        let owner = run.owner;
        for target in game.in_action_order(run.reply.targets()) {
            game.later(move |game| game.take_blind(owner, target));
        }
    }),
];

const FOR_THE_PLAY_PHASE: &[Step] = &[
    offer(WITH_A_HAND_CARD),
    PAY,
    SKIP_THIS_PHASE,
    ask(Party::Owner, "qiaobian_move", |game, _, offers| {
        offers.push(passing());
        for (holder, card) in movable(game) {
            let placing = Offer::new(Move::Place { cards: Vec::new(), targets: Vec::new() });
            placing
                .cards(card.cards.0, 1)
                .target(with_room_for(game, &card).without(holder))
                .add_to(offers);
        }
    }),
    Do(|game, run| {
        if let Some((from, to, card)) = placement(game, &run.reply) {
            game.place(run.owner, from, to, card);
        }
    }),
];

/// Every card in an equipment or judgement zone, with its holder.
fn movable(game: &Game) -> impl Iterator<Item = (Seat, Played)> {
    game.living.iter().flat_map(|seat| {
        let player = game.player(seat);
        let worn = player.equipment.iter().map(|card| (card, card.kind()));
        worn.chain(player.judgement.iter().copied())
            .map(move |(card, kind)| (seat, Played::lying(card, kind)))
    })
}

fn with_room_for(game: &Game, card: &Played) -> Seats {
    match card.kind.category() {
        Category::DelayedTrick => game.open_to_delayed(card.kind, card.colour),
        slot => game.living_where(|player| player.worn(slot).is_empty()),
    }
}

/// From whom, to whom and what a move places.
fn placement(game: &Game, chosen: &Move) -> Option<(Seat, Seat, Played)> {
    let (from, card) = movable(game).find(|(_, card)| card.cards.0 == chosen.cards())?;
    Some((from, chosen.targets().first()?, card))
}

fn worth_of_placing(mind: &Mind, from: Seat, to: Seat, card: &Played) -> f32 {
    let is_a_burden = card.kind.is_any_trick();
    let worth =
        if is_a_burden { -mind.book.burden_of(card.kind) } else { mind.book.of(card.kind).worth };
    worth * (mind.regard(to) - mind.regard(from))
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (game, own) = (mind.game, mind.own());
    let taking = |it| A_DRAW * (1.0 - mind.regard(it));
    let gain = match (chosen, game.turn.phase) {
        (Move::NamePlayers { .. }, _) => return mind.over(chosen.targets(), taking),
        (Move::Place { .. }, _) => {
            return placement(game, chosen)
                .map_or(0.0, |(from, to, card)| worth_of_placing(mind, from, to, &card));
        }
        (_, Phase::Judgement) => {
            own.judgement.iter().map(|it| 0.6 * mind.book.burden_of(it.1)).sum()
        }
        (_, Phase::Draw) => {
            let mut gains: Vec<_> =
                (game.with_a_hand() & mind.enemies()).iter().map(taking).collect();
            gains.sort_by(|one, other| other.total_cmp(one));
            gains.iter().take(2).sum::<f32>() - A_DRAW * f32::from(game.turn.cards_to_draw) - 0.5
        }
        (_, Phase::Play) => {
            let best = |(from, card): (Seat, Played)| {
                mind.best(with_room_for(game, &card).without(from), |to| {
                    worth_of_placing(mind, from, to, &card)
                })
            };
            movable(game).map(best).fold(0.0, f32::max)
                - 0.5
                - mind.worth_of_playing(chosen.cards())
        }
        _ => 0.7 * game.cards_over_the_limit() as f32 - 0.8,
    };
    gain - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.qiaobian": ["Qiaobian", "巧变"],
    "help.qiaobian": ["You may discard a hand card to skip your Judgement, Draw, Play or Discard phase. For the Draw phase, take a hand card from each of up to two players. For the Play phase, move one equipped card or delayed trick to another player.", "你可以弃一张手牌，跳过判定、摸牌、出牌或弃牌阶段。跳过摸牌阶段，可从至多两名角色手中各拿一张牌；跳过出牌阶段，可把场上的一张装备或延时锦囊移给另一名角色。"],
    "ask.qiaobian": ["Use Qiaobian: discard a hand card to skip your {phase:phase}{phase:qiaobian}?", "是否发动巧变，弃一张手牌跳过{phase:phase}{phase:qiaobian}？"],
    "ask.qiaobian_take": ["Qiaobian: name one or two players, to take an unseen hand card from each.", "巧变：请指定一至两名角色，从其手中各盲抽一张牌。"],
    "ask.qiaobian_move": ["Qiaobian: move an equipped card or a delayed trick to another player.", "巧变：请把一张装备或延时锦囊移给另一名角色。"],
    "qiaobian.judgement": [", leaving any delayed tricks where they are", "（延时锦囊留在原处）"],
    "qiaobian.draw": [", and take a card from up to two players", "，并从至多两名角色手中各拿一张牌"],
    "qiaobian.play": [", and move a card that is in play", "，并移动场上的一张牌"],
    "qiaobian.discard": [", and keep the rest", "，保留其余手牌"]
}"#;

#[cfg(test)]
scripts! {
    qiaobian: "
        packs; A is zhang_he holds slash slash awaits indulgence; B holds peach; C holds dodge; turn A start --
        A invokes qiaobian with slash; A invokes qiaobian with slash; A names B C
        A holds peach dodge; A awaits indulgence; A passes; asked play to A",
}
