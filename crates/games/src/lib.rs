//! The games.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use self::sanguosha::campaign;
use fupan_engine::Rulesets;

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
