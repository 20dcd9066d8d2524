//! Importing a class list, and correcting it.

use fupan_engine::Language;
use fupan_record::{Name, likeness};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::aliases::free_aliases;
use super::{ListedPupil, Teacher};
use crate::service::accounts::codes::new_code;
use crate::service::rosters::parse_roster;
use crate::service::runtime::random_draw;
use crate::service::{Code, Result, RosterImport, RosterOptions};
use crate::sheets::{Message, RosterRow, message};
use crate::store::{Pupil, StoreError};

const MOST_PUPILS: usize = 300;
const LONGEST_NUMBER: usize = 40;
/// Another import at the same moment can take the positions that this one meant to, and then it tries again.
const ATTEMPTS: usize = 4;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PupilChange {
    name: String,
    /// Null if they have none.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    number: Option<String>,
}

impl Teacher {
    pub async fn import_roster(
        &self,
        file: Vec<u8>,
        options: RosterOptions,
    ) -> Result<RosterImport> {
        self.classes.accounts.require_may_make_accounts(self.caller.id).await?;
        let read = parse_roster(&self.classes.blocking, file, &options).await?;
        let language = options.language;
        for _ in 0..ATTEMPTS {
            let Merged { new, numbered, doubts } =
                merge(&self.pupils().await?, &read.rows, language)?;
            if !options.preview {
                match self
                    .classes
                    .store
                    .save_pupils(self.class.id, &new, &numbered, self.classes.clock.now())
                    .await
                {
                    Err(StoreError::Conflict) => continue,
                    Err(error) => return Err(error.into()),
                    Ok(()) => {}
                }
            }
            return Ok(RosterImport::of(read, new.len(), doubts, language));
        }
        let cause = message!(
            "the roster keeps changing; send the file again",
            "名单一直在变动，请重新上传"
        );
        Err(Code::Overloaded.because(cause.in_language(language)))
    }

    pub async fn change_pupil(&self, id: Uuid, change: PupilChange) -> Result<ListedPupil> {
        let number = match change.number {
            Some(number) if !number.trim().is_empty() => Some(String::from(Name::new(&number)?)),
            _ => None,
        };
        let name = Name::new(&change.name)?.into();
        if number.as_ref().is_some_and(|it| it.chars().count() > LONGEST_NUMBER) {
            return Err(Code::InvalidRoster
                .because(format!("a number has at most {LONGEST_NUMBER} characters")));
        }
        let pupil = Pupil { name, number, ..self.pupil(id).await? };
        let now = self.classes.clock.now();
        match self
            .classes
            .store
            .save_pupils(self.class.id, &[], std::slice::from_ref(&pupil), now)
            .await
        {
            Ok(()) => Ok(ListedPupil::new(pupil, now)),
            Err(StoreError::Conflict) => {
                Err(Code::InvalidRoster.because("another pupil has that number"))
            }
            Err(error) => Err(error.into()),
        }
    }
}

#[derive(Default)]
struct Merged {
    new: Vec<Pupil>,
    /// Known pupils who gain a number.
    numbered: Vec<Pupil>,
    doubts: Vec<Message>,
}

/// A known pupil whom no row has matched yet.
struct Unmatched<'a> {
    pupil: &'a Pupil,
    likeness: String,
}

/// A row matches a known pupil by its number, or else by its name. Each pupil matches one row at most,
/// so two pupils of one name stay two.
fn merge(known: &[Pupil], rows: &[RosterRow], language: Language) -> Result<Merged> {
    let mut unmatched: Vec<_> =
        known.iter().map(|pupil| Unmatched { pupil, likeness: likeness(&pupil.name) }).collect();
    let rows = match_by_number(&mut unmatched, rows, language)?;

    let draw = &mut random_draw();
    let mut aliases = free_aliases(known, language, draw);
    let mut position = known.last().map_or(0, |it| it.position);
    let mut merged = Merged::default();
    for row in rows {
        let wanted = likeness(&row.name);
        let fits = |it: &Unmatched| {
            it.likeness == wanted && (row.number.is_none() || it.pupil.number.is_none())
        };
        if let Some(place) = unmatched.iter().position(fits) {
            let pupil = unmatched.remove(place).pupil;
            if row.number.is_some() {
                merged.numbered.push(Pupil { number: row.number.clone(), ..pupil.clone() });
            }
            continue;
        }
        if unmatched.iter().any(|it| it.likeness == wanted) {
            let RosterRow { row, name, .. } = row;
            merged.doubts.push(message!(
                "row {row} adds a second {name}, since the one in the class has another number",
                "第 {row} 行会再添加一位{name}，因为班里那位的学号不同"
            ));
        }
        let has_room = known.len() + merged.new.len() < MOST_PUPILS;
        let alias = match aliases.pop() {
            Some(alias) if has_room => alias,
            _ => {
                let row = row.row;
                let cause = message!(
                    "row {row} is past the limit of {MOST_PUPILS} pupils in a class",
                    "第 {row} 行超出了每班 {MOST_PUPILS} 人的上限"
                );
                return Err(Code::LimitReached.because(cause.in_language(language)));
            }
        };
        position += 1;
        merged.new.push(Pupil {
            id: Uuid::new_v4(),
            position,
            name: row.name.clone(),
            number: row.number.clone(),
            alias,
            code: new_code(draw),
            seen_at: None,
        });
    }
    Ok(merged)
}

/// Takes out of `unmatched` each pupil whose number a row has, and returns the other rows.
fn match_by_number<'a>(
    unmatched: &mut Vec<Unmatched>,
    rows: &'a [RosterRow],
    language: Language,
) -> Result<Vec<&'a RosterRow>> {
    let mut others = Vec::new();
    for row in rows {
        let has_number = |it: &Unmatched| row.number.is_some() && it.pupil.number == row.number;
        let Some(place) = unmatched.iter().position(has_number) else {
            others.push(row);
            continue;
        };
        let owner = unmatched.remove(place);
        if owner.likeness != likeness(&row.name) {
            let number = row.number.as_deref().unwrap_or_default();
            let RosterRow { row, name, .. } = row;
            let owner = &owner.pupil.name;
            let cause = message!(
                "in row {row}, {name} has the number {number}, which in this class is {owner}'s",
                "第 {row} 行{name}的学号是 {number}，但班里这个学号属于{owner}"
            );
            return Err(Code::InvalidRoster.because(cause.in_language(language)));
        }
    }
    Ok(others)
}
