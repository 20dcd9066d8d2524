//! Tells cargo about the web app's folder, so that a new file in it is built into the program.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the web app from disk as it serves.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=web/app");
    }
}
