//! A question and its offers, as a client reads them.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::offer::slot;
use super::{Move, Offer};

/// What one seat is being asked.
pub struct Prompt {
    /// `kind`, and whatever else explains the question.
    pub question: Map<String, Value>,
    pub offers: Vec<ListedOffer>,
    pub default: Value,
}

/// A family of legal moves. Set each pick's `field` in `move`, and the result is legal.
#[derive(Serialize, ToSchema)]
#[schema(as = Offer)]
pub struct ListedOffer {
    #[serde(rename = "move")]
    pub template: OfferedMove,
    pub picks: Vec<ListedPick>,
}

/// A field to fill: with one value of `from`, or, given `min` and `max`, with a list of that many
/// different values.
#[derive(Serialize, ToSchema)]
#[schema(as = Pick)]
pub struct ListedPick {
    pub field: &'static str,
    #[schema(value_type = Vec<PickValue>)]
    pub from: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub min: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub max: Option<u8>,
    /// Present when the order of the list matters.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub ordered: bool,
}

impl ListedOffer {
    pub fn new<M: Move>(offer: &Offer<M>) -> Self {
        let mut template = offer.template.clone();
        let picks = offer.picks.iter().map(|pick| ListedPick {
            field: pick.field,
            from: pick.values(slot(&mut template, pick)),
            min: pick.count.map(|(min, _)| min),
            max: pick.count.map(|(_, max)| max),
            ordered: pick.ordered,
        });
        Self { template: OfferedMove(offer.fixed_part()), picks: picks.collect() }
    }
}

/// A move as a client without rules sees it.
#[derive(Serialize)]
pub struct OfferedMove(pub Map<String, Value>);

impl PartialSchema for OfferedMove {
    fn schema() -> RefOr<Schema> {
        let value = Ref::from_schema_name(PickValue::name());
        let field = AnyOfBuilder::new().item(value.clone()).item(ArrayBuilder::new().items(value));
        ObjectBuilder::new()
            .description(Some("An offer's `move`, before or after its picks are set."))
            .property("type", ObjectBuilder::new().schema_type(Type::String))
            .required("type")
            .additional_properties(Some(RefOr::T(Schema::AnyOf(field.build()))))
            .into()
    }
}

impl ToSchema for OfferedMove {}

pub struct PickValue;

impl PartialSchema for PickValue {
    fn schema() -> RefOr<Schema> {
        AnyOfBuilder::new()
            .description(Some("A seat, a cell, a card or the like."))
            .item(ObjectBuilder::new().schema_type(Type::String))
            .item(ObjectBuilder::new().schema_type(Type::Integer))
            .into()
    }
}

impl ToSchema for PickValue {}
