//! Reading Server-Sent Events. Each message is checked against the OpenAPI document.

use std::io::{BufReader, Lines};

use super::{Value, contract, json};

pub struct Stream {
    pub(super) lines: Lines<BufReader<ureq::BodyReader<'static>>>,
}

impl Iterator for Stream {
    type Item = Value;

    /// The next message's `data`. `None` once the stream has ended or been cut.
    fn next(&mut self) -> Option<Value> {
        let mut id = None;
        let mut name = None;
        loop {
            match self.lines.next()?.ok()?.split_once(": ") {
                Some(("id", seq)) => id = Some(seq.parse::<Value>().unwrap()),
                Some(("event", given)) => name = Some(given.to_owned()),
                Some(("data", data)) => {
                    let data = data.parse::<Value>().unwrap();
                    let schema = match (&id, data["type"].as_str()) {
                        (Some(_), _) => "StreamEntry",
                        (None, Some("snapshot" | "changes" | "deleted")) => "TournamentMessage",
                        (None, _) => "PlayerNotice",
                    };
                    contract::validator(
                        &json!({ "$ref": format!("#/components/schemas/{schema}") }),
                    )
                    .validate(&data)
                    .unwrap();
                    assert!(id.is_none_or(|id| id == data["seq"] && id == data["position"]["seq"]));
                    // `onmessage` is given only the kinds that the first release had.
                    let kind = data["type"].as_str();
                    let named =
                        kind.filter(|it| ["game_over", "round_started", "matched"].contains(it));
                    assert_eq!(name.as_deref(), named);
                    return Some(data);
                }
                _ => {}
            }
        }
    }
}

impl Stream {
    /// Reads to the end, which must be the server's own and not a cut.
    pub fn ends_cleanly(mut self) -> bool {
        self.lines.all(|line| line.is_ok_and(|line| !line.starts_with("data")))
    }
}
