//! The tests that every registered ruleset inherits. All are seeded.

mod bots;
mod interference;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::bots::{
    PlainMoves, bots_play_legally_and_cannot_peek,
    planted_blunders_are_flagged_and_right_moves_are_not,
};
pub use self::interference::find_leak;
use crate::sample::RandomGame;
use crate::{
    Action, Ending, Fold, Header, Labels, Replay, Seed, SigningKey, Timestamp, Verifier, drawing,
    transcript,
};
use fupan_engine::{
    Chance, Draw, Language, MoveContext, Offer, Registered, Rules, Ruleset, Rulesets, Seat, Seats,
    Strategy, Viewer, Words,
};

/// What a ruleset tells the suite about itself.
pub trait Testable: Strategy {
    /// Games played for each case.
    const GAMES: u64 = 12;

    /// Numbers of seats, each with options, that between them reach every rule.
    fn cases() -> Vec<(usize, Value)>;

    /// A state that `viewer` should be unable to tell from this one: everything that the viewer
    /// may not know is dealt afresh. It must not be built from the view, or it would prove nothing.
    fn scrambled(&self, viewer: Viewer, draw: &mut Draw) -> Self;

    /// For the awaited `seat`, in a two-seat game with no options.
    fn plain_moves(&self, seat: Seat, draw: &mut Draw) -> PlainMoves<Self::Move>;
}

/// A game at the level of the rules alone, for tests of right answers.
pub struct Bench<R: Rules> {
    pub state: R,
    pub chance: Chance,
    /// What the last move brought about.
    pub facts: Vec<R::Fact>,
}

impl<R: Strategy> Bench<R> {
    pub fn new(seats: usize, options: Value, number: u64) -> Self {
        let options = R::resolve(serde_json::from_value(options).unwrap(), seats).unwrap();
        let mut chance = Chance::numbered(number);
        let mut context = MoveContext::new(&mut chance);
        let (state, facts) = (R::start(&options, seats, &mut context), context.facts);
        Self { state, chance, facts }
    }

    /// The words with which these options are refused.
    pub fn refusal(seats: usize, options: Value) -> String {
        Registered::<R>::new().resolve(&options, seats).unwrap_err().0
    }

    pub fn offers(&self, seat: Seat) -> Vec<Offer<R::Move>> {
        let mut offers = Vec::new();
        self.state.offers(seat, &mut offers);
        offers
    }

    pub fn try_play(&mut self, seat: u8, chosen: Value) -> Result<(), String> {
        let seat = Seat(seat);
        if !self.state.awaited().contains(seat) {
            return Err(format!("seat {seat} is not awaited"));
        }
        let chosen = R::Move::deserialize(&chosen).map_err(|error| error.to_string())?;
        self.apply(seat, Offer::check(&self.offers(seat), chosen).map_err(|illegal| illegal.0)?);
        Ok(())
    }

    #[track_caller]
    pub fn play(&mut self, seat: u8, chosen: Value) {
        self.try_play(seat, chosen).unwrap();
    }

    pub fn apply(&mut self, seat: Seat, chosen: R::Move) {
        self.with_context(|state, context| state.apply(seat, chosen, context));
    }

    pub fn with_context(&mut self, act: impl FnOnce(&mut R, &mut MoveContext<R::Fact>)) {
        let mut context = MoveContext::new(&mut self.chance);
        act(&mut self.state, &mut context);
        self.facts = context.facts;
        self.state.audit().unwrap();
    }

    pub fn view(&self, viewer: Viewer) -> Value {
        json!(self.state.view(viewer, false))
    }

    pub fn happenings(&self, viewer: Viewer) -> Vec<Value> {
        self.facts.iter().filter_map(|fact| R::tell(fact, viewer)).map(|it| json!(it)).collect()
    }
}

fn random_games<R: Testable>(games: u64) -> impl Iterator<Item = RandomGame> {
    let ruleset = Rulesets::new().with::<R>().all().next().unwrap();
    R::cases().into_iter().zip(0..).flat_map(move |((seats, options), case)| {
        let options = ruleset.resolve(&options, seats).unwrap();
        (0..games)
            .map(move |game| RandomGame::new(ruleset, &options, seats, case * 1000 + game).unwrap())
    })
}

fn viewers(seats: usize) -> impl Iterator<Item = Viewer> {
    Seats::first_n(seats).iter().map(Viewer::Seat).chain([Viewer::Public, Viewer::All])
}

