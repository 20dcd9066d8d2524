//! Installs and runs what Fupan is compared with: boardgame.io, Colyseus and OpenSpiel.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::fupan::Storage;
use crate::load::{GAMES_AT_ONCE, MOVES_A_GAME, WARM_UP_SECONDS};
use crate::process::{Process, output_of};
use crate::timings::Timings;

const OPEN_SPIEL: &str = "open_spiel==2.0.2";
const LOCK_FILE: &str = include_str!("../peer/package-lock.json");
const FILES: [(&str, &str); 8] = [
    (".npmrc", include_str!("../peer/.npmrc")),
    ("package.json", include_str!("../peer/package.json")),
    ("package-lock.json", LOCK_FILE),
    ("server.js", include_str!("../peer/server.js")),
    ("player.js", include_str!("../peer/player.js")),
    ("load.js", include_str!("../peer/load.js")),
    ("colyseus.js", include_str!("../peer/colyseus.js")),
    ("random_play.py", include_str!("../peer/random_play.py")),
];

/// A peer's figure, or why there is none.
pub type Measured<T> = Result<T, String>;

pub struct PeerRun {
    pub timings: Timings,
    pub peak_bytes: f64,
}

pub struct Peers {
    folder: Measured<PathBuf>,
    seconds: f64,
    in_memory: OnceCell<Measured<PeerRun>>,
}

impl Peers {
    pub fn new(alone: bool, seconds: f64) -> Self {
        let folder = if alone { Err("`--alone`".into()) } else { Ok(unpack()) };
        Self { folder, seconds, in_memory: OnceCell::new() }
    }

    pub fn forget_figures(&mut self) {
        self.in_memory.take();
    }

    /// boardgame.io is measured once in a run, however many scenarios compare with it.
    pub fn in_memory(&self, figure: impl Fn(&PeerRun) -> f64) -> Measured<f64> {
        self.in_memory.get_or_init(|| self.race(None)).as_ref().map(figure).map_err(String::clone)
    }

    pub fn file_store_rate(&self) -> Measured<f64> {
        let storage = Storage::new();
        Ok(self.race(Some(&storage.database()))?.timings.rate())
    }

    pub fn serve_colyseus(&self) -> Measured<Process> {
        Ok(Process::serve(&mut self.node("colyseus.js")?))
    }

    fn node(&self, script: &str) -> Measured<Command> {
        let folder = &self.folder.clone()?;
        install_once(&folder.join("node_modules"), LOCK_FILE, || {
            let flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
            output_of(Command::new("npm").arg("ci").args(flags).current_dir(folder))
        })?;
        let mut command = Command::new("node");
        command.arg(folder.join(script)).env("NODE_ENV", "production");
        Ok(command)
    }

    fn race(&self, store: Option<&Path>) -> Measured<PeerRun> {
        let server = Process::serve(self.node("server.js")?.args(store));
        let printed = output_of(
            self.node("load.js")?
                .args([server.address.clone(), server.id().to_string()])
                .args([GAMES_AT_ONCE, MOVES_A_GAME].map(|count| count.to_string()))
                .args([WARM_UP_SECONDS, self.seconds].map(|seconds| seconds.to_string())),
        )?;
        let timings = serde_json::from_str(&printed).unwrap();
        Ok(PeerRun { timings, peak_bytes: server.peak_bytes() })
    }

    /// Steps a second, in random play of one of OpenSpiel's games.
    pub fn open_spiel_rate(&self, game: &str) -> Measured<f64> {
        let folder = self.folder.clone()?;
        let venv = folder.join("venv");
        let python = || Command::new(venv.join("bin/python"));
        install_once(&venv, OPEN_SPIEL, || {
            output_of(Command::new("python3").args(["-m", "venv"]).arg(&venv))?;
            let flags = ["--quiet", "--disable-pip-version-check", "--no-compile"];
            output_of(python().args(["-m", "pip", "install", OPEN_SPIEL]).args(flags))
        })?;
        let printed = output_of(python().arg(folder.join("random_play.py")).arg(game))?;
        Ok(printed.trim().parse().unwrap())
    }
}

/// Copies the drivers under `target`, so that nothing is installed among the sources.
fn unpack() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in FILES {
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

/// Installs into a folder, unless it already holds just these versions.
fn install_once(
    folder: &Path,
    versions: &str,
    install: impl FnOnce() -> Measured<String>,
) -> Measured<()> {
    let stamp = folder.join(".installed");
    if !fs::read_to_string(&stamp).is_ok_and(|installed| installed == versions) {
        install()?;
        fs::write(stamp, versions).unwrap();
    }
    Ok(())
}
