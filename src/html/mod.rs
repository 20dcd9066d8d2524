//! Single HTML files that work from a disk with no network: the page of a replay or of an archive, and
//! the stand-alone checker. `docs/offline-pages.md` describes them, and `web/app/offline` is their code.
//!
//! A page is [`opening`], its file through a [`Packer`], its games' [`Pictures`], and [`CLOSING`].

mod changes;
mod frame;
mod linker;
mod packer;
mod pictures;

use std::sync::LazyLock;

use fupan_engine::Ruleset;
use fupan_games::built_in;
use fupan_record::{Fold, Labels};
use rust_embed::Embed;

pub use self::frame::CLOSING;
use self::linker::Bundle;
pub use self::packer::Packer;
pub use self::pictures::Pictures;

/// In all the games of an archive. A browser must hold the whole page as one text.
pub const MOST_ENTRIES: usize = 500_000;

const GENERIC_TABLE: &str = "tables/generic/table.js";

/// The web app, which is built into the binary.
#[derive(Embed)]
#[folder = "web/app"]
pub struct AppFiles;

/// It depends on nothing but the release, so that its hash can be published.
pub fn checker() -> &'static str {
    static CHECKER: LazyLock<String> = LazyLock::new(|| {
        frame::opening(&Bundle::of(&["offline/checker.js"]), built_in().current()) + CLOSING
    });
    &CHECKER
}

/// An archive with no games has no ruleset to show.
pub fn opening(ruleset: Option<&'static dyn Ruleset>) -> String {
    let table = ruleset.and_then(own_table).unwrap_or_else(|| GENERIC_TABLE.into());
    frame::opening(&Bundle::of(&[&table, "offline/page.js"]), ruleset)
}

/// `file` is the signed replay of `game`.
pub fn replay_page(file: &[u8], game: &Fold, labels: &Labels) -> String {
    let file = Packer::for_the_file().finish_with(file);
    let pictures = Pictures::new().draw(game, labels);
    opening(Some(game.ruleset())) + &file + &pictures + CLOSING
}

pub fn too_many_entries() -> String {
    format!(
        "a page holds games of at most {MOST_ENTRIES} entries in all; use the archive itself, which the \
         stand-alone checker also reads"
    )
}

/// The script that draws a ruleset's views, unless the app shows that game as text.
fn own_table(ruleset: &dyn Ruleset) -> Option<String> {
    let path = format!("tables/{}/table.js", ruleset.id());
    (path != GENERIC_TABLE && AppFiles::get(&path).is_some()).then_some(path)
}
