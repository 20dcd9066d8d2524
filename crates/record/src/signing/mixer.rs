//! The key of a signed game's random stream, which each link changes.

use fupan_engine::hash::Key;

use super::Link;
use crate::Hex;

/// Links are mixed in the order of the prompts that they answer. Where several seats are asked at once,
/// the server could otherwise try every order of their answers, and pick the cards that it liked.
#[derive(Clone)]
pub(crate) struct Mixer {
    settled: Hex<32>,
    /// The links that a lower prompt's may yet go before, by prompt.
    unsettled: Vec<(u32, Link)>,
    /// With every link so far.
    key: Hex<32>,
}

impl Mixer {
    pub fn new(key: Hex<32>, first_links: impl Iterator<Item = Link>) -> Self {
        let key = first_links.fold(key, mix);
        Self { settled: key, unsettled: Vec::new(), key }
    }

    pub fn key(&self) -> Hex<32> {
        self.key
    }

    pub fn add(&mut self, prompt: u32, link: Link) {
        let place = self.unsettled.partition_point(|&(earlier, _)| earlier < prompt);
        self.unsettled.insert(place, (prompt, link));
        self.key = self.unsettled.iter().map(|&(_, link)| link).fold(self.settled, mix);
    }

    /// Fixes the order of the links so far: because the key has been drawn from, or because no prompt
    /// that is still open could go before any of them.
    pub fn settle(&mut self, was_drawn_from: bool, lowest_open_prompt: Option<u32>) {
        let highest = self.unsettled.last().map(|&(prompt, _)| prompt);
        if was_drawn_from || lowest_open_prompt > highest {
            self.settled = self.key;
            self.unsettled.clear();
        }
    }
}

fn mix(key: Hex<32>, link: Link) -> Hex<32> {
    Hex(Key::new(&key.0).mac("mix", &[&link.0]))
}
