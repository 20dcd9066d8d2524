//! Moves that were good for the wrong side.

use fupan_engine::{Reason, Seat, Seats};
use serde_json::json;

use super::case::{Case, LEANING, kind_of};
use crate::sanguosha::frames::Slash;
use crate::sanguosha::terms::{Ability, Kind};
use crate::sanguosha::wire::{Move, Question};

impl Case<'_> {
    /// Those at whom a move aims elemental damage.
    fn set_alight(&self, chosen: &Move) -> Seats {
        let mind = &self.mind;
        let source = match (mind.question, chosen) {
            (_, &Move::Use { kind, .. }) => Ability::from(kind),
            (Question::Skill { skill, .. }, Move::Invoke { .. } | Move::Discard { .. }) => skill,
            _ => return Seats::EMPTY,
        };
        let under_way = || mind.game.frames::<Slash>().next_back().map(Slash::targets);
        match mind.aimed_at(chosen) {
            _ if !mind.book.is_elemental(source) => Seats::EMPTY,
            nobody if nobody.is_empty() => under_way().unwrap_or_default(),
            named => named,
        }
    }

    pub fn own_chain(&self) -> Option<Reason> {
        let mind = &self.mind;
        let friends = mind.mates() | mind.liege() | Seats::of(mind.me);
        let chained = mind.game.living_where(|player| player.chained);
        let scorched = |chosen| {
            let reached = self.set_alight(chosen).iter().flat_map(|it| mind.chained_to(it));
            reached.collect::<Seats>() & friends
        };
        let linked = |chosen: &Move| {
            let is_a_chain = kind_of(chosen) == Some(Kind::IronChain);
            if is_a_chain { (chosen.targets() & friends) - chained } else { Seats::EMPTY }
        };
        let reason = |wording, friend: Seat| {
            let struck = (self.set_alight(self.played) & chained).without(friend).first();
            let facts = json!({"struck": struck, "is_me": friend == mind.me});
            self.reason_with("own_chain", wording, Some(friend), facts)
        };
        let spread = (scorched(self.played) - scorched(self.best)).first();
        let link = (linked(self.played) - linked(self.best)).first();
        spread
            .map(|it| reason("own_chain.spread", it))
            .or(link.map(|it| reason("own_chain.linked", it)))
    }

    pub fn harmed_own_side(&self) -> Option<Reason> {
        let mind = &self.mind;
        let harmed = self.deed(self.played).harmed - self.deed(self.best).harmed;
        let friends = harmed.filter(|seat| mind.regard(seat) > LEANING);
        let heads = mind.liege() | mind.game.mode.leaders();
        let others = friends.without(mind.me);
        let friend = (others & heads).first().or(others.first()).or(friends.first())?;
        if mind.mates().contains(friend) {
            let wording =
                if heads.contains(friend) { "hurt_team_mate.leader" } else { "hurt_team_mate" };
            return Some(self.reason("hurt_team_mate", wording, Some(friend)).plain());
        }
        let spreads = self.set_alight(self.played).iter().any(|it| !mind.chained_to(it).is_empty());
        if friend == mind.me && (spreads || harmed.len() > 1) {
            return None;
        }
        let reason = |wording| self.reason("own_side", wording, Some(friend));
        Some(if friend == mind.me {
            reason("own_side.self").plain()
        } else if mind.liege().contains(friend) {
            reason("own_side.lord").plain()
        } else if self.is_the_lord(friend) {
            reason("own_side.renegade")
        } else {
            reason("own_side.likely")
        })
    }

    pub fn helped_an_enemy(&self) -> Option<Reason> {
        let helped = self.deed(self.played).helped - self.deed(self.best).helped;
        let enemy = helped.iter().find(|&seat| self.mind.regard(seat) < -LEANING)?;
        // A skill that helps may have had nothing to give.
        if matches!(self.played, Move::Invoke { .. }) && self.mind.merit(self.played) == 0.0 {
            return None;
        }
        let trick = match self.mind.question {
            Question::Negate { card, .. } => Some(card.kind),
            _ => None,
        };
        let facts = json!({"trick": trick, "lord": self.is_the_lord(enemy)});
        let reason = |wording| self.reason_with("helped_an_enemy", wording, Some(enemy), facts);
        let is_known = self.are_sides_known() || self.is_the_lord(enemy);
        Some(if kind_of(self.played) == Some(Kind::PeachGarden) {
            reason("helped_an_enemy.garden")
        } else if is_known {
            reason("helped_an_enemy.known").plain()
        } else {
            reason("helped_an_enemy.likely")
        })
    }

    /// For a pass, when `friend` was dying or had asked for a card.
    pub fn abandoned(&self, friend: Seat) -> Option<Reason> {
        let (mind, regard) = (&self.mind, self.mind.regard(friend));
        let is_a_leader = mind.game.mode.leaders().contains(friend);
        let (theme, wording) = match regard {
            _ if regard < -LEANING => return None,
            _ if is_a_leader => ("abandoned_team_mate", "abandoned_team_mate.leader"),
            _ if mind.mates().contains(friend) => ("abandoned_team_mate", "abandoned_team_mate"),
            _ if regard <= LEANING => ("no_help", "no_help.unknown"),
            _ if self.is_the_lord(friend) => ("no_help", "no_help.lord"),
            _ => ("no_help", "no_help.likely"),
        };
        let facts = json!({"dying": matches!(mind.question, Question::Rescue { .. })});
        Some(self.reason_with(theme, wording, Some(friend), facts))
    }
}
