//! Restores: the server's signed word on when its database was put back to a backup.
//!
//! A restore loses entries that receipts were given for. It can explain such a receipt, but never clears
//! the history: a head that is gone says nothing about the entries before it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::receipt::read_signed;
use super::{Fold, Receipt, Signature, SigningKey, Timestamp, Unreadable};

const FORMAT: &str = "fupan-restores";
const FORMAT_VERSION: u32 = 1;
/// A backup may hold entries from just after its time, and servers' clocks differ a little.
const SLACK_MS: i64 = 60_000;

/// All that was done between these two times was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Restore {
    pub restored_at: Timestamp,
    pub backup_taken_at: Timestamp,
}

/// Every restore that the server had recorded by `issued_at`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RestoreRecord {
    format: String,
    format_version: u32,
    issued_at: Timestamp,
    /// Oldest first.
    pub restores: Vec<Restore>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Signature, required)]
    pub signature: Option<Signature>,
}

impl RestoreRecord {
    pub fn new(restores: Vec<Restore>, issued_at: Timestamp, key: &SigningKey) -> Self {
        let unsigned = Self {
            format: FORMAT.into(),
            format_version: FORMAT_VERSION,
            issued_at,
            restores,
            signature: None,
        };
        Self { signature: Some(key.sign(&unsigned)), ..unsigned }
    }

    /// Reads a record and checks its signature.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (unsigned, signature) = read_signed(bytes, FORMAT, "record of restores")?;
        Ok(Self { signature: Some(signature), ..unsigned })
    }
}

impl Restore {
    /// The first of `restores` that could have lost entry `seq` of a log whose entries have these `times`.
    pub fn covering_entry(restores: &[Self], times: &[Timestamp], seq: u32) -> Option<Self> {
        restores.iter().copied().find(|restore| restore.could_have_lost(times, seq))
    }

    /// The same for a receipt that a game contradicts.
    pub fn covering_receipt(restores: &[Self], game: &Fold, receipt: &Receipt) -> Option<Self> {
        if receipt.commitment != game.header().commitment {
            return None;
        }
        let times: Vec<_> = game.steps().map(|step| step.entry.at).collect();
        let found_it_over =
            |restore: &Self| game.is_over() && game.last_entry().at < restore.restored_at;
        let mut while_unfinished = restores.iter().copied().filter(|it| !found_it_over(it));
        while_unfinished.find(|restore| restore.could_have_lost(&times, receipt.seq))
    }

    /// The log must have been in the backup, without that entry, and have nothing from the time that was lost.
    fn could_have_lost(self, times: &[Timestamp], seq: u32) -> bool {
        let Some(last_kept) = times.iter().rposition(|&at| at < self.restored_at) else {
            return false;
        };
        seq as usize > last_kept && times[last_kept] <= self.backup_taken_at.plus(SLACK_MS)
    }

    /// To follow the words for a contradicted receipt.
    pub(crate) fn explanation(self) -> String {
        let Self { restored_at, backup_taken_at } = self;
        format!(
            "a recorded restore covers it: at {restored_at} the server went back to a backup from \
             {backup_taken_at}, which explains a receipt that was given between those times, and no other"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_restore_covers_only_what_its_backup_lacked() {
        let hour = |count: i64| Timestamp(count * 3_600_000);
        let restore = Restore { backup_taken_at: hour(3), restored_at: hour(6) };
        let covered = |hours: &[i64]| -> Vec<u32> {
            let times: Vec<_> = hours.iter().copied().map(hour).collect();
            (0..4)
                .filter(|&seq| Restore::covering_entry(&[restore], &times, seq).is_some())
                .collect()
        };
        assert_eq!(covered(&[1, 2, 7]), [2, 3]);
        assert_eq!(covered(&[1, 2]), [2, 3]);
        assert!(covered(&[1, 4, 7]).is_empty(), "it has an entry from the time that was lost");
        assert!(covered(&[7, 8]).is_empty(), "it began after the restore");
    }
}
