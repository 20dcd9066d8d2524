//! Comments pinned to a step of a pupil's game, and the replies to them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Member, name_of, no_such};
use crate::record::steers_display;
use crate::service::games::create::once;
use crate::service::{Code, Page, Result};
use crate::store::Comment;

const LONGEST_COMMENT: usize = 2000;
const MOST_ON_A_GAME: usize = 100;

/// Either a reply, with `reply_to`, or a teacher's new comment, with `game`, `pupil` and `seq`.
#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewComment {
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
    reply_to: Option<Uuid>,
    game: Option<Uuid>,
    pupil: Option<Uuid>,
    seq: Option<u32>,
    /// Whether the pupil sees it. True by default. A reply is shared if its thread is.
    shared: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CommentChange {
    text: Option<String>,
    shared: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Comment)]
pub struct SignedComment {
    #[serde(flatten)]
    pub comment: Comment,
    /// Null for a teacher who has left the class.
    #[schema(required)]
    author_name: Option<String>,
}

fn checked(text: &str) -> Result<String> {
    let text = text.trim().replace("\r\n", "\n");
    if !(1..=LONGEST_COMMENT).contains(&text.chars().count()) {
        return Err(Code::InvalidComment
            .because(format!("a comment has 1 to {LONGEST_COMMENT} characters")));
    }
    match text.chars().find(|&it| !"\n\t".contains(it) && steers_display(it)) {
        Some(bad) => Err(Code::InvalidComment
            .because(format!("a comment cannot hold the control character U+{:04X}", bad as u32))),
        None => Ok(text),
    }
}

impl Member {
    pub async fn comments(
        &self,
        game: Option<Uuid>,
        pupil: Option<Uuid>,
    ) -> Result<Page<SignedComment>> {
        let (store, only) = (&self.service.store, self.confined_to());
        let (teachers, pupils) = (store.teachers(self.class.id).await?, self.pupils().await?);
        let sign = |comment: Comment| {
            let teacher =
                teachers.iter().find(|it| it.id == comment.author).map(|it| it.name.clone());
            SignedComment {
                author_name: teacher.or_else(|| name_of(&pupils, comment.author)),
                comment,
            }
        };
        let mut comments = store.comments(self.class.id, only.or(pupil)).await?;
        comments.retain(|it| {
            (it.shared || only.is_none())
                && game.is_none_or(|id| id == it.game)
                && pupil.is_none_or(|id| id == it.pupil)
        });
        Ok(Page::whole(comments.into_iter().map(sign).collect()))
    }

    async fn comment(&self, id: Uuid) -> Result<SignedComment> {
        let comments = self.comments(None, None).await?.items;
        comments.into_iter().find(|it| it.comment.id == id).ok_or_else(|| no_such("comment"))
    }

    pub async fn add_comment(
        &self,
        request: NewComment,
        key: Option<&str>,
    ) -> Result<SignedComment> {
        let once = key.map(|key| once(self.caller.id, key, &(self.class.id, &request)));
        if let Some(earlier) = self.service.store.created_with(once).await? {
            return self.comment(earlier).await;
        }
        let (game, pupil, seq, shared, reply_to) = match request {
            NewComment {
                reply_to: Some(id),
                game: None,
                pupil: None,
                seq: None,
                shared: None,
                ..
            } => {
                let parent = self.comment(id).await?.comment;
                (parent.game, parent.pupil, parent.seq, parent.shared, parent.reply_to.or(Some(id)))
            }
            NewComment {
                reply_to: None,
                game: Some(game),
                pupil: Some(pupil),
                seq: Some(seq),
                shared,
                ..
            } => {
                self.check_new_thread(game, pupil, seq).await?;
                (game, pupil, seq, shared.unwrap_or(true), None)
            }
            _ => {
                return Err(Code::MalformedRequest
                    .because("give either `reply_to`, or `game`, `pupil` and `seq`"));
            }
        };
        let earlier = self.comments(Some(game), Some(pupil)).await?.items;
        if earlier.iter().filter(|it| it.comment.author == self.caller.id).count() >= MOST_ON_A_GAME
        {
            return Err(Code::LimitReached
                .because(format!("you have made {MOST_ON_A_GAME} comments on this game already")));
        }
        let (id, author, text, created_at) =
            (Uuid::new_v4(), self.caller.id, checked(&request.text)?, self.service.now());
        let comment = Comment {
            id,
            game,
            pupil,
            seq,
            author,
            text,
            shared,
            reply_to,
            created_at,
            edited_at: None,
        };
        self.comment(self.service.store.insert_comment(&comment, once).await?).await
    }

    async fn check_new_thread(&self, game: Uuid, pupil: Uuid, seq: u32) -> Result<()> {
        if self.confined_to().is_some() {
            return Err(Code::Forbidden.because("a pupil can only reply to a comment"));
        }
        self.work_on(game, pupil).await?;
        match self.service.live(game, None).await?.fold.seq() {
            last if seq > last => Err(Code::InvalidComment
                .because(format!("there is no entry {seq}; the last is {last}"))),
            _ => Ok(()),
        }
    }

    pub async fn change_comment(&self, id: Uuid, change: CommentChange) -> Result<SignedComment> {
        let old = self.comment(id).await?.comment;
        let (text, shared) = (
            checked(change.text.as_ref().unwrap_or(&old.text))?,
            change.shared.unwrap_or(old.shared),
        );
        if old.author != self.caller.id {
            return Err(Code::Forbidden.because("only its author may change a comment"));
        }
        if old.reply_to.is_some() && shared != old.shared {
            return Err(Code::InvalidComment.because("a reply is shared if its thread is"));
        }
        let edited_at = if text == old.text { old.edited_at } else { Some(self.service.now()) };
        self.service.store.update_comment(&Comment { text, shared, edited_at, ..old }).await?;
        self.comment(id).await
    }

    /// A teacher may delete any. One that is not there, or not the caller's to see, is left at that.
    pub async fn delete_comment(&self, id: Uuid) -> Result<()> {
        match self
            .comments(None, None)
            .await?
            .items
            .into_iter()
            .map(|it| it.comment)
            .find(|it| it.id == id)
        {
            Some(comment) if self.confined_to().is_some_and(|pupil| pupil != comment.author) => {
                Err(Code::Forbidden.because("a pupil may delete only their own replies"))
            }
            Some(comment) => Ok(self.service.store.delete_comment(&comment).await?),
            None => Ok(()),
        }
    }
}
