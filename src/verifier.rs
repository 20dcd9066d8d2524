//! Checking replays from a Rust program.

use fupan_engine::Rulesets;
use fupan_games::built_in;
use fupan_record::{PublicKey, Report, Unreadable};

/// Checks replay files, with no server and no database.
///
/// ```
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let file = std::fs::read("tests/golden/knight-race-1.json")?;
/// let report = fupan::Verifier::new().verify(&file)?;
/// assert!(report.sound && !report.key_trusted);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Verifier(fupan_record::Verifier);

impl Verifier {
    /// A verifier that trusts no key and holds no receipt.
    pub fn new() -> Self {
        Self::with_rulesets(Rulesets::new())
    }

    /// The same, for Fupan's own games and some `further` ones.
    pub fn with_rulesets(further: Rulesets) -> Self {
        Self(fupan_record::Verifier::new(built_in().and(&further)))
    }

    /// Requires replays to be signed by this key, or by another that is trusted.
    pub fn trust(&mut self, key: PublicKey) -> &mut Self {
        self.0.trust(key);
        self
    }

    /// Requires the replay of the receipt's game to agree with it. Returns that game's id. Trust
    /// keys first: once any is trusted, a receipt signed by another is refused.
    pub fn hold_receipt(&mut self, file: &[u8]) -> Result<String, Unreadable> {
        self.0.hold_receipt(file)
    }

    /// Takes the server's `/v1/restores`, so that reports say which contradicted receipts a restore
    /// covers. Trust keys first.
    pub fn hold_restores(&mut self, file: &[u8]) -> Result<(), Unreadable> {
        self.0.hold_restores(file)
    }

    /// Checks one replay file.
    pub fn verify(&self, file: &[u8]) -> Result<Report, Unreadable> {
        self.0.verify(file)
    }
}

impl Default for Verifier {
    fn default() -> Self {
        Self::new()
    }
}
