//! Guhuo (蛊惑).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Claims(may_be_named, STEPS)],
    advice: Advice::new(2.3, Intent::Unclear, rate_a_challenge)
        .hinting(&[Hint::HeadToHead(2.8), Hint::Adjusts(risk)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Do(|game, run| {
        run.waiting = game.others(run.owner).filter(|it| game.holds(Stat::MayChallenge.of(it)))
    }),
    Label("next"),
    Do(|game, run| {
        run.occasion.other = game.in_action_order(run.waiting).next();
        run.waiting = run.waiting - Seats::from_iter(run.occasion.other);
    }),
    ask_if(
        |game, run| game.is_alive(run.owner),
        Party::Other,
        "guhuo_challenge",
        |_, _, offers| offers.extend([passing(), Offer::new(Move::Challenge {})]),
    ),
    BackIf("next", |game, run| run.was_passed() && !(run.waiting & game.living).is_empty()),
    Do(turn_up),
    UNLESS_PASSED,
    Deliver,
];

fn may_be_named(game: &Game, kind: Kind) -> bool {
    matches!(kind.category(), Category::Basic | Category::Trick) && game.has_in_deck(kind)
}

/// It leaves as the reply the move that was claimed if that stands, and a pass if not.
fn turn_up(game: &mut Dealer, run: &mut Run) {
    let challenger = run.occasion.other.filter(|_| !run.was_passed());
    let (Some(claim), Some(card)) = (game.claim.take(), game.face_down.first()) else { return };
    let key = claim.chosen.kind().unwrap_or(card.kind());
    let is_true = card.kind() == key;
    let stands = game.is_alive(run.owner) && (is_true || challenger.is_none());
    challenger.inspect(|&seat| game.note(Happening::Challenged { seat }));
    game.note(Happening::ClaimShown { seat: run.owner, key, card: card.face(), is_true, stands });
    game.move_cards(Cards::of(card), Zone::Table, Witnesses::Everybody);
    if !stands {
        run.reply = PASS;
        return game.clear_away(Cards::of(card));
    }
    let penalty = game.book.granted_by(run.skill);
    challenger.inspect(|&seat| game.gain_skills(seat, penalty));
    run.reply = claim.chosen.made_with(Cards::of(card));
}

/// What it costs to challenge a true card, after which every lie passes.
const PENALTY: f32 = 2.0;

/// What an enemy expects from challenging a claim that is made from a hand of `held`.
fn temptation(mind: &Mind, claimant: Seat, named: Kind, held: usize) -> f32 {
    let game = mind.game;
    let stake = match named {
        _ if !game.living_where(|player| player.hp <= 0).is_empty() => 6.0,
        Kind::Dodge => hp_worth(game.player(claimant).hp),
        _ => mind.book.of(named).worth,
    };
    let truth = chance_of_truth(game, named, held);
    (1.0 - truth) * stake - truth * PENALTY
}

/// A lie is worth telling only where it may well pass. The truth is told to catch a doubter.
fn risk(mind: &Mind, chosen: &Move, merit: f32) -> f32 {
    let Some(named) = chosen.kind() else { return merit };
    let is_true = chosen.cards().first().map(Card::kind) == Some(named);
    let doubters = mind.enemies().filter(|it| mind.game.holds(Stat::MayChallenge.of(it)));
    match (is_true, doubters.len()) {
        _ if merit <= 0.0 => merit - 0.1,
        (true, 0) => merit - 0.1,
        (true, _) => merit + 0.1,
        (false, 0) => merit - 0.05,
        (false, count) => {
            let doubt = 0.5 + temptation(mind, mind.me, named, mind.own().hand.len());
            let passes = (1.0 - doubt.clamp(0.1, 0.95)).powi(count as i32);
            // The merit of a card in the Play phase also says how early to use it.
            let is_playing = matches!(mind.question, Question::Play);
            let gain = if is_playing { merit.min(mind.book.of(named).worth) } else { merit };
            passes * gain - (1.0 - passes) * mind.cost(chosen)
        }
    }
}

fn rate_a_challenge(mind: &Mind, _: &Move) -> f32 {
    let Question::Skill { owner, card: Some(named), .. } = mind.question else { return 0.0 };
    let enmity = (-mind.regard(owner)).min(1.0);
    let held = mind.game.hand(owner).len() + 1;
    enmity.max(0.0) * temptation(mind, owner, named.kind, held) - (1.0 - enmity) * PENALTY / 2.0
}

const TEXTS: &str = r#"{
    "name.guhuo": ["Guhuo", "蛊惑"],
    "help.guhuo": ["Once in each player's turn, you may lay a hand card face down as any basic card or trick that is not delayed. If nobody challenges it, it works. A challenged lie is discarded; a challenged truth works, and the challenger gains Chanyuan.", "每名角色的回合限一次，你可以扣置一张手牌，声称它是任意基本牌或非延时锦囊。无人质疑则生效；被质疑时，假牌作废，真牌照常生效且质疑者获得缠怨。"],
    "ask.guhuo_challenge": ["{owner:seat} lays a card face down as {card:played}[ on {targets:seat}][, against {victim:seat}][, {direction:direction}]. Challenge it, or pass. A lie that is challenged fails; if it is true, you gain Chanyuan.", "{owner:seat}扣置一张牌，声称是{card:played}[，目标为{targets:seat}][，指向{victim:seat}][，{direction:direction}]。是否质疑？假牌被质疑则作废；若是真牌，你将获得缠怨。"]
}"#;

#[cfg(test)]
scripts! {
    guhuo: "
        packs; A is yu_ji holds draw_two slash --
        refused A uses slash as indulgence by guhuo on B; refused A recasts slash as iron_chain by guhuo
        A uses draw_two by guhuo; B passes; C challenges; C knows chanyuan; all pass; A holds slash ? ?
        refused A uses slash by guhuo on B",
    guhuo_as_a_dodge_and_a_peach: "
        packs; A holds slash; B is yu_ji hp 1 holds duel duel --
        A uses slash on B; B plays duel as dodge by guhuo; A challenges; asked dodge to B
        refused B plays duel as dodge by guhuo; B passes; A passes; refused B uses duel as peach by guhuo on B",
    guhuo_ends_with_a_resignation: "
        packs; A holds slash; B is yu_ji holds duel --
        A uses slash on B; B plays duel as dodge by guhuo; B resigns; asked play to A; discards slash duel",
    guhuo_names_the_direction_before_the_challenge: "
        mode 3v3; A is yu_ji holds slash --
        A uses slash as harvest by guhuo going falling; prompt /direction \"falling\"; view /claim/direction \"falling\"",
}
