//! Guanxing (观星).

use crate::sanguosha::packs::prelude::*;

/// `count` is how many cards he has yet to place. They wait on top of the draw pile.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::StartPhase, ALWAYS, STEPS)],
    advice: Advice::free(1.0).hinting(&[Hint::Arranges(arrangement)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        run.count = game.living.len().min(MOST_STARS);
        game.peek(run);
    }),
    ask(Party::Owner, "guanxing_top", |game, run, offers| {
        arranging(game.top_cards(run.count).collect(), 0..=run.count).add_to(offers)
    }),
    Do(|game, run| {
        let rest = game.top_cards(run.count).collect::<Cards>() - run.reply.cards();
        run.count = rest.len();
        game.rearrange_pile(run.owner, run.reply.listed_cards(), true);
        game.sink(rest);
    }),
    OnlyIf(|_, run| run.count > 0),
    ask_if(
        |_, run| run.count > 1,
        Party::Owner,
        "guanxing_bottom",
        |game, run, offers| {
            arranging(Cards::from_iter(bottom(game, run)), run.count..=run.count).add_to(offers)
        },
    ),
    Do(|game, run| {
        let order =
            if run.count > 1 { run.reply.listed_cards().to_vec() } else { bottom(game, run) };
        game.rearrange_pile(run.owner, &order, false);
    }),
];

const MOST_STARS: usize = 5;

fn arranging(cards: Cards, count: std::ops::RangeInclusive<usize>) -> Offer<Move> {
    Offer::new(Move::Arrange { cards: Vec::new() }).pick("cards", cards, Some(count), true)
}

fn bottom(game: &Game, run: &Run) -> Vec<Card> {
    game.draw_pile[..run.count].to_vec()
}

/// On top go a card for each of my own judgements, and then the best.
fn arrangement(mind: &Mind, cards: Cards, is_for_the_top: bool) -> Move {
    let worth = |card| mind.worth_of(card, mind.own().hand);
    let mut left = cards.to_vec();
    left.sort_by(|&one, &other| worth(other).total_cmp(&worth(one)));
    if !is_for_the_top {
        return Move::Arrange { cards: left };
    }
    let mut top = Vec::new();
    for &(_, trick) in mind.own().judgement.iter().rev() {
        let verdict = |&place: &usize| mind.verdict(trick.into(), left[place].face());
        let best = (0..left.len()).max_by(|one, other| verdict(one).total_cmp(&verdict(other)));
        top.extend(best.map(|place| left.remove(place)));
    }
    top.extend(left.into_iter().filter(|&card| worth(card) > 1.0).take(2));
    Move::Arrange { cards: top }
}

const TEXTS: &str = r#"{
    "name.guanxing": ["Guanxing", "观星"],
    "help.guanxing": ["As your turn starts, you may look at one top card for each living player, five at most, and put each back on the top or bottom, in any order.", "回合开始时，你可以看牌堆顶与存活人数相同张数的牌（最多五张），再按任意顺序放回牌堆顶或牌堆底。"],
    "ask.guanxing": ["Use Guanxing to look at the top of the draw pile?", "是否发动观星，观看牌堆顶的牌？"],
    "ask.guanxing_top": ["Guanxing: list the cards to keep on top, uppermost first. The rest go to the bottom.", "观星：从上到下列出留在牌堆顶的牌，其余放到牌堆底。"],
    "ask.guanxing_bottom": ["Guanxing: list the cards for the bottom, uppermost first.", "观星：从上到下排列放到牌堆底的牌。"]
}"#;

#[cfg(test)]
scripts! {
    guanxing: "
        A is zhuge_liang; turn A start; deck peach dodge duel snatch; pile peach dodge duel snatch dodge:diamond:9 --
        A invokes guanxing; A arranges snatch; A arranges duel peach dodge; A holds snatch dodge:diamond:9",
    guanxing_with_everything_kept_on_top: "
        A is zhuge_liang; turn A start; pile peach dodge duel snatch --
        A invokes guanxing; A arranges snatch duel dodge peach; A holds snatch duel; A passes; B holds dodge peach",
}
