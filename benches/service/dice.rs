//! Cheap random choices, by Marsaglia's xorshift.

pub struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        // A UUID's fixed bits keep the state from being zero.
        Self(uuid::Uuid::new_v4().as_u64_pair().0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
