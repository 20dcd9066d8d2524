//! Joins modules of the web app into one script and one stylesheet, since a page on a disk can import
//! nothing. It relies on Prettier's layout, in which each import and export begins a line.
//!
//! It panics at what it cannot link. Its input is built into the program, and a test links all of it.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::AppFiles;

static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m)^import (?:\{([^}]*)\}|([[:word:]$]+)) from "([^"]+)";\n"#));
/// A type in a comment, such as `import("./table.js").Scene`, goes on with a dot.
static LATE_IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r#"import\("(\.[^"]+)"\)([^.])"#));
static EXPORT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?m)^export (default )?((?:async )?(?:function\*?|class|const) (?:\{([^}]*)\}|([[:word:]$]+)))?",
    )
});
static STYLES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^useStyles\(\s*import\.meta\.url,([^)]*)\);\n"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is fixed")
}

pub(super) struct Bundle {
    pub script: String,
    pub styles: String,
}

impl Bundle {
    /// It has `roots`, which run in order, and all that they import. A module that is imported on demand
    /// is there only if it is among those.
    pub fn of(roots: &[&str]) -> Self {
        let mut linker = Linker {
            script: "\nconst linkedModules = {};\n".into(),
            stylesheets: vec!["base.css".into()],
            exports: HashMap::new(),
        };
        roots.iter().for_each(|root| linker.link(root));
        let Linker { script, stylesheets, .. } = linker;
        let styles: String = stylesheets.iter().map(|path| read(path)).collect();
        for marker in ["</script", "</style", "<!--"] {
            assert!(!script.contains(marker) && !styles.contains(marker), "a file has {marker}");
        }
        Self { script, styles }
    }
}

struct Linker {
    script: String,
    stylesheets: Vec<String>,
    /// By module. `None` while it is being linked.
    exports: HashMap<String, Option<Vec<Export>>>,
}

struct Export {
    name: String,
    variable: String,
}

impl Linker {
    fn link(&mut self, path: &str) {
        if let Some(known) = self.exports.get(path) {
            return assert!(known.is_some(), "{path} imports itself, by way of others");
        }
        self.exports.insert(path.into(), None);
        let source = read(path);
        let code = IMPORT.replace_all(&source, |found: &Captures| self.import(path, found));
        let code = STYLES.replace_all(&code, |found: &Captures| {
            self.add_stylesheets(path, &found[1]);
            ""
        });
        let code = LATE_IMPORT.replace_all(&code, |found: &Captures| {
            format!("Promise.resolve(linkedModules[{:?}]){}", resolve(path, &found[1]), &found[2])
        });
        let mut exports = Vec::new();
        let code = EXPORT.replace_all(&code, |found: &Captures| export(found, &mut exports));
        let is_linked = !code.contains("\nimport ");
        assert!(is_linked, "{path} has a kind of import that cannot be linked");
        let fields: Vec<_> =
            exports.iter().map(|it| format!("{}: {}", it.name, it.variable)).collect();
        let fields = fields.join(", ");
        self.script += &format!(
            "\nlinkedModules[{path:?}] = (() => {{\n{code}return {{ {fields} }};\n}})();\n"
        );
        self.exports.insert(path.into(), Some(exports));
    }

    /// Links the module that is imported, and gives the statement to put in the import's place.
    fn import(&mut self, importer: &str, found: &Captures) -> String {
        let path = resolve(importer, &found[3]);
        self.link(&path);
        let bindings = match found.get(1) {
            Some(names) => names.as_str().replace(" as ", ": "),
            None => format!(" default: {} ", &found[2]),
        };
        for (name, _) in names_and_variables(&bindings) {
            let is_exported = self.exports[&path].iter().flatten().any(|it| it.name == name);
            assert!(is_exported, "{importer} imports {name}, which {path} was not seen to export");
        }
        format!("const {{{bindings}}} = linkedModules[{path:?}];\n")
    }

    fn add_stylesheets(&mut self, module: &str, arguments: &str) {
        for relative in arguments.split('"').skip(1).step_by(2) {
            let path = resolve(module, relative);
            if !self.stylesheets.contains(&path) {
                self.stylesheets.push(path);
            }
        }
    }
}

/// Notes what one `export` declares, and gives the declaration without it.
fn export(found: &Captures, exports: &mut Vec<Export>) -> String {
    let is_default = found.get(1).is_some();
    let Some(declaration) = found.get(2) else {
        assert!(is_default, "only a declaration or a default can be exported from a linked module");
        exports.push(Export { name: "default".into(), variable: "defaultExport".into() });
        return "const defaultExport = ".into();
    };
    let bindings = found.get(3).or(found.get(4)).map_or("", |it| it.as_str());
    for (_, variable) in names_and_variables(bindings) {
        let name = if is_default { "default" } else { variable };
        exports.push(Export { name: name.into(), variable: variable.into() });
    }
    declaration.as_str().into()
}

/// Of a pattern such as `first, second: renamed`.
fn names_and_variables(bindings: &str) -> impl Iterator<Item = (&str, &str)> {
    let each = bindings.split(',').map(str::trim).filter(|binding| !binding.is_empty());
    each.map(|binding| binding.split_once(": ").unwrap_or((binding, binding)))
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<_> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// A checkout with Windows's line ends must give the same bytes.
fn read(path: &str) -> String {
    let file = AppFiles::get(path).unwrap_or_else(|| panic!("the web app has no {path}"));
    String::from_utf8_lossy(&file.data).replace("\r\n", "\n")
}
