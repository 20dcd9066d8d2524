//! The people of a signed game: each one's key, and how far their chain has been revealed.

use fupan_engine::{Seat, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Link, Proof, link_before};
use crate::PublicKey;

/// For one seat. Each lets it keep some links out of the luck, so there cannot be many.
const MOST_NEW_KEYS: u8 = 8;
/// For one seat, so that nobody can fill the log with them.
const MOST_ORDERS: u8 = 50;

/// Why an act is not proved.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadProof {
    #[error("this game is signed, so the act needs a `proof`")]
    Missing,
    #[error("this game is not signed, so it takes no `proof`")]
    NotASignedGame,
    #[error("this act's proof needs `key` and `link`")]
    NeedsKeyAndLink,
    #[error("this act's proof needs `link`, and takes no `key`")]
    NeedsLink,
    #[error("this act's proof takes no `key` or `link`")]
    TakesNoLink,
    #[error("that seat has no key, since it has not joined")]
    NoKey,
    #[error("the signature is not this seat's, for this act, game and history")]
    WrongSignature,
    #[error("`seen` is {0}, but there was no such entry yet")]
    SeenTooLate(u32),
    #[error("`seen` is {seen}, but this act must have seen entry {needed}")]
    SeenTooEarly { seen: u32, needed: u32 },
    #[error("`link` is not the next link of this seat's chain")]
    WrongLink,
    #[error("another seat has that key")]
    KeyTaken,
    #[error("a seat can have at most {MOST_NEW_KEYS} new keys")]
    TooManyKeys,
    #[error("a seat can turn automatic passing on at most {MOST_ORDERS} times")]
    TooManyOrders,
    #[error("`unmixed` is not what the format requires here")]
    WronglyMixed,
    #[error("the move is not signed, and is no pass that a standing order covers")]
    NotAnAutomaticPass,
}

impl BadProof {
    /// Whether the proof itself may be good, but the seat has done such a thing too often.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::TooManyKeys | Self::TooManyOrders)
    }
}

#[derive(Clone)]
struct Signer {
    key: PublicKey,
    /// The last that was revealed, or else the tip.
    link: Link,
    /// The entry of the latest act. The next must have seen it, so that no statement counts twice.
    acted_in: u32,
    has_revealed: bool,
    /// Unless it is kept out of the luck.
    first_link: Option<Link>,
    /// Set while its chain is new, and so might have been ground: the seats that have brought one link since.
    probation: Option<Seats>,
    /// Its links are mixed even on probation, since no other chain counted that could have ended it.
    counts_anyway: bool,
    passes_automatically: bool,
    orders: u8,
    new_keys: u8,
    has_lost_a_key: bool,
}

#[derive(Clone)]
pub(crate) struct Signers {
    /// `None` for a bot, and for a seat that has not joined.
    by_seat: Vec<Option<Signer>>,
    /// The keys that left before play, each with the entry in which it did.
    departed: rpds::VectorSync<(PublicKey, u32)>,
}

/// What a client needs in order to sign.
#[derive(Serialize, ToSchema)]
pub struct Signing {
    /// By seat. Null for a bot, and for a seat that has not joined.
    pub keys: Vec<Option<PublicKey>>,
    /// The seats that must reveal their first link now.
    pub unrevealed: Vec<Seat>,
    /// The seats that were given a new key without the old one, on the server's word.
    pub replaced: Vec<Seat>,
    /// The latest link that was accepted from the viewer's seat, or else its tip.
    #[schema(value_type = Option<String>, required)]
    pub link: Option<Link>,
}

impl Signers {
    pub fn new(seats: usize) -> Self {
        Self { by_seat: vec![None; seats], departed: rpds::Vector::new_sync() }
    }

    pub fn key_of(&self, seat: Seat) -> Option<PublicKey> {
        self.get(seat).map(|signer| signer.key)
    }

    pub fn link_of(&self, seat: Seat) -> Option<Link> {
        self.get(seat).map(|signer| signer.link)
    }

    pub fn unrevealed(&self) -> Seats {
        self.seats_where(|signer| !signer.has_revealed)
    }

    pub fn replaced(&self) -> Seats {
        self.seats_where(|signer| signer.has_lost_a_key)
    }

    pub fn standing_orders(&self) -> Seats {
        self.seats_where(|signer| signer.passes_automatically)
    }

    /// The seats whose links go into the luck.
    pub fn counting(&self) -> Seats {
        self.seats_where(|signer| signer.probation.is_none() || signer.counts_anyway)
    }

    pub fn on_probation(&self) -> Seats {
        self.seats_where(|signer| signer.probation.is_some())
    }

    /// Whether anybody has joined, and all still have the chains that they joined with.
    pub fn have_their_first_chains(&self) -> bool {
        !self.people().is_empty() && self.seats_where(|signer| signer.new_keys > 0).is_empty()
    }

    fn people(&self) -> Seats {
        self.seats_where(|_| true)
    }

    pub fn first_links(&self) -> impl Iterator<Item = Link> {
        self.by_seat.iter().flatten().filter_map(|signer| signer.first_link)
    }

