//! The hooks on which generals' skills and equipment hang. A skill is static data with no state of
//! its own, and never names another.

use std::fmt;
use std::ops::Deref;

use fupan_engine::Seat;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use super::cards::{Cards, Kind, Played};
use super::dealer::Dealer;
use super::frames::{Judgement, Run};
use super::state::Phase;
use super::wire::Offers;
use super::{Sanguosha, equipment, generals};

/// Given the owner, a query and its value so far, gives the value.
type Change = fn(&Sanguosha, Seat, Query, i32) -> i32;
type Possible = fn(&Sanguosha, Seat) -> bool;
type Test = fn(&Sanguosha, &Run) -> bool;
type List = fn(&Sanguosha, &Run, &mut Offers);

pub struct Skill {
    /// For equipment, the card's key.
    pub key: &'static str,
    pub lords_only: bool,
    /// Changes a number that the rules look up about the owner.
    pub query: Option<Change>,
    /// Lets cards count as another card.
    pub conversions: &'static [Conversion],
    /// Offers something to do in the owner's Play phase, which starts `steps`.
    pub action: Option<Action>,
    /// Offers, once for each card of this kind demanded, to try `steps` instead.
    pub stand_in: Option<(Kind, Possible)>,
    /// Starts `steps` at a timing, if a test then holds. The test may use public facts alone.
    pub trigger: Option<(Timing, Test)>,
    pub steps: &'static [Step],
    pub advice: Advice,
}

impl Skill {
    /// A skill that does nothing yet.
    pub const fn named(key: &'static str) -> Self {
        Self {
            key,
            lords_only: false,
            query: None,
            conversions: &[],
            action: None,
            stand_in: None,
            trigger: None,
            steps: &[],
            advice: Advice::Always,
        }
    }

    pub const fn changing(key: &'static str, query: Change) -> Self {
        Self { query: Some(query), ..Self::named(key) }
    }
}

/// What using a skill comes to, for the bots. No rule depends on it.
#[derive(Clone, Copy)]
pub enum Advice {
    /// Take it whenever it is offered. An action that has no limit must not say this.
    Always,
    When(Possible),
    /// It costs its targets, or else the other party, about this many cards each.
    Harm(f32),
    /// It takes a card from each target, instead of two from the pile.
    Steal,
    /// It turns a blow from its user onto its target.
    Deflect,
    Heal {
        user_too: bool,
    },
    /// It gives the target its cards, and the second heals the user.
    Give,
    /// It changes its cards for as many new ones.
    Redraw,
    /// Its card replaces a judgement.
    Rejudge,
}

/// A number that a skill of the player in question may change. A yes or no is 1 or 0.
#[derive(Clone, Copy)]
pub enum Query {
    /// Added to the distance from this player to others.
    DistanceOut,
    /// Added to the distance from others to this player.
    DistanceIn,
    AttackRange,
    /// How far away the target of a trick that checks distance may be.
    TrickRange,
    SlashesAllowed,
    /// How many targets a Slash made of these cards may have.
    SlashTargets(Cards),
    /// Whether this player may be chosen as a target, once the `spent` cards have left their owner.
    Targetable {
        by: Kind,
        spent: Cards,
    },
    /// How many Slashes this player's opponent needs in each round of a Duel.
    SlashesToDuel,
    /// The damage that this player deals with a card.
    DamageWith(Played),
    /// What a Peach from another player heals while this player is dying.
    RescueBy(Seat),
}

#[derive(Clone, Copy)]
pub struct Conversion {
    pub into: Kind,
    /// How many cards it takes.
    pub count: usize,
    pub from: fn(&Sanguosha, Seat) -> Cards,
}

#[derive(Clone, Copy)]
pub struct Action {
    /// If so, it is not offered again this turn once [`super::state::Turn::mark`]ed. See [`ONCE`].
    pub limited: bool,
    pub offers: List,
}

/// When a trigger fires, and for whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// For the turn player.
    PhaseBegins(Phase),
    HandEmptied,
    /// Once for each card.
    EquipmentLost,
    /// For the user of a trick that is not delayed, before it resolves.
    TrickUsed,
    /// For a target, who may still pass the Slash on.
    SlashTargeted,
    /// For the user, once for each final target.
    SlashAimed,
    /// For a target, before any Dodge is demanded.
    SlashArrives,
    /// For the user.
    SlashDodged,
    /// For the source, before HP falls.
    DealingDamage,
    /// For a victim who survived.
    DamageTaken,
    /// The same, once for each point.
    DamagePointTaken,
    /// For everybody, before the result is fixed.
    JudgementTurned,
    /// For the player who is judging.
    JudgementFixed,
}

/// What a skill is responding to.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    /// The other party: a source, a target, or the player who is judging.
    pub other: Option<Seat>,
    pub card: Option<Played>,
}

/// Steps run in order. Whatever one sets in motion resolves completely before the next.
#[derive(Clone, Copy)]
pub enum Step {
    /// Asks the owner whether, and how, to use the skill, in the words of `ask.KEY`. A pass, or
    /// having nothing to offer, ends it.
    Offer(List),
    /// Tells the table that a compulsory skill has fired.
    Announce,
    /// Puts a question, in the words of `ask.TOPIC`. With nothing to offer, the reply is a pass.
    Ask {
        whom: Party,
        topic: &'static str,
        offers: List,
    },
    Do(fn(&mut Dealer, &mut Run)),
    /// Ends the skill unless the test holds.
    OnlyIf(Test),
    /// Goes back to the step with this index.
    Back(u8),
}

#[derive(Clone, Copy)]
pub enum Party {
    Owner,
    Other,
}

/// A yes or no.
pub const CONFIRM: Step = Step::Offer(|_, run, offers| run.invoke().add_to(offers));
/// Uses up a limited action for this turn.
pub const ONCE: Step = Step::Do(|game, run| game.turn.mark(run.skill));
/// Discards the cards that the latest move named.
pub const PAY: Step = Step::Do(|game, run| game.discard(run.owner, run.reply.cards()));
/// The owner judges. The next step finds the card in `returned.judged`.
pub const JUDGE: Step = Step::Do(|game, run| game.then(Judgement::new(run.owner, run.skill.0.key)));
/// The test of a trigger that has none.
pub const ALWAYS: Test = |_, _| true;

/// The key of a skill or of a piece of equipment. The catalogue has `name.KEY` and `help.KEY`.
#[derive(Clone, Copy, ToSchema)]
#[schema(as = SanguoshaSkill, value_type = String)]
pub struct SkillRef(pub &'static Skill);

impl SkillRef {
    /// The rules read a skill through this alone, so that a test can put an altered one in its place.
    pub fn get(self) -> &'static Skill {
        #[cfg(test)]
        return super::tests::mutants::in_force(self.0);
        #[cfg(not(test))]
        self.0
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let of_generals = generals::ALL.iter().flat_map(|profile| profile.skills.iter().copied());
        of_generals.chain(Kind::ALL.iter().filter_map(|&kind| equipment::ability(kind))).map(Self)
    }
}

impl Deref for SkillRef {
    type Target = Skill;

    fn deref(&self) -> &Skill {
        self.get()
    }
}

impl PartialEq for SkillRef {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for SkillRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl Serialize for SkillRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key)
    }
}

impl<'de> Deserialize<'de> for SkillRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::all()
            .find(|skill| skill.key == key)
            .ok_or_else(|| de::Error::custom(format!("there is no skill {key:?}")))
    }
}
