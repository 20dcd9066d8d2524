//! Classes. A handler says whom it is for by taking a `Member` or a `Teacher`.

mod comments;
mod leagues;
mod lessons;
mod membership;
mod pupils;
mod puzzles;
mod reviews;
mod themes;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::auth::authenticate;
use crate::http::input::{context, path_id};
use crate::http::registry::Registry;
use crate::service::classes::{Member, Teacher};
use crate::service::{Error, Result};

pub fn register(config: &mut Registry) {
    config
        .service(membership::create_class)
        .service(membership::list_classes)
        .service(membership::get_class)
        .service(membership::change_class)
        .service(membership::delete_class)
        .service(membership::add_teacher)
        .service(membership::accept_class)
        .service(membership::remove_teacher)
        .service(pupils::import_roster)
        .service(pupils::list_class_cards)
        .service(pupils::reset_card)
        .service(pupils::change_pupil)
        .service(pupils::erase_pupil)
        .service(lessons::create_assignment)
        .service(lessons::list_assignments)
        .service(lessons::close_assignment)
        .service(lessons::list_class_tables)
        .service(lessons::pause_class)
        .service(lessons::resume_class)
        .service(reviews::list_work)
        .service(reviews::mark_reviewed)
        .service(reviews::get_choices)
        .service(reviews::list_progress)
        .service(leagues::list_leagues)
        .service(themes::list_themes)
        .service(themes::list_mistakes)
        .service(puzzles::set_class_puzzle)
        .service(puzzles::list_class_puzzles)
        .service(puzzles::get_class_puzzle)
        .service(puzzles::attempt_class_puzzle)
        .service(puzzles::delete_class_puzzle)
        .service(comments::list_comments)
        .service(comments::add_comment)
        .service(comments::change_comment)
        .service(comments::delete_comment);
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `Member` reads")]
struct ClassPath {
    /// The class.
    id: Uuid,
}

impl FromRequest for Member {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let caller = authenticate(&request).await?;
            context(&request).service.classes.member_of(path_id(&request, "id").ok(), caller).await
        })
    }
}

impl FromRequest for Teacher {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let member = Member::from_request(request, payload);
        Box::pin(async move { member.await?.into_teacher() })
    }
}
