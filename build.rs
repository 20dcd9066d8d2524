//! Tells cargo about folders that macros read, so that a new file in one is noticed.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // A debug build reads the web app from disk as it serves.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=web/app");
    }
}
