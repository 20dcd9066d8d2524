//! Giving receipts for the log, and checking those for it and for the games.

use fupan_record::{LogReceipt, Receipt, Restore, Signature, Unreadable};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Code, Error, Result};

#[derive(Serialize, ToSchema)]
pub struct ReceiptCheck {
    game: Uuid,
    seq: u32,
    /// Whether it bears a key that this server has used. Anybody can make one that does not.
    signed_by_this_server: bool,
    /// Whether the game as it stands has the history that the receipt shows.
    agrees: bool,
    /// If it disagrees: the recorded restore that explains it, provided that it was given between those two times.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    restore: Option<Restore>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentReceiptCheck)]
pub struct LogReceiptCheck {
    seq: u32,
    /// Whether it bears a key that this server has used. Anybody can make one that does not.
    signed_by_this_server: bool,
    /// Whether the log as it stands has the history that the receipt shows.
    agrees: bool,
    /// If it disagrees: the recorded restore that explains it, provided that it was given between those two times.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    restore: Option<Restore>,
}

fn malformed(why: Unreadable) -> Error {
    Code::MalformedRequest.because(format!("the body is {why}"))
}

impl TournamentReader {
    pub async fn log_receipt(&self) -> Result<LogReceipt> {
        Ok(LogReceipt::new(&self.state, &self.tournaments.keys.current().await?))
    }

    pub async fn check_log_receipt(&self, file: &[u8]) -> Result<LogReceiptCheck> {
        let receipt = LogReceipt::read(file).map_err(malformed)?;
        if receipt.tournament != self.id() {
            return Err(Code::InvalidAct.because("that receipt is for another tournament"));
        }
        let agrees = self.log.get(receipt.seq as usize).is_some_and(|it| it.head == receipt.head);
        let mut restore = None;
        if !agrees {
            let restores = self.tournaments.store.restores().await?;
            let times: Vec<_> = self.log.iter().map(|entry| entry.at).collect();
            restore = Restore::covering_entry(&restores, &times, receipt.seq);
        }
        Ok(LogReceiptCheck {
            seq: receipt.seq,
            signed_by_this_server: self.is_ours(receipt.signature).await?,
            agrees,
            restore,
        })
    }

    async fn is_ours(&self, signature: Option<Signature>) -> Result<bool> {
        let keys = self.tournaments.store.signing_keys().await?;
        Ok(signature.is_some_and(|it| keys.iter().any(|key| key.public_key == it.public_key)))
    }

    pub async fn check_receipt(&self, file: &[u8]) -> Result<ReceiptCheck> {
        let receipt = Receipt::read(file).map_err(malformed)?;
        if self.state.fixture(receipt.game).is_err() {
            return Err(
                Code::InvalidAct.because("that receipt is not for a game of this tournament")
            );
        }
        let fold = &self.tournaments.live.get(receipt.game, None).await?.fold;
        let agrees = receipt.agrees_with(fold);
        let mut restore = None;
        if !agrees {
            let restores = self.tournaments.store.restores().await?;
            restore = Restore::covering_receipt(&restores, fold, &receipt);
        }
        Ok(ReceiptCheck {
            game: receipt.game,
            seq: receipt.seq,
            signed_by_this_server: self.is_ours(receipt.signature).await?,
            agrees,
            restore,
        })
    }
}
