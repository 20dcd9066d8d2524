//! Options and arranged positions. Whatever is accepted must be a game that people and bots can play.

use fupan_engine::{Chance, Chances, DynRules, Level};
use fupan_record::sample::RandomGame;
use fupan_record::{Action, Labels, Timestamp};

use super::scene::{Scene, assert_draws};

const LOGGED_MOVES: usize = 6;
const FURTHER_MOVES: u32 = 80;

/// Whether the options were accepted.
pub fn setup(input: &[u8]) -> bool {
    let Some((scene, ruleset)) = Scene::read(input) else { return false };
    let Scene { options, seats, luck, work, .. } = scene;
    assert_eq!(ruleset.resolve(&options, seats).as_ref(), Ok(&options));

    let mut random = RandomGame::new(ruleset, &options, seats, luck).unwrap();
    let (opening, mut luck) = (random.fold.clone(), Chance::numbered(luck));
    let game = opening.game().expect("every seat is taken");
    game.audit().unwrap();
    assert_draws(&opening, &Labels { names: vec![None; seats], reasons: Vec::new() });
    assert_bots_cope(game, work.into(), &mut luck);
    for seat in game.in_play().filter(|_| !opening.is_over()) {
        let resigned = opening.with(Timestamp(0), &Action::plain_resignation(seat)).unwrap();
        resigned.game().unwrap().audit().unwrap();
        assert_eq!(resigned.is_over(), resigned.awaited().is_empty());
    }

    for _ in 0..LOGGED_MOVES {
        random.play_one().unwrap();
    }
    let (mut game, mut tally) = (random.fold.game().unwrap().duplicate(), ruleset.blank_tally());
    game.play_out(FURTHER_MOVES, &mut luck.draw("choices"), &mut luck, Some(&mut tally)).unwrap();
    assert_bots_cope(&*game, work.into(), &mut luck);
    true
}

fn assert_bots_cope(game: &dyn DynRules, work: u64, luck: &mut Chance) {
    let Some(seat) = game.awaited().first() else { return };
    let knowledge = game.knowledge(seat);
    let [played, ..] = [Level::Random, Level::Easy, Level::Normal]
        .map(|level| game.check(seat, &knowledge.choose(level, luck)).expect("a bot's move"));
    if work > 0 && !knowledge.is_forced() {
        // This deals whole positions from what the seat knows. Analysis skips a forced move too.
        let appraisal = knowledge.judge(&played, work, luck).appraisal;
        game.check(seat, &appraisal.best).expect("the best move");
        for Chances(all) in [appraisal.after_best, appraisal.after_played, game.chances(work, luck)]
        {
            assert!(all.iter().all(|chance| (-1e-4..1.0 + 1e-4).contains(chance)), "{all:?}");
        }
    }
}
