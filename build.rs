//! Tells the OpenAPI generator what the type aliases stand for, since a macro cannot see through them.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A release embeds these folders, so a file that is added to one calls for a new build.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=static");
        println!("cargo::rerun-if-changed=locales");
    }
    utoipa_config::Config::new()
        .alias_for("Millis", "i64")
        .alias_for("Cards", "BTreeMap<String, u32>")
        .alias_for("Rows", "Vec<Vec<String>>")
        .alias_for("TypedText", "BTreeMap<String, String>")
        .write_to_file();
}
