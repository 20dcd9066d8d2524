//! Stand-ins, in the OpenAPI document, for fields whose type depends on the ruleset. Each only
//! names a schema. The server, which knows the rulesets, defines it.

use std::borrow::Cow;

use fupan_engine::OfferedMove;
use utoipa::openapi::schema::{AnyOfBuilder, Object};
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

macro_rules! stand_in {
    ($marker:ident, $name:literal) => {
        pub struct $marker;

        impl PartialSchema for $marker {
            fn schema() -> RefOr<Schema> {
                Object::new().into()
            }
        }

        impl ToSchema for $marker {
            fn name() -> Cow<'static, str> {
                $name.into()
            }
        }
    };
}

stand_in!(AnyOptions, "Options");
stand_in!(AnyMove, "Move");
stand_in!(AnyQuestion, "Question");
stand_in!(AnyPlayHappening, "PlayHappening");
stand_in!(AnyView, "View");

/// A typed move of some ruleset, or one built from an offer by a client that knows no types.
pub struct SubmittedMove;

impl PartialSchema for SubmittedMove {
    fn schema() -> RefOr<Schema> {
        let members = [AnyMove::name(), OfferedMove::name()].map(Ref::from_schema_name);
        members.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item).into()
    }
}

impl ToSchema for SubmittedMove {}
