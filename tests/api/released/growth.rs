//! The OpenAPI document has only grown: a client made from a released one still works.

use std::collections::HashSet;

use super::alternatives::{alternatives, is_combined};
use crate::support::contract::DOCUMENT;
use crate::support::*;

const PROSE: [&str; 5] = ["description", "summary", "example", "examples", "tags"];
const FLOORS: [&str; 3] = ["minimum", "minLength", "minItems"];
const CEILINGS: [&str; 3] = ["maximum", "maxLength", "maxItems"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Request,
    Reply,
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    followed: HashSet<(&'a str, Way)>,
}

impl<'a> Comparison<'a> {
    /// The first place where `new` does not keep what `old` promised.
    fn broken(&mut self, old: &'a Value, new: &'a Value, way: Way) -> Option<String> {
        if let Some(name) = old["$ref"].as_str().filter(|_| old["$ref"] == new["$ref"]) {
            let [old, new] =
                [self.old, self.new].map(|it| it.pointer(&name[1..]).unwrap_or(&Value::Null));
            let is_first = self.followed.insert((name, way));
            return is_first
                .then(|| self.broken(old, new, way))?
                .map(|it| format!(" > {name}{it}"));
        }
        if is_combined(old) || (old["$ref"].is_string() && is_combined(new)) {
            return self.lost_alternative(old, new, way);
        }
        match (old, new) {
            (Value::Object(fields), Value::Object(_)) => {
                let mut keys = fields
                    .keys()
                    .filter(|key| !PROSE.contains(&key.as_str()) || fields[*key].is_object());
                let changed = keys.find_map(|key| {
                    Some(format!("/{key}{}", self.broken_at(key, &old[key], &new[key], way)?))
                });
                changed.or_else(|| {
                    (way == Way::Request && demands_more(old, new)).then(|| " demands more".into())
                })
            }
            (Value::Array(old), Value::Array(new)) => {
                old.iter().enumerate().find_map(|(place, member)| {
                    // Members may have been added anywhere, but one with a name must be its namesake.
                    let heirs = new
                        .iter()
                        .filter(|it| it["$ref"] == member["$ref"] && it["name"] == member["name"]);
                    let kept = self.is_kept_by_any(member, heirs, way);
                    (!kept).then(|| format!("/{place}: {member}"))
                })
            }
            _ => (old != new).then(|| format!(": {old} is now {new}")),
        }
    }

    /// Unions and `allOf`s may be named and arranged anew, so they are compared by the shapes that they allow.
    fn lost_alternative(&mut self, old: &Value, new: &Value, way: Way) -> Option<String> {
        let (old, new) = (alternatives(self.old, old).leak(), alternatives(self.new, new).leak());
        let can_be_null = |shapes: &[Value]| shapes.iter().any(|it| it["type"] == "null");
        if way == Way::Reply && can_be_null(new) && !can_be_null(old) {
            return Some(" may now be null".into());
        }
        match (&*old, &*new) {
            ([old], [new]) => self.broken(old, new, way),
            (old, new) => {
                let lost = old.iter().find(|it| !self.is_kept_by_any(it, new.iter(), way))?;
                Some(format!(" has lost {lost}"))
            }
        }
    }

    fn is_kept_by_any(
        &mut self,
        old: &'a Value,
        mut heirs: impl Iterator<Item = &'a Value>,
        way: Way,
    ) -> bool {
        heirs.any(|heir| {
            let followed = self.followed.clone();
            let broken = self.broken(old, heir, way).is_some();
            if broken {
                self.followed = followed;
            }
            !broken
        })
    }

    fn broken_at(&mut self, key: &str, old: &'a Value, new: &'a Value, way: Way) -> Option<String> {
        let is_eased = |holds: fn(f64, f64) -> bool| {
            new.is_null()
                || old.as_f64().zip(new.as_f64()).is_some_and(|(old, new)| holds(old, new))
        };
        match (key, way) {
            ("responses", _) => self.broken(old, new, Way::Reply),
            ("required", Way::Request) if !old.is_object() => None,
            ("type", Way::Reply) if old.is_array() => (old != new).then(|| format!(": now {new}")),
            (_, Way::Request) if FLOORS.contains(&key) && is_eased(|old, new| new <= old) => None,
            (_, Way::Request) if CEILINGS.contains(&key) && is_eased(|old, new| new >= old) => None,
            _ => self.broken(old, new, way),
        }
    }
}

fn demands_more(old: &Value, new: &Value) -> bool {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let parameters =
        |it: &Value| list(&it["parameters"]).iter().filter(|it| it["required"] == true).count();
    let bounds = [&FLOORS[..], &CEILINGS, &["pattern", "enum"]].concat();
    list(&new["required"]).iter().any(|name| !list(&old["required"]).contains(name))
        || [new, &new["requestBody"]]
            .iter()
            .zip([old, &old["requestBody"]])
            .any(|(new, old)| new["required"] == true && old["required"] != true)
        || parameters(new) > parameters(old)
        || bounds
            .iter()
            .any(|bound| old[bound].is_null() && !new[bound].is_null() && !new[bound].is_object())
}

fn first_break(old: &Value, new: &Value) -> Option<String> {
    Comparison { old, new, followed: HashSet::new() }.broken(
        &old["paths"],
        &new["paths"],
        Way::Request,
    )
}

fn released() -> Value {
    std::fs::read_to_string(format!("{GOLDEN}/release-1/openapi.json")).unwrap().parse().unwrap()
}

#[test]
fn the_document_keeps_all_that_the_first_release_promised() {
    assert_eq!(first_break(&released(), &DOCUMENT), None);
    // A generated client's types are named after these.
    for name in released()["components"]["schemas"].as_object().unwrap().keys() {
        assert!(DOCUMENT["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn the_comparison_sees_into_named_variants() {
    let old = released();
    for (schema, property) in [
        ("NewSeatBot", "level"),
        ("JungleGame", "commitment"),
        ("JungleGame", "view"),
        ("SanguoshaView", "seats"),
        ("SanguoshaPromptDiscard", "count"),
        ("KnightRacePromptWheel", "offers"),
        ("GameHappeningJoined", "seat"),
    ] {
        let mut new = DOCUMENT.clone();
        let properties = &mut new["components"]["schemas"][schema]["properties"];
        properties.as_object_mut().unwrap().remove(property).unwrap();
        assert!(first_break(&old, &new).is_some(), "{schema} {property}");
    }
}

#[test]
fn the_comparison_tells_a_break_from_growth() {
    let old = released();
    let breaks = |pointer: &str, key: &str, value: Value| {
        let mut new = old.clone();
        match new.pointer_mut(pointer).unwrap() {
            Value::Array(members) => members.insert(0, value),
            Value::Object(fields) if value.is_null() => _ = fields.remove(key).unwrap(),
            other => other[key] = value,
        }
        first_break(&old, &new).is_some()
    };
    let (text, games) = (json!({"type": "string"}), "/paths/~1v1~1games/get");
    let parameter = |required| json!({"name": "sort", "in": "query", "required": required});
    for (pointer, key, value, is_a_break) in [
        ("/paths", "/v1/chat", json!({}), false),
        ("/paths", "/v1/keys", Value::Null, true),
        (games, "operationId", json!("find_games"), true),
        (&format!("{games}/parameters"), "", parameter(false), false),
        (&format!("{games}/parameters"), "", parameter(true), true),
        ("/components/schemas/Position/properties", "mood", text.clone(), false),
        ("/components/schemas/Position/properties", "head", Value::Null, true),
        ("/components/schemas/Position/properties/head", "type", json!(["string", "null"]), true),
        ("/components/schemas/Position", "required", json!(["seq"]), true),
        ("/components/schemas/ErrorCode/enum", "", json!("teapot"), false),
        ("/components/schemas/ErrorCode", "enum", json!(["internal"]), true),
        ("/components/schemas/NewPlayer/properties", "age", text, false),
        ("/components/schemas/NewPlayer/required", "", json!("code"), true),
        ("/components/schemas/NewPlayer/properties/name", "maxLength", json!(200), false),
        ("/components/schemas/NewPlayer/properties/name", "maxLength", json!(50), true),
        ("/components/schemas/NewPlayer/properties/name", "pattern", json!("^a"), true),
    ] {
        assert_eq!(breaks(pointer, key, value), is_a_break, "{pointer} {key}");
    }
}
