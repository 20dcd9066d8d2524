//! What a signed game adds to each entry: its proof, and its link.
//!
//! A signature is checked when its act is logged, and by [`Fold::first_forgery`]. It is not checked at
//! every fold, which would take ten times as long.

use std::sync::Arc;

use fupan_engine::{IllegalMove, Seat, Seats};
use serde_json::Value;

use super::{Fold, Refusal, Status};
use crate::position::Notice;
use crate::signing::{BadProof, Link, Mixer, Proof, Signers, Signing, Statement, first_forgery};
use crate::{Action, Hex, PublicKey, Timestamp};

/// A move is logged as it was sent, so what the rules would drop from it must take little room.
const MOST_SPARE_BYTES: usize = 128;

#[derive(Clone)]
pub(super) struct Signed {
    signers: Signers,
    /// The entry after which every seat had joined.
    completed_in: Option<u32>,
    /// Once play has begun.
    mixer: Option<Mixer>,
}

impl Signed {
    pub fn new(seats: usize) -> Self {
        Self { signers: Signers::new(seats), completed_in: None, mixer: None }
    }
}

impl Fold {
    /// Whether all have joined a signed game, and it waits for their first links.
    pub fn is_revealing(&self) -> bool {
        let is_complete = self.signed.as_ref().is_some_and(|it| it.completed_in.is_some());
        is_complete && self.status() == Status::Waiting
    }

    /// When the last seat joined, if the game is revealing.
    pub fn revealing_since(&self) -> Option<Timestamp> {
        let seq = self.signed.as_ref()?.completed_in.filter(|_| self.is_revealing())?;
        Some(self.steps.get(seq as usize)?.entry.at)
    }

    pub fn yet_to_reveal(&self) -> Seats {
        match &self.signed {
            Some(signed) if self.is_revealing() => signed.signers.unrevealed(),
            _ => Seats::EMPTY,
        }
    }

    pub fn key_of(&self, seat: Seat) -> Option<PublicKey> {
        self.signed.as_ref()?.signers.key_of(seat)
    }

    /// The seats that have signed an order to pass for them whenever they can do nothing else.
    pub fn standing_orders(&self) -> Seats {
        self.signed.as_ref().map_or(Seats::EMPTY, |it| it.signers.standing_orders())
    }

    /// `None` unless the game is signed.
    pub fn signing(&self, viewer: Option<Seat>) -> Option<Signing> {
        let signers = &self.signed.as_ref()?.signers;
        let seats = Seats::first_n(self.occupants.len());
        Some(Signing {
            keys: seats.iter().map(|seat| signers.key_of(seat)).collect(),
            unrevealed: self.yet_to_reveal().to_vec(),
            replaced: signers.replaced().to_vec(),
            link: viewer.and_then(|seat| signers.link_of(seat)),
        })
    }

