use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhuge_liang",
    kingdom: Shu,
    gender: Male,
    hp: 3,
    skills: &[&GUANXING, &KONGCHENG],
    texts: TEXTS,
};

const MOST_STARS: usize = 5;

/// `count` is how many cards he has yet to place. They wait on top of the draw pile.
static GUANXING: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Start), ALWAYS)),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            run.count = game.living.len().min(MOST_STARS);
            game.peek(run.owner, run.count);
        }),
        Ask {
            whom: Party::Owner,
            topic: "guanxing_top",
            offers: |game, run, offers| {
                arrange()
                    .ordered("cards", game.top_cards(run.count).collect::<Cards>(), 0..=run.count)
                    .add_to(offers)
            },
        },
        Do(|game, run| {
            let rest = game.top_cards(run.count).collect::<Cards>() - run.reply.cards();
            run.count = rest.len();
            game.rearrange_pile(run.owner, run.reply.listed_cards(), true);
            game.sink(rest);
        }),
        OnlyIf(|_, run| run.count > 0),
        Ask {
            whom: Party::Owner,
            topic: "guanxing_bottom",
            offers: |game, run, offers| {
                if run.count > 1 {
                    arrange()
                        .ordered(
                            "cards",
                            Cards::from_iter(bottom(game, run)),
                            run.count..=run.count,
                        )
                        .add_to(offers);
                }
            },
        },
        Do(|game, run| {
            let order =
                if run.count > 1 { run.reply.listed_cards().to_vec() } else { bottom(game, run) };
            game.rearrange_pile(run.owner, &order, false);
        }),
    ],
    ..Skill::named("guanxing")
};

fn arrange() -> Offer<Move> {
    Offer::new(Move::Arrange { cards: Vec::new() })
}

fn bottom(game: &Sanguosha, run: &Run) -> Vec<Card> {
    game.draw_pile[..run.count].to_vec()
}

static KONGCHENG: Skill = Skill::changing("kongcheng", |game, owner, query, value| match query {
    Query::Targetable { by: Kind::Slash | Kind::Duel, spent }
        if (game.hand(owner) - spent).is_empty() =>
    {
        0
    }
    _ => value,
});

const TEXTS: &str = r#"{
    "name.zhuge_liang": ["Zhuge Liang", "诸葛亮"],
    "help.zhuge_liang": ["Shu, male, 3 HP. Skills: Guanxing, Kongcheng.", "蜀，男，3 点体力。技能：观星、空城。"],
    "name.guanxing": ["Guanxing", "观星"],
    "help.guanxing": ["As your turn starts, you may look at one top card for each living player, five at most, and put each back on the top or bottom, in any order.", "回合开始时，你可以看牌堆顶与存活人数相同张数的牌（最多五张），再按任意顺序放回牌堆顶或牌堆底。"],
    "ask.guanxing": ["Use Guanxing to look at the top of the draw pile?", "是否发动观星，观看牌堆顶的牌？"],
    "ask.guanxing_top": ["Guanxing: list the cards to keep on top, uppermost first. The rest go to the bottom.", "观星：从上到下列出留在牌堆顶的牌，其余放到牌堆底。"],
    "ask.guanxing_bottom": ["Guanxing: list the cards for the bottom, uppermost first.", "观星：从上到下排列放到牌堆底的牌。"],
    "name.kongcheng": ["Kongcheng", "空城"],
    "help.kongcheng": ["While your hand is empty, nobody can choose you as the target of a Slash or a Duel.", "你没有手牌时，别人不能选你作杀或决斗的目标。"]
}"#;
