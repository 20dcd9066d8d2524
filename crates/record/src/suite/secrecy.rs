//! Twin games: what a viewer may not know must make no difference to anything that they get.

use std::collections::BTreeMap;

use fupan_engine::{Chance, Draw, Offer, Seat, Seats, Strategy, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Suite, TestGame};

/// Luck can be told apart by chance, so a leak must show this often, and never fail to.
const TIMES_TO_BE_SURE: u32 = 8;

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    pub fn secrets_do_not_interfere(&self) {
        if let Some(leak) = self.find_leak(R::view) {
            panic!("{leak}");
        }
    }

    /// Plays random games. Before each move it redeals what one viewer may not know, and requires
    /// the same view, prompt and refusals. If the move is then legal in both and the viewer is told
    /// the same of it, they must go on looking the same: who is asked next is public too.
    ///
    /// `view` is the ruleset's own, unless a test plants a leak in it.
    pub fn find_leak(&self, view: impl Fn(&R, Viewer, bool) -> R::View) -> Option<String> {
        let mut draw = Chance::numbered(3).draw("redeals");
        let mut views_hide_something = false;
        let mut redeal_changes_something = false;
        for mut real in self.test_games(self.games) {
            let mut previous_move = None;
            while let Some(mover) = real.state.awaited().first() {
                let viewer = match draw.below(real.seats + 2) {
                    0 => Viewer::Public,
                    1 => Viewer::Seat(mover),
                    seat => Viewer::Seat(Seat(seat as u8 - 2)),
                };
                let mut twin = real.with_state(real.state.redeal(viewer, &mut draw));
                twin.state.audit().expect("a redealt position is a possible one");
                if !redeal_changes_something {
                    views_hide_something |= real.view(Viewer::Public) != real.view(Viewer::All);
                    redeal_changes_something = whole(&twin.state) != whole(&real.state);
                }

                let chosen = random_move(&real, mover, &mut draw);
                // An earlier move, which is likely to be illegal by now.
                let probe = previous_move.replace(chosen.clone()).unwrap_or(chosen.clone());
                let difference = |real: &TestGame<R>, twin: &TestGame<R>| {
                    let [real, twin] = [real, twin]
                        .map(|it| seen(it, viewer, &view(&it.state, viewer, false), &probe));
                    (real != twin).then(|| format!("{viewer:?} can tell\n{real}\nfrom\n{twin}"))
                };
                if let Some(leak) = difference(&real, &twin) {
                    return Some(leak);
                }

                real.apply(mover, chosen.clone());
                let Ok(same) = Offer::check(&twin.offers(mover), chosen) else { continue };
                twin.apply(mover, same);
                let told = real.happenings(viewer);
                if told == twin.happenings(viewer)
                    && real.state.outcome() == twin.state.outcome()
                    && let Some(leak) = difference(&real, &twin)
                {
                    return Some(format!("after the same happenings, {told:?}, {leak}"));
                }
            }
        }
        (views_hide_something && !redeal_changes_something).then(|| {
            "`view` hides something from the public that `redeal` leaves, so bots can see it".into()
        })
    }

    pub fn one_view_serves_everybody(&self) {
        if !R::HAS_ONE_VIEW {
            return;
        }
        let mut draw = Chance::numbered(11).draw("moves");
        for mut game in self.test_games(self.games) {
            assert_one_view(&game);
            while let Some(seat) = game.state.awaited().first() {
                game.apply(seat, random_move(&game, seat, &mut draw));
                assert_one_view(&game);
            }
        }
    }

    /// Opens each game, and makes each move, twice, with different luck. Where the two results
    /// differ only in their secrets, the public must be told the same of both, and so must a seat.
    pub fn secret_luck_is_not_told(&self) {
        let mut draw = Chance::numbered(7).draw("moves");
        let mut comparisons = Comparisons::default();
        for (case, number) in self.numbered(self.games.max(TIMES_TO_BE_SURE.into())) {
            let mut real = TestGame::<R>::new(case.seats, case.options.clone(), number);
            let other = TestGame::new(case.seats, case.options.clone(), !number);
            comparisons.add(Viewer::Public, &real, &other);
            for seat in Seats::first_n(case.seats) {
                comparisons.add(Viewer::Seat(seat), &real, &other);
            }
            while let Some(seat) = real.state.awaited().first() {
                let chosen = random_move(&real, seat, &mut draw);
                let mut other = real.with_state(real.state.clone());
                other.chance = Chance::numbered(!number);
                let draws_before = real.chance.draws();
                real.apply(seat, chosen.clone());
                if real.chance.draws() > draws_before {
                    other.apply(seat, chosen);
                    comparisons.add(Viewer::Public, &real, &other);
                    comparisons.add(Viewer::Seat(seat), &real, &other);
                }
            }
        }
        for ((whom, _), comparison) in comparisons.0 {
            assert!(
                comparison.told_alike > 0 || comparison.told_apart < TIMES_TO_BE_SURE,
                "`tell` gives {whom} luck that `redeal` treats as a secret: {}",
                comparison.example
            );
        }
    }
}