fn labels(fold: &Fold) -> Labels {
    let names = (0..fold.occupants().len()).map(|seat| Some(format!("Player {seat}")));
    Labels { names: names.collect(), reasons: Vec::new() }
}

/// Each move is audited as it is made, and somebody must be awaited before it.
pub fn random_play_ends_and_refolds_to_the_same_game<R: Testable>() {
    for mut game in random_games::<R>(R::GAMES) {
        let mut moments = vec![game.fold.clone()];
        while game.play_one().unwrap() {
            moments.push(game.fold.clone());
        }
        let fold = game.fold;
        assert_ne!(fold.outcome().unwrap().reason, "move_limit");
        assert!(fold.game().unwrap().awaited().is_empty());

        let labels = labels(&fold);
        let file =
            Replay::new(&fold, &labels).unwrap().signed_by(&SigningKey::new(&[7; 32])).to_file();
        let (report, sound) =
            Verifier::new(fold.ruleset().into()).examine(file.as_bytes()).unwrap();
        let refolded = sound.unwrap_or_else(|| panic!("{report:#?}")).fold;
        for moment in moments.iter().rev().step_by(moments.len().div_ceil(3)) {
            let again = refolded.at(moment.seq());
            for viewer in viewers(labels.names.len()) {
                assert_eq!(json!(again.position(viewer)), json!(moment.position(viewer)));
            }
        }
    }
}

