//! Who may see a game, and through whose eyes.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use subtle::ConstantTimeEq;
use uuid::Uuid;

use crate::engine::{Seat, Seats, Viewer};
use crate::record::{Action, Ending, Fold, Hex, Status};
use crate::service::live::write::Decision;
use crate::service::{Code, Error, Live, Result, Service};
use crate::store::Embargo;

/// Somebody who wants to look at a game, and what they have to show for it.
#[derive(Default)]
pub struct Visitor {
    pub player: Option<Uuid>,
    pub invite: Option<String>,
    pub link: Option<String>,
}

impl Service {
    /// The game, if `visitor` may know that it exists. Whatever must be on record before they see it
    /// as `asked` is logged first: an outage, or that a referee has looked.
    pub(in crate::service) async fn visit(
        self: &Arc<Self>,
        id: Uuid,
        visitor: &Visitor,
        asked: Option<Viewer>,
    ) -> Result<Arc<Live>> {
        let (live, player) = (self.find(id, visitor).await?, visitor.player);
        self.review_embargo(&live).await?;
        let look = move |live: &Live| {
            let by = live.as_referee(player).filter(|&by| !live.fold.has_looked(by));
            by.filter(|_| asked == Some(Viewer::All) && !live.fold.is_over())
                .map(|by| Action::Look { by })
        };
        let must_log = look(&live).is_some();
        let is_owed = |_| self.uptime.owed_to(&live.fold).is_some();
        if !must_log && !self.time_for(&live.fold).await.is_ok_and(is_owed) {
            return Ok(live);
        }
        let decide = move |live: &Live| Ok(look(live).map_or(Decision::Leave, Decision::Log));
        match self.write(id, player, decide).await {
            // Reading goes on while the disk is full.
            Err(error) if !must_log && error.code == Code::Overloaded => Ok(live),
            written => Ok(written?.live),
        }
    }

    /// A finished game's embargo is lifted for as long as nobody is playing its deal.
    pub(in crate::service) async fn review_embargo(&self, live: &Live) -> Result<()> {
        if let Some(embargo) = live.embargo().filter(|_| live.fold.is_over()) {
            embargo.lifted.store(!self.store.is_deal_in_play(embargo.deal).await?, SeqCst);
        }
        Ok(())
    }

    async fn find(&self, id: Uuid, visitor: &Visitor) -> Result<Arc<Live>> {
        let live = self.live(id, visitor.player).await?;
        // An invite shows the game until it is used or void; after that a seat or a link does.
        let invited = visitor.invite.as_deref().and_then(|invite| live.seat_invited_by(invite));
        let still_open =
            |seat| live.fold.status() == Status::Waiting && live.open_seats().contains(seat);
        if live.is_visible_to(visitor.player) || invited.is_some_and(still_open) {
            return Ok(live);
        }
        match &visitor.link {
            Some(shown)
                if self
                    .store
                    .links(live.number)
                    .await?
                    .iter()
                    .any(|it| is_secret(it.link, shown)) =>
            {
                Ok(live)
            }
            _ => Err(Error::no_such_game()),
        }
    }
}

impl Live {
    pub fn seats_of(&self, player: Option<Uuid>) -> Seats {
        player.map_or(Seats::EMPTY, |player| self.roster.seats_of(&self.fold, player))
    }

    pub fn open_seats(&self) -> Seats {
        self.fold.seats_where(|sitter| !sitter.is_taken() && sitter.invited.is_none())
    }

    fn embargo(&self) -> Option<&Embargo> {
        self.roster.host.as_ref()?.embargo.as_deref()
    }

    pub fn is_embargoed(&self) -> bool {
        self.embargo().is_some_and(|it| !it.lifted.load(SeqCst))
    }

    pub fn ending(&self) -> Ending {
        if self.is_embargoed() { Ending::KeepsSecrets } else { Ending::Unveils }
    }

    /// Requires that `player` may have `what`, which holds every secret of the game.
    pub fn require_open_to(&self, player: Option<Uuid>, what: &str) -> Result<()> {
        if !self.fold.is_over() {
            Err(Code::GameRunning.because(format!("{what} waits until the game is over")))
        } else if self.is_embargoed() && !self.is_referee(player) {
            Err(Code::Embargoed.because(format!(
                "{what} waits until the assignment closes, since others are playing the same deal"
            )))
        } else {
            Ok(())
        }
    }

