//! Making a changed document's chain and signature good again, as anybody with a key can. The
//! chains follow the documented formulas, and not the code under test.

use std::sync::LazyLock;

use fupan_engine::hash::{Key, digest};
use fupan_record::{Hex, Seed, SigningKey, Timestamp, json};
use serde::Deserialize;
use serde_json::{Value, json};

pub static KEY: LazyLock<SigningKey> = LazyLock::new(|| SigningKey::new(&[7; 32]));

pub fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value).ok()
}

pub fn sign(document: &mut Value) -> Option<()> {
    document.as_object_mut()?.shift_remove("signature");
    document["signature"] = json!(KEY.sign(document));
    Some(())
}

/// Returns the seed that the header now commits to.
pub fn commit(replay: &mut Value) -> Option<Seed> {
    let seed = Seed::new(read::<Hex<32>>(&replay["seed"])?.0);
    replay["header"]["commitment"] = json!(seed.commitment(read(&replay["header"]["id"])?));
    Some(seed)
}

pub fn chain_replay(replay: &mut Value) -> Option<()> {
    let key = Key::new(&commit(replay)?.reveal().0);
    let mut head = key.mac("header", &[json::canonical(&replay["header"]).as_bytes()]);
    for (seq, entry) in (0u32..).zip(replay["entries"].as_array_mut()?) {
        let at = read::<Timestamp>(&entry["at"])?.0.to_be_bytes();
        let fingerprint = read::<Hex<8>>(&entry["fingerprint"])?.0;
        let action = json::canonical(&entry["action"]);
        head = key.mac("link", &[&head, &seq.to_be_bytes(), &at, action.as_bytes(), &fingerprint]);
        (entry["seq"], entry["head"]) = (json!(seq), json!(Hex(head)));
    }
    Some(())
}

/// Links an entry of a tournament's log to the one before, and returns its head.
pub fn chain_log_entry(entry: &mut Value, seq: u32, previous: Hex<32>) -> Hex<32> {
    (entry["seq"], entry["head"]) = (json!(seq), json!(previous));
    let head = Hex(digest("tournament", &[json::canonical(entry).as_bytes()]));
    entry["head"] = json!(head);
    head
}
