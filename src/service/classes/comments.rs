//! Comments pinned to a step of a pupil's game, and the replies to them.

use fupan_record::{Timestamp, steers_display};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Member, name_of, no_such};
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Page, Result};
use crate::store::StoredComment;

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

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = CommentFields)]
pub struct Comment {
    pub id: Uuid,
    game: Uuid,
    /// Whose play it is about.
    pupil: Uuid,
    /// The entry that it is pinned to.
    seq: u32,
    author: Uuid,
    text: String,
    /// If not, only the class's teachers see it, and its replies.
    shared: bool,
    /// The comment that began its thread.
    #[schema(required)]
    reply_to: Option<Uuid>,
    created_at: Timestamp,
    #[schema(required)]
    edited_at: Option<Timestamp>,
}

impl From<StoredComment> for Comment {
    fn from(stored: StoredComment) -> Self {
        let StoredComment {
            id,
            game,
            pupil,
            seq,
            author,
            text,
            shared,
            reply_to,
            created_at,
            edited_at,
        } = stored;
        Self { id, game, pupil, seq, author, text, shared, reply_to, created_at, edited_at }
    }
}

/// Where a comment goes, and who sees it.
struct Thread {
    game: Uuid,
    pupil: Uuid,
    seq: u32,
    shared: bool,
    /// `None` if the comment begins the thread.
    first_comment: Option<Uuid>,
}

fn checked_text(text: &str) -> Result<String> {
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
        let comments = self.visible_comments(game, pupil).await?;
        Ok(Page::whole(self.signed(comments).await?))
    }

    pub async fn add_comment(
        &self,
        request: NewComment,
        key: Option<&str>,
    ) -> Result<SignedComment> {
        let author = self.caller.id;
        let idempotency = idempotency_of(author, key, &(self.class.id, &request));
        if let Some(earlier) = self.classes.store.created_with(idempotency).await? {
            return self.signed_comment(earlier).await;
        }
        let thread = self.thread_for(&request).await?;
        let earlier = self.visible_comments(Some(thread.game), Some(thread.pupil)).await?;
        if earlier.iter().filter(|it| it.author == author).count() >= MOST_ON_A_GAME {
            return Err(Code::LimitReached
                .because(format!("you have made {MOST_ON_A_GAME} comments on this game already")));
        }
        let comment = StoredComment {
            id: Uuid::new_v4(),
            game: thread.game,
            pupil: thread.pupil,
            seq: thread.seq,
            author,
            text: checked_text(&request.text)?,
            shared: thread.shared,
            reply_to: thread.first_comment,
            created_at: self.classes.clock.now(),
            edited_at: None,
        };
        let id = self.classes.store.insert_comment(&comment, idempotency).await?;
        self.signed_comment(id).await
    }

    pub async fn change_comment(&self, id: Uuid, change: CommentChange) -> Result<SignedComment> {
        let old = self.comment(id).await?;
        let text = checked_text(change.text.as_ref().unwrap_or(&old.text))?;
        let shared = change.shared.unwrap_or(old.shared);
        if old.author != self.caller.id {
            return Err(Code::Forbidden.because("only its author may change a comment"));
        }
        if old.reply_to.is_some() && shared != old.shared {
            return Err(Code::InvalidComment.because("a reply is shared if its thread is"));
        }
        let edited_at =
            if text == old.text { old.edited_at } else { Some(self.classes.clock.now()) };
        self.classes
            .store
            .update_comment(&StoredComment { text, shared, edited_at, ..old })
            .await?;
        self.signed_comment(id).await
    }

    /// A teacher may delete any. It is no error if the comment is not there, or not the caller's to see.
    pub async fn delete_comment(&self, id: Uuid) -> Result<()> {
        let Some(comment) = self.find_comment(id).await? else { return Ok(()) };
        if self.confined_to().is_some_and(|pupil| pupil != comment.author) {
            return Err(Code::Forbidden.because("a pupil may delete only their own replies"));
        }
        Ok(self.classes.store.delete_comment(&comment).await?)
    }

    async fn thread_for(&self, request: &NewComment) -> Result<Thread> {
        match *request {
            NewComment {
                reply_to: Some(id),
                game: None,
                pupil: None,
                seq: None,
                shared: None,
                ..
            } => {
                let StoredComment { game, pupil, seq, shared, reply_to, .. } =
                    self.comment(id).await?;
                Ok(Thread { game, pupil, seq, shared, first_comment: reply_to.or(Some(id)) })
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
                Ok(Thread { game, pupil, seq, shared: shared.unwrap_or(true), first_comment: None })
            }
            _ => Err(Code::MalformedRequest
                .because("give either `reply_to`, or `game`, `pupil` and `seq`")),
        }
    }

    async fn check_new_thread(&self, game: Uuid, pupil: Uuid, seq: u32) -> Result<()> {
        if self.confined_to().is_some() {
            return Err(Code::Forbidden.because("a pupil can only reply to a comment"));
        }
        self.work_on(game, pupil).await?;
        let last = self.classes.live.get(game, None).await?.fold.seq();
        if seq > last {
            return Err(Code::InvalidComment
                .because(format!("there is no entry {seq}; the last is {last}")));
        }
        Ok(())
    }

    /// A pupil sees only those that are about them and shared.
    pub(super) async fn visible_comments(
        &self,
        game: Option<Uuid>,
        pupil: Option<Uuid>,
    ) -> Result<Vec<StoredComment>> {
        let confined_to = self.confined_to();
        let mut comments =
            self.classes.store.comments(self.class.id, confined_to.or(pupil)).await?;
        comments.retain(|it| {
            (it.shared || confined_to.is_none())
                && game.is_none_or(|id| id == it.game)
                && pupil.is_none_or(|id| id == it.pupil)
        });
        Ok(comments)
    }

    async fn find_comment(&self, id: Uuid) -> Result<Option<StoredComment>> {
        Ok(self.visible_comments(None, None).await?.into_iter().find(|it| it.id == id))
    }

    async fn comment(&self, id: Uuid) -> Result<StoredComment> {
        self.find_comment(id).await?.ok_or_else(|| no_such("comment"))
    }

    async fn signed_comment(&self, id: Uuid) -> Result<SignedComment> {
        let comment = self.comment(id).await?;
        self.signed(vec![comment]).await?.pop().ok_or_else(|| no_such("comment"))
    }

    async fn signed(&self, comments: Vec<StoredComment>) -> Result<Vec<SignedComment>> {
        let teachers = self.classes.store.teachers(self.class.id).await?;
        let pupils = self.pupils().await?;
        let sign = |comment: StoredComment| {
            let author_name = match teachers.iter().find(|it| it.id == comment.author) {
                Some(teacher) => Some(teacher.name.clone()),
                None => name_of(&pupils, comment.author),
            };
            SignedComment { comment: comment.into(), author_name }
        };
        Ok(comments.into_iter().map(sign).collect())
    }
}
