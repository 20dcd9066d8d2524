//! When something of each player's, game's or class's was last withdrawn. Whatever was checked before
//! then is checked again, and nothing else need be.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use uuid::Uuid;

/// Subjects share these by their ids. Sharing costs a needless check, and bounds the memory.
const MARKS: usize = 4096;

/// A point in the order of this server's revocations.
#[derive(Clone, Copy, Default)]
pub struct Moment(u64);

pub struct RevocationMarks {
    latest: AtomicU64,
    of_everything: AtomicU64,
    by_subject: Box<[AtomicU64]>,
}

impl RevocationMarks {
    pub fn new() -> Self {
        Self {
            latest: 0.into(),
            of_everything: 0.into(),
            by_subject: (0..MARKS).map(|_| 0.into()).collect(),
        }
    }

    /// Take it before a check, so that a revocation during the check voids what it finds.
    pub fn now(&self) -> Moment {
        Moment(self.latest.load(SeqCst))
    }

    pub fn mark(&self, subject: Uuid) {
        self.set(self.mark_of(subject));
    }

    pub fn mark_everything(&self) {
        self.set(&self.of_everything);
    }

    pub fn is_marked_since(&self, subject: Uuid, Moment(then): Moment) -> bool {
        self.of_everything.load(SeqCst) > then || self.mark_of(subject).load(SeqCst) > then
    }

    fn set(&self, mark: &AtomicU64) {
        mark.fetch_max(self.latest.fetch_add(1, SeqCst) + 1, SeqCst);
    }

    fn mark_of(&self, subject: Uuid) -> &AtomicU64 {
        &self.by_subject[subject.as_u128() as usize % MARKS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_voids_only_earlier_checks_of_its_own_subject() {
        let marks = RevocationMarks::new();
        let [ada, bo] = [1, 2].map(Uuid::from_u128);
        let before = marks.now();
        marks.mark(ada);
        let after = marks.now();
        assert!(marks.is_marked_since(ada, before));
        assert!(!marks.is_marked_since(bo, before) && !marks.is_marked_since(ada, after));
        marks.mark_everything();
        assert!(marks.is_marked_since(bo, after) && !marks.is_marked_since(bo, marks.now()));
    }
}
