//! Before play: taking a seat.

use std::sync::Arc;

use fupan_engine::{Seat, Seats};
use fupan_record::signing::Proof;
use fupan_record::{Action, Entropy, Fold, Name, Refusal, Ruling, Status};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::company::Welcome;
use super::hosts::gatekeeper_of;
use super::play::set_auto_pass;
use super::signing::{SentProof, require_proof_if_signed};
use super::{Game, Games};
use crate::service::accounts::Player;
use crate::service::accounts::marks::is_program;
use crate::service::error::MOST_ATTEMPTS;
use crate::service::invitations::is_stand_in_name;
use crate::service::live::{Decision, LiveGame, NEEDS_A_SIGNED_ORDER, Written};
use crate::service::{Code, Result};
use crate::store::{GameMeta, HostKind, StoreError};

const LONGEST_ENTROPY: usize = 1024;
/// Each coming and going is logged, so one player must not be able to fill the log with them.
const MOST_LEAVINGS: usize = 5;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// From the creator. Not needed to confirm one's own seat, or to join a public game.
    invite: Option<String>,
    /// Anything unguessable, to be mixed into the dice. Up to 128 lower-case hex digits are logged
    /// as they are; other text is logged as its SHA-256. A practice game ignores it, and so does one that
    /// shares its deal with another.
    #[schema(max_length = 1024)]
    entropy: Option<String>,
    /// Have the server pass for this seat whenever it can do nothing else.
    /// On by default if every other seat is a bot. A signed game needs a signed order instead.
    auto_pass: Option<bool>,
    /// With `ready_check`, false takes the seat and leaves it to be confirmed by another `join`, which
    /// brings the entropy.
    ready: Option<bool>,
    /// In a signed game, unless `ready` is false. It brings the player's key and the tip of their chain.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    proof: SentProof,
}

/// A player who wants a seat, and what they bring.
#[derive(Clone)]
pub(super) struct Joiner {
    pub player: Uuid,
    pub name: Name,
    pub invite: Option<String>,
    pub entropy: Option<String>,
    pub auto_pass: Option<bool>,
    pub is_ready: bool,
    pub proof: Option<Box<Proof>>,
}

impl Games {
    pub async fn join(&self, id: Uuid, player: &Player, request: Join) -> Result<Game> {
        let Join { invite, entropy, auto_pass, ready, proof } = request;
        let proof = proof.read()?;
        if let Some(text) = &entropy
            && !(1..=LONGEST_ENTROPY).contains(&text.chars().count())
        {
            return Err(Code::MalformedRequest.because(format!(
                "`entropy` has at least 1 and at most {LONGEST_ENTROPY} characters"
            )));
        }
        let game = self.live.get(id, Some(player.id)).await?;
        let gatekeeper =
            gatekeeper_of(&game.meta).filter(|_| game.fold.status() == Status::Waiting);
        if let Some(host) = gatekeeper {
            self.join_gate.require_open(host, id).await?;
        }
        if let Some(host) = game.meta.host.as_ref().filter(|host| host.kind == HostKind::Class)
            && game.fold.status() == Status::Waiting
            && game.is_member(Some(player.id))
            && self.store.is_frozen(host.batch).await?
        {
            return Err(Code::GamePaused.because("the teacher has frozen the class"));
        }
        let name = Name::new(&player.name)?;
        let written = self
            .take_seat(
                id,
                Joiner {
                    player: player.id,
                    name,
                    invite,
                    entropy,
                    auto_pass,
                    is_ready: ready.unwrap_or(true),
                    proof,
                },
            )
            .await?;
        if gatekeeper.is_some() && written.game.fold.status() == Status::Playing {
            self.catch_up_with_host(&written.game).await?;
        }
        self.reply(written, player.id).await
    }

