//! The chances at a glance, from one network for a duel and another for a solo game.

use fupan_engine::{Chances, Choice, Seat, Seats};
use serde_json::{Value, json};

use super::animal::{ARMY_SIZE, Animal, Animals, COPIES, FightResult};
use super::army::{Army, Piece, Place};
use super::beliefs::{KINDS, RESERVES};
use super::{COMPUTER, HiddenJungle, enemy_of};
use crate::learning::training::{Course, Syllabus};
use crate::learning::{Inputs, Model, Sides};

/// From one possible animal to all seven, how well the enemy knows a piece, in five steps.
const DOUBT: [usize; KINDS] = [0, 1, 2, 2, 3, 3, 4];
const DOUBTS: usize = 5;

static DUEL: Model<HiddenJungle> = Model::new(
    "hidden-jungle-duel",
    3,
    duel,
    include_bytes!("../../weights/hidden-jungle-duel.bin"),
);
static SOLO: Model<HiddenJungle> = Model::new(
    "hidden-jungle-solo",
    4,
    solo,
    include_bytes!("../../weights/hidden-jungle-solo.bin"),
);

pub fn chances(game: &HiddenJungle) -> Chances {
    if game.actions_left.is_some() { SOLO.estimate(game) } else { DUEL.estimate(game) }
}

pub fn courses() -> [Course; 2] {
    let duels = variants().map(|options| (2, options)).collect();
    let solos = solo_tables();
    [
        Course::new(
            &DUEL,
            2_000_000,
            Syllabus { tables: duels, careless_moves: 20, with_beginners: 40 },
        ),
        Course::new(
            &SOLO,
            3_000_000,
            Syllabus { tables: solos, careless_moves: 10, with_beginners: 0 },
        ),
    ]
}

/// Mostly the usual game.
fn variants() -> impl Iterator<Item = Value> {
    let unusual = [
        json!({"scouting": false}),
        json!({"mouse_beats_elephant": false}),
        json!({"size": 5}),
        json!({"size": 8}),
    ];
    std::iter::repeat_n(json!({}), 12).chain(unusual)
}

fn solo_tables() -> Vec<(usize, Value)> {
    let limits = [14, 15, 20, 30].map(|actions| json!({"actions": actions}));
    variants().chain(limits).map(|options| (1, options)).collect()
}

fn duel(game: &HiddenJungle, inputs: &mut Inputs) -> Sides {
    describe_options(game, inputs);
    inputs.flag(!game.deploying.is_empty());
    // Whoever has not kept their reserves in hand is likely to go on playing like a beginner.
    let is_rash = |side: Seat| {
        let mut pieces = game.armies[side.index()].pieces.iter();
        usize::from(pieces.any(|piece| piece.deployed && RESERVES.contains(piece.animal)))
    };
    inputs.category(2 * is_rash(game.turn) + is_rash(enemy_of(game.turn)), 4);
    describe_armies(game, inputs);
    [Seats::of(game.turn), Seats::EMPTY, Seats::of(enemy_of(game.turn))]
}

fn solo(game: &HiddenJungle, inputs: &mut Inputs) -> Sides {
    let enemy = &game.armies[COMPUTER.index()];
    let spare = game.actions_left.unwrap_or(0) as usize + 1;
    describe_options(game, inputs);
    inputs.category(spare.saturating_sub(enemy.survivors()), 12);
    describe_armies(game, inputs);
    inputs.section(3);
    inputs.counts(in_play(enemy).map(|piece| piece.seems.bits() as usize), 1 << KINDS);
    [Seats::of(Seat(0)), Seats::EMPTY, Seats::of(COMPUTER)]
}

fn describe_options(game: &HiddenJungle, inputs: &mut Inputs) {
    inputs.section(0);
    inputs.flag(!game.scouting);
    inputs.flag(!game.mouse_beats_elephant);
    inputs.amount((f32::from(game.size) - 6.0) / 2.0);
}

fn in_play(army: &Army) -> impl Iterator<Item = &Piece> {
    army.pieces.iter().filter(|piece| piece.place.is_in_play())
}

/// The side to move comes first.
fn describe_armies(game: &HiddenJungle, inputs: &mut Inputs) {
    let prey = Animal::ALL.map(|animal| {
        let beats =
            |&it: &Animal| animal.against(it, game.mouse_beats_elephant) == FightResult::Win;
        Animal::ALL.into_iter().filter(beats).collect::<Animals>()
    });
    let kind = |piece: &Piece| usize::from(piece.animal.code());
    for (nth, side) in [game.turn, enemy_of(game.turn)].into_iter().enumerate() {
        let army = &game.armies[side.index()];
        let hunters: Animals =
            in_play(&game.armies[enemy_of(side).index()]).map(|it| it.animal).collect();
        let on_the_board = || in_play(army).filter(|piece| piece.place != Place::Hand);
        let is_sure_prey = |piece: &&Piece| {
            hunters.iter().any(|it| (piece.seems - prey[usize::from(it.code())]).is_empty())
        };
        let mut copies = [0; KINDS];
        in_play(army).for_each(|piece| copies[kind(piece)] += 1);

        inputs.section(1 + nth);
        inputs.category(army.survivors(), ARMY_SIZE + 1);
        inputs.category(on_the_board().count(), ARMY_SIZE + 1);
        copies.into_iter().for_each(|count| inputs.category(count, COPIES + 1));
        let with_doubt = |piece: &Piece| kind(piece) * DOUBTS + DOUBT[piece.seems.len() - 1];
        inputs.counts(on_the_board().map(with_doubt), KINDS * DOUBTS);
        inputs.counts(on_the_board().filter(is_sure_prey).map(kind), KINDS);
        inputs.flag(game.owing_a_fight.contains(side));
    }
}
