//! Importing a class list, and correcting it.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::aliases::free_aliases;
use super::{ListedPupil, Teacher};
use crate::record::{Name, likeness};
use crate::service::accounts::codes::new_code;
use crate::service::{Code, Result, RosterImport, fresh_luck};
use crate::sheets::RosterRow;
use crate::store::{Pupil, StoreError};

const MOST_PUPILS: usize = 300;
const LONGEST_NUMBER: usize = 40;
/// A rival import can take the places that this one meant to.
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
        encoding: Option<String>,
        preview: bool,
    ) -> Result<RosterImport> {
        let read = self.service.read_roster(file, encoding).await?;
        for _ in 0..ATTEMPTS {
            let Merger { new, numbered, doubts } = merge(&self.pupils().await?, &read.rows)?;
            if !preview {
                match self
                    .service
                    .store
                    .save_pupils(self.class.id, &new, &numbered, self.service.now())
                    .await
                {
                    Err(StoreError::Conflict) => continue,
                    saved => saved?,
                }
            }
            return Ok(RosterImport::of(read, new.len(), doubts));
        }
        Err(Code::Overloaded.because("the roster keeps changing; send the file again"))
    }

    pub async fn change_pupil(&self, id: Uuid, change: PupilChange) -> Result<ListedPupil> {
        let number = change
            .number
            .filter(|it| !it.trim().is_empty())
            .map(|it| Name::new(&it))
            .transpose()?;
        let (name, number) = (Name::new(&change.name)?.into(), number.map(String::from));
        if number.as_ref().is_some_and(|it| it.chars().count() > LONGEST_NUMBER) {
            return Err(Code::InvalidRoster
                .because(format!("a number has at most {LONGEST_NUMBER} characters")));
        }
        let pupil = [Pupil { name, number, ..self.pupil(id).await? }];
        match self.service.store.save_pupils(self.class.id, &[], &pupil, self.service.now()).await {
            Err(StoreError::Conflict) => {
                Err(Code::InvalidRoster.because("another pupil has that number"))
            }
            saved => Ok(saved.map(|()| ListedPupil::new(pupil[0].clone(), self.service.now()))?),
        }
    }
}

struct Merger {
    new: Vec<Pupil>,
    /// Known pupils who gain a number.
    numbered: Vec<Pupil>,
    doubts: Vec<String>,
}

/// A row is a known pupil by its number, or else
/// by its name, each pupil answering to one row at most: two of one name stay two.
fn merge(known: &[Pupil], rows: &[RosterRow]) -> Result<Merger> {
    let mut unclaimed: Vec<_> = known.iter().map(|pupil| (pupil, likeness(&pupil.name))).collect();
    let mut by_name = Vec::new();
    for row in rows {
        match unclaimed
            .iter()
            .position(|(pupil, _)| row.number.is_some() && pupil.number == row.number)
        {
            Some(place) if unclaimed[place].1 == likeness(&row.name) => _ = unclaimed.remove(place),
            Some(place) => {
                let (number, owner) =
                    (row.number.as_deref().unwrap_or_default(), &unclaimed[place].0.name);
                return Err(Code::InvalidRoster.because(format!(
                    "in row {}, {} has the number {number}, which in this class is {owner}'s",
                    row.row, row.name
                )));
            }
            None => by_name.push(row),
        }
    }

    let draw = &mut fresh_luck();
    let (mut aliases, mut position) =
        (free_aliases(known, draw), known.last().map_or(0, |it| it.position));
    let (mut new, mut numbered, mut doubts) = (Vec::new(), Vec::new(), Vec::new());
    for row in by_name {
        let (name, number, wanted) = (row.name.clone(), row.number.clone(), likeness(&row.name));
        let fits = |(pupil, name): &(&Pupil, String)| {
            *name == wanted && (number.is_none() || pupil.number.is_none())
        };
        if let Some((pupil, _)) =
            unclaimed.iter().position(fits).map(|place| unclaimed.remove(place))
        {
            numbered.extend(number.is_some().then(|| Pupil { number, ..pupil.clone() }));
            continue;
        }
        if unclaimed.iter().any(|(_, known)| *known == wanted) {
            doubts.push(format!(
                "row {} adds a second {name}, since the one in the class has another number",
                row.row
            ));
        }
        let full = || {
            Code::LimitReached.because(format!(
                "row {} is past the limit of {MOST_PUPILS} pupils in a class",
                row.row
            ))
        };
        let alias =
            aliases.pop().filter(|_| known.len() + new.len() < MOST_PUPILS).ok_or_else(full)?;
        position += 1;
        new.push(Pupil {
            id: Uuid::new_v4(),
            position,
            name,
            number,
            alias,
            code: new_code(draw),
            seen_at: None,
        });
    }
    Ok(Merger { new, numbered, doubts })
}
