//! What is still to be had from this turn, for a move that prepares another or gives some up.

use super::advice::Mind;
use crate::sanguosha::machine::Means;
use crate::sanguosha::terms::{Cards, Kind};
use crate::sanguosha::wire::{Offers, Question};

impl Mind<'_> {
    /// The merit of the best Slash that I could use now, without the `spent` cards and with this much
    /// more damage. `None` if I could use none. A claim is not counted on.
    pub fn best_slash(&self, spent: Cards, more_damage: i8) -> Option<f32> {
        let mut offers = Offers::new();
        self.game.for_each_means(self.me, Kind::Slash.family(), |means| {
            let from = means.from - spent;
            if from.len() >= means.count && !means.is_a_claim {
                // An error only says why there is no offer.
                _ = self.game.offer_uses(Means { from, ..means }, &mut offers);
            }
        });
        let slash_bonus = self.slash_bonus + more_damage;
        let mind = Self { slash_bonus, question: Question::Play, ..*self };
        let mut best = None;
        let mut consider = |_, merit: f32| best = Some(merit.max(best.unwrap_or(merit)));
        for offer in &offers {
            mind.payments(offer, |cards| mind.aim(offer, cards, &mut consider));
        }
        best
    }

    /// Whether spending these cards would leave me with no Slash, when I could use one on an enemy.
    pub(super) fn forgoes_a_slash(&self, spent: Cards) -> bool {
        let slashes = self.own().hand & Kind::Slash.family_cards();
        !slashes.is_empty()
            && (slashes - spent).is_empty()
            && self.game.has_slash_left(self.me, Cards::EMPTY)
            && !(self.game.slash_targets(self.me, Cards::EMPTY) & self.enemies()).is_empty()
    }

    /// Roughly what skipping my Play phase would lose, once the `spent` cards have gone.
    pub fn worth_of_playing(&self, spent: Cards) -> f32 {
        let hand = self.own().hand - spent;
        let slashes = hand & Kind::Slash.family_cards();
        let peaches = if self.own().is_wounded() { Cards::EMPTY } else { Kind::Peach.cards() };
        let answers = Kind::Dodge.cards() | Kind::Negate.cards() | Kind::Wine.cards() | peaches;
        let playable = (hand - slashes - answers).len() + slashes.len().min(1);
        let excess = hand.len().saturating_sub(self.game.hand_limit(self.me));
        // A card that is kept can be played later. One over the limit is lost.
        0.7 * playable as f32 + 0.7 * excess.min(playable) as f32
    }
}
