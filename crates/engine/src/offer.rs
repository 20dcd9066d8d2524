//! Offers, and the one checker that decides whether a move is legal.
//!
//! A ruleset only lists what may be done. Since legality *is* being on that list, the list cannot
//! disagree with the check, and a refusal can tell nothing that the list did not.

use std::fmt::Debug;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use smallvec::SmallVec;

use super::{BitSet, Chance, Choice, Draw, Set};

type Codes = SmallVec<[u8; 16]>;
/// Wide enough for every code of any choice.
type CodeSet = BitSet<u8, 4>;

/// A game's moves: an enum with `#[serde(tag = "type", deny_unknown_fields)]`. Write a variant with
/// no fields as `Roll {}`, since serde lets `Roll` ignore unknown ones.
pub trait Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send {
    /// The field of this name, for each field that an [`Offer`] leaves to the player. A game that
    /// offers only whole moves needs none.
    fn slot(&mut self, _field: &str) -> Option<&mut dyn Slot> {
        None
    }

    /// Whether this move declines to act. The server can make it for a seat that has no other.
    fn is_pass(&self) -> bool {
        false
    }
}

/// A field that holds a [`Choice`], or a `Vec` or an `Option` of one. Do not implement it yourself.
pub trait Slot {
    #[doc(hidden)]
    fn codes(&self) -> Codes;
    #[doc(hidden)]
    fn fill(&mut self, codes: &[u8]);
    #[doc(hidden)]
    fn show(&self, code: u8) -> Value;
}

impl<T: Choice> Slot for T {
    fn codes(&self) -> Codes {
        Codes::from_slice(&[self.code()])
    }

    fn fill(&mut self, codes: &[u8]) {
        *self = T::from_code(codes[0]);
    }

    fn show(&self, code: u8) -> Value {
        serde_json::json!(T::from_code(code))
    }
}

impl<T: Choice> Slot for Vec<T> {
    fn codes(&self) -> Codes {
        self.iter().map(|choice| choice.code()).collect()
    }

    fn fill(&mut self, codes: &[u8]) {
        *self = codes.iter().map(|&code| T::from_code(code)).collect();
    }

    fn show(&self, code: u8) -> Value {
        serde_json::json!(T::from_code(code))
    }
}

impl<T: Choice> Slot for Option<T> {
    fn codes(&self) -> Codes {
        self.iter().map(|choice| choice.code()).collect()
    }

    fn fill(&mut self, codes: &[u8]) {
        *self = codes.first().map(|&code| T::from_code(code));
    }

    fn show(&self, code: u8) -> Value {
        serde_json::json!(T::from_code(code))
    }
}

/// A number from 0 to 127.
impl Choice for u8 {
    fn code(self) -> u8 {
        self
    }

    fn from_code(code: u8) -> Self {
        code
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pick {
    pub field: &'static str,
    pub from: CodeSet,
    /// The least and most values of a list; `None` for a single value.
    pub count: Option<(u8, u8)>,
    pub ordered: bool,
}

impl Pick {
    fn bounds(&self) -> (usize, usize) {
        let (min, max) = self.count.unwrap_or((1, 1));
        (min.into(), max.into())
    }

    pub fn values(&self, slot: &dyn Slot) -> Vec<Value> {
        self.from.iter().map(|code| slot.show(code)).collect()
    }

    fn check(&self, slot: &mut dyn Slot) -> Result<(), IllegalMove> {
        let (field, (min, max)) = (self.field, self.bounds());
        let mut codes = slot.codes();
        if !(min..=max).contains(&codes.len()) {
            let wanted = if min == max { min.to_string() } else { format!("{min} to {max}") };
            return Err(IllegalMove(format!(
                "`{field}` takes {wanted} values, not {}",
                codes.len()
            )));
        }
        let mut seen = CodeSet::EMPTY;
        for &code in &codes {
            if !self.from.contains(code) {
                let (given, allowed) = (slot.show(code), Value::from(self.values(slot)));
                return Err(IllegalMove(format!("`{field}` is {given}, not one of {allowed}")));
            }
            if seen.contains(code) {
                return Err(IllegalMove(format!("`{field}` has {} twice", slot.show(code))));
            }
            seen.insert(code);
        }
        if !self.ordered && !codes.is_sorted() {
            codes.sort_unstable();
            slot.fill(&codes);
        }
        Ok(())
    }
}

/// Why a move was refused, in terms of the mover's own offers.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
#[doc(hidden)]
pub struct IllegalMove(pub String);

/// A family of legal moves: a template, and the fields of it that the player fills in.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer<M> {
    pub(super) template: M,
    pub(super) picks: SmallVec<[Pick; 2]>,
}

// An offer is large and is built by value, so its builders are inlined to spare the copies.
impl<M: Move> Offer<M> {
    /// Offers `template`. What it holds in the fields that are then left to the player does not
    /// matter. Those are filled independently: offer choices that depend on each other apart.
    pub fn new(template: M) -> Self {
        Self { template, picks: SmallVec::new() }
    }

