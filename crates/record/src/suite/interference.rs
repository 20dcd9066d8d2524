//! Non-interference: what a viewer may not know must make no difference to anything they get.

use serde::Serialize;
use serde_json::json;

use super::{Bench, Testable};
use fupan_engine::{Chance, Offer, Seat, Viewer};

/// Plays random games. Before each move it scrambles what one viewer may not know, and requires
/// the same view, prompt and refusals. If the move is then legal in both and the viewer is told
/// the same of it, they must go on looking the same: who is asked next is public too.
///
/// `view` is the ruleset's own, unless a test plants a leak in it.
pub fn find_leak<R: Testable>(view: impl Fn(&R, Viewer, bool) -> R::View) -> Option<String> {
    let mut draw = Chance::numbered(3).draw("scrambles");
    for ((seats, options), case) in R::cases().into_iter().zip(0..) {
        for number in 0..R::GAMES {
            let mut real = Bench::<R>::new(seats, options.clone(), case * 1000 + number);
            let mut probe = None;
            while let Some(mover) = real.state.awaited().first() {
                let viewer = match draw.below(seats + 2) {
                    0 => Viewer::Public,
                    1 => Viewer::Seat(mover),
                    seat => Viewer::Seat(Seat(seat as u8 - 2)),
                };
                let state = real.state.scrambled(viewer, &mut draw);
                state.audit().expect("a scrambled state is a possible one");
                let mut twin = Bench { state, chance: real.chance.clone(), facts: Vec::new() };
                let offers = real.offers(mover);
                let chosen = offers[draw.below(offers.len())].random(&mut draw);
                // An earlier move, which is likely to be illegal by now.
                let probe = probe.replace(chosen.clone()).unwrap_or(chosen.clone());
                let differ = |real: &Bench<R>, twin: &Bench<R>| {
                    let [real, twin] = [real, twin]
                        .map(|it| seen(it, viewer, &view(&it.state, viewer, false), &probe));
                    (real != twin).then(|| format!("{viewer:?} can tell\n{real}\nfrom\n{twin}"))
                };
                if let Some(leak) = differ(&real, &twin) {
                    return Some(leak);
                }
                real.apply(mover, chosen.clone());
                if let Ok(same) = Offer::check(&twin.offers(mover), chosen) {
                    twin.apply(mover, same);
                    let told_alike = real.happenings(viewer) == twin.happenings(viewer);
                    if told_alike
                        && real.state.outcome() == twin.state.outcome()
                        && let Some(leak) = differ(&real, &twin)
                    {
                        return Some(format!(
                            "after the same happenings, {:?}, {leak}",
                            real.happenings(viewer)
                        ));
                    }
                }
            }
        }
    }
    None
}

/// All that a viewer can learn by asking.
fn seen<R: Testable>(
    game: &Bench<R>,
    viewer: Viewer,
    view: &impl Serialize,
    probe: &R::Move,
) -> String {
    let state = &game.state;
    let prompt = viewer.seat().filter(|&seat| state.awaited().contains(seat)).map(|seat| {
        let offers = game.offers(seat);
        let (default, verdict) = (
            state.default_move(&offers, &mut Chance::numbered(0).draw("default")),
            Offer::check(&offers, probe.clone()),
        );
        (json!(state.question(seat)), default, verdict, offers)
    });
    let view = serde_json::to_string(view).unwrap();
    format!("{view} {:?} {} {:?} {prompt:?}", state.awaited(), state.round(), state.in_play())
}
