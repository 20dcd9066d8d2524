//! Cheap random choices, by Marsaglia's xorshift.

pub struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        // A UUID's fixed bits keep the state from being zero.
        Self(uuid::Uuid::new_v4().as_u64_pair().0)
    }

    /// A seed always gives the same choices.
    pub fn seeded(seed: u64) -> Self {
        // Multiplying spreads a small seed over all the bits.
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
