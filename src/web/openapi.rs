//! What the OpenAPI document says of every route alike. The rest comes from each handler and its types.

use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, Required, ResponseBuilder};
use utoipa::{PartialSchema, ToSchema};

use super::error::ErrorBody;

#[derive(utoipa::OpenApi)]
#[openapi(components(schemas(ErrorBody)), security(("key" = [])), servers((url = "..")))]
struct Head;

pub fn head() -> OpenApi {
    <Head as utoipa::OpenApi>::openapi()
}

/// Adds the key, the parameters in each path, and the shape of an error.
pub fn complete(mut document: OpenApi) -> OpenApi {
    document.info.license = None;
    let key = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("key", key);
    let error = Content::new(Some(Ref::from_schema_name(ErrorBody::name())));
    let error = ResponseBuilder::new().description("A refusal or a fault").content("application/json", error).build();
    for (path, item) in &mut document.paths.paths {
        let in_path = |name| {
            let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
            parameter.schema(Some(String::schema())).build().into()
        };
        item.parameters = Some(path.split(['{', '}']).skip(1).step_by(2).map(in_path).collect());
        for operation in [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), error.clone().into());
        }
    }
    document
}
