//! What the OpenAPI document needs besides the handlers' annotations and types.

use serde_json::{Value, json};
use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, Required, ResponseBuilder};
use utoipa::{PartialSchema, ToSchema};

use crate::web::errors::api_error::ErrorBody;

/// Adds the key, the parameters in each path, a description of each answer, and the shape of an error.
pub fn complete(mut document: OpenApi) -> Value {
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
            for answer in operation.responses.responses.values_mut() {
                if let RefOr::T(answer) = answer {
                    answer.description = "Success".into();
                }
            }
            operation.responses.responses.insert("default".into(), error.clone().into());
        }
    }
    let mut document = json!(document);
    let schemas = &mut document["components"]["schemas"];
    // An official's view has all that a referee's has, so it fits both.
    schemas["View"] = json!({"anyOf": schemas["View"]["oneOf"]});
    // The generator takes a flattened `Option` to be null when it is empty, but then its fields are only left out.
    let floor = &mut schemas["Common"]["allOf"][0];
    *floor = json!({"anyOf": [floor["oneOf"][0], {"not": {"required": ["board"]}}]});
    document
}
