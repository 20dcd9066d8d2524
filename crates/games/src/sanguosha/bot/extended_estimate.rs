//! The chances at a glance in a game with packs or teams: from one network for two sides, and
//! another for secret roles.

use fupan_engine::{Chances, Choice, Seat, Seats};
use serde_json::json;

use super::worth;
use crate::learning::training::{Course, Syllabus};
use crate::learning::{Inputs, Model, Sides};
use crate::sanguosha::machine::Game;
use crate::sanguosha::mind::PLAIN_ACT;
use crate::sanguosha::packs::handbook;
use crate::sanguosha::ruleset::Sanguosha;
use crate::sanguosha::terms::{Cards, Kind, Mode, Pack, Phase, Role, Skill};

/// One for the table, and two for each of four groups of players.
const SECTIONS: usize = 9;
/// About what a general is worth.
const A_GENERAL: f32 = 5.0;

static SIDES: Model<Sanguosha> = Model::new(
    "sanguosha-sides",
    SECTIONS,
    sides,
    include_bytes!("../../../weights/sanguosha-sides.bin"),
);
static ROLES: Model<Sanguosha> = Model::new(
    "sanguosha-roles",
    SECTIONS,
    roles,
    include_bytes!("../../../weights/sanguosha-roles.bin"),
);

pub fn chances(game: &Sanguosha) -> Chances {
    let has_secret_roles = game.0.mode == Mode::Identity && game.0.players.len() > 2;
    if has_secret_roles { ROLES.estimate(game) } else { SIDES.estimate(game) }
}

pub fn courses() -> [Course; 2] {
    let teams = [(2, "1v1"), (4, "2v2"), (2, "1v1"), (4, "2v2"), (6, "3v3")];
    let others = [
        (2, json!({"mode": "identity", "packs": Pack::ALL})),
        (2, json!({"mode": "identity", "packs": Pack::ALL})),
        (2, json!({"mode": "simple", "packs": [Pack::Maneuvering]})),
    ];
    let two_sides =
        teams.map(|(seats, mode)| (seats, json!({"mode": mode}))).into_iter().chain(others);
    let tables = [3, 4, 5, 5, 5, 5, 6, 7, 8, 10].map(|seats| (seats, json!({"packs": Pack::ALL})));
    [
        Course::new(
            &SIDES,
            180_000,
            Syllabus { tables: two_sides.collect(), careless_moves: 80, with_beginners: 0 },
        ),
        Course::new(
            &ROLES,
            60_000,
            Syllabus { tables: tables.into(), careless_moves: 200, with_beginners: 0 },
        ),
    ]
}

/// Each side has two groups: its Leader or last player, and the others.
fn sides(Sanguosha(game): &Sanguosha, inputs: &mut Inputs) -> Sides {
    let own = game.mode.team_of(game.turn.seat);
    let teams = [own, game.seats() - own];
    describe_table(game, inputs);
    inputs.amount(lead(game, game.turn.seat));
    for team in teams {
        inputs.category((team & game.living).len(), 4);
        describe_reserve(game, team, inputs);
    }
    for (waits, seat) in game.in_action_order(game.living).enumerate() {
        let side = usize::from(!own.contains(seat));
        let is_the_head =
            game.mode.leaders().contains(seat) || (teams[side] & game.living).len() == 1;
        describe_player(game, seat, teams[1 - side], 2 * side + usize::from(!is_the_head), inputs);
        inputs.category(waits, 4);
        inputs.flag(game.acted.contains(seat));
    }
    [teams[0], teams[1], Seats::EMPTY]
}

/// The living players of each role are a group.
fn roles(Sanguosha(game): &Sanguosha, inputs: &mut Inputs) -> Sides {
    let by_role @ [lord, loyalists, rebels, renegades] =
        [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade].map(|role| game.with_role(role));
    describe_table(game, inputs);
    inputs.amount(lord.first().map_or(0.0, |lord| lead(game, lord)));
    by_role.iter().for_each(|&seats| inputs.category((seats & game.living).len(), 5));
    for (waits, seat) in game.in_action_order(game.living).enumerate() {
        let role = game.player(seat).role.unwrap_or(Role::Rebel);
        let quarry = if role == Role::Rebel { lord } else { rebels };
        describe_player(game, seat, quarry, role as usize, inputs);
        inputs.category(waits, 5);
        // How plainly they have shown which side they are on.
        let leaning = f32::from(game.leanings.0[seat.index()]) / f32::from(PLAIN_ACT);
        inputs.amount(leaning.clamp(0.0, 1.5));
        inputs.amount(leaning.clamp(-1.5, 0.0));
    }
    [lord | loyalists, rebels, renegades & game.living]
}

/// Given the count, a network needs far fewer games than to find it for itself.
fn lead(game: &Game, seat: Seat) -> f32 {
    (worth::lead(game, seat) as f32 / 10.0).clamp(-4.0, 4.0)
}

fn describe_table(game: &Game, inputs: &mut Inputs) {
    inputs.section(0);
    inputs.category(game.mode as usize, 5);
    inputs.category(game.turn.phase as usize, Phase::ALL.len());
    inputs.flag(game.turn.is_extra);
}

/// How many generals a side has yet to bring in, and how good its best are.
fn describe_reserve(game: &Game, team: Seats, inputs: &mut Inputs) {
    let seat = team.first().unwrap_or(game.turn.seat);
    let to_come = worth::generals_to_come(game, seat);
    let edge = |general| handbook().worth_of_general(game, general, None) - A_GENERAL;
    let mut edges: Vec<_> = game.player(seat).reserve.iter().map(edge).collect();
    edges.sort_by(|one, other| other.total_cmp(one));
    inputs.category(to_come, 4);
    inputs.amount(edges.iter().take(to_come).sum());
}

/// Adds the player to the two sections of a group. The caller may go on in the second.
fn describe_player(game: &Game, seat: Seat, quarry: Seats, group: usize, inputs: &mut Inputs) {
    let player = game.player(seat);
    let kinds = |cards: Cards| cards.iter().map(|card| card.kind() as usize);
    let hp = player.hp.max(0) as usize;
    inputs.section(1 + 2 * group);
    inputs.category(hp, 7);
    inputs.amount(hp.saturating_sub(6) as f32 / 4.0);
    inputs.category(player.lost_hp(), 3);
    inputs.category(player.hand.len(), 9);
    inputs.counts(kinds(player.hand), Kind::ALL.len());
    for kind in [Kind::Slash, Kind::Dodge] {
        inputs.category((player.hand & kind.family_cards()).len(), 4);
    }
    inputs.counts(kinds(player.equipment), Kind::ALL.len());
    for kind in [Kind::Indulgence, Kind::Lightning, Kind::SupplyShortage] {
        inputs.flag(player.awaits(kind));
    }
    inputs.flag((game.slash_targets(seat, Cards::EMPTY) & quarry).is_empty());

    inputs.section(2 + 2 * group);
    let skills = player.skills.iter().filter(|&&skill| !player.spent.contains(skill));
    inputs.counts(skills.map(|skill| skill.code().into()), Skill::ALL.len());
    inputs.flag(player.chained);
    inputs.flag(player.face_down);
    inputs.flag(game.extra_turn_owed == Some(seat));
    inputs.amount(player.forms.held.len() as f32 / 4.0);
    let pile = game.pile_of(seat).map(|pile| 6 * pile as usize + player.pile.len().min(5));
    inputs.counts(pile, 12);
}
