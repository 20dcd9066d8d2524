//! Makes `Game` a union by `ruleset`, so that a client which knows the ruleset knows the type of the view.

use serde_json::{Value, json};

use super::schema::{add, described_as, discriminated, flattened, name_in, pascal_case, reference};

/// What stands for a ruleset's own types in the unions `Options`, `Question` and `View`.
pub struct Members {
    pub ruleset: &'static str,
    pub options: Value,
    pub question: Value,
    pub view: Value,
}

/// Gives each ruleset a `…Game` and a `…Prompt`. A position that comes alone does not say its ruleset, so
/// it keeps the unions.
pub fn by_ruleset(schemas: &mut Value, rulesets: &[Members]) {
    let any_game = flattened(&schemas["Game"], schemas);
    let any_prompt = schemas["Prompt"].clone();
    let (mut games, mut prompts) = (Vec::new(), Vec::new());
    for Members { ruleset, options, question, view } in rulesets {
        let prefix = pascal_case(ruleset);
        let mut prompt = any_prompt.clone();
        replace(&mut prompt, "Question", question);
        let prompt = reference(&add(schemas, format!("{prefix}Prompt"), prompt));

        let mut game = any_game.clone();
        game["properties"]["ruleset"]["enum"] = json!([ruleset]);
        replace(&mut game, "Options", options);
        replace(&mut game, "View", view);
        replace(&mut game, "Prompt", &prompt);
        games.push((ruleset.to_string(), add(schemas, format!("{prefix}Game"), game)));
        prompts.push(prompt);
    }
    schemas["Game"] = described_as(&any_game, discriminated("ruleset", &games));
    schemas["Prompt"] = described_as(&any_prompt, json!({"anyOf": prompts}));
}

/// Puts `member` wherever `schema` refers to `union`.
fn replace(schema: &mut Value, union: &str, member: &Value) {
    if name_in(schema) == Some(union) {
        *schema = described_as(schema, member.clone());
        return;
    }
    match schema {
        Value::Object(fields) => fields.values_mut().for_each(|it| replace(it, union, member)),
        Value::Array(items) => items.iter_mut().for_each(|it| replace(it, union, member)),
        _ => {}
    }
}
