//! The board as text, with the counts beneath it.

use fupan_engine::{Seat, Words};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::animal::Animal;
use super::cell::Cell;
use super::wire::{BoardPiece, View};

const CELL_WIDTH: usize = 5;

pub fn draw(view: &View, words: &Words) -> String {
    let files = (0..view.size).map(|file| centred(&char::from(b'a' + file).to_string()));
    let mut lines =
        vec![words.text("legend"), format!("  {}", files.collect::<String>().trim_end())];
    for row in (0..view.size).rev() {
        let piece_on = |file| view.board.iter().find(|piece| piece.cell == Cell::at(file, row));
        let cells = (0..view.size).map(|file| centred(&sign(piece_on(file), words)));
        lines.push(format!("{} {}", row + 1, cells.collect::<String>().trim_end()));
    }
    for (side, counts) in view.sides.iter().enumerate() {
        let mut counts = json!(counts);
        counts["side"] = side.into();
        lines.push(words.say("side", &counts));
    }
    let narrowed = |piece: &&BoardPiece| {
        let could_be = piece.identity.could_be.as_ref();
        piece.identity.animal.is_none() && could_be.is_some_and(|it| it.len() < Animal::ALL.len())
    };
    lines.extend(view.board.iter().filter(narrowed).map(|piece| words.say("deduction", piece)));
    if let Some(left) = view.actions_left {
        lines.push(words.say("actions_left", &json!({ "left": left })));
    }
    lines.join("\n")
}

fn sign(piece: Option<&BoardPiece>, words: &Words) -> String {
    let Some(piece) = piece else { return ".".into() };
    let face = words.say("face", piece);
    if piece.side == Seat(0) { format!("({face})") } else { format!("[{face}]") }
}

fn centred(sign: &str) -> String {
    let spare = CELL_WIDTH.saturating_sub(sign.width());
    format!("{}{sign}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}
