//! Offering a draw, and answering. Who must agree is the fold's business; this adds the hosts' limits,
//! and makes repeats harmless.

use fupan_engine::{Seat, Seats};
use fupan_record::signing::Proof;
use fupan_record::{Action, Fold, Refusal};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::play::acting_seat;
use super::signing::{SentProof, require_proof_if_signed};
use super::{Game, Games};
use crate::service::live::{Decision, LiveGame};
use crate::service::{Code, Result};
use crate::store::HostKind;

/// For one seat in one game, so that nobody can pester.
const MOST_OFFERS: usize = 5;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DrawVote {
    /// True offers a draw, or agrees to one. False refuses an offer, or withdraws it.
    agree: bool,
    /// By default, every seat that you hold.
    seat: Option<Seat>,
    /// The `seq` of the position that you are looking at. With it, a repeat is never logged again, and a
    /// request that a move has overtaken is refused.
    seen: Option<u32>,
    /// In a signed game. Its `seen` serves as the field above.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    proof: SentProof,
}

#[derive(Clone)]
struct Vote {
    agree: bool,
    named: Option<Seat>,
    seen: Option<u32>,
    proof: Option<Box<Proof>>,
}

impl Games {
    pub async fn vote_on_draw(&self, id: Uuid, player: Uuid, vote: DrawVote) -> Result<Game> {
        let DrawVote { agree, seat, seen, proof } = vote;
        let proof = proof.read()?;
        let seen = proof.as_ref().map(|proof| proof.seen).or(seen);
        let vote = Vote { agree, named: seat, seen, proof };
        // Each seat agrees in an entry of its own.
        loop {
            let vote = vote.clone();
            let decide = move |game: &LiveGame| decide_vote(game, player, &vote);
            let written = self.live.write(id, Some(player), decide).await?;
            let fold = &written.game.fold;
            let yet_to_agree = fold.seats_of(player) & (fold.in_play() - fold.agreed_to_draw());
            let has_more = agree && !fold.is_over() && !yet_to_agree.is_empty();
            if !written.logged || !has_more {
                return self.reply(written, player).await;
            }
        }
    }
}

fn decide_vote(game: &LiveGame, player: Uuid, vote: &Vote) -> Result<Decision> {
    let Vote { agree, named, seen, ref proof } = *vote;
    let fold = &game.fold;
    let held = match named {
        Some(_) => Seats::of(acting_seat(game, player, named)?),
        None => game.require_seats(player)?,
    };
    require_proof_if_signed(fold, proof)?;
    require_host_allows_draws(game)?;
    let answered = held.filter(|seat| has_voted_since(fold, seen, seat, agree));
    if fold.is_over() {
        let is_repeat = !answered.is_empty() || (agree && fold.is_drawn_by_agreement());
        return if is_repeat { Ok(Decision::Unchanged) } else { Err(Refusal::GameOver.into()) };
    }
    let in_play = held & fold.in_play();
    if in_play.is_empty() {
        return Err(Refusal::NotInPlay(held.first().unwrap_or_default()).into());
    }
    let agreed = fold.agreed_to_draw();
    let yet_to_speak = if agree {
        in_play - answered - agreed
    } else if agreed.is_empty() || !answered.is_empty() {
        Seats::EMPTY
    } else {
        in_play
    };
    let Some(seat) = yet_to_speak.first() else { return Ok(Decision::Unchanged) };
    if has_play_gone_on_since(fold, seen) {
        return Err(Code::NotNow.because("play has gone on since the position that you saw"));
    }
    if agreed.is_empty() && fold.draws_offered_by(seat) >= MOST_OFFERS {
        return Err(Code::LimitReached
            .because(format!("you have offered a draw {MOST_OFFERS} times in this game")));
    }
    Ok(Decision::Log(Action::DrawOffer { seat, agree, proof: proof.clone() }))
}

fn require_host_allows_draws(game: &LiveGame) -> Result<()> {
    // The fold's own refusal would tell whether the bots have finished, which may be under embargo.
    if game.meta.hosted_by(HostKind::Class).is_some() && game.deal().is_some() {
        return Err(Code::Forbidden.because("an exercise cannot be drawn by agreement"));
    }
    // A draw gives points to every seat, so a whole table would gain on the rest of the field.
    if game.meta.hosted_by(HostKind::Tournament).is_some() && game.fold.occupants().len() > 2 {
        return Err(Code::Forbidden
            .because("in a tournament, only a game of two can be drawn by agreement"));
    }
    Ok(())
}

fn has_voted_since(fold: &Fold, seen: Option<u32>, seat: Seat, agree: bool) -> bool {
    let Some(seen) = seen else { return false };
    let own = fold.steps_from(seen.saturating_add(1)).filter(|step| step.seat == Some(seat));
    let mut actions = own.filter_map(|step| serde_json::from_str(&step.entry.action).ok());
    actions
        .any(|action| matches!(action, Action::DrawOffer { agree: logged, .. } if logged == agree))
}

fn has_play_gone_on_since(fold: &Fold, seen: Option<u32>) -> bool {
    let Some(seen) = seen else { return false };
    fold.steps_from(seen.saturating_add(1)).any(|step| step.changes_the_position())
}
