//! The one implementation of the erased traits, for any [`Strategy`].

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::erased::Schemas;
use super::json::object;
use super::prompt::ListedOffer;
use super::{
    Catalogue, Chance, Chances, Draw, DynRules, Facts, IllegalMove, InvalidOptions, Json,
    Knowledge, Known, MoveContext, Offer, Outcome, Prompt, Rules, Ruleset, Seat, Seats, Strategy,
    Tally, Viewer, Words, json,
};

/// Makes a [`Ruleset`] of some [`Rules`].
pub struct Registered<R>(OnceLock<Catalogue>, PhantomData<R>);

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
        self.0.get_or_init(|| Catalogue::new(&R::texts()))
    }

    fn illustrated(&self, chosen: &Value) -> Value {
        R::Move::deserialize(chosen).map_or_else(|_| chosen.clone(), |it| R::illustrated(&it))
    }

    fn roles(&self) -> &'static [(&'static str, u32)] {
        R::ROLES
    }

    fn die_sides(&self) -> u8 {
        R::DIE_SIDES
    }

    fn has_luck(&self) -> bool {
        R::HAS_LUCK
    }

    fn analysis_work(&self) -> u64 {
        R::ANALYSIS_WORK
    }

    fn blank_tally(&self) -> Tally {
        R::countable().into_iter().map(|rule| (rule, 0)).collect()
    }

    fn schemas(&self) -> Schemas {
        fn define<T: ToSchema>(definitions: &mut Vec<(String, RefOr<Schema>)>) -> String {
            T::schemas(definitions);
            definitions.push((T::name().into(), T::schema()));
            T::name().into()
        }
        let mut definitions = Vec::new();
        Schemas {
            options: define::<R::Options>(&mut definitions),
            moves: define::<R::Move>(&mut definitions),
            question: define::<R::Question>(&mut definitions),
            happening: define::<R::Happening>(&mut definitions),
            view: define::<R::View>(&mut definitions),
            definitions,
        }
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
        Ok(object(&R::resolve(options, seats)?).into())
    }

    fn start(
        &self,
        options: &Value,
        seats: usize,
        chance: &mut Chance,
    ) -> (Box<dyn DynRules>, Box<dyn Facts>) {
        let mut context = MoveContext::new(chance);
        let state = R::start(&resolved::<R>(options), seats, &mut context);
        (Box::new(Playing(state)), Box::new(Noted::<R>(context.facts)))
    }
}

fn resolved<R: Rules>(options: &Value) -> R::Options {
    R::Options::deserialize(options).expect("resolved options read back")
}

struct Playing<R>(R);

impl<R: Rules> Playing<R> {
    fn offers(&self, seat: Seat) -> Vec<Offer<R::Move>> {
        let mut offers = Vec::new();
        self.0.offers(seat, &mut offers);
        offers
    }

    fn checked(&self, seat: Seat, candidate: &Value) -> Result<R::Move, IllegalMove> {
        if !candidate.is_object() {
            return Err(IllegalMove("a move is an object with a `type`".into()));
        }
        let candidate = R::Move::deserialize(candidate)
            .map_err(|error| IllegalMove(format!("not a move of {}: {error}", R::ID)))?;
        Offer::check(&self.offers(seat), candidate)
    }

    fn noting(
        &mut self,
        chance: &mut Chance,
        act: impl FnOnce(&mut R, &mut MoveContext<R::Fact>),
    ) -> Box<dyn Facts> {
        let mut context = MoveContext::new(chance);
        act(&mut self.0, &mut context);
        // A cached game keeps its facts, so spare capacity would add up.
        context.facts.shrink_to_fit();
        Box::new(Noted::<R>(context.facts))
    }
}

impl<R: Strategy> DynRules for Playing<R> {
    fn duplicate(&self) -> Box<dyn DynRules> {
        Box::new(Self(self.0.clone()))
    }

    fn awaited(&self) -> Seats {
        self.0.awaited()
    }

    fn round(&self) -> u32 {
        self.0.round()
    }

    fn in_play(&self) -> Seats {
        self.0.in_play()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn prompt(&self, seat: Seat, private: &mut Draw) -> Prompt {
        let offers = self.offers(seat);
        Prompt {
            question: object(&self.0.question(seat)),
            default: object(&self.0.default_move(&offers, private)).into(),
            offers: offers.iter().map(ListedOffer::new).collect(),
        }
    }

    fn forced_pass(&self, seat: Seat) -> Option<Value> {
        let offers = self.offers(seat);
        let can_only_pass = offers.iter().all(Offer::is_pass);
        let pass = offers.first()?;
        can_only_pass.then(|| object(&pass.least()).into())
    }

    fn check(&self, seat: Seat, candidate: &Value) -> Result<Value, IllegalMove> {
        Ok(object(&self.checked(seat, candidate)?).into())
    }

    fn play(
        &mut self,
        seat: Seat,
        candidate: &Value,
        chance: &mut Chance,
    ) -> Result<Box<dyn Facts>, IllegalMove> {
        let chosen = self.checked(seat, candidate)?;
        Ok(self.noting(chance, |state, context| state.apply(seat, chosen, context)))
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
            let Some(seat) = self.0.awaited().first() else {
                return self
                    .0
                    .outcome()
                    .map(|_| made)
                    .ok_or_else(|| format!("after move {made}, nobody is asked"));
            };
            offers.clear();
            context.facts.clear();
            self.0.offers(seat, &mut offers);
            let offer = if offers.len() == 1 { 0 } else { choices.below(offers.len()) };
            self.0.apply(seat, offers[offer].random(choices), &mut context);
            if let Some(tally) = &mut tally {
                self.0.audit().map_err(|fault| format!("after move {}, {fault}", made + 1))?;
                self.0.count(&context.facts, &mut |kind, name| {
                    *tally.entry((kind, name)).or_default() += 1
                });
            }
        }
        Ok(most_moves)
    }

    fn resign(&mut self, seat: Seat, chance: &mut Chance) -> Box<dyn Facts> {
        self.noting(chance, |state, context| state.resign(seat, context))
    }

    fn reshuffle(&mut self, chance: &mut Chance) {
        self.0.reshuffle(&mut MoveContext::new(chance));
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> Json {
        json(&self.0.view(viewer, unveiled))
    }

    fn render(
        &self,
        viewer: Viewer,
        unveiled: bool,
        public_options: &Value,
        words: &Words,
    ) -> String {
        R::render(&self.0.view(viewer, unveiled), &resolved::<R>(public_options), words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        self.0.fingerprint(values);
    }

    fn audit(&self) -> Result<(), String> {
        self.0.audit()
    }

    fn knowledge(&self, seat: Seat) -> Box<dyn Knowledge> {
        Box::new(Known::new(&self.0, seat))
    }

    fn progress(&self, seat: Seat) -> Option<u32> {
        self.0.progress(seat)
    }

    fn role(&self, seat: Seat) -> Option<&'static str> {
        self.0.role(seat)
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        self.0.outcome().map_or_else(|| self.0.chances(work, luck), |outcome| Chances::of(&outcome))
    }
}

struct Noted<R: Rules>(Vec<R::Fact>);

impl<R: Rules> Facts for Noted<R> {
    fn tell(&self, viewer: Viewer, happenings: &mut Vec<Json>) {
        let told = self.0.iter().filter_map(|fact| R::tell(fact, viewer));
        happenings.extend(told.map(|happening| json(&happening)));
    }

    fn rolls(&self) -> Vec<u8> {
        self.0.iter().flat_map(R::rolls).collect()
    }
}