    /// Leaves `field` to the player, as one member of `from`.
    pub fn one<T>(self, field: &'static str, from: Set<T>) -> Self {
        self.pick(field, from, None, false)
    }

    /// Leaves `field` to the player, as a list of `count` different members of `from`.
    pub fn some<T>(self, field: &'static str, from: Set<T>, count: RangeInclusive<usize>) -> Self {
        self.pick(field, from, Some(count), false)
    }

    /// The same, in an order that matters.
    pub fn ordered<T>(
        self,
        field: &'static str,
        from: Set<T>,
        count: RangeInclusive<usize>,
    ) -> Self {
        self.pick(field, from, Some(count), true)
    }

    /// Any of those three, from a set of any width. With no `count` it is a single value.
    #[inline(always)]
    pub fn pick<T, const WORDS: usize>(
        mut self,
        field: &'static str,
        from: BitSet<T, WORDS>,
        count: Option<RangeInclusive<usize>>,
        ordered: bool,
    ) -> Self {
        let count = count.map(|count| (*count.start() as u8, from.len().min(*count.end()) as u8));
        self.picks.push(Pick { field, from: from.recast(), count, ordered });
        self
    }

    /// Adds this offer to `offers`, unless a pick has too little to choose from.
    #[inline(always)]
    pub fn add_to(self, offers: &mut Vec<Self>) {
        if self.picks.iter().all(|pick| pick.from.len() >= pick.bounds().0) {
            offers.push(self);
        }
    }

    /// The move that takes as few values as it may, and the first of them.
    pub fn least(&self) -> M {
        self.build(|pick| pick.from.iter().take(pick.bounds().0).collect())
    }

    /// One of its moves, at random.
    pub fn random(&self, draw: &mut Draw) -> M {
        self.build(|pick| {
            let (min, max) = pick.bounds();
            let count = if min == max { min } else { min + draw.below(max - min + 1) };
            let (mut left, size) = (pick.from, pick.from.len());
            let mut codes = Codes::new();
            for taken in 0..count {
                let place = draw.below(size - taken);
                let code = left.iter().nth(place).expect("so many are left");
                left.remove(code);
                codes.push(code);
            }
            if !pick.ordered {
                codes.sort_unstable();
            }
            codes
        })
    }

    /// Every move of `offers`, or about `most` of them if there are too many. The same offers
    /// always give the same moves.
    pub(super) fn sample(offers: &[Self], most: usize) -> Vec<M> {
        let share = most.div_ceil(offers.len().max(1));
        let mut moves = Vec::new();
        for offer in offers {
            if offer.can_be_listed(most) {
                moves.extend(offer.every_move());
                continue;
            }
            let mut draw = Chance::numbered(0).draw("sample");
            let first = moves.len();
            for _ in 0..share {
                let candidate = offer.random(&mut draw);
                if !moves[first..].contains(&candidate) {
                    moves.push(candidate);
                }
            }
        }
        moves
    }

    /// Every move of `offers`, unless one of them has more than `most`, or picks several values.
    pub(super) fn all(offers: &[Self], most: usize) -> Option<Vec<M>> {
        let are_few = offers.iter().all(|offer| offer.can_be_listed(most));
        are_few.then(|| offers.iter().flat_map(Self::every_move).collect())
    }

