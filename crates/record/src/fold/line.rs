//! The line of play: the moves and resignations that stand. A takeback replays less of it, and a
//! fork begins with it.

use fupan_engine::{Chance, Facts, Seat};
use serde_json::Value;

use super::{Fold, Play, Refusal, Step};
use crate::header::{Fork, PackedMove, Ply, Stage};
use crate::position::Notice;
use crate::{Action, Hex, MOVE_LIMIT};

impl Play {
    fn replay(&mut self, Ply { seat, chosen, key }: &Ply) -> Result<(), Refusal> {
        let Self { game, chance } = self;
        if let Some(key) = key {
            chance.change_key(&key.0);
        }
        match chosen {
            _ if game.outcome().is_some() => return Err(Refusal::GameOver),
            Some(chosen) if game.awaited().contains(*seat) => {
                _ = game.play(*seat, &chosen.unpack(), chance)?
            }
            None if game.in_play().contains(*seat) => _ = game.resign(*seat, chance),
            _ => return Err(Refusal::NotInPlay(*seat)),
        }
        Ok(())
    }

    fn change_luck(&mut self, key: Hex<32>) {
        self.chance = Chance::new(&key.0);
        self.game.reshuffle(&mut self.chance);
    }
}

impl Fold {
    /// The key that deals the game.
    fn chance_key(&self) -> Hex<32> {
        self.with_first_links(self.entropy_key())
    }

    pub(super) fn entropy_key(&self) -> Hex<32> {
        self.seed().chance_key(self.occupants.iter().map(|occupant| occupant.entropy.as_ref()))
    }

    /// The position at which this game's own entries take over.
    pub(super) fn opening(&self) -> Result<(Play, Option<Box<dyn Facts>>), Refusal> {
        let start = |key: Hex<32>| {
            let mut chance = Chance::new(&key.0);
            let (game, facts) =
                self.ruleset().start(&self.header().options, self.occupants.len(), &mut chance);
            (Play { game, chance }, Some(facts))
        };
        let Some(fork) = &self.header().fork else { return Ok(start(self.chance_key())) };
        let (mut play, _) =
            start(fork.stages.first().ok_or(Refusal::Malformed("a fork has no stage"))?.key);
        for (number, stage) in fork.stages.iter().enumerate() {
            if number > 0 {
                play.change_luck(stage.key);
            }
            stage.plies.iter().try_for_each(|ply| play.replay(ply))?;
        }
        if fork.fresh_chance {
            play.change_luck(self.chance_key());
        }
        Ok((play, None))
    }

    /// How many plies it takes to play through to entry `seq`, with those that a fork inherits.
    pub fn plies_to(&self, seq: u32) -> usize {
        self.header().inherited_plies() + seq as usize
    }

    /// How many plies it takes to apply entry `seq` to the game as it stood just before.
    pub fn plies_in(&self, seq: u32) -> usize {
        let plays_from_the_start = |step: &Step| {
            step.took_back().is_some() || step.effects.notices.contains(&Notice::Started)
        };
        if self.steps.get(seq as usize).is_some_and(plays_from_the_start) {
            self.plies_to(seq)
        } else {
            1
        }
    }

    /// Each ply that has not been taken back, with the `seq` of its entry.
    fn line(&self) -> Vec<(u32, Ply)> {
        let mut line = Vec::<(u32, Ply)>::new();
        for step in self.steps() {
            if let Some(undone) = step.took_back() {
                line.truncate(line.partition_point(|&(seq, _)| seq < undone));
            }
            let (seat, chosen) = match serde_json::from_str(&step.entry.action) {
                Ok(Action::Move { seat, chosen, .. }) => (seat, Some(chosen)),
                Ok(Action::Timeout { seat, chosen, .. }) => (seat, chosen),
                Ok(Action::Resign { seat, .. } | Action::Remove { seat }) => (seat, None),
                _ => continue,
            };
            let chosen = chosen.as_ref().map(PackedMove::new);
            line.push((step.entry.seq, Ply { seat, chosen, key: None }));
        }
        line
    }

    /// The game as play began, if it has.
    pub fn first_position(&self) -> Option<Self> {
        let began = self.steps().find(|step| step.effects.notices.contains(&Notice::Started))?;
        Some(self.at(began.entry.seq))
    }

    /// Each ply that stands: the game before and after it, whose it is, and the move, if the seat did
    /// not leave instead.
    pub fn plies(&self) -> impl Iterator<Item = (Self, Self, Seat, Option<Value>)> {
        self.line().into_iter().scan(self.at(0), |then, (seq, Ply { seat, chosen, .. })| {
            while then.seq() + 1 < seq {
                *then = then.followed_by(self);
            }
            let before = std::mem::replace(then, then.followed_by(self));
            let chosen = chosen.map(|chosen| before.as_the_rules_spell(seat, chosen.unpack()));
            Some((before, then.clone(), seat, chosen))
        })
    }

