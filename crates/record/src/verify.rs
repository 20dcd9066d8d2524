//! Checking a replay file with nothing but the file, and perhaps keys and receipts.

use fupan_engine::{Rulesets, Viewer};
use serde_json::Value;

use super::parsing::{parse, read_document};
use super::replay::LATEST_FORMAT_VERSION;
use super::signing::{SigningReport, first_forgery};
use super::{
    Check, Damage, Entry, Fold, Header, Labels, LogReceipt, PublicKey, Receipt, Report, Restore,
    RestoreRecord, Seed, Signature, Unreadable, json,
};

/// Checks replay files, with no server and no database.
#[derive(Clone, Debug)]
pub struct Verifier {
    rulesets: Rulesets,
    keys: Vec<PublicKey>,
    pub(crate) receipts: Vec<Receipt>,
    pub(crate) log_receipts: Vec<LogReceipt>,
    restore_records: Vec<RestoreRecord>,
}

/// A replay that passed every check.
pub struct SoundReplay {
    pub fold: Fold,
    pub labels: Labels,
    pub signature: Signature,
}

impl Verifier {
    /// A verifier that trusts no key and holds no receipt.
    pub fn new(rulesets: Rulesets) -> Self {
        Self {
            rulesets,
            keys: Vec::new(),
            receipts: Vec::new(),
            log_receipts: Vec::new(),
            restore_records: Vec::new(),
        }
    }

    pub fn rulesets(&self) -> &Rulesets {
        &self.rulesets
    }

    /// Requires replays to be signed by this key, or by another that is trusted.
    pub fn trust(&mut self, key: PublicKey) -> &mut Self {
        self.keys.push(key);
        self
    }

    /// Requires the replay of the receipt's game to agree with it. Returns that game's id. Trust
    /// keys first: once any is trusted, a receipt signed by another is refused.
    pub fn hold_receipt(&mut self, file: &[u8]) -> Result<String, Unreadable> {
        let receipt = Receipt::read(file)?;
        self.require_accepted(receipt.signature)?;
        let game = receipt.game.to_string();
        self.receipts.push(receipt);
        Ok(game)
    }

    /// As `hold_receipt`, for a tournament's archive. Returns the tournament's id.
    pub fn hold_log_receipt(&mut self, file: &[u8]) -> Result<String, Unreadable> {
        let receipt = LogReceipt::read(file)?;
        self.require_accepted(receipt.signature)?;
        let tournament = receipt.tournament.to_string();
        self.log_receipts.push(receipt);
        Ok(tournament)
    }

    /// Has reports say which contradicted receipts the server's restores cover. Trust keys first.
    pub fn hold_restores(&mut self, file: &[u8]) -> Result<(), Unreadable> {
        let record = RestoreRecord::read(file)?;
        if let Some(key) =
            record.signature.map(|it| it.public_key).filter(|&key| !self.accepts(key))
        {
            return Err(Unreadable(format!("it is signed by {key}, which is not a given key")));
        }
        self.restore_records.push(record);
        Ok(())
    }

    /// Anybody can make a record, so one counts only if its key is trusted or is the file's `signer`.
    pub(crate) fn restores_for(&self, signer: Option<PublicKey>) -> Vec<Restore> {
        let counts = |key| self.trusts(key) || Some(key) == signer;
        let records = self.restore_records.iter();
        let records =
            records.filter(|record| record.signature.is_some_and(|it| counts(it.public_key)));
        records.flat_map(|record| record.restores.iter().copied()).collect()
    }

    fn require_accepted(&self, signature: Option<Signature>) -> Result<(), Unreadable> {
        match signature.map(|it| it.public_key).filter(|&key| !self.accepts(key)) {
            Some(key) => Err(Unreadable(format!(
                "a receipt signed by {key}, which is not a given key; if the server once used it, give it too"
            ))),
            None => Ok(()),
        }
    }

    /// Checks one replay file.
    pub fn verify(&self, file: &[u8]) -> Result<Report, Unreadable> {
        Ok(self.examine(file)?.0)
    }

    pub fn examine(&self, file: &[u8]) -> Result<(Report, Option<SoundReplay>), Unreadable> {
        let (report, replay) = self.examine_document(read_document(file)?);
        let sound = replay.filter(|_| report.sound);
        Ok((report, sound))
    }

    pub(crate) fn trusts(&self, key: PublicKey) -> bool {
        self.keys.contains(&key)
    }

    /// With no key trusted, any will do.
    pub(crate) fn accepts(&self, key: PublicKey) -> bool {
        self.keys.is_empty() || self.trusts(key)
    }

