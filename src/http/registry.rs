//! The three uses of the one list of routes.

use actix_web::dev::HttpServiceFactory;
use actix_web::web::ServiceConfig;
use utoipa::ToSchema;
use utoipa::openapi::{OpenApi, Paths};
use utoipa_actix_web::OpenApiFactory;

pub enum Registry<'a> {
    Serving(&'a mut ServiceConfig),
    /// With no schemas, which are slow to make.
    Listing(&'a mut Paths),
    Documenting(&'a mut OpenApi),
}

impl Registry<'_> {
    pub fn service(
        &mut self,
        handler: impl HttpServiceFactory + OpenApiFactory + 'static,
    ) -> &mut Self {
        match self {
            Self::Serving(config) => _ = config.service(handler),
            Self::Listing(paths) => paths.merge(handler.paths()),
            Self::Documenting(document) => {
                document.paths.merge(handler.paths());
                // Route by route, since each repeats every schema that it mentions.
                let mut schemas = Vec::new();
                handler.schemas(&mut schemas);
                document.components.get_or_insert_default().schemas.extend(schemas);
            }
        }
        self
    }

    /// For a type that is in no route's request or response.
    pub fn schema<T: ToSchema>(&mut self) -> &mut Self {
        if let Self::Documenting(document) = self {
            let mut schemas = vec![(T::name().into(), T::schema())];
            T::schemas(&mut schemas);
            document.components.get_or_insert_default().schemas.extend(schemas);
        }
        self
    }
}
