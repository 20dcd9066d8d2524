//! Tells cargo about the folders of the web app and of the Chinese, so that a new file in one is
//! built into the program.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads them from disk as it serves.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=web/app");
        println!("cargo::rerun-if-changed=src/http/chinese");
    }
}
