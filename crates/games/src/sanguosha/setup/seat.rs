//! What a set-up fixes for one seat.

use fupan_engine::Seat;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::stock::Stock;
use crate::sanguosha::machine::{Rulebook, Trait};
use crate::sanguosha::state::{LIVES, Player};
use crate::sanguosha::terms::{Ability, Category, General, Generals, Mode, Role, Skill};
use crate::sanguosha::wire::absent::is_false;

pub const MOST_HP: i8 = 10;

/// The game that a set-up is for.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub book: &'static Rulebook,
    pub mode: Mode,
    pub seats: usize,
    pub pool: Generals,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SanguoshaSeatSetup)]
pub struct SeatSetup {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub general: Option<General>,
    /// Roles not given are dealt from those that remain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// 0 is a player who is already dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<String>>,
    equipment: Vec<String>,
    /// Oldest first.
    judgement: Vec<String>,
    /// From 1 to 10, with any bonus of a Lord or Leader counted in.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_hp: Option<i8>,
    #[serde(skip_serializing_if = "is_false")]
    chained: bool,
    #[serde(skip_serializing_if = "is_false")]
    face_down: bool,
    /// Wounds or Fields, for a player with a skill that keeps them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pile: Vec<String>,
    /// Limited and awakening skills that have been used. An awakening brings the skills that it
    /// grants, and leaves `max_hp` alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spent: Vec<Ability>,
    /// Whether the player has gained Chanyuan.
    #[serde(skip_serializing_if = "is_false")]
    chanyuan: bool,
    /// Zuo Ci's. The first is the one shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forms: Vec<General>,
    /// A skill of the first form. By default, the first that can be borrowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    borrowed: Option<Ability>,
    /// In `3v3`: the player has had a turn in this round.
    #[serde(skip_serializing_if = "is_false")]
    pub acted: bool,
    /// In `1v1`: the generals yet to enter. A player who has none to bring in loses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reserve: Vec<General>,
    /// In `1v1`: how many generals the player has lost, up to 2.
    #[serde(deserialize_with = "number_or_list", skip_serializing_if = "Option::is_none")]
    fallen: Option<usize>,
}

/// "The generals lost so far" is as naturally written as a list of them.
fn number_or_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a number, or a list of generals")]
    enum Fallen {
        Number(usize),
        List(Vec<General>),
    }
    Ok(Option::deserialize(deserializer)?.map(|fallen| match fallen {
        Fallen::Number(count) => count,
        Fallen::List(generals) => generals.len(),
    }))
}

impl SeatSetup {
    pub fn is_extended(&self) -> bool {
        let has_a_mark = self.chained || self.face_down || self.chanyuan || self.acted;
        let has_a_value = self.max_hp.is_some() || self.borrowed.is_some() || self.fallen.is_some();
        let lists = [self.pile.len(), self.spent.len(), self.forms.len(), self.reserve.len()];
        has_a_mark || has_a_value || lists != [0; 4]
    }

    pub fn card_lists(&self) -> impl Iterator<Item = &Vec<String>> {
        self.hand.iter().chain([&self.equipment, &self.judgement, &self.pile])
    }

    pub fn generals(&self) -> impl Iterator<Item = General> {
        self.general.iter().chain(&self.forms).chain(&self.reserve).copied()
    }

    /// An error goes on from "seat N".
    pub fn player(
        &self,
        seat: Seat,
        table: &Surroundings,
        stock: &mut Stock,
    ) -> Result<Player, String> {
        self.check_mode(table.mode)?;
        let mut player = Player {
            general: self.general,
            role: self.role,
            hp: self.hp.unwrap_or(0),
            max_hp: self.max_hp.unwrap_or(0),
            chained: self.chained,
            face_down: self.face_down,
            reserve: self.reserve.iter().copied().collect(),
            fallen: self.fallen.unwrap_or(0) as u8,
            ..Player::default()
        };
        self.check_hp(seat, table)?;
        self.give_cards(&mut player, stock)?;
        self.give_skills(&mut player, table.book)?;
        match self.hp {
            Some(0) if !(player.all_zones() | player.pile).is_empty() => {
                Err("is dead, and so can have no cards".into())
            }
            Some(0) if self.chained || self.face_down || !self.forms.is_empty() => {
                Err("is dead, and so is not chained or face down, and has no forms".into())
            }
            Some(0) if table.mode == Mode::Identity && self.role.is_none() => {
                Err("is dead, so its `role` must be given".into())
            }
            _ => Ok(player),
        }
    }

