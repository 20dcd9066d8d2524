//! Tournaments. A handler that reads takes a `TournamentReader`, and one that acts takes a `WriteRequest`.

mod auditing;
mod entrants;
mod organisers;
mod organising;
mod protests;
mod results;
mod rulings;
mod watching;

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::auth::{Anybody, authenticate};
use crate::http::input::{context, path_id};
use crate::http::registry::Registry;
use crate::service::tournaments::{TournamentReader, TournamentWriter};
use crate::service::{Error, Result, Service};

pub fn register(config: &mut Registry) {
    config
        .service(organising::create_tournament)
        .service(organising::edit_tournament)
        .service(organising::delete_tournament)
        .service(organising::preview_round)
        .service(organising::start_round)
        .service(organising::pause_tournament)
        .service(organising::resume_tournament)
        .service(organising::close_tournament)
        .service(organisers::add_organiser)
        .service(organisers::accept_organising)
        .service(organisers::remove_organiser)
        .service(organisers::hand_over)
        .service(rulings::rule_at_table)
        .service(rulings::forfeit_no_shows)
        .service(rulings::correct_result)
        .service(protests::announce)
        .service(protests::lodge_protest)
        .service(protests::answer_protest)
        .service(entrants::add_entrant)
        .service(entrants::enter_class)
        .service(entrants::enter_roster)
        .service(entrants::list_entry_cards)
        .service(entrants::give_entry_card)
        .service(entrants::edit_entrant)
        .service(entrants::set_bye)
        .service(entrants::accept_entry)
        .service(entrants::bind_entrant_key)
        .service(entrants::check_in_entrant)
        .service(entrants::withdraw_entrant)
        .service(watching::list_tournaments)
        .service(watching::get_tournament)
        .service(watching::stream_tournament)
        .service(results::list_tournament_games)
        .service(results::list_standings)
        .service(results::get_crosstable)
        .service(watching::list_tournament_log)
        .service(auditing::get_audit)
        .service(auditing::get_game_audit)
        .service(auditing::get_tournament_receipt)
        .service(auditing::verify_tournament_receipt)
        .service(auditing::verify_receipt)
        .service(auditing::get_archive_page)
        .service(auditing::get_archive);
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `TournamentReader` and `WriteRequest` read")]
struct TournamentPath {
    /// The tournament.
    id: Uuid,
}

/// A caller who means to act. The lock is taken only once their body has arrived.
struct WriteRequest {
    service: Arc<Service>,
    tournament: Uuid,
    player: Uuid,
}

impl WriteRequest {
    async fn write<T>(self, act: impl AsyncFn(TournamentWriter) -> Result<T>) -> Result<T> {
        self.service.tournaments.write_for(self.tournament, self.player, act).await
    }
}

impl FromRequest for WriteRequest {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let player = authenticate(&request).await?.id;
            Ok(Self {
                service: context(&request).service.clone(),
                tournament: path_id(&request, "id")?,
                player,
            })
        })
    }
}

impl FromRequest for TournamentReader {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, caller) = (request.clone(), Anybody::from_request(request, payload));
        Box::pin(async move {
            let caller = caller.await?.0;
            context(&request).service.tournaments.visit(path_id(&request, "id")?, caller).await
        })
    }
}