/// By who was told, and the types of the happenings.
#[derive(Default)]
struct Comparisons(BTreeMap<(&'static str, Vec<String>), Comparison>);

#[derive(Default)]
struct Comparison {
    told_alike: u32,
    told_apart: u32,
    example: String,
}

impl Comparisons {
    fn add<R: Strategy>(&mut self, viewer: Viewer, one: &TestGame<R>, other: &TestGame<R>) {
        let as_known = |game: &TestGame<R>| {
            whole(&game.state.redeal(viewer, &mut Chance::numbered(0).draw("redeal")))
        };
        if whole(&one.state) == whole(&other.state) || as_known(one) != as_known(other) {
            return;
        }
        let told = one.happenings(viewer);
        let told_other = other.happenings(viewer);
        let types = told.iter().map(|happening| happening["type"].to_string()).collect();
        let whom = if viewer == Viewer::Public { "the public" } else { "a seat" };
        let comparison = self.0.entry((whom, types)).or_default();
        if told == told_other {
            comparison.told_alike += 1;
        } else {
            comparison.told_apart += 1;
            comparison.example = format!("{} differs from {}", json!(told), json!(told_other));
        }
    }
}

fn assert_one_view<R: Strategy>(game: &TestGame<R>) {
    let seats = Seats::first_n(game.seats).iter().map(Viewer::Seat);
    for viewer in seats.chain([Viewer::All]) {
        for unveiled in [false, true] {
            let view = |viewer| fupan_engine::json(&game.state.view(viewer, unveiled));
            let (own, public) = (view(viewer), view(Viewer::Public));
            assert!(
                own.get() == public.get(),
                "`HAS_ONE_VIEW` is set, but {viewer:?} sees {own}, not {public}"
            );
        }
    }
}

fn random_move<R: Strategy>(game: &TestGame<R>, seat: Seat, draw: &mut Draw) -> R::Move {
    let offers = game.offers(seat);
    offers[draw.below(offers.len())].random(draw)
}

/// As much of a position as can be read from outside, secrets included.
pub(super) fn whole<R: Strategy>(state: &R) -> (Value, Vec<u8>) {
    let mut fingerprint = Vec::new();
    state.fingerprint(&mut fingerprint);
    (json!(state.view(Viewer::All, false)), fingerprint)
}

/// All that a viewer can learn by asking.
fn seen<R: Strategy>(
    game: &TestGame<R>,
    viewer: Viewer,
    view: &impl Serialize,
    probe: &R::Move,
) -> String {
    let state = &game.state;
    let prompt = viewer.seat().filter(|&seat| state.awaited().contains(seat)).map(|seat| {
        let offers = game.offers(seat);
        let default = state.default_move(&offers, &mut Chance::numbered(0).draw("default"));
        let verdict = Offer::check(&offers, probe.clone());
        (json!(state.question(seat)), default, verdict, offers)
    });
    let view = serde_json::to_string(view).unwrap();
    format!("{view} {:?} {} {:?} {prompt:?}", state.awaited(), state.round(), state.in_play())
}
