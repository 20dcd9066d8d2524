//! Who may see a game, and from which viewpoint.

use std::sync::Arc;

use fupan_engine::Viewer;
use fupan_record::{Action, Ending, Fold, Status};
use uuid::Uuid;

use super::Games;
use crate::service::accounts::codes::matches_secret;
use crate::service::live::{Decision, LiveGame};
use crate::service::{Code, Error, Result};
use crate::store::HostKind;

/// Somebody who wants to look at a game, and what they have to show for it.
#[derive(Default)]
pub struct Visitor {
    pub player: Option<Uuid>,
    pub invite: Option<String>,
    pub link: Option<String>,
}

/// A game that a caller may see, and how much of it.
///
/// An embargo keeps a finished game's secrets while others play the same deal. It is never stored as
/// lifted, since the deal may be set again: it holds unless this request has found it lifted.
pub struct Access {
    /// Under embargo it is cut where the embargo says, so that no route can show more.
    pub game: Arc<LiveGame>,
    pub player: Option<Uuid>,
    embargoed: bool,
}

impl Games {
    /// The game, if `visitor` may know that it exists.
    ///
    /// This may write. Whatever must be on record before they see the game as `asked` is logged first: an
    /// outage, or that a referee has looked at the secrets.
    pub(in crate::service) async fn visit(
        &self,
        id: Uuid,
        visitor: &Visitor,
        asked: Option<Viewer>,
    ) -> Result<Access> {
        let player = visitor.player;
        let game = self.live.get(id, player).await?;
        if !self.may_see(&game, visitor).await? {
            return Err(Error::no_such_game());
        }
        self.note_watcher(&game, player);
        let game = self.log_before_showing(game, player, asked).await?;
        let access = self.whole_access(game, player).await?;
        self.cut(access, asked).await
    }

    async fn log_before_showing(
        &self,
        game: Arc<LiveGame>,
        player: Option<Uuid>,
        asked: Option<Viewer>,
    ) -> Result<Arc<LiveGame>> {
        let must_log_look = look_to_log(&game, player, asked).is_some();
        if !must_log_look && !self.live.has_unlogged_outage(&game).await {
            return Ok(game);
        }
        let decide = move |game: &LiveGame| {
            Ok(look_to_log(game, player, asked).map_or(Decision::Unchanged, Decision::Log))
        };
        match self.live.write(game.id(), player, decide).await {
            Ok(written) => Ok(written.game),
            // Reading goes on while the disk is full.
            Err(error) if !must_log_look && error.code == Code::Overloaded => Ok(game),
            Err(error) => Err(error),
        }
    }

    /// For a player who is known to be allowed to see the game. It looks up whether the embargo holds.
    pub(super) async fn access(&self, game: Arc<LiveGame>, player: Option<Uuid>) -> Result<Access> {
        let access = self.whole_access(game, player).await?;
        self.cut(access, None).await
    }

    async fn cut(&self, access: Access, asked: Option<Viewer>) -> Result<Access> {
        if !access.must_be_cut(asked) {
            return Ok(access);
        }
        let whole = access.game.clone();
        let cut = move || whole.shown_as(whole.fold.under_embargo());
        let shown = Box::pin(self.blocking.run_sized(access.player, access.game.size(), cut));
        Ok(access.later(shown.await?.into()))
    }

    async fn whole_access(&self, game: Arc<LiveGame>, player: Option<Uuid>) -> Result<Access> {
        let embargoed = match game.deal() {
            None => false,
            Some(_) if !game.fold.is_over() => true,
            Some(deal) => self.store.is_deal_in_play(deal).await?,
        };
        Ok(Access { game, player, embargoed })
    }

    async fn may_see(&self, game: &LiveGame, visitor: &Visitor) -> Result<bool> {
        if game.is_visible_to(visitor.player) {
            return Ok(true);
        }
        // An invite shows the game only while its seat can still be taken.
        if let Some(invite) = &visitor.invite
            && let Some(seat) = game.seat_invited_by(invite)
            && game.fold.status() == Status::Waiting
            && game.open_seats().contains(seat)
        {
            return Ok(true);
        }
        let Some(shown) = &visitor.link else { return Ok(false) };
        let links = self.store.links(game.number).await?;
        // A link ends when its maker leaves, or it would be their way back in.
        let mut standing = links.iter().filter(|link| !game.has_left(link.maker));
        Ok(standing.any(|link| matches_secret(link.secret, shown)))
    }
}

/// A referee's first look at the secrets of a game in play goes in the log.
fn look_to_log(game: &LiveGame, player: Option<Uuid>, asked: Option<Viewer>) -> Option<Action> {
    if asked != Some(Viewer::All) || game.fold.is_over() {
        return None;
    }
    let by = game.as_referee(player)?;
    if game.fold.has_looked(by) { None } else { Some(Action::Look { by }) }
}