    pub fn is_owner(&self, player: Option<Uuid>) -> bool {
        player == Some(self.roster.owner) && self.roster.host.is_none()
    }

    pub fn is_member(&self, player: Option<Uuid>) -> bool {
        let invited =
            player.is_some_and(|it| !self.roster.seats_kept_for(&self.fold, it).is_empty());
        self.is_owner(player)
            || !self.seats_of(player).is_empty()
            || self.is_referee(player)
            || invited
    }

    pub fn is_referee(&self, player: Option<Uuid>) -> bool {
        self.as_referee(player).is_some()
    }

    /// The declared referee in whose name `player` may act: their own, or else their class's.
    pub fn as_referee(&self, player: Option<Uuid>) -> Option<Uuid> {
        let player = player.filter(|_| self.roster.imported.is_none())?;
        let declared = self.fold.is_referee(player).then_some(player);
        match &self.roster.host {
            Some(host) => (player == host.id || host.teachers.contains(&player))
                .then(|| declared.unwrap_or(host.id)),
            None => declared,
        }
    }

    pub fn is_visible_to(&self, player: Option<Uuid>) -> bool {
        self.roster.public || self.is_member(player)
    }

    /// 403 for somebody who may see the game, and for anybody else the 404 that hides it.
    pub fn forbid(&self, player: Uuid, why: impl Into<String>) -> Error {
        if self.is_visible_to(Some(player)) {
            Code::Forbidden.because(why)
        } else {
            Error::no_such_game()
        }
    }

    pub fn require_member(&self, player: Uuid, doing: &str) -> Result<()> {
        if self.is_member(Some(player)) {
            return Ok(());
        }
        Err(self.forbid(player, format!("only a game's creator, players and referees may {doing}")))
    }

    pub fn require_seats(&self, player: Uuid) -> Result<Seats> {
        Some(self.seats_of(Some(player)))
            .filter(|seats| !seats.is_empty())
            .ok_or_else(|| self.forbid(player, "you hold no seat in this game"))
    }

    pub fn seat_invited_by(&self, invite: &str) -> Option<Seat> {
        let matches = |it: &Option<Hex<16>>| it.is_some_and(|secret| is_secret(secret, invite));
        self.roster.invites.iter().position(matches).map(|seat| Seat(seat as u8))
    }

    /// The viewpoint that `player` gets on `then`, which is this game now or at an earlier entry.
    pub fn viewer(
        &self,
        player: Option<Uuid>,
        asked: Option<Viewer>,
        then: &Fold,
    ) -> Result<Viewer> {
        let (held, over) = (
            self.seats_of(player),
            self.fold.is_over() && (!self.is_embargoed() || self.is_referee(player)),
        );
        let seats = self.fold.sitters().len();
        let has_looked = self.as_referee(player).is_some_and(|it| self.fold.has_looked(it));
        let sees_all = has_looked || self.fold.header().practice && self.is_owner(player);
        let refuse = |why: &str| Err(Code::Forbidden.because(why));
        match asked {
            None => Ok((held & then.awaited())
                .first()
                .or(held.first())
                .map_or(Viewer::Public, Viewer::Seat)),
            Some(Viewer::Seat(seat)) if seat.index() >= seats => Err(Code::MalformedRequest
                .because(format!("`as` is {seat}, but the seats are 0 to {}", seats - 1))),
            Some(Viewer::Seat(seat)) if held.contains(seat) => Ok(Viewer::Seat(seat)),
            Some(Viewer::Seat(_) | Viewer::All) if !over && self.fold.is_over() => refuse(
                "others are playing the same deal, so that view waits until the assignment closes",
            ),
            Some(Viewer::Seat(seat)) if !over => {
                refuse(&format!("until the game is over, only its holder may look as seat {seat}"))
            }
            Some(Viewer::All) if !(over || sees_all) => refuse(
                "until the game is over, only a referee or a practice game's creator may look as `all`",
            ),
            Some(allowed) => Ok(allowed),
        }
    }
}

pub(in crate::service) fn is_secret(secret: Hex<16>, shown: &str) -> bool {
    shown.trim().parse::<Hex<16>>().is_ok_and(|shown| shown.0.ct_eq(&secret.0).into())
}
