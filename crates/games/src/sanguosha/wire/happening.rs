use fupan_engine::{Seat, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::absent;
use crate::sanguosha::terms::{
    Ability, Alternative, Direction, Face, Faces, General, Generals, Kind, Nature, Path, Phase,
    Pile, Played, Role, Skill, Suit,
};

/// A happening with its secret still in it.
pub struct Fact {
    pub happening: Happening,
    pub witnesses: Witnesses,
}

/// Who sees the secret part of something, such as the faces of some cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Witnesses {
    Everybody,
    Only(Seats),
}

impl Witnesses {
    pub fn just(seat: Seat) -> Self {
        Self::Only(Seats::of(seat))
    }
}

/// Whatever the viewer may not know is null. `hp` is the value afterwards.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = SanguoshaHappening)]
pub enum Happening {
    RoleDealt {
        seat: Seat,
        #[schema(required)]
        role: Option<Role>,
    },
    GeneralsOffered {
        seat: Seat,
        #[schema(value_type = Option<Vec<General>>)]
        #[schema(required)]
        generals: Option<Generals>,
    },
    GeneralChosen {
        seat: Seat,
        #[schema(required)]
        general: Option<General>,
    },
    GeneralRevealed {
        seat: Seat,
        general: General,
        hp: i8,
        max_hp: i8,
    },
    TurnBegan {
        seat: Seat,
        /// It takes the place of nobody's ordinary turn.
        #[serde(skip_serializing_if = "absent::is_false")]
        extra: bool,
    },
    PhaseSkipped {
        seat: Seat,
        phase: Phase,
    },
    Drew {
        seat: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    Used {
        seat: Seat,
        card: Played,
        #[schema(required)]
        skill: Option<Ability>,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        #[schema(required)]
        victim: Option<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        direction: Option<Direction>,
    },
    Played {
        seat: Seat,
        card: Played,
        #[schema(required)]
        skill: Option<Ability>,
    },
    SkillUsed {
        seat: Seat,
        skill: Ability,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        #[schema(required)]
        victim: Option<Seat>,
    },
    Passed {
        seat: Seat,
        all_targets: bool,
    },
    /// `by` chose the cards, if their owner did not.
    Discarded {
        seat: Seat,
        #[schema(required)]
        by: Option<Seat>,
        cards: Faces,
        /// `by` had looked at the hand, so chance had no part.
        #[serde(skip_serializing_if = "absent::is_false")]
        by_choice: bool,
    },
    Took {
        seat: Seat,
        #[schema(required)]
        from: Option<Seat>,
        source: Source,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
        /// A dead player's whole hand was taken, so chance had no part.
        #[serde(skip_serializing_if = "absent::is_false")]
        whole_hand: bool,
    },
    Gave {
        seat: Seat,
        to: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    /// Turned up from the draw pile, for Harvest or a skill.
    Revealed {
        cards: Faces,
    },
    /// Looked at the top of the draw pile.
    Peeked {
        seat: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    /// Put cards on top of the draw pile, or else underneath. They are listed uppermost first.
    Arranged {
        seat: Seat,
        on_top: bool,
        count: usize,
        #[schema(required)]
        cards: Option<Vec<Face>>,
    },
    Reshuffled {
        count: usize,
        /// The cards on the table, which stay out. Absent if the options use nothing of the packs.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        in_play: Option<Faces>,
    },
    SuitNamed {
        seat: Seat,
        suit: Suit,
    },
    Negated {
        card: Played,
        target: Seat,
    },
    Dodged {
        seat: Seat,
    },
    Damaged {
        seat: Seat,
        #[schema(required)]
        source: Option<Seat>,
        #[schema(required)]
        card: Option<Played>,
        amount: i8,
        hp: i8,
        /// Absent if it is normal.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        nature: Option<Nature>,
        /// Absent if it is direct.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        path: Option<Path>,
    },
    LostHp {
        seat: Seat,
        hp: i8,
    },
    Healed {
        seat: Seat,
        amount: i8,
        hp: i8,
    },
    Dying {
        seat: Seat,
        hp: i8,
    },
    Died {
        seat: Seat,
        #[schema(required)]
        role: Option<Role>,
        #[schema(required)]
        killer: Option<Seat>,
    },
    JudgementTurned(Judging),
    /// The result is fixed.
    Judged(Judging),
    /// Lightning moved to another judgement zone.
    PassedOn {
        card: Played,
        to: Seat,
    },
    /// Put a hand card on the discard pile, to draw another.
    Recast {
        seat: Seat,
        card: Played,
        #[schema(required)]
        skill: Option<Ability>,
    },
    /// The cards stay in the hand.
    Shown {
        seat: Seat,
        cards: Faces,
    },
    /// `seat` looked at the hand of `owner`.
    HandSeen {
        seat: Seat,
        owner: Seat,
        #[schema(required)]
        cards: Option<Faces>,
    },
    /// `seat` put a card of `from` into the equipment or judgement zone of `to`, without using it.
    Placed {
        seat: Seat,
        from: Seat,
        to: Seat,
        card: Played,
    },
    /// Cards went from the table onto a general.
    Piled {
        seat: Seat,
        pile: Pile,
        cards: Faces,
    },
    /// The card does nothing to `seat`.
    Unaffected {
        seat: Seat,
        card: Played,
    },
    Chained {
        seat: Seat,
        chained: bool,
    },
    TurnedOver {
        seat: Seat,
        face_down: bool,
    },
    MaxHpChanged {
        seat: Seat,
        max_hp: i8,
        hp: i8,
    },
    SkillsGained {
        seat: Seat,
        #[schema(value_type = Vec<Ability>)]
        skills: Vec<Skill>,
    },
    SkillsLost {
        seat: Seat,
        #[schema(value_type = Vec<Ability>)]
        skills: Vec<Skill>,
    },
    /// The card stays in the hand until both have picked.
    ContestPicked {
        seat: Seat,
        #[schema(required)]
        card: Option<Face>,
    },
    /// Both cards go to the table. `won` is about `seat`, the challenger.
    Contested {
        seat: Seat,
        card: Face,
        opponent: Seat,
        opponent_card: Face,
        won: bool,
    },
    /// Laid a hand card face down, and said that it is `key`.
    Claimed {
        seat: Seat,
        skill: Ability,
        key: Kind,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        #[schema(required)]
        victim: Option<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        direction: Option<Direction>,
        #[schema(required)]
        card: Option<Face>,
    },
    Challenged {
        seat: Seat,
    },
    /// The card is turned up, on the table. If it `stands`, it is then used or played as `key`.
    ClaimShown {
        seat: Seat,
        key: Kind,
        card: Face,
        is_true: bool,
        stands: bool,
    },
    /// Drew generals who are not in the game, to borrow their skills.
    FormsDrawn {
        seat: Seat,
        count: usize,
        #[schema(value_type = Option<Vec<General>>)]
        #[schema(required)]
        generals: Option<Generals>,
    },
    FormShown {
        seat: Seat,
        general: General,
        skill: Ability,
    },
    OptionChosen {
        seat: Seat,
        option: Alternative,
    },
    PlayersNamed {
        seat: Seat,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
    },
    /// `seat` will have a turn as soon as this one is over.
    ExtraTurnOwed {
        seat: Seat,
    },
    /// In `3v3`: nobody has had a turn yet.
    RoundBegan {},
    /// In `1v1`: part of the reserve is dealt in secret.
    GeneralsDealt {
        seat: Seat,
        count: usize,
        #[schema(value_type = Option<Vec<General>>)]
        #[schema(required)]
        generals: Option<Generals>,
    },
    DraftLaidOut {
        #[schema(value_type = Vec<General>)]
        generals: Generals,
    },
    Drafted {
        seat: Seat,
        general: General,
    },
    /// In `3v3`: a Leader has given a general to each seat of the team, lowest seat first.
    GeneralsAssigned {
        seat: Seat,
        #[schema(required)]
        generals: Option<Vec<General>>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaSource)]
pub enum Source {
    Hand,
    Equipment,
    Judgement,
    Table,
    DiscardPile,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = SanguoshaJudging)]
pub struct Judging {
    pub seat: Seat,
    /// The key of the card or skill that called for the judgement.
    #[schema(value_type = String)]
    pub about: Ability,
    pub card: Face,
    /// The suit that it counts as for this player, if that is not the printed one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub counts_as: Option<Suit>,
}

impl Judging {
    /// The card, with the suit that it counts as.
    pub fn result(&self) -> Face {
        Face { suit: self.counts_as.unwrap_or(self.card.suit), ..self.card }
    }
}