    /// The replay is given if it is sound, or would be but for receipts that a restore covers.
    pub(crate) fn examine_document(&self, mut document: Value) -> (Report, Option<SoundReplay>) {
        let mut report = Report::new();
        report.game = document["header"]["id"].as_str().map(Into::into);
        if let Some(version) = document["format_version"]
            .as_u64()
            .filter(|it| !(1..=u64::from(LATEST_FORMAT_VERSION)).contains(it))
        {
            report.unsupported(
                Check::Format,
                format!("this release does not read format version {version}"),
            );
            return (report, None);
        }
        let signature = self.check_signature(&mut document, &mut report);
        let folded = self.check_contents(&document, &mut report);
        if let Some(unknown) =
            unknown_rules(&self.rulesets, &document["header"], signature.is_some())
        {
            report.unsupported(Check::Moves, unknown.to_string());
        }
        if let Some((fold, _)) = &folded
            && report.fails_only(Check::Receipts)
            && let Some(restore) = self.restore_covering_receipts(fold, report.signed_by)
        {
            report.cover_receipts(restore);
        }
        let sound = signature.zip(folded).filter(|_| report.sound || report.covered_by_restore);
        (report, sound.map(|(signature, (fold, labels))| SoundReplay { fold, labels, signature }))
    }

    /// The restore for the earliest receipt that the game contradicts, provided that every one has a restore.
    fn restore_covering_receipts(&self, game: &Fold, signer: Option<PublicKey>) -> Option<Restore> {
        let restores = self.restores_for(signer);
        let held = self.receipts.iter().filter(|receipt| receipt.game == game.header().id);
        let mut contradicted: Vec<_> = held.filter(|receipt| !receipt.agrees_with(game)).collect();
        contradicted.sort_by_key(|receipt| receipt.seq);
        let covering = contradicted.iter().map(|it| Restore::covering_receipt(&restores, game, it));
        covering.collect::<Option<Vec<_>>>()?.first().copied()
    }

    fn check_signature(&self, document: &mut Value, report: &mut Report) -> Option<Signature> {
        let signature = Signature::detach(document)
            .map_err(|why| report.fail(Check::Signature, None, why))
            .ok()?;
        let key = signature.public_key;
        report.signed_by = Some(key);
        report.key_trusted = self.keys.contains(&key);
        if report.key_trusted {
            report.pass(Check::Signature, format!("signed by the given key {key}"));
        } else if self.keys.is_empty() {
            report.pass(Check::Signature, format!("signed by {key}; that key came from the file itself, so it does not show who signed"));
        } else {
            report.fail(
                Check::Signature,
                None,
                format!("signed by {key}, which is not a given key"),
            );
        }
        Some(signature)
    }

    fn check_contents(&self, document: &Value, report: &mut Report) -> Option<(Fold, Labels)> {
        let (file, entries) = parse(document, &self.rulesets)
            .map_err(|(entry, why)| report.fail(Check::Format, entry, why))
            .ok()?;
        report.pass(
            Check::Format,
            format!("version {}, {} entries", file.format_version, entries.len()),
        );

        let seed = Seed::new(file.seed.0);
        if seed.commitment(file.header.id) == file.header.commitment {
            report.pass(Check::Commitment, "the seed is the one committed to at creation");
        } else {
            report.fail(
                Check::Commitment,
                None,
                "the seed is not the one committed to at creation",
            );
        }
        self.check_receipts(&file.header, &entries, report);

        let is_signed = file.header.signed;
        let forgery = if is_signed { first_forgery(file.header.id, entries.iter()) } else { None };
        let loaded =
            Fold::load(&self.rulesets, &json::canonical(&document["header"]), seed, entries);
        if let Err(damage @ Damage::Altered { seq }) = &loaded {
            let header_too = if *seq == 0 { ", or else the header or the seed is not" } else { "" };
            report.fail(Check::Chain, Some(*seq), format!("{damage}{header_too}"));
            return None;
        }
        report.pass(Check::Chain, "every entry is linked to the one before it");
        let unproved = match &loaded {
            Err(Damage::Unproved { seq, why }) => Some((*seq, why.clone())),
            _ => None,
        };
        if let Some((seq, why)) = forgery.into_iter().chain(unproved).min_by_key(|(seq, _)| *seq) {
            report.fail(Check::Proofs, Some(seq), Damage::Unproved { seq, why }.to_string());
        } else if is_signed && let Ok(fold) = &loaded {
            note_signing(fold, report);
        }
        let fold = match loaded {
            Ok(fold) => fold,
            Err(damage) => {
                if let Damage::Drifted { seq, .. } = damage {
                    report.fail(Check::Moves, Some(seq), damage.to_string());
                }
                return None;
            }
        };
        note_entropy(&fold, report);
        check_happenings(&fold, &document["entries"], report);
        check_outcome(&fold, document, report);
        Some((fold, Labels { names: file.names, reasons: file.reasons }))
    }

