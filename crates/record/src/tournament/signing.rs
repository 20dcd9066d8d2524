//! What the signatures prove of a whole tournament. The verifier and the audit both add it up here.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BoundKey, Fixture, Registration, TournamentState};
use crate::PublicKey;
use crate::signing::{KeyUse, SeatSigning, ServersWordKind, SigningReport};

/// What was signed in a signed tournament.
#[derive(Serialize, ToSchema)]
pub struct TournamentSigning {
    /// Whether that is true of every entrant who is not a bot.
    pub all_signed: bool,
    /// In the order of entry.
    pub entrants: Vec<EntrantSigning>,
    /// The entries of the games that no player signed for, counted by kind.
    pub servers_word: Vec<ServersWordCount>,
    /// How many entries rolled, shuffled or took cards with no new link of a player's.
    pub unprotected_draws: usize,
    /// The games that prove nothing: they are damaged, or are not signed with their entrants' keys.
    pub unproved_games: Vec<Uuid>,
}

#[derive(Serialize, ToSchema)]
pub struct EntrantSigning {
    pub entrant: Uuid,
    pub bot: bool,
    /// False for a bot, and if a key, a removal or a whole game of theirs rests on the server's word.
    pub all_signed: bool,
    /// In the order in which they were bound.
    pub keys: Vec<EntrantKey>,
    pub signed_acts: u32,
    /// They rest on standing orders that the entrant signed.
    pub automatic_passes: u32,
    pub timeouts: u32,
}

#[derive(Serialize, ToSchema)]
pub struct EntrantKey {
    pub key: PublicKey,
    /// The entry of the tournament's log that bound it.
    pub entry: u32,
    /// The key before it did not sign for it, so only the server says that it is the same player's.
    pub servers_word: bool,
    /// The round in which it was used, if it was bound only after that game had been paired.
    #[schema(required)]
    pub unpublished_in_round: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct ServersWordCount {
    pub kind: ServersWordKind,
    pub count: usize,
}

impl TournamentSigning {
    /// With no game counted yet. `None` unless the tournament is signed.
    pub fn new(event: &TournamentState) -> Option<Self> {
        event.plan.signed.then(|| Self {
            all_signed: event.entrants.iter().flat_map(|it| it.keys.iter()).all(|it| !it.lost),
            entrants: event.entrants.iter().map(EntrantSigning::new).collect(),
            servers_word: Vec::new(),
            unprotected_draws: 0,
            unproved_games: Vec::new(),
        })
    }

    /// Counts nothing, and gives the seat and the key, if a seat used a key that was not its entrant's.
    pub fn add_game(
        &mut self,
        event: &TournamentState,
        fixture: &Fixture,
        game: &SigningReport,
    ) -> Result<(), (u8, KeyUse)> {
        let mut used_keys = Vec::new();
        for (number, seat) in numbers_at(event, fixture).zip(&game.seats) {
            let entrant = &event.entrants[number];
            for used in &seat.keys {
                let mut places = event.keys_for(entrant, fixture);
                let place = places.find(|&place| entrant.keys[place].key == used.key);
                used_keys.push((number, place.ok_or_else(|| (seat.seat, used.clone()))?));
            }
        }
        for (number, place) in used_keys {
            let key = &mut self.entrants[number].keys[place];
            if key.entry > fixture.seq {
                key.unpublished_in_round = Some(fixture.round);
            }
        }
        for (number, seat) in numbers_at(event, fixture).zip(&game.seats) {
            self.entrants[number].add_seat(seat);
            self.entrants[number].check_adoptions(&event.entrants[number], fixture, &seat.keys);
            self.all_signed &= self.entrants[number].bot || self.entrants[number].all_signed;
        }
        game.servers_word.iter().for_each(|word| self.count(word.kind));
        self.unprotected_draws += game.unprotected_draws.len();
        Ok(())
    }

    pub fn add_unproved_game(&mut self, event: &TournamentState, fixture: &Fixture) {
        self.unproved_games.push(fixture.game);
        for number in numbers_at(event, fixture) {
            self.entrants[number].all_signed = false;
            self.entrants[number].check_adoptions(&event.entrants[number], fixture, &[]);
            self.all_signed &= self.entrants[number].bot;
        }
    }

