//! How the folder is laid out: a file for each card and skill, and no circle of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::sanguosha::mind::Hint;
use crate::sanguosha::packs::handbook;
use crate::sanguosha::terms::{Ability, Kind, Skill};

/// Each file outside the tests, by its path from this game's folder without `.rs`, with its text.
fn sources() -> BTreeMap<String, String> {
    fn walk(folder: &Path, found: &mut Vec<PathBuf>) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !path.ends_with("tests") {
                walk(&path, found);
            } else if path.extension().is_some_and(|it| it == "rs") {
                found.push(path);
            }
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/sanguosha");
    let mut paths = Vec::new();
    walk(&root, &mut paths);
    let name =
        |path: &Path| path.strip_prefix(&root).unwrap().with_extension("").display().to_string();
    paths.iter().map(|path| (name(path), std::fs::read_to_string(path).unwrap())).collect()
}

fn file_of(sources: &BTreeMap<String, String>, ability: Ability) -> &str {
    let ending = format!("s/{}", ability.key());
    let is_its_own = |path: &&String| path.starts_with("packs/") && path.ends_with(&ending);
    &sources[sources.keys().find(is_its_own).unwrap_or_else(|| panic!("no file ends {ending}"))]
}

#[test]
fn every_card_and_skill_has_a_file_with_its_words_and_a_test() {
    let sources = sources();
    let lacks = |ability: Ability| {
        let key = ability.key();
        let wanted =
            [format!("\"name.{key}\""), format!("\"help.{key}\""), format!("\n    {key}: \"")];
        !wanted.iter().all(|text| file_of(&sources, ability).contains(text))
    };
    let lacking: Vec<_> = Ability::all().filter(|&it| lacks(it)).map(Ability::key).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn every_trick_tells_the_bots_whether_it_is_worth_negating() {
    for &kind in Kind::ALL.iter().filter(|&&kind| kind.is_any_trick() && kind != Kind::Negate) {
        assert!(handbook().hints(kind).any(|hint| matches!(hint, Hint::Outcome(_))), "{kind:?}");
    }
}

#[test]
fn no_card_or_skill_names_a_skill_and_the_core_names_none() {
    for (path, text) in sources() {
        let may_name_them =
            ["packs/index", "setup/seat"].contains(&&*path) || path.ends_with("generals");
        let names = |skill: &&Skill| text.contains(&format!("Skill::{skill:?}"));
        assert!(may_name_them || !Skill::ALL.iter().any(|it| names(&it)), "{path}");
    }
}

/// The files and folders that a file imports from. A folder stands for its `mod`.
fn imports(path: &str, text: &str, sources: &BTreeMap<String, String>) -> BTreeSet<String> {
    let mut module: Vec<_> = path.split('/').collect();
    module.pop_if(|last| *last == "mod");
    let parent = module[..module.len().saturating_sub(1)].join("/");
    let mut found = BTreeSet::new();
    for (prefix, base) in [("crate::sanguosha::", String::new()), ("super::", parent)] {
        for (place, _) in text.match_indices(prefix) {
            let rest = text[place + prefix.len()..].split(';').next().unwrap();
            let words = rest.split(|it: char| !it.is_alphanumeric() && it != '_');
            let is_a_list = rest.starts_with('{');
            let mut folder = base.clone();
            for word in words.filter(|word| !word.is_empty()) {
                let name = format!("{folder}/{word}").trim_start_matches('/').to_string();
                let file = [name.clone(), format!("{name}/mod")]
                    .into_iter()
                    .find(|it| sources.contains_key(it));
                match file {
                    Some(file) if is_a_list => drop(found.insert(file)),
                    Some(_) => folder = name,
                    None => break,
                }
            }
            let file = [folder.clone(), format!("{folder}/mod")]
                .into_iter()
                .find(|it| sources.contains_key(it));
            found.extend(file.filter(|_| folder != base));
        }
    }
    // A `mod` passes on what its children export.
    let children =
        text.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    for child in children.map(|it| format!("{}/{}", module.join("/"), it.trim_end_matches(';'))) {
        let child = child.trim_start_matches('/');
        found.extend(
            [child.into(), format!("{child}/mod")].into_iter().find(|it| sources.contains_key(it)),
        );
    }
    found
}

#[test]
fn no_files_import_each_other() {
    let sources = sources();
    let mut left: BTreeMap<_, _> =
        sources.iter().map(|(path, text)| (path.clone(), imports(path, text, &sources))).collect();
    assert!(
        left["frames/slash"].contains("frames/damage") && left["ruleset"].contains("packs/mod")
    );
    // Take away whatever imports nothing that is left. Only circles, and what needs them, remain.
    while let Some(leaf) = left.keys().find(|it| left[*it].iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
