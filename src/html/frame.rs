//! The markup round a page's data. Nothing that a user wrote is in it.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use fupan_engine::{Language, Ruleset};
use sha2::{Digest, Sha256};

use super::linker::Bundle;

pub const CLOSING: &str = "</body>\n</html>\n";

pub(super) const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// Its policy lets the page run its own script and styles, reach no network, and make no text into markup.
pub(super) fn opening(
    Bundle { script, styles }: &Bundle,
    rulesets: impl IntoIterator<Item = &'static dyn Ruleset>,
) -> String {
    let script_hash = BASE64_STANDARD.encode(Sha256::digest(script));
    let styles_hash = BASE64_STANDARD.encode(Sha256::digest(styles));
    let catalogues = catalogues(rulesets);
    let version = env!("CARGO_PKG_VERSION");
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script_hash}'; style-src 'sha256-{styles_hash}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Fupan {version}">
<title>Fupan 复盘</title>
<style>{styles}</style>
<script type="module">{script}</script>
</head>
<body>
<header class="masthead"></header>
<main>
<p class="narrow">Nothing has been checked yet. If this stays, open the file in a recent browser, with JavaScript on. A preview in a mail or chat app cannot run it.</p>
<p class="narrow" lang="zh-Hans">尚未做任何校验。如果一直显示这句话，请用较新的浏览器打开本文件，并启用 JavaScript。邮件或聊天软件的预览无法运行它。</p>
</main>
<script id="fupan-catalogues" type="application/json">{catalogues}</script>
"#
    )
}

/// JSON, by ruleset and language. With no `<` in it, no text can end its element.
fn catalogues(rulesets: impl IntoIterator<Item = &'static dyn Ruleset>) -> String {
    let in_each_language = |ruleset: &'static dyn Ruleset| {
        let texts = LANGUAGES.map(|language| (language.tag(), ruleset.catalogue().texts(language)));
        (ruleset.id(), BTreeMap::from(texts))
    };
    let by_ruleset: BTreeMap<_, _> = rulesets.into_iter().map(in_each_language).collect();
    serde_json::json!(by_ruleset).to_string().replace('<', "\\u003c")
}
