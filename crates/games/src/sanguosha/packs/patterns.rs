//! What several cards or skills have in common. They share it from here, and never name each other.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::frames::{Contest, Damage, Demand, Judgement, Purpose, Slash};
use crate::sanguosha::machine::{Aim, Dealer, Effect, Game, Hit, List, Run, Step, Targets, Use};
use crate::sanguosha::mind::{Hint, Rate};
use crate::sanguosha::terms::{Cards, Colour, Kind, Stat};
use crate::sanguosha::wire::{Happening, Offers, Picks, discarding, passing};

/// A weapon's attack range.
pub const fn range<const RANGE: i32>() -> Effect {
    Effect::Changes(Stat::AttackRange, |_, _, _| RANGE)
}

pub const NEARER_TO_OTHERS: Effect = Effect::Changes(Stat::DistanceOut, |_, _, change| change - 1);
pub const FURTHER_FROM_OTHERS: Effect =
    Effect::Changes(Stat::DistanceIn, |_, _, change| change + 1);

/// A Slash of any nature.
pub const AS_A_SLASH: Aim = Aim::Chosen(|game, means| {
    let (user, spent) = (means.user, means.spent());
    if !game.holds(Stat::MayUseSlash.of(user)) {
        return Err("slash_forbidden");
    }
    if !game.has_slash_left(user, spent) {
        return Err("slash_spent");
    }
    let most = game.query(Stat::SlashTargets.of(user).spending(spent)) as usize;
    Ok(Targets { among: game.slash_targets(user, spent), most })
});

pub const RATE_A_SLASH: Rate =
    |mind, chosen| mind.net(mind.slash_all(chosen.targets(), chosen), 0.0, chosen);

/// The owner judges. The next step finds the card in `returned.judged`.
pub const JUDGE: Step = Step::Do(|game, run| game.then(Judgement::new(run.owner, run.skill)));
/// The player whom the moment is about judges.
pub const SUBJECT_JUDGES: Step = Step::Do(|game, run| {
    game.then(Judgement::new(run.subject(), run.skill));
});

/// The owner challenges the other party. The next step finds the result in `returned.won`.
pub const CONTEST: Step =
    Step::Do(|game, run| game.then(Contest::new(run, run.owner, run.other())));

/// Stands in for a Dodge: a red judgement counts as one.
pub const JUDGE_FOR_A_DODGE: &[Step] = &[
    JUDGE,
    Step::OnlyIf(|game, _| game.returned.judged.suit.colour() == Colour::Red),
    Step::Do(|game, run| {
        let dodge = Use::new(run.owner, Kind::Dodge, Cards::EMPTY, Seats::EMPTY);
        let played = game.answer_with(Use { skill: Some(run.skill), ..dodge });
        game.current::<Demand>().supplied = Some(played);
    }),
];

pub const A_RED_JUDGEMENT_DODGES: Hint =
    Hint::Verdict(|card| if card.suit.colour() == Colour::Red { 1.8 } else { 0.0 });

/// The Slash does nothing to its current target.
pub const STOP_THE_SLASH: Step = Step::Do(|game, run| {
    let slash = game.current::<Slash>();
    let card = slash.card;
    slash.entry().stopped = true;
    if game.is_extended {
        game.note(Happening::Unaffected { seat: run.owner, card });
    }
});

pub const NEEDS_TWO_DODGES: &[Step] = &[
    Step::Announce,
    Step::Do(|game, run| game.current::<Slash>().entry().doubled_by = Some(run.skill)),
];

pub const CANNOT_BE_DODGED: Step =
    Step::Do(|game, _| game.current::<Slash>().entry().dodgeable = false);

pub const fn draw<const COUNT: usize>() -> Step {
    Step::Do(|game, run| game.draw(run.owner, COUNT))
}

/// The Draw phase gives nothing.
pub const INSTEAD_OF_DRAWING: Step = Step::Do(|game, _| game.turn.cards_to_draw = 0);
pub const SKIP_THIS_PHASE: Step = Step::Do(|game, _| {
    let phase = game.turn.phase;
    game.turn.skipped.insert(phase);
});

pub const WITH_A_HAND_CARD: List =
    |game, run, offers| run.invoke().cards(game.hand(run.owner), 1).add_to(offers);
pub const ON_ANY_PLAYER: List = |game, run, offers| run.invoke().target(game.living).add_to(offers);
pub const ON_ANOTHER_PLAYER: List =
    |game, run, offers| run.invoke().target(game.others(run.owner)).add_to(offers);

/// Offers the other party the choice of discarding `count` of these cards, or passing.
pub fn may_discard(from: Cards, count: usize, offers: &mut Offers) {
    offers.push(passing());
    discarding(from, count).add_to(offers);
}

/// A player who is told to discard more than they have discards what they have.
pub fn must_discard(game: &Game, seat: Seat, count: usize, offers: &mut Offers) {
    let cards = game.cards(seat);
    if !cards.is_empty() {
        discarding(cards, count.min(cards.len())).add_to(offers);
    }
}

/// The target plays a card, or takes 1 damage.
pub fn demand_or_damage(game: &mut Dealer, hit: &Hit, wanted: Kind) {
    let Hit { target, source, card, .. } = *hit;
    game.then(Demand::new(target, wanted, Purpose::Play, Some(card)).or_damage(1));
    game.later(move |game| {
        if game.returned.given.is_none() {
            game.then(Damage::new(Some(source), target, Some(card)));
        }
    });
}

/// A Slash that `seat` is to use on one of `victims`, because of a skill.
pub fn slash_on_demand(run: &Run, seat: Seat, victims: Seats) -> Demand {
    Demand::new(seat, Kind::Slash, Purpose::UseOn { victims }, None).through(run.skill, run.owner)
}

pub const YES_OR_NO: List = |_, run, offers| offers.extend([passing(), run.invoke()]);

pub const IMMUNE_TO_INVASION: Effect = Effect::Changes(Stat::Affected, |_, query, is_affected| {
    if query.is_for(&[Kind::BarbarianInvasion]) { 0 } else { is_affected }
});
