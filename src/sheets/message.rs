//! Notes and refusals, in both languages.

use fupan_engine::Language;

/// A note about a class list, or the reason that it is refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub english: String,
    pub chinese: String,
}

impl Message {
    pub fn in_language(self, language: Language) -> String {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }

    pub(super) fn in_row(self, row: usize) -> Self {
        self.after(&message!("row {row}: ", "第 {row} 行："))
    }

    pub(super) fn after(self, start: &Self) -> Self {
        Self {
            english: format!("{}{}", start.english, self.english),
            chinese: format!("{}{}", start.chinese, self.chinese),
        }
    }
}

/// A `Message` from two format strings: the English, and then the Chinese.
macro_rules! message {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::sheets::Message {
            english: std::fmt::format(format_args!($english)),
            chinese: std::fmt::format(format_args!($chinese)),
        }
    };
}
pub(crate) use message;