    /// Only a signed game logs a move in any other way.
    fn as_the_rules_spell(&self, seat: Seat, chosen: Value) -> Value {
        match self.game() {
            Some(game) if self.header().signed => game.check(seat, &chosen).unwrap_or(chosen),
            _ => chosen,
        }
    }

    /// The plies that stand, with all that it takes to play them again.
    fn plies_to_fork(&self) -> Vec<Ply> {
        if !self.header().signed {
            return self.line().into_iter().map(|(_, ply)| ply).collect();
        }
        let ply = |(before, after, seat, chosen): (Self, Self, Seat, Option<Value>)| {
            let key =
                if after.mixed_key() == before.mixed_key() { None } else { after.mixed_key() };
            Ply { seat, chosen: chosen.as_ref().map(PackedMove::new), key: key.map(Box::new) }
        };
        self.plies().map(ply).collect()
    }

    /// What `seat` played in this game at the point where it made the move in entry `seq` of `model`,
    /// if the two began alike and went alike until then.
    pub fn move_in_place_of(&self, model: &Self, seq: u32, seat: Seat) -> Option<Value> {
        let own = self.line();
        let (_, ply) = own.get(place_in_common(&own, &model.line(), seq, seat)?)?;
        ply.chosen.as_ref().filter(|_| ply.seat == seat).map(PackedMove::unpack)
    }

    /// Whether this game now stands where `model` did before `seat`'s move in entry `seq`.
    pub fn awaits_move_in_place_of(&self, model: &Self, seq: u32, seat: Seat) -> bool {
        let own = self.line();
        self.awaited().contains(seat)
            && place_in_common(&own, &model.line(), seq, seat) == Some(own.len())
    }

    /// Whether entry `seq` has been undone by a later takeback.
    pub fn is_taken_back(&self, seq: u32) -> bool {
        self.steps_from(seq)
            .any(|step| step.entry.seq > seq && step.took_back().is_some_and(|first| first <= seq))
    }

    /// The plies that would stand if the move in entry `seq` were taken back.
    pub(super) fn line_before(&self, seq: u32) -> Result<Vec<Ply>, Refusal> {
        let mut line = self.line();
        let place = line
            .binary_search_by_key(&seq, |&(seq, _)| seq)
            .map_err(|_| Refusal::CannotTakeBack("that entry is not a move that stands"))?;
        if line.drain(place..).any(|(_, ply)| ply.chosen.is_none()) {
            return Err(Refusal::CannotTakeBack("a seat has left the game since then"));
        }
        Ok(line.into_iter().map(|(_, ply)| ply).collect())
    }

    /// Whose each ply that stands is, from entry `seq` on.
    pub(super) fn movers_from(&self, seq: u32) -> Vec<Seat> {
        self.line().into_iter().filter(|(at, _)| *at >= seq).map(|(_, ply)| ply.seat).collect()
    }

    /// The random stream is wound back with the state, so nobody gets a second roll.
    pub(super) fn rewound(&self, line: &[Ply]) -> Result<Play, Refusal> {
        let (mut play, _) = self.opening()?;
        line.iter().try_for_each(|ply| play.replay(ply))?;
        Ok(play)
    }

    /// What a game needs in its header to begin where this one stands. `None` unless play is under
    /// way here, or if the history would be too long.
    pub fn fork(&self, id: uuid::Uuid, fresh_chance: bool) -> Option<Fork> {
        self.play.as_ref().filter(|_| !self.is_over())?;
        let inherited = self.header().fork.as_ref();
        let mut stages = inherited.map_or_else(Vec::new, |fork| fork.stages.clone());
        if inherited.is_none_or(|fork| fork.fresh_chance) {
            stages.push(Stage { key: self.chance_key(), plies: Vec::new() });
        }
        stages.last_mut()?.plies.extend(self.plies_to_fork());
        Some(Fork { game: id, seq: self.seq(), fresh_chance, stages })
            .filter(|fork| fork.length() <= MOVE_LIMIT as usize)
    }

    pub fn takeback_asked(&self) -> Option<(u32, Vec<Seat>)> {
        self.takeback.map(|(seq, agreed)| (seq, agreed.to_vec()))
    }
}

/// The place in `model` of `seat`'s ply in entry `seq`, unless `own` differs before it.
fn place_in_common(
    own: &[(u32, Ply)],
    model: &[(u32, Ply)],
    seq: u32,
    seat: Seat,
) -> Option<usize> {
    let place = model.iter().position(|(at, ply)| *at == seq && ply.seat == seat)?;
    own.iter().zip(&model[..place]).all(|(own, model)| own.1 == model.1).then_some(place)
}

impl Step {
    pub(super) fn took_back(&self) -> Option<u32> {
        self.effects.notices.iter().find_map(|notice| {
            if let Notice::TookBack { seq, .. } = notice { Some(*seq) } else { None }
        })
    }
}
