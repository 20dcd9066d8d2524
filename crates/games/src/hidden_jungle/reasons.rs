//! Moves in words, and why one was a mistake, from what its player knew.

use fupan_engine::{Choice, Reason, Seat, Set};
use serde_json::{Value, json};

use super::animal::{ANY_ANIMAL, ARMY_SIZE, Animal, Animals, FightResult, PieceName};
use super::army::Place;
use super::beliefs::{RESERVES, odds};
use super::cell::Cell;
use super::wire::Move;
use super::{HiddenJungle, enemy_of};

/// A smaller difference between two chances of losing an animal is not worth a sentence.
const CLEARLY: f32 = 0.12;

/// A summons or a move on the board.
pub struct Action {
    animal: Animal,
    is_from_hand: bool,
    to: Cell,
    /// `None` for a step onto an empty cell.
    fight: Option<Fight>,
}

struct Fight {
    could_be: Animals,
    /// Those of them that the attacker would lose to, tie with, and beat.
    stronger: Animals,
    equal: Animals,
    weaker: Animals,
    /// The chance that the attacker dies, by counting what is left.
    risk: f32,
}

impl Action {
    pub fn of(game: &HiddenJungle, seat: Seat, chosen: &Move) -> Option<Self> {
        let (army, enemy) = (&game.armies[seat.index()], &game.armies[enemy_of(seat).index()]);
        let (animal, to) = match *chosen {
            Move::Summon { animal, to } => (animal, to),
            Move::Shift { from, to } => (army.pieces[army.find(Place::Board(from))?].animal, to),
            Move::Deploy { .. } | Move::DeployAtRandom {} => return None,
        };
        let fight = enemy.find(Place::Board(to)).map(|defender| {
            let could_be = enemy.deduced()[defender];
            let ending_in = |result| {
                could_be.filter(|it| animal.against(it, game.mouse_beats_elephant) == result)
            };
            let weaker = ending_in(FightResult::Win);
            let odds = odds(enemy)[defender];
            let share = |animals: Animals| {
                animals.iter().map(|it| odds[usize::from(it.code())]).sum::<f32>()
            };
            Fight {
                could_be,
                stronger: ending_in(FightResult::Lose),
                equal: ending_in(FightResult::Tie),
                weaker,
                risk: share(could_be - weaker) / share(could_be),
            }
        });
        Some(Self { animal, is_from_hand: matches!(chosen, Move::Summon { .. }), to, fight })
    }

    /// Whether it attacks a piece that is known to beat the attacker.
    pub fn is_hopeless(&self) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.stronger == fight.could_be)
    }

    fn is_a_sure_win(&self) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.weaker == fight.could_be)
    }

    fn risk(&self) -> f32 {
        self.fight.as_ref().map_or(0.0, |fight| fight.risk)
    }

    fn facts(&self) -> Value {
        let mut facts = json!({"animal": self.animal, "to": self.to});
        if let Some(fight) = &self.fight {
            facts["could_be"] = alternatives(fight.could_be);
            facts["deadly"] = alternatives(fight.stronger | fight.equal);
            facts["known"] = (fight.could_be != ANY_ANIMAL).into();
            facts["tenths"] = ((10.0 * fight.risk).round().clamp(1.0, 9.0) as u8).into();
        }
        facts
    }
}

/// For "a cat, a dog or a mouse".
fn alternatives(animals: Animals) -> Value {
    let mut others = animals.to_vec();
    let last = others.pop();
    json!({"others": others, "last": last})
}

pub fn illustrated(game: &HiddenJungle, seat: Seat, chosen: &Move) -> Value {
    let mut fields = json!(chosen);
    if let Move::Deploy { pieces, .. } = chosen {
        let kept = Set::first_n(ARMY_SIZE) - pieces.iter().copied().collect();
        fields["kept"] = json!(Vec::from_iter(kept.iter().map(PieceName::animal)));
    } else if let Some(action) = Action::of(game, seat, chosen) {
        fields["animal"] = json!(action.animal);
        match &action.fight {
            Some(fight) => {
                let is_foregone =
                    [fight.stronger, fight.equal, fight.weaker].contains(&fight.could_be);
                fields["type"] = "attack".into();
                fields["luck"] = (!is_foregone).then_some("fight").into();
            }
            None => {
                fields["luck"] = (scouted(game, seat, action.to) > 0).then_some("scouting").into()
            }
        }
    } else {
        fields["luck"] = "deployment".into();
    }
    fields
}

/// How many enemies that are still in doubt a scout on `cell` would look at.
fn scouted(game: &HiddenJungle, seat: Seat, cell: Cell) -> usize {
    let enemy = &game.armies[enemy_of(seat).index()];
    let is_seen = |place| game.scouting && matches!(place, Place::Board(it) if it.is_beside(cell));
    let pieces = enemy.pieces.iter().zip(enemy.deduced());
    pieces.filter(|(piece, could_be)| is_seen(piece.place) && could_be.len() > 1).count()
}