    fn check_receipts(&self, header: &Header, entries: &[Entry], report: &mut Report) {
        let held = self.receipts.iter().filter(|receipt| receipt.game == header.id);
        // Anybody can make a receipt. Once the server's keys are known, no other's word counts.
        let is_the_servers = |receipt: &&Receipt| {
            self.keys.is_empty()
                || receipt.signature.is_some_and(|it| self.keys.contains(&it.public_key))
        };
        let (mut receipts, foreign): (Vec<_>, Vec<_>) = held.partition(is_the_servers);
        receipts.sort_by_key(|receipt| receipt.seq);
        let Some(last) = receipts.last() else {
            let why = if foreign.is_empty() {
                "no receipt was given for this game"
            } else {
                "no receipt was signed by a given key"
            };
            return report.skip(Check::Receipts, why);
        };
        for &&Receipt { seq, head, commitment, signature, .. } in &receipts {
            let fault = match entries.get(seq as usize) {
                _ if commitment != header.commitment => "shows another commitment",
                None => "is past the end of this history, which was cut short",
                Some(entry) if entry.head != head => {
                    "shows another history, so this one was rewritten at or before it"
                }
                Some(_) => continue,
            };
            let signer = match signature.map(|signature| signature.public_key) {
                key if key == report.signed_by => "the replay's own key",
                Some(key) if self.keys.contains(&key) => "a given key",
                _ => "another key (give --key to check whose)",
            };
            return report.fail(
                Check::Receipts,
                Some(seq),
                format!("the receipt for entry {seq}, signed by {signer}, {fault}"),
            );
        }
        report.pass(
            Check::Receipts,
            format!("the history agrees with every receipt, up to entry {}", last.seq),
        );
    }
}

/// An unknown version is never called tampering. An unknown ruleset is, unless it was signed so.
fn unknown_rules(rulesets: &Rulesets, header: &Value, signed: bool) -> Option<Damage> {
    let ruleset = header["ruleset"].as_str()?;
    let version = header["rules_version"].as_u64()?.try_into().ok()?;
    (rulesets.find(ruleset, version).is_none() && (signed || rulesets.newest(ruleset).is_some()))
        .then(|| Damage::Unsupported { ruleset: ruleset.into(), version })
}

fn note_signing(fold: &Fold, report: &mut Report) {
    let signing = SigningReport::of(fold);
    let detail = if signing.all_signed {
        "every person signed each of their acts, and every link is the next of its chain"
    } else {
        "every signature and link holds, but the server acted for a player"
    };
    report.pass(Check::Proofs, detail);
    report.signing = Some(signing);
}

fn note_entropy(fold: &Fold, report: &mut Report) {
    report.entropy_from =
        fold.seats_where(|occupant| occupant.entropy.is_some()).iter().map(|seat| seat.0).collect();
    let detail = match &report.entropy_from {
        _ if fold.header().practice => {
            "a practice game: its creator may have chosen the seed".into()
        }
        seats if seats.is_empty() && fold.header().signed => {
            "no player added any on joining; in a signed game, their links take its place".into()
        }
        seats if seats.is_empty() => {
            "no player added any, so the server alone fixed the dice".into()
        }
        seats => {
            let added =
                seats.iter().zip(fold.occupants().iter().filter_map(|it| it.entropy.as_ref()));
            let added: Vec<_> = added
                .map(|(seat, entropy)| format!("seat {seat} added {}", entropy.as_str()))
                .collect();
            let may_be_a_hash = fold
                .occupants()
                .iter()
                .flat_map(|it| &it.entropy)
                .any(|it| it.as_str().len() == 64);
            let hint =
                " (text that was not 1 to 128 lower-case hex digits is shown as its SHA-256)";
            added.join("; ") + if may_be_a_hash { hint } else { "" }
        }
    };
    report.pass(Check::Entropy, detail);
}

fn check_happenings(fold: &Fold, entries: &Value, report: &mut Report) {
    for step in fold.steps() {
        let seq = step.entry.seq;
        if serde_json::json!(step.happenings(Viewer::All)) != entries[seq as usize]["happenings"] {
            return report.fail(
                Check::Moves,
                Some(seq),
                format!("the happenings of entry {seq} are not what the rules give"),
            );
        }
    }
    let Header { ruleset, rules_version, referees, .. } = fold.header();
    let looked = referees.iter().any(|&referee| fold.has_looked(referee));
    let looked = if looked { "; a referee looked at live secrets" } else { "" };
    report.pass(
        Check::Moves,
        format!("every entry is legal in {ruleset}, rules version {rules_version}{looked}"),
    );
}

fn check_outcome(fold: &Fold, document: &Value, report: &mut Report) {
    let next = fold.seq() + 1;
    match fold.outcome() {
        None => report.fail(
            Check::Outcome,
            Some(next),
            format!("the game is not over, yet there is no entry {next}"),
        ),
        Some(outcome)
            if serde_json::json!([fold.status(), outcome])
                == serde_json::json!([document["status"], document["outcome"]]) =>
        {
            let winners: Vec<u8> = outcome.winners.iter().map(|seat| seat.0).collect();
            report.pass(Check::Outcome, format!("{}; winning seats {winners:?}", outcome.reason));
        }
        Some(_) => {
            report.fail(Check::Outcome, None, "the outcome is not the one that the entries lead to")
        }
    }
}
