//! Taking a skill through its steps.

use fupan_engine::{Offer, Seat, Seats};

use super::game::{Ask, Dealer, Frame, Game, Next, Party, Run, Step};
use crate::sanguosha::terms::{Ability, Cards, Kind, Occasion};
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, Question, passing};

impl Run {
    pub fn new(skill: Ability, owner: Seat, occasion: Occasion, steps: &'static [Step]) -> Self {
        Self {
            skill,
            owner,
            occasion,
            reply: PASS,
            targets: Seats::EMPTY,
            count: 0,
            cards: Cards::EMPTY,
            waiting: Seats::EMPTY,
            holds_the_pile: false,
            steps,
            step: 0,
            gate: None,
            needs_the_skill: false,
            is_committed: false,
        }
    }

    /// Starts an action or a stand-in. A target that the move names becomes the other party.
    pub fn start(mut self, game: &mut Dealer, mover: Seat, chosen: Move) {
        if mover == self.owner {
            self.occasion.other = chosen.targets().first().or(self.occasion.other);
        }
        self.reply = chosen;
        self.announce_as(game, mover);
        game.then(self);
    }

    /// An offer to use this skill. Picks of cards and targets can be added to it.
    pub fn invoke(&self) -> Offer<Move> {
        self.invoke_against(None)
    }

    pub fn invoke_against(&self, victim: Option<Seat>) -> Offer<Move> {
        Offer::new(Move::Invoke {
            skill: self.skill,
            cards: Vec::new(),
            targets: Vec::new(),
            victim,
        })
    }

    /// Whether the occasion is a card of this kind. Every Slash counts as a plain one.
    pub fn concerns(&self, kind: Kind) -> bool {
        self.occasion.card.is_some_and(|card| card.kind.base() == kind)
    }

    /// The other party, for a skill whose timing or action always has one.
    pub fn other(&self) -> Seat {
        self.occasion.other.unwrap_or(self.owner)
    }

    pub fn subject(&self) -> Seat {
        self.occasion.subject
    }

    /// The one target, for a skill that is invoked with one.
    pub fn target(&self) -> Seat {
        self.targets.first().unwrap_or(self.owner)
    }

    pub fn was_passed(&self) -> bool {
        self.reply == PASS
    }

    /// The table is told, and a skill that works once a game is spent.
    pub fn announce_as(&mut self, game: &mut Dealer, seat: Seat) {
        self.targets = self.reply.targets();
        let (targets, victim) = (self.targets, self.reply.victim());
        game.note(Happening::SkillUsed { seat, skill: self.skill, targets, victim });
        if let Some(skill) = self.skill.skill().filter(|&it| game.book.works_once_a_game(it)) {
            game.player_mut(self.owner).spent.insert(skill);
        }
    }

    fn current(&self) -> Option<&'static Step> {
        self.steps.get(usize::from(self.step))
    }

    /// Whether a trigger would fire, if its place came now.
    pub(super) fn may_begin(&self, game: &Game) -> bool {
        let Some(test) = self.gate else { return true };
        let has_it = !self.needs_the_skill || game.has_working(self.owner, self.skill);
        has_it && !game.has_spent(self.owner, self.skill) && test(game, self)
    }

    /// Whom the current step asks, if it does.
    fn asked(&self, game: &Game) -> Option<Seat> {
        let (seat, asked_if) = match *self.current()? {
            Step::Offer { asked_if, .. } => (self.owner, asked_if),
            Step::Ask { whom: Party::Owner, asked_if, .. } => (self.owner, asked_if),
            Step::Ask { whom: Party::Other, asked_if, .. } => (self.occasion.other?, asked_if),
            Step::Ask { whom: Party::Subject, asked_if, .. } => (self.subject(), asked_if),
            _ => return None,
        };
        let has_a_choice = || {
            let mut offers = Offers::new();
            self.offers(game, seat, &mut offers);
            !offers.iter().all(Offer::is_pass)
        };
        let is_asked =
            game.is_alive(seat) && asked_if.map_or_else(has_a_choice, |test| test(game, self));
        is_asked.then_some(seat)
    }

    fn place_of(&self, label: &str) -> u8 {
        let found =
            self.steps.iter().position(|it| matches!(it, Step::Label(own) if *own == label));
        found.expect("a step goes back only to a label that is there") as u8
    }
}

impl Frame for Run {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let goes_on = self.is_committed || game.is_alive(self.owner);
        let Some(step) = self.current().filter(|_| goes_on && self.may_begin(game)) else {
            return Next::Done;
        };
        self.gate = None;
        if let Some(seat) = self.asked(game) {
            return Next::Ask(Seats::of(seat));
        }
        match *step {
            Step::Offer { .. } => return Next::Done,
            Step::Ask { .. } => self.reply = PASS,
            Step::Announce => self.announce_as(game, self.owner),
            Step::Do(effect) => effect(game, self),
            Step::OnlyIf(test) if !test(game, self) => return Next::Done,
            Step::BackIf(label, test) if test(game, self) => self.step = self.place_of(label),
            Step::OnlyIf(_) | Step::BackIf(..) | Step::Label(_) => {}
            Step::Commit => self.is_committed = true,
            Step::CommitIfExtended => self.is_committed = game.is_extended,
            Step::Deliver => return Next::Answer(self.owner, self.reply.clone().into()),
        }
        self.step += 1;
        Next::Again
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        self.reply = chosen;
        if let Some(Step::Offer { .. }) = self.current() {
            if self.was_passed() {
                return Next::Done;
            }
            self.announce_as(game, seat);
        }
        self.step += 1;
        Next::Again
    }
}

impl Ask for Run {
    /// The judgement, if there is one, is filled in by whoever knows that frame.
    fn question(&self, game: &Game, _: Seat) -> Question {
        let topic = match self.current() {
            Some(Step::Ask { topic, .. }) => topic,
            _ => self.skill.key(),
        };
        let Occasion { subject, other, card, amount, suit, .. } = self.occasion;
        let claim = game.claim.as_ref().filter(|claim| claim.skill == self.skill);
        Question::Skill {
            skill: self.skill,
            topic,
            owner: self.owner,
            other,
            card,
            judgement: None,
            subject,
            targets: self.targets,
            victim: claim.and_then(|claim| claim.chosen.victim()),
            direction: claim.and_then(|claim| claim.chosen.direction()),
            amount,
            suit,
            phase: game.turn.phase,
        }
    }

    fn offers(&self, game: &Game, _: Seat, offers: &mut Offers) {
        match self.current() {
            Some(Step::Offer { offers: list, .. }) => {
                offers.push(passing());
                list(game, self, offers);
            }
            Some(Step::Ask { offers: list, .. }) => list(game, self, offers),
            _ => {}
        }
    }
}
