//! Small sets of seats, cells, cards and the like, held in a few integers.

use std::array;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};

const WORD: usize = u64::BITS as usize;

/// Something that a player can pick, of which there are at most 256. For a board with more cells,
/// let the player pick a row and a column, or offer whole moves.
pub trait Choice: Copy + Serialize {
    /// Every code is below this. A set that is too narrow for them all does not compile.
    const CODES: usize = 128;

    /// A number below [`Choice::CODES`] that stands for this value.
    fn code(self) -> u8;
    /// The value that `code` stands for.
    fn from_code(code: u8) -> Self;
}

/// A set of [`Choice`]s. Make one with `collect`, and combine sets with `|`, `&` and `-`.
///
/// It lists its members by code, so it cannot betray the order in which they arrived.
pub type Set<T> = BitSet<T, 2>;

/// A [`Set`] with room for 64 codes in each of its `WORDS`. Name it only for a choice that has more
/// than 128, such as the cards of a large deck.
pub struct BitSet<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T, const WORDS: usize> BitSet<T, WORDS> {
    /// The set with no members.
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    /// The members whose codes are `0..count`.
    pub const fn first_n(count: usize) -> Self {
        let mut words = [0; WORDS];
        let mut nth = 0;
        while nth < WORDS && count > nth * WORD {
            let left = count - nth * WORD;
            words[nth] = if left >= WORD { u64::MAX } else { (1 << left) - 1 };
            nth += 1;
        }
        Self(words, PhantomData)
    }

    /// The number of members.
    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The same codes, as another type. Any that it has no room for are left out.
    #[doc(hidden)]
    pub fn recast<U, const OTHER: usize>(self) -> BitSet<U, OTHER> {
        BitSet(array::from_fn(|nth| self.0.get(nth).copied().unwrap_or(0)), PhantomData)
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|nth| combine(self.0[nth], other.0[nth])), PhantomData)
    }
}

#[doc(hidden)]
impl<T> Set<T> {
    pub const fn from_bits(bits: u128) -> Self {
        Self([bits as u64, (bits >> WORD) as u64], PhantomData)
    }

    pub const fn bits(self) -> u128 {
        (self.0[1] as u128) << WORD | self.0[0] as u128
    }
}

impl<T: Choice, const WORDS: usize> BitSet<T, WORDS> {
    /// The set with this one member. A value that stands for nothing, such as seat 200 in a
    /// request, is a member of no set.
    pub fn of(member: T) -> Self {
        const { assert!(T::CODES <= WORDS * WORD, "this choice needs a wider `BitSet`") };
        let code = usize::from(member.code());
        let word = |nth| if nth == code / WORD { 1 << (code % WORD) } else { 0 };
        Self(array::from_fn(word), PhantomData)
    }

    /// Whether `member` is in it.
    pub fn contains(self, member: T) -> bool {
        let code = usize::from(member.code());
        self.0.get(code / WORD).is_some_and(|word| word >> (code % WORD) & 1 == 1)
    }

    /// Adds `member`.
    pub fn insert(&mut self, member: T) {
        *self = *self | Self::of(member);
    }

    /// Takes `member` out.
    pub fn remove(&mut self, member: T) {
        *self = self.without(member);
    }

    /// This set, less `member`.
    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    /// The member with the lowest code.
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The members that pass a test.
    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    /// The members, in order of code.
    pub fn iter(self) -> Members<T, WORDS> {
        Members(self)
    }

    /// The same, as a list.
    pub fn to_vec(self) -> Vec<T> {
        self.iter().collect()
    }
}

/// An iterator over a [`Set`].
pub struct Members<T, const WORDS: usize = 2>(BitSet<T, WORDS>);

impl<T: Choice, const WORDS: usize> Iterator for Members<T, WORDS> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        for (nth, word) in self.0.0.iter_mut().enumerate() {
            if *word != 0 {
                let code = nth * WORD + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(T::from_code(code as u8));
            }
        }
        None
    }

    fn nth(&mut self, mut skipped: usize) -> Option<T> {
        for word in &mut self.0.0 {
            while skipped > 0 && *word != 0 {
                *word &= *word - 1;
                skipped -= 1;
            }
        }
        self.next()
    }

    // Word by word, where `next` would begin again at the first for each member.
    fn fold<B, F: FnMut(B, T) -> B>(self, mut folded: B, mut add: F) -> B {
        for (nth, mut word) in self.0.0.into_iter().enumerate() {
            while word != 0 {
                let code = nth * WORD + word.trailing_zeros() as usize;
                folded = add(folded, T::from_code(code as u8));
                word &= word - 1;
            }
        }
        folded
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Choice, const WORDS: usize> IntoIterator for BitSet<T, WORDS> {
    type Item = T;
    type IntoIter = Members<T, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Choice, const WORDS: usize> FromIterator<T> for BitSet<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T, const WORDS: usize> BitOr for BitSet<T, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |own, other| own | other)
    }
}

impl<T, const WORDS: usize> BitAnd for BitSet<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |own, other| own & other)
    }
}

impl<T, const WORDS: usize> Sub for BitSet<T, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |own, other| own & !other)
    }
}

// Written out because deriving would ask the same of `T`.
impl<T, const WORDS: usize> Clone for BitSet<T, WORDS> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, const WORDS: usize> Copy for BitSet<T, WORDS> {}

impl<T, const WORDS: usize> PartialEq for BitSet<T, WORDS> {
    fn eq(&self, other: &Self) -> bool {
        self.zip(*other, |own, other| own ^ other).is_empty()
    }
}

impl<T, const WORDS: usize> Eq for BitSet<T, WORDS> {}

impl<T, const WORDS: usize> Default for BitSet<T, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Choice + fmt::Debug, const WORDS: usize> fmt::Debug for BitSet<T, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Choice, const WORDS: usize> Serialize for BitSet<T, WORDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_set_keeps_members_on_both_sides_of_every_word() {
        let codes = [0, 63, 64, 127, 128, 160, 191, 192, 255];
        let set: BitSet<u8, 4> = codes.into_iter().collect();
        assert_eq!((set.to_vec(), set.len()), (codes.to_vec(), codes.len()));
        assert_eq!((set - BitSet::first_n(161)).to_vec(), [191, 192, 255]);
        assert_eq!((set & BitSet::first_n(128)).to_vec(), [0, 63, 64, 127]);
        let by_place: Vec<_> = (0..=codes.len()).filter_map(|nth| set.iter().nth(nth)).collect();
        assert_eq!(by_place, codes);
        let mut visited = Vec::new();
        set.iter().for_each(|code| visited.push(code));
        assert_eq!(visited, codes);
        assert!(set.contains(160) && !set.without(160).contains(160));
    }
}
