//! The games.

#[cfg(test)]
mod suite;

use std::sync::LazyLock;

pub use self::sanguosha::campaign;
use crate::engine::Rulesets;

mod hidden_jungle;
mod jungle;
mod knight_race;
mod sanguosha;

/// Every version of every game that comes with Fupan.
pub fn built_in() -> &'static Rulesets {
    static ALL: LazyLock<Rulesets> = LazyLock::new(|| {
        Rulesets::new()
            .with::<knight_race::KnightRace>()
            .with::<hidden_jungle::HiddenJungle>()
            .with::<sanguosha::Sanguosha>()
            .with::<jungle::Jungle>()
    });
    &ALL
}

#[cfg(test)]
mod inherited {
    use super::*;

    suite::inherit!(knight_race_v1: knight_race::KnightRace);
    suite::inherit!(hidden_jungle_v1: hidden_jungle::HiddenJungle);
    suite::inherit!(sanguosha_v1: sanguosha::Sanguosha);
    suite::inherit!(jungle_v1: jungle::Jungle);
}
