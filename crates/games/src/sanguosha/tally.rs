//! Counting the cards and skills that are seen at work, for a long random run.

use super::audit::is_at_rest;
use super::machine::Game;
use super::terms::{Ability, Cards, Kind, Phase, Query, Stat};
use super::wire::{Fact, Happening};

/// Equipment is counted twice over: as a card when it is used, and as a skill when it helps.
pub fn countable() -> Vec<(&'static str, &'static str)> {
    let cards = Kind::ALL.iter().map(|kind| ("card", kind.key()));
    let is_a_skill = |it: &Ability| it.card().is_none_or(|kind| kind.category().is_equipment());
    cards.chain(Ability::all().filter(is_a_skill).map(|it| ("skill", it.key()))).collect()
}

pub fn count(game: &Game, facts: &[Fact], at_work: &mut dyn FnMut(&'static str, &'static str)) {
    for fact in facts {
        match fact.happening {
            Happening::Used { card, skill, .. }
            | Happening::Played { card, skill, .. }
            | Happening::Recast { card, skill, .. } => {
                at_work("card", card.kind.key());
                skill.inspect(|skill| at_work("skill", skill.key()));
            }
            Happening::SkillUsed { skill, .. } => at_work("skill", skill.key()),
            _ => {}
        }
    }
    // Some skills only widen or narrow the offers, and so leave no happening.
    if is_at_rest(game) && game.outcome.is_none() {
        for query in queries_behind_the_offers(game) {
            game.query_noting(query, |skill| at_work("skill", skill.key()));
        }
    }
}

fn queries_behind_the_offers(game: &Game) -> Vec<Query> {
    let (user, hand) = (game.turn.seat, game.hand(game.turn.seat));
    if game.turn.phase != Phase::Play {
        return vec![Stat::HandLimit.of(user).from(game.player(user).hp.into())];
    }
    let holds = |cards: Cards| !(hand & cards).is_empty();
    let mut queries = vec![Stat::OtherSkillsWork.of(user)];
    if holds(Kind::Slash.family_cards()) {
        queries.extend([Stat::SlashesAllowed, Stat::DistanceOut].map(|stat| stat.of(user)));
        queries.push(Stat::SlashTargets.of(user).spending(hand));
    }
    if holds(Kind::Snatch.cards()) {
        queries.push(Stat::TrickRange.of(user).for_card(Kind::Snatch));
    }
    if hand.iter().any(|card| game.suit_for(user, card) != card.suit()) {
        queries.push(Stat::SpadesAreHearts.of(user));
    }
    for by in [Kind::Slash, Kind::Snatch].into_iter().filter(|kind| holds(kind.family_cards())) {
        for other in game.others(user) {
            queries.extend([Stat::DistanceIn.of(other), Stat::Targetable.of(other).for_card(by)]);
            queries.extend(by.is_any_trick().then(|| Stat::TargetableByBlackTricks.of(other)));
        }
    }
    queries
}
