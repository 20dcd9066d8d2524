mod bots;
mod cards;
mod opening;
mod rulings;
mod script;
mod secrets;
mod skills;

use serde_json::{Value, json};

use super::Sanguosha;
use super::cards::{Card, CardFilters, Cards, Category, Kind};
use super::general::{General, Generals};
use super::roles::Role;
use super::wire::{Move, PASS, Question};
use fupan_engine::{Choice, Draw, Rules, Seat, Viewer};
use fupan_record::suite::{PlainMoves, Testable};

impl Testable for Sanguosha {
    const GAMES: u64 = 4;

    fn cases() -> Vec<(usize, Value)> {
        // Generals whose skills move hidden cards, with a deck small enough to be reshuffled often.
        let generals =
            ["zhuge_liang", "guo_jia", "liu_bei", "zhang_liao"].map(|it| json!({ "general": it }));
        let secretive =
            json!({"cards": ["slash", "snatch", "harvest", "duel"], "setup": {"seats": generals}});
        let identity = (2..=10).map(|seats| (seats, json!({"mode": "identity"})));
        identity.chain([(2, json!({"mode": "simple"})), (4, secretive)]).collect()
    }

    /// Not dodging a Slash that will kill.
    fn plain_moves(&self, seat: Seat, _: &mut Draw) -> PlainMoves<Move> {
        let Question::Respond { wanted: Kind::Dodge, card: Some(card), .. } = self.question(seat)
        else {
            return [None, None];
        };
        let holds = |kind: Kind| (self.hand(seat) & kind.cards()).first();
        let right = holds(Kind::Dodge).map(|card| Move::Play {
            kind: Kind::Dodge,
            skill: None,
            cards: vec![card],
        });
        let lethal =
            card.kind == Kind::Slash && self.player(seat).hp == 1 && holds(Kind::Peach).is_none();
        let armoured = !self.player(seat).equipment.in_category(Category::Armour).is_empty();
        if lethal && !armoured && right.is_some() { [Some(PASS), right] } else { [None, None] }
    }

    fn scrambled(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        let mut twin = self.clone();
        let unseen = self.seats().filter(|seat| !viewer.sees(seat));

        // Every hidden card that the viewer has not followed changes places with another.
        let own_memory = viewer.seat().map_or(Cards::EMPTY, |seat| self.player(seat).tracked);
        let hidden =
            unseen.iter().flat_map(|seat| self.hand(seat)).chain(self.draw_pile.iter().copied());
        let loose = (hidden.collect::<Cards>() - own_memory - self.tracked_by_all).to_vec();
        let (mut moved, mut swaps) = (loose.clone(), Vec::from_iter((0..128).map(Card::from_code)));
        draw.shuffle(&mut moved);
        loose.iter().zip(moved).for_each(|(from, to)| swaps[usize::from(from.code())] = to);
        let swap = |card: Card| swaps[usize::from(card.code())];
        twin.draw_pile.iter_mut().for_each(|card| *card = swap(*card));

        let secret_role =
            unseen.filter(|seat| self.is_alive(seat) && self.player(seat).role != Some(Role::Lord));
        let mut roles: Vec<_> = secret_role.iter().map(|seat| self.player(seat).role).collect();
        draw.shuffle(&mut roles);
        secret_role.iter().zip(roles).for_each(|(seat, role)| twin.player_mut(seat).role = role);

        let revealed: Generals = self.players.iter().filter_map(|player| player.general).collect();
        let own_offer = viewer.seat().map_or(Generals::EMPTY, |seat| self.player(seat).candidates);
        let mut generals = (General::all() - revealed - own_offer).to_vec();
        draw.shuffle(&mut generals);
        for seat in unseen {
            let player = twin.player_mut(seat);
            player.hand = player.hand.iter().map(swap).collect();
            player.tracked = player.tracked.iter().map(swap).collect();
            player.candidates = generals.drain(..player.candidates.len()).collect();
        }
        twin
    }
}