    /// Confirms a seat that the player holds, with no entropy.
    pub(in crate::service) async fn confirm_seat(
        &self,
        id: Uuid,
        player: &Player,
    ) -> Result<Written> {
        let joiner = Joiner {
            player: player.id,
            name: Name::new(&player.name)?,
            invite: None,
            entropy: None,
            auto_pass: None,
            is_ready: true,
            proof: None,
        };
        self.take_seat(id, joiner).await
    }

    /// For a game that has just begun.
    pub(super) async fn catch_up_with_host(&self, game: &LiveGame) -> Result<()> {
        match gatekeeper_of(&game.meta) {
            Some(host) => Box::pin(self.catch_up_with_pause(game.id(), host)).await,
            None => Ok(()),
        }
    }

    /// The host may have paused its games in play between the gate and this one's start.
    async fn catch_up_with_pause(&self, id: Uuid, host: Uuid) -> Result<()> {
        let mut paused = false;
        for _ in 0..MOST_ATTEMPTS {
            if self.join_gate.holds(host, id).await? == paused {
                break;
            }
            paused = !paused;
            let ruling = if paused { Ruling::Pause {} } else { Ruling::Resume {} };
            self.rule_if_playing(id, host, ruling, "By the tournament's log.".into()).await?;
        }
        Ok(())
    }

    pub(super) async fn take_seat(&self, id: Uuid, joiner: Joiner) -> Result<Written> {
        let player = joiner.player;
        // The look-up cannot be made under the game's lock, so it is made again if somebody else sits down first.
        for _ in 0..MOST_ATTEMPTS {
            let game = self.live.get(id, Some(player)).await?;
            let welcome = Arc::new(self.welcome(&game, player).await?);
            self.note_watcher(&game, Some(player));
            let is_creator_away =
                self.is_creator_away(&game).await? && !game.is_owner(Some(player));
            let decide = {
                let joiner = joiner.clone();
                let welcome = welcome.clone();
                move |game: &LiveGame| joiner.decide_if_welcome(game, &welcome, is_creator_away)
            };
            self.show_key_to_host(&game, &decide).await?;
            let written = self.live.write(id, Some(player), decide).await?;
            if written.logged || welcome.holds_for(&written.game) {
                return Ok(written);
            }
        }
        Err(StoreError::Busy.into())
    }
}

impl Joiner {
    fn decide_if_welcome(
        &self,
        game: &LiveGame,
        welcome: &Welcome,
        is_creator_away: bool,
    ) -> Result<Decision> {
        if !welcome.holds_for(game) {
            return Ok(Decision::Unchanged);
        }
        // First, so that somebody who may not see the game is told only that.
        let decision = self.decide(game)?;
        if matches!(decision, Decision::Amend(_, Some(_))) {
            welcome.verdict.clone()?;
        }
        if is_creator_away && would_start_play(game, &decision) {
            let why = "the game's creator is away, and the clocks cannot start without them";
            return Err(Code::NotNow.because(why));
        }
        Ok(decision)
    }

