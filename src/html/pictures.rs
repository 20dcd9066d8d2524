//! What each viewer saw at each step of a game. A page has no rules, so it cannot work that out.

use fupan_engine::{Seats, Viewer};
use fupan_record::{Fold, Labels};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::changes::change;
use super::frame::LANGUAGES;
use super::{Packer, own_table};

/// A view is one step as one viewer saw it. These bound the work, and the bytes bound a page's size.
const MOST_VIEWS_A_GAME: usize = 100_000;
const MOST_VIEWS_A_PAGE: usize = 400_000;
const MOST_BYTES_A_PAGE: usize = 16 << 20;

/// Draws a page's games for as long as there is room. The page tells the others in words alone.
pub struct Pictures {
    views_left: usize,
    bytes_left: usize,
}

impl Pictures {
    pub fn new() -> Self {
        Self { views_left: MOST_VIEWS_A_PAGE, bytes_left: MOST_BYTES_A_PAGE }
    }

    /// An element with a line of JSON for each step of play. It is empty if the game is left out.
    pub fn draw(&mut self, game: &Fold, labels: &Labels) -> String {
        let mut camera = Camera::new(game, labels);
        let views = camera.viewers.len() * game.seq() as usize;
        if game.game().is_none() || views > self.views_left.min(MOST_VIEWS_A_GAME) {
            return String::new();
        }
        self.views_left -= views;
        let next = |then: &Fold| (then.seq() < game.seq()).then(|| then.followed_by(game));
        let mut packer = Packer::for_pictures_of(game.header().id);
        let mut element = String::new();
        for then in std::iter::successors(game.first_position(), next) {
            element += &packer.add(format!("{}\n", camera.frame(&then)).as_bytes());
            if element.len() > self.bytes_left {
                return String::new();
            }
        }
        self.bytes_left -= element.len();
        element + &packer.finish_with(b"")
    }
}

/// Remembers the last step, so as to tell only what the next one changes.
struct Camera<'a> {
    labels: &'a Labels,
    has_own_table: bool,
    /// Each seat, the public, and all.
    viewers: Vec<Viewer>,
    table: Value,
    /// By viewer.
    views: Vec<Parsed>,
}

impl<'a> Camera<'a> {
    fn new(game: &Fold, labels: &'a Labels) -> Self {
        let seats = Seats::first_n(game.occupants().len()).iter().map(Viewer::Seat);
        let viewers: Vec<_> = seats.chain([Viewer::Public, Viewer::All]).collect();
        Self {
            labels,
            has_own_table: own_table(game.ruleset()).is_some(),
            views: vec![Parsed::default(); viewers.len()],
            viewers,
            table: Value::Null,
        }
    }

    fn frame(&mut self, then: &Fold) -> Value {
        let table = json!({
            "waiting_for": then.awaited().to_vec(),
            "out_of_play": then.out_of_play().to_vec(),
            "paused": then.is_paused(),
        });
        let step = then.last_step();
        let in_the_file = Parsed::of(text_of(&step.happenings(Viewer::All)));
        let mut views = Vec::new();
        let mut told = Vec::new();
        for (column, &viewer) in self.viewers.iter().enumerate() {
            let view = self.view(then, viewer);
            views.push(self.views[column].replace_with(view));
            told.push(in_the_file.change_to(text_of(&step.happenings(viewer))));
        }
        let before = std::mem::replace(&mut self.table, table);
        json!({"table": change(&before, &self.table), "views": views, "told": told})
    }

    /// The rules' view, or for a game that the app shows as text, the lines of its drawing in each language.
    fn view(&self, then: &Fold, viewer: Viewer) -> String {
        let game = then.game().expect("play has begun");
        if self.has_own_table {
            return text_of(&game.view(viewer, then.is_over()));
        }
        let options = then.header().public_options();
        let drawings = LANGUAGES.map(|language| {
            let words = then.ruleset().catalogue().words(language, &self.labels.names);
            let drawing = game.render(viewer, then.is_over(), &options, &words);
            (language.tag().to_owned(), drawing.lines().collect::<Value>())
        });
        text_of(&Map::from_iter(drawings))
    }
}

/// JSON that keeps its text. Most steps change nothing, and comparing texts is quicker than parsing one.
#[derive(Clone, Default)]
struct Parsed {
    text: String,
    value: Value,
}

impl Parsed {
    fn of(text: String) -> Self {
        Self { value: text.parse().expect("the rules give JSON"), text }
    }

    fn change_to(&self, text: String) -> Value {
        if text == self.text { Value::Null } else { change(&self.value, &Self::of(text).value) }
    }

    /// Gives the change.
    fn replace_with(&mut self, text: String) -> Value {
        if text == self.text {
            return Value::Null;
        }
        let before = std::mem::replace(self, Self::of(text));
        change(&before.value, &self.value)
    }
}

fn text_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only text keys")
}
