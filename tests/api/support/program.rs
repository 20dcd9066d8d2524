//! Running the program's offline commands.

use std::process::Command;

use serde_json::Value;

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    /// Standard output, then standard error.
    pub text: String,
}

#[derive(Clone)]
pub struct Program {
    pub path: String,
}

impl Program {
    pub fn fupan() -> Self {
        Self { path: env!("CARGO_BIN_EXE_fupan").into() }
    }

    /// Builds it, since `cargo test` builds an example's tests but not the example.
    pub fn example(name: &str) -> Self {
        let mut cargo = Command::new(env!("CARGO"));
        // Cargo set these for this test. Build scripts watch them, and would all run again.
        for (name, _) in std::env::vars() {
            if ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|it| name.starts_with(it)) {
                cargo.env_remove(name);
            }
        }
        let build = cargo
            .args(["build", "--frozen", "--message-format=json", "--example", name])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
        let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
        let path =
            messages.map(Result::unwrap).find_map(|it| Some(it["executable"].as_str()?.into()));
        Self { path: path.unwrap() }
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        let output = Command::new(&self.path).args(arguments).env("LC_ALL", "C").output().unwrap();
        Output {
            code: output.status.code().unwrap(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    /// `verify` on a file with these contents.
    pub fn verify(&self, replay: impl AsRef<[u8]>, flags: &[&str]) -> Output {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, replay).unwrap();
        self.run(&[&["verify", file.path().to_str().unwrap()], flags].concat())
    }
}

pub fn fupan(arguments: &[&str]) -> Output {
    Program::fupan().run(arguments)
}

pub fn verify(replay: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    Program::fupan().verify(replay, flags)
}
