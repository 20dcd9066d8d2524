//! Passes over the OpenAPI document that fit it to the tools which generate clients. They change how
//! the JSON is described, and never the JSON.

pub mod files;
pub mod narrowing;
pub mod plain;
pub mod schema;
pub mod variants;
