//! What is secret. The tests hold the views and the bots to this, so it shares no code with them.

use fupan_engine::{Draw, Viewer};

use super::animal::{ANY_ANIMAL, ARMY_SIZE, Animals};
use super::army::Place;
use super::{HiddenJungle, SIDES, enemy_of};

/// A position that `viewer` should be unable to tell from `game`.
pub fn redeal(game: &HiddenJungle, viewer: Viewer, draw: &mut Draw) -> HiddenJungle {
    let mut twin = game.clone();
    for side in SIDES {
        let [own, enemy] =
            twin.armies.get_disjoint_mut([side.index(), enemy_of(side).index()]).unwrap();
        let (pieces, studied) = (&mut own.pieces, viewer.sees(enemy_of(side)));
        if !studied {
            // What somebody else has learned is theirs.
            let guess = |draw: &mut Draw| Animals::from_bits(draw.below(128) as u128);
            let hidden_hand = !viewer.sees(side);
            for piece in pieces.iter_mut().filter(|piece| hidden_hand || piece.place != Place::Hand)
            {
                piece.seems =
                    if hidden_hand { ANY_ANIMAL } else { guess(draw) | Animals::of(piece.animal) };
            }
        }
        for _ in (0..40).filter(|_| !viewer.sees(side)) {
            let (one, other) = (draw.below(ARMY_SIZE), draw.below(ARMY_SIZE));
            let (animal, other_animal) = (pieces[one].animal, pieces[other].animal);
            if pieces[one].seems.contains(other_animal) && pieces[other].seems.contains(animal) {
                (pieces[one].animal, pieces[other].animal) = (other_animal, animal);
                pieces.swap(one, other);
                for piece in enemy
                    .pieces
                    .iter_mut()
                    .filter(|it| it.studied_by >> one & 1 != it.studied_by >> other & 1)
                {
                    piece.studied_by ^= 1 << one | 1 << other;
                }
            }
        }
        if game.deploying.len() == 1 && !game.deploying.contains(side) && !viewer.sees(side) {
            let mut cells = game.half(side).to_vec();
            draw.shuffle(&mut cells);
            for (piece, cell) in
                pieces.iter_mut().filter(|piece| piece.place != Place::Hand).zip(cells)
            {
                piece.place = Place::Board(cell);
            }
        }
    }
    twin
}
