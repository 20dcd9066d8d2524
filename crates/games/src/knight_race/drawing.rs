//! The track as text: an S, and for a longer track more bends of the same shape.

use fupan_engine::{Seat, Words};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::options::Tile;
use super::wire::View;

const STRAIGHT: usize = 30;
const BEND: usize = 5;
/// Every cell is two columns wide, as `<>` and `〓` are.
const CELL_WIDTH: usize = 2;

pub fn draw(view: &View, track: &[Option<Tile>], words: &Words) -> String {
    let mut rows: Vec<[String; STRAIGHT]> = Vec::new();
    for (cell, &tile) in track.iter().enumerate() {
        let (row, column) = place(cell);
        rows.resize_with(row + 1, Default::default);
        rows[row][column] = sign(view, cell as u32, tile);
    }
    let padded = |sign: &String| format!("{sign}{}", " ".repeat(CELL_WIDTH - sign.width()));
    let mut lines = vec![words.text("legend")];
    lines.extend(
        rows.iter().map(|row| row.iter().map(padded).collect::<String>().trim_end().to_owned()),
    );
    lines.extend(view.positions.iter().enumerate().map(|(seat, cell)| {
        let owing = view.owing_a_roll.contains(&Seat(seat as u8));
        let token = json!({"letter": letter(seat), "seat": seat, "cell": cell, "owing": owing});
        words.say(if cell.is_some() { "token.racing" } else { "token.resigned" }, &token)
    }));
    lines.join("\n")
}

/// The row and column of a cell.
fn place(cell: usize) -> (usize, usize) {
    let (stretch, along) = (cell / (STRAIGHT + BEND), cell % (STRAIGHT + BEND));
    let (across, down) = (along.min(STRAIGHT - 1), along.saturating_sub(STRAIGHT - 1));
    let column = if stretch % 2 == 0 { across } else { STRAIGHT - 1 - across };
    (stretch * (BEND + 1) + down, column)
}

fn sign(view: &View, cell: u32, tile: Option<Tile>) -> String {
    let mut here = (0..view.positions.len()).filter(|&seat| view.positions[seat] == Some(cell));
    match (here.next(), here.next(), tile) {
        (Some(_), Some(_), _) => "<>".into(),
        (Some(seat), None, _) => letter(seat).into(),
        (None, _, Some(Tile::Wheel)) => "◎".into(),
        (None, _, Some(Tile::Mine)) => "☆".into(),
        (None, _, Some(Tile::Pause)) => "〓".into(),
        (None, _, Some(Tile::Tunnel)) => "@".into(),
        (None, _, None) => "□".into(),
    }
}

fn letter(seat: usize) -> char {
    char::from(b'A' + seat as u8)
}
