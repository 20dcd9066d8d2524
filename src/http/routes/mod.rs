//! The routes. Registering a handler here both serves it and documents it.

mod accounts;
mod admin;
mod analysis;
mod blocks;
mod campaign;
mod classes;
mod coach;
mod games;
mod identities;
mod links;
mod personal_data;
mod play;
mod players;
mod profiles;
mod programs;
mod qr;
mod queue;
mod ratings;
mod recovery;
mod refereeing;
mod rematch_and_fork;
mod replays;
mod roster_query;
mod server;
mod signing;
mod socket;
mod streams;
mod tournaments;

use actix_web::HttpResponse;
use actix_web::http::header;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::http::registry::Registry;
use crate::http::socket::messages::SocketMessage;
use crate::http::socket::requests::SocketRequest;

pub fn register(config: &mut Registry) {
    // Routes are tried in order, so the busiest come first.
    config
        .service(play::make_move)
        .service(games::get_game)
        .service(games::list_events)
        .service(streams::stream_game)
        .service(socket::open_socket)
        .service(games::create_game)
        .service(games::list_games)
        .service(play::join_game)
        .service(play::take_device)
        .service(play::note_presence)
        .service(play::leave_game)
        .service(play::resign_game)
        .service(play::offer_draw)
        .service(play::seat_bots)
        .service(play::abort_game)
        .service(play::set_auto_pass)
        .service(signing::reveal_first_link)
        .service(signing::change_seat_key)
        .service(games::list_open_games)
        .service(queue::get_queue)
        .service(queue::enter_queue)
        .service(queue::leave_queue)
        .service(queue::accept_bots)
        .service(ratings::get_leaderboard)
        .service(ratings::get_rating_changes)
        .service(streams::stream_notices)
        .service(streams::create_ticket)
        .service(refereeing::make_ruling)
        .service(refereeing::take_back)
        .service(rematch_and_fork::create_rematch)
        .service(rematch_and_fork::fork_game)
        .service(links::create_link)
        .service(links::list_links)
        .service(links::revoke_link)
        .service(replays::get_replay)
        .service(replays::get_replay_page)
        .service(replays::get_receipt)
        .service(analysis::get_analysis)
        .service(coach::get_puzzle)
        .service(coach::attempt_puzzle)
        .service(coach::get_hint)
        .service(campaign::get_campaign)
        .service(campaign::start_campaign_game)
        .service(replays::verify_replay)
        .service(replays::import_replay)
        .service(players::create_player)
        .service(players::get_me)
        .service(players::rename_me)
        .service(players::replace_token)
        .service(personal_data::export_me)
        .service(personal_data::delete_me)
        .service(blocks::block_player)
        .service(blocks::unblock_player)
        .service(blocks::list_blocks)
        .service(blocks::create_report)
        .service(profiles::search_players)
        .service(profiles::get_player)
        .service(accounts::set_account)
        .service(accounts::sign_in)
        .service(accounts::sign_out)
        .service(accounts::sign_others_out)
        .service(accounts::list_devices)
        .service(accounts::sign_device_out)
        .service(identities::list_identity_providers)
        .service(identities::sign_in_with_id_token)
        .service(identities::link_identity)
        .service(identities::list_identities)
        .service(identities::unlink_identity)
        .service(identities::begin_authorization)
        .service(identities::exchange_authorization_code)
        .service(programs::create_program)
        .service(programs::list_programs)
        .service(programs::replace_program_token)
        .service(programs::delete_program)
        .service(qr::create_qr_code)
        .service(server::list_rulesets)
        .service(server::get_catalogue)
        .service(server::list_keys)
        .service(recovery::get_restores)
        .service(server::get_server)
        .service(server::get_health)
        .service(server::get_readiness);
    config.schema::<SocketRequest>().schema::<SocketMessage>();
    classes::register(config);
    tournaments::register(config);
    admin::register(config);
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `GameId` reads")]
struct GamePath {
    /// The game.
    id: Uuid,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only documents what `idempotency_key` reads")]
struct IdempotencyKey {
    /// The same key and body get the first answer again, and make nothing a second time.
    #[param(rename = "Idempotency-Key", nullable = false, min_length = 1, max_length = 255)]
    key: Option<String>,
}

/// For a request that takes no fields, so that it still refuses unknown ones.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Nothing {}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LinkQuery {
    /// A viewing link.
    link: Option<String>,
}

/// For a new thing that has an address of its own.
fn created_at(path: String, thing: &impl Serialize) -> HttpResponse {
    HttpResponse::Created().insert_header((header::LOCATION, path)).json(thing)
}
