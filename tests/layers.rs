//! Dependencies point one way. The compiler keeps the crates apart; these tests keep the crates
//! pure, and the folders of the server in order.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Each may use those before it.
const SERVER_LAYERS: [&str; 6] = ["sheets", "html", "store", "service", "http", "cli"];
const PURE_CRATES: [&str; 3] = ["engine", "record", "games"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The product's code under `folder`, without tests or comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = product.lines().filter(|line| !line.trim().starts_with("//"));
            found.push((path, code.collect()));
        }
    }
    found
}

fn assert_lacks(folder: &Path, forbidden: &[impl AsRef<str>]) {
    for (path, code) in sources(folder) {
        for words in forbidden.iter().map(AsRef::as_ref) {
            assert!(!code.contains(words), "{} has `{words}`", path.display());
        }
    }
}

#[test]
fn each_folder_of_the_server_uses_only_those_before_it() {
    let source = root().join("src");
    let paths = std::fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path());
    // The fuzzers' harnesses are no part of the product.
    let folders = paths.filter(|path| path.is_dir() && !path.ends_with("fuzzing"));
    assert_eq!(folders.count(), SERVER_LAYERS.len(), "every folder of src is a layer");
    for (depth, layer) in SERVER_LAYERS.into_iter().enumerate() {
        let later = &SERVER_LAYERS[depth + 1..];
        let mut forbidden: Vec<_> = later.iter().map(|it| format!("crate::{it}")).collect();
        // It could hide an import from this search.
        forbidden.push("crate::{".into());
        if layer != "store" {
            forbidden.push("sqlx".into());
        }
        assert_lacks(&source.join(layer), &forbidden);
    }
}

#[test]
fn the_pure_crates_read_no_file_clock_or_environment() {
    let impure = ["async ", "std::{", "std::fs", "std::io", "std::net", "std::env", "std::time"];
    for name in PURE_CRATES {
        let source = root().join("crates").join(name).join("src");
        assert_lacks(&source, &impure);
        assert_lacks(&source, &["std::thread", "::now(", "new_v4"]);
    }
}

#[test]
fn the_pure_crates_need_the_engine_alone_and_no_server_database_or_runtime() {
    for name in PURE_CRATES {
        let package = format!("fupan-{name}");
        let tree = Command::new(env!("CARGO"))
            .args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--package", &package])
            .current_dir(root())
            .output()
            .unwrap();
        assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
        let tree = String::from_utf8(tree.stdout).unwrap();
        assert!(tree.starts_with(&package));
        for line in tree.lines().skip(1) {
            let forbidden = ["actix", "sqlx", "tokio", "fupan-record", "fupan-games", "fupan "];
            assert!(!forbidden.iter().any(|it| line.starts_with(it)), "{package} needs {line}");
        }
    }
}
