//! The list of games that a program knows.

use std::fmt;
use std::sync::Arc;

use super::{InvalidOptions, Registered, Ruleset, Strategy};

/// A list of games, each in one version or several. Cloning one is cheap.
///
/// New games get the newest version, and a stored game keeps the version that it was made with.
#[derive(Clone, Default)]
pub struct Rulesets(Arc<[&'static dyn Ruleset]>);

impl Rulesets {
    /// A list with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// This list and the game `R`. Call it once, at start-up: its few bytes are never freed.
    #[must_use]
    pub fn with<R: Strategy>(self) -> Self {
        let added: &'static dyn Ruleset = Box::leak(Box::new(Registered::<R>::new()));
        Self(self.all().chain([added]).collect())
    }
}

/// For Fupan's own crates.
#[doc(hidden)]
impl Rulesets {
    #[must_use]
    pub fn and(&self, further: &Self) -> Self {
        Self(self.all().chain(further.all()).collect())
    }

    /// Every version of every game, in the order of registration.
    pub fn all(&self) -> impl Iterator<Item = &'static dyn Ruleset> {
        self.0.iter().copied()
    }

    /// The version that a stored game was made with.
    pub fn find(&self, id: &str, version: u32) -> Option<&'static dyn Ruleset> {
        self.all().find(|ruleset| ruleset.id() == id && ruleset.version() == version)
    }

    /// The version that new games get.
    pub fn newest(&self, id: &str) -> Option<&'static dyn Ruleset> {
        self.all().filter(|ruleset| ruleset.id() == id).max_by_key(|ruleset| ruleset.version())
    }

    /// The newest version of each game.
    pub fn current(&self) -> impl Iterator<Item = &'static dyn Ruleset> {
        self.all().filter(|ruleset| {
            self.newest(ruleset.id()).is_some_and(|newest| newest.version() == ruleset.version())
        })
    }

    /// The newest version of the game that somebody has asked for.
    pub fn named(&self, id: &str) -> Result<&'static dyn Ruleset, InvalidOptions> {
        self.newest(id).ok_or_else(|| {
            let known: Vec<_> = self.current().map(|ruleset| ruleset.id()).collect();
            InvalidOptions(format!("there is no ruleset {id:?}; there are {}", known.join(", ")))
        })
    }
}

impl fmt::Debug for Rulesets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all().map(|it| (it.id(), it.version()))).finish()
    }
}

#[doc(hidden)]
impl From<&'static dyn Ruleset> for Rulesets {
    fn from(only: &'static dyn Ruleset) -> Self {
        Self(Arc::new([only]))
    }
}
