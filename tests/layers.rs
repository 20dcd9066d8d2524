//! Dependencies point one way, and the lower layers are pure.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 10] = [
    "engine",
    "rulesets",
    "record",
    "bots",
    "tournament",
    "sheets",
    "store",
    "service",
    "http",
    "cli",
];
const PURE_LAYERS: usize = 5;
const IMPURE: [&str; 14] = [
    "async ",
    "tokio",
    "sqlx",
    "actix",
    "tracing",
    "getrandom",
    "std::fs",
    "std::io",
    "std::net",
    "std::env",
    "std::time",
    "std::thread",
    "::now(",
    "new_v4",
];

/// The product's code under `folder`, without tests or comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_test =
        |path: &PathBuf| matches!(path.file_stem().unwrap().to_str(), Some("tests" | "suite"));
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        Vec::from_iter(
            path.extension().is_some_and(|it| it == "rs").then(|| (path, code.collect())),
        )
    };
    paths.filter(|path| !is_test(path)).flat_map(read).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = std::fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path());
    // The fuzzers' harnesses are no part of the product.
    let folders = paths.filter(|path| path.is_dir() && !path.ends_with("fuzzing"));
    assert_eq!(folders.count(), LAYERS.len(), "every folder of src is a layer");
    for (depth, layer) in LAYERS.iter().enumerate() {
        // `crate::{` could hide an import from this search.
        let mut forbidden: Vec<_> = LAYERS[depth + 1..]
            .iter()
            .map(|later| format!("crate::{later}"))
            .chain(["crate::{".into()])
            .collect();
        if depth < PURE_LAYERS {
            forbidden.extend(IMPURE.map(String::from));
        }
        if *layer != "store" {
            forbidden.push("sqlx".into());
        }
        for (path, code) in sources(&source.join(layer)) {
            for words in &forbidden {
                assert!(!code.contains(words), "{} has `{words}`", path.display());
            }
        }
    }
}
