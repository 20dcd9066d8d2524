//! The random stream. It is part of the replay format, so it owes nothing to a library's ranges
//! or shuffles, which may change between releases.

use smallvec::SmallVec;

use super::hash::Key;

/// All of a game's future luck. It is lent to the rules for one move and never kept in their
/// state, so a copy of the state says nothing about the next roll.
#[derive(Clone)]
pub struct Chance {
    key: Key,
    drawn: SmallVec<[(&'static str, u32); 4]>,
    /// The key has changed since the piles were shuffled, so the old one would still tell their order.
    piles_are_stale: bool,
    piles_drawn_from: u32,
}

impl Chance {
    #[doc(hidden)]
    pub fn new(key: &[u8; 32]) -> Self {
        Self {
            key: Key::new(key),
            drawn: SmallVec::new(),
            piles_are_stale: false,
            piles_drawn_from: 0,
        }
    }

    /// Goes on under another key, as a signed game does at each link. The counts of draws carry on.
    #[doc(hidden)]
    pub fn change_key(&mut self, key: &[u8; 32]) {
        self.key = Key::new(key);
        self.piles_are_stale = true;
    }

    /// True once after each change of key.
    pub(crate) fn take_stale_piles(&mut self) -> bool {
        std::mem::take(&mut self.piles_are_stale)
    }

    pub(crate) fn note_drawing_from_a_pile(&mut self) {
        self.piles_drawn_from = self.piles_drawn_from.wrapping_add(1);
    }

    /// A number that changes whenever luck decides anything: at a draw, or when a card leaves a pile.
    #[doc(hidden)]
    pub fn uses(&self) -> u32 {
        self.draws().wrapping_add(self.piles_drawn_from)
    }

    /// A stream for simulations and tests, named by a number.
    pub fn numbered(number: u64) -> Self {
        Self::new(&super::hash::digest("numbered", &[&number.to_be_bytes()]))
    }

    /// Begins the next draw for `purpose`. Purposes are counted apart, so one more shuffle does
    /// not shift the dice.
    pub fn draw(&mut self, purpose: &'static str) -> Draw {
        let slot =
            self.drawn.iter().position(|&(known, _)| known == purpose).unwrap_or_else(|| {
                self.drawn.push((purpose, 0));
                self.drawn.len() - 1
            });
        let number = self.drawn[slot].1;
        self.drawn[slot].1 += 1;
        Draw { key: self.key.clone(), purpose, number, words_read: 0, block: [0; 32] }
    }

    /// A stream of its own, for one simulated future.
    #[doc(hidden)]
    pub fn branch(&mut self) -> Self {
        let mut draw = self.draw("branch");
        draw.word();
        Self::new(&draw.block)
    }

    /// How many draws have begun, for all purposes together.
    #[doc(hidden)]
    pub fn draws(&self) -> u32 {
        self.drawn.iter().map(|&(_, count)| count).sum()
    }
}

/// One roll or one shuffle: an endless run of 32-bit words.
pub struct Draw {
    key: Key,
    purpose: &'static str,
    number: u32,
    words_read: u64,
    block: [u8; 32],
}

impl Draw {
    fn word(&mut self) -> u32 {
        let (block, word) = ((self.words_read / 8) as u32, (self.words_read % 8) as usize);
        if word == 0 {
            let parts = [self.purpose.as_bytes(), &self.number.to_be_bytes(), &block.to_be_bytes()];
            self.block = self.key.mac("rng", &parts);
        }
        self.words_read += 1;
        u32::from_be_bytes(self.block.as_chunks().0[word])
    }

    pub(crate) fn has_been_used(&self) -> bool {
        self.words_read > 0
    }

    /// A number in `0..bound`, each as likely as the next. `bound` is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        below(bound as u32, || self.word()) as usize
    }

    /// Puts `items` in a random order, by Fisher-Yates from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

fn below(bound: u32, mut word: impl FnMut() -> u32) -> u32 {
    // The top 2^32 mod bound words would favour the low numbers.
    let last_fair = u32::MAX - bound.wrapping_neg() % bound;
    loop {
        let word = word();
        if word <= last_fair {
            return word % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_would_bias_the_die_are_skipped() {
        // 2^32 mod 6 is 4, so the four highest words are unfair.
        let mut words = [u32::MAX, u32::MAX - 3, u32::MAX - 4].into_iter();
        assert_eq!(below(6, || words.next().unwrap()), 5);
        assert_eq!(words.next(), None);
        assert_eq!(below(4, || u32::MAX), 3);
    }

    #[test]
    fn one_purpose_does_not_shift_another() {
        let (mut plain, mut shuffled) = (Chance::numbered(1), Chance::numbered(1));
        for _ in 0..20 {
            shuffled.draw("deck").shuffle(&mut [0; 50]);
            assert_eq!(plain.draw("dice").below(1000), shuffled.draw("dice").below(1000));
        }
    }

    #[test]
    fn every_order_of_a_shuffle_is_as_likely() {
        let mut chance = Chance::numbered(2);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            chance.draw("deck").shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
