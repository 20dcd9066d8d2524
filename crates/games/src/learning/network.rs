//! A neural network with one hidden layer, and a chance for each side as its output.

use fupan_engine::Draw;

use super::Sides;
use super::inputs::{Inputs, SECTION};

pub const SIDES: usize = 3;
const HIDDEN: usize = 64;
/// The slope of a hidden unit below 0. With none, a unit that is never active would stop learning.
const LEAK: f32 = 0.05;
/// A weight is stored as a 16-bit number of these.
const STEP: f32 = 1.0 / 4096.0;

type Row = [f32; HIDDEN];

pub struct Network {
    /// For each input, its weight in each hidden unit.
    inputs: Vec<Row>,
    bias: Row,
    outputs: [Row; SIDES],
}

pub struct Evaluation {
    pub chances: [f32; SIDES],
    hidden: Row,
}

impl Network {
    pub fn random(sections: usize, draw: &mut Draw) -> Self {
        let weight = |_| (draw.below(2001) as f32 - 1000.0) / 10_000.0;
        Self::from_weights((0..Self::size(sections)).map(weight).collect())
    }

    pub fn from_bytes(bytes: &[u8], sections: usize) -> Self {
        let stored = bytes.as_chunks().0;
        assert_eq!(stored.len(), Self::size(sections), "the weights are of another network");
        Self::from_weights(
            stored.iter().map(|&it| f32::from(i16::from_le_bytes(it)) * STEP).collect(),
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.outputs.iter().chain([&self.bias]).chain(&self.inputs);
        rows.flatten().flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes()).collect()
    }

    fn size(sections: usize) -> usize {
        (SIDES + 1 + sections * SECTION) * HIDDEN
    }

    fn from_weights(weights: Vec<f32>) -> Self {
        let rows: &[Row] = weights.as_chunks().0;
        Self {
            outputs: std::array::from_fn(|side| rows[side]),
            bias: rows[SIDES],
            inputs: rows[SIDES + 1..].to_vec(),
        }
    }

    pub fn evaluate(&self, inputs: &Inputs, sides: Sides) -> Evaluation {
        let mut sums = self.bias;
        for &(input, value) in &inputs.active {
            add_to(&mut sums, &self.inputs[usize::from(input)], value);
        }
        let hidden = sums.map(|sum| sum.max(LEAK * sum));
        let scores: [f32; SIDES] = std::array::from_fn(|side| {
            if sides[side].is_empty() {
                f32::NEG_INFINITY
            } else {
                dot(&self.outputs[side], &hidden)
            }
        });
        let highest = scores.into_iter().fold(f32::MIN, f32::max);
        let odds = scores.map(|score| (score - highest).exp());
        let total: f32 = odds.iter().sum();
        Evaluation { chances: odds.map(|it| it / total), hidden }
    }

    /// One step of gradient descent on the cross-entropy.
    pub fn learn(&mut self, inputs: &Inputs, sides: Sides, target: [f32; SIDES], rate: f32) {
        let Evaluation { chances, hidden } = self.evaluate(inputs, sides);
        let mut step = [0.0; HIDDEN];
        for (side, output) in self.outputs.iter_mut().enumerate() {
            let correction = rate * (target[side] - chances[side]);
            add_to(&mut step, output, correction);
            add_to(output, &hidden, correction);
        }
        let step =
            std::array::from_fn(|unit| step[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK });
        add_to(&mut self.bias, &step, 1.0);
        for &(input, value) in &inputs.active {
            add_to(&mut self.inputs[usize::from(input)], &step, value);
        }
    }
}

fn add_to(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * times);
}

fn dot(one: &Row, other: &Row) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[cfg(test)]
mod tests {
    use fupan_engine::{Chance, Seat, Seats};

    use super::*;

    #[test]
    fn it_learns_what_no_sum_of_inputs_can_and_keeps_it_when_stored() {
        let sides = [Seats::of(Seat(0)), Seats::EMPTY, Seats::of(Seat(1))];
        let cases =
            [(false, false), (false, true), (true, false), (true, true)].map(|(one, other)| {
                let mut inputs = Inputs::default();
                inputs.section(0);
                inputs.flag(one);
                inputs.flag(other);
                (inputs, if one == other { 0.9 } else { 0.2 })
            });
        let mut network = Network::random(1, &mut Chance::numbered(0).draw("weights"));
        for (inputs, chance) in cases.iter().cycle().take(8000) {
            network.learn(inputs, sides, [*chance, 0.0, 1.0 - chance], 0.05);
        }
        let stored = Network::from_bytes(&network.to_bytes(), 1);
        for (inputs, chance) in &cases {
            let [first, nobody, _] = stored.evaluate(inputs, sides).chances;
            assert!((first - chance).abs() < 0.01 && nobody == 0.0, "{first} for {chance}");
        }
    }
}
