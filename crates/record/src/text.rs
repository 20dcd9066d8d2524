//! A game as text for people: a drawing of one position, or a transcript of them all.

use fupan_engine::{Language, Viewer, Words};
use serde_json::{Value, json};

use super::name::steers_display;
use super::position::{Event, Prompt};
use super::{Ending, Fold, Labels, Status};

/// The position, and what the viewer is asked.
pub fn drawing(
    fold: &Fold,
    labels: &Labels,
    viewer: Viewer,
    ending: Ending,
    language: Language,
) -> String {
    let words = fold.ruleset().catalogue().words(language, &labels.names);
    let seen_by = match viewer {
        Viewer::Seat(_) => "page.seen_by_seat",
        Viewer::Public => "page.seen_by_public",
        Viewer::All => "page.seen_by_all",
    };
    let subtitle = words.say(seen_by, &json!({"seq": fold.seq(), "seat": viewer}));
    let mut paragraphs = vec![format!("{}\n{subtitle}", title(fold, &words))];
    paragraphs.extend(table(fold, viewer, ending, &words));
    let mut latest = sentences(fold.last_step().event(viewer, labels), &words);
    match fold.status() {
        Status::Waiting if fold.is_revealing() => {
            latest.push(words.say("page.revealing", &json!({"seats": fold.yet_to_reveal()})))
        }
        Status::Waiting => latest.push(words.text("page.not_started")),
        Status::Playing if fold.is_paused() => latest.push(words.text("page.paused")),
        Status::Playing => {
            latest.push(words.say("page.waiting_for", &json!({"seats": fold.awaited()})))
        }
        Status::Finished | Status::Aborted => {}
    }
    if !fold.agreed_to_draw().is_empty() {
        latest.push(words.say("page.draw_offer", &json!({"seats": fold.agreed_to_draw()})));
    }
    latest.extend(fold.next_deadline().map(|(deadline, seat)| {
        words.say("page.deadline", &json!({"seat": seat, "deadline": deadline}))
    }));
    paragraphs.push(latest.join("\n"));
    paragraphs
        .extend(viewer.seat().and_then(|seat| fold.prompt(seat)).map(|it| prompt(&it, &words)));
    paragraphs.join("\n\n") + "\n"
}

/// Every entry in words, and then the last position.
pub fn transcript(fold: &Fold, labels: &Labels, viewer: Viewer, language: Language) -> String {
    let words = fold.ruleset().catalogue().words(language, &labels.names);
    let seats =
        (0..labels.names.len()).map(|seat| words.say("page.seat", &json!({ "seat": seat })));
    let heading: Vec<_> = [title(fold, &words)].into_iter().chain(seats).collect();
    let width = fold.seq().to_string().len();
    let mut lines = Vec::new();
    for step in fold.steps() {
        for (place, sentence) in sentences(step.event(viewer, labels), &words).iter().enumerate() {
            let number = if place == 0 { step.entry.seq.to_string() } else { String::new() };
            lines.push(format!("{number:>width$}  {sentence}"));
        }
    }
    let paragraphs = [heading.join("\n"), lines.join("\n")].into_iter().chain(table(
        fold,
        viewer,
        Ending::Unveils,
        &words,
    ));
    paragraphs.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// `text` with anything that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if steers_display(c) { c.escape_default().collect() } else { c.to_string() })
        .collect()
}

fn title(fold: &Fold, words: &Words) -> String {
    let header = fold.header();
    words.say(
        "page.title",
        &json!({"name": words.text("name"), "practice": header.practice, "rated": header.rated, "id": header.id}),
    )
}

fn table(fold: &Fold, viewer: Viewer, ending: Ending, words: &Words) -> Option<String> {
    Some(fold.game()?.render(
        viewer,
        fold.is_unveiled(ending),
        &fold.header().public_options(),
        words,
    ))
}

fn sentences(event: Event, words: &Words) -> Vec<String> {
    let told = event
        .happenings
        .iter()
        .map(|happening| words.sentence("happening", "type", &json!(happening)));
    told.chain(event.reason.map(|text| words.say("page.reason", &json!({ "text": text }))))
        .collect()
}

fn prompt(prompt: &Prompt, words: &Words) -> String {
    let text = words.sentence("prompt", "kind", &Value::from(prompt.question.clone()));
    let mut lines = vec![words.say("page.prompt", &json!({"id": prompt.id, "text": text}))];
    for offer in &prompt.offers {
        let template = json!(offer.template);
        lines.push(format!("  {template}  {}", words.sentence("move", "type", &template)));
        for pick in &offer.picks {
            let key = if pick.min.is_some() { "page.pick_many" } else { "page.pick_one" };
            lines.push(format!("      {}", words.say(key, pick)));
        }
    }
    lines.join("\n")
}
