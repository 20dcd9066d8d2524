//! Limits on what callers may hold at one time, such as open streams.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::service::{Code, Result};

#[derive(Clone, Copy)]
pub struct Allowance {
    pub what: &'static str,
    pub in_all: usize,
    pub a_player: usize,
    /// For everybody without a token, together.
    pub strangers: usize,
}

pub struct Quotas {
    allowance: Allowance,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    in_all: usize,
    by_holder: HashMap<Option<Uuid>, usize>,
}

/// It is given back when dropped.
pub struct Reservation {
    holder: Option<Uuid>,
    amount: usize,
    held: Arc<Mutex<Held>>,
}

impl Quotas {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, held: Arc::default() }
    }

    pub fn in_use(&self) -> usize {
        self.held.lock().in_all
    }

    pub fn take(&self, holder: Option<Uuid>, amount: usize) -> Result<Reservation> {
        let mut reservation = Reservation { holder, amount: 0, held: self.held.clone() };
        self.enlarge(&mut reservation, amount).map(|()| reservation)
    }

    pub fn enlarge(&self, reservation: &mut Reservation, amount: usize) -> Result<()> {
        let Allowance { what, in_all, a_player, strangers } = self.allowance;
        let mut held = self.held.lock();
        let theirs = held.by_holder.get(&reservation.holder).unwrap_or(&0) + amount;
        let (most, whose) = match reservation.holder {
            Some(_) => (a_player, "one player"),
            None => (strangers, "all callers without a token"),
        };
        if theirs > most {
            return Err(
                Code::RateLimited.because(format!("the limit is {most} {what} for {whose}"))
            );
        }
        if held.in_all + amount > in_all {
            return Err(Code::Overloaded.because(format!("the server's limit is {in_all} {what}")));
        }
        held.by_holder.insert(reservation.holder, theirs);
        held.in_all += amount;
        reservation.amount += amount;
        Ok(())
    }
}

impl Reservation {
    pub fn holder(&self) -> Option<Uuid> {
        self.holder
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut held = self.held.lock();
        held.in_all -= self.amount;
        if let Some(theirs) = held.by_holder.remove(&self.holder).filter(|&it| it > self.amount) {
            held.by_holder.insert(self.holder, theirs - self.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_holder_leaves_room_for_others_and_all_is_given_back() {
        let quotas =
            Quotas::new(Allowance { what: "things", in_all: 5, a_player: 2, strangers: 1 });
        let take = |player: u128, amount| {
            quotas.take((player > 0).then(|| Uuid::from_u128(player)), amount)
        };
        let held = [take(1, 1), take(1, 1), take(0, 1), take(2, 2)].map(Result::unwrap);
        let refusals = [take(1, 1), take(0, 1), take(3, 1)].map(|it| it.err().unwrap().code);
        assert_eq!(refusals, [Code::RateLimited, Code::RateLimited, Code::Overloaded]);
        drop(held);
        assert!(quotas.in_use() == 0 && quotas.held.lock().by_holder.is_empty());
    }
}
