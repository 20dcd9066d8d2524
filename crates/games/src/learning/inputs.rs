//! A position as numbers. Nearly all are 0, so only the others are kept.

use smallvec::SmallVec;

/// The inputs in a section.
pub const SECTION: usize = 160;

/// Each call takes the next inputs of the current section, so any change in the calls needs new weights.
#[derive(Default)]
pub struct Inputs {
    pub(super) active: SmallVec<[(u16, f32); 160]>,
    next: usize,
    end: usize,
}

impl Inputs {
    /// Goes to the start of a section. What is written to a section twice adds up.
    pub fn section(&mut self, nth: usize) {
        self.next = nth * SECTION;
        self.end = self.next + SECTION;
    }

    /// Best kept within about -2 to 2.
    pub fn amount(&mut self, value: f32) {
        let index = self.take(1);
        if value != 0.0 {
            self.active.push((index as u16, value));
        }
    }

    pub fn flag(&mut self, is_set: bool) {
        self.amount(f32::from(is_set));
    }

    /// One of `kinds` values. Any larger one counts as the last.
    pub fn category(&mut self, value: usize, kinds: usize) {
        self.counts([value.min(kinds - 1)], kinds);
    }

    /// How often each of `kinds` values comes up.
    pub fn counts(&mut self, values: impl IntoIterator<Item = usize>, kinds: usize) {
        let first = self.take(kinds);
        self.active.extend(values.into_iter().map(|value| ((first + value) as u16, 1.0)));
    }

    fn take(&mut self, count: usize) -> usize {
        self.next += count;
        debug_assert!(self.next <= self.end, "a section is overfull");
        self.next - count
    }
}
