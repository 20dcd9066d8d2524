//! Who knows what. All masking is here.

use fupan_engine::{Rules, Viewer};

use super::army::Place;
use super::wire::{BoardPiece, Happening, Identity, Side, View};
use super::{HiddenJungle, SIDES, enemy_of};

pub fn view(game: &HiddenJungle, viewer: Viewer, unveiled: bool) -> View {
    let mut board = Vec::new();
    let sides = SIDES.map(|side| {
        let army = &game.armies[side.index()];
        let face_up = unveiled || viewer.sees(side);
        let studied = game.in_play().contains(enemy_of(side)) && viewer.sees(enemy_of(side));
        let deduced = studied.then(|| army.deduced());
        let identity = |index: usize| Identity {
            animal: face_up.then_some(army.pieces[index].animal),
            could_be: deduced.map(|deduced| deduced[index].to_vec()),
        };
        if face_up || game.deploying.is_empty() {
            board.extend(army.pieces.iter().enumerate().filter_map(|(index, piece)| {
                match piece.place {
                    Place::Board(cell) => {
                        Some(BoardPiece { cell, side, identity: identity(index) })
                    }
                    _ => None,
                }
            }));
        }
        Side {
            on_board: army.cells().len(),
            in_hand: army.hand().count(),
            hand: face_up.then(|| army.hand().collect()),
            fallen: (0..).map_while(|nth| army.find(Place::Fallen(nth))).map(identity).collect(),
        }
    });
    // An army is kept in order of rank, which the order of the list must not show.
    board.sort_by_key(|piece| piece.cell);
    View { size: game.size, board, sides: sides.into(), actions_left: game.actions_left }
}

pub fn tell(fact: &Happening, viewer: Viewer) -> Happening {
    let mut told = fact.clone();
    match &mut told {
        Happening::Deployed { seat, pieces } => conceal(pieces, viewer.sees(*seat)),
        Happening::LinedUp { side, pieces } => {
            pieces.iter_mut().for_each(|piece| conceal(&mut piece.animal, viewer.sees(*side)));
        }
        Happening::Summoned { seat, animal, to: _ }
        | Happening::Moved { seat, animal, from: _, to: _ } => {
            conceal(animal, viewer.sees(*seat));
        }
        Happening::Scouted { seat, cell: _, sightings } => conceal(sightings, viewer.sees(*seat)),
        Happening::Fought { seat: _, cell: _, result: _ } => {}
    }
    told
}

fn conceal<T>(secret: &mut Option<T>, entitled: bool) {
    if !entitled {
        *secret = None;
    }
}
