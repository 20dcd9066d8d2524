//! Running the program's offline commands.

use std::process::Command;

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    /// Standard output, then standard error.
    pub text: String,
}

pub fn fupan(arguments: &[&str]) -> Output {
    let output = Command::new(env!("CARGO_BIN_EXE_fupan"))
        .args(arguments)
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    Output {
        code: output.status.code().unwrap(),
        text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    }
}

/// `fupan verify` on a file with these contents.
pub fn verify(replay: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, replay).unwrap();
    fupan(&[&["verify", file.path().to_str().unwrap()], flags].concat())
}