/// Judged by `is_offered`, which reads the prompt's JSON as the API's documentation tells a
/// client to, and shares no code with the checker.
pub fn a_move_is_accepted_exactly_when_it_is_offered<R: Testable>() {
    let (mut draw, mut verdicts) = (Chance::numbered(1).draw("mutations"), [0, 0]);
    for mut game in random_games::<R>(2) {
        let mut earlier_moves = Vec::new();
        while let Some(seat) = game.fold.awaited().first().filter(|_| game.fold.seq() < 150) {
            let fold = game.fold.clone();
            let before = json!(fold.position(Viewer::Seat(seat)));
            let (prompt, offered) =
                (&before["prompt"], fold.game().unwrap().random_move(seat, &mut draw));
            assert!(
                is_offered(prompt, &offered) && is_offered(prompt, &prompt["default"]),
                "{prompt}"
            );
            earlier_moves.push(offered.clone());
            let earlier = earlier_moves[draw.below(earlier_moves.len())].clone();
            for chosen in mutations(&offered, &earlier).into_iter().chain([offered, earlier]) {
                let expected = is_offered(prompt, &chosen);
                let action = Action::Move { seat, prompt: fold.prompt_of(seat).unwrap(), chosen };
                assert_eq!(
                    fold.with(Timestamp(0), &action).is_ok(),
                    expected,
                    "{action:?} against {prompt}"
                );
                verdicts[usize::from(expected)] += 1;
            }
            assert_eq!(json!(fold.position(Viewer::Seat(seat))), before);
            game.play_one().unwrap();
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

fn is_offered(prompt: &Value, chosen: &Value) -> bool {
    prompt["offers"].as_array().unwrap().iter().any(|offer| {
        let mut built = offer["move"].clone();
        let picks_fit = offer["picks"].as_array().unwrap().iter().all(|pick| {
            let (field, from) = (pick["field"].as_str().unwrap(), pick["from"].as_array().unwrap());
            built[field] = chosen[field].clone();
            let Some(bounds) = pick["min"].as_u64().zip(pick["max"].as_u64()) else {
                return from.contains(&chosen[field]);
            };
            chosen[field].as_array().is_some_and(|values| {
                let fresh =
                    |(place, value)| from.contains(value) && !values[..place].contains(value);
                (bounds.0..=bounds.1).contains(&(values.len() as u64))
                    && values.iter().enumerate().all(fresh)
            })
        });
        picks_fit && built == *chosen
    })
}

/// `original` with one thing changed. Some of the results are legal.
fn mutations(original: &Value, donor: &Value) -> Vec<Value> {
    let with = |field: &str, value: Value| {
        let mut mutant = original.clone();
        mutant[field] = value;
        mutant
    };
    let mut mutants = vec![with("extra", json!(1)), json!([original["type"]]), json!(null)];
    for (field, value) in original.as_object().unwrap() {
        let mut without = original.clone();
        without.as_object_mut().unwrap().shift_remove(field);
        mutants.push(without);
        let mut values = vec![
            json!(null),
            json!(-1),
            json!(200),
            json!(3),
            json!("i9"),
            json!([value]),
            donor[field].clone(),
        ];
        if let Some(items @ [first, rest @ ..]) = value.as_array().map(Vec::as_slice) {
            values.extend([
                json!(rest),
                json!([items, &items[..1]].concat()),
                json!([rest, &items[..1]].concat()),
            ]);
            values.extend([json!(vec![first; items.len()]), json!([rest, &[json!(200)]].concat())]);
        }
        mutants.extend(values.into_iter().map(|value| with(field, value)));
    }
    mutants
}

pub fn any_seat_can_resign_at_any_time<R: Testable>() {
    let mut draw = Chance::numbered(2).draw("resignations");
    for mut game in random_games::<R>(R::GAMES * 2) {
        while !game.fold.is_over() {
            let in_play = game.fold.game().unwrap().in_play().to_vec();
            if draw.below(15) == 0 {
                let seat = in_play[draw.below(in_play.len())];
                game.fold = game.fold.with(Timestamp(0), &Action::Resign { seat }).unwrap();
                let rules = game.fold.game().unwrap();
                rules.audit().unwrap();
                assert!(game.fold.is_over() || !rules.in_play().contains(seat));
            } else {
                game.play_one().unwrap();
            }
            assert!((game.fold.awaited() - game.fold.game().unwrap().in_play()).is_empty());
        }
    }
}

pub fn a_takeback_or_a_fork_returns_to_the_position_as_it_was<R: Testable>() {
    let seen = |fold: &Fold| json!([fold.position(Viewer::All).view, fold.awaited()]);
    for (number, mut game) in random_games::<R>(3).enumerate() {
        let mut moments = vec![game.fold.clone()];
        while game.play_one().unwrap() && !game.fold.is_over() {
            moments.push(game.fold.clone());
        }
        let Some(place) = (number * 7).checked_rem(moments.len() - 1) else { continue };
        let (then, next, last) =
            (&moments[place], &moments[place + 1], &moments[moments.len() - 1]);
        let seat = last.game().unwrap().in_play().first().unwrap();
        let undone = last
            .with(Timestamp(0), &Action::Takeback { seat, seq: next.seq(), agree: true })
            .unwrap();
        let fork = |fresh| {
            let header =
                Header { fork: then.fork(then.header().id, fresh), ..then.header().clone() };
            Fold::create(&then.ruleset().into(), header, Seed::new([1; 32])).unwrap()
        };
        // The same move must then meet the same luck, unless the fork has its own.
        let Ok(Action::Move { seat, chosen, .. }) = serde_json::from_str(&next.last_entry().action)
        else {
            unreachable!()
        };
        for again in [undone, fork(false)] {
            assert_eq!(seen(&again), seen(then));
            let repeat = Action::Move {
                seat,
                prompt: again.prompt_of(seat).unwrap(),
                chosen: chosen.clone(),
            };
            assert_eq!(seen(&again.with(Timestamp(0), &repeat).unwrap()), seen(next));
        }
        game.fold = fork(true);
        assert_eq!(seen(&game.fold), seen(then));
        while game.play_one().unwrap() {}
    }
}

pub fn secrets_do_not_interfere<R: Testable>() {
    assert_eq!(find_leak::<R>(R::view), None);
}

pub fn everything_has_words_in_both_languages<R: Testable>() {
    let assert_whole = |text: String| assert!(!text.contains(Words::MISSING), "{text}");
    for (number, mut game) in random_games::<R>(R::GAMES / 2).enumerate() {
        let (labels, language) =
            (labels(&game.fold), [Language::English, Language::Chinese][number % 2]);
        loop {
            let viewer = game.fold.awaited().first().map_or(Viewer::Public, Viewer::Seat);
            assert_whole(drawing(&game.fold, &labels, viewer, Ending::Unveils, language));
            if !game.play_one().unwrap() {
                break;
            }
        }
        for viewer in [Viewer::Seat(Seat(0)), Viewer::Public, Viewer::All] {
            assert_whole(transcript(&game.fold, &labels, viewer, language));
        }
        assert_whole(game.fold.ruleset().catalogue().words(language, &[]).text("summary"));
    }
}
