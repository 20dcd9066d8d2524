//! Reading JSON from outside, and writing the canonical form that is hashed and signed.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer, ser};
use serde_json::map::Entry;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use smallvec::SmallVec;

const DEEPEST: u32 = 32;
/// A parsed value takes some 40 times the bytes of `0,`, so size alone does not bound memory.
const MOST_VALUES: u32 = 2_000_000;
/// Above this, a whole number may not survive canonical JSON.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

/// RFC 8785.
pub fn canonical(value: &impl Serialize) -> String {
    serde_json_canonicalizer::to_string(value).expect("JSON values have no NaN and no odd keys")
}

/// [`canonical`], several times quicker, for what is already a `Value`.
pub(crate) fn canonical_value(value: &Value) -> String {
    serde_json::to_string(&Canonical(value)).expect("a value has string keys")
}

/// serde_json's own spelling is canonical, but for the order of keys and for some numbers.
struct Canonical<'a>(&'a Value);

impl Serialize for Canonical<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Object(fields) => {
                let mut fields: SmallVec<[_; 8]> = fields.iter().collect();
                fields.sort_by(|(one, _), (other, _)| one.encode_utf16().cmp(other.encode_utf16()));
                serializer.collect_map(fields.iter().map(|&(key, value)| (key, Canonical(value))))
            }
            Value::Array(items) => serializer.collect_seq(items.iter().map(Canonical)),
            Value::Number(number) if !number.as_i64().is_some_and(is_exact) => {
                let spelled = RawValue::from_string(canonical(number));
                spelled.map_err(ser::Error::custom)?.serialize(serializer)
            }
            other => other.serialize(serializer),
        }
    }
}

fn is_exact(whole: i64) -> bool {
    whole.unsigned_abs() <= LARGEST_EXACT as u64
}

/// Reads JSON as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.
///
/// A repeated key is an error, since a person could read one value while a program acts on the
/// other.
pub fn read(bytes: &[u8]) -> Result<Value, String> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(format!("it is not valid {} text", encoding.name()));
    }
    // Building a tree only to refuse it would take hundreds of megabytes.
    if text.len() > MOST_VALUES as usize {
        parse(&text, Pass::Counting)?;
    }
    parse(&text, Pass::Building)
}

fn parse(text: &str, pass: Pass) -> Result<Value, String> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = Bounded { pass, depth: 0, values: &Cell::new(0) }.deserialize(&mut parser);
    value.and_then(|value| parser.end().map(|()| value)).map_err(|error| error.to_string())
}

/// Reads an object as a `T`. An error names the field at fault.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    if !value.is_object() {
        return Err("expected a JSON object".into());
    }
    serde_path_to_error::deserialize(value).map_err(|error| error.to_string())
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Only the limits are checked. Every array and object comes out empty.
    Counting,
    Building,
}

#[derive(Clone, Copy)]
struct Bounded<'a> {
    pass: Pass,
    depth: u32,
    values: &'a Cell<u32>,
}

impl Bounded<'_> {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == DEEPEST {
            return Err(E::custom(format!("nesting goes past the limit of {DEEPEST} levels")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Bounded<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.values.replace(self.values.get() + 1) == MOST_VALUES {
            return Err(de::Error::custom(format!(
                "there are more than the limit of {MOST_VALUES} values"
            )));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Bounded<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    /// `3.0` is 3 in canonical form, and to any JavaScript client.
    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        let whole = value.fract() == 0.0 && value.abs() <= LARGEST_EXACT;
        Ok(if whole { (value as i64).into() } else { value.into() })
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let (inside, mut items) = (self.inside()?, Vec::new());
        while let Some(item) = source.next_element_seed(inside)? {
            if self.pass == Pass::Building {
                items.push(item);
            }
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let (inside, mut fields) = (self.inside()?, Map::new());
        while let Some(key) = source.next_key::<String>()? {
            let place = match fields.entry(key) {
                Entry::Vacant(place) => place,
                Entry::Occupied(taken) => {
                    let key = taken.key();
                    return Err(de::Error::custom(format!("the key {key:?} is repeated")));
                }
            };
            let value = source.next_value_seed(inside)?;
            if self.pass == Pass::Building {
                place.insert(value);
            }
        }
        Ok(fields.into())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn both_canonical_writers_agree() {
        let every_escape: String = ('\0'..='\u{a0}').chain(['\u{2028}', '杀', '😀']).collect();
        let exact = 1_i64 << 53;
        for value in [
            json!({"b": [{"z": null, "y": true}, [], {}], "a": every_escape, "": 0, "B": 1}),
            // In UTF-16 the emoji sorts first, and in UTF-8 last.
            json!({"\u{fb33}": 1, "😀": 2, "\n": 3, "\"": 4, "ab": 5, "a": 6}),
            json!([0, -1, exact, -exact, exact + 1, -exact - 1, i64::MIN, u64::MAX]),
            json!([3.0, -0.0, 0.1, 1e21, 1e-7, 333_333_333.333_333_3]),
        ] {
            assert_eq!(canonical_value(&value), canonical(&value));
        }
    }
}
