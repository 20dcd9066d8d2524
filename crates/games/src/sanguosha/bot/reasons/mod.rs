//! Why a move was a mistake, from what its player knew. The sentences are in `../reasons.json`.

mod case;
mod common;
mod gambits;
mod sides;

use fupan_engine::{Known, Reason};

use self::case::Case;
use crate::sanguosha::mind::Mind;
use crate::sanguosha::packs::handbook;
use crate::sanguosha::ruleset::Sanguosha;
use crate::sanguosha::wire::Move;

pub fn reason(known: &Known<Sanguosha>, played: &Move, best: &Move) -> Option<Reason> {
    let case = Case { mind: Mind::new(&known.state().0, handbook(), known.seat()), played, best };
    case.own_chain()
        .or_else(|| case.harmed_own_side())
        .or_else(|| case.helped_an_enemy())
        .or_else(|| case.duel_without_a_slash())
        .or_else(|| case.missed_win(known))
        .or_else(|| case.gambit())
        .or_else(|| case.by_question())
}