    fn decide(&self, game: &LiveGame) -> Result<Decision> {
        let player = self.player;
        let fold = &game.fold;
        let seat = self.choose_seat(game)?;
        let occupant = &fold.occupants()[seat.index()];
        let unready = !self.is_ready && fold.header().ready_check;
        let entropy = if fold.header().practice || game.deal().is_some() || unready {
            None
        } else {
            self.entropy.as_deref().map(Entropy::from_text)
        };
        self.check_fit_for_signing(fold, seat, unready)?;
        let alone_with_bots = fold.bots().len() + 1 == fold.occupants().len();
        let passes_by_default =
            alone_with_bots && occupant.player.is_none() && !fold.header().signed;
        let mut auto_pass = game.meta.auto_pass;
        if self.auto_pass.unwrap_or(passes_by_default) {
            auto_pass = auto_pass | Seats::of(seat);
        }

        let must_confirm = fold.status() == Status::Waiting && !occupant.confirmed && !unready;
        if occupant.player != Some(player) || must_confirm {
            if fold.leavers().filter(|&it| it == player).count() >= MOST_LEAVINGS {
                return Err(Code::LimitReached
                    .because(format!("you have left this game {MOST_LEAVINGS} times")));
            }
            if fold.header().rated && is_program(player) {
                return Err(Code::Forbidden.because("a program cannot play a rated game"));
            }
            let mut meta = GameMeta { auto_pass, ..GameMeta::clone(&game.meta) };
            if occupant.player.is_none() || has_stand_in_name(&meta, seat) {
                meta.labels.names[seat.index()] = None;
                let name = self.name.clone().told_apart_from(&meta.labels.names);
                meta.labels.names[seat.index()] = Some(name.into());
            }
            return Ok(Decision::Amend(
                meta.into(),
                Some(Action::Join { seat, player, entropy, unready, proof: self.proof.clone() }),
            ));
        }

        // This is a repeat. New entropy is refused, or the player would think that it had gone into the dice.
        let same_entropy =
            fold.seats_where(|it| it.player == Some(player) && it.entropy == entropy);
        if entropy.is_none() || !same_entropy.is_empty() {
            return Ok(set_auto_pass(game, auto_pass));
        }
        Err(match fold.status() {
            Status::Waiting => {
                Code::SeatTaken.because("you have already joined, and entropy cannot be changed")
            }
            Status::Playing => {
                Code::GameRunning.because("play has begun, so it is too late to add entropy")
            }
            Status::Finished | Status::Aborted => Refusal::GameOver.into(),
        })
    }

    fn check_fit_for_signing(&self, fold: &Fold, seat: Seat, unready: bool) -> Result<()> {
        if !unready {
            require_proof_if_signed(fold, &self.proof)?;
        }
        if fold.header().signed && self.auto_pass == Some(true) {
            return Err(Code::InvalidOptions.because(NEEDS_A_SIGNED_ORDER));
        }
        let is_own = fold.occupants()[seat.index()].player == Some(self.player);
        let has_joined = is_own && fold.key_of(seat).is_some();
        // Or the player would think that this key and chain were the seat's.
        if has_joined && self.proof.as_ref().is_some_and(|proof| !fold.has_joined_with(seat, proof))
        {
            return Err(Code::BadProof.because(
                "you joined with another key or chain; to change it, POST to this game's /keys",
            ));
        }
        Ok(())
    }

    fn choose_seat(&self, game: &LiveGame) -> Result<Seat> {
        let player = self.player;
        if game.meta.imported.is_some() {
            return Err(game.forbid(player, "an imported game is read-only"));
        }
        if let Some(invite) = &self.invite {
            return game
                .seat_invited_by(invite)
                .ok_or_else(|| game.forbid(player, "that is not an invite to this game"));
        }
        let kept = game.meta.seats_kept_for(&game.fold, player);
        if let Some(own) = kept.first().or(game.seats_of(Some(player)).first()) {
            return Ok(own);
        }
        if !game.meta.public {
            return Err(game.forbid(player, "a seat in a private game needs its invite"));
        }
        game.open_seats().first().ok_or_else(|| Code::SeatTaken.because("every seat is taken"))
    }
}

fn would_start_play(game: &LiveGame, decision: &Decision) -> bool {
    let Decision::Amend(_, Some(Action::Join { seat, player, unready: false, .. })) = *decision
    else {
        return false;
    };
    let is_the_last = (game.fold.asked().without(seat) - game.seats_of(Some(player))).is_empty();
    // A signed game goes on to wait for everybody's first link.
    is_the_last && !game.fold.header().signed
}

/// A tournament seats an entrant who has not accepted under a stand-in. Joining accepts.
fn has_stand_in_name(meta: &GameMeta, seat: Seat) -> bool {
    let name = meta.labels.names[seat.index()].as_deref();
    meta.hosted_by(HostKind::Tournament).is_some() && name.is_some_and(is_stand_in_name)
}
