//! The places at which a skill can change the game: moments, and numbers that are looked up.

use fupan_engine::Seat;

use super::cards::{Cards, Kind, Played, Suit};
use super::choices::choices;
use super::play::Path;

choices! {
    /// A moment at which triggers fire. Each is about one player, its *subject*.
    Timing {
        /// A general has been revealed, and has no hand yet.
        Entered,
        // These are about the turn player. A phase that is already skipped has none of its own.
        TurnBegins, BeforeJudgement, BeforeDraw, BeforePlay, BeforeDiscard,
        StartPhase, DrawPhase, EndPhase, AfterDraw, AfterDiscard, TurnEnds,
        /// The subject has lost cards of their hand or equipment, in one move.
        CardsLost,
        HandEmptied,
        /// Another player has taken or discarded hand cards of the subject's.
        HandRobbed,
        /// Its amount is the number of cards.
        EquipmentLost,
        /// For the ability of the very card that has left the equipment zone.
        Unequipped,
        /// The subject has given a card in answer to a demand.
        Answered,
        /// About the user of a trick that is not delayed, before it resolves.
        TrickUsed,
        /// About each of its targets, just after that.
        TrickAimed,
        /// About the user, while the card is still on the table.
        TrickFinished,
        /// About the user, before anything else happens to the Slash.
        SlashUsed,
        /// About a target, who may still pass the Slash on.
        SlashTargeted,
        /// About the user, once for each final target. Its amount is 1 for the first of them.
        SlashAimed,
        /// About each final target, once the Slash has been aimed at them all.
        SlashFaced,
        /// About a target, before any Dodge is demanded.
        SlashArrives,
        /// About the user.
        SlashDodged,
        /// About the source of direct damage, before HP falls.
        DealingDamage,
        /// About the victim, before their armour counts.
        TakingDamage,
        DamageMeetsArmour,
        /// About the source, after any dying.
        DamageDealt,
        /// About a victim who survived.
        DamageTaken,
        /// A dying player's own place in the rescue has come.
        OwnRescue,
        /// Before the dead player's cards are discarded. Their own skills still fire.
        Died,
        /// About the player who is judging, before the result is fixed.
        JudgementTurned,
        JudgementFixed,
        /// Just after that, before the card is taken or discarded.
        JudgementSettled,
    }
}

/// What a skill is responding to. All of it is public.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub subject: Seat,
    /// The other party: a source, a target, a killer, or the player who is judging.
    pub other: Option<Seat>,
    pub card: Option<Played>,
    /// Of damage or cards, or a number that a question is to name.
    pub amount: u8,
    /// A suit that a question is to name.
    pub suit: Option<Suit>,
    pub path: Path,
    /// From the source of damage to its victim, just before HP fell.
    pub distance: i32,
    pub ignores_armour: bool,
}

impl Occasion {
    pub fn about(subject: Seat) -> Self {
        Self {
            subject,
            other: None,
            card: None,
            amount: 1,
            suit: None,
            path: Path::Direct,
            distance: 0,
            ignores_armour: false,
        }
    }

    pub fn with(self, other: Option<Seat>, card: Option<Played>) -> Self {
        Self { other, card, ..self }
    }
}

choices! {
    /// A number about a player that their skills may change. A yes or no is 1 or 0.
    Stat {
        /// Added to the distance from this player to others.
        DistanceOut,
        /// Added to the distance from others to this player.
        DistanceIn,
        AttackRange,
        SlashIgnoresRange,
        /// How far away the target of a trick of some kind may be, if it checks distance.
        TrickRange,
        MayUseSlash,
        SlashesAllowed,
        /// How many targets a Slash made of the spent cards may have.
        SlashTargets,
        /// Whether they may be chosen as a target of some kind, once the spent cards have gone.
        Targetable,
        TargetableByBlackTricks,
        /// Whether a trick of some kind does anything to them.
        Affected,
        /// How many Slashes their opponent needs in each round of a Duel.
        SlashesToDuel,
        /// The direct damage that they deal with a card of some kind, which the other party used.
        DamageDealt,
        /// What the other party's Peach heals while they are dying.
        Rescue,
        /// Whether, in their turn, third parties may help a dying player.
        OthersMayRescue,
        HandLimit,
        SpadesAreHearts,
        MayChallenge,
        /// Whether their general's other skills work.
        OtherSkillsWork,
    }
}

impl Stat {
    /// Its value with no skill at work, unless the one who asks knows better.
    pub fn usual(self) -> i32 {
        use Stat::*;
        match self {
            DistanceOut | DistanceIn | SlashIgnoresRange | SpadesAreHearts | HandLimit => 0,
            AttackRange
            | TrickRange
            | MayUseSlash
            | SlashesAllowed
            | SlashTargets
            | Targetable
            | TargetableByBlackTricks
            | Affected
            | SlashesToDuel
            | DamageDealt
            | Rescue
            | OthersMayRescue
            | MayChallenge
            | OtherSkillsWork => 1,
        }
    }

    pub fn of(self, seat: Seat) -> Query {
        Query {
            stat: self,
            seat,
            usual: self.usual(),
            kind: None,
            other: None,
            spent: Cards::EMPTY,
        }
    }
}

/// A stat of one player, and the circumstances that it is wanted for.
#[derive(Clone, Copy)]
pub struct Query {
    pub stat: Stat,
    pub seat: Seat,
    pub usual: i32,
    /// Every Slash counts as a plain one here.
    pub kind: Option<Kind>,
    pub other: Option<Seat>,
    /// The cards that an action would use up. Equipment among them does not help it.
    pub spent: Cards,
}

impl Query {
    pub fn from(self, usual: i32) -> Self {
        Self { usual, ..self }
    }

    pub fn for_card(self, kind: Kind) -> Self {
        Self { kind: Some(kind.base()), ..self }
    }

    pub fn with(self, other: Option<Seat>) -> Self {
        Self { other, ..self }
    }

    pub fn spending(self, spent: Cards) -> Self {
        Self { spent, ..self }
    }

    pub fn is_for(&self, kinds: &[Kind]) -> bool {
        self.kind.is_some_and(|kind| kinds.contains(&kind))
    }
}
