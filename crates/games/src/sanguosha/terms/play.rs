//! Words for the course of a turn.

use super::choices::choices;

choices! {
    Phase as SanguoshaPhase { Start, Judgement, Draw, Play, Discard, End }
}

choices! {
    /// Which way round the seats a trick takes its targets, in `3v3`.
    Direction as SanguoshaDirection { Rising, Falling }
}

choices! {
    /// Cards that lie face up on a general. The catalogue has `name.KEY` and `help.KEY`.
    Pile as SanguoshaPile { Wounds, Fields }
}

choices! {
    /// How damage reached its victim: straight, through a chain, or turned aside by a skill.
    Path as SanguoshaPath { Direct, Spread, Moved }
}

choices! {
    /// What it costs to pass when a card is demanded. The catalogue has `stake.KEY`.
    Stake as SanguoshaStake { Nothing, Damage, Weapon, Hp, Card }
}

choices! {
    /// One of the effects that a skill lets a player choose from. The catalogue has `option.KEY`.
    Alternative as SanguoshaOption {
        DrawManyDiscardOne, DrawOneDiscardMany, Heal, DrawTwo, LoseHp, LoseMaxHp,
    }
}
