//! The one implementation of the erased traits, for any [`Strategy`].

use std::any::Any;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;

use super::json::object;
use super::prompt::ListedOffer;
use super::{
    Catalogue, Chance, Chances, Draw, DynRules, Facts, IllegalMove, InvalidOptions, Json,
    Knowledge, Known, LegalMove, MOST_SEATS, MoveContext, Offer, Outcome, Prompt, Rules, Ruleset,
    Schemas, Scoring, Seat, Seats, Strategy, Tally, Viewer, Words, json,
};

/// Makes a [`Ruleset`] of some [`Rules`].
pub struct Registered<R>(OnceLock<Catalogue>, PhantomData<R>);

impl<R> Default for Registered<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R> Registered<R> {
    pub const fn new() -> Self {
        Self(OnceLock::new(), PhantomData)
    }
}

impl<R: Strategy> Ruleset for Registered<R> {
    fn id(&self) -> &'static str {
        R::ID
    }

    fn version(&self) -> u32 {
        R::VERSION
    }

    fn seats(&self) -> RangeInclusive<u8> {
        R::SEATS
    }

    fn catalogue(&self) -> &Catalogue {
        self.0.get_or_init(|| Catalogue::new(&R::texts()).expect("`check` has read the texts"))
    }

    fn scoring(&self) -> Scoring {
        R::SCORING
    }

    fn die_sides(&self) -> u8 {
        R::DIE_SIDES
    }

    fn has_one_view(&self) -> bool {
        R::HAS_ONE_VIEW
    }

    fn analysis_work(&self) -> u64 {
        R::ANALYSIS_WORK
    }

    fn blank_tally(&self) -> Tally {
        R::countable().into_iter().map(|rule| (rule, 0)).collect()
    }

    fn check(&self) -> Result<(), String> {
        let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        if R::ID.is_empty() || !R::ID.bytes().all(is_allowed) {
            return Err("`ID` must be lower-case letters, digits and hyphens".into());
        }
        let (least, most) = R::SEATS.into_inner();
        if least == 0 || least > most || usize::from(most) > MOST_SEATS {
            return Err(format!("`SEATS` must lie within 1..={MOST_SEATS}"));
        }
        if R::DIE_SIDES == 0 {
            return Err("`DIE_SIDES` must not be 0".into());
        }
        let catalogue = Catalogue::new(&R::texts())?;
        if let Some(key) = ["name", "summary"].into_iter().find(|key| !catalogue.has(key)) {
            return Err(format!("`texts` has no {key:?}"));
        }
        let defaults = self.resolve(&serde_json::json!({}), least.into());
        defaults.map(drop).map_err(|why| format!("every option needs a default, but {why}"))
    }

    fn schemas(&self) -> Option<Schemas> {
        R::schemas()
    }

    fn resolve(&self, options: &Value, seats: usize) -> Result<Value, InvalidOptions> {
        let (least, most) = R::SEATS.into_inner();
        if !(usize::from(least)..=most.into()).contains(&seats) {
            return Err(InvalidOptions(format!(
                "{} takes {least} to {most} seats, not {seats}",
                R::ID
            )));
        }
        if !options.is_object() {
            return Err(InvalidOptions("`options` must be an object".into()));
        }
        let options = serde_path_to_error::deserialize(options)
            .map_err(|error| InvalidOptions(format!("in `options`, {error}")))?;
        match serde_json::json!(R::resolve(options, seats)?) {
            resolved @ Value::Object(_) => Ok(resolved),
            _ => Err(InvalidOptions("`Options` must be a struct with named fields".into())),
        }
    }

    fn teams(&self, options: &Value) -> Vec<Seats> {
        R::Options::deserialize(options).map(|options| R::teams(&options)).unwrap_or_default()
    }

    fn needs_replay_format_2(&self, options: &Value) -> bool {
        R::Options::deserialize(options).is_ok_and(|options| R::needs_replay_format_2(&options))
    }

    fn start(
        &self,
        options: &Value,
        seats: usize,
        chance: &mut Chance,
    ) -> (Box<dyn DynRules>, Box<dyn Facts>) {
        let mut context = MoveContext::new(chance);
        let state = R::start(&resolved::<R>(options), seats, &mut context);
        (
            Box::new(Playing { state, seats: seats as u8, conceded: None }),
            Box::new(Noted::<R>(context.facts.into())),
        )
    }
}

fn resolved<R: Rules>(options: &Value) -> R::Options {
    R::Options::deserialize(options).expect("resolved options read back")
}

#[derive(Clone)]
struct Playing<R> {
    state: R,
    seats: u8,
    /// A seat that resigned, where the rules have no way to play on without it.
    conceded: Option<Seat>,
}

impl<R: Rules> Playing<R> {
    fn offers(&self, seat: Seat) -> Vec<Offer<R::Move>> {
        let mut offers = Vec::new();
        self.state.offers(seat, &mut offers);
        offers
    }

    fn checked(&self, seat: Seat, candidate: R::Move) -> Result<Box<dyn LegalMove>, IllegalMove> {
        let chosen = Offer::check(&self.offers(seat), candidate)?;
        Ok(Box::new(Checked::<R> { seat, chosen }))
    }

    fn noting(
        &mut self,
        chance: &mut Chance,
        act: impl FnOnce(&mut R, &mut MoveContext<R::Fact>),
    ) -> Box<dyn Facts> {
        if !R::RESHUFFLES_WHEN_DRAWING && chance.take_stale_piles() {
            self.state.reshuffle(&mut MoveContext::new(chance));
        }
        let mut context = MoveContext::new(chance);
        act(&mut self.state, &mut context);
        Box::new(Noted::<R>(context.facts.into()))
    }
}

