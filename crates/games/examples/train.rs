//! Trains the learned estimates, and writes their weights. With names, it trains only those.
//!
//! ```console
//! cargo run --release -p fupan-games --example train -- sanguosha-duel
//! ```

use std::error::Error;
use std::path::Path;

use fupan_games::training::courses;

const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let names: Vec<_> = courses().iter().map(|course| course.name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("there is no model {unknown}, only {}", names.join(", ")).into());
    }
    for course in courses() {
        if wanted.is_empty() || wanted.iter().any(|name| name == course.name) {
            let file =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("weights/{}.bin", course.name));
            std::fs::write(&file, (course.train)(SEED, course.games))?;
            println!("{} games: {}", course.games, file.display());
        }
    }
    Ok(())
}
