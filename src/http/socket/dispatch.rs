//! Answering a socket's requests. Each that may wait has its own task, so none holds another up.

use std::rc::Rc;

use actix_http::ws::{CloseCode, OpCode};

use super::follows::{Follow, Subject};
use super::messages::{FinishedFollow, SocketMessage, SocketReply};
use super::record::Received;
use super::requests::{Action, Move, SocketRequest, Unreadable};
use super::session::{InFlight, Socket};
use crate::service::{Code, Error, Result};

impl Socket {
    pub fn dispatch(self: &Rc<Self>, text: &[u8], in_flight: InFlight) {
        let SocketRequest { id, action } = match SocketRequest::read(text) {
            Ok(request) => request,
            Err(Unreadable { id, refusal }) => {
                return self.admit_and_refuse(Received::unreadable(id), refusal, in_flight);
            }
        };
        let received = Received::now(id, action.name());
        match action {
            Action::Authenticate(introduction) => match self.caller.introduce(introduction) {
                Ok(()) => self.spawn(async move |socket| {
                    socket.authenticate(id, received).await;
                    drop(in_flight);
                }),
                Err(refusal) => self.spawn(async move |socket| {
                    // The first token's own fault would seem to be this one's.
                    let admitted = socket.caller.admit(&socket.context).await;
                    let too_fast = admitted.err().filter(|it| it.code == Code::RateLimited);
                    socket.refuse(received, &too_fast.unwrap_or(refusal));
                    drop(in_flight);
                }),
            },
            Action::Move(sent) => self.spawn(async move |socket| {
                match socket.play(sent).await {
                    Ok(body) => socket.reply(id, received, Some(body)),
                    Err(refusal) => socket.refuse(received, &refusal),
                }
                drop(in_flight);
            }),
            Action::FollowGame(game) => self.follow(id, received, Subject::Game(game), in_flight),
            Action::FollowTournament(tournament) => {
                self.follow(id, received, Subject::Tournament(tournament), in_flight)
            }
            Action::FollowNotices => self.follow(id, received, Subject::Notices, in_flight),
            Action::Unfollow(unfollow) => {
                self.follows.stop(unfollow.follow);
                self.reply(id, received, None);
            }
            Action::Ping => self.reply(id, received, None),
        }
    }

    async fn authenticate(&self, id: u32, received: Received) {
        let player = match self.caller.admit(&self.context).await {
            Ok(player) => player,
            Err(refusal) => return self.refuse(received, &refusal),
        };
        match self.caller.count_socket_as(player, &self.context) {
            Ok(()) => self.reply(id, received, None),
            Err(too_many) => {
                self.refuse(received, &too_many);
                self.close(Some(CloseCode::Again));
            }
        }
    }

    async fn play(&self, sent: Move) -> Result<SocketReply> {
        let Move { game, prompt, chosen, proof, minimal } = sent;
        let Some(player) = self.caller.admit(&self.context).await? else {
            return Err(
                Code::Unauthenticated.because("this needs a token; send `authenticate` first")
            );
        };
        let games = &self.context.service.games;
        let played = games.play(game, player, prompt, chosen.into(), proof).await?;
        Ok(match minimal {
            Some(true) => SocketReply::Acknowledged(played.acknowledgement()),
            _ => SocketReply::Moved(played.moved().into()),
        })
    }

    fn follow(self: &Rc<Self>, id: u32, received: Received, subject: Subject, in_flight: InFlight) {
        let unfollowed = match self.follows.add(id) {
            Ok(unfollowed) => unfollowed,
            Err(refusal) => return self.admit_and_refuse(received, refusal, in_flight),
        };
        self.spawn(async move |socket| {
            // It is boxed, so that it takes no room in an idle follow.
            let opened = Box::pin(socket.open(id, received, subject)).await;
            drop(in_flight);
            let Some(mut follow) = opened else { return };
            tokio::select! {
                biased;
                _ = unfollowed => {}
                () = follow.pour_into(&socket.outbox, id) => {}
            }
        });
    }

    /// Answers the request for a follow, even if that has been unfollowed meanwhile.
    async fn open(&self, id: u32, received: Received, subject: Subject) -> Option<Follow> {
        let opened = Follow::open(&self.context, &self.caller, subject).await;
        let finished = || SocketReply::Finished(FinishedFollow { finished: true });
        match &opened {
            Ok(follow) => self.reply(id, received, follow.is_none().then(finished)),
            Err(refusal) => self.refuse(received, refusal),
        }
        opened.ok().flatten()
    }

    /// As over HTTP, a bad request counts against the caller's rate, and a bad token is refused first.
    fn admit_and_refuse(self: &Rc<Self>, received: Received, refusal: Error, in_flight: InFlight) {
        self.spawn(async move |socket| {
            let admitted = socket.caller.admit(&socket.context).await;
            socket.refuse(received, &admitted.err().unwrap_or(refusal));
            drop(in_flight);
        });
    }

    fn reply(&self, id: u32, received: Received, body: Option<SocketReply>) {
        self.outbox.send(OpCode::Text, SocketMessage::Reply { id, body }.text());
        received.record(&self.context, None);
    }

    pub fn refuse(&self, received: Received, refusal: &Error) {
        let error = SocketMessage::error(received.id, refusal, self.caller.language());
        self.outbox.send(OpCode::Text, error.text());
        received.record(&self.context, Some(refusal));
    }
}