impl<R: Strategy> DynRules for Playing<R> {
    fn duplicate(&self) -> Box<dyn DynRules> {
        Box::new(self.clone())
    }

    fn awaited(&self) -> Seats {
        if self.conceded.is_some() { Seats::EMPTY } else { self.state.awaited() }
    }

    fn round(&self) -> u32 {
        self.state.round()
    }

    fn in_play(&self) -> Seats {
        self.state.in_play() & Seats::first_n(self.seats.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.conceded {
            Some(seat) => Some(Outcome::won(self.in_play().without(seat), Outcome::RESIGNATION)),
            None => self.state.outcome(),
        }
    }

    fn prompt(&self, seat: Seat, private: &mut Draw) -> Prompt {
        let offers = self.offers(seat);
        Prompt {
            question: object(&self.state.question(seat)),
            default: object(&self.state.default_move(&offers, private)).into(),
            offers: offers.iter().map(ListedOffer::new).collect(),
        }
    }

    fn forced_pass(&self, seat: Seat) -> Option<Value> {
        let offers = self.offers(seat);
        let can_only_pass = offers.iter().all(Offer::is_pass);
        let pass = offers.first()?;
        can_only_pass.then(|| object(&pass.least()).into())
    }

    fn legal_move(&self, seat: Seat, candidate: &Value) -> Result<Box<dyn LegalMove>, IllegalMove> {
        if !candidate.is_object() {
            return Err(IllegalMove("a move is an object with a `type`".into()));
        }
        let candidate = R::Move::deserialize(candidate)
            .map_err(|error| IllegalMove(format!("not a move of {}: {error}", R::ID)))?;
        self.checked(seat, candidate)
    }

    fn read_legal_move(&self, seat: Seat, candidate: &str) -> Option<Box<dyn LegalMove>> {
        // serde would take an array for a move too.
        if !candidate.starts_with('{') {
            return None;
        }
        self.checked(seat, serde_json::from_str(candidate).ok()?).ok()
    }

    fn play_legal(&mut self, chosen: Box<dyn LegalMove>, chance: &mut Chance) -> Box<dyn Facts> {
        let own = (chosen as Box<dyn Any>).downcast::<Checked<R>>();
        let Checked { seat, chosen } = *own.expect("a move is played where it was checked");
        self.noting(chance, |state, context| state.apply(seat, chosen, context))
    }

    fn random_move(&self, seat: Seat, choices: &mut Draw) -> Value {
        let offers = self.offers(seat);
        object(&offers[choices.below(offers.len())].random(choices)).into()
    }

    fn play_out(
        &mut self,
        most_moves: u32,
        choices: &mut Draw,
        chance: &mut Chance,
        mut tally: Option<&mut Tally>,
    ) -> Result<u32, String> {
        let (mut context, mut offers) = (MoveContext::new(chance), Vec::new());
        for made in 0..most_moves {
            let Some(seat) = self.state.awaited().first() else {
                return self
                    .outcome()
                    .map(|_| made)
                    .ok_or_else(|| format!("after move {made}, nobody is asked"));
            };
            offers.clear();
            context.facts.clear();
            self.state.offers(seat, &mut offers);
            let offer = if offers.len() == 1 { 0 } else { choices.below(offers.len()) };
            self.state.apply(seat, offers[offer].random(choices), &mut context);
            if let Some(tally) = &mut tally {
                self.state.audit().map_err(|fault| format!("after move {}, {fault}", made + 1))?;
                self.state.count(&context.facts, &mut |kind, name| {
                    *tally.entry((kind, name)).or_default() += 1
                });
            }
        }
        Ok(most_moves)
    }

    fn resign(&mut self, seat: Seat, chance: &mut Chance) -> Box<dyn Facts> {
        let facts = self.noting(chance, |state, context| state.resign(seat, context));
        if self.state.outcome().is_none() && self.state.in_play().contains(seat) {
            self.conceded = Some(seat);
        }
        facts
    }

    fn reshuffle(&mut self, chance: &mut Chance) {
        self.state.reshuffle(&mut MoveContext::new(chance));
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> Json {
        json(&self.state.view(viewer, unveiled))
    }

    fn render(
        &self,
        viewer: Viewer,
        unveiled: bool,
        public_options: &Value,
        words: &Words,
    ) -> String {
        R::render(&self.state.view(viewer, unveiled), &resolved::<R>(public_options), words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        self.state.fingerprint(values);
    }

    fn audit(&self) -> Result<(), String> {
        self.state.audit()
    }

    fn knowledge(&self, seat: Seat) -> Box<dyn Knowledge> {
        Box::new(Known::new(&self.state, seat))
    }

    fn progress(&self, seat: Seat) -> Option<u32> {
        self.state.progress(seat)
    }

    fn role(&self, seat: Seat) -> Option<&'static str> {
        self.state.role(seat)
    }

    fn is_solved(&self) -> bool {
        self.state.is_solved()
    }

    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        self.outcome()
            .map_or_else(|| self.state.chances(work, luck), |outcome| Chances::of(&outcome))
    }
}

struct Checked<R: Rules> {
    seat: Seat,
    chosen: R::Move,
}

impl<R: Rules> LegalMove for Checked<R> {
    fn spelled(&self) -> Value {
        object(&self.chosen).into()
    }
}

/// A cached game keeps its facts, so they have no spare capacity.
struct Noted<R: Rules>(Box<[R::Fact]>);

impl<R: Rules> Facts for Noted<R> {
    fn tell(&self, viewer: Viewer, happenings: &mut Vec<Json>) {
        let told = self.0.iter().filter_map(|fact| R::tell(fact, viewer));
        happenings.extend(told.map(|happening| json(&happening)));
    }

    fn rolls(&self) -> Vec<(Seat, u8)> {
        self.0.iter().flat_map(R::rolls).collect()
    }
}
