//! Words for the log: announcements, protests and their answers.

use fupan_record::Reason;
use fupan_record::tournament::{Act, Announcement, Protest};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentWriter;
use crate::service::games::Visitor;
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Result};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAnnouncement {
    /// It goes in the log for good, and anybody can read it.
    #[schema(min_length = 1, max_length = 1000)]
    text: String,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewProtest {
    /// One of your own.
    game: Uuid,
    /// The `seq` of the entry of that game that it is about.
    step: u32,
    /// It goes in the log for good, and anybody can read it, your opponents too.
    #[schema(min_length = 1, max_length = 1000)]
    text: String,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewProtestAnswer {
    /// It changes no result. That takes a ruling or a correction.
    upheld: bool,
    #[schema(min_length = 1, max_length = 1000)]
    text: String,
}

fn check_text(text: &str) -> Result<()> {
    Reason::check_text(text).map_err(|why| Code::InvalidAct.because(format!("in `text`, {why}")))
}

impl TournamentWriter {
    pub async fn announce(
        mut self,
        NewAnnouncement { text }: NewAnnouncement,
        key: Option<&str>,
    ) -> Result<Announcement> {
        self.require_organiser()?;
        check_text(&text)?;
        let idempotency = idempotency_of(self.by, key, &("announcement", self.id(), &text));
        let seq = self.append_once(Act::Announce {}, text.clone(), idempotency).await?;
        let entry = &self.log[seq as usize];
        Ok(Announcement { seq, at: entry.at, by: entry.by, text })
    }

    /// The same protest is lodged once, however often it is sent.
    pub async fn protest(mut self, NewProtest { game, step, text }: NewProtest) -> Result<Protest> {
        let entrant = self.own_entrant_in(game).await?;
        check_text(&text)?;
        let is_this = |it: &&Protest| {
            (it.entrant, it.game, it.step) == (entrant, game, step) && it.text == text
        };
        if !self.state.protests().iter().any(|it| is_this(&it)) {
            self.require_step(game, step).await?;
            self.append(Act::Protest { entrant, game, step }, Some(text.clone())).await?;
        }
        let lodged = self.state.protests().iter().find(is_this).cloned();
        lodged.ok_or_else(|| Code::Internal.because("the protest was not logged"))
    }

    /// The caller's entrant in the game, or their program's. Acts are then in that one's name.
    async fn own_entrant_in(&mut self, game: Uuid) -> Result<Uuid> {
        for entrant in self.state.fixture(game)?.entrants.clone() {
            if let Some(player) = self.state.registration(entrant)?.contestant.player()
                && self.act_for(Some(player)).await?
            {
                self.by = player;
                return Ok(entrant);
            }
        }
        Err(Code::Forbidden.because("an entrant may protest only about a game of their own"))
    }

    async fn require_step(&self, game: Uuid, step: u32) -> Result<()> {
        let visitor = Visitor { player: Some(self.by), ..Visitor::default() };
        let last = match self.tournaments.games.visit(game, &visitor, None).await {
            Ok(access) => access.game.fold.seq(),
            // That is worth a protest, and its length is not known.
            Err(error) if error.is_damage() => return Ok(()),
            Err(error) => return Err(error),
        };
        if step > last {
            let why = format!("the game has no step {step}; its last is {last}");
            return Err(Code::InvalidAct.because(why));
        }
        Ok(())
    }

    pub async fn answer_protest(mut self, seq: u32, request: NewProtestAnswer) -> Result<Protest> {
        let NewProtestAnswer { upheld, text } = request;
        self.require_organiser()?;
        check_text(&text)?;
        let answer = self.find_protest(seq)?.answer;
        if !answer.is_some_and(|it| it.upheld == upheld && it.text == text) {
            self.append(Act::Answer { protest: seq, upheld }, Some(text)).await?;
        }
        self.find_protest(seq)
    }

    fn find_protest(&self, seq: u32) -> Result<Protest> {
        let found = self.state.protests().iter().find(|it| it.seq == seq).cloned();
        found.ok_or_else(|| Code::NotFound.because("there is no such protest"))
    }
}
