//! A signed game, from a script of acts. The harness signs each, since a fuzzer cannot, and the script says
//! how its player cheats.

use fupan_engine::{Chance, Draw, Ruleset, Seat};
use fupan_record::sample::RandomGame;
use fupan_record::signing::sample::Keyring;
use fupan_record::signing::{Proof, Statement};
use fupan_record::{AbortReason, Action, Fold, Header, Labels, Replay, SeatPlan, Seed, Timestamp};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use uuid::Uuid;

use super::forgery::{KEY, read};
use super::replay::verify;
use super::scene::Scene;
use crate::service::games::SentProof;

const MOST_ACTS: usize = 24;
/// Each act takes two at most.
const LINKS: usize = 2 * MOST_ACTS + 2;
const NOW: Timestamp = Timestamp(0);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Act {
    kind: Kind,
    /// A move is by whoever is awaited, if this seat is not.
    seat: u8,
    /// To agree to a draw, to pass automatically, or that the old key is lost.
    says: bool,
    /// How many of the latest entries the player has not seen.
    behind: u32,
    skips_a_link: bool,
    has_the_wrong_key: bool,
    /// Fields to put into the proof once it is signed.
    changes: Map<String, Value>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Join,
    Reveal,
    #[default]
    Move,
    Resign,
    DrawOffer,
    AutoPass,
    NewKey,
}

struct Table {
    fold: Fold,
    keyrings: Vec<Keyring>,
    choices: Draw,
}

/// Whether play began.
pub fn proofs(input: &[u8]) -> bool {
    let Some((scene, ruleset)) = Scene::read(input) else { return false };
    let Some(mut table) = Table::new(&scene, ruleset) else { return false };
    for act in scene.moves.iter().take(MOST_ACTS).filter_map(read::<Act>) {
        table.try_act(&act);
    }
    let mut fold = table.fold;
    if !fold.is_over() {
        let abort = Action::Abort { reason: AbortReason::Idle, by: None };
        fold = fold.with(NOW, &abort).expect("any game can be abandoned");
    }
    let labels = Labels { names: vec![None; scene.seats], reasons: Vec::new() };
    let exported = Replay::new(&fold, &labels).expect("the game is over").signed_by(&KEY);
    assert!(verify(exported.to_file().as_bytes()), "what the server accepted does not verify");
    fold.game().is_some()
}

impl Table {
    fn new(scene: &Scene, ruleset: &'static dyn Ruleset) -> Option<Self> {
        let plain = RandomGame::new(ruleset, &scene.options, scene.seats, scene.luck).ok()?.fold;
        let seed = Seed::new([1; 32]);
        let header = Header {
            seats: vec![SeatPlan::Open {}; scene.seats],
            commitment: seed.commitment(plain.header().id),
            practice: false,
            ready_check: true,
            signed: true,
            ..plain.header().clone()
        };
        Some(Self {
            fold: Fold::create(&ruleset.into(), header, seed).ok()?,
            keyrings: (0..scene.seats as u64).map(|seat| Keyring::numbered(seat, LINKS)).collect(),
            choices: Chance::numbered(scene.luck).draw("choices"),
        })
    }

    /// `None` if it is refused.
    fn try_act(&mut self, act: &Act) -> Option<()> {
        let fold = &self.fold;
        let seat = Seat(act.seat % self.keyrings.len() as u8);
        let seat = match act.kind {
            Kind::Move if !fold.awaited().contains(seat) => fold.awaited().first()?,
            _ => seat,
        };
        let mut keyring = self.keyrings[seat.index()].clone();
        let mut signer = keyring.clone();
        if act.skips_a_link {
            keyring.next_link();
        }
        let chosen;
        let (statement, mut action) = match act.kind {
            Kind::Join => (
                Statement::Join { key: keyring.key().public_key(), link: keyring.next_link() },
                json!({"type": "join", "player": Uuid::from_u64_pair(1, seat.0.into())}),
            ),
            Kind::Reveal => {
                (Statement::Reveal { link: keyring.next_link() }, json!({"type": "reveal"}))
            }
            Kind::Move => {
                let prompt = fold.prompt_of(seat)?;
                chosen = fold.game()?.random_move(seat, &mut self.choices);
                (
                    Statement::Move { prompt, chosen: &chosen, link: keyring.next_link() },
                    json!({"type": "move", "prompt": prompt, "move": chosen}),
                )
            }
            Kind::Resign => (Statement::Resign, json!({"type": "resign"})),
            Kind::DrawOffer => (
                Statement::DrawOffer { agree: act.says },
                json!({"type": "draw_offer", "agree": act.says}),
            ),
            Kind::AutoPass => (
                Statement::AutoPass { enabled: act.says },
                json!({"type": "auto_pass", "enabled": act.says}),
            ),
            Kind::NewKey => {
                keyring = Keyring::numbered(1000 + u64::from(fold.seq()), LINKS);
                if act.says {
                    signer = keyring.clone();
                }
                let key = keyring.key().public_key();
                (
                    Statement::NewKey { key, link: keyring.next_link(), lost: act.says },
                    json!({"type": "new_key", "lost": act.says}),
                )
            }
        };
        if act.has_the_wrong_key {
            signer = Keyring::numbered(999, 0);
        }
        let seen = fold.seq().saturating_sub(act.behind);
        let head = fold.steps_from(seen).next()?.entry.head;
        let signed = signer.prove_at(fold.header().id, seen, head, &statement);
        let sent = altered(&signed, &act.changes)?;
        action["seat"] = json!(seat);
        action["proof"] = json!(sent);
        let next = fold.with(NOW, &read(&action).expect("it is an action")).ok()?;

        // The server decides `unmixed`, whatever was sent.
        assert_eq!(Proof { unmixed: false, ..*sent }, *signed, "an altered proof was accepted");
        assert!(!act.has_the_wrong_key, "a forgery was accepted: {action}");
        let spends_a_link = matches!(act.kind, Kind::Reveal | Kind::Move);
        assert!(!(spends_a_link && act.skips_a_link), "a link was skipped: {action}");
        if spends_a_link || matches!(act.kind, Kind::Join | Kind::NewKey) {
            self.keyrings[seat.index()] = keyring;
        }
        self.fold = next;
        Some(())
    }
}

/// As the server would read it from a request.
fn altered(signed: &Proof, changes: &Map<String, Value>) -> Option<Box<Proof>> {
    let mut sent = json!(signed);
    sent.as_object_mut()?.extend(changes.clone());
    read::<SentProof>(&sent)?.read().ok()?
}
