//! Changing a player: their general, their skills, their HP and their marks.

use fupan_engine::Seat;

use super::game::{Dealer, Game, Lasting, Rulebook, Trait};
use crate::sanguosha::state::Forms;
use crate::sanguosha::terms::{Ability, General, Generals, Mode, Role, Skill};
use crate::sanguosha::wire::{Happening, Witnesses};

/// Of a player with no general.
const PLAIN_HP: i8 = 4;
const LORDS_BONUS_FROM_SEATS: usize = 5;

impl Rulebook {
    /// The maximum HP with which a player enters the game.
    pub fn full_hp(
        &self,
        general: Option<General>,
        role: Option<Role>,
        seat: Seat,
        (mode, seats): (Mode, usize),
    ) -> i8 {
        let is_a_great_lord = role == Some(Role::Lord) && seats >= LORDS_BONUS_FROM_SEATS;
        let bonus = is_a_great_lord || mode.leaders().contains(seat);
        general.map_or(PLAIN_HP, |it| self.profile(it).hp) + i8::from(bonus)
    }
}

impl Game {
    /// Gives `seat` the kingdom and gender of the form that they show, or else of their general.
    fn assume_likeness(&mut self, seat: Seat) {
        let book = self.book;
        let player = self.player_mut(seat);
        let likeness = player.forms.shown.map(|(form, _)| form).or(player.general);
        player.kingdom = likeness.map(|general| book.profile(general).kingdom);
        player.gender = likeness.map(|general| book.profile(general).gender);
    }

    /// The forms go back to the pool.
    pub(super) fn drop_forms(&mut self, seat: Seat) {
        self.player_mut(seat).forms = Forms::default();
        self.assume_likeness(seat);
    }

    pub fn grant_for_the_turn(&mut self, by: Ability, lasting: &'static Lasting) {
        self.lasting.push((by, lasting));
        self.attune(self.turn.seat, lasting.effects);
    }
}

impl Dealer<'_, '_> {
    /// The choice stays a secret until the general is revealed.
    pub fn choose_general(&mut self, seat: Seat, general: General) {
        self.player_mut(seat).candidates = Generals::of(general);
        let witnesses = Witnesses::Only(self.knows_candidates_of(seat));
        self.confide(witnesses, Happening::GeneralChosen { seat, general: Some(general) });
    }

    /// Reveals the general that `seat` has chosen, or that a set-up gave them.
    pub fn reveal(&mut self, seat: Seat) {
        let (book, table) = (self.book, (self.mode, self.players.len()));
        let player = self.player_mut(seat);
        player.general = player.general.or(std::mem::take(&mut player.candidates).first());
        player.is_revealed = true;
        if player.max_hp == 0 {
            player.max_hp = book.full_hp(player.general, player.role, seat, table);
        }
        player.hp = if player.hp == 0 { player.max_hp } else { player.hp.min(player.max_hp) };

        let is_lord = player.role == Some(Role::Lord);
        let printed = player.general.map_or(&[][..], |general| book.profile(general).skills);
        let own = printed.iter().filter(|&&skill| is_lord || !book.is(skill, Trait::LordsOnly));
        player.skills.insert_many(0, own.copied());
        let (general, hp, max_hp) = (player.general, player.hp, player.max_hp);
        let equipped = player.equipment.iter().map(|card| Ability::from(card.kind()));
        for ability in player.skills.clone().into_iter().map(Ability::from).chain(equipped) {
            self.attune(seat, book.powers(ability).effects);
        }
        self.assume_likeness(seat);
        if let Some(general) = general {
            self.seen_generals.insert(general);
            self.note(Happening::GeneralRevealed { seat, general, hp, max_hp });
        }
    }

    pub fn heal(&mut self, seat: Seat, amount: i8) {
        let player = self.player(seat);
        let (amount, hp) = (amount.min(player.max_hp - player.hp), player.hp);
        if amount > 0 && self.is_alive(seat) {
            self.player_mut(seat).hp = hp + amount;
            self.note(Happening::Healed { seat, amount, hp: hp + amount });
        }
    }

    /// From however low.
    pub fn heal_to(&mut self, seat: Seat, hp: i8) {
        self.heal(seat, hp - self.player(seat).hp);
    }

    pub fn set_chained(&mut self, seat: Seat, chained: bool) {
        if self.is_alive(seat) && self.player(seat).chained != chained {
            self.player_mut(seat).chained = chained;
            self.note(Happening::Chained { seat, chained });
        }
    }

    pub fn turn_over(&mut self, seat: Seat) {
        if self.is_alive(seat) {
            let face_down = !self.player(seat).face_down;
            self.player_mut(seat).face_down = face_down;
            self.note(Happening::TurnedOver { seat, face_down });
        }
    }

    pub fn gain_skills(&mut self, seat: Seat, skills: &[Skill]) {
        if self.is_alive(seat) {
            self.learn(seat, skills);
            self.note(Happening::SkillsGained { seat, skills: skills.to_vec() });
        }
    }

    fn learn(&mut self, seat: Seat, skills: &[Skill]) {
        let book = self.book;
        self.player_mut(seat).skills.extend_from_slice(skills);
        skills.iter().for_each(|&skill| self.attune(seat, book.powers(skill).effects));
    }

    /// Any pile or forms that they keep go with them.
    pub fn lose_skills(&mut self, seat: Seat, skills: &[Skill]) {
        if skills.is_empty() {
            return;
        }
        self.player_mut(seat).skills.retain(|skill| !skills.contains(skill));
        self.note(Happening::SkillsLost { seat, skills: skills.to_vec() });
        if self.pile_of(seat).is_none() {
            self.discard(seat, self.player(seat).pile);
        }
        if skills.iter().any(|&skill| self.book.is(skill, Trait::HasForms)) {
            self.drop_forms(seat);
        }
    }

    pub fn draw_forms(&mut self, seat: Seat, count: usize) {
        let mut unused = self.unused_generals().to_vec();
        if unused.is_empty() {
            return;
        }
        self.chance("forms").shuffle(&mut unused);
        let drawn: Generals = unused.into_iter().take(count).collect();
        self.player_mut(seat).forms.held = self.player(seat).forms.held | drawn;
        let happening = Happening::FormsDrawn { seat, count: drawn.len(), generals: Some(drawn) };
        self.confide(Witnesses::just(seat), happening);
    }

    /// `seat` shows a form, and has its `skill` in place of any borrowed before.
    pub fn borrow(&mut self, seat: Seat, general: General, skill: Skill) {
        if let Some((_, old)) = self.player_mut(seat).forms.shown.replace((general, skill)) {
            self.lose_skills(seat, &[old]);
        }
        self.learn(seat, &[skill]);
        self.assume_likeness(seat);
        self.seen_generals.insert(general);
        self.note(Happening::FormShown { seat, general, skill: skill.into() });
    }
}
