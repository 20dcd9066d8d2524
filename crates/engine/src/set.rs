//! Small sets of seats, cells, cards and the like, held in one integer.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};

/// Something that a player can pick. Each value has a code below 128.
pub trait Choice: Copy + Serialize {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Self;
}

/// A set lists its members by code, so it cannot betray the order in which they arrived.
pub struct Set<T>(u128, PhantomData<T>);

impl<T> Set<T> {
    pub const EMPTY: Self = Self::from_bits(0);

    pub const fn from_bits(bits: u128) -> Self {
        Self(bits, PhantomData)
    }

    /// The members whose codes are `0..count`.
    pub const fn first_n(count: usize) -> Self {
        Self::from_bits((1 << count) - 1)
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl<T: Choice> Set<T> {
    pub fn of(member: T) -> Self {
        Self::from_bits(1u128.checked_shl(member.code().into()).unwrap_or(0))
    }

    pub fn contains(self, member: T) -> bool {
        !(self & Self::of(member)).is_empty()
    }

    pub fn insert(&mut self, member: T) {
        *self = *self | Self::of(member);
    }

    pub fn remove(&mut self, member: T) {
        *self = self.without(member);
    }

    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub fn to_vec(self) -> Vec<T> {
        self.iter().collect()
    }
}

pub struct Members<T>(Set<T>);

impl<T: Choice> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let bits = &mut self.0.0;
        (*bits != 0).then(|| {
            let code = bits.trailing_zeros() as u8;
            *bits &= *bits - 1;
            T::from_code(code)
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Choice> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Choice> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

// Written out because deriving would ask the same of `T`.
impl<T> Clone for Set<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Set<T> {}

impl<T> PartialEq for Set<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Set<T> {}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Choice + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Choice> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
