//! A game's latest entry as JSON, made once for all who are shown the same.

use std::sync::Arc;

use fupan_engine::{Json, Viewer};
use fupan_record::{Ending, Fold, Position, Timestamp};
use parking_lot::Mutex;

use super::LiveGame;

/// How long a stream's message, which has the server's time in it, may be shared.
const SHARED_FOR_MS: i64 = 250;

#[derive(Default)]
pub(super) struct Renderings {
    views: Mutex<Vec<(Viewer, Ending, Option<Json>)>>,
    messages: Mutex<Vec<Message>>,
}

struct Message {
    viewer: Viewer,
    ending: Ending,
    at: Timestamp,
    json: Arc<str>,
}

impl LiveGame {
    /// The position in `then`, which is this game now or at an earlier entry.
    pub fn position(
        &self,
        then: &Fold,
        viewer: Viewer,
        now: Timestamp,
        ending: Ending,
    ) -> Position {
        if then.seq() != self.fold.seq() {
            return then.position_read_at(viewer, now, ending);
        }
        then.position_with_view(viewer, now, self.view(self.fold.sees_as(viewer), ending))
    }

    fn view(&self, viewer: Viewer, ending: Ending) -> Option<Json> {
        let mut views = self.renderings.views.lock();
        if let Some((.., view)) = views.iter().find(|it| (it.0, it.1) == (viewer, ending)) {
            return view.clone();
        }
        let view = self.fold.view(viewer, ending);
        views.push((viewer, ending, view.clone()));
        view
    }

    /// What streams send for the latest entry, so that a thousand with one viewpoint `render` it once.
    pub fn latest_message(
        &self,
        viewer: Viewer,
        ending: Ending,
        now: Timestamp,
        render: impl FnOnce() -> Arc<str>,
    ) -> Arc<str> {
        let mut messages = self.renderings.messages.lock();
        messages.retain(|it| now.0 - it.at.0 < SHARED_FOR_MS);
        if let Some(found) = messages.iter().find(|it| it.viewer == viewer && it.ending == ending) {
            return found.json.clone();
        }
        let json = render();
        messages.push(Message { viewer, ending, at: now, json: json.clone() });
        json
    }
}