    fn count(&mut self, kind: ServersWordKind) {
        match self.servers_word.binary_search_by_key(&kind, |it| it.kind) {
            Ok(place) => self.servers_word[place].count += 1,
            Err(place) => self.servers_word.insert(place, ServersWordCount { kind, count: 1 }),
        }
    }

    /// In sentences, one a line. Those that should worry a reader begin with `WARNING`.
    pub fn lines(&self, names: &[String]) -> Vec<String> {
        let of_entrants = self.entrants.iter().zip(names).map(|(it, name)| it.line(name));
        let of_kind = |it: &ServersWordCount| format!("{}: {}", it.kind.heading(), it.count);
        let draws = match self.unprotected_draws {
            0 => "every roll, shuffle and card drawn followed a new link of a player's".into(),
            count => format!("draws that no new link protected: {count}"),
        };
        of_entrants.chain(self.servers_word.iter().map(of_kind)).chain([draws]).collect()
    }
}

/// By seat, each entrant's place in the order of entry.
fn numbers_at(event: &TournamentState, fixture: &Fixture) -> impl Iterator<Item = usize> {
    fixture.entrants.iter().map(|&id| event.number_of(id).expect("only entrants are paired"))
}

impl EntrantSigning {
    fn new(entrant: &Registration) -> Self {
        let bot = entrant.contestant.player().is_none();
        let listed = |&BoundKey { key, entry, lost, .. }: &BoundKey| EntrantKey {
            key,
            entry,
            servers_word: lost,
            unpublished_in_round: None,
        };
        Self {
            entrant: entrant.id,
            bot,
            all_signed: !bot && entrant.keys.iter().all(|bound| !bound.lost),
            keys: entrant.keys.iter().map(listed).collect(),
            signed_acts: 0,
            automatic_passes: 0,
            timeouts: 0,
        }
    }

    fn add_seat(&mut self, seat: &SeatSigning) {
        self.all_signed &= seat.all_signed;
        self.signed_acts += seat.signed_acts;
        self.automatic_passes += seat.automatic_passes;
        self.timeouts += seat.timeouts;
    }

    /// Where the log adopts a later key from this game, the old key's signature must be in the game.
    fn check_adoptions(&mut self, entrant: &Registration, fixture: &Fixture, used: &[KeyUse]) {
        for (place, pair) in (1..).zip(entrant.keys.windows(2)) {
            let is_the_change = |change: &[KeyUse]| {
                change[0].key == pair[0].key && change[1].key == pair[1].key && !change[1].lost
            };
            if pair[1].game == Some(fixture.game) && !used.windows(2).any(is_the_change) {
                self.keys[place].servers_word = true;
                self.all_signed = false;
            }
        }
    }

    fn line(&self, name: &str) -> String {
        let opening = match (self.bot, self.all_signed, self.signed_acts) {
            (true, ..) => format!("entrant {name}: a bot, which signs nothing"),
            (_, false, _) => {
                format!("WARNING: entrant {name}: not every act is proved to be theirs")
            }
            (_, true, 0) => format!("entrant {name}: joined no game"),
            (_, true, acts) => format!("entrant {name}: every act is signed ({acts})"),
        };
        let mut parts = vec![opening];
        parts.extend(self.keys.iter().enumerate().map(|(place, key)| key.described(place == 0)));
        if self.timeouts > 0 {
            parts.push(format!("timeouts: {}", self.timeouts));
        }
        parts.join("; ")
    }
}

impl EntrantKey {
    fn described(&self, is_first: bool) -> String {
        let Self { key, entry, servers_word, unpublished_in_round } = self;
        let origin = match (is_first, servers_word) {
            (true, _) => format!("key {key}"),
            (_, true) => format!("new key {key} from entry {entry}, on the server's word alone"),
            (_, false) => format!("new key {key} from entry {entry}, signed by the old one"),
        };
        match unpublished_in_round {
            Some(round) => format!("{origin}, not published before round {round}"),
            None => origin,
        }
    }
}