    /// `seq` is the act's own entry, here and below.
    pub fn join(&mut self, seat: Seat, proof: &Proof, seq: u32) -> Result<(), BadProof> {
        let (key, link) = self.key_and_tip(seat, proof)?;
        let departure = self.departed.iter().rev().find(|(departed, _)| *departed == key);
        proof.require_seen(departure.map_or(0, |&(_, left_in)| left_in))?;
        *self.by_seat.get_mut(seat.index()).ok_or(BadProof::NoKey)? = Some(Signer {
            key,
            link,
            acted_in: seq,
            has_revealed: false,
            first_link: None,
            probation: None,
            counts_anyway: false,
            passes_automatically: false,
            orders: 0,
            new_keys: 0,
            has_lost_a_key: false,
        });
        Ok(())
    }

    pub fn leave(&mut self, seat: Seat, seq: u32) {
        if let Some(signer) = self.by_seat.get_mut(seat.index()).and_then(Option::take) {
            self.departed.push_back_mut((signer.key, seq));
        }
    }

    /// For an act that brings no link, and so could otherwise be logged again, or held back for later.
    pub fn act(&mut self, seat: Seat, proof: &Proof, seq: u32) -> Result<(), BadProof> {
        let signer = self.get_mut(seat)?;
        proof.require_seen(signer.acted_in)?;
        signer.acted_in = seq;
        Ok(())
    }

    pub fn set_standing_order(&mut self, seat: Seat, enabled: bool) -> Result<(), BadProof> {
        let signer = self.get_mut(seat)?;
        if enabled && signer.orders == MOST_ORDERS {
            return Err(BadProof::TooManyOrders);
        }
        signer.orders += u8::from(enabled);
        signer.passes_automatically = enabled;
        Ok(())
    }

    /// Whoever chose the new chain may have known the luck so far, and tried one chain after another.
    /// So it waits for a link that they cannot have known, if anybody is left to bring one.
    pub fn change_key(&mut self, seat: Seat, proof: &Proof, lost: bool) -> Result<(), BadProof> {
        let (key, tip) = self.key_and_tip(seat, proof)?;
        let has_company = !self.people().without(seat).is_empty();
        let counts_anyway = self.counting().without(seat).is_empty();
        let signer = self.get_mut(seat)?;
        if signer.new_keys == MOST_NEW_KEYS {
            return Err(BadProof::TooManyKeys);
        }
        signer.key = key;
        signer.link = tip;
        signer.probation = has_company.then_some(Seats::EMPTY);
        signer.counts_anyway = counts_anyway;
        signer.new_keys += 1;
        signer.has_lost_a_key |= lost;
        Ok(())
    }

    /// Returns the link, unless it is kept out of the luck.
    pub fn spend_link(
        &mut self,
        seat: Seat,
        proof: &Proof,
        seq: u32,
    ) -> Result<Option<Link>, BadProof> {
        let link = proof.link.ok_or(BadProof::NeedsLink)?;
        let signer = self.get_mut(seat)?;
        if link_before(link) != signer.link {
            return Err(BadProof::WrongLink);
        }
        let mixed = if proof.unmixed { None } else { Some(link) };
        signer.link = link;
        signer.acted_in = seq;
        if !signer.has_revealed {
            signer.has_revealed = true;
            signer.first_link = mixed;
        }
        if mixed.is_some() {
            self.note_link_from(seat);
        }
        Ok(mixed)
    }

    /// It takes two links to end a probation, since the server can learn one by refusing its move.
    fn note_link_from(&mut self, seat: Seat) {
        let others =
            self.by_seat.iter_mut().enumerate().filter(|(other, _)| *other != seat.index());
        for signer in others.filter_map(|(_, signer)| signer.as_mut()) {
            signer.probation = match signer.probation {
                Some(heard_from) if !heard_from.contains(seat) => {
                    Some(heard_from | Seats::of(seat))
                }
                _ => None,
            };
        }
    }

    /// No statement names its seat, so one key must not be able to speak for two.
    fn key_and_tip(&self, seat: Seat, proof: &Proof) -> Result<(PublicKey, Link), BadProof> {
        let (key, tip) = proof.key.zip(proof.link).ok_or(BadProof::NeedsKeyAndLink)?;
        let others_with_it = self.seats_where(|signer| signer.key == key).without(seat);
        if others_with_it.is_empty() { Ok((key, tip)) } else { Err(BadProof::KeyTaken) }
    }

    fn get(&self, seat: Seat) -> Option<&Signer> {
        self.by_seat.get(seat.index())?.as_ref()
    }

    fn get_mut(&mut self, seat: Seat) -> Result<&mut Signer, BadProof> {
        self.by_seat.get_mut(seat.index()).and_then(Option::as_mut).ok_or(BadProof::NoKey)
    }

    fn seats_where(&self, test: impl Fn(&Signer) -> bool) -> Seats {
        Seats::first_n(self.by_seat.len()).filter(|seat| self.get(seat).is_some_and(&test))
    }
}