impl Access {
    /// With no look-up: if the game can be under embargo, it is taken to be. This answers a write, so it
    /// waits for nothing and cannot fail.
    pub(super) fn assuming_embargo(game: Arc<LiveGame>, player: Uuid) -> Self {
        let access = Self { embargoed: game.deal().is_some(), game, player: Some(player) };
        if !access.must_be_cut(None) {
            return access;
        }
        access.later(access.game.shown_as(access.game.fold.under_embargo()).into())
    }

    /// To a finished game as it stood `then`, for somebody with no part in it. It holds nothing later.
    pub(super) fn to_the_past(game: &LiveGame, then: &Fold) -> Self {
        Self { game: game.shown_as(then.clone()).into(), player: None, embargoed: false }
    }

    /// The same access to a later state of the same game. `None` if the embargo would hide some of that.
    pub(super) fn moved_on_to(&self, game: Arc<LiveGame>, asked: Option<Viewer>) -> Option<Self> {
        Some(self.later(game)).filter(|later| !later.must_be_cut(asked))
    }

    fn later(&self, game: Arc<LiveGame>) -> Self {
        Self { game, ..*self }
    }

    /// Whether the caller is to be shown no entry after the game's last: it is over, or the rest is withheld.
    pub fn is_at_its_end(&self, asked: Option<Viewer>) -> bool {
        self.game.fold.is_over() || self.must_be_cut(asked)
    }

    /// A referee sees it all, except as `public`, which is the view for a projector.
    fn must_be_cut(&self, asked: Option<Viewer>) -> bool {
        self.embargoed
            && self.game.fold.has_more_than_embargo_allows()
            && (asked == Some(Viewer::Public) || !self.game.is_referee(self.player))
    }

    pub fn is_embargoed(&self) -> bool {
        self.embargoed
    }

    pub fn ending(&self) -> Ending {
        if self.embargoed { Ending::KeepsSecrets } else { Ending::Unveils }
    }

    /// Requires that the caller may have `what`, which holds every secret of the game.
    pub fn require_secrets(&self, what: &str) -> Result<()> {
        require_unveiled(&self.game, self.is_embargoed_for_caller(), what)
    }

    /// As `require_secrets`, for something that passes the secrets on to others. A referee too must wait.
    pub fn require_public_secrets(&self, what: &str) -> Result<()> {
        require_unveiled(&self.game, self.embargoed, what)
    }

    /// The viewpoint that the caller gets on `then`, which is this game now or at an earlier entry.
    pub fn viewer(&self, asked: Option<Viewer>, then: &Fold) -> Result<Viewer> {
        let fold = &self.game.fold;
        let held = self.game.seats_of(self.player);
        let Some(asked) = asked else {
            let seat = (held & then.awaited()).first().or(held.first());
            return Ok(seat.map_or(Viewer::Public, Viewer::Seat));
        };
        let seats = fold.occupants().len();
        let refusal = match asked {
            Viewer::Public => return Ok(asked),
            Viewer::Seat(seat) if seat.index() >= seats => {
                return Err(Code::MalformedRequest
                    .because(format!("`as` is {seat}, but the seats are 0 to {}", seats - 1)));
            }
            Viewer::Seat(seat) if held.contains(seat) => return Ok(asked),
            _ if fold.is_over() && !self.is_embargoed_for_caller() => return Ok(asked),
            _ if self.is_at_its_end(Some(asked)) => {
                format!("that view waits {}", until_embargo_ends(&self.game))
            }
            Viewer::Seat(seat) => format!("until the game is over, only its holder may look as seat {seat}"),
            Viewer::All if self.may_see_all_in_play() => return Ok(asked),
            Viewer::All => {
                "until the game is over, only a referee or a practice game's creator may look as `all`".into()
            }
        };
        Err(Code::Forbidden.because(refusal))
    }

    fn is_embargoed_for_caller(&self) -> bool {
        self.embargoed && !self.game.is_referee(self.player)
    }

    fn may_see_all_in_play(&self) -> bool {
        let Self { game, player, .. } = self;
        let has_logged_look = game.as_referee(*player).is_some_and(|it| game.fold.has_looked(it));
        has_logged_look || (game.fold.header().practice && game.is_owner(*player))
    }
}

fn require_unveiled(game: &LiveGame, embargoed: bool, what: &str) -> Result<()> {
    let may_be_cut = embargoed && game.fold.left_to_bots_at().is_some();
    if !game.fold.is_over() && !may_be_cut {
        return Err(Code::GameRunning.because(format!("{what} waits until the game is over")));
    }
    if embargoed {
        return Err(Code::Embargoed.because(format!("{what} waits {}", until_embargo_ends(game))));
    }
    Ok(())
}

fn until_embargo_ends(game: &LiveGame) -> &'static str {
    match game.meta.hosted_by(HostKind::Tournament) {
        Some(_) => "until the other game of the same deal is over",
        None => "until the assignment closes, since others are playing the same deal",
    }
}
