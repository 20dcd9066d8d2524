//! Facts for settling a protest. They come from finished games alone, and accuse nobody.

use std::collections::HashSet;
use std::sync::Arc;

use fupan_record::signing::SigningReport;
use fupan_record::tournament::{Fixture, TournamentSigning, TournamentState};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use super::conduct::{AutomaticPass, Conduct, Examination, Intervention};
use crate::service::{Code, Result};

/// Adding up this many games is about as much work as playing one ply.
const GAMES_A_PLY: usize = 4;

#[derive(Serialize, ToSchema)]
pub struct Audit {
    /// Everybody's rolls together.
    dice: DiceCount,
    /// In the order of entry.
    entrants: Vec<EntrantAudit>,
    /// Whatever happened in a game that was not a player's doing.
    interventions: Vec<Intervention>,
    /// The games whose records have been found to be damaged. They add nothing to the rest.
    damaged: Vec<Uuid>,
    /// Only in a signed tournament. The archive proves the same without the server's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    signing: Option<TournamentSigning>,
}

#[derive(Serialize, ToSchema)]
pub struct GameAudit {
    game: Uuid,
    /// By seat.
    entrants: Vec<EntrantAudit>,
    /// The moves that the server made for a seat with `auto_pass` on. Any other `move` was sent by the seat.
    automatic_passes: Vec<AutomaticPass>,
    /// Up to this entry, the game was played on a release that kept no note of automatic passes.
    #[schema(required)]
    unrecorded_until: Option<u32>,
    interventions: Vec<Intervention>,
    /// For a signed game whose signatures all hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    signing: Option<SigningReport>,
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
    /// Not counting automatic passes, which have no think time either.
    moves: usize,
    automatic_passes: usize,
    /// From being asked to answering. Null with no moves.
    #[schema(required)]
    median_think_ms: Option<i64>,
    #[schema(required)]
    longest_think_ms: Option<i64>,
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

impl EntrantAudit {
    fn new(entrant: Uuid, sides: u8, conduct: Conduct) -> Self {
        let Conduct { rolls, mut think_ms, automatic_passes } = conduct;
        think_ms.sort_unstable();
        Self {
            entrant,
            dice: DiceCount::new(sides, &rolls),
            moves: think_ms.len(),
            automatic_passes,
            median_think_ms: think_ms.get(think_ms.len() / 2).copied(),
            longest_think_ms: think_ms.last().copied(),
        }
    }
}

/// `examined` has each game's place among the fixtures.
fn signing_of(
    event: &TournamentState,
    examined: &[(usize, Arc<Examination>)],
    damaged: &[Uuid],
) -> Option<TournamentSigning> {
    let mut signing = TournamentSigning::new(event)?;
    for (place, game) in examined {
        let fixture = &event.fixtures()[*place];
        let added = game.signing.as_ref().map(|report| signing.add_game(event, fixture, report));
        if !matches!(added, Some(Ok(()))) {
            signing.add_unproved_game(event, fixture);
        }
    }
    for fixture in damaged.iter().filter_map(|&game| event.fixture(game).ok()) {
        signing.add_unproved_game(event, fixture);
    }
    Some(signing)
}

impl TournamentReader {
    fn die_sides(&self) -> Result<u8> {
        Ok(self.state.plan.ruleset(&self.tournaments.rulesets)?.die_sides())
    }

    /// One game's rolls and passes would give away the other's.
    fn deals_in_play(&self) -> HashSet<Uuid> {
        let going_on = self.state.fixtures().iter().filter(|it| !self.is_over(it.game));
        going_on.filter_map(|it| it.deal).collect()
    }

    fn is_known_to_be_damaged(&self, game: Uuid) -> bool {
        self.state.is_written_off(game) || self.tournaments.live.has_found_damage_in(game)
    }

    pub async fn audit(&self) -> Result<Audit> {
        let in_play = self.deals_in_play();
        let is_open_to_all = |it: &Fixture| {
            self.is_over(it.game) && it.deal.is_none_or(|deal| !in_play.contains(&deal))
        };
        let mut examined = Vec::new();
        let mut damaged = Vec::new();
        for (place, fixture) in self.state.fixtures().iter().enumerate() {
            if self.is_known_to_be_damaged(fixture.game) {
                damaged.push(fixture.game);
            } else if is_open_to_all(fixture) {
                match self.tournaments.examine(fixture.game, self.caller).await {
                    Ok(game) => examined.push((place, game)),
                    Err(error) if error.is_damage() => damaged.push(fixture.game),
                    Err(error) => return Err(error),
                }
            }
        }
        let sides = self.die_sides()?;
        let state = self.state.clone();
        let size = examined.len() / GAMES_A_PLY;
        let add_up = move || {
            let signing = signing_of(&state, &examined, &damaged);
            let mut conduct = vec![Conduct::default(); state.entrants.len()];
            let mut interventions = Vec::new();
            for (place, game) in examined {
                for (&entrant, seat) in state.fixtures()[place].entrants.iter().zip(&game.seats) {
                    conduct[state.number_of(entrant)?].add(seat);
                }
                interventions.extend_from_slice(&game.interventions);
            }
            let rolled: Vec<u8> = conduct.iter().flat_map(|it| it.rolls.iter().copied()).collect();
            let entrants = state.entrants.iter().zip(conduct);
            let entrants = entrants.map(|(it, own)| EntrantAudit::new(it.id, sides, own)).collect();
            let dice = DiceCount::new(sides, &rolled);
            Ok(Audit { dice, entrants, interventions, damaged, signing })
        };
        self.tournaments.blocking.run_sized(self.caller, size, add_up).await?
    }

    pub async fn audit_game(&self, id: Uuid) -> Result<GameAudit> {
        let fixture = self.state.fixture(id);
        let fixture = fixture.map_err(|why| Code::NotFound.because(why.to_string()))?;
        if self.is_known_to_be_damaged(id) {
            return Err(Code::RecordAltered.because("the game's record is damaged"));
        }
        if !self.is_over(id) {
            return Err(Code::GameRunning.because("the audit waits until the game is over"));
        }
        if fixture.deal.is_some_and(|deal| self.deals_in_play().contains(&deal)) {
            let why = "the audit waits until both games of this deal are over";
            return Err(Code::Embargoed.because(why));
        }
        let game = self.tournaments.examine(id, self.caller).await?;
        let sides = self.die_sides()?;
        let seats = fixture.entrants.iter().zip(game.seats.clone());
        Ok(GameAudit {
            game: id,
            entrants: seats.map(|(&it, own)| EntrantAudit::new(it, sides, own)).collect(),
            automatic_passes: game.automatic_passes.clone(),
            unrecorded_until: game.unrecorded_until,
            interventions: game.interventions.clone(),
            signing: game.signing.clone(),
        })
    }
}
