//! Mistakes that any game of Sanguosha has room for.

use fupan_engine::simulation::finishing_share;
use fupan_engine::{Known, Move as _, Reason, Seat};
use serde_json::json;

use super::case::{Case, LEANING, kind_of, uses_a_slash};
use crate::sanguosha::ruleset::Sanguosha;
use crate::sanguosha::terms::{Ability, Cards, Category, Faces, Kind, Role};
use crate::sanguosha::wire::{Move, Question};

fn is_an_attack(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind.base(), Slash | Duel | BarbarianInvasion | ArrowBarrage | FireAttack)
}

impl Case<'_> {
    pub fn duel_without_a_slash(&self) -> Option<Reason> {
        let mind = &self.mind;
        let target = self.played.targets().first()?;
        let mut answers = Cards::EMPTY;
        let slash = Kind::Slash.family();
        mind.game.for_each_means(mind.me, slash, |means| answers = answers | means.from);
        let is_unarmed = (answers - self.played.cards()).is_empty();
        let is_reckless = kind_of(self.played) == Some(Kind::Duel)
            && is_unarmed
            && !mind.game.hand(target).is_empty()
            && kind_of(self.best) != Some(Kind::Duel);
        is_reckless
            .then(|| self.reason("duel_without_slash", "duel_without_slash", Some(target)).plain())
    }

    pub fn missed_win(&self, known: &Known<Sanguosha>) -> Option<Reason> {
        let with_best = finishing_share(known, self.best);
        if with_best < 0.6 || finishing_share(known, self.played) > with_best - 0.35 {
            return None;
        }
        let rivals = self.mind.game.others(self.mind.me) - self.mind.mates();
        let quarry = if rivals.len() == 1 { rivals.first() } else { self.best.targets().first() };
        let wording = if with_best == 1.0 { "missed_win.sure" } else { "missed_win.likely" };
        Some(self.reason("missed_win", wording, quarry).plain())
    }

    pub fn by_question(&self) -> Option<Reason> {
        match self.mind.question {
            Question::Discard { .. } => self.wrong_discard(),
            Question::Pick { from, .. } => self.wrong_pick(from),
            _ if self.played.is_pass() => self.held_back(),
            Question::Play => {
                self.wrong_target().or_else(|| self.wasted()).or_else(|| self.wrong_order())
            }
            _ => self.wrong_target().or_else(|| self.wasted()),
        }
    }

    fn held_back(&self) -> Option<Reason> {
        let me = self.mind.me;
        let undefended = |wording| self.reason("no_defence", wording, None).plain();
        let unused = |wording, other| self.reason("held_back", wording, other);
        let unused_skill = |skill: Ability| {
            self.reason_with("held_back", "held_back.skill", None, json!({"skill": skill}))
        };
        let target = self.best.targets().first();
        Some(match (self.mind.question, self.best) {
            (_, Move::Pass { .. }) => return None,
            (
                _,
                &(Move::Use { skill: Some(skill), .. } | Move::Play { skill: Some(skill), .. }),
            ) if self.is_a_lie(self.best) => unused_skill(skill),
            (Question::Respond { ally: Some(ally), .. }, _) => self.abandoned(ally)?,
            (Question::Respond { victim, victims, .. }, _)
                if victim.is_some() || !victims.is_empty() =>
            {
                unused("held_back.strike", victim.or(self.best.victim()).or(target))
            }
            (Question::Respond { .. }, _) => undefended("no_defence.blow"),
            (Question::Rescue { dying, .. }, _) if dying == me => undefended("no_defence.dying"),
            (Question::Rescue { dying, .. }, _) => self.abandoned(dying)?,
            (Question::Negate { card, target, cancelled, .. }, _) => {
                let wording = if cancelled { "held_back.counter" } else { "held_back.negate" };
                self.reason_with("held_back", wording, Some(target), json!({"trick": card.kind}))
            }
            (Question::Skill { skill, .. }, Move::Discard { .. }) => {
                let facts = json!({"skill": skill, "kept": Faces(self.best.cards())});
                self.reason_with("held_back", "held_back.payment", None, facts)
            }
            (Question::Skill { owner, card: Some(card), .. }, Move::Challenge {}) => {
                let facts = json!({"named": card.kind});
                self.reason_with("held_back", "held_back.challenge", Some(owner), facts).weak()
            }
            (Question::Skill { .. }, &Move::Borrow { skill, .. }) => {
                self.reason_with("held_back", "held_back.borrow", None, json!({"skill": skill}))
            }
            (Question::Skill { skill, .. }, _) => unused_skill(skill),
            (
                _,
                &(Move::Invoke { skill, .. }
                | Move::Use { skill: Some(skill), .. }
                | Move::Recast { skill: Some(skill), .. }),
            ) => unused_skill(skill),
            (_, Move::Recast { .. }) => unused("held_back.recast", None),
            (_, &Move::Use { kind, .. }) => match kind.base() {
                Kind::Slash => unused("held_back.slash", target),
                Kind::Peach => unused("held_back.peach", None),
                Kind::DrawTwo => unused("held_back.card", None).plain(),
                _ if kind.category().is_equipment() => unused("held_back.equipment", None),
                _ => unused("held_back.card", None),
            },
            _ => return None,
        })
    }

    fn wrong_discard(&self) -> Option<Reason> {
        let unlike = |cards: Cards, others: Cards| {
            let count = |among: Cards, kind: Kind| (among & kind.base().family_cards()).len();
            (cards - others).filter(|card| count(cards, card.kind()) > count(others, card.kind()))
        };
        let thrown = unlike(self.played.cards(), self.best.cards());
        let kept = unlike(self.best.cards(), self.played.cards());
        let defences = Kind::Dodge.cards() | Kind::Peach.cards();
        let is_disarming = (thrown & defences).len() > (kept & defences).len();
        let worth = |cards: Cards| cards.iter().map(|it| self.mind.worth_of(it, kept)).sum::<f32>();
        let facts = json!({"thrown": Faces(thrown), "kept": Faces(kept)});
        if thrown.is_empty() {
            None
        } else if is_disarming && worth(thrown) > worth(kept) {
            Some(self.reason_with("wrong_discard", "wrong_discard.defence", None, facts).plain())
        } else {
            Some(self.reason_with("wrong_discard", "wrong_discard", None, facts))
        }
    }

    fn wrong_pick(&self, owner: Option<Seat>) -> Option<Reason> {
        let prize = self.best.cards().first();
        let delayed = owner.map_or(Cards::EMPTY, |it| self.mind.game.player(it).judgement_cards());
        let lifts = |chosen: &Move| !(chosen.cards() & delayed).is_empty();
        let wording = match prize {
            _ if lifts(self.played) && !lifts(self.best) => "wrong_pick.relief",
            None if owner.is_some_and(|it| self.mind.trusts(it)) => return None,
            None => "wrong_pick.hand",
            Some(_) if owner.is_none() => "wrong_pick.table",
            Some(_) => "wrong_pick.face_up",
        };
        let facts = json!({"prize": prize.map(|it| it.kind())});
        Some(self.reason_with("wrong_pick", wording, owner, facts))
    }

    fn wrong_target(&self) -> Option<Reason> {
        let game = self.mind.game;
        let aimed = |chosen: &Move| self.deed(chosen).harmed;
        let struck = (aimed(self.played) - aimed(self.best)).first()?;
        let Some(spared) = (aimed(self.best) - aimed(self.played)).first() else {
            let is_a_stranger = self.mind.regard(struck).abs() <= LEANING;
            return is_a_stranger.then(|| {
                self.reason("wrong_target", "wrong_target.stranger", Some(struck)).weak()
            });
        };
        let doubt = self.mind.regard(struck) - self.mind.regard(spared);
        let is_an_attack = kind_of(self.best).is_some_and(is_an_attack);
        let wording =
            if self.is_the_lord(spared) && game.player(self.mind.me).role == Some(Role::Rebel) {
                "wrong_target.lord"
            } else if (game.mode.leaders() & self.mind.enemies()).contains(spared) {
                "wrong_target.leader"
            } else if doubt > 2.0 * LEANING && !self.are_sides_known() {
                "wrong_target.suspect"
            } else if is_an_attack && game.player(spared).hp < game.player(struck).hp {
                "wrong_target.weaker"
            } else if is_an_attack && game.hand(spared).len() < game.hand(struck).len() {
                "wrong_target.fewer_cards"
            } else {
                return None;
            };
        let facts = json!({"struck": struck, "struck_hp": game.player(struck).hp});
        Some(self.reason_with("wrong_target", wording, Some(spared), facts))
    }

    /// For a move that is poor in itself, whatever else could have been done.
    fn wasted(&self) -> Option<Reason> {
        let (mind, game) = (&self.mind, self.mind.game);
        let target = self.played.targets().first();
        let wasted = |wording, facts| self.reason_with("wasted_card", wording, target, facts);
        let worn = |seat: Seat, category| game.player(seat).worn(category).first();
        let only_target =
            target.filter(|_| uses_a_slash(self.played) && self.played.targets().len() == 1);
        if let Some(proof) = only_target.and_then(|it| mind.proof_against(it, self.played)) {
            let wording =
                if proof.card().is_some() { "wasted_card.armour" } else { "wasted_card.proof" };
            return Some(wasted(wording, json!({"armour": proof})).plain());
        }
        let spent = self.spent(self.played);
        if matches!(mind.question, Question::Respond { .. })
            && matches!(self.best, Move::Invoke { .. })
            && !spent.is_empty()
        {
            return Some(wasted("wasted_card.stand_in", json!({})));
        }
        let is_same_deed = std::mem::discriminant(self.played) == std::mem::discriminant(self.best)
            && kind_of(self.played) == kind_of(self.best)
            && self.played.targets() == self.best.targets()
            && self.played.skill() == self.best.skill();
        if is_same_deed && mind.price(spent) > mind.price(self.spent(self.best)) {
            return Some(wasted("wasted_card.dearer", json!({})));
        }
        if !self.best.is_pass() && mind.merit(self.played) > 0.0 {
            return None;
        }
        Some(match (mind.question, self.played) {
            (Question::Negate { card, .. }, _) => {
                wasted("wasted_card.negate", json!({"trick": card.kind})).weak()
            }
            (Question::Rescue { dying, .. }, _) if dying != mind.me && !self.are_sides_known() => {
                self.reason("wasted_card", "wasted_card.rescue", Some(dying)).weak()
            }
            (_, Move::Invoke { skill, .. }) => wasted("wasted_card.skill", json!({"skill": skill})),
            (_, Move::Recast { .. }) => wasted("wasted_card.recast", json!({})).weak(),
            (Question::Play, &Move::Use { kind, skill: Some(_), .. })
                if (spent & kind.cards()).is_empty() =>
            {
                wasted("wasted_card.converted", json!({}))
            }
            (Question::Play, &Move::Use { kind, .. }) => {
                match (kind.base(), worn(mind.me, kind.category())) {
                    (_, Some(old)) => wasted("wasted_card.replaced", json!({"worn": old.kind()})),
                    (Kind::Slash, _)
                        if ((game.hand(mind.me) - self.played.cards())
                            & Kind::Slash.family_cards())
                        .is_empty() =>
                    {
                        wasted("wasted_card.last_slash", json!({})).weak()
                    }
                    (Kind::Lightning, _) => wasted("wasted_card.lightning", json!({})),
                    (Kind::Duel, _) if !target.is_some_and(|it| game.hand(it).is_empty()) => {
                        wasted("wasted_card.duel", json!({}))
                    }
                    (Kind::Harvest | Kind::PeachGarden, _) => {
                        wasted("wasted_card.shared", json!({}))
                    }
                    (Kind::BarbarianInvasion | Kind::ArrowBarrage, _) if game.living.len() > 2 => {
                        wasted("wasted_card.everybody", json!({}))
                    }
                    _ => wasted("wasted_card", json!({})).weak(),
                }
            }
            _ if spent.is_empty() => return None,
            _ => wasted("wasted_card", json!({})).weak(),
        })
    }

    fn wrong_order(&self) -> Option<Reason> {
        let better = kind_of(self.best).filter(|&kind| Some(kind) != kind_of(self.played));
        let attacks = kind_of(self.played).is_some_and(is_an_attack);
        let wording = match better {
            Some(Kind::DrawTwo | Kind::Harvest) => "wrong_order.draw",
            Some(Kind::Dismantle | Kind::Snatch)
                if attacks && (self.best.targets() & self.mind.mates()).is_empty() =>
            {
                "wrong_order.strip"
            }
            Some(kind) if attacks && kind.category() == Category::Weapon => "wrong_order.arm",
            Some(Kind::IronChain)
                if attacks
                    && kind_of(self.played).is_some_and(|it| self.mind.book.is_elemental(it)) =>
            {
                "wrong_order.chain"
            }
            _ if self.played.skill() != self.best.skill()
                && !(self.played.cards() & self.best.cards()).is_empty() =>
            {
                return Some(self.reason("wasted_card", "wasted_card.needed", None));
            }
            _ => return None,
        };
        Some(self.reason("wrong_order", wording, self.best.targets().first()))
    }
}
