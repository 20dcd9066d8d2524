//! One use of a skill, going through its steps.

use fupan_engine::{Offer, Seat, Seats};

use super::{Ask, Next, Resolve};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::Kind;
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::{Occasion, Party, SkillRef, Step};
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, Picks, Question};

#[derive(Clone)]
pub struct Run {
    pub skill: SkillRef,
    pub owner: Seat,
    pub occasion: Occasion,
    /// The latest move made for this skill.
    pub reply: Move,
    /// For the skill to carry a number from one step to the next.
    pub count: usize,
    step: u8,
    /// A trigger's test is made when its turn comes, since earlier triggers may change the answer.
    untested: bool,
}

impl Run {
    pub fn new(skill: SkillRef, owner: Seat, occasion: Occasion) -> Self {
        Self { skill, owner, occasion, reply: PASS, count: 0, step: 0, untested: false }
    }

    pub fn triggered(skill: SkillRef, owner: Seat, occasion: Occasion) -> Self {
        Self { untested: true, ..Self::new(skill, owner, occasion) }
    }

    /// Starts an action or a stand-in. A target that the move names becomes the other party.
    pub fn start(mut self, game: &mut Dealer, chosen: Move) {
        self.occasion.other = chosen.targets().first().or(self.occasion.other);
        self.reply = chosen;
        self.announce(game);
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

    /// Offers the other party the choice of discarding `count` hand cards, or passing.
    pub fn offer_discard(&self, game: &Sanguosha, count: usize, offers: &mut Offers) {
        offers.push(Offer::new(PASS));
        Offer::new(Move::Discard { cards: Vec::new() })
            .cards(game.hand(self.other()), count)
            .add_to(offers);
    }

    /// Whether the occasion is a card of this kind.
    pub fn concerns(&self, kind: Kind) -> bool {
        self.occasion.card.is_some_and(|card| card.kind == kind)
    }

    /// The other party, for a skill whose timing or action always has one.
    pub fn other(&self) -> Seat {
        self.occasion.other.unwrap_or(self.owner)
    }

    fn announce(&self, game: &mut Dealer) {
        let (targets, victim) = (self.reply.targets(), self.reply.victim());
        game.note(Happening::SkillUsed { seat: self.owner, skill: self.skill, targets, victim });
    }

    fn current(&self) -> Option<&'static Step> {
        self.skill.get().steps.get(usize::from(self.step))
    }

    /// Whether there is anything to ask. Skills see to it that this is a public fact.
    fn has_a_choice(&self, game: &Sanguosha, seat: Seat) -> bool {
        let mut offers = Offers::new();
        if game.is_alive(seat) {
            self.offers(game, seat, &mut offers);
        }
        offers.iter().any(|offer| *offer != Offer::new(PASS))
    }
}

impl Resolve for Run {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let Some(step) = self.current().filter(|_| game.is_alive(self.owner)) else {
            return Next::Done;
        };
        if std::mem::take(&mut self.untested)
            && self.skill.trigger.is_some_and(|(_, test)| !test(game, self))
        {
            return Next::Done;
        }
        match *step {
            Step::Offer(_) if self.has_a_choice(game, self.owner) => {
                return Next::Ask(Seats::of(self.owner));
            }
            Step::Offer(_) => return Next::Done,
            Step::Announce => self.announce(game),
            Step::Ask { whom, .. } => {
                let seat = if let Party::Owner = whom { self.owner } else { self.other() };
                if self.has_a_choice(game, seat) {
                    return Next::Ask(Seats::of(seat));
                }
                self.reply = PASS;
            }
            Step::Do(effect) => effect(game, self),
            Step::OnlyIf(test) if test(game, self) => {}
            Step::OnlyIf(_) => return Next::Done,
            Step::Back(to) => {
                self.step = to;
                return Next::Again;
            }
        }
        self.step += 1;
        Next::Again
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, _: Seat, chosen: Move) -> Next {
        self.reply = chosen;
        if let Some(Step::Offer(_)) = self.current() {
            if self.reply == PASS {
                return Next::Done;
            }
            self.announce(game);
        }
        self.step += 1;
        Next::Again
    }
}

impl Ask for Run {
    fn question(&self, game: &Sanguosha) -> Question {
        let topic =
            if let Some(Step::Ask { topic, .. }) = self.current() { topic } else { self.skill.key };
        let Occasion { other, card } = self.occasion;
        Question::Skill {
            skill: self.skill,
            topic,
            owner: self.owner,
            other,
            card,
            judgement: game.judging(),
        }
    }

    fn offers(&self, game: &Sanguosha, _: Seat, offers: &mut Offers) {
        match self.current() {
            Some(Step::Offer(list)) => {
                offers.push(Offer::new(PASS));
                list(game, self, offers);
            }
            Some(Step::Ask { offers: list, .. }) => list(game, self, offers),
            _ => {}
        }
    }
}
