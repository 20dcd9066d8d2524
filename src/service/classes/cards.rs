//! How pupils sign in: a short code on a card, and an alias to be known by.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Teacher;
use crate::engine::Draw;
use crate::record::likeness;
use crate::service::creating::once;
use crate::service::{Code, Credentials, Page, Result, Service, fresh_luck};
use crate::store::Pupil;

/// No two of these look alike. Eight of them make 5 x 10^11 codes.
const ALPHABET: &[u8] = b"0123456789ACDEFGHJKMNPQRTVWXY";
const CODE_LENGTH: usize = 8;

const COLOURS: &str = "Amber Azure Bronze Cherry Copper Coral Crimson Emerald Frosty Golden Hazel Indigo \
    Ivory Jade Lemon Lilac Maple Misty Olive Pearl Ruby Scarlet Silver Teal";
const CREATURES: &str = "Badger Crane Deer Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Heron Kestrel \
    Koala Lark Lynx Otter Owl Panda Penguin Phoenix Robin Swallow Swan";

#[derive(Serialize, ToSchema)]
#[schema(as = SignInCard)]
pub struct Card {
    pub pupil: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
    alias: String,
    /// For `POST /v1/sessions`.
    code: String,
}

impl From<Pupil> for Card {
    fn from(Pupil { id, name, number, alias, code, .. }: Pupil) -> Self {
        Self { pupil: id, name, number, alias, code: as_printed(&code) }
    }
}

pub fn as_printed(code: &str) -> String {
    let (first, second) = code.split_at_checked(CODE_LENGTH / 2).unwrap_or_default();
    format!("{first}-{second}")
}

pub fn new_code(draw: &mut Draw) -> String {
    (0..CODE_LENGTH).map(|_| char::from(ALPHABET[draw.below(ALPHABET.len())])).collect()
}

/// Those that no pupil has, in an order that tells nothing of the roster's.
pub(super) fn free_aliases(pupils: &[Pupil], draw: &mut Draw) -> Vec<String> {
    let paired = |colour| CREATURES.split(' ').map(move |creature| format!("{colour} {creature}"));
    let mut aliases: Vec<_> = COLOURS.split(' ').flat_map(paired).collect();
    aliases.retain(|alias| pupils.iter().all(|pupil| pupil.alias != *alias));
    draw.shuffle(&mut aliases);
    aliases
}

/// Forgives case, width, punctuation and look-alikes.
fn as_stored(typed: &str) -> String {
    let mend = |letter: char| match letter {
        'o' => '0',
        'i' | 'l' => '1',
        'z' => '2',
        's' => '5',
        'b' => '8',
        'u' => 'V',
        other => other.to_ascii_uppercase(),
    };
    likeness(typed).chars().filter(char::is_ascii_alphanumeric).map(mend).collect()
}

impl Service {
    pub(in crate::service) async fn sign_in_by_card(
        &self,
        typed: &str,
        key: Option<&str>,
    ) -> Result<Credentials> {
        let (code, wrong) =
            (as_stored(typed), || Code::WrongCard.because("that is not the code on any card"));
        let Some(pupil) = self.store.pupil_with_code(&code).await? else {
            return self.redeem_entry_code(&code, key).await?.ok_or_else(wrong);
        };
        self.store.note_presence(pupil.id, self.now()).await?;
        let credentials = self.issue_token(pupil).await?;
        // The card may have been reset meanwhile, too early to revoke this token. Nobody has it yet.
        self.store.pupil_with_code(&code).await?.ok_or_else(wrong)?;
        Ok(credentials)
    }
}

impl Teacher {
    pub async fn cards(&self) -> Result<Page<Card>> {
        Ok(Page::whole(self.pupils().await?.into_iter().map(Card::from).collect()))
    }

    /// The old code stops working, and every device is signed out.
    pub async fn reset_card(&self, pupil: Uuid, key: Option<&str>) -> Result<Card> {
        self.pupil(pupil).await?;
        let (service, code) = (self.service.clone(), new_code(&mut fresh_luck()));
        let once = key.map(|key| once(self.caller.id, key, &("card", pupil)));
        let replace = async move { service.store.replace_code(pupil, &code, once).await };
        self.service.revoking(replace).await?;
        Ok(self.pupil(pupil).await?.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_forgives_case_width_and_look_alikes_and_is_never_changed_itself() {
        assert_eq!(as_stored(" oIlZ-ｓｂuq "), "011258VQ");
        let alphabet = str::from_utf8(ALPHABET).unwrap();
        assert_eq!(as_stored(alphabet), alphabet);
    }
}
