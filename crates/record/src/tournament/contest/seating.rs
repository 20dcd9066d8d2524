//! Fair shares of the two seats of a game between two.

/// All that matters of the seats that somebody has had. Above zero is the first seat.
#[derive(Clone, Copy, Default)]
pub struct SeatHistory {
    /// First seats less second seats.
    balance: i32,
    /// How many times running they have had their latest seat.
    run: i32,
}

impl SeatHistory {
    pub fn of(seats: &[usize]) -> Self {
        seats.iter().fold(Self::default(), |history, &seat| history.after(seat))
    }

    pub fn after(self, seat: usize) -> Self {
        let sign = sign_of(seat);
        let run = if self.run.signum() == sign { self.run + sign } else { sign };
        Self { balance: self.balance + sign, run }
    }

    /// Whether once more would make three running, or three more than of the other seat.
    pub fn has_had_enough_of(self, seat: usize) -> bool {
        let sign = sign_of(seat);
        self.balance * sign >= 2 || self.run * sign >= 2
    }

    pub fn balance(self) -> i32 {
        self.balance
    }
}

fn sign_of(seat: usize) -> i32 {
    if seat == 0 { 1 } else { -1 }
}
