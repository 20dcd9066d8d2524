//! What kind of file was sent, going by its first bytes.

use infer::MatcherType;

use super::{Message, message};

pub enum Format {
    Workbook(Container),
    Text,
}

#[derive(Clone, Copy)]
pub enum Container {
    /// xlsx and ods.
    Zip,
    /// xls.
    Compound,
}

impl Format {
    pub fn of(file: &[u8]) -> Result<Self, Message> {
        if infer::archive::is_zip(file) {
            return Ok(Self::Workbook(Container::Zip));
        }
        // Windows' installers and Office's old files have the same container.
        if infer::archive::is_msi(file) {
            return Ok(Self::Workbook(Container::Compound));
        }
        let unmarked = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
        match unreadable_kind(unmarked) {
            Some(kind) => Err(unreadable(kind)),
            None => Ok(Self::Text),
        }
    }
}

fn unreadable_kind(file: &[u8]) -> Option<Message> {
    let start: Vec<u8> =
        file.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).take(8).collect();
    let markup = || {
        message!("a web page or XML, whatever its name ends in", "其实是网页或 XML，与扩展名无关")
    };
    // infer knows neither of these.
    if matches!(start[..], [b'[', b'{' | b'"', ..] | [b'{', b'"', ..]) {
        return Some(message!("JSON", "是 JSON"));
    }
    if start.starts_with(b"<meta") {
        return Some(markup());
    }
    let kind = infer::get(file)?;
    match (kind.matcher_type(), kind.extension()) {
        (_, "html" | "xml") => Some(markup()),
        (_, "pdf") => Some(message!("a PDF", "是 PDF")),
        (_, "rtf") => Some(message!("a word processor's document", "是文字处理文档")),
        // Some signatures are plain letters: a program starts with MZ, and so does MZWANDILE.
        _ if !file.contains(&0) => None,
        (MatcherType::Image, _) => Some(message!("an image", "是图片")),
        (_, extension) => Some(message!("a .{extension} file", "是 .{extension} 文件")),
    }
}

pub fn unreadable(kind: Message) -> Message {
    let advice = message!(
        "; save the list as .xlsx or CSV, or paste the names",
        "；请把名单另存为 .xlsx 或 CSV，或者直接粘贴姓名"
    );
    advice.after(&kind.after(&message!("the file is ", "这个文件")))
}
