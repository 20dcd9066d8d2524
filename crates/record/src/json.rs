//! Reading JSON from outside, and writing the canonical form that is hashed and signed.

use std::cell::Cell;
use std::fmt;

use serde::Serialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

const DEEPEST: u32 = 32;
/// A parsed value takes some 40 times the bytes of `0,`, so size alone does not bound memory.
const MOST_VALUES: u32 = 2_000_000;
/// Above this, a whole number may not survive canonical JSON.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

/// RFC 8785.
pub fn canonical(value: &impl Serialize) -> String {
    serde_json_canonicalizer::to_string(value).expect("JSON values have no NaN and no odd keys")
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
            if fields.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {key:?} is repeated")));
            }
            let value = source.next_value_seed(inside)?;
            if self.pass == Pass::Building {
                fields.insert(key, value);
            }
        }
        Ok(fields.into())
    }
}
