//! Whose a socket is. Its token is checked and its rate is counted at each request, as over HTTP.

use std::cell::{Cell, OnceCell, RefCell};
use std::net::IpAddr;

use actix_web::HttpRequest;
use fupan_engine::Language;
use uuid::Uuid;

use super::requests::Authenticate;
use crate::http::address::client_address;
use crate::http::auth::{bearer_token, player_with};
use crate::http::input::context;
use crate::http::quotas::Reservation;
use crate::http::{Context, negotiate};
use crate::service::accounts::Credential;
use crate::service::{Code, Result};

pub struct SocketCaller {
    /// It is kept even if it is bad, since a bad token must never make a spectator.
    token: OnceCell<String>,
    address: Option<IpAddr>,
    language: Cell<Language>,
    /// The socket's place among those that its caller may have open.
    reservation: RefCell<Reservation>,
}

impl SocketCaller {
    /// `player` is whom the upgrade's token names, if it has one.
    pub(in crate::http) fn new(upgrade: &HttpRequest, player: Option<Uuid>) -> Result<Self> {
        let token = bearer_token(upgrade).map(|token| OnceCell::from(token.to_owned()));
        Ok(Self {
            token: token.unwrap_or_default(),
            address: client_address(upgrade),
            language: negotiate::language(upgrade).into(),
            reservation: context(upgrade).limits.admit_socket(player)?.into(),
        })
    }

    pub(super) fn language(&self) -> Language {
        self.language.get()
    }

    pub(super) fn credential(&self) -> Credential {
        self.token.get().cloned().map_or(Credential::None, Credential::Token)
    }

    /// It waits for nothing, so it holds from the very next message.
    pub(super) fn introduce(&self, Authenticate { token, language }: Authenticate) -> Result<()> {
        if let Some(tag) = language {
            self.language.set(Language::from_tag(&tag).unwrap_or_default());
        }
        let Some(token) = token else { return Ok(()) };
        let token = token.trim();
        if self.token.get_or_init(|| token.into()) != token {
            return Err(Code::Forbidden
                .because("a socket keeps its first token; open another socket for this one"));
        }
        Ok(())
    }

    /// Admits one request, and says whose it is.
    pub(super) async fn admit(&self, context: &Context) -> Result<Option<Uuid>> {
        match self.token.get() {
            Some(token) => Ok(Some(player_with(context, token).await?.id)),
            None => context.limits.admit_stranger(self.address).map(|()| None),
        }
    }

    /// A browser's socket counts among those with no token until it has shown one.
    pub(super) fn count_socket_as(&self, player: Option<Uuid>, context: &Context) -> Result<()> {
        let mut reservation = self.reservation.borrow_mut();
        if player.is_some() && reservation.holder().is_none() {
            *reservation = context.limits.admit_socket(player)?;
        }
        Ok(())
    }
}
