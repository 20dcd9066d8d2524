//! Facts for settling a protest. They come from finished games alone, and accuse nobody.

use fupan_record::{Action, Fold, Receipt, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Code, Result};

#[derive(Serialize, ToSchema)]
pub struct Audit {
    /// Everybody's rolls together.
    dice: DiceCount,
    /// In the order of entry.
    entrants: Vec<EntrantAudit>,
    /// Whatever happened in a game that was not a player's doing.
    interventions: Vec<Intervention>,
}

#[derive(Serialize, ToSchema)]
struct DiceCount {
    /// Of ones, twos and so on.
    counts: Vec<u32>,
    /// For each face.
    expected: f64,
    /// Two standard deviations. With fair dice, about one count in twenty is further off than this.
    spread: f64,
}

#[derive(Serialize, ToSchema)]
struct EntrantAudit {
    entrant: Uuid,
    dice: DiceCount,
    moves: usize,
    /// From being asked to answering. Null with no moves.
    #[schema(required)]
    median_think_ms: Option<i64>,
    #[schema(required)]
    longest_think_ms: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Intervention {
    game: Uuid,
    seq: u32,
    at: Timestamp,
    /// A ruling, a timeout, an outage or an abort.
    action: Action,
}

#[derive(Serialize, ToSchema)]
pub struct ReceiptCheck {
    game: Uuid,
    seq: u32,
    /// Whether it bears a key that this server has used. Anybody can make one that does not.
    signed_by_this_server: bool,
    /// Whether the game as it stands has the history that the receipt shows.
    agrees: bool,
}

#[derive(Clone, Default)]
struct Conduct {
    rolls: Vec<u8>,
    think_ms: Vec<i64>,
}

impl DiceCount {
    fn new(sides: u8, rolled: &[u8]) -> Self {
        let count = |face| rolled.iter().filter(|&&value| value == face).count() as u32;
        let counts: Vec<u32> = (1..=sides).map(count).collect();
        let rolls = f64::from(counts.iter().sum::<u32>());
        let chance = 1.0 / f64::from(sides);
        Self {
            counts,
            expected: rolls * chance,
            spread: 2.0 * (rolls * chance * (1.0 - chance)).sqrt(),
        }
    }
}

impl Conduct {
    fn add(&mut self, other: &Self) {
        self.rolls.extend(&other.rolls);
        self.think_ms.extend(&other.think_ms);
    }
}

/// Each seat's conduct, and the interventions.
fn examine(game: &Fold) -> (Vec<Conduct>, Vec<Intervention>) {
    let mut seats = vec![Conduct::default(); game.occupants().len()];
    for (before, after, seat, chosen) in game.plies() {
        let conduct = &mut seats[seat.index()];
        let step = after.last_step();
        if chosen.is_some()
            && let Some(asked) = before.asked_at(seat)
        {
            conduct.think_ms.push(step.entry.at.0 - asked.0);
        }
    }
    // A move, or the start of the game, may roll for anybody.
    let standing = game.steps().filter(|step| !game.is_taken_back(step.entry.seq));
    for (seat, roll) in standing.flat_map(|step| step.rolls()) {
        seats[seat.index()].rolls.push(roll);
    }
    let interventions = game.steps().filter_map(|step| {
        let action = serde_json::from_str(&step.entry.action).ok()?;
        let imposed = matches!(
            action,
            Action::Ruling { .. }
                | Action::Timeout { .. }
                | Action::Outage { .. }
                | Action::Abort { .. }
        );
        imposed.then_some(Intervention {
            game: game.header().id,
            seq: step.entry.seq,
            at: step.entry.at,
            action,
        })
    });
    (seats, interventions.collect())
}

impl TournamentReader {
    pub async fn audit(&self) -> Result<Audit> {
        let mut conduct = vec![Conduct::default(); self.state.entrants.len()];
        let mut interventions = Vec::new();
        for fixture in self.state.fixtures() {
            let game = self.tournaments.live.get(fixture.game, self.caller).await?;
            if game.fold.is_over() {
                let (seats, more) = self
                    .tournaments
                    .blocking
                    .run_long(self.caller, move || examine(&game.fold))
                    .await?;
                for (&entrant, seat) in fixture.entrants.iter().zip(&seats) {
                    conduct[self.state.number_of(entrant)?].add(seat);
                }
                interventions.extend(more);
            }
        }
        let sides = self.state.plan.ruleset(&self.tournaments.rulesets)?.die_sides();
        let rolled: Vec<u8> = conduct.iter().flat_map(|it| it.rolls.iter().copied()).collect();
        let dice = DiceCount::new(sides, &rolled);
        let entrants = self.state.entrants.iter().zip(conduct).map(
            |(entrant, Conduct { rolls, mut think_ms })| {
                think_ms.sort_unstable();

                EntrantAudit {
                    entrant: entrant.id,
                    dice: DiceCount::new(sides, &rolls),
                    moves: think_ms.len(),
                    median_think_ms: think_ms.get(think_ms.len() / 2).copied(),
                    longest_think_ms: think_ms.last().copied(),
                }
            },
        );
        Ok(Audit { dice, entrants: entrants.collect(), interventions })
    }

    pub async fn check_receipt(&self, file: &[u8]) -> Result<ReceiptCheck> {
        let receipt = Receipt::read(file)
            .map_err(|why| Code::MalformedRequest.because(format!("the body is {why}")))?;
        if self.state.fixture(receipt.game).is_err() {
            return Err(
                Code::InvalidAct.because("that receipt is not for a game of this tournament")
            );
        }
        let keys = self.tournaments.store.signing_keys().await?;
        let signer = receipt.signature.map(|it| it.public_key);
        let fold = &self.tournaments.live.get(receipt.game, None).await?.fold;
        let head = fold.steps_from(receipt.seq).next().map(|step| step.entry.head);
        Ok(ReceiptCheck {
            game: receipt.game,
            seq: receipt.seq,
            signed_by_this_server: keys.iter().any(|key| Some(key.public_key) == signer),
            agrees: head == Some(receipt.head) && fold.header().commitment == receipt.commitment,
        })
    }
}
