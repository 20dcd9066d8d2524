//! What classes hold about one player.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::comments::Comment;
use super::{ClassSummary, Classes, ListedPupil, Member};
use crate::service::Result;
use crate::service::accounts::Player;

#[derive(Serialize, ToSchema)]
pub struct ExportedClass {
    class: ClassSummary,
    /// You, if you are its pupil. A teacher is given nobody.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pupil: Option<ListedPupil>,
    /// Those that you wrote, and those about you that are shared.
    comments: Vec<Comment>,
}

impl Classes {
    pub(in crate::service) async fn export(
        self: &Arc<Self>,
        caller: &Arc<Player>,
    ) -> Result<Vec<ExportedClass>> {
        let mut exported = Vec::new();
        for class in self.store.classes_of(caller.id).await? {
            let member = Member { classes: self.clone(), caller: caller.clone(), class };
            let pupil = member.pupils().await?.into_iter().find(|pupil| pupil.id == caller.id);
            let mut comments = member.visible_comments(None, None).await?;
            comments.retain(|comment| [comment.author, comment.pupil].contains(&caller.id));
            exported.push(ExportedClass {
                class: member.class.into(),
                pupil: pupil.map(|pupil| ListedPupil::new(pupil, self.clock.now())),
                comments: comments.into_iter().map(Comment::from).collect(),
            });
        }
        Ok(exported)
    }
}
