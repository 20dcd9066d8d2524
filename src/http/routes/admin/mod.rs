//! Administrators' routes. Each handler takes an `Administrator`.

mod players;
mod reports;
mod upkeep;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use crate::http::auth::authenticate;
use crate::http::input::context;
use crate::http::registry::Registry;
use crate::service::moderation::Administrator;
use crate::service::{Error, Result};

pub fn register(config: &mut Registry) {
    config
        .service(players::find_players)
        .service(players::get_player_file)
        .service(players::rename_player)
        .service(players::ban_player)
        .service(players::unban_player)
        .service(players::grant_role)
        .service(players::revoke_role)
        .service(players::rescue_class)
        .service(reports::list_reports)
        .service(reports::close_report)
        .service(reports::unlist)
        .service(reports::relist)
        .service(reports::list_moderation_log)
        .service(upkeep::list_classes_without_teachers)
        .service(upkeep::get_backup_status);
}

impl FromRequest for Administrator {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let caller = authenticate(&request).await?;
            context(&request).service.moderation.administrator(caller.id).await
        })
    }
}