    fn check_mode(&self, mode: Mode) -> Result<(), String> {
        let has_a_relay = !self.reserve.is_empty() || self.fallen.is_some();
        if mode == Mode::Simple && (self.general.is_some() || self.role.is_some()) {
            Err("has a general or a role, and `simple` mode has neither".into())
        } else if mode != Mode::Identity && self.role.is_some() {
            Err(format!("has a `role`, and `{}` has none", mode.key()))
        } else if mode != Mode::ThreeVsThree && self.acted {
            Err("has `acted`, which is for `3v3`".into())
        } else if mode != Mode::OneVsOne && has_a_relay {
            Err("has a `reserve` or `fallen`, which are for `1v1`".into())
        } else if self.fallen.is_some_and(|fallen| fallen >= LIVES.into()) {
            Err(format!("has lost {LIVES} generals or more, so the game is already over"))
        } else {
            Ok(())
        }
    }

    fn check_hp(&self, seat: Seat, table: &Surroundings) -> Result<(), String> {
        if let Some(max_hp) = self.max_hp.filter(|it| !(1..=MOST_HP).contains(it)) {
            return Err(format!("has `max_hp` {max_hp}, which must be from 1 to {MOST_HP}"));
        }
        let usual = table.book.full_hp(self.general, self.role, seat, (table.mode, table.seats));
        let (hp, most) = (self.hp.unwrap_or(0), self.max_hp.unwrap_or(usual));
        if !(0..=most).contains(&hp) {
            return Err(format!("has `hp` {hp}, which must be from 0 to {most}"));
        }
        Ok(())
    }

    fn give_cards(&self, player: &mut Player, stock: &mut Stock) -> Result<(), String> {
        let mut take = |names: &[String]| {
            stock.take(names).map_err(|why| format!("cannot be given its cards: {why}"))
        };
        player.hand = take(self.hand.as_deref().unwrap_or_default())?.into_iter().collect();
        for card in take(&self.equipment)? {
            let (key, slot) = (card.kind().key(), card.kind().category());
            if !slot.is_equipment() {
                return Err(format!("is equipped with {key}, which is not equipment"));
            }
            if let Some(other) = player.worn(slot).first() {
                let other = other.kind().key();
                return Err(format!("is equipped with {other} and {key}, which share a slot"));
            }
            player.equipment.insert(card);
        }
        for card in take(&self.judgement)? {
            let kind = card.kind();
            if kind.category() != Category::DelayedTrick || player.awaits(kind) {
                return Err(format!(
                    "cannot have {} in its judgement zone, which holds one of each delayed trick",
                    kind.key()
                ));
            }
            player.judgement.push((card, kind));
        }
        player.pile = take(&self.pile)?.into_iter().collect();
        Ok(())
    }

    /// Gives the skills that have been gained. The printed ones come when the general is revealed.
    fn give_skills(&self, player: &mut Player, book: &Rulebook) -> Result<(), String> {
        let printed = self.general.map_or(&[][..], |general| book.profile(general).skills);
        for &ability in &self.spent {
            let is_own = |skill: &Skill| printed.contains(skill) && book.works_once_a_game(*skill);
            let Some(skill) = ability.skill().filter(is_own) else {
                let key = ability.key();
                return Err(format!(
                    "has spent {key}, which is no limited or awakening skill of its general"
                ));
            };
            if book.is(skill, Trait::LordsOnly) && self.role != Some(Role::Lord) {
                return Err(format!("has spent {}, so its `role` must be `lord`", skill.key()));
            }
            if !player.spent.contains(skill) {
                player.spent.insert(skill);
                player.skills.extend_from_slice(book.granted_by(ability));
            }
        }
        if let Some((form, skill)) = self.shown_form(printed, book)? {
            player.forms.held = self.forms.iter().copied().collect();
            player.forms.shown = Some((form, skill));
            player.skills.push(skill);
        }
        if self.chanyuan {
            player.skills.push(Skill::Chanyuan);
        }
        let keeps_a_pile = |&skill: &Skill| book.pile_kept_by(skill).is_some();
        if !self.pile.is_empty() && !printed.iter().chain(&player.skills).any(keeps_a_pile) {
            return Err("has a `pile`, but no skill that keeps one".into());
        }
        Ok(())
    }

    fn shown_form(
        &self,
        printed: &[Skill],
        book: &Rulebook,
    ) -> Result<Option<(General, Skill)>, String> {
        let Some(&form) = self.forms.first() else {
            let has_borrowed = self.borrowed.is_some();
            return if has_borrowed {
                Err("has `borrowed`, but no `forms`".into())
            } else {
                Ok(None)
            };
        };
        if !printed.iter().any(|&skill| book.is(skill, Trait::HasForms)) {
            return Err("has `forms`, but no skill that uses them".into());
        }
        let is_wanted = |&skill: &Skill| self.borrowed.is_none_or(|wanted| wanted == skill.into());
        match book.borrowable(form).find(is_wanted) {
            Some(skill) => Ok(Some((form, skill))),
            None => Err(format!("cannot have that `borrowed` from its first form, {}", form.key())),
        }
    }
}
