//! Why a move was a mistake, from what its player knew. The sentences are in `reasons.json`.

use fupan_engine::simulation::finishing_share;
use fupan_engine::{Known, Move as _, Reason, Seat};
use serde_json::{Value, json};

use crate::sanguosha::mind::{Deed, Mind};
use crate::sanguosha::packs::handbook;
use crate::sanguosha::ruleset::Sanguosha;
use crate::sanguosha::terms::{Cards, Category, Faces, Kind, Role};
use crate::sanguosha::wire::{Move, Question};

/// With more regard than this a player is more likely a friend, and with less than minus this an enemy.
const LEANING: f32 = 0.15;

pub fn reason(known: &Known<Sanguosha>, played: &Move, best: &Move) -> Option<Reason> {
    let case = Case { mind: Mind::new(&known.state().0, handbook(), known.seat()), played, best };
    case.harmed_own_side()
        .or_else(|| case.helped_an_enemy())
        .or_else(|| case.duel_without_a_slash())
        .or_else(|| case.missed_win(known))
        .or_else(|| case.by_question())
}

struct Case<'a> {
    mind: Mind<'a>,
    played: &'a Move,
    best: &'a Move,
}

/// The kind of card that a move uses.
fn kind_of(chosen: &Move) -> Option<Kind> {
    if let Move::Use { kind, .. } = *chosen { Some(kind) } else { None }
}

fn is_an_attack(kind: Kind) -> bool {
    matches!(kind, Kind::Slash | Kind::Duel | Kind::BarbarianInvasion | Kind::ArrowBarrage)
}

