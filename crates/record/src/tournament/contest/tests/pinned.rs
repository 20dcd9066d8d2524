//! An archive's rounds are paired again when it is checked, so a policy's pairings never change.

use sha2::{Digest, Sha256};

use super::*;

fn digest_of_pairings(policy: Policy) -> String {
    let mut hash = Sha256::new();
    for format in simulations::FORMATS {
        for entrants in [3, 6, 9, 16, 33, 140] {
            let mut random = Random(entrants as u64);
            let mut contest = Contest { policy, ..contest(format, entrants, 5) };
            while contest.played.len() < 5
                && let Ok(tables) = contest.pair()
            {
                hash.update(format!("{tables:?}"));
                record(&mut contest, &tables, &mut random);
                contest.available[random.below(entrants)] ^= random.below(2) == 0;
            }
        }
    }
    hex::encode(&hash.finalize()[..8])
}

#[test]
fn each_policy_pairs_as_it_always_has() {
    assert_eq!(
        [Policy::V1, Policy::V2].map(digest_of_pairings),
        ["9e247b597f6fb58f", "dbd283d5006a5945"]
    );
}
