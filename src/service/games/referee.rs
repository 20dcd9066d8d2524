//! Rulings and takebacks.

use fupan_engine::hash::digest;
use fupan_record::{AbortReason, Action, Fold, Hex, Reason, Refusal, Ruling, json};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Game, Games};
use crate::service::live::{Decision, LiveGame, Written};
use crate::service::runtime::random_bytes;
use crate::service::safety::{is_sheltered, only_aliases};
use crate::service::{Code, Result};
use crate::store::GameMeta;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuling {
    ruling: Ruling,
    /// Shown to everybody who can see the game, and put in its replay.
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Takeback {
    /// The entry with the first move to undo.
    seq: u32,
    /// True by default. False declines or withdraws the request.
    agree: Option<bool>,
    /// The `seq` of the position that you are looking at. With it, a repeat is never logged again,
    /// even after the request has been declined or has lapsed.
    seen: Option<u32>,
}

impl Games {
    pub async fn rule(
        &self,
        id: Uuid,
        player: Uuid,
        request: NewRuling,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        if self.live.get(id, Some(player)).await?.is_referee(Some(player)) {
            self.require_may_say(player, &request.reason).await?;
        }
        // The key is not stored. A repeat derives the same salt, and is recognised by that.
        let salt = match idempotency_key {
            Some(key) => {
                digest("ruling-key", &[id.as_bytes(), player.as_bytes(), key.as_bytes()])
                    .as_chunks()
                    .0[0]
            }
            None => random_bytes(),
        };
        let written =
            self.log_ruling(id, player, request.ruling, request.reason, Hex(salt)).await?;
        self.reply(written, player).await
    }

    async fn require_may_say(&self, referee: Uuid, reason: &str) -> Result<()> {
        Reason::check_text(reason).map_err(|why| Code::InvalidRuling.because(why))?;
        if is_sheltered(&self.store, referee).await? {
            return Err(only_aliases());
        }
        self.house_rules.check_words(reason, Code::InvalidRuling)
    }

    /// For a host's ruling on many games at once, some of which may be over or not yet begun.
    pub(in crate::service) async fn rule_if_playing(
        &self,
        id: Uuid,
        referee: Uuid,
        ruling: Ruling,
        reason: String,
    ) -> Result<()> {
        match self.log_ruling(id, referee, ruling, reason, Hex(random_bytes())).await {
            Ok(_) => Ok(()),
            Err(error) if matches!(error.code, Code::GameOver | Code::GameNotStarted) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Whether a host's ruling would change anything. It is an error if the game would refuse it.
    pub(in crate::service) async fn try_ruling(
        &self,
        id: Uuid,
        referee: Uuid,
        ruling: &Ruling,
    ) -> Result<bool> {
        let game = self.live.get(id, None).await?;
        let reason = Reason { seq: 0, text: String::new(), salt: Hex(random_bytes()) };
        let Decision::Amend(_, Some(action)) = decide_ruling(&game, referee, ruling, reason)?
        else {
            return Ok(false);
        };
        game.fold.with(self.clock.now(), &action)?;
        Ok(true)
    }

    /// Aborts a game for its host, unless it is over.
    pub(in crate::service) async fn close(&self, id: Uuid, referee: Uuid) -> Result<()> {
        let decide = move |game: &LiveGame| {
            if game.fold.is_over() {
                return Ok(Decision::Unchanged);
            }
            let by = game.as_referee(Some(referee));
            Ok(Decision::Log(Action::Abort { reason: AbortReason::Closed, by }))
        };
        self.live.write(id, None, decide).await?;
        Ok(())
    }

    pub async fn take_back(&self, id: Uuid, player: Uuid, request: Takeback) -> Result<Game> {
        let game = self.live.get(id, Some(player)).await?;
        let embargoed = self.access(game, Some(player)).await?.is_embargoed();
        let decide = move |game: &LiveGame| decide_takeback(game, player, embargoed, &request);
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }

    /// With the `salt` of an earlier ruling, it is taken for a repeat of that.
    pub(in crate::service) async fn log_ruling(
        &self,
        id: Uuid,
        player: Uuid,
        ruling: Ruling,
        text: String,
        salt: Hex<16>,
    ) -> Result<Written> {
        Reason::check_text(&text).map_err(|why| Code::InvalidRuling.because(why))?;
        let decide = move |game: &LiveGame| {
            let reason = Reason { seq: game.fold.seq() + 1, text: text.clone(), salt };
            decide_ruling(game, player, &ruling, reason)
        };
        self.live.write(id, Some(player), decide).await
    }
}

fn decide_ruling(
    game: &LiveGame,
    player: Uuid,
    ruling: &Ruling,
    reason: Reason,
) -> Result<Decision> {
    let Some(by) = game.as_referee(Some(player)) else {
        let why = "only a referee who was declared at creation, and holds no seat, may rule";
        return Err(game.forbid(player, why));
    };
    let hash = reason.hash();
    let spell = |refund| Action::Ruling { by, ruling: ruling.clone(), reason: hash, refund };
    let action = spell(matches!(ruling, Ruling::TakeBack { .. }) && has_increment(&game.fold));
    if let Some(earlier) = game.meta.labels.reasons.iter().find(|it| it.salt == reason.salt)
        && let Some(step) = game.fold.steps_from(earlier.seq).next()
    {
        if !spellings(spell).iter().any(|it| *step.entry.action == **it) {
            return Err(Code::IdempotencyKeyReused
                .because("that Idempotency-Key was used for a different ruling"));
        }
        return Ok(Decision::Unchanged);
    }
    if is_in_force(&game.fold, ruling) {
        return Ok(Decision::Unchanged);
    }
    let bots_played_on = game.fold.left_to_bots_at().is_some_and(|seq| seq < game.fold.seq());
    if matches!(ruling, Ruling::TakeBack { .. }) && game.deal().is_some() && bots_played_on {
        return Err(Refusal::CannotTakeBack("the pupil would see what the bots did next").into());
    }
    let mut meta = GameMeta::clone(&game.meta);
    meta.labels.reasons.push(reason);
    Ok(Decision::Amend(meta.into(), Some(action)))
}

fn has_increment(fold: &Fold) -> bool {
    fold.header().clock.is_some_and(|clock| clock.has_increment())
}

/// A request may repeat one that was logged with no refund, by an earlier release.
fn spellings(spell: impl Fn(bool) -> Action) -> [String; 2] {
    [false, true].map(|refund| json::canonical(&spell(refund)))
}

fn is_in_force(fold: &Fold, ruling: &Ruling) -> bool {
    match ruling {
        Ruling::Pause {} => fold.is_paused(),
        Ruling::Resume {} => !fold.is_paused() && !fold.is_over(),
        Ruling::AddTime { .. } => false,
        Ruling::Result { winners } => fold.outcome().is_some_and(|it| {
            it.reason == "ruling"
                && it.winners.len() == winners.len()
                && it.winners.iter().all(|seat| winners.contains(seat))
        }),
        Ruling::TakeBack { seq } => fold.is_taken_back(*seq),
    }
}

fn decide_takeback(
    game: &LiveGame,
    player: Uuid,
    embargoed: bool,
    request: &Takeback,
) -> Result<Decision> {
    let fold = &game.fold;
    let held = game.require_seats(player)?;
    if !fold.header().practice {
        return Err(Code::Forbidden.because("only a practice game has takebacks"));
    }
    if embargoed {
        return Err(
            Code::Forbidden.because("in a shared exercise, only the teacher may take a move back")
        );
    }
    let seq = request.seq;
    let agree = request.agree.unwrap_or(true);
    let in_play = fold.game().and_then(|rules| (held & rules.in_play()).first());
    let seat = in_play.or(held.first()).unwrap_or_default();
    let spell = |refund| Action::Takeback { seat, seq, agree, refund };
    let action = spell(agree && has_increment(fold));

    let changes_nothing = match fold.takeback_asked() {
        _ if agree && fold.is_taken_back(seq) => true,
        Some((asked, agreed)) if asked == seq => agree && agreed.contains(&seat),
        // Nobody is asking for this one, so there is nothing to decline.
        _ => !agree,
    };
    let spellings = spellings(spell);
    let is_logged_since_seen = request.seen.is_some_and(|seen| {
        fold.steps_from(seen.saturating_add(1))
            .any(|step| spellings.iter().any(|it| *step.entry.action == **it))
    });
    Ok(if changes_nothing || is_logged_since_seen {
        Decision::Unchanged
    } else {
        Decision::Log(action)
    })
}