    fn can_be_listed(&self, most: usize) -> bool {
        self.picks.iter().all(|pick| pick.count.is_none())
            && self.picks.iter().map(|pick| pick.from.len()).product::<usize>() <= most
    }

    /// Each pick must be of a single value.
    fn every_move(&self) -> Vec<M> {
        let mut moves = vec![self.template.clone()];
        for pick in &self.picks {
            let with_each_value = |partial: M| {
                pick.from.iter().map(move |code| {
                    let mut filled = partial.clone();
                    slot(&mut filled, pick).fill(&[code]);
                    filled
                })
            };
            moves = moves.into_iter().flat_map(with_each_value).collect();
        }
        moves
    }
}

/// For Fupan's own crates.
#[doc(hidden)]
impl<M: Move> Offer<M> {
    pub fn template(&self) -> &M {
        &self.template
    }

    /// What `field` is picked from. Empty if it is not picked.
    pub fn choices<T>(&self, field: &str) -> Set<T> {
        self.wide_choices(field)
    }

    /// The same, for a choice that needs a wider set.
    pub fn wide_choices<T, const WORDS: usize>(&self, field: &str) -> BitSet<T, WORDS> {
        let pick = self.picks.iter().find(|pick| pick.field == field);
        pick.map_or(BitSet::EMPTY, |pick| pick.from.recast())
    }

    /// How many values `field` takes.
    pub fn counts(&self, field: &str) -> RangeInclusive<usize> {
        let (min, max) =
            self.picks.iter().find(|pick| pick.field == field).map_or((0, 0), Pick::bounds);
        min..=max
    }

    pub fn is_one_move(&self) -> bool {
        self.picks.iter().all(|pick| {
            pick.bounds().0 == pick.from.len() && !(pick.ordered && pick.from.len() > 1)
        })
    }

    pub fn is_pass(&self) -> bool {
        self.template.is_pass()
    }

    /// The move whose every picked field holds the codes given for it.
    pub fn filled(&self, codes: impl Fn(&str) -> CodeSet) -> M {
        self.build(|pick| codes(pick.field).iter().collect())
    }

    fn build(&self, mut choose: impl FnMut(&Pick) -> Codes) -> M {
        let mut built = self.template.clone();
        for pick in &self.picks {
            slot(&mut built, pick).fill(&choose(pick));
        }
        built
    }

    /// Whether `candidate` agrees with the template on everything that is not picked.
    fn fits(&self, candidate: &mut M) -> bool {
        discriminant(&self.template) == discriminant(candidate)
            && self.build(|pick| slot(candidate, pick).codes()) == *candidate
    }

    /// Accepts `candidate` if one of `offers` yields it. Unordered lists come back sorted, so that
    /// a move has one spelling in the log.
    pub fn check(offers: &[Self], mut candidate: M) -> Result<M, IllegalMove> {
        let mut nearest_miss = None;
        for offer in offers {
            if offer.fits(&mut candidate) {
                let mut canonical = candidate.clone();
                match offer.picks.iter().try_for_each(|pick| pick.check(slot(&mut canonical, pick)))
                {
                    Ok(()) => return Ok(canonical),
                    Err(fault) => nearest_miss = nearest_miss.or(Some(fault)),
                }
            }
        }
        Err(nearest_miss.unwrap_or_else(|| {
            let offered: Vec<Value> =
                offers.iter().map(|offer| offer.fixed_part().into()).collect();
            IllegalMove(format!(
                "that move is not on offer; the offers are {}",
                Value::from(offered)
            ))
        }))
    }

    /// The template as JSON, less the fields to be picked.
    pub(super) fn fixed_part(&self) -> serde_json::Map<String, Value> {
        let mut fields = super::json::object(&self.template);
        fields.retain(|name, _| self.picks.iter().all(|pick| pick.field != name));
        fields
    }
}

pub(super) fn slot<'m, M: Move>(within: &'m mut M, pick: &Pick) -> &'m mut dyn Slot {
    within
        .slot(pick.field)
        .expect("`Move::slot` gives each field that an offer leaves to the player")
}
