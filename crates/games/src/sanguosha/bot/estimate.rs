//! The chances at a glance, from one network for two seats and another for more. Games with
//! packs or teams have their own.

use fupan_engine::{Chances, Choice, Seat, Seats};
use serde_json::json;

use super::extended_estimate;
use crate::learning::training::{Course, Syllabus};
use crate::learning::{Inputs, Model, Sides};
use crate::sanguosha::campaign::{self, Rung};
use crate::sanguosha::machine::Game;
use crate::sanguosha::mind::PLAIN_ACT;
use crate::sanguosha::ruleset::Sanguosha;
use crate::sanguosha::terms::{Cards, General, Kind, Phase, Role};

/// The networks for games with no pack know only these many kinds of card, and generals.
const STANDARD_KINDS: usize = Kind::FireSlash as usize;
const STANDARD_GENERALS: usize = General::XiahouYuan as usize;

static DUEL: Model<Sanguosha> =
    Model::new("sanguosha-duel", 3, duel, include_bytes!("../../../weights/sanguosha-duel.bin"));
static TABLE: Model<Sanguosha> =
    Model::new("sanguosha-table", 5, table, include_bytes!("../../../weights/sanguosha-table.bin"));

pub fn chances(game: &Sanguosha) -> Chances {
    if game.0.is_extended {
        return extended_estimate::chances(game);
    }
    if game.0.players.len() == 2 { DUEL.estimate(game) } else { TABLE.estimate(game) }
}

pub fn courses() -> [Course; 4] {
    let campaign = (1..=campaign::LAST_STANDARD).filter_map(Rung::new).map(|rung| rung.options());
    let plain =
        [json!({"mode": "simple"}), json!({"mode": "identity"})].into_iter().cycle().take(16);
    let duels = campaign.chain(plain).map(|options| (2, options)).collect();
    let tables = [3, 4, 5, 5, 5, 6, 7, 8, 9, 10].map(|seats| (seats, json!({}))).into();
    let [sides, roles] = extended_estimate::courses();
    [
        Course::new(
            &DUEL,
            2_000_000,
            Syllabus { tables: duels, careless_moves: 50, with_beginners: 0 },
        ),
        Course::new(&TABLE, 400_000, Syllabus { tables, careless_moves: 200, with_beginners: 0 }),
        sides,
        roles,
    ]
}

fn duel(Sanguosha(game): &Sanguosha, inputs: &mut Inputs) -> Sides {
    let seats = [game.turn.seat, game.turn.seat.next(2)];
    describe_turn(game, inputs);
    for (nth, seat) in seats.into_iter().enumerate() {
        inputs.section(1 + nth);
        describe_player(game, seat, game.others(seat), inputs);
    }
    [Seats::of(seats[0]), Seats::EMPTY, Seats::of(seats[1])]
}

/// The living players of each role are added up in a section.
fn table(Sanguosha(game): &Sanguosha, inputs: &mut Inputs) -> Sides {
    let by_role @ [lord, loyalists, rebels, renegades] =
        [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade].map(|role| game.with_role(role));
    describe_turn(game, inputs);
    by_role.iter().for_each(|&seats| inputs.category((seats & game.living).len(), 5));
    for (waits, seat) in game.in_action_order(game.living).enumerate() {
        let role = game.player(seat).role.unwrap_or(Role::Rebel);
        let quarry = if role == Role::Rebel { lord } else { rebels };
        inputs.section(1 + role as usize);
        describe_player(game, seat, quarry, inputs);
        inputs.category(waits, 5);
        // How plainly they have shown which side they are on.
        let leaning = f32::from(game.leanings.0[seat.index()]) / f32::from(PLAIN_ACT);
        inputs.amount(leaning.clamp(0.0, 1.5));
        inputs.amount(leaning.clamp(-1.5, 0.0));
    }
    [lord | loyalists, rebels, renegades & game.living]
}

fn describe_turn(game: &Game, inputs: &mut Inputs) {
    inputs.section(0);
    inputs.category(game.turn.phase as usize, Phase::ALL.len());
    inputs.category(game.deck.len() / 12, 10);
}

fn describe_player(game: &Game, seat: Seat, quarry: Seats, inputs: &mut Inputs) {
    let player = game.player(seat);
    let kinds = |cards: Cards| cards.iter().map(|card| card.kind() as usize);
    let hp = player.hp.max(0) as usize;
    inputs.category(hp, 7);
    inputs.amount(hp.saturating_sub(6) as f32 / 4.0);
    inputs.category((player.max_hp - player.hp).max(0) as usize, 3);
    inputs.category(player.hand.len(), 9);
    inputs.counts(kinds(player.hand), STANDARD_KINDS);
    for kind in [Kind::Slash, Kind::Dodge] {
        inputs.category((player.hand & kind.cards()).len(), 4);
    }
    inputs.counts(kinds(player.equipment), STANDARD_KINDS);
    inputs.flag(player.awaits(Kind::Indulgence));
    inputs.flag(player.awaits(Kind::Lightning));
    inputs.counts(player.general.map(|general| general.code().into()), STANDARD_GENERALS);
    inputs.flag((game.slash_targets(seat, Cards::EMPTY) & quarry).is_empty());
}
