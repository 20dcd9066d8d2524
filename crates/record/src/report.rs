//! What verifying a replay found.

#![warn(missing_docs)]

use serde::Serialize;
use utoipa::ToSchema;

use super::signing::SigningReport;
use super::{PublicKey, Restore};

/// The result of checking one replay.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Report {
    /// Whether `verdict` is `sound`.
    pub sound: bool,
    /// The conclusion.
    pub verdict: Verdict,
    /// The id that the file gives its game.
    #[schema(required)]
    pub game: Option<String>,
    /// The lowest `seq` that any check found fault with.
    #[schema(required)]
    pub first_bad_entry: Option<u32>,
    /// The key that signed the file, if the signature matches.
    #[schema(required)]
    pub signed_by: Option<PublicKey>,
    /// Whether that key was also given from outside the file. If not, anybody could have signed.
    pub key_trusted: bool,
    /// The seats whose players added entropy to the dice.
    pub entropy_from: Vec<u8>,
    /// One for each check, in the order of `Check`. Only a signed game has `proofs`.
    pub findings: Vec<Finding>,
    /// Whether the only fault is with receipts that the given restores cover. It is still not sound.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub covered_by_restore: bool,
    /// For a signed game whose proofs all hold: what they cover, and what is the server's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub signing: Option<SigningReport>,
}

/// The conclusion about a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No check failed.
    Sound,
    /// Some check failed.
    Unsound,
    /// The file's format or rules are of a version that this program does not have.
    Unsupported,
}

/// The result of one check.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Finding {
    /// What was checked.
    pub check: Check,
    /// How it went.
    pub result: CheckResult,
    /// A sentence for people.
    pub detail: String,
    /// The `seq` of the entry at fault, if there is one.
    #[schema(required)]
    pub entry: Option<u32>,
}

/// Something that the verifier checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = VerifyCheck)]
pub enum Check {
    /// The file has the fields of its version, and no others.
    Format,
    /// The signature matches, and its key is one of those given, if any were.
    Signature,
    /// Every entry is linked to the one before it.
    Chain,
    /// The seed is the one that the server committed to.
    Commitment,
    /// Who added entropy. It informs, and never fails.
    Entropy,
    /// Every entry is legal and brings about what the file says it does.
    Moves,
    /// The game ends as the file says it does.
    Outcome,
    /// The history passes through every receipt given for this game.
    Receipts,
    /// In a signed game, each act has its player's signature, and each link is the next of its chain.
    Proofs,
}

impl Check {
    /// Those that every replay gets.
    pub(super) const ALL: [Self; 8] = [
        Self::Format,
        Self::Signature,
        Self::Chain,
        Self::Commitment,
        Self::Entropy,
        Self::Moves,
        Self::Outcome,
        Self::Receipts,
    ];
}

/// How one check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CheckResult {
    /// Nothing is wrong.
    Passed,
    /// Something is wrong.
    Failed,
    /// There was nothing to check, or an earlier failure stood in the way.
    Skipped,
}

impl Report {
    /// A report with no check made yet.
    pub(super) fn new() -> Self {
        let unchecked = |check| Finding {
            check,
            result: CheckResult::Skipped,
            detail: "not checked".into(),
            entry: None,
        };
        Self {
            sound: true,
            verdict: Verdict::Sound,
            game: None,
            first_bad_entry: None,
            signed_by: None,
            key_trusted: false,
            entropy_from: Vec::new(),
            findings: Check::ALL.map(unchecked).into(),
            covered_by_restore: false,
            signing: None,
        }
    }

    pub(super) fn pass(&mut self, check: Check, detail: impl Into<String>) {
        self.note(check, CheckResult::Passed, detail.into(), None);
    }

    pub(super) fn skip(&mut self, check: Check, detail: impl Into<String>) {
        self.note(check, CheckResult::Skipped, detail.into(), None);
    }

    pub(super) fn fail(&mut self, check: Check, entry: Option<u32>, detail: impl Into<String>) {
        self.conclude(Verdict::Unsound);
        self.first_bad_entry = self.first_bad_entry.into_iter().chain(entry).min();
        self.note(check, CheckResult::Failed, detail.into(), entry);
    }

    pub(super) fn unsupported(&mut self, check: Check, detail: impl Into<String>) {
        self.conclude(Verdict::Unsupported);
        self.skip(check, format!("unsupported: {}", detail.into()));
    }

    pub(super) fn fails_only(&self, check: Check) -> bool {
        let failed = self.findings.iter().filter(|it| it.result == CheckResult::Failed);
        failed.map(|it| it.check).eq([check])
    }

    pub(super) fn cover_receipts(&mut self, restore: Restore) {
        self.covered_by_restore = true;
        let finding = &mut self.findings[Check::Receipts as usize];
        finding.detail = format!("{}; {}", finding.detail, restore.explanation());
    }

    fn conclude(&mut self, verdict: Verdict) {
        (self.sound, self.verdict) = (false, verdict);
    }

    fn note(&mut self, check: Check, result: CheckResult, detail: String, entry: Option<u32>) {
        let finding = Finding { check, result, detail, entry };
        match self.findings.iter_mut().find(|it| it.check == check) {
            Some(earlier) => *earlier = finding,
            None => self.findings.push(finding),
        }
    }

    /// The first thing that kept the replay from being sound.
    #[doc(hidden)]
    pub fn first_fault(&self) -> Option<&str> {
        let at_fault = |finding: &&Finding| match self.verdict {
            Verdict::Unsupported => finding.detail.starts_with("unsupported"),
            _ => finding.result == CheckResult::Failed && finding.entry == self.first_bad_entry,
        };
        self.findings.iter().find(at_fault).map(|finding| finding.detail.as_str())
    }

    /// What is wrong with the first bad entry, which says more than that a signature fails.
    pub(crate) fn fault_in_play(&self) -> Option<&str> {
        self.findings
            .iter()
            .find(|it| it.entry.is_some() && it.entry == self.first_bad_entry)
            .map(|it| it.detail.as_str())
    }
}
