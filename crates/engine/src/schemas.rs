//! A ruleset's wire types, as the OpenAPI document describes them.

use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::Rules;

/// The names of a ruleset's wire types, and the definitions of all that they mention.
pub struct Schemas {
    pub options: String,
    pub moves: String,
    pub question: String,
    pub happening: String,
    pub view: String,
    pub definitions: Vec<(String, RefOr<Schema>)>,
}

impl Schemas {
    /// Every schema's name must begin with the game's, since all games share one document.
    pub fn of<R, Question: ToSchema>() -> Self
    where
        R: Rules<Options: ToSchema, Move: ToSchema, Happening: ToSchema, View: ToSchema>,
    {
        let mut definitions = Vec::new();
        Self {
            options: define::<R::Options>(&mut definitions),
            moves: define::<R::Move>(&mut definitions),
            question: define::<Question>(&mut definitions),
            happening: define::<R::Happening>(&mut definitions),
            view: define::<R::View>(&mut definitions),
            definitions,
        }
    }
}

fn define<T: ToSchema>(definitions: &mut Vec<(String, RefOr<Schema>)>) -> String {
    T::schemas(definitions);
    definitions.push((T::name().into(), T::schema()));
    T::name().into()
}