pub fn reason(game: &HiddenJungle, seat: Seat, played: &Move, best: &Move) -> Option<Reason> {
    if let Move::Deploy { pieces, .. } = played {
        let exposed = pieces.iter().map(|piece| piece.animal()).collect::<Animals>() & RESERVES;
        let reason = Reason::new("exposed_too_soon", json!({"exposed": exposed}));
        return (!exposed.is_empty()).then(|| reason.worded("exposed_too_soon.deployed"));
    }
    let played = Action::of(game, seat, played)?;
    let best = Action::of(game, seat, best)?;
    let (theme, wording) = match &played.fight {
        Some(fight) => fault_of_attack(game, &played, fight, &best)?,
        None => fault_of_step(game, seat, &played, &best)?,
    };
    let mut facts = played.facts();
    facts["better"] = best.facts();
    facts["actions"] = game.actions_left.into();
    facts["enemies"] = game.armies[enemy_of(seat).index()].survivors().into();
    facts["seen"] = scouted(game, seat, played.to).into();
    facts["could_see"] = scouted(game, seat, best.to).into();
    let reason = Reason::new(theme, facts).worded(wording);
    Some(if theme == "known_stronger" { reason.plain() } else { reason })
}

/// A theme, and which of its sentences fits.
type Diagnosis = (&'static str, &'static str);

/// Whether `one` is worth more to its owner: the stronger animal, or a mouse that can stop an elephant.
fn is_dearer(game: &HiddenJungle, one: Animal, other: Animal) -> bool {
    let is_a_hunter = |animal| animal == Animal::Mouse && game.mouse_beats_elephant;
    let place = |animal: Animal| if is_a_hunter(animal) { 1 } else { 2 * animal.code() };
    place(one) < place(other)
}

fn fault_of_attack(
    game: &HiddenJungle,
    played: &Action,
    fight: &Fight,
    best: &Action,
) -> Option<Diagnosis> {
    let is_dearer = is_dearer(game, played.animal, best.animal);
    let is_duel = game.actions_left.is_none();
    let is_riskier = played.risk() > best.risk() + CLEARLY;
    Some(if played.is_hopeless() {
        ("known_stronger", "known_stronger")
    } else if best.is_a_sure_win() && !played.is_a_sure_win() {
        ("missed_capture", "missed_capture")
    } else if fight.equal == fight.could_be {
        ("risked_an_animal", "risked_an_animal.trade")
    } else if fight.weaker.is_empty() {
        ("bad_odds", "bad_odds.no_win")
    } else if played.risk() >= 0.45 && is_riskier {
        ("bad_odds", "bad_odds")
    } else if !played.is_a_sure_win() && best.fight.is_none() && game.scouting && !is_duel {
        ("bad_odds", "bad_odds.unscouted")
    } else if !played.is_a_sure_win() && (is_dearer || is_riskier) {
        ("risked_an_animal", "risked_an_animal")
    } else if is_duel && played.is_from_hand && (is_dearer || !best.is_from_hand) {
        ("exposed_too_soon", "exposed_too_soon")
    } else if is_dearer && is_duel {
        ("exposed_too_soon", "exposed_too_soon.shown")
    } else if best.is_a_sure_win() && best.to != played.to {
        ("missed_capture", "missed_capture.bigger")
    } else if played.risk() + CLEARLY < best.risk() && is_dearer {
        ("risked_an_animal", "risked_an_animal.probe")
    } else {
        return None;
    })
}

fn fault_of_step(
    game: &HiddenJungle,
    seat: Seat,
    played: &Action,
    best: &Action,
) -> Option<Diagnosis> {
    let enemies = game.armies[enemy_of(seat).index()].survivors() as u32;
    let is_duel = game.actions_left.is_none();
    let seen = scouted(game, seat, played.to);
    Some(if game.actions_left == Some(enemies) && best.fight.is_some() {
        ("idle_move", "idle_move.none_to_spare")
    } else if best.is_a_sure_win() {
        ("missed_capture", "missed_capture")
    } else if is_duel && played.is_from_hand && RESERVES.contains(played.animal) {
        ("exposed_too_soon", "exposed_too_soon")
    } else if seen == 0 {
        ("idle_move", "idle_move")
    } else if best.fight.is_none() && scouted(game, seat, best.to) > seen {
        ("idle_move", "idle_move.poor_view")
    } else if best.fight.is_some() && is_duel {
        ("idle_move", "idle_move.forced_next")
    } else if best.fight.is_some() {
        ("idle_move", "idle_move.few_to_spare")
    } else {
        return None;
    })
}
