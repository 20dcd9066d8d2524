//! The docs name files that exist, and quote code that is really there.

use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let folders = ["docs", "docs/games"].map(|it| std::fs::read_dir(root().join(it)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.chain([root().join("README.md")]).collect()
}

/// Each piece of `text` that stands between `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0)).collect()
}

fn without_indentation(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// The name by which a link reaches a heading.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&it| it.is_alphanumeric() || it == '-' || it == '_').collect()
}

#[test]
fn the_guide_quotes_the_examples_as_they_are() {
    let examples = read("examples/tic-tac-toe.rs") + &read("examples/liars-dice.rs");
    let examples = without_indentation(&examples);
    let guide = read("docs/adding-a-ruleset.md");
    let quotations = between(&guide, "```rust\n", "```");
    assert!(!quotations.is_empty());
    for code in quotations {
        assert!(examples.contains(&without_indentation(code)), "no example has:\n{code}");
    }
}

#[test]
fn every_path_that_a_page_names_exists() {
    let folders = ["crates/", "src/", "tests/", "web/", "tools/", "examples/", "packaging/"];
    for page in pages() {
        for code in read(&page).split('`').filter(|it| !it.contains(char::is_whitespace)) {
            if folders.iter().any(|folder| code.starts_with(folder)) {
                assert!(root().join(code).exists(), "{} names {code}", page.display());
            }
        }
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for page in pages() {
        let text = read(&page);
        for link in between(&text, "](", ")").into_iter().filter(|it| !it.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", page.display());
            if !anchor.is_empty() {
                let is_heading = |line: &str| line.starts_with('#') && anchor_of(line) == anchor;
                assert!(read(&target).lines().any(is_heading), "{}: {link}", page.display());
            }
        }
    }
}
