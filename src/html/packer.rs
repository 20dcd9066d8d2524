//! Data in a page: gzip, written in base64. Whatever names it holds, none can be taken for markup.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use uuid::Uuid;

const IN_MEMORY: &str = "it writes to memory";

/// Writes one element, a piece at a time.
pub struct Packer {
    /// Until it has been given out.
    opening_tag: String,
    encoder: GzEncoder<Vec<u8>>,
}

impl Packer {
    /// For the replay or the archive.
    pub fn for_the_file() -> Self {
        Self::with_id("fupan-file")
    }

    pub(super) fn for_pictures_of(game: Uuid) -> Self {
        Self::with_id(&format!("fupan-pictures-{game}"))
    }

    fn with_id(id: &str) -> Self {
        Self {
            opening_tag: format!(r#"<script id="{id}" type="application/gzip">"#),
            encoder: GzEncoder::new(Vec::new(), Compression::default()),
        }
    }

    /// Gives as much more of the element as is ready.
    pub fn add(&mut self, bytes: &[u8]) -> String {
        self.encoder.write_all(bytes).expect(IN_MEMORY);
        let compressed = self.encoder.get_mut();
        // Any other number of bytes would be padded, and that may come only at the end.
        let ready = compressed.len() / 3 * 3;
        std::mem::take(&mut self.opening_tag) + &BASE64_STANDARD.encode(compressed.drain(..ready))
    }

    /// Gives the rest of the element.
    pub fn finish_with(mut self, bytes: &[u8]) -> String {
        let ready = self.add(bytes);
        let rest = self.encoder.finish().expect(IN_MEMORY);
        ready + &BASE64_STANDARD.encode(rest) + "</script>\n"
    }
}
