//! Mistakes with Wine, contests, face-down cards, and skills that work once a game.

use fupan_engine::{Move as _, Reason};
use serde_json::json;

use super::case::{Case, kind_of, uses_a_slash};
use crate::sanguosha::machine::Trait;
use crate::sanguosha::terms::{Ability, Faces, Kind};
use crate::sanguosha::wire::{Move, Question};

impl Case<'_> {
    pub fn gambit(&self) -> Option<Reason> {
        self.rash_challenge()
            .or_else(|| self.bad_bluff())
            .or_else(|| self.wasted_wine())
            .or_else(|| self.poor_contest())
            .or_else(|| self.once_a_game())
    }

    fn rash_challenge(&self) -> Option<Reason> {
        let (Question::Skill { skill, owner, card: Some(card), .. }, Move::Challenge {}) =
            (self.mind.question, self.played)
        else {
            return None;
        };
        let game = self.mind.game;
        let facts = json!({
            "named": card.kind,
            "copies": (card.kind.cards() & game.deck).len(),
            "penalty": game.book.granted_by(skill),
        });
        let reason = |wording| self.reason_with("rash_challenge", wording, Some(owner), facts);
        let is_a_friend = (self.mind.mates() | self.mind.liege()).contains(owner);
        Some(if is_a_friend {
            reason("rash_challenge.friend").plain()
        } else {
            reason("rash_challenge")
        })
    }

    fn bad_bluff(&self) -> Option<Reason> {
        let named = self
            .played
            .kind()
            .filter(|_| self.is_a_lie(self.played) && !self.is_a_lie(self.best))?;
        let facts = json!({"named": named});
        Some(self.reason_with("bad_bluff", "bad_bluff", None, facts).weak())
    }

    fn wasted_wine(&self) -> Option<Reason> {
        let (mind, is_wine) = (&self.mind, |chosen| kind_of(chosen) == Some(Kind::Wine));
        if !matches!(mind.question, Question::Play) || (is_wine(self.played) && is_wine(self.best))
        {
            return None;
        }
        let reason = |wording| self.reason("wasted_wine", wording, None);
        let has_drunk = mind.game.turn.slash_bonus > 0;
        Some(if is_wine(self.played) && mind.best_slash(self.played.cards(), 0).is_none() {
            reason("wasted_wine.no_slash").plain()
        } else if is_wine(self.played) && mind.merit(self.played) <= 0.0 {
            reason("wasted_wine.little").weak()
        } else if is_wine(self.best) && uses_a_slash(self.played) {
            reason("wasted_wine.late")
        } else if has_drunk && self.played.is_pass() && uses_a_slash(self.best) {
            reason("wasted_wine.unused")
        } else {
            return None;
        })
    }

    fn poor_contest(&self) -> Option<Reason> {
        let mind = &self.mind;
        let Question::Contest { challenger, opponent, .. } = mind.question else { return None };
        let rival = if challenger == mind.me { opponent } else { challenger };
        let rank = |chosen: &Move| chosen.cards().first().map(|card| card.face().rank);
        let wording = if rank(self.played) < rank(self.best)
            && mind.merit(self.played) < mind.merit(self.best)
        {
            "poor_contest.low"
        } else if rank(self.played) > rank(self.best) && mind.trusts(rival) {
            "poor_contest.friend"
        } else if mind.price(self.played.cards()) > mind.price(self.best.cards()) {
            "poor_contest.dear"
        } else {
            "poor_contest"
        };
        let facts = json!({"kept": Faces(self.best.cards())});
        Some(self.reason_with("poor_contest", wording, Some(rival), facts))
    }

    fn once_a_game(&self) -> Option<Reason> {
        let mind = &self.mind;
        let limited =
            |chosen: &Move| chosen.skill().filter(|&it| mind.game.book.is(it, Trait::Limited));
        let reason = |wording, skill: Ability| {
            self.reason_with("once_a_game", wording, None, json!({"skill": skill}))
        };
        match (limited(self.played), limited(self.best)) {
            (Some(skill), None) if self.best.is_pass() || mind.merit(self.played) <= 0.0 => {
                Some(reason("once_a_game.wasted", skill))
            }
            (None, Some(skill)) if self.played.is_pass() => {
                Some(reason("once_a_game.forgotten", skill))
            }
            _ => None,
        }
    }
}
