//! The table as text. Cards are shown with their ids, since offers list those.

use fupan_engine::Words;
use serde_json::json;

use super::wire::View;

pub fn draw(view: &View, words: &Words) -> String {
    let mut lines = Vec::new();
    for seat in &view.seats {
        let marker = if seat.seat == view.turn { '>' } else { ' ' };
        lines.push(format!(
            "{marker} {}",
            words.say(if seat.alive { "draw.living" } else { "draw.dead" }, seat)
        ));
        let zones = [
            "draw.marks",
            "draw.hand",
            "draw.equipment",
            "draw.judgement",
            "draw.pile",
            "draw.forms",
            "draw.reserve",
        ]
        .map(|key| words.say(key, seat));
        lines.extend(
            zones
                .iter()
                .filter(|line| (seat.alive || seat.reserve.is_some()) && !line.is_empty())
                .map(|line| format!("    {line}")),
        );
    }
    let mut shared = json!(view);
    shared["discard_pile_size"] = view.discard_pile.0.len().into();
    let about_the_table = [
        "draw.turn",
        "draw.piles",
        "draw.known",
        "draw.table",
        "draw.effects",
        "draw.claim",
        "draw.draft",
    ]
    .map(|key| words.say(key, &shared));
    lines.extend(about_the_table.into_iter().filter(|line| !line.is_empty()));
    lines.join("\n")
}