impl Case<'_> {
    /// With the facts that any sentence may use, and those about `other`, if there is one.
    fn reason(&self, theme: &'static str, wording: &'static str, other: Option<Seat>) -> Reason {
        self.reason_with(theme, wording, other, json!({}))
    }

    fn reason_with(
        &self,
        theme: &'static str,
        wording: &'static str,
        other: Option<Seat>,
        mut facts: Value,
    ) -> Reason {
        let game = self.mind.game;
        facts["hp"] = game.player(self.mind.me).hp.into();
        facts["used"] = json!(kind_of(self.played));
        facts["better"] = json!(kind_of(self.best));
        facts["spent"] = json!(Faces(self.played.cards()));
        if let Some(other) = other {
            let cards = game.hand(other).len();
            facts["other"] = json!(other);
            facts["other_hp"] = game.player(other).hp.into();
            facts["cards"] = cards.into();
            facts["holding"] = ["none", "one", "more"][cards.min(2)].into();
        }
        Reason::new(theme, facts).worded(wording)
    }

    fn deed(&self, chosen: &Move) -> Deed {
        let game = self.mind.game;
        let mut deed = Deed::of(game, self.mind.book, &self.mind.question, chosen);
        match kind_of(chosen) {
            // Unless it could be meant to lift a delayed trick.
            Some(Kind::Dismantle | Kind::Snatch) => {
                deed.harmed = chosen.targets().filter(|it| game.player(it).judgement.is_empty());
            }
            Some(Kind::BarbarianInvasion | Kind::ArrowBarrage) => deed.harmed = self.mind.liege(),
            Some(Kind::PeachGarden) if game.living.len() == 2 => {
                deed.helped = game.living_where(|player| player.is_wounded());
            }
            _ => {}
        }
        deed
    }

    fn is_the_lord(&self, seat: Seat) -> bool {
        self.mind.game.player(seat).role == Some(Role::Lord)
    }

    fn harmed_own_side(&self) -> Option<Reason> {
        let mind = &self.mind;
        let harmed = self.deed(self.played).harmed - self.deed(self.best).harmed;
        let friends = harmed.filter(|seat| mind.regard(seat) > LEANING);
        let friend = (friends & mind.liege()).first().or(friends.first())?;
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

    fn helped_an_enemy(&self) -> Option<Reason> {
        let helped = self.deed(self.played).helped - self.deed(self.best).helped;
        let enemy = helped.iter().find(|&seat| self.mind.regard(seat) < -LEANING)?;
        let trick = match self.mind.question {
            Question::Negate { card, .. } => Some(card.kind),
            _ => None,
        };
        let facts = json!({"trick": trick, "lord": self.is_the_lord(enemy)});
        let reason = |wording| self.reason_with("helped_an_enemy", wording, Some(enemy), facts);
        let is_known = self.mind.game.living.len() == 2 || self.is_the_lord(enemy);
        Some(if kind_of(self.played) == Some(Kind::PeachGarden) {
            reason("helped_an_enemy.garden")
        } else if is_known {
            reason("helped_an_enemy.known").plain()
        } else {
            reason("helped_an_enemy.likely")
        })
    }

    fn duel_without_a_slash(&self) -> Option<Reason> {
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

    fn missed_win(&self, known: &Known<Sanguosha>) -> Option<Reason> {
        let with_best = finishing_share(known, self.best);
        if with_best < 0.6 || finishing_share(known, self.played) > with_best - 0.35 {
            return None;
        }
        let rivals = self.mind.game.others(self.mind.me);
        let quarry = if rivals.len() == 1 { rivals.first() } else { self.best.targets().first() };
        let wording = if with_best == 1.0 { "missed_win.sure" } else { "missed_win.likely" };
        Some(self.reason("missed_win", wording, quarry).plain())
    }

    fn by_question(&self) -> Option<Reason> {
        match self.mind.question {
            Question::Discard { .. } => self.wrong_discard(),
            Question::Pick { from, .. } => Some(self.wrong_pick(from)),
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
        let abandoned = |friend: Seat| {
            let regard = self.mind.regard(friend);
            let wording = match regard {
                _ if regard < -LEANING => return None,
                _ if regard <= LEANING => "no_help.unknown",
                _ if self.is_the_lord(friend) => "no_help.lord",
                _ => "no_help.likely",
            };
            let facts = json!({"dying": matches!(self.mind.question, Question::Rescue { .. })});
            Some(self.reason_with("no_help", wording, Some(friend), facts))
        };
        let unused = |wording, other| self.reason("held_back", wording, other);
        let target = self.best.targets().first();
        Some(match (self.mind.question, self.best) {
            (_, Move::Pass { .. }) => return None,
            (Question::Respond { ally: Some(ally), .. }, _) => abandoned(ally)?,
            (Question::Respond { victim: Some(victim), .. }, _) => {
                unused("held_back.strike", Some(victim))
            }
            (Question::Respond { .. }, _) => undefended("no_defence.blow"),
            (Question::Rescue { dying, .. }, _) if dying == me => undefended("no_defence.dying"),
            (Question::Rescue { dying, .. }, _) => abandoned(dying)?,
            (Question::Negate { card, target, cancelled, .. }, _) => {
                let wording = if cancelled { "held_back.counter" } else { "held_back.negate" };
                self.reason_with("held_back", wording, Some(target), json!({"trick": card.kind}))
            }
            (_, Move::Invoke { skill, .. } | Move::Use { skill: Some(skill), .. }) => {
                self.reason_with("held_back", "held_back.skill", None, json!({"skill": skill}))
            }
            (_, &Move::Use { kind, .. }) => match kind {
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
            let count = |among: Cards, kind: Kind| (among & kind.cards()).len();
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

    fn wrong_pick(&self, owner: Option<Seat>) -> Reason {
        let prize = self.best.cards().first();
        let delayed = owner.map_or(Cards::EMPTY, |it| self.mind.game.player(it).judgement_cards());
        let wording = match prize {
            _ if !(self.played.cards() & delayed).is_empty() => "wrong_pick.relief",
            None => "wrong_pick.hand",
            Some(_) if owner.is_none() => "wrong_pick.table",
            Some(_) => "wrong_pick.face_up",
        };
        self.reason_with("wrong_pick", wording, owner, json!({"prize": prize.map(|it| it.kind())}))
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
            } else if doubt > 2.0 * LEANING {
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
        let is_stopped = |seat: &Seat| mind.slash(*seat, self.played) == 0.0;
        let armour = target.filter(is_stopped).and_then(|seat| worn(seat, Category::Armour));
        if let (Some(Kind::Slash), Some(armour)) = (kind_of(self.played), armour) {
            return Some(wasted("wasted_card.armour", json!({"armour": armour.kind()})).plain());
        }
        if matches!(mind.question, Question::Respond { .. })
            && matches!(self.best, Move::Invoke { .. })
        {
            return Some(wasted("wasted_card.stand_in", json!({})));
        }
        let is_same_deed = std::mem::discriminant(self.played) == std::mem::discriminant(self.best)
            && kind_of(self.played) == kind_of(self.best)
            && self.played.targets() == self.best.targets()
            && self.played.skill() == self.best.skill();
        if is_same_deed && mind.price(self.played.cards()) > mind.price(self.best.cards()) {
            return Some(wasted("wasted_card.dearer", json!({})));
        }
        if !self.best.is_pass() && mind.merit(self.played) > 0.0 {
            return None;
        }
        Some(match (mind.question, self.played) {
            (Question::Negate { card, .. }, _) => {
                wasted("wasted_card.negate", json!({"trick": card.kind})).weak()
            }
            (Question::Rescue { dying, .. }, _) if dying != mind.me => {
                self.reason("wasted_card", "wasted_card.rescue", Some(dying)).weak()
            }
            (_, Move::Invoke { skill, .. }) => wasted("wasted_card.skill", json!({"skill": skill})),
            (Question::Play, Move::Use { skill: Some(_), .. }) => {
                wasted("wasted_card.converted", json!({}))
            }
            (Question::Play, &Move::Use { kind, .. }) => {
                match (kind, worn(mind.me, kind.category())) {
                    (_, Some(old)) => wasted("wasted_card.replaced", json!({"worn": old.kind()})),
                    (Kind::Slash, _)
                        if ((game.hand(mind.me) - self.played.cards()) & kind.cards())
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
            _ if self.played.cards().is_empty() => return None,
            _ => wasted("wasted_card", json!({})).weak(),
        })
    }

    fn wrong_order(&self) -> Option<Reason> {
        let better = kind_of(self.best).filter(|&kind| Some(kind) != kind_of(self.played));
        let attacks = kind_of(self.played).is_some_and(is_an_attack);
        let wording = match better {
            Some(Kind::DrawTwo | Kind::Harvest) => "wrong_order.draw",
            Some(Kind::Dismantle | Kind::Snatch) if attacks => "wrong_order.strip",
            Some(kind) if attacks && kind.category() == Category::Weapon => "wrong_order.arm",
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