    /// The entry that holds this very proof, which makes a request that brings it a repeat.
    pub fn entry_proved_by(&self, proof: &Proof) -> Option<u32> {
        let signature = format!(r#""signature":"{}""#, proof.signature);
        let mut later = self.steps_from(proof.seen.saturating_add(1));
        later.find(|step| step.entry.action.contains(&signature)).map(|step| step.entry.seq)
    }

    /// Whether `link` is what the seat revealed as its first.
    pub fn has_revealed(&self, seat: Seat, link: Option<Link>) -> bool {
        let mut acts = self.acts_before_play(seat);
        acts.any(|act| matches!(act, Action::Reveal { proof, .. } if proof.link == link))
    }

    /// Whether the seat's holder joined with this proof's key and tip.
    pub fn has_joined_with(&self, seat: Seat, sent: &Proof) -> bool {
        let joins = self.acts_before_play(seat).filter_map(|act| match act {
            Action::Join { proof, .. } => proof,
            _ => None,
        });
        joins.last().is_some_and(|logged| (logged.key, logged.link) == (sent.key, sent.link))
    }

    /// Up to and including the entry that began play.
    fn acts_before_play(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let began = self.steps().position(|step| step.effects.notices.contains(&Notice::Started));
        let early = self.steps().take(began.map_or(usize::MAX, |seq| seq + 1));
        let own = early.filter(move |step| step.seat == Some(seat));
        own.filter_map(|step| serde_json::from_str(&step.entry.action).ok())
    }

    /// The first entry whose signature is not its seat's.
    pub fn first_forgery(&self) -> Option<(u32, BadProof)> {
        self.signed.as_ref()?;
        first_forgery(self.header().id, self.steps().map(|step| &step.entry))
    }

    /// The key of the random stream as it stands, once a signed game has begun.
    pub(crate) fn mixed_key(&self) -> Option<Hex<32>> {
        self.signed.as_ref()?.mixer.as_ref().map(Mixer::key)
    }

    /// `key` with the first links, if the game is signed.
    pub(super) fn with_first_links(&self, key: Hex<32>) -> Hex<32> {
        self.signed.as_ref().map_or(key, |it| Mixer::new(key, it.signers.first_links()).key())
    }

    /// Whether `action`, as the next entry, would bring luck that the server could neither know nor choose.
    pub(crate) fn is_protected_by(&self, action: &Action) -> bool {
        let Some((signed, proof)) = self.signed.as_ref().zip(action.proof()) else { return false };
        match *action {
            // A first link that was refused and then replaced would give the server a second deal.
            Action::Reveal { .. } => signed.signers.have_their_first_chains(),
            Action::Move { seat, .. } => {
                !proof.unmixed && !signed.signers.on_probation().contains(seat)
            }
            _ => false,
        }
    }

    /// A number that changes whenever something is rolled, shuffled or taken from a pile.
    pub(crate) fn luck_used(&self) -> u32 {
        self.play.as_ref().map_or(0, |play| play.chance.uses())
    }

    pub fn check_signature(&self, action: &Action) -> Result<(), BadProof> {
        let Some(proof) = action.proof() else { return Ok(()) };
        self.signed.as_ref().ok_or(BadProof::NotASignedGame)?;
        let head = self.steps.get(proof.seen as usize).map(|step| step.entry.head);
        let key = action.seat().and_then(|seat| self.key_of(seat));
        proof.check_signature(action, self.header().id, head, key)
    }

    /// The action as it was sent, with its proof, if it has one, saying whether its link is mixed.
    pub(super) fn as_sent(&self, action: &Action) -> Action {
        let unmixed = self.keeps_link_out(action);
        let mut action = action.clone();
        if let Some(proof) = action.proof_mut() {
            proof.unmixed = unmixed;
        }
        action
    }

    fn keeps_link_out(&self, action: &Action) -> bool {
        let counting = self.signed.as_ref().map_or(Seats::EMPTY, |it| it.signers.counting());
        match *action {
            Action::Reveal { seat, .. } => !counting.contains(seat),
            // The server may pass for this seat with no link, so it would have two futures to pick from.
            Action::Move { seat, .. } => {
                !counting.contains(seat) || self.automatic_pass_of(seat).is_some()
            }
            _ => false,
        }
    }

    fn automatic_pass_of(&self, seat: Seat) -> Option<Value> {
        let may_pass = (self.standing_orders() & self.awaited()).contains(seat);
        if may_pass { self.game()?.forced_pass(seat) } else { None }
    }

    /// All that the action needs of a signed game but its signature. Its link goes into the luck.
    pub(super) fn accept_proof(&mut self, action: &Action) -> Result<(), Refusal> {
        if self.signed.is_none() {
            let is_for_signed_games =
                action.proof().is_some() || matches!(action, Action::Remove { .. });
            return if is_for_signed_games { Err(BadProof::NotASignedGame.into()) } else { Ok(()) };
        }
        let Some((seat, proof)) = action.seat().zip(action.proof()) else {
            return self.accept_unsigned(action);
        };
        let seq = self.steps.len() as u32;
        Statement::of(action, proof)?;
        if proof.seen >= seq {
            return Err(BadProof::SeenTooLate(proof.seen).into());
        }
        proof.require_seen(self.entry_to_have_seen(seat, action, proof)?)?;
        if proof.unmixed != self.keeps_link_out(action) {
            return Err(BadProof::WronglyMixed.into());
        }
        let Some(Signed { signers, mixer, .. }) = self.signed.as_mut().map(Arc::make_mut) else {
            return Ok(());
        };
        match *action {
            Action::Join { .. } => signers.join(seat, proof, seq)?,
            Action::Reveal { .. } => _ = signers.spend_link(seat, proof, seq)?,
            Action::Move { prompt, .. } => {
                if let Some(link) = signers.spend_link(seat, proof, seq)?
                    && let Some((mixer, play)) = mixer.as_mut().zip(self.play.as_mut())
                {
                    mixer.add(prompt, link);
                    play.chance.change_key(&mixer.key().0);
                }
            }
            Action::AutoPass { enabled, .. } => {
                signers.act(seat, proof, seq)?;
                signers.set_standing_order(seat, enabled)?;
            }
            Action::NewKey { lost, .. } => {
                signers.act(seat, proof, seq)?;
                signers.change_key(seat, proof, lost)?;
            }
            _ => signers.act(seat, proof, seq)?,
        }
        Ok(())
    }

    /// The entry that the act responds to, and so must bind.
    fn entry_to_have_seen(
        &self,
        seat: Seat,
        action: &Action,
        proof: &Proof,
    ) -> Result<u32, Refusal> {
        match *action {
            Action::Join { unready: true, .. } => {
                Err(Refusal::Malformed("a seat that is only reserved takes no proof yet"))
            }
            // So it covers every key, tip and entropy before it gives any luck away.
            Action::Reveal { .. } => {
                let completed_in = self.signed.as_ref().and_then(|it| it.completed_in);
                match completed_in {
                    Some(seq) if self.yet_to_reveal().contains(seat) => Ok(seq),
                    Some(_) => Err(Refusal::OutOfOrder("that seat has revealed its first link")),
                    None => {
                        Err(Refusal::OutOfOrder("links are revealed once everybody has joined"))
                    }
                }
            }
            Action::Move { prompt, .. } => {
                let open = self.prompts.of(seat).filter(|open| open.id == prompt);
                open.map(|open| open.opened_in).ok_or(Refusal::NotAsked { seat, prompt })
            }
            Action::DrawOffer { .. } => {
                let mut unseen = self.steps_from(proof.seen + 1);
                let change = unseen.rfind(|step| step.changes_the_position());
                Ok(change.map_or(0, |step| step.entry.seq))
            }
            _ => Ok(0),
        }
    }

    fn accept_unsigned(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Move { seat, ref chosen, .. } if !self.bots().contains(seat) => {
                let is_covered = self.automatic_pass_of(seat).as_ref() == Some(chosen);
                return if is_covered { Ok(()) } else { Err(BadProof::NotAnAutomaticPass.into()) };
            }
            Action::Join { unready: false, .. }
            | Action::Resign { .. }
            | Action::DrawOffer { .. } => {
                return Err(BadProof::Missing.into());
            }
            // Whoever came back with a new chain would have seen the others' first links.
            Action::Leave { .. } if self.is_revealing() => {
                return Err(Refusal::OutOfOrder(
                    "everybody has joined this signed game, so it can only be played or called off",
                ));
            }
            Action::Leave { seat, .. } => {
                let seq = self.steps.len() as u32;
                if let Some(signed) = &mut self.signed {
                    Arc::make_mut(signed).signers.leave(seat, seq);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// For when every seat has joined: whether the deal must still wait for first links.
    pub(super) fn awaits_first_links(&mut self) -> bool {
        let Some(mut signed) = self.signed.as_deref().cloned() else { return false };
        signed.completed_in.get_or_insert(self.steps.len() as u32);
        let is_waiting = !signed.signers.unrevealed().is_empty();
        if !is_waiting {
            signed.mixer = Some(Mixer::new(self.entropy_key(), signed.signers.first_links()));
        }
        self.signed = Some(signed.into());
        is_waiting
    }

    /// For the end of each entry. `drawn_before` is what [`Fold::luck_drawn`] was at its start.
    pub(super) fn settle_links(&mut self, drawn_before: u64) {
        let was_drawn_from = self.luck_drawn() != drawn_before;
        let lowest_open = self.awaited().iter().filter_map(|seat| self.prompt_of(seat)).min();
        if let Some(mixer) = self.signed.as_mut().and_then(|it| Arc::make_mut(it).mixer.as_mut()) {
            mixer.settle(was_drawn_from, lowest_open);
        }
    }
}

/// Whether `sent` has nothing that `tidy`, the same move as the rules spell it, lacks but for blanks.
pub(super) fn check_respells(sent: &Value, tidy: &Value) -> Result<(), IllegalMove> {
    let is_blank = |value: &Value| match value {
        Value::Null | Value::Bool(false) => true,
        other => other.as_array().is_some_and(Vec::is_empty),
    };
    let fields = sent.as_object().into_iter().flatten();
    let mut spare_bytes = 0;
    for (name, value) in fields.filter(|(name, _)| tidy.get(name).is_none()) {
        spare_bytes += name.len() + 1;
        if !is_blank(value) || spare_bytes > MOST_SPARE_BYTES {
            return Err(IllegalMove("the move has a field that this game does not use".into()));
        }
    }
    Ok(())
}
